"""The time to solve one skill level, against NumPy trying every aim; and what the coach adds to a view.

python -m bench.aim_speed
"""

import random
import statistics
import time
from functools import cache

import numpy as np

from bench.darts_legs import advised, leg, logged
from chalker import Match
from chalker.analysis.aiming import aim, x01
from chalker.analysis.aiming.aims import whole_board
from chalker.darts import coach
from chalker.darts.dart import DARTS
from chalker.darts.finishes import is_finishing_dart, lowest_score
from chalker.match import timeline_of

PEER_SCORE = 24


def every_aim(chances, top, out="double", double_in=False, bust_costs_visit=True):
    """The peer: the rules written out plainly, and every aim tried in every position. Darts to finish, by score."""
    values = {}
    for start in range(lowest_score(out), top + 1):
        values[start] = _settle(chances, values, start, out, not (double_in and start == top), bust_costs_visit)
    return values


def _settle(chances, values, start, out, opened, bust_costs_visit):
    def visit_worth(again):
        @cache
        def value(score, darts):
            if not darts:
                return again if score == start else values[score]
            costs = np.array([after(score, darts, bed) for bed in DARTS])
            return 1 + again + float((chances @ (costs - again).astype(np.float32)).min())

        def after(score, darts, bed):
            left = score - bed.points if opened or score < start or bed.ring == 2 else score
            if left >= lowest_score(out):
                return value(left, darts - 1)
            return 0 if left == 0 and is_finishing_dart(bed, out) else again + (darts - 1) * bust_costs_visit

        return value(start, 3) - again

    # The secant method, from above, for the value at which starting the visit again is worth the same.
    (old, old_gap), guess = (400.0, visit_worth(400.0)), 200.0
    while abs(guess - old) > 1e-4 and (gap := visit_worth(guess)) != old_gap:
        old, old_gap, guess = guess, gap, guess - gap * (guess - old) / (gap - old_gap)
    return guess


def timed(function, *arguments, clock=time.perf_counter):
    began = clock()
    result = function(*arguments)
    return result, clock() - began


def report_solving():
    print(f"First call, with compilation or loading it: {timed(aim, 20)[1]:.2f} s")
    for sigma in (5, 15, 26.9, 64.6):
        print(
            f"Scatter {sigma}: {timed(aim, sigma)[1]:.2f} s; with a position at 501, {timed(aim, sigma, 501)[1]:.2f} s"
        )
    aims = whole_board(26.9)
    strategy, seconds = timed(x01.solve, aims, PEER_SCORE, "double")
    values, peer_seconds = timed(every_aim, aims.chances, PEER_SCORE)
    worst = max(abs(strategy.darts_from(score) - value) for score, value in values.items())
    print(
        f"Scores up to {PEER_SCORE}: {seconds:.3f} s against {peer_seconds:.1f} s for every aim, "
        f"{peer_seconds / seconds:.0f} times as fast, and within {worst:.4f} darts"
    )


def report_views():
    """As a match asks for them: the advice first, so it pays for judging the players and sizing up the opponent."""
    rng, actions = random.Random(0), []
    for number in range(200):
        throwers = [logged(advised(coach.scatter_for(average), rng), actions) for average in (45, 60)]
        leg(throwers, turn=number % 2)
    rules = timeline_of(Match("X01_501", ["Ann", "Bo"], legs_to_win=200)).rules
    state, advice, chances = rules.start(), [], []
    for action in actions:
        advice.append(timed(rules.coach.advice, state, clock=time.thread_time)[1])
        chances.append(timed(rules.coach.leg_chances, state, clock=time.thread_time)[1])
        state = rules.apply(state, action, None)
    for name, times in (("Advice", advice), ("Leg chances", chances)):
        slow = statistics.quantiles(times, n=100)[-1]
        print(
            f"{name}, CPU time: median {1000 * statistics.median(times):.3f} ms, 99th percentile {1000 * slow:.3f} ms"
        )


if __name__ == "__main__":
    report_solving()
    report_views()
