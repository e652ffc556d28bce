import io

import pytest
from rich.console import Console

from chalker import IllegalAction, Match
from chalker.cli.boards.darts import board, complete, statistics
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
    ("start", "typed", "answers", "action"),
    [
        (501, "V60", [], "V60"),
        (40, "T20", [], "T20"),
        (40, "V20@1", [], "V20@1"),
        (40, "V20", ["2"], "V20@2"),
        (40, "V20", [""], "V20"),
        (40, "bust", ["3"], "bust@3"),
        (100, "V100", ["2"], "V100/2"),
        (100, "V100", ["3", "2"], "V100@2"),
        (100, "V100/3", ["1"], "V100@1"),
    ],
)
def test_a_total_is_completed_by_asking(start, typed, answers, action):
    waiting = iter(answers)
    assert complete(x01(start), typed, lambda prompt: next(waiting)) == action
    assert list(waiting) == []


def test_a_wrong_answer_is_refused():
    with pytest.raises(IllegalAction, match="1 or 2 or 3"):
        complete(x01(40), "V20", lambda prompt: "T20")
