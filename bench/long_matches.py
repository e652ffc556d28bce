"""What a match costs as it grows: a step at action 10,000 and at action 10, and opening ten times the length."""

import statistics
import time
import tracemalloc
from random import Random

from chalker import Match

LONG = 10_000
GAMES = {
    "X01_501": {"legs_to_win": 999},
    "Cricket": {"legs_to_win": 999},
    "Snooker3": {},
    "Ur": {},
}
GIVING_UP = ("abandon", "concede", "endmatch", "winner")


def random_log(game, options, length):
    match, rng = Match(game, **options), Random(1)
    for _ in range(length):
        actions = [action for action in match.legal_actions() if not action.startswith(GIVING_UP)]
        match.play(rng.choice(actions) if actions else "set:1//")
    return [entry["action"] for entry in match.history()]


def played(game, options, log):
    match = Match(game, **options)
    for action in log:
        match.play(action)
    return match


def step_seconds(match, actions):
    """Play, view and undo, over a stretch long enough to hold every kind of action."""
    start = time.process_time()
    for action in actions:
        match.play(action)
        match.view()
    for _ in actions:
        match.undo()
    return (time.process_time() - start) / len(actions)


def load_cost(save):
    start = time.process_time()
    Match.loads(save)
    seconds = time.process_time() - start
    tracemalloc.start()
    Match.loads(save)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main():
    print(f"{'':10}{'step at 10':>12}{'at 10,000':>12}{'open 10,000':>22}{'100,000 against that':>26}")
    for game, options in GAMES.items():
        log = random_log(game, options, 10 * LONG)
        matches = {place: played(game, options, log[:place]) for place in (10, LONG)}
        rounds = [[step_seconds(match, log[at : at + 400]) for at, match in matches.items()] for _ in range(9)]
        early, late = map(statistics.median, zip(*rounds, strict=True))
        seconds, peak = load_cost(played(game, options, log[:LONG]).dumps())
        more_seconds, more_peak = load_cost(played(game, options, log).dumps())
        print(
            f"{game:10}{early * 1e6:9.0f} us{late * 1e6:9.0f} us{seconds:12.2f} s{peak / 1e6:5.0f} MB"
            f"{more_seconds / seconds:9.1f}x time{more_peak / peak:5.1f}x memory"
        )


if __name__ == "__main__":
    main()
