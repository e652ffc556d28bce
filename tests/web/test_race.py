import random

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.race.rulebook import BUILT_IN
from tests.race.generated import write_rulebook

PLAYERS = ["Ann", "Bo"]


def part_played(game):
    """A match with a move to choose."""
    match, rng = Match(game, seed=2), random.Random(2)
    for count in range(400):
        if match.view()["over"] or (count > 30 and len(match.view()["moves"]) > 1):
            break
        match.play(rng.choice(match.legal_actions()))
    return match


def tap_board(app, selector):
    box = app.page.locator(f".race-board {selector}").last.bounding_box()
    app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_cell(app, label):
    tap_board(app, f'[data-cell="{label}"]')


def last_action(app):
    return app.match().history()[-1]["action"]


def places_drawn(app, seat):
    piles = app.page.locator(f'.race-pile[data-seat="{seat}"]')
    return sorted(piles.evaluate_all("(piles) => piles.map((pile) => pile.dataset.place)"))


def test_a_game_to_the_end_by_touch(app):
    app.start("Ur", PLAYERS, pieces=1, seed=4)
    mirror = app.match()
    while actions := mirror.legal_actions():
        with app.acting():
            if actions == ["throw"]:
                app.button("Throw").tap()
            else:
                tap_board(app, f'.race-pile[data-seat="{mirror.view()["turn"]}"]')
        mirror.play(actions[0])
    assert app.view() == mirror.view()
    [winner] = mirror.view()["winners"]
    expect(app.page.get_by_role("region", name="Result")).to_contain_text(f"{PLAYERS[winner]} wins")
    assert places_drawn(app, winner) == ["off"]
    app.check_layout()
    app.check_axe()


def test_a_game_to_the_end_by_keyboard(app):
    app.start("Nyout", PLAYERS, pieces=1, seed=4)
    mirror = app.match()
    while actions := mirror.legal_actions():
        with app.acting():
            app.press(*([" "] if actions == ["throw"] else ["1"] if app.cursor % 2 else ["ArrowDown", "Enter"]))
        mirror.play(actions[0])
    assert app.view() == mirror.view()
    expect(app.button("Rematch")).to_be_visible()


@pytest.mark.parametrize("game", [*BUILT_IN, 0, 1, 2, 3])
def test_every_board_fits_and_shows_its_position(game, app, tmp_path):
    match = part_played(game if game in BUILT_IN else write_rulebook(game, tmp_path))
    app.load(match)
    for seat in range(len(match.view()["players"])):
        cells = sorted(stack["cell"] for stack in match.view()["board"] if stack["seat"] == seat)
        assert [place for place in places_drawn(app, seat) if place not in ("in", "off")] == cells
    app.check_layout()
    if game in ("Senet", "Chaupar"):
        app.check_axe()


def test_a_tap_where_a_piece_would_land_captures(app):
    app.start("Ur", PLAYERS, ["set:1/a2/c2", "throw:2"])
    expect(app.page.locator('[data-action="a2-c2"]')).to_contain_text("captures")
    app.resize("phone")
    with app.acting():
        tap_cell(app, "c2")
    assert last_action(app) == "a2-c2"
    assert set(places_drawn(app, 1)) == {"in"}


def test_every_split_dice_move_has_a_full_size_button_on_a_phone(app):
    app.start("Chaupar", actions=["throw:1+2+5"])
    app.resize("phone")
    offered = []
    for piece in range(4):
        app.page.locator(".race-move").nth(piece).tap()
        expect(app.button("All moves")).to_be_visible()
        buttons = app.page.locator(".race-move")
        offered += buttons.evaluate_all("(buttons) => buttons.map((button) => button.dataset.action)")
        app.button("All moves").tap()
    assert sorted(offered) == sorted(app.match().legal_actions())
    app.press("1")
    app.check_layout()
    with app.acting():
        app.page.locator('[data-action="j17-k14:1+2+5"]').tap()
    assert last_action(app) == "j17-k14:1+2+5"


def test_a_finger_over_two_small_cells_asks_which_was_meant(app):
    app.start("Pachisi", actions=["set:1/k15+k14+s9///", "throw:4"])
    app.resize("phone")
    tap_cell(app, "k15")
    expect(app.page.locator(".race-move")).to_have_count(2)
    assert app.cursor == 2
    app.press("Escape")
    with app.acting():
        app.button("Pass").tap()
    assert last_action(app) == "pass"


def test_real_lots_and_dice(app):
    app.start("Senet")
    app.button("Real lots").tap()
    app.check_layout()
    app.check_axe()
    with app.acting():
        app.button("5 0 up").tap()
    assert last_action(app) == "throw:5"
    app.start("Chaupar")
    with app.acting():
        app.press("6", "Backspace", "5", "3", "1")
        app.button("2").tap()
    assert app.view()["hand"] == [1, 2, 5]


def test_the_computer_takes_its_seat(app):
    app.set("pace", 0)
    app.start("Ur", PLAYERS, computers={"Bo": "easy"}, seed=1)
    app.press("t", "0")
    expect(app.page.get_by_role("img", name="Bo threw")).to_be_visible()
    expect(app.page.get_by_role("group", name="Score of the real lots")).to_be_visible()
    assert {entry["player"] for entry in app.match().history()[1:]} == {1}


