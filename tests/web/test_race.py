import pytest
from playwright.sync_api import expect

from chalker.race.rulebook import BUILT_IN
from tests.race.generated import write_rulebook
from tests.web.race_board import (
    PLAYERS,
    flights,
    last_action,
    part_played,
    places_drawn,
    tap_board,
    tap_cell,
    watch_flights,
)

pytestmark = pytest.mark.slow


def test_a_game_to_the_end_by_touch(app):
    app.set("race.forced", False)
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
    app.set("race.forced", False)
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
        cells = sorted({stack["cell"] for stack in match.view()["board"] if stack["seat"] == seat})
        assert [place for place in places_drawn(app, seat) if place not in ("in", "off")] == cells
    app.check_layout(sizes=[(320, 568), (568, 320), (1024, 768)])
    if game in ("Senet", "Chaupar", "Snakes"):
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


def test_a_move_is_carried_along_its_route_unless_motion_is_reduced(app):
    app.start("Ur", PLAYERS, ["set:1/b3/b2", "throw:3"])
    watch_flights(app)
    move = app.page.locator('[data-action="b3-b2"]')
    with app.acting():
        move.tap()
    app.page.emulate_media(reduced_motion="no-preference")
    with app.acting():
        app.press("z")
    assert flights(app) == []
    with app.acting():
        move.tap()
    expect(app.page.locator('.race-pile[data-place="b2"]')).to_have_attribute("data-seat", "0")
    assert flights(app) == ["b2 ~", "b3 a3 a2 b2"]
    assert places_drawn(app, 1) == ["in"] * 7


def test_special_cells_and_the_rules_are_a_tap_away(app):
    app.start("Senet")
    tap_cell(app, "g3")
    expect(app.page.locator(".toast")).to_contain_text("House of Water. A piece that lands here goes back to 15.")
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
    expect(dialog.locator("th, td")).to_have_text(["Throw", "Move", "0", "5"])
    expect(dialog.locator("ol li")).to_have_text(["One more", "Two"])
    expect(app.page.locator("main img, main a")).to_have_count(0)


def test_stats(app):
    app.start("Ur", PLAYERS, ["set:1/a2/c2", "throw:2", "a2-c2", "throw:0"])
    app.go("Stats")
    expect(app.page.get_by_role("row", name="Pieces hit 1 0", exact=True)).to_be_visible()
    expect(app.page.get_by_role("region", name="Log")).to_contain_text("captures Bo's piece")
    app.check_layout()
    app.check_axe()
