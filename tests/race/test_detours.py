"""Jumps, traps, skips and tries as a player meets them. Generated rulebooks cover their combinations."""

import pytest

from chalker import Match, SetupError
from tests.race.playing import play, refused


def test_a_bounce_onto_a_goose_goes_on_backward():
    [move] = play(Match("Goose"), "set:1/n60/n1 throw:3+4")["moves"]
    assert move["action"] == "n60-n52"
    assert [(leg["kind"], leg["path"][-1]) for leg in move["legs"]] == [
        ("forward", "off"),
        ("bounce", "n59"),
        ("repeat", "n52"),
    ]


def test_a_missed_turn_is_announced_and_saved():
    match = Match("Goose", ["Ann", "Bo"])
    assert play(match, "set:1/n16/n1 throw:1+2 n19")["skips"] == [1, 0]
    view = play(match, "throw:1+1 n3")
    assert (view["turn"], view["skips"], view["skipped"]) == (1, [0, 0], [0])
    assert "Ann misses a turn" in view["message"]
    assert Match.loads(match.dumps()).view() == view


def test_two_seats_in_two_traps_draw_and_one_trap_frees_the_first():
    match = Match("Goose")
    assert play(match, "set:2/n52/n29 throw:1+1 n31")["draw"]
    view = play(match, "set:2/n31/n29 throw:1+1 n31 throw:1+1 n33")
    assert [player["trapped"] for player in view["players"]] == [0, 1]


def test_three_tries_and_the_duties():
    match = Match("Mensch", seats=2)
    assert [play(match, "throw:2")["tries"] for _ in range(3)] == [1, 2, 0]
    play(match, "set:1/e4/ throw:6")
    refused(match, "e4", "or else bring a piece on")


def test_a_refusal_names_only_the_duties_of_this_game(game):
    match = game("b1/", must=["enter"])
    match.play("throw:3")
    refused(match, "b1", r"if you can, you must bring a piece on\. ")


def test_an_impossible_throw_is_told_the_signed_score_too():
    refused(Match("Yut"), "throw:7", "they score -1, 1, 2, 3, 4 or 5")


def test_a_negative_amount_enters_no_piece_even_if_it_is_listed(game):
    match = game("c1/", throw={"dice": [[-1, 1, 2]]}, enterWith=[-1, 1])
    assert [move["action"] for move in play(match, "throw:-1")["moves"]] == ["c1-b1"]


def test_a_full_goal_wins_with_its_pieces_on_the_board():
    view = play(Match("Mensch", seats=2), "set:1/a6+c6+d6+e6/ throw:1 a6")
    assert (view["winners"], view["players"][0]["home"], view["players"][0]["steps_left"]) == ([0], 4, 0)


def test_no_piece_is_off_where_a_goal_is_to_be_filled():
    refused(Match("Mensch", seats=2), "set:1/off/", "pieces stay on the board")


def test_a_piece_sent_back_can_fill_the_goal(game):
    routes = {"one": ["a1", "b1", "c1", "d1"], "two": ["a2", "b2"]}
    keys = {"routes": routes, "seatRoutes": ["one", "two"], "bearOff": "fill", "sendBack": {"from": "b1", "to": "d1"}}
    assert play(game("a1/", pieces=1, **keys), "throw:1 a1")["winners"] == [0]


@pytest.mark.parametrize(
    ("game", "more", "message"),
    [
        ("Goose", {"skips": [1]}, "for each of 2 seats"),
        ("Goose", {"skips": [True, 0]}, "for each of 2 seats"),
        ("Snakes", {"skips": [1, 0]}, "no cell of this game"),
        ("Goose", {"tries": 1}, "from 0 to 0"),
    ],
)
def test_bad_skips_and_tries_in_a_position(game, more, message):
    with pytest.raises(SetupError, match=message):
        Match(game, position={"pieces": [[["path", 0]], [["path", 0]]], **more})


def test_the_terminal_shows_everyone_on_a_square_and_where_jumps_lead(chalker):
    shown = chalker("play", "Snakes", typed="throw:2\nin\nthrow:2\nin\n").stdout
    assert "n2[RB]" in shown
    assert "n80>off" in shown
