import math
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from chalker import ChalkerError, Match, SetupError
from chalker.analysis import simulate, sweep
from chalker.analysis.compiled.chance import alias_table
from chalker.analysis.simulation import native_runner
from chalker.analysis.simulation.adviser import Adviser
from chalker.analysis.simulation.job import Job
from chalker.match import timeline_of
from chalker.race.rulebook import BUILT_IN
from tests.marks import mostly_slow
from tests.race.generated import RICHER, write_rulebook


def any_move(match, rng):
    return rng.choice(match.legal_actions())


def test_random_ur_agrees_with_the_published_figures():
    result = simulate("Ur", 400_000, seed=1)
    assert result.wins[0] / result.games == pytest.approx(0.5118, abs=0.003)
    assert result.mean_throws == pytest.approx(156.5, abs=0.3)
    low, high = result.win_intervals[0]
    assert high - low == pytest.approx(2 * 1.96 * 0.5 / math.sqrt(400_000), rel=0.01)


def test_the_general_path_plays_ur_as_the_bitmask_path_does():
    result = simulate("Ur", 50_000, seed=1, blockade=9)  # Longer than any throw, so it never applies.
    assert result.wins[0] / result.games == pytest.approx(0.5118, abs=0.008)
    assert result.mean_throws == pytest.approx(156.5, abs=0.5)


@pytest.mark.parametrize("name", mostly_slow(BUILT_IN, slice(None, None, 6)))
def test_one_seed_gives_one_result_whatever_the_workers(name):
    one, three = (simulate(name, 600, seed=7, workers=workers) for workers in (1, 3))
    assert one == three
    assert one.lengths != simulate(name, 600, seed=8).lengths
    winning_seats = 2 if name == "Chaupar" else 1
    assert sum(one.wins) / winning_seats + one.draws == sum(one.lengths.values()) == 600
    assert sum(one.captures) == sum(one.captures_by_cell.values())
    assert any(one.captures) == (name not in ("Snakes", "Goose", "Hounds"))


def test_changing_a_rule_needs_no_new_compilation():
    simulate("Senet", 1)
    kernels = len(native_runner.play_random.signatures)
    simulate("Senet", 1, contact="capture", stack="share", pieces=3, throw={"lots": 3})
    assert len(native_runner.play_random.signatures) == kernels


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    first = simulate("Ur", 200)
    assert simulate("Ur", 200, seed=first.seed) == first


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed",
    [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in (*range(6, 12), *range(RICHER, RICHER + 8)))],
)
def test_the_figures_agree_with_games_on_the_plain_engine(seed, tmp_path):
    file = write_rulebook(seed, tmp_path)
    plain = simulate(file, 150, seed=1, policies=any_move, max_throws=60)
    native = simulate(file, 20_000, seed=1, max_throws=60)
    assert abs(plain.mean_throws - native.mean_throws) <= 4 * native.throws_deviation / math.sqrt(plain.games)
    for few, many in zip(*([*each.wins, each.draws, each.capped] for each in (plain, native)), strict=True):
        assert few / plain.games == pytest.approx(many / native.games, abs=0.15)
    for counts in (lambda each: each.captures, lambda each: each.landings_by_cell.values()):
        assert sum(counts(plain)) / plain.games == pytest.approx(sum(counts(native)) / native.games, rel=0.3, abs=0.2)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), [("Nyout", {}), ("Chaupar", {}), ("Pachisi", {"start": None})])
def test_random_play_draws_evenly_from_the_legal_actions(name, options):
    match, rng = Match(name, seed=2, **options), Random(2)
    while len(legal := match.legal_actions()) < 4:
        match.play(rng.choice(legal))
    rules, state = timeline_of(match).rules, timeline_of(match).state
    adviser = Adviser(Job(rules.spec, state, ("random",) * len(rules.players), 1, 1, 1, (rules.spec,), ""))
    drawn = Counter(adviser.choose(state, rng) for _ in range(200 * len(legal)))
    assert set(drawn) == set(legal)
    assert all(abs(count - 200) < 55 for count in drawn.values())


def test_the_alias_table_keeps_every_chance():
    chances = np.random.default_rng(1).dirichlet(np.ones(40) / 3)
    found = np.zeros(40)
    for threshold, (own, other) in zip(*alias_table(chances.tolist()), strict=True):
        found[own] += min(threshold / 2**32, 1) / 40
        found[other] += max(1 - threshold / 2**32, 0) / 40
    assert found == pytest.approx(chances, abs=1e-9)


def test_draws_and_capped_games_are_told_apart():
    chaupar = simulate("Chaupar", 2000, seed=1)
    assert chaupar.unfinished == chaupar.draws > 0
    short = simulate("Senet", 50, seed=1, max_throws=10)
    assert (short.capped, short.unfinished, short.wins, short.lengths) == (50, 50, [0, 0], {10: 50})
    assert short.win_intervals[0] == (0, pytest.approx(0.0714, abs=1e-4))


