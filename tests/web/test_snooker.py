"""The snooker pages, in a real browser."""

import re

from playwright.sync_api import expect

from chalker import Match
from tests.snooker.frames import MAXIMUM
from tests.snooker.piste_saves import PisteSave

THREE = ["Ann", "Bo", "Cy"]
AWKWARD = ["Bartholomew Featherstonehaugh-Cholmondeley", "<img src=x>", "W" * 60]


def tap(app, *names):
    """Each of these buttons plays an action."""
    for name in names:
        with app.acting():
            app.button(name, exact=False).tap()


def logged(app):
    return " ".join(entry["action"] for entry in app.match().history())


def card(app, player):
    return app.page.locator(f'.player-card[data-player="{player}"]')


def check(app):
    app.check_layout()
    app.check_axe()


def test_three_play_a_frame_by_touch(app):
    app.start("Snooker3", THREE, reds=2)
    places = [card(app, player).locator(".score").bounding_box()["y"] for player in range(3)]
    app.button("Start order").tap()
    check(app)
    tap(app, re.compile(r"Bo\W*Ann\W*Cy"), "Pot red", "Pot black")
    expect(app.page.get_by_text("Re-spot the black")).to_be_visible()
    expect(app.button("Pot black", exact=False)).to_be_disabled()
    expect(app.page.locator(".pays dd")).to_have_text("AnnCy")
    app.button("Reds lost").tap()
    expect(app.page.get_by_text("1 red lost by Bo")).to_be_visible()
    tap(app, "Foul 4", "Play again")
    expect(card(app, 1).locator(".player-tag")).to_have_text("Play again")
    check(app)
    tap(app, "Foul 5", "Free ball")
    app.button("Out of turn").tap()
    tap(app, "Cy", "End turn", *(f"Pot {ball}" for ball in ("yellow", "green", "brown", "blue", "pink", "black")))

    assert logged(app).startswith("order:102 red black foul4:reds=1 again foul5 free outofturn:2 end yellow")
    expect(app.page.locator(".snooker-cards .score")).to_have_text(["18", "15", "36"])
    expect(app.page.locator(".player-tag")).to_have_text(["2nd place", "3rd place", "1st place"])
    assert [card(app, player).locator(".score").bounding_box()["y"] for player in range(3)] == places
    check(app)
    app.button("End match").tap()
    with app.acting():
        app.page.get_by_role("dialog").get_by_role("button", name="End match").tap()
    expect(app.page.get_by_role("region", name="Result")).to_contain_text("Cy winsFrames won")


def test_two_play_a_frame_by_keyboard_without_waiting(app):
    app.start("Snooker", THREE[:2], reds=2, frames_to_win=2)
    app.press("s", "1", "f", "r", "5", "m", "2", "m")
    app.at(5)
    expect(app.page.locator(".on dd")).to_have_text("colour")
    check(app)
    app.press("7", "f", "Escape", "f", "4", "a", "f", "4", "b", "7", " ", "o", "z", "y")
    app.press("1", "6", "2", "3", "4", "5", "6", "7", "n")
    app.at(22)
    assert logged(app) == (
        "starter:1 red foul5:reds=1 miss:fullball replace black foul4 again foul4 free black end outofturn:0 "
        "red pink yellow green brown blue pink black newframe"
    )
    assert app.view()["frames"][0]["scores"] == [21, 46]


def test_an_illegal_key_is_explained(app):
    app.start("Snooker", THREE[:2])
    app.press("5")
    expect(app.page.get_by_text("A red is on.")).to_be_visible()
    assert app.cursor == 0


def test_conceding_asks_first_unless_snookers_are_needed(app):
    app.start("Snooker3", THREE, ["correct:score0=60:score1=20:reds=0", "end"])
    expect(card(app, 1)).to_contain_text("40 behind Ann4 snookers")
    app.go("Stats")
    expect(app.button("New frame")).to_be_disabled()
    app.button("Concede: Cy").tap()
    app.button("Cancel").tap()
    tap(app, "Set winner")
    app.go("Stats")
    app.button("Concede: Cy").tap()
    with app.acting():
        app.button("Concede").tap()
    app.go("Stats")
    tap(app, "New frame")
    assert logged(app).endswith("end winner concede newframe")


def test_a_frame_left_overnight_keeps_its_clock_and_can_be_dropped(app):
    match = Match("Snooker3", THREE)
    for seconds, action in enumerate(["correct:score0=9:score1=5:balls=0", "newframe", "red", "end"]):
        match.play(action, at=1_700_000_000 + 20 * seconds)
    app.load(match)
    expect(app.page.locator(".time dd")).to_have_text("0:20")
    app.go("Stats")
    expect(app.page.get_by_text("level, so neither can concede")).to_be_visible()
    app.check_layout()
    app.button("End match").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Frame 2 is unfinished")
    with app.acting():
        app.page.get_by_role("dialog").get_by_role("button", name="End match").tap()
    expect(app.page.get_by_role("region", name="Result")).to_contain_text(re.compile("Ann wins.*not finished"))


def test_edits_become_one_action_on_continue(app):
    app.start("Snooker3", THREE, ["red", "black"])
    app.go("Edit")
    app.press("-", "-", "-", "+")
    app.button("Score of Bo: more").tap()
    expect(app.page.get_by_text("12 reds, 123 remaining.")).to_be_visible()
    check(app)
    app.page.get_by_role("textbox", name="Score of Cy").fill("31")
    assert app.cursor == 2
    tap(app, "Continue")
    expect(app.page.locator(".snooker-cards .score")).to_have_text(["8", "1", "31"])
    assert logged(app) == "red black correct:score1=1:score2=31:balls=18"

    app.go("Edit")
    app.press("ArrowDown", "+")
    expect(app.page.get_by_text("was 8")).to_be_visible()
    app.go("Main")
    expect(app.page.get_by_text("edits apply only on Continue")).to_be_visible()
    assert app.cursor == 3


def test_a_maximum_and_awkward_names_fit_every_page(app):
    app.start("Snooker3", AWKWARD, [*MAXIMUM.split(), "foul7"])
    balls = card(app, 0).locator(".snooker-ball")
    expect(balls).to_have_count(36)
    for size in ("phone", "small-tablet"):
        app.resize(size)
        box, last = card(app, 0).locator(".snooker-visit").bounding_box(), balls.last.bounding_box()
        assert last["y"] + last["height"] <= box["y"] + box["height"]
    check(app)
    app.go("Stats")
    expect(app.page.locator(".log")).to_contain_text("Break of 147")
    expect(app.page.locator(".log .snooker-ball.foul")).to_have_text("\u22127")
    check(app)
    app.go("Edit")
    app.check_layout()
    expect(app.page.locator("main img")).to_have_count(0)


def test_a_piste_on_piste_save_is_imported_and_played_on(app):
    app.import_files({"piste.json": PisteSave().pot(1).text()})
    app.at(1)
    tap(app, "Pot pink")
    expect(card(app, 0).locator(".score")).to_have_text("7")
