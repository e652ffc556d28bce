"""The editor's runs of many games."""

import pytest

from chalker.race.rulebook import load
from chalker.race.trials import Trial


def sprint(players=2, **rules):
    """Each seat runs alone over one cell, and needs two throws of 1."""
    cells = [f"{column}1" for column in "abcd"[:players]]
    engine = {"plugin": "race", "players": cells, "topology": {"type": "grid", "rows": 1, "cols": 4}}
    usual = {"pieces": 1, "routes": {cell: [cell] for cell in cells}, "seatRoutes": cells, "throw": {"lots": 1}}
    return load({"engine": engine | {"plugins": {"race": usual | rules}}}).spec


def figures(spec, games, play="random", seconds=60):
    trial = Trial(spec, play, seed=1)
    while trial.figures()["games"] < games:
        trial.play(games, seconds)
    return trial.figures()


def test_the_intervals_hold_the_exact_figures():
    # The first seat wins if its second head comes no later than the other's: 16 times in 27.
    found = figures(sprint(), 2000)
    first, second = found["sides"]
    assert first["interval"][0] < 16 / 27 < first["interval"][1]
    assert (first["stands_out"], first["share"] + second["share"]) == (True, pytest.approx(1))
    low, high = figures(sprint(1), 2000)["throws"]["interval"]
    assert 3.8 < low < 4 < high < 4.2
    assert sum(games for _, games in found["throws"]["bars"]) == 2000


def test_the_figures_do_not_depend_on_where_play_was_paused():
    spec = load("Ur", {"pieces": 2}).spec
    assert figures(spec, 5, "medium", seconds=0) == figures(spec, 5, "medium")


def test_partners_are_one_side():
    assert [side["name"] for side in figures(sprint(4, teams=[[2, 0], [1, 3]]), 5)["sides"]] == [
        "c1 and a1",
        "b1 and d1",
    ]


def test_games_that_nobody_can_win_are_counted_apart():
    found = figures(sprint(throw={"dice": [[3]]}), 2)
    assert (found["draws"] + found["capped"], found["sides"]) == (2, [])


def test_a_pass_is_a_choice_and_is_counted_by_turns():
    # Half of all turns throw a 1, which may be passed up.
    assert figures(sprint(), 50)["choices"] == 0
    assert figures(sprint(mayDecline=True), 300)["choices"] == pytest.approx(0.5, abs=0.05)
