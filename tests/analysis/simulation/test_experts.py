"""`hard` and a solved table as policies."""

import json
import math
from random import Random

import pytest

from chalker import ChalkerError, Match, SetupError
from chalker.analysis import simulate, solve, sweep
from chalker.analysis.simulation.adviser import Adviser
from chalker.analysis.simulation.job import Job
from chalker.match import timeline_of
from tests.analysis.simulation.test_skill import edge

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def solution():
    return solve("Ur", pieces=2)


def first_action(match, rng):
    return match.legal_actions()[0]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("Ur", {"pieces": 2}),
        (
            "Ur",
            {
                "pieces": 2,
                "stack": "share",
                "may_decline": True,
                "skips": [{"at": "d2", "turns": 1}],
                "capture_to_finish": True,
            },
        ),
        ("Ur", {"pieces": 2, "throw": {"lots": 4, "again": [4], "bank": True}}),
        ("Ur", {"pieces": 2, "tries": 2, "enter_with": [2], "throw": {"lots": 4, "again": [3], "forfeitAfter": 2}}),
    ],
)
def test_native_code_makes_the_tables_best_move(game, options):
    solution, rng, choices = solve(game, **options), Random(1), 0
    match = Match(game, seed=1, **options)
    rules = timeline_of(match).rules
    job = Job(rules.spec, rules.start(), (solution, solution), 1, 1, 1, (rules.spec,), "")
    assert job.is_native
    adviser = Adviser(job)
    while choices < 300:
        if len(ranked := solution.rank(match)) > 1:
            choices += 1
            chosen = adviser.choose(timeline_of(match).state, rng)
            assert dict(ranked)[chosen] == pytest.approx(ranked[0].win_chance, abs=1e-6)
        legal = match.legal_actions()
        match.play(rng.choice(legal)) if legal else timeline_of(match).seek(0)


def test_two_tables_win_as_often_as_the_solution_says(solution):
    result = simulate("Ur", 100_000, seed=1, policies=solution, pieces=2)
    assert result.policies == ["table", "table"]
    assert result.wins[0] / result.games == pytest.approx(0.518573, abs=3 * 0.5 / math.sqrt(result.games))


def test_a_table_can_be_swept_and_can_face_an_own_policy(solution):
    weak, strong = sweep("Ur", {"policy.white": ["random", solution]}, 500, seed=1, pieces=2)
    assert strong.settings["policy.white"] == "table"
    assert strong.win_intervals[0][0] > weak.win_intervals[0][1]
    assert simulate("Ur", 60, seed=1, policies=[first_action, solution], pieces=2).wins[1] > 30


def test_a_table_plays_long_banked_hands_on_the_plain_engine():
    options = {"pieces": 1, "throw": {"lots": 2, "again": [2], "bank": True}}
    assert sum(simulate("Ur", 10, seed=1, policies=solve("Ur", **options), **options).wins) == 10


def test_a_table_of_other_rules_is_refused_before_any_game(solution):
    with pytest.raises(ChalkerError, match="pieces is 2 in the table and 7 here"):
        simulate("Ur", policies=solution)
    with pytest.raises(SetupError, match=r"with pieces=3: the table is for .* other rules"):
        sweep("Ur", {"pieces": [2, 3]}, policies=solution, progress=lambda *done: pytest.fail("a game was played"))
    with pytest.raises(SetupError, match=r"open_table\(FILE\)"):
        simulate("Ur", policies="ur.table")


def test_the_command_opens_a_table(chalker):
    solve("Ur", pieces=2, table=chalker.folder / "two.table")
    flags = "--set", "pieces=2", "-n", "200", "--seed", "1", "--json"
    result = json.loads(chalker("simulate", "Ur", "--policy", "two.table,table:two.table", *flags).stdout)
    assert result["policies"] == ["table", "table"]
    assert "other rules" in chalker("simulate", "Ludo", "--policy", "red=two.table", exits=2).stderr
    assert "none.table" in chalker("simulate", "Ur", "--policy", "none.table", exits=2).stderr


def test_hard_beats_greedy_whatever_the_workers():
    assert edge("Ur", "hard", "greedy", 2000) > 0.025
    one, two = (simulate("Ur", 100, seed=1, policies=["hard", "greedy"], workers=workers) for workers in (1, 2))
    assert one == two
