"""Random games a second under `simulate`, side by side with its peers in alternating rounds.

One core is timed by the processor's clock. Two cores are timed by the wall clock, and need a quiet machine.
"""

import argparse
import random
import statistics
import sys
import time

from match_speed import royalur_game

from chalker import Match
from chalker.analysis import simulate
from chalker.analysis.machine import count_cores
from chalker.race.rulebook import BUILT_IN

TARGET_ROYALUR = 1200
TARGET_MATCH = 50
TARGET_TWO_CORES = 1.7


def one_at_a_time(play, seconds):
    """A peer's rate. It plays whole games until the time is up."""
    rng = random.Random(1)

    def rate():
        start, games = time.process_time(), 0
        while time.process_time() - start < seconds:
            play(rng)
            games += 1
        return games / (time.process_time() - start)

    return rate


def through_match(name):
    def play(rng):
        match = Match(name)
        while actions := match.legal_actions():
            match.play(rng.choice(actions))

    return play


def simulated(name, seconds, workers=1, clock=time.process_time):
    """Our rate, with all that a call to `simulate` costs once its code is compiled."""
    games = int(5000 * seconds / simulate(name, 5000, workers=1).seconds)

    def rate():
        start = clock()
        simulate(name, games, workers=workers)
        return games / (clock() - start)

    return rate


def compare(label, ours, theirs, target, rounds):
    ours(), theirs()  # Both sides' caches fill.
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    ratio = statistics.median(mine / other for mine, other in pairs)
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    print(f"{label:36}{mine:12,.0f}{other:12,.0f}{ratio:10,.2f}{target:8}{'' if ratio >= target else '  MISSED'}")
    return ratio >= target


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each side in each round")
    parser.add_argument("--only", choices=["royalur", "match", "cores"])
    args = parser.parse_args()
    seconds, met = args.seconds, []
    print(f"{'Games a second':36}{'simulate':>12}{'peer':>12}{'ratio':>10}{'target':>8}")
    if args.only in (None, "royalur"):
        sides = simulated("Ur", seconds), one_at_a_time(royalur_game, seconds)
        met.append(compare("Ur against royalur", *sides, TARGET_ROYALUR, args.rounds))
    for name in BUILT_IN if args.only in (None, "match") else ():
        sides = simulated(name, seconds), one_at_a_time(through_match(name), seconds)
        met.append(compare(f"{name} against Match", *sides, TARGET_MATCH, args.rounds))
    for name in ("Ur", "Senet") if args.only in (None, "cores") and count_cores() > 1 else ():
        sides = (simulated(name, 4 * seconds, workers, time.perf_counter) for workers in (2, 1))
        met.append(compare(f"{name}, two cores against one", *sides, TARGET_TWO_CORES, args.rounds))
    return 0 if all(met) else "a target was missed"


if __name__ == "__main__":
    sys.exit(main())