def test_a_game_that_is_drawn_from_the_start_takes_no_throw():
    result = simulate("Ur", 5, enter_with=[9])
    assert (result.draws, result.mean_throws) == (5, 0)


@pytest.mark.slow
def test_a_banked_run_past_the_limit_stops_the_game():
    throw = {"lots": 16, "again": list(range(1, 17)), "bank": True}
    assert simulate("Ur", 3, seed=1, throw=throw).capped == 3


def test_play_can_start_from_a_position():
    position = {"turn": 1, "pieces": [[["white", -1]], [["black", 13]]]}
    result = simulate("Ur", 1000, seed=1, pieces=1, bear_off="over", position=position)
    assert result.wins == [0, 1000]


def test_percentiles_are_lengths_of_real_games():
    result = replace(simulate("Ur", 1), games=4, lengths={10: 1, 20: 2, 50: 1})
    assert [result.throws_percentile(percent) for percent in (0, 25, 26, 75, 100)] == [10, 10, 20, 20, 50]
    assert (result.mean_throws, result.throws_deviation) == (25, pytest.approx(math.sqrt(300)))


@pytest.mark.slow
def test_an_own_policy_can_look_ahead_and_face_a_compiled_one():
    def keep_the_turn(match, rng):
        seat = match.view()["turn"]
        for action in match.legal_actions():
            match.play(action)
            kept = match.view()["turn"] == seat
            match.undo()
            if kept:
                return action
        return any_move(match, rng)

    first, second = (simulate("Ur", 20, seed=1, policies=[keep_the_turn, "search"], workers=n) for n in (1, 2))
    assert first == second
    assert first.policies == ["keep_the_turn", "search"]
    assert first.wins[1] >= 15
    assert simulate("Ur", 20, seed=1, policies=[keep_the_turn, "hard"]).wins[1] >= 15


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda match, rng: "z9-z10", "returned 'z9-z10', not a legal action: in-"),
        (lambda match, rng: np.zeros(2), "not a legal action"),
        (lambda match, rng: None, "returned None"),
        (lambda match, rng: 1 / 0, r"failed: ZeroDivisionError.*test_simulate.py, line"),
        (lambda match, rng: sys.exit(0), "failed: SystemExit"),
        (lambda match: "in", "failed: TypeError"),
        (lambda match, rng: match.play(match.legal_actions()[0]), "undo any that it tries"),
    ],
)
def test_a_faulty_policy_is_named(policy, message):
    with pytest.raises(ChalkerError, match=message):
        simulate("Ur", 1, policies={"Black": policy})


def test_a_sweep_is_its_variants_simulated_one_by_one():
    steps = []
    results = sweep("Senet", {"pieces": [2, 3], "throw.lots": [3, 4]}, 100, seed=1, progress=lambda *x: steps.append(x))
    assert [list(result.settings.values()) for result in results] == [[2, 3], [2, 4], [3, 3], [3, 4]]
    assert results[2].lengths == simulate("Senet", 100, seed=1, pieces=3, throw={"lots": 3}).lengths
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == ((0, 400), (400, 400))


@pytest.mark.parametrize(
    ("changes", "how", "message"),
    [
        ({}, {"games": 0}, "games must be a whole number from 1"),
        ({}, {"workers": -1}, "workers must be"),
        ({}, {"max_throws": 10**9}, "max_throws must be"),
        ({}, {"seed": 1.5}, "seed must be"),
        ({}, {"policies": "gredy"}, "did you mean 'greedy'"),
        ({}, {"policies": ["random"] * 3}, "one for each of the 2 seats"),
        ({}, {"policies": {"blak": "greedy"}}, "did you mean 'black'"),
        ({}, {"scheduler": " "}, "must be an address"),
        ({}, {"computers": ["hard", "easy"]}, "play by their policies"),
        ({}, {"peices": 3}, "did you mean 'pieces'"),
        ({"pieces": [3, 0]}, {}, "with pieces=0: "),
        ({"pieces": 3}, {}, "needs a list of values"),
        ({"pieces": range(1, 40), "blockade": range(10)}, {}, "390 variants, and the limit is 256"),
    ],
)
def test_bad_requests_are_refused(changes, how, message):
    with pytest.raises(SetupError, match=message):
        sweep("Ur", changes, **how)


def test_only_race_games_are_simulated():
    with pytest.raises(SetupError, match="Cricket is a darts game"):
        simulate("cricket")


def test_a_mapping_and_numpy_integers_are_taken():
    few, many = sweep({"parent": "royal-ur"}, {"pieces": np.arange(1, 3)}, np.int64(50), seed=np.int32(1))
    assert (few.settings, many.games) == ({"pieces": 1}, 50)
    assert few.lengths == simulate("Ur", 50, seed=1, pieces=1).lengths
