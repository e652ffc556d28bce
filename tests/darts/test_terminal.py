import io

import pytest
from rich.console import Console

from chalker import Match
from chalker.cli.boards.darts import board, notation, statistics
from tests.darts.chalking import played, x01


def printed(renderable):
    console = Console(file=io.StringIO(), width=80)
    console.print(renderable)
    return console.file.getvalue()


def test_the_board_shows_the_route_the_advice_and_the_chances():
    text = printed(board(x01(181, "V60 V100")))
    for expected in ("#1 V60", "121", "Checkout: T20 T11 D14", "Coach: ", "Leg chance"):
        assert expected in text


def test_eight_players_of_cricket_fit_80_columns():
    match = played("Cricket", "T20 D19 S18", players=8)
    assert "Ann 0 (X) X / #1 T20 D19 S18" in " ".join(printed(board(match)).split())
    assert "Hal" in printed(statistics(match))


def test_names_stay_text():
    match = Match("X01_501", ["[red]Ann\x1b[2J"])
    for text in (printed(board(match)), printed(statistics(match))):
        assert "[red]Ann" in text
        assert "\x1b" not in text


@pytest.mark.parametrize(
    ("game", "actions", "expected"),
    [
        ("Killer", "S7 S16 D7 D16", ["Ann 7 3 Killer", "Bo 16 2", "Take lives: D16"]),
        ("Golf", "IS1 end D1", ["hole 1 of 9", "Hole 1 2 3", "Ann 3 Bo", "1 stroke if you stop now"]),
        ("MickeyMouse", "T20:any", ["Marks 20 19", "12 D T Bull", "Ann /"]),
        ("Legs", "V60 V26", ["Life lost: Bo", "To beat: 26"]),
        ("Checkout121", "V96 V0", ["Ann 0 25", "Attempt 1 of 10, visit 2 of 3"]),
        ("Cricket", "concede:1", ["Bo wins, as Ann conceded."]),
    ],
)
def test_each_game_shows_what_its_players_need(game, actions, expected):
    text = " ".join(printed(board(played(game, actions))).replace("\u2500", "").split())
    assert [words for words in expected if words not in text] == []


def test_help_has_the_rules_and_only_this_games_actions():
    rows = dict(notation(played("Golf", players=3)))
    assert ("Rules" in rows, "IS20 OS20" in rows, "bust" in rows, "concede:2" in rows) == (True, True, False, False)
