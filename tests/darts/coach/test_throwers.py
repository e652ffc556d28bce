"""A computer throws at whatever a rule set says is worth most."""

import random
from collections import Counter

import pytest

from chalker.darts.coach import scatter_for
from chalker.darts.coach.throwers import spot_for, throw_at
from chalker.darts.dart import DARTS
from chalker.darts.interface import Aim

GOOD, WEAK = scatter_for(100), scatter_for(30)
POINTS = {dart.name: dart.points for dart in DARTS}
GOLF = {"D5": 4, "T5": 3, "IS5": 2, "S5": 1}


@pytest.mark.parametrize(
    ("sigma", "worth", "name"),
    [
        (GOOD, POINTS, "treble 20"),
        (GOOD, {"D7": 1}, "double 7"),
        (GOOD, {"SB": 1, "DB": 2}, "bull"),
        (GOOD, {"S7": 1}, "big 7"),
        (GOOD, {"IS7": 1}, "small 7"),
        (WEAK, {name: -points for name, points in POINTS.items()}, "wide of the board"),
    ],
)
def test_the_spot_with_most_worth(sigma, worth, name):
    assert spot_for(sigma, Aim(worth, "")).name == name


def test_a_weak_player_scores_away_from_the_20():
    assert spot_for(WEAK, Aim(POINTS, "")).bed.number in (7, 16, 19)


def test_a_costly_neighbour_moves_the_aim():
    alone, beside = (spot_for(scatter_for(60), Aim({"T20": 1, "T1": cost}, "")) for cost in (0, -3))
    assert beside.x < alone.x


@pytest.mark.parametrize(
    ("sigma", "stop", "darts", "stops"),
    [(GOOD, 4, 2, True), (GOOD, 1, 1, False), (WEAK, 1, 1, True), (WEAK, 0, 1, False), (GOOD, 2.5, 2, False)],
)
def test_stopping_is_weighed_against_the_darts_in_hand(sigma, stop, darts, stops):
    assert (spot_for(sigma, Aim(GOLF, "", stop), darts) is None) == stops


def test_a_second_dart_makes_throwing_on_worth_more():
    def least_to_stop_on(darts):
        return next(tenths for tenths in range(41) if spot_for(GOOD, Aim(GOLF, "", tenths / 10), darts) is None)

    assert least_to_stop_on(1) < least_to_stop_on(2)


@pytest.mark.parametrize(("split", "singles"), [(True, {"IS20", "S20"}), (False, {"S20"})])
def test_inner_singles_are_named_only_where_they_count(split, singles):
    rng = random.Random(1)
    assert set(Counter(throw_at(0, 103, 3, rng, split) for _ in range(300))) == {"T20", *singles}
