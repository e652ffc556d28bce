"""Race games under a finger, on a small screen."""

import math
from itertools import combinations

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.race.generated import write_document
from tests.web.driver import SWEEP, TIGHT
from tests.web.race_board import (
    PLAYERS,
    flights,
    last_action,
    offered,
    part_played,
    tap_board,
    tap_cell,
    tap_first_move,
    watch_flights,
)

PHONE = (390, 720)


def boxes(app, selector):
    app.settle()
    return app.page.locator(selector).evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")


def news(app):
    return app.page.locator(".race-message")


def card(app, seat):
    return app.page.locator(f'.player-card[data-player="{seat}"]')


@pytest.mark.slow
@pytest.mark.parametrize(("game", "actions"), [("Ur", ["set:1/a2+c2/"]), ("Ludo", [])])
def test_a_double_tap_on_throw_neither_moves_nor_throws_again(app, game, actions):
    app.set("race.forced", False)
    app.start(game, None, actions, seed=4)
    app.resize(PHONE)
    app.double_tap(app.button("Throw"), 200)
    assert app.cursor == len(actions) + 1


def test_one_tap_throws_and_moves_where_there_is_no_choice(app):
    app.start("Snakes", PLAYERS, seed=1)
    app.double_tap(app.button("Throw"))
    app.at(2)
    assert [entry["player"] for entry in app.match().history()] == [0, 0]
    with app.acting():
        app.button("Undo").tap()
    app.page.wait_for_timeout(1000)
    assert app.cursor == 1


@pytest.mark.slow
def test_the_nearest_piece_is_picked_and_the_board_zooms_to_its_moves(app):
    app.start("Chaupar", actions=["throw:1+2+5"])
    app.resize(PHONE)
    [small] = boxes(app, '[data-cell="r11"]')
    for cell in ("s11", "r11"):
        app.press("Escape")
        tap_cell(app, cell)
        assert {action.partition("-")[0] for action in offered(app)} == {cell}
    [large] = boxes(app, '[data-cell="r11"]')
    assert large["width"] > 1.4 * small["width"]
    action = offered(app)[-1]
    with app.acting():
        tap_cell(app, action.partition(":")[0].partition("-")[2])
    assert last_action(app) == action


@pytest.mark.slow
def test_each_badge_stands_alone_and_plays_its_own_move(app):
    app.start("Nyout", PLAYERS, ["set:1/n3+n21.second/", "throw:2"])
    app.resize(PHONE)
    assert offered(app) == ["in-n3:2", "n3-n5:2", "n21-n25:2"]
    for number, action in enumerate(offered(app), 1):
        with app.acting():
            tap_board(app, f".race-badge:nth-of-type({number})")
        assert last_action(app) == action
        with app.acting():
            app.press("z")
    app.start("Nyout", PLAYERS, ["set:1/n2+n3/", "throw:4", "throw:3"])
    badges = boxes(app, ".race-badge")
    assert len(badges) == 6
    assert all(math.dist((a["x"], a["y"]), (b["x"], b["y"])) >= a["width"] for a, b in combinations(badges, 2))


def test_buttons_name_only_squares_that_the_board_names(app):
    app.start("Pachisi", actions=["set:1/k15+k14///", "throw:4"])
    move = app.page.locator(".race-move").first
    expect(move).to_contain_text("k15")
    expect(app.page.locator('[data-name="k15"]')).to_have_text("k15")
    app.resize((320, 568))
    expect(move).to_have_text("1Move 4")
    expect(app.page.locator("[data-name]")).to_have_count(0)


def test_long_names_are_shown_whole_and_in_words(app, tmp_path):
    nodes = ["village_green", "The harvest quarter", "mill"]
    rules = {"routes": {"way": nodes}, "throw": {"dice": [[1]]}, "start": [["village_green"], []]}
    book = {"engine": {"plugin": "race", "topology": {"type": "graph", "nodes": nodes}, "plugins": {"g": rules}}}
    app.start(write_document(book, tmp_path / "village.yaml"), PLAYERS, ["throw:1"])
    app.resize((320, 568))
    move = app.page.locator(".race-move")
    expect(move).to_contain_text("Village green to The harvest quarter")
    assert move.evaluate("(each) => each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight")
    expect(app.page.locator('[data-name="village_green"] tspan')).to_have_text(["Village", "green"])


