"""Time and memory to solve the built-in games, compilation aside. Each is solved in a process of its own.

The peer, in the same run, is the general solver on the same game of Ur. `--full` adds the games that take minutes.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from chalker import Match


class Case(NamedTuple):
    title: str
    game: str
    options: dict
    published: float | None = None
    most_seconds: float | None = None
    most_megabytes: float | None = None


class Result(NamedTuple):
    states: int
    chance: float
    seconds: float
    cpu_seconds: float
    megabytes: float


UR = Case("Ur, 3 pieces", "Ur", {"pieces": 3})
# A blockade longer than any move changes nothing, but only the general solver takes one.
PEER = Case("Ur, 3 pieces, general solver", "Ur", {"pieces": 3, "blockade": 9})
QUICK = [
    Case("Ur, 2 pieces", "Ur", {"pieces": 2}, published=0.518573),
    UR,
    PEER,
    Case("Ur, 4 pieces", "Ur", {"pieces": 4}, most_seconds=10),
    Case("Senet, 2 pieces", "Senet", {"pieces": 2}),
    Case("Nyout, 1 piece", "Nyout", {"pieces": 1}),
]
FULL = [
    Case("Nyout, 2 pieces", "Nyout", {"pieces": 2}),
    Case("Ur Blitz, 5 pieces", "UrBlitz", {}),
    Case("Ur, 7 pieces", "Ur", {}, published=0.515405, most_seconds=600, most_megabytes=2000),
]


def measure(case, workers):
    from chalker.analysis import solve

    solve(case.game, options=case.options | {"pieces": 1})
    began = time.process_time()
    solution = solve(case.game, options=case.options, workers=workers)
    cpu_seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    chance = solution.win_chances(Match(case.game, options=case.options))[0]
    return Result(solution.states, chance, solution.seconds, cpu_seconds, peak / 1e6)


def misses(case, result):
    if case.published and abs(result.chance - case.published) > 1e-5:
        yield f"{case.title} should give {case.published}"
    if case.most_seconds and result.seconds > case.most_seconds:
        yield f"{case.title} took over {case.most_seconds} s"
    if case.most_megabytes and result.megabytes > case.most_megabytes:
        yield f"{case.title} took over {case.most_megabytes} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print(f"{'':30}{'positions':>12}{'first wins':>12}{'seconds':>9}{'CPU s':>8}{'peak MB':>9}")
    results, missed = {}, []
    for case in QUICK + FULL * args.full:
        with ProcessPoolExecutor(1) as fresh:
            result = results[case.title] = fresh.submit(measure, case, args.workers).result()
        print("{:30}{:12,}{:12.7f}{:9.2f}{:8.1f}{:9.0f}".format(case.title, *result), flush=True)
        missed += misses(case, result)
    print(f"Ur's own index is {results[PEER.title].seconds / results[UR.title].seconds:.1f} times as fast")
    return "; ".join(missed) or 0


if __name__ == "__main__":
    sys.exit(main())
