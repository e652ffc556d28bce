"""The rules that are easiest to get wrong, and the keys that Ludo needs."""

import pytest

from tests.race.playing import board, play, refused

DIE = [1, 2, 3, 4, 5, 6]
FORK = {
    "routes": {"main": ["a1", "b1", "c1", "d1", "e1", "f1"], "short": ["a1", "b1", "b2", "e1", "f1"]},
    "shortcuts": [{"at": "b1", "take": "short"}],
}


def test_nobody_lands_on_a_partner(game):
    match = game("a1+h1//c1/", seats=4, teams=[[0, 2], [1, 3]], captureToFinish=True)
    match.play("throw:2")
    refused(match, "a1-c1", "your partner is on c1")


def test_partners_make_no_blockade(game):
    match = game("a1//b1+c1/", seats=4, teams=[[0, 2], [1, 3]], blockade=2)
    play(match, "throw:3 a1-d1")
    assert board(match)["d1"] == 0


def test_a_blockade_stops_entering_and_bearing_off(game):
    match = game("h1+d1/a1+b1+i1+j1", pieces=4, blockade=2)
    match.play("throw:3")
    assert match.legal_actions() == ["d1-g1"]
    refused(match, "in", "may not pass 2 of an opponent's pieces in a row")
    refused(match, "h1-off", "may not pass 2")


def test_a_blockade_is_one_opponents(game):
    match = game("a1/b1/c1", seats=3, blockade=2)
    match.play("throw:3")
    assert "a1-d1" in match.legal_actions()


def test_again_applies_to_the_total_of_dice(game):
    match = game(throw={"dice": [DIE, DIE], "again": [4]})
    assert play(match, "throw:1+3 in")["turn"] == 0
    assert play(match, "throw:4+1 in")["turn"] == 1


def test_bank_applies_to_the_total_of_dice(game):
    match = game(throw={"dice": [DIE, DIE], "again": [4], "bank": True})
    assert play(match, "throw:2+2")["phase"] == "throw"
    refused(match, "in", "throw again before you move")
    assert play(match, "throw:1+2")["hand"] == [3, 4]
    assert play(match, "in:4 d1:3")["turn"] == 1


@pytest.mark.parametrize("stack", ["together", "share"])
def test_a_piece_coming_home_cannot_join_one_going_out(game, stack):
    match = game("a1+d1/", routes={"main": ["a1", "b1", "c1", "d1", "a1"]}, stack=stack)
    match.play("throw:1")
    refused(match, "d1-a1", "another stage of its journey")


@pytest.mark.parametrize("stack", ["together", "share"])
def test_pieces_from_two_home_routes_cannot_share(game, stack):
    routes = {"main": ["a1", "b1", "c1"], "other": ["a2", "b1", "c2"]}
    match = game("a2+b1/", routes=routes, seatRoutes=[["main", "other"], "main"], stack=stack)
    match.play("throw:1")
    refused(match, "a2-b1", "another stage of its journey")


def test_a_stack_takes_the_route_of_the_piece_that_joins_it(game):
    match = game("b1+e1/", stack="together", **FORK)
    assert play(match, "throw:2 b1-e1")["players"][0]["pieces"] == [["main", -1], ["short", 3], ["short", 3]]


def test_a_piece_captured_on_a_shortcut_enters_again(game):
    match = game("b1/b2", pieces=1, **FORK)
    assert play(match, "throw:1 b1-b2")["players"][1]["pieces"] == [["main", -1]]
    match.play("throw:1")
    assert match.legal_actions() == ["in-a1"]


def test_no_swap_to_a_cell_off_the_victims_route(game):
    routes = {"main": ["a1", "b1", "c1"], "other": ["a2", "b1", "c2"]}
    match = game("a1/b1", routes=routes, seatRoutes=["main", "other"], contact="swap", stack="share")
    match.play("throw:1")
    refused(match, "a1-b1", "off its own route")


def test_no_swap_that_leaves_companions_behind(game):
    match = game("b1+b1/c1", contact="swap", stack="share")
    match.play("throw:1")
    refused(match, "b1-c1", "other pieces stay on its cell")


def test_a_backward_move_spends_all_the_dice_that_pay_for_it(game):
    match = game("j1/", pieces=1, whenBlocked="backward", throw={"dice": [DIE, DIE], "split": True})
    match.play("throw:5+6")
    assert match.legal_actions() == ["j1-i1:5", "j1-i1:6", "j1-i1:5+6"]
    assert play(match, "j1-i1:5+6")["turn"] == 1


def test_last_step_with_bears_off_from_the_last_cell_only(game):
    match = game("i1+j1/", pieces=2, lastStepWith=[6])
    match.play("throw:6")
    assert match.legal_actions() == ["j1-off"]


def test_a_start_cell_listed_twice_gets_two_pieces_even_without_stacking(game):
    match = game(start=[["b1", "b1"], []])
    assert [stack["count"] for stack in play(match, "throw:2 b1-d1")["board"]] == [1, 1]
    assert play(match, "set:1/b1+b1/")["board"][0]["count"] == 2


def test_a_block_can_be_neither_passed_nor_hit(game):
    match = game("a1+e1/c1+c1", stack="share", blockSize=2)
    match.play("throw:2")
    refused(match, "a1-c1", "opponent's block")
    match.undo()
    match.play("throw:3")
    assert match.legal_actions() == ["e1-h1"]


def test_the_third_six_ends_the_turn_and_earlier_moves_stand(game):
    match = game(throw={"dice": [DIE], "again": [6], "forfeitAfter": 3}, stack="share")
    view = play(match, "throw:6 in throw:6 in throw:6")
    assert (view["turn"], view["last_throw"]["result"], view["board"][0]["count"]) == (1, "forfeit", 2)
    assert play(match, "throw:6")["phase"] == "move"


@pytest.mark.parametrize(("keeps", "turn"), [(False, 1), (True, 0)])
def test_a_blocked_six_keeps_its_throw_only_if_the_rulebook_says_so(game, keeps, turn):
    match = game(throw={"dice": [DIE], "again": [6]}, enterWith=[1], blockedRethrow=keeps)
    assert play(match, "throw:6")["turn"] == turn


def test_passing_keeps_a_throw_that_is_owed(game):
    match = game(throw={"dice": [DIE], "again": [6]}, mayDecline=True)
    assert play(match, "throw:6 pass")["turn"] == 0
    assert play(match, "throw:5 pass")["turn"] == 1


def test_an_endless_banked_run_meets_a_limit_and_can_still_be_played(game):
    match = game(throw={"dice": [[1, 2], [3, 4], [5, 6]], "split": True, "again": [9, 12], "bank": True})
    play(match, "throw:1+3+5 throw:2+4+6 " * 3)
    refused(match, "throw:1+3+5", "limited to 4,096")
    assert play(match, "throw:1+3+6")["phase"] == "move"