@pytest.mark.slow
def test_partners_spent_dice_and_passes_are_shown(app):
    app.start("Chaupar", ["Ann", "Bo", "Cy", "Di"], ["throw:1+2+5", "j17-j19:2"])
    app.resize((320, 568))
    expect(card(app, 0).get_by_text("with Cy")).to_be_visible()
    expect(app.page.locator(".race-lots .spent circle")).to_have_count(2)
    app.start("PachisiTwoPlayer", PLAYERS, ["set:1/k15/", "throw:4"])
    app.button("Pass").tap()
    expect(news(app)).to_contain_text("Ann passes, and gives up 4.")


@pytest.mark.slow
def test_the_dice_pad_stays_under_the_finger(app):
    app.start("Chaupar")
    app.resize(PHONE)
    app.button("Real dice").tap()
    pad = boxes(app, "[data-key]")
    five = app.page.locator('[data-key="5"]')
    app.taps(five, five, gap_ms=130)
    assert boxes(app, "[data-key]") == pad
    app.check_layout(sizes=TIGHT)
    with app.acting():
        five.tap()
    assert last_action(app) == "throw:5+5+5"


@pytest.mark.slow
def test_skipped_turns_and_traps_are_said(app):
    app.start("Goose", ["Ann", "Bo", "Cy"], ["set:1/n16/n31/n2", "throw:1+2", "n16-n19"])
    app.resize((320, 568))
    expect(card(app, 0)).to_contain_text("Miss 1 turn")
    expect(card(app, 1)).to_contain_text("Trapped")
    app.button("Real dice").tap()
    app.taps(*[app.page.locator('[data-key="1"]')] * 2)
    expect(news(app)).to_contain_text("Bo is trapped")
    app.taps(*[app.page.locator('[data-key="1"]')] * 2)
    expect(news(app)).to_contain_text("Ann misses a turn")
    assert news(app).evaluate("(each) => each.scrollHeight <= each.clientHeight + 1")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "actions", "flight"),
    [
        ("Snakes", "set:1/n14/ throw:2", "n14 n15 n16 ~ n6"),
        ("Goose", "set:1/n61/n0 throw:2+2", "n61 n62 off n62 n61"),
        ("Yut", "set:1/n4/ throw:-1", "n4 n3"),
    ],
)
def test_a_jump_a_bounce_and_a_step_back_are_travelled(app, game, actions, flight):
    app.start(game, PLAYERS, actions.split())
    app.page.emulate_media(reduced_motion="no-preference")
    watch_flights(app)
    with app.acting():
        app.page.locator(".race-move").tap()
    app.settle()
    assert flights(app) == [flight]


@pytest.mark.slow
def test_the_scores_the_moves_and_pass_fit_a_small_phone(app):
    app.start("PachisiTwoPlayer", PLAYERS, ["set:1/k15+k14/", "throw:25"])
    for size in app.sweep(TIGHT):
        expect(app.button("Pass")).to_be_in_viewport(ratio=1)
        assert app.page.locator(".race-choices").evaluate("(all) => all.scrollHeight <= all.clientHeight + 1"), size
    app.check_layout(sizes=TIGHT, score_px=32)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), [("Ur", 2), ("Snakes", 6), ("Chaupar", 4)])
def test_every_page_fits_every_size(app, game, seats):
    app.load(part_played(game, [f"Player number {seat}" for seat in range(seats)]))
    app.check_layout(sizes=SWEEP, score_px=32 if seats == 2 else None)
    app.go("Edit")
    app.check_layout(sizes=SWEEP)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["Snakes", "Goose", "Mensch", "Yut", "AshtaChamma", "Hounds"])
def test_a_game_is_finished_by_taps_on_the_board(app, game):
    match = Match(game, PLAYERS, seed=3)
    while actions := match.legal_actions():
        match.play(actions[0])
    for _ in range(8):
        match.undo()
    app.set("race.forced", False)
    app.load(match)
    app.resize((375, 553))
    while actions := match.legal_actions():
        with app.acting():
            if actions == ["throw"]:
                app.button("Throw").tap()
            else:
                tap_first_move(app)
        match.play(actions[0])
    assert app.view() == match.view()
    expect(app.button("Rematch")).to_be_in_viewport(ratio=1)
    app.check_layout(sizes=TIGHT)
