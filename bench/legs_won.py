"""Legs of 501, double out, won by following today's advice against an equal player who follows that of 0.1.0.

python -m bench.legs_won [--legs N] [--old-tables FILE] [AVERAGE ...]
"""

import argparse
import json
import math
import random
import statistics
import subprocess
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from bench.darts_legs import visit
from chalker.analysis.aiming.course import course_of
from chalker.analysis.aiming.named_spots import spot_chances
from chalker.analysis.aiming.winning import places
from chalker.analysis.aiming.x01 import game_of
from chalker.darts.coach import Position, scatter_for, tables
from chalker.darts.coach.advice import best_spot
from chalker.darts.coach.board import bed_at
from chalker.darts.coach.outlook import outlook
from chalker.darts.coach.spots import SPOTS
from chalker.darts.coach.threat import nearest_threat

START = 501
RELEASED_TABLES = "b165e1a:src/chalker/darts/coach/tables.bin"


def released_policy(file, sigma):
    header, _, blocks = file.partition(b"\n")
    start, stop = json.loads(header)["blocks"][tables.block_name("policy", tables.rung_of(sigma).nearest, "double")]
    return np.frombuffer(zlib.decompress(blocks[start:stop]), np.uint8)


def todays_policy(sigma, threat):
    level = tables.rung_of(sigma).nearest
    plain = np.frombuffer(tables.block("policy", level, "double"), np.uint8)
    threats = np.frombuffer(tables.block("threats", level, "double"), np.uint8).reshape(-1, len(plain))
    return plain if threat is None else plain ^ threats[threat]


@cache
def threat_from(sigma, score):
    return nearest_threat([outlook(sigma, Position(score), "double")])


def course(sigma, policy):
    return course_of(policy[places()], spot_chances(sigma), game_of("double"))


def win_chances(own_course, rival):
    """By [own score, rival's score]: before our visit, and after it. `own_course` is given the rival's score."""
    before = np.zeros((START + 1, START + 1))
    for score in range(2, START + 1):
        own = own_course(score)
        term = own.finishes.sum(axis=1) + own.ends @ (before[:, :score] @ rival.ends[score, :score])
        while term.max() > 1e-10:  # In each further term the rival stays on the same score for one more visit.
            before[:, score] += term
            term = rival.ends[score, score] * (own.ends @ term)
    after = before @ rival.ends.T
    after[0] = 1
    return before, after


def exact_gain(sigma, rival_policy, watching=True):
    """The share of legs won above a half, when each player starts half of them."""
    against = cache(lambda threat: course(sigma, todays_policy(sigma, threat)))
    chances = win_chances(
        lambda score: against(threat_from(sigma, score) if watching else None), course(sigma, rival_policy)
    )
    return statistics.fmean(each[START, START] for each in chances) - 0.5


def simulated_gain(sigma, rival_policy, legs):
    """The gain and its 95% margin, from darts thrown at the board.

    Counting legs would drown the gain in luck. So each of our visits is also thrown by the rival's advice with the same
    slips, and a leg's gain is the sum of the differences in the chance of winning that the two visits leave.
    """
    rng, rival = random.Random(0), course(sigma, rival_policy)
    _, worth = win_chances(lambda _: rival, rival)
    advised = cache(lambda position, threat: best_spot(sigma, position, "double", threat))
    released = cache(lambda position, _: SPOTS[rival_policy[tables.place_in_policy(position)]])

    def slips():
        return [(rng.gauss(0, sigma), rng.gauss(0, sigma)) for _ in range(3)]

    def score_after(score, choose, threat, luck):
        def throw(position):
            spot, (x, y) = choose(position, threat), luck[position.darts - 1]
            return bed_at(spot.x + x, spot.y + y).name

        return visit(throw, Position(score))[0].score

    gains = []
    for number in range(legs):
        own, other, gain = START, score_after(START, released, None, slips()) if number % 2 else START, 0.0
        while own and other:
            luck, threat = slips(), threat_from(sigma, other)
            own, otherwise = score_after(own, advised, threat, luck), score_after(own, released, threat, luck)
            gain += worth[own, other] - worth[otherwise, other]
            other = score_after(other, released, None, slips())
        gains.append(gain)
    return statistics.fmean(gains), 1.96 * statistics.stdev(gains) / math.sqrt(legs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("averages", type=int, nargs="*", default=[30, 45, 60, 75, 85, 95])
    parser.add_argument("--legs", type=int, default=100_000, help="simulated at each average; 0 for the exact alone")
    parser.add_argument("--old-tables", type=Path, help="tables.bin of 0.1.0; by default it is read from Git")
    given = parser.parse_args()
    file = (
        given.old_tables.read_bytes() if given.old_tables else subprocess.check_output(["git", "show", RELEASED_TABLES])
    )
    print("Legs gained in 1,000\n| Average | Exact | Exact, not watching the opponent | Simulated (95% interval) |")
    for average in given.averages:
        sigma = scatter_for(average)
        old = released_policy(file, sigma)
        cells = [f"{1000 * exact_gain(sigma, old, watching):+.1f}" for watching in (True, False)]
        if given.legs:
            gain, margin = (1000 * each for each in simulated_gain(sigma, old, given.legs))
            cells.append(f"{gain:+.1f} ({gain - margin:+.1f} to {gain + margin:+.1f})")
        print(f"| {average} | {' | '.join(cells)} |", flush=True)
