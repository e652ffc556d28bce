import math

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.web.site import build_site
from tests.darts.chalking import KILLER, NAMES
from tests.web.darts_hands import PAIR, card, check_page, expect_scores, guidance, logged, tap, type_keys
from tests.web.driver import TIGHT, serving, wait_until

CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]
RING_RADII = {"S": 0.62, "T": 0.46, "D": 0.79, "miss": 0.94}

VOICES = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (words) => words.text && spoken.push(`${words.voice.name}: ${words.text}`);
}"""


def tap_board(app, ring, number):
    """Tap by position, where that bed is on a real board."""
    box = app.page.locator(".darts-board").bounding_box()
    radius = RING_RADII.get(ring, 0) * min(box["width"], box["height"]) / 2
    angle = math.radians(18 * CLOCKWISE.index(number))
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with app.acting():
        app.page.touchscreen.tap(x + radius * math.sin(angle), y - radius * math.cos(angle))


@pytest.mark.slow
def test_a_match_by_touch_on_every_pad(app):
    app.start("X01_301", PAIR, legs_to_win=2)
    app.button("Bull-up").tap()
    tap(app, "Bo")
    for ring, number in [("T", 20), ("T", 19), ("bull", 20), ("S", 5), ("D", 11), ("miss", 3)]:
        tap_board(app, ring, number)
    expect_scores(app, 274, 134)
    expect(guidance(app)).to_contain_text("T20 · T14 · D16")
    check_page(app)

    app.button("Keypad").tap()
    tap(app, "Treble", "T20")
    tap(app, "Treble", "T14")
    tap(app, "Double", "D16")
    expect(guidance(app)).to_contain_text("Leg to Bo")
    check_page(app)

    app.button("Total").tap()
    tap(app, "Total 26")
    tap(app, "1", "8", "9", "Erase", "0", "Enter")
    tap(app, "Bust")
    expect(app.page.get_by_label("Visit", exact=True)).to_contain_text("Bust")
    check_page(app)
    tap(app, "Check out 121")
    expect(app.page.get_by_label("Result")).to_contain_text("Bo wins 2-0")
    assert logged(app) == "start:2 T20 T19 DB S5 D11 MISS T20 T14 D16 V26 V180 bust V121"
    check_page(app)


@pytest.mark.slow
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


@pytest.mark.slow
def test_cricket_on_the_target_pad(app):
    app.start("Cricket", PAIR)
    for name in ("T20", "D20", "19"):
        tap(app, name)
    expect(app.page.get_by_label("Visit", exact=True)).to_contain_text("6 marks")
    expect(app.page.get_by_text("Six marks.")).to_be_attached()
    for name in ("T20", "Bull", "End visit"):
        tap(app, name)
    expect_scores(app, 40, 0)
    ann = card(app, "Ann")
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
    expect(app.page.get_by_label("Result")).to_contain_text("Ann finishes in 21 darts")


@pytest.mark.slow
def test_nothing_half_entered_outlives_a_bust_or_an_undo(app):
    app.start("X01_501", PAIR, entry="totals")
    tap(app, "6", "Bust")
    tap(app, "0", "Enter")
    app.button("Keypad").tap()
    tap(app, "Treble", "Bust")
    tap(app, "20")
    tap(app, "Treble", "Undo")
    tap(app, "19")
    tap(app, "Double", "D25")
    app.button("Treble").tap()
    expect(app.button("25")).to_be_disabled()
    with app.acting():
        type_keys(app, "d o")
    assert logged(app) == "bust V0 bust S19 DB DB"


@pytest.mark.slow
def test_what_is_left_may_be_entered_in_place_of_the_score(app):
    app.start("X01_501", PAIR, entry="totals", start_score=1001)
    tap(app, "9", "4", "1", "Left")
    tap(app, "Left", "1", "0", "0", "0", "Enter")
    tap(app, "4", "1", "Enter")
    type_keys(app, "20l")
    expect(app.page.locator(".toast.error")).to_be_visible()
    expect_scores(app, 900, 1000)

    app.start("X01_501", PAIR, entry="left")
    tap(app, "4", "4", "1", "Enter")
    tap(app, "2", "6", "Scored")
    tap(app, "Total 100")
    expect_scores(app, 341, 475)


@pytest.mark.slow
def test_a_double_tap_counts_once_and_a_repeated_dart_counts_each_time(app):
    app.start("X01_501", PAIR[:1], entry="totals")
    app.double_tap(app.button("Total 60"))
    assert logged(app) == "V60"

    app.start("X01_501", PAIR, entry="totals", start_score=40)
    app.double_tap(app.button("Total 26"))
    app.double_tap(app.page.get_by_role("dialog").get_by_role("button", name="2"))
    assert logged(app) == "V26@2"

    app.start("Cricket", PAIR)
    app.taps(*[app.button("T20")] * 4, gap_ms=130)
    app.button("Keypad").tap()
    app.taps(app.button("Treble"), app.button("Treble"), app.button("19"), gap_ms=130)
    assert logged(app) == "T20 T20 T20 T19"


@pytest.mark.slow
def test_the_bull_up_comes_before_a_computer_opens(app):
    app.set("pace", 0)
    app.start("X01_501", PAIR, computers={"Ann": 60})
    expect(app.page.get_by_role("dialog", name="Who throws first?")).to_be_visible()
    app.settle()
    app.double_tap(app.button("Bo"))
    assert logged(app) == "start:2"


@pytest.mark.slow
def test_a_leg_a_set_and_a_shanghai_are_announced_on_a_phone(app):
    closing = ["T20", "T19", "T18", *["MISS"] * 3, "T17", "T16", "T15", *["MISS"] * 3, "DB", "SB"]
    for game, actions, options, words in [
        ("Cricket", closing, {"legs_to_win": 2}, "Leg to Ann"),
        ("X01_501", ["D20"], {"start_score": 40, "legs_to_win": 1, "sets_to_win": 2}, "Set to Ann"),
        ("Shanghai", ["S1", "D1", "T1"], {"legs_to_win": 2}, "Shanghai"),
    ]:
        app.start(game, PAIR, actions, **options)
        app.resize((375, 553))
        expect(app.page.locator(".darts-announcement").get_by_text(words)).to_be_in_viewport()


def test_the_scores_are_drawn_on_the_smallest_phones(app):
    app.start("X01_501", PAIR, ["T20"], sets_to_win=2)
    app.button("Keypad").tap()
    app.check_layout(sizes=TIGHT, score_px=32)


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
    expect(guidance(app)).to_contain_text("Coach")
    expect(card(app, "Bo")).to_contain_text("Leg chance")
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
        "local: Game shot. Leg to Ann.",
    ]


@pytest.mark.slow
def test_a_rule_set_of_ones_own(new_app, tmp_path):
    file = tmp_path / "killer.py"
    file.write_text(KILLER, encoding="utf-8")
    with serving(build_site([file]).files) as server:
        app = new_app(server.url()).open()
        app.load(Match(file, NAMES[:3]))
        type_keys(app, "d1. d2.")
        expect_scores(app, 2, 0, 2)
        expect(card(app, "Bo")).to_contain_text("Out")
        app.check_layout()
        app.go("Stats")
        expect(app.page.get_by_role("row", name="Lives taken 2 0 0")).to_be_visible()
