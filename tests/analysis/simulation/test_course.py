"""Turns, choices, lead changes and comebacks, and sweeps of seats and policies."""

import json
from itertools import pairwise
from random import Random
from statistics import mean, stdev

import pytest

from chalker import Match, SetupError
from chalker.analysis import simulate, sweep
from tests.marks import mostly_slow


def any_move(match, rng):
    return rng.choice(match.legal_actions())


def figures(result):
    return result.mean_turns, result.choice_share, result.lead_changes, result.comeback_share


def duel(**rules):
    """One piece each, on 12 cells of its own, and a die that always shows 1."""
    routes = {seat: [f"{column}{row}" for column in "abcdefghijkl"] for row, seat in enumerate(("hare", "snail"), 1)}
    plain = {"routes": routes, "seatRoutes": list(routes), "pieces": 1, "throw": {"dice": [[1]]}}
    return {
        "engine": {
            "plugin": "race",
            "players": list(routes),
            "topology": {"type": "grid", "rows": 2, "cols": 12},
            "plugins": {"race": plain | rules},
        }
    }


@pytest.mark.parametrize("policy", ["random", any_move], ids=["native", "plain"])
@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        # Level after every round, and the first seat takes its 13 steps first.
        ({}, (25, 0, 0, 0)),
        ({"rethrow": ["a1"]}, (23, 0, 0, 0)),
        # The hare leads from round 1 to half way. The snail's two extra throws come in round 8.
        ({"rethrow": ["a1", "h2", "i2"]}, (22, 0, 1, 1)),
        # The snail takes the lead in round 2, before half way.
        ({"rethrow": ["a1", "b2", "c2"]}, (22, 0, 1, 0)),
        # The hare misses three turns, and the snail's four in a row are still four.
        ({"rethrow": ["a1"], "skips": [{"at": "h1", "turns": 3}]}, (23, 0, 1, 1)),
    ],
)
def test_games_worked_out_by_hand(rules, expected, policy):
    assert figures(simulate(duel(**rules), 3, policies=policy)) == expected


def count_from_views(game, options, rng):
    """The definitions in the manual, applied to a `Match`. Nobody here skips a turn or plays alone."""
    match = Match(game, seed=rng.randrange(10**9), **options)
    sides = [side.players for side in match.result().sides]
    turns = []
    while not (view := match.view())["over"]:
        if not turns or view["turn"] != turns[-1]["seat"]:
            left = [sum(view["players"][seat]["steps_left"] for seat in side) for side in sides]
            turns.append({"seat": view["turn"], "left": left, "choice": False})
        turns[-1]["choice"] |= view["can_pass"] or len({(move["from"], move["to"]) for move in view["moves"]}) > 1
        match.play(rng.choice(match.legal_actions()) if view["moves"] else "throw")
    rounds = [turn["left"] for turn in turns[1:] if turn["seat"] == 0]
    leads = [(left.index(min(left)), min(left)) for left in rounds if left.count(min(left)) == 1]
    leaders = [side for side, _ in leads] + [sides.index(side.players) for side in match.result().winners]
    early = next((side for side, left in leads if 2 * left <= turns[0]["left"][side]), leads[-1][0])
    changes = sum(before != after for before, after in pairwise(leaders))
    return len(turns), sum(turn["choice"] for turn in turns), changes, early != leaders[-1]


@pytest.mark.parametrize(
    ("game", "options"),
    mostly_slow(
        [
            ("Ur", {"pieces": 2}),
            ("Ur", {"pieces": 2, "blockade": 9}),
            ("Nyout", {"pieces": 2}),
            ("Ludo", {"pieces": 1, "teams": [[0, 2], [1, 3]]}),
            ("Pachisi_Two_Player", {"pieces": 2, "start": None}),
        ]
    ),
)
def test_the_figures_agree_with_a_count_from_the_views(game, options):
    rng, result = Random(1), simulate(game, 5000, seed=1, **options)
    counted = zip(*(count_from_views(game, options, rng) for _ in range(200)), strict=True)
    turns, share, *others = figures(result)
    for each, figure in zip(counted, (turns, share * turns, *others), strict=True):
        assert abs(mean(each) - figure) <= 3.5 * stdev(each) / len(each) ** 0.5


def test_the_intervals_hold_the_truth_19_times_in_20():
    truth, runs = simulate("Ur", 5000, seed=0, pieces=2), [simulate("Ur", 50, seed=n, pieces=2) for n in range(1, 101)]
    for name in truth.intervals:
        held = sum(low <= getattr(truth, name) <= high for low, high in (run.intervals[name] for run in runs))
        assert 87 <= held <= 99, name


def test_only_the_first_games_are_watched():
    few, many = (simulate("Ur", games, seed=1) for games in (5000, 7000))
    assert (many.watched, figures(many)) == (5000, figures(few))


@pytest.mark.slow
def test_a_lone_player_takes_turns_and_a_game_that_never_starts_has_none():
    alone = simulate("Snakes", 200, seed=1, seats=1)
    assert figures(alone) == (alone.mean_throws, 0, 0, 0)
    drawn = simulate("Ur", 5, enter_with=[9])
    assert figures(drawn) == (0, 0, 0, 0)
    assert json.dumps(drawn.as_json(), allow_nan=False)


@pytest.mark.slow
def test_a_sweep_of_seats_and_policies():
    results = sweep("Ludo", {"seats": [2, 3], "policy.1": ["random", any_move]}, 5, policies="greedy")
    assert [result.policies for result in results] == [
        ["random", "greedy"],
        ["any_move", "greedy"],
        ["random", "greedy", "greedy"],
        ["any_move", "greedy", "greedy"],
    ]
    assert results[1].settings == {"seats": 2, "policy.1": "any_move"}
    assert "Bar chart of win rates" in results.as_html()


def test_the_command_sweeps_policies(chalker):
    (chalker.folder / "own.py").write_text("def policy(match, rng):\n    return match.legal_actions()[0]\n")
    flags = ["--sweep", "policy=random,[own.py,random],[black=own.py]", "--games", 3, "--csv", "out.csv", "--json"]
    printed = json.loads(chalker("simulate", "Ur", *flags).stdout)
    assert [each["policies"] for each in printed] == [["random", "random"], ["policy", "random"], ["random", "policy"]]
    header, first, *_ = (line.split(",") for line in (chalker.folder / "out.csv").read_text("utf-8-sig").splitlines())
    assert float(first[header.index("lead_changes")]) == printed[0]["lead_changes"]


@pytest.mark.parametrize(
    ("changes", "message"), [({"policy.3": ["greedy"]}, "nobody is called '3'"), ({"policy": ["gredy"]}, "greedy")]
)
def test_a_wrong_seat_or_policy_is_named(changes, message):
    with pytest.raises(SetupError, match=message):
        sweep("Ur", changes, 1)


def test_a_notebook_shows_the_report_with_names_as_text():
    game = duel()
    game["engine"]["players"] = ["<b>$hare$", "snail"]
    for shown in (simulate(game, 3), sweep(game, {"pieces": [1, 2]}, 3)):
        assert "&lt;b&gt;$hare$" in shown._repr_html_()
        assert "<b>$hare" not in shown._repr_html_()
