import random
from collections import Counter

import pytest

from bench.coach_accuracy import scoreboard_average
from chalker import Match
from chalker.darts.coach import Position, scatter_for, throw_shanghai, throw_x01
from chalker.darts.coach.throwers import cricket_target


@pytest.mark.parametrize(
    ("level", "players", "legs"), [(20, 2, 300), (55, 2, 400), (110, 2, 500), (45, 1, 400), (80, 4, 250)]
)
def test_a_level_plays_to_its_name(level, players, legs):
    assert scoreboard_average(level, legs, players) == pytest.approx(level, abs=2)


def test_misses_land_in_neighbouring_beds():
    rng = random.Random(1)
    landed = Counter(throw_x01(scatter_for(70), Position(501), "double", rng) for _ in range(3000))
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


def card(*closed):
    return {number: 3 * (number in closed) for number in (20, 19, 18, 17, 16, 15, 25)}


@pytest.mark.parametrize(
    ("why", "marks", "points", "cut_throat", "number"),
    [
        ("from the top", [card(), card()], [0, 0], False, 20),
        ("behind: score", [card(19), card(20)], [0, 40], False, 19),
        ("behind with nothing to score on: open a number", [card(), card(20)], [0, 40], False, 19),
        ("ahead: shut the opponent's number", [card(20), card(17)], [60, 0], False, 17),
        ("all closed but behind", [card(20, 19, 18, 17, 16, 15, 25), card(20, 19, 18, 17, 16, 15)], [0, 9], False, 25),
        ("punish the leader", [card(20, 18), card(20), card()], [40, 0, 90], True, 18),
        ("leading: close what could be scored on me", [card(20), card(16), card()], [0, 20, 20], True, 16),
    ],
)
def test_cricket_tactics(why, marks, points, cut_throat, number):
    assert cricket_target(marks, points, 0, cut_throat)[0] == number, why


def test_shanghai_goes_for_the_missing_ring():
    rng = random.Random(1)

    def commonest(rings_hit):
        return Counter(throw_shanghai(4, 6, rings_hit, 1, rng) for _ in range(200)).most_common(1)[0][0]

    assert [commonest(hit) for hit in ({1, 3}, {1, 2}, {2, 3}, {1})] == ["D6", "T6", "S6", "T6"]