def test_a_hint_marks_the_engines_choice(app):
    app.start("Ur", PLAYERS, ["set:1/a2+f2/c2", "throw:2"])
    expect(app.page.locator(".advised")).to_have_count(0)
    app.button("Hint").tap()
    expect(app.page.locator(".advised")).to_have_attribute("data-action", app.match().hint()["action"])
    assert app.cursor == 2


WATCH_FLIGHTS = """() => {
  const animate = Element.prototype.animate;
  window.flights = [];
  Element.prototype.animate = function (frames, timing) {
    window.flights.push(frames.map((frame) => frame.transform.match(/[\\d.]+/g).slice(0, 2).join(" ")));
    return animate.call(this, frames, timing);
  };
}"""


def test_a_move_is_carried_along_its_route_unless_motion_is_reduced(app):
    app.start("Ur", PLAYERS, ["set:1/b3/b2", "throw:3"])
    app.page.evaluate(WATCH_FLIGHTS)
    move = app.page.locator('[data-action="b3-b2"]')
    with app.acting():
        move.tap()
    app.page.emulate_media(reduced_motion="no-preference")
    with app.acting():
        app.press("z")
    assert app.page.evaluate("() => flights") == []
    with app.acting():
        move.tap()
    expect(app.page.locator('.race-pile[data-place="b2"]')).to_have_attribute("data-seat", "0")
    victim, mover = app.page.evaluate("() => flights")
    cells = (app.page.locator(f'[data-cell="{label}"]') for label in ("b3", "a3", "a2", "b2"))
    assert mover == [cell.get_attribute("transform").split("(")[1].split(")")[0] for cell in cells]
    assert victim[0] == mover[-1]
    assert places_drawn(app, 1) == ["in"] * 7


def test_special_cells_and_the_rules_are_a_tap_away(app):
    app.start("Senet")
    tap_cell(app, "g3")
    expect(app.page.locator(".toast")).to_contain_text("House of Water. A piece that lands here goes back to f2.")
    app.button("Rules").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("three opponents in a row cannot be passed")
    app.check_layout()
    app.check_axe()


def test_a_rulebooks_words_stay_text(app, tmp_path):
    path = tmp_path / "mine.md"
    path.write_text(
        "---\ntitle: <img src=x>\nparent: senet\n---\n<div>\n\n## Aim\nBe **first**, <img src=y>\n"
        "[see](javascript:alert(1\n\n| Throw | Move |\n|---|---|\n| 0 | 5 |\n\n1. One\n   more\n2. Two\n"
    )
    app.start(path, ["<img src=z>", "Bo"])
    app.press("r")
    dialog = app.page.get_by_role("dialog", name="<img src=x>")
    expect(dialog).to_contain_text("Be first, <img src=y>")
    expect(dialog.locator("td")).to_have_text(["Throw", "Move", "0", "5"])
    expect(dialog.locator("ol li")).to_have_text(["One more", "Two"])
    expect(app.page.locator("main img, main a")).to_have_count(0)


def test_stats(app):
    app.start("Ur", PLAYERS, ["set:1/a2/c2", "throw:2", "a2-c2", "throw:0"])
    app.go("Stats")
    expect(app.page.get_by_role("row", name="Pieces hit 1 0", exact=True)).to_be_visible()
    expect(app.page.get_by_role("region", name="Log")).to_contain_text("captures Bo's piece")
    app.check_layout()
    app.check_axe()


def test_edit_sets_up_a_position_that_can_be_undone(app):
    app.start("Ur", PLAYERS, pieces=2)
    app.go("Edit")
    tap_cell(app, "d2")
    app.button("Bo").tap()
    app.page.get_by_label("Place of the piece").select_option(label="d2 (step 8)")
    expect(app.page.locator(".refused")).to_contain_text("cannot both be on d2")
    expect(app.button("Continue")).to_be_disabled()
    app.button("A step on").tap()
    app.page.get_by_label("To throw").select_option(label="Bo")
    app.check_layout()
    app.check_axe()
    with app.acting():
        app.button("Continue").tap()
    assert last_action(app) == "set:2/d2/e2"
    expect(app.button("Throw")).to_be_visible()
    with app.acting():
        app.press("z")
    assert app.view()["board"] == []


def test_edit_by_keyboard_on_a_route_that_visits_a_cell_twice(app):
    app.start("Chaupar", pieces=1)
    app.go("Edit")
    app.check_layout()
    tap_cell(app, "j17")
    app.button("Has hit").tap()
    with app.acting():
        app.press("+", "s", "-", "Enter")
    players = app.view()["players"]
    assert [player["pieces"] for player in players[:2]] == [[["south", 78]], [["west", 4]]]
    assert [player["captured"] for player in players] == [True, False, False, False]


def test_leaving_edit_unchanged_keeps_the_throw(app):
    app.start("PachisiTwoPlayer", actions=["throw:25"])
    app.go("Edit")
    app.check_layout()
    app.button("Clear").tap()
    app.button("Revert").tap()
    app.button("Continue").tap()
    expect(app.page.locator(".race-move").first).to_be_visible()
    assert app.cursor == 1
