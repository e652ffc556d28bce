import math

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.web.site import build_site
from tests.darts.chalking import KILLER, NAMES
from tests.web.driver import serving, wait_until

PAIR = NAMES[:2]
SHORT_PHONE = {"width": 390, "height": 660}
CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]
RING_RADII = {"S": 0.62, "T": 0.46, "D": 0.79, "miss": 0.94}

VOICES = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (words) => spoken.push(`${words.voice.name}: ${words.text}`);
}"""


def tap(app, *names):
    """Tap buttons that together make one action."""
    with app.acting():
        for name in names:
            app.button(name).tap()


def tap_board(app, ring, number):
    """Tap by position, where that bed is on a real board."""
    box = app.page.locator(".darts-board").bounding_box()
    radius = RING_RADII.get(ring, 0) * min(box["width"], box["height"]) / 2
    angle = math.radians(18 * CLOCKWISE.index(number))
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with app.acting():
        app.page.touchscreen.tap(x + radius * math.sin(angle), y - radius * math.cos(angle))


def type_keys(app, keys):
    """As fast as they can be sent; `.` stands for Enter."""
    app.press(*("Enter" if key == "." else key for key in keys.replace(" ", "")))


def logged(app):
    return " ".join(entry["action"] for entry in app.match().history())


def expect_scores(app, *scores):
    expect(app.page.locator("[data-score]")).to_have_text([str(score) for score in scores])


def check_page(app):
    app.check_layout()
    app.check_axe()


def test_a_match_by_touch_on_every_pad(app):
    app.start("X01_301", PAIR, legs_to_win=2)
    app.button("Bull-up").tap()
    tap(app, "Bo")
    for ring, number in [("T", 20), ("T", 19), ("bull", 20), ("S", 5), ("D", 11), ("miss", 3)]:
        tap_board(app, ring, number)
    expect_scores(app, 274, 134)
    expect(app.page.get_by_label("Guidance")).to_contain_text("T20 · T14 · D16")
    check_page(app)

    app.button("Keypad").tap()
    tap(app, "Treble", "T20")
    tap(app, "Treble", "T14")
    tap(app, "Double", "D16")
    expect(app.page.get_by_label("Guidance")).to_contain_text("Leg to Bo")
    check_page(app)

    app.button("Total").tap()
    tap(app, "Total 26")
    tap(app, "1", "8", "9", "Erase", "0", "Enter")
    tap(app, "Bust")
    expect(app.page.get_by_label("Visit", exact=True)).to_contain_text("Bust")
    check_page(app)
    tap(app, "Check out 121")
    expect(app.page.get_by_label("Result")).to_contain_text("Bo wins2-0 in legs")
    assert logged(app) == "start:2 T20 T19 DB S5 D11 MISS T20 T14 D16 V26 V180 bust V121"
    check_page(app)


def test_a_match_by_keyboard(app):
    app.start("X01_301", PAIR, legs_to_win=1)
    type_keys(app, "t20. t20. 20.  m o b  pp 61.")
    app.at(7)
    type_keys(app, "179.")
    expect(app.page.get_by_text("3 darts cannot score 179")).to_be_visible()
    type_keys(app, "26. 100.")
    expect(app.page.get_by_role("dialog", name="How many darts did it take?")).to_be_visible()
    check_page(app)
    app.press("3")
    expect(app.page.get_by_role("dialog", name="How many darts at a double?")).to_be_visible()
    app.press("2")
    app.at(9)
    assert logged(app) == "T20 T20 S20 MISS SB DB V61 V26 V100@2"
    assert app.view()["winners"] == [0]
    with app.acting():
        app.press("z")
    expect_scores(app, 100, 200)


def test_cricket_on_the_target_pad(app):
    app.start("Cricket", PAIR)
    for name in ("T20", "D20", "19", "T20", "Bull", "Miss"):
        tap(app, name)
    expect_scores(app, 40, 0)
    ann = app.page.get_by_role("region", name="Ann")
    for marks in ("20: closed", "19: one mark", "Bull: no marks"):
        expect(ann.get_by_label(marks)).to_be_visible()
    expect(app.page.locator(".darts-rows .dead")).to_have_text(["20"])
    check_page(app)


def test_the_pad_follows_the_target(app):
    app.start("AroundTheClock", PAIR[:1], actions=[str(number) for number in range(1, 20)])
    tap(app, "Treble 20")
    expect_scores(app, "Bull")
    check_page(app)
    tap(app, "Outer Bull")
    expect(app.page.get_by_label("Result")).to_contain_text("Ann wins")


@pytest.mark.parametrize("game", ["X01_501", "Cricket", "Shanghai"])
def test_eight_players_fit_and_their_names_stay_text(app, game):
    app.start(game, ["<img src=x>", "W" * 60, *NAMES[2:]], actions=["T20", "S1", "MISS", "DB"], sets_to_win=2)
    expect(app.page.locator('[aria-current="true"][data-player="1"]')).to_be_visible()
    for page in ("Main", "Stats", "Edit"):
        app.go(page)
        expect(app.page.locator("main").get_by_text("<img src=x>").first).to_be_visible()
        app.check_layout()


def test_mending_by_touch_shows_what_would_follow(app):
    app.start("X01_501", PAIR, actions=["S1", "S2", "S3", "V45"], start_score=60)
    app.go("Edit")
    app.button("Visit 1, Ann: 1").tap()
    app.button("Treble").tap()
    app.button("T20").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Visit 1 (Ann) is now a bust.")
    assert app.cursor == 4
    check_page(app)
    tap(app, "Mend")
    expect(app.button("Visit 1, Ann: 3, set aside")).to_be_visible()
    check_page(app)
    app.button("Continue").tap()
    expect_scores(app, 60, 15)


def test_mending_a_total_by_keyboard(app):
    app.start("X01_501", PAIR, actions=["V60", "V45"])
    app.press("ArrowRight", "ArrowRight")
    expect(app.button("Visit 1, Ann: 60")).to_be_visible()
    app.press("ArrowDown", "ArrowDown", "Enter")
    dialog = app.page.get_by_role("dialog", name="Visit 1: Ann")
    expect(dialog).to_be_visible()
    type_keys(app, "179.")
    expect(dialog).to_contain_text("3 darts cannot score 179")
    expect(app.button("Mend")).to_be_disabled()
    with app.acting():
        type_keys(app, "100..")
    assert logged(app) == "V60 V45 mend:1=V100"


def test_mend_takes_the_total_on_the_display(app):
    app.start("X01_501", PAIR, actions=["bust", "V45"])
    app.go("Edit")
    app.button("Visit 1, Ann: Bust").tap()
    for name in ("Total 140", "8", "7"):
        app.button(name).tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Left: Ann 414, Bo 456")
    tap(app, "Mend")
    assert logged(app) == "bust V45 mend:1=V87"


def test_a_short_phone_still_shows_the_form_and_the_marks(app):
    app.start("X01_501", PAIR, entry="totals")
    app.page.set_viewport_size(SHORT_PHONE)
    expect(app.page.get_by_role("region", name="Ann").get_by_text("Leg chance")).to_be_visible()

    app.start("Cricket", PAIR)
    app.button("Keypad").tap()
    rows = app.page.locator(".darts-rows span")
    assert min(row.bounding_box()["height"] for row in rows.all()) >= 17


def test_statistics_and_abandoning(app):
    app.start("X01_501", PAIR, actions=["T20", "MISS", "D20", "V26"], start_score=100)
    app.go("Stats")
    expect(app.page.get_by_role("row", name="Average 100.00 26.00")).to_be_visible()
    expect(app.page.get_by_role("row", name="D20 1 of 2")).to_be_visible()
    expect(app.page.get_by_label("Log")).to_contain_text("Leg 2")
    check_page(app)
    tap(app, "Abandon match", "Abandon")
    expect(app.page.get_by_label("Result")).to_contain_text("Abandoned")


def test_the_computer_takes_its_visit_and_undo_steps_over_it(app):
    app.set("pace", 0)
    app.start("X01_501", PAIR, computers={"Bo": 60}, entry="totals")
    type_keys(app, "60.")
    app.at(4)
    expect(app.page.get_by_label("Guidance")).to_contain_text("Coach")
    expect(app.page.get_by_role("region", name="Bo")).to_contain_text("Leg chance")
    app.press("z")
    app.at(0)


def test_the_caller_uses_only_a_voice_on_the_device(app):
    remote, local = ({"name": name, "lang": "en-GB", "localService": name == "local"} for name in ("remote", "local"))
    app.page.evaluate(VOICES, [remote])
    app.start("X01_301", PAIR, entry="totals")
    app.button("Caller").tap()
    expect(app.page.get_by_text("no English voice that works offline")).to_be_visible()

    app.page.evaluate(VOICES, [remote, local])
    app.page.evaluate("() => speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    app.button("Caller").tap()
    for calls, keys in enumerate(("180.", "0.", "121."), 1):
        type_keys(app, keys)
        wait_until(lambda calls=calls: app.page.evaluate("() => spoken.length") == calls)
    assert app.page.evaluate("() => spoken") == [
        "local: One hundred and eighty.",
        "local: No score. Ann, you require 121.",
        "local: Game shot, and the leg, Ann.",
    ]


def test_a_rule_set_of_ones_own(new_app, tmp_path):
    file = tmp_path / "killer.py"
    file.write_text(KILLER, encoding="utf-8")
    with serving(build_site([file]).files) as server:
        app = new_app(server.url()).open()
        app.load(Match(file, NAMES[:3]))
        type_keys(app, "d1. d2.")
        expect_scores(app, 2, 0, 2)
        expect(app.page.get_by_role("region", name="Bo")).to_contain_text("Out")
        app.check_layout()
        app.go("Stats")
        expect(app.page.get_by_role("row", name="Lives taken 2 0 0")).to_be_visible()
