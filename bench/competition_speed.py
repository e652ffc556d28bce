"""What a competition costs as it grows: recording one result, and opening a finished one."""

import statistics
import time
import tracemalloc
from random import Random

from chalker import Competition
from chalker.club.competition.competition import log_of

CASES = [("double", 16), ("double", 512), ("knockout", 512), ("groups", 512), ("league", 64)]
BOARDS = 8


def played(format, entrants):
    """The finished competition's journal, and the CPU time of each result: alone, and with the view that follows."""
    cup = Competition(format, [f"Player {seed}" for seed in range(entrants)], game="X01_501", boards=BOARDS)
    lines, rng, view, times = [cup.dumps()], Random(1), cup.view(), []
    log_of(cup).keep_journal(lines.append)
    while not view["over"]:
        fixture = rng.choice([board["fixture"] for board in view["boards"] if board["fixture"]])
        start = time.process_time()
        cup.record(fixture, rng.choice([(2, 1), (0, 2)]))
        recorded = time.process_time()
        view = cup.view()
        times.append((recorded - start, time.process_time() - start))
    return "".join(lines), times


def load_cost(text):
    start = time.process_time()
    Competition.loads(text)
    seconds = time.process_time() - start
    tracemalloc.start()
    Competition.loads(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main():
    print("format    entrants  results  record  slowest  against first  with view    open  memory")
    first = None
    for format, entrants in CASES:
        text, times = played(format, entrants)
        alone, with_view = (statistics.median(column) for column in zip(*times, strict=True))
        first, slowest = first or alone, max(each for each, _ in times)
        seconds, peak = load_cost(text)
        print(
            f"{format:<9} {entrants:>8} {len(times):>8} {alone * 1e3:>4.2f} ms {slowest * 1e3:>5.1f} ms"
            f" {alone / first:>13.1f}x {with_view * 1e3:>7.1f} ms"
            f" {seconds:>5.2f} s {peak / 1e6:>4.1f} MB"
        )


if __name__ == "__main__":
    main()
