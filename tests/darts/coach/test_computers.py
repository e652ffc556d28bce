import random
from collections import Counter

import pytest

from bench.coach_accuracy import scoreboard_average
from chalker import Match
from chalker.match import timeline_of


@pytest.mark.parametrize(
    ("level", "players", "legs"), [(20, 2, 300), (55, 2, 400), (110, 2, 500), (45, 1, 400), (80, 4, 250)]
)
def test_a_level_plays_to_its_name(level, players, legs):
    assert scoreboard_average(level, legs, players) == pytest.approx(level, abs=2)


def test_misses_land_in_neighbouring_beds():
    rules, rng = timeline_of(Match("X01_501", ["Robot"], computers=[70])).rules, random.Random(1)
    landed = Counter(rules.computer_action(rules.start(), rng) for _ in range(3000))
    assert {bed for bed, _ in landed.most_common(6)} == {"S20", "T20", "S5", "S1", "T5", "T1"}
    assert sum(count for _, count in landed.most_common(6)) > 2980


def play_out(game, levels, seed, **options):
    match = Match(game, [f"P{seat}" for seat in range(len(levels))], computers=levels, seed=seed, **options)
    while action := match.computer_action():
        match.play(action)
    return match.view()


@pytest.mark.parametrize(
    ("game", "options"),
    [("Practice", {}), ("Cricket", {}), ("Cricket", {"cutThroat": True}), ("AroundTheClock", {}), ("Shanghai", {})],
)
def test_the_better_computer_usually_wins(game, options):
    winners = [play_out(game, [30, 80], seed, **options)["winners"] for seed in range(20)]
    assert winners.count([1]) >= 15


@pytest.mark.parametrize("options", [{}, {"cutThroat": True}])
@pytest.mark.parametrize("levels", [[20], [20, 20, 20], [110, 110, 110, 20]])
def test_cricket_always_ends(levels, options):
    assert all(play_out("Cricket", levels, seed, **options)["over"] for seed in range(5))
