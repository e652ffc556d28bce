import pytest
from playwright.sync_api import expect

from tests.web.race_board import PLAYERS, last_action, places_drawn, tap_cell

pytestmark = pytest.mark.slow


def test_edit_sets_up_a_position_that_can_be_undone(app):
    app.start("Ur", PLAYERS, pieces=2)
    app.go("Edit")
    tap_cell(app, "d2")
    app.button("Bo").tap()
    app.page.get_by_label("Place of the piece").select_option(label="8")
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


def test_undo_steps_back_through_the_set_up_and_takes_back_no_move(app):
    app.start("Ur", PLAYERS, ["set:1/a2/"], pieces=1)
    app.go("Edit")
    tap_cell(app, "d2")
    tap_cell(app, "f2")
    app.button("Undo").tap()
    app.settle()
    assert (app.cursor, places_drawn(app, 0)) == (1, ["d2"])
    app.press("z", "z", "z")
    app.settle()
    assert (app.cursor, places_drawn(app, 0)) == (1, ["a2"])
    app.button("Redo").tap()
    app.settle()
    assert places_drawn(app, 0) == ["d2"]
    app.go("Main")
    with app.acting():
        app.button("Undo").tap()
    assert app.cursor == 0


def test_a_set_up_that_is_left_is_kept_and_says_so(app):
    app.start("Ur", PLAYERS, pieces=1)
    app.go("Edit")
    tap_cell(app, "d2")
    app.settle()
    app.go("Stats")
    expect(app.page.locator(".toast")).to_contain_text("not played yet")
    app.home()
    app.resume()
    app.go("Edit")
    with app.acting():
        app.button("Continue").tap()
    assert last_action(app) == "set:1/d2/"


def test_banked_throws_are_given_up_only_when_asked(app):
    app.start("Nyout", PLAYERS, ["throw:4", "throw:5"])
    app.go("Edit")
    tap_cell(app, "n4")
    app.button("Continue").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Ann's 4 and 5 in hand")
    app.button("Cancel").tap()
    assert app.view()["hand"] == [4, 5]
    app.button("Continue").tap()
    with app.acting():
        app.button("Set up").tap()
    assert last_action(app) == "set:1/n4/"


def test_a_tap_on_a_friend_makes_a_stack_only_where_pieces_stack(app):
    for game, cells, placed in [("Nyout", ["n3", "n5"], "n5+n5"), ("Ur", ["a2", "c2", "e2"], "a2+e2")]:
        app.start(game, PLAYERS, [f"set:1/{cells[0]}+{cells[1]}/"])
        app.go("Edit")
        for cell in cells:
            tap_cell(app, cell)
        app.settle()
        with app.acting():
            app.button("Continue").tap()
        assert last_action(app) == f"set:1/{placed}/"
