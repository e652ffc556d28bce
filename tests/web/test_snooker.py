"""The snooker pages, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.snooker.frames import MAXIMUM
from tests.snooker.piste_saves import PisteSave
from tests.web.driver import SWEEP, TIGHT

THREE = ["Ann", "Bo", "Cy"]
FOUR = [*THREE, "Di"]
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


@pytest.mark.slow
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
    expect(app.page.get_by_role("region", name="Result")).to_contain_text("Cy wins")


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


@pytest.mark.slow
def test_conceding_asks_first_unless_snookers_are_needed(app):
    app.start("Snooker3", THREE, ["correct:score0=60:score1=20:reds=0", "end"])
    expect(card(app, 1)).to_contain_text("40 behind Ann4 snookers")
    app.go("Stats")
    expect(app.button("New frame")).to_be_disabled()
    app.button("Concede: Cy").tap()
    app.button("Close").tap()
    tap(app, "Set winner")
    app.go("Stats")
    app.button("Concede: Cy").tap()
    with app.acting():
        app.button("Concede").tap()
    app.go("Stats")
    tap(app, "New frame")
    assert logged(app).endswith("end winner concede newframe")


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_maximum_and_awkward_names_fit_every_page(app):
    app.start("Snooker3", AWKWARD, [*MAXIMUM.split(), "foul7"])
    balls = card(app, 0).locator(".snooker-ball")
    expect(balls).to_have_count(36)
    for size in ("phone", "small-tablet", (390, 720)):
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


@pytest.mark.slow
def test_doubles_is_set_up_and_played_to_a_draw(app):
    app.pick("SnookerDoubles")
    for number, name in enumerate(FOUR, 1):
        app.page.get_by_label(f"Player {number}", exact=True).fill(name)
    app.button("Options for player 3").click()
    app.page.get_by_role("textbox", name="Handicap").fill("-6")
    app.button("Done").click()
    app.button("Options").click()
    app.page.get_by_role("textbox", name="Fixed frames").fill("2")
    app.button("Done").click()
    app.button("New game").click()
    app.at(0)
    expect(app.page.locator(".snooker-cards .score")).to_have_text(["6", "0"])
    tap(app, "Pot red", "End turn", "Foul 4", "Play again", "End turn")
    expect(app.page.locator(".player-tag")).to_have_text(["Bo to play", "Di next"])
    app.go("Edit")
    app.button("Score of Cy & Di: more").tap()
    tap(app, "Continue")
    expect(app.page.locator(".snooker-cards .score")).to_have_text(["11", "1"])
    for side, then in (("Cy & Di", ["New frame"]), ("Ann & Bo", [])):
        app.go("Stats")
        app.button(f"Concede: {side}").tap()
        with app.acting():
            app.button("Concede").tap()
        tap(app, *then)
    expect(app.page.get_by_role("region", name="Result")).to_contain_text("Drawn")


@pytest.mark.slow
def test_a_miss_is_cautioned_and_the_balls_go_back_after_a_foul_before_the_replay(app):
    app.start("Snooker", THREE[:2], ["correct:score1=60:reds=0", "foul4"])
    app.button("Miss").tap()
    app.button("Full ball to hit").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("not usually called when snookers are needed")
    tap(app, "Call the miss", "Put balls back", "Foul 4")
    app.button("Miss or put back").tap()
    tap(app, "No miss: put balls back")
    assert logged(app).endswith("foul4 miss:fullball replace foul4 replace")


def test_the_reason_is_given_when_set_winner_is_off(app):
    app.start("Snooker3", THREE, ["correct:score1=3", "red", "black"])
    app.go("Stats")
    expect(app.button("Set winner")).to_be_disabled()
    expect(app.page.get_by_text("Ann is at the table, and can be the winner once the visit is over")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "keys", "played"),
    [
        ("red", "r f 4", "foul4:reds=1"),
        ("red", "f f a b o 4", "foul4"),
        ("correct:balls=4", "r 4", "foul4"),
        ("correct:balls=3", "f 4 5", "foul5"),  # A penalty that is too low must not turn the next digit into a pot.
    ],
)
def test_a_half_entered_foul_stays_a_foul(app, before, keys, played):
    app.start("Snooker", THREE[:2], [before])
    app.press(*keys.split())
    app.at(2)
    assert logged(app) == f"{before} {played}"


@pytest.mark.slow
def test_a_foul_begun_while_the_engine_starts_is_kept(app):
    app.start("Snooker", THREE[:2], ["red"])
    app.page.reload()
    app.resume()
    app.page.get_by_role("button", name="Reds lost").tap()
    app.ready().settle()
    app.press("4")
    app.at(2)
    assert logged(app) == "red foul4:reds=1"


def test_edit_keys_work_while_typing_and_on_the_row_last_touched(app):
    app.start("Snooker3", THREE)
    app.go("Edit")
    scores = [app.page.get_by_role("textbox", name=f"Score of {name}") for name in THREE]
    scores[0].fill("12")
    app.press("Escape")
    expect(scores[0]).to_have_value("0")
    app.button("Score of Bo: more").tap()
    app.press("+")
    scores[2].fill("30")
    app.press("+")
    scores[0].fill("5")
    app.press("Enter")
    app.at(1)
    assert logged(app) == "correct:score0=5:score1=2:score2=31"


def test_a_number_out_of_range_is_refused_in_words(app):
    app.start("Snooker", THREE[:2])
    app.go("Edit")
    balls = app.page.get_by_role("textbox", name="Balls left")
    for text in ("99", "", "1x"):
        balls.fill("9")
        expect(app.page.locator("footer")).to_contain_text("3 reds, 51 remaining. Ann to play.")
        balls.fill(text)
        app.press("Enter")
        expect(app.page.locator("footer")).to_contain_text("Balls left must be a number from 0 to 21.")
        expect(balls).to_have_value(text)
        expect(app.button("Continue")).to_be_disabled()
    assert app.cursor == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "button", "played"),
    [
        ("red black end red black end", "End turn", "end"),  # Cy closes this round and opens the next.
        ("red black end red black end", "Foul 4", "foul4"),
        ("correct:balls=7 red", "Pot yellow, 2", "yellow"),  # The yellow is on again at once.
        ("correct:score0=2:score1=1:balls=0", "New frame", "newframe"),
    ],
)
def test_a_double_tap_acts_once(app, before, button, played):
    app.start("Snooker3", THREE, before.split())
    app.resize("phone")
    app.double_tap(app.button(button))
    assert logged(app) == f"{before} {played}"


@pytest.mark.slow
def test_a_double_tap_on_continue_or_out_of_turn_acts_once_and_on_reds_counts_twice(app):
    app.start("Snooker", THREE[:2])
    app.resize("phone")
    app.go("Edit")
    app.button("Score of Bo: more").tap()
    app.double_tap(app.button("Continue"), gap_ms=250)
    app.double_tap(app.button("Out of turn"))
    app.double_tap(app.button("Pot red, 1"))
    app.double_tap(app.button("Reds lost"))
    tap(app, "Foul 4")
    assert logged(app) == "correct:score1=1 outofturn:1 red red foul4:reds=2"


_CUT_OFF = """(parts) => [...document.querySelectorAll(parts)].flatMap((part) => {
  const [box, card] = [part, part.closest(".player-card")].map((each) => each.getBoundingClientRect());
  return box.height > 8 && box.bottom <= card.bottom && box.right <= card.right ? [] : [part.outerHTML];
})"""


def check_scoreboard(app, sizes):
    """The scores are large, and every card shows its break and its tallies."""
    app.check_layout(sizes=sizes, score_px=32)
    parts = ".snooker-visit p b, .snooker-record div:not(.high) dd"
    assert {size: cut for size in app.sweep(sizes) if (cut := app.page.evaluate(_CUT_OFF, parts))} == {}


@pytest.mark.slow
def test_three_cards_are_whole_on_the_smallest_screens(app):
    app.start("Snooker3", THREE, ["correct:score0=104:reds=4", "red", "black"])
    check_scoreboard(app, TIGHT)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("Snooker", FOUR[:2]), ("Snooker3", AWKWARD), ("SnookerDoubles", FOUR)])
def test_every_page_fits_every_screen(app, game, players):
    app.start(game, players, ["correct:score0=104:reds=4"], fixed_frames=12)
    check_scoreboard(app, SWEEP)
    app.press("o" if game == "Snooker3" else "f")
    app.check_layout(sizes=TIGHT, score_px=32)
    if game != "Snooker":
        app.press("Escape", "s")
        app.check_layout(sizes=SWEEP, score_px=32)
    app.go("Stats")
    app.check_layout(may_scroll=True, sizes=TIGHT)
    app.go("Edit")
    app.check_layout(sizes=SWEEP)
    app.page.get_by_role("textbox", name="Balls left").fill("0")
    app.page.get_by_role("textbox").nth(1).fill("9")
    tap(app, "Continue")
    expect(app.button("New frame")).to_be_visible()
    check_scoreboard(app, TIGHT)
