import random

import pytest

from bench.coach_accuracy import coverage, from_average, from_saved_legs
from bench.darts_legs import advised, leg
from chalker.darts.coach import scatter_for
from chalker.darts.coach.scatter import Leg, average_for, scatter_from_average, scatter_from_legs


@pytest.mark.parametrize("players", [1, 2, 8])
def test_average_and_scatter_convert_both_ways(players):
    for average in range(20, 111):
        assert average_for(scatter_for(average, players), players) == pytest.approx(average)


@pytest.mark.slow
@pytest.mark.parametrize("estimate", [from_average, from_saved_legs])
@pytest.mark.parametrize("average", [35, 80])
def test_intervals_cover_the_truth(estimate, average):
    assert 0.91 <= coverage(estimate, average, 250) <= 0.99


def test_more_legs_narrow_the_interval():
    few, many = scatter_from_average(45, 5), scatter_from_average(45, 80)
    assert few.low < many.low < few.sigma == many.sigma < many.high < few.high


@pytest.mark.parametrize(
    "rules", [{"start": 301, "double_in": True}, {"start": 701, "out": "straight"}, {"start": 170, "out": "master"}]
)
def test_saved_legs_give_the_same_scatter_under_any_rules(rules):
    rng, out = random.Random(5), rules.get("out", "double")
    throwers = [advised(18, rng, out), advised(9, rng, out)]
    legs = [Leg(tuple(leg(throwers, **rules)[1][0]), out, "double_in" in rules) for _ in range(600)]
    assert scatter_from_legs(legs).sigma == pytest.approx(18, rel=0.06)


def test_a_player_who_never_opened_gives_no_estimate():
    assert scatter_from_legs([Leg((301, 301, 301), double_in=True)]) is None
