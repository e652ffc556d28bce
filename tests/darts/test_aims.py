from collections import Counter

import pytest

from chalker import Match
from chalker.darts.games.cricket import Card, row_to_go_for
from tests.darts.chalking import play

NUMBERS = (20, 19, 18, 17, 16, 15, 25)


def card(points, *closed):
    return Card(tuple(3 * (number in closed) for number in NUMBERS), points)


@pytest.mark.parametrize(
    ("why", "cards", "cut_throat", "number"),
    [
        ("from the top", [card(0), card(0)], False, 20),
        ("behind: score", [card(0, 19), card(40, 20)], False, 19),
        ("behind with nothing to score on: open a number", [card(0), card(40, 20)], False, 19),
        ("ahead: shut the opponent's number", [card(60, 20), card(0, 17)], False, 17),
        ("all closed but behind", [card(0, *NUMBERS), card(9, *NUMBERS[:-1])], False, 25),
        ("punish the leader", [card(40, 20, 18), card(0, 20), card(90)], True, 18),
        ("leading: close what could be scored on me", [card(0, 20), card(20, 16), card(20)], True, 16),
    ],
)
def test_cricket_tactics(why, cards, cut_throat, number):
    assert NUMBERS[row_to_go_for(cards[0], cards[1:], cut_throat)] == number, why


def commonest(game, actions, **options):
    matches = (Match(game, ["Ann", "Bo"], computers=[110, 110], seed=seed, **options) for seed in range(40))
    return Counter(play(match, actions).computer_action() for match in matches).most_common(1)[0][0]


@pytest.mark.parametrize(
    ("game", "actions", "options", "wanted"),
    [
        ("Shanghai", "S1 T1", {}, "D1"),
        ("Shanghai", "D1 T1", {}, "S1"),
        ("Golf", "D1", {}, "end"),
        ("Golf", "MISS", {}, "D1"),
        ("Killer", "D3", {"numbers": [3, 11]}, "D11"),
        ("Gotcha", "T20 T20 end T20 S20 S20 end", {}, "S20"),
    ],
)
def test_computers_go_for_what_matters(game, actions, options, wanted):
    assert commonest(game, actions, **options) == wanted


def test_a_computer_takes_a_dart_the_way_that_it_meant_it():
    def taken(actions):
        matches = (
            Match("MickeyMouse", ["Ann", "Bo"], computers=[110, 110], seed=seed, lowest=20) for seed in range(40)
        )
        return {play(match, actions).computer_action() for match in matches} & {"T20", "T20:any"}

    assert taken("") == {"T20"}
    assert taken("T1 T1 T1  T20 S20 end") == {"T20:any"}
