"""`greedy` and `search` show that skill matters."""

import pytest

from chalker import Match
from chalker.analysis import simulate
from chalker.match import timeline_of
from chalker.race.rulebook import BUILT_IN
from tests.marks import mostly_slow
from tests.race.generated import write_rulebook

WITH_CHOICES = [name for name in BUILT_IN if name not in ("Snakes", "Goose")]


def edge(game, policy, others, games, **how):
    """The policy's share of the wins, less an even share. It plays for each side in turn."""
    spec = timeline_of(Match(game)).rules.spec
    won = decided = 0
    for seed, side in enumerate(spec.sides):
        policies = [policy if seat in side else others for seat in range(len(spec.seats))]
        result = simulate(game, games // len(spec.sides), seed=seed, policies=policies, **how)
        won, decided = won + result.wins[side[0]], decided + result.games - result.unfinished
    return won / decided - 1 / len(spec.sides)


@pytest.mark.parametrize("policy", ["greedy", "search"])
def test_one_seat_wins_most_games_of_ludo(policy):
    assert simulate("Ludo", 1000, seed=1, policies={"red": policy}).win_intervals[0][0] > 0.55


@pytest.mark.parametrize("name", mostly_slow(WITH_CHOICES))
def test_both_beat_chance_in_every_game_with_choices(name):
    assert edge(name, "greedy", "random", 200) > 0.2
    assert edge(name, "search", "random", 16 if name == "Chaupar" else 100) > 0.15


@pytest.mark.slow
def test_both_beat_chance_in_generated_rulebooks(tmp_path):
    """In the last, a piece can finish only after another has blocked it, which no count of steps foresees."""
    files = [write_rulebook(seed, tmp_path) for seed in (*range(7), 9)]
    for policy in ("greedy", "search"):
        edges = [edge(file, policy, "random", 2000, max_throws=500) for file in files]
        assert min(edges[:-1]) > 0
        assert sum(edges) / len(edges) > 0.1


@pytest.mark.parametrize("name", mostly_slow(["Nyout", "UrMasters"]))
def test_search_beats_greedy(name):
    assert edge(name, "search", "greedy", 3000) > 0.018  # Two standard errors.


def test_the_result_does_not_depend_on_the_workers():
    one, two = (simulate("Ur", 100, seed=1, policies=["greedy", "search"], workers=workers) for workers in (1, 2))
    assert one == two
