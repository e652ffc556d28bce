from collections import Counter

import pytest

from chalker import Match
from tests.race.playing import play, refused
from tests.race.test_rules import DIE, FORK


def test_chances_of_lots_and_dice():
    assert Match("Senet").chances() == {f"throw:{n}": ways / 16 for n, ways in {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}.items()}
    chances = Match("Chaupar").chances()
    assert (len(chances), sum(chances.values()), chances["throw:1+2+5"]) == (20, 1, 6 / 64)


def test_random_throws_follow_the_chances():
    thrown = Counter(Match("Ur", seed=seed).play("throw") for seed in range(4000))
    assert {action: count / 4000 for action, count in thrown.items()} == pytest.approx(Match("Ur").chances(), abs=0.02)


@pytest.mark.parametrize("text", ["throw:5+1+2", "THROW:1+2+5", "2+5+01", " throw1+2+5 "])
def test_a_real_throw_is_logged_one_way(text):
    assert Match("Chaupar").play(text) == "throw:1+2+5"


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("Ur", "throw:5", "cannot score '5'; they score 0, 1, 2, 3 or 4"),
        ("Senet", "throw:0", "cannot score"),
        ("Ur", "throw:1+2", "cannot score"),
        ("Chaupar", "throw:1+2+3", "their faces are 1, 2, 5 and 6"),
        ("Chaupar", "throw:8", "the faces of all 3 dice"),
        ("Ur", "throw:x", "a throw is written like"),
        ("Ur", "throw:" + "9" * 5000, "a throw is written like"),
        ("Ur", "", "cannot read"),
        ("Ur", "hello", "cannot read"),
        ("Ur", "z9-a1", "no cell 'z9'"),
        ("Ur", "in", "throw before you move"),
        ("Ur", "pass", "throw before you move"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_thrown_or_read(name, text, reason):
    refused(Match(name), text, reason)


def test_unlike_dice_show_only_their_own_faces(game):
    match = game(throw={"dice": [[1, 2], [3, 4]]})
    refused(match, "throw:1+2", "cannot show")
    assert play(match, "throw:4+1")["hand"] == [5]


@pytest.mark.parametrize(
    ("text", "meant"),
    [("C1", "c1-e1"), ("e1", "c1-e1"), ("c1>e1", "c1-e1"), ("c1:2", "c1-e1"), ("in", "in-b1"), ("off", "i1-off")],
)
def test_shorthand(game, text, meant):
    match = game("c1+i1/")
    match.play("throw:2")
    assert match.play(text) == meant


def test_dice_that_make_the_same_jump_are_told_apart(game):
    match = game("a1/", pieces=1, throw={"dice": [DIE] * 3, "split": True})
    match.play("throw:1+2+3")
    refused(match, "a1-d1", r"could mean a1-d1:1\+2 or a1-d1:3")
    assert play(match, "a1-d1:3")["hand"] == [1, 2]
    assert match.play("d1:3") == "d1-g1:1+2"


def test_a_shortcut_to_the_same_cell_is_another_move(game):
    routes = {"main": ["a1", "b1", "c1", "d1"], "The short way, #2": ["b1", "c1"]}
    match = game("b1/", pieces=1, routes=routes, shortcuts=[{"at": "b1", "take": "The short way, #2"}])
    match.play("throw:1")
    assert match.legal_actions() == ["b1-c1", "b1-c1/2"]
    assert play(match, "b1-c1/2")["players"][0]["pieces"] == [["The short way, #2", 1]]


def test_bearing_off_is_one_move_by_either_route(game):
    match = game("b1/", pieces=1, bearOff="over", **FORK)
    match.play("throw:6")
    assert match.legal_actions() == ["b1-off"]


@pytest.mark.parametrize(
    ("keys", "text", "reason"),
    [
        ({}, "h1-j1", "you have no piece on h1"),
        ({}, "a1-b1", "not a move of 3"),
        ({}, "a1:2", "you have 3 to play"),
        ({}, "j1", "overshoot"),
        ({}, "pass", "you must move"),
        ({}, "throw", "3 to play before the next throw"),
        ({}, "a1/mian", "did you mean 'main'"),
        ({"safe": ["d1"]}, "a1", "on a safe cell"),
        ({"pairsSafe": True}, "a1", "protected by its neighbour"),
        ({"mustStop": ["b1"]}, "a1", "every piece must stop"),
        ({"enterWith": [1, 6]}, "in", "enters only with 1 or 6"),
        ({"bearOff": "over", "bearOffFrom": ["i1"]}, "j1-off", "only from i1"),
        ({"bearOff": "over", "captureToFinish": True}, "j1-off", "capture a piece before"),
    ],
)
def test_a_refusal_gives_the_rule(game, keys, text, reason):
    match = game("a1+f1+j1/d1+e1", pieces=4, **keys)
    match.play("throw:3")
    refused(match, text, reason)


def test_pieces_that_differ_on_a_shared_cell_are_named_as_in_a_set_up(game):
    match = game("b1+b1.main.3/", routes={"main": ["a1", "b1", "c1", "b1", "d1", "e1"]}, share=["b1"], pieces=2)
    match.play("throw:1")
    assert match.legal_actions() == ["b1-c1", "b1.main.3-d1"]
    refused(match, "b1", "could mean b1-c1 or b1.main.3-d1")
    refused(match, "in.main", "only a cell")
    for typed in ("B1.main.3->d1", "b1.main.3", "b1-d1"):
        assert match.play(typed) == "b1.main.3-d1"
        match.undo()


def test_a_negative_throw_is_typed_with_either_minus():
    match = Match("Yut", pieces=1)
    play(match, "set:1/n2/")
    assert [match.play(text) for text in ("\u22121", "n2:-1")] == ["throw:-1", "n2-n1:-1"]
    assert Match("Yut").chances() == {
        f"throw:{n}": ways / 16 for n, ways in {-1: 1, 1: 3, 2: 6, 3: 4, 4: 1, 5: 1}.items()
    }
