"""Darts saved in a leg of 501, double out, by following the shipped advice instead of the standard chart.

python -m bench.advice_worth [--legs N]
"""

import argparse
import math
import random
import statistics
from functools import cache

import numpy as np

from bench.darts_legs import advised, darts_to_finish
from chalker.analysis.aiming import aim, x01
from chalker.analysis.aiming.course import course_of
from chalker.analysis.aiming.named_spots import named_spots
from chalker.darts import coach
from chalker.darts.coach import Position
from chalker.darts.coach.advice import best_spot
from chalker.darts.coach.spots import SPOTS
from chalker.darts.coach.throwers import throw_at
from chalker.darts.dart import BY_NAME
from chalker.darts.finishes import checkout_route

AVERAGES = (30, 45, 60, 90)
START = 501


@cache
def chart_spot(score, darts):
    """The chart's finish for the darts in hand; failing that its three-dart route, as a set-up; failing that, T20."""
    route = checkout_route(score, darts) or checkout_route(score, 3)
    bed = route[0] if route else BY_NAME["T20"]
    return next(spot for spot in SPOTS if spot.bed == bed)


def by_chart(position):
    return chart_spot(position.score, position.darts)


def charted(sigma, rng):
    return lambda position: throw_at(by_chart(position).x, by_chart(position).y, sigma, rng)


def exact_darts(sigma, choose):
    """The expected darts for a leg when `choose(position)` gives each spot, with no sampling."""
    index = {spot: number for number, spot in enumerate(SPOTS)}
    policy = np.zeros((START + 1, 4, 121), np.int32)
    for start in range(2, START + 1):
        for darts in (1, 2, 3):
            for scored in range(min(60 * (3 - darts), start - 2) + 1):
                policy[start, darts, scored] = index[choose(Position(start - scored, darts, start))]
    return course_of(policy, named_spots(sigma).chances, x01.game_of("double")).darts()[START]


def measure(average, legs, rng):
    sigma = coach.scatter_for(average)

    def by_advice(position):
        return best_spot(sigma, position, "double")

    def by_chart_below_170(position):
        return by_advice(position) if position.score > 170 else by_chart(position)

    chart, advice = (
        [darts_to_finish(thrower) for _ in range(legs)] for thrower in (charted(sigma, rng), advised(sigma, rng))
    )
    saved = statistics.fmean(chart) - statistics.fmean(advice)
    margin = 1.96 * math.sqrt((statistics.variance(chart) + statistics.variance(advice)) / legs)
    exact_chart, exact_mixed, exact_advice = (
        exact_darts(sigma, way) for way in (by_chart, by_chart_below_170, by_advice)
    )
    return (
        f"| {average} | {sigma:.1f} | {statistics.fmean(chart):.2f} | {statistics.fmean(advice):.2f} "
        f"| {saved:.2f} ({saved - margin:.2f} to {saved + margin:.2f}) | {exact_chart - exact_advice:.2f} "
        f"| {exact_mixed - exact_advice:.2f} | {exact_advice - aim(sigma, START).darts_to_finish:.2f} |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--legs", type=int, default=50_000)
    legs = parser.parse_args().legs
    print("| Average | Scatter | Chart | Advice | Saved (95%) | Exact | From 170 down | Short of perfect |")
    for average in AVERAGES:
        print(measure(average, legs, random.Random(average)), flush=True)
