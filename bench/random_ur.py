"""Seeded random games of Ur through `Match`, against RoyalUr.net's figures: 51.18% first-player wins, 156.5 throws."""

import argparse
import random
import statistics
import sys

from chalker import Match

PUBLISHED = {"first player's wins, %": 51.18, "throws a game": 156.5}
PUBLISHED_ERROR = 0.05


def play(seed, rng):
    match, throws = Match("Ur", seed=seed), 0
    while actions := match.legal_actions():
        throws += match.play(rng.choice(actions), at=None).startswith("throw")
    return 100 * (match.view()["winners"] == [0]), throws


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30_000)
    rng = random.Random(1)
    games = [play(seed, rng) for seed in range(parser.parse_args().games)]
    agree = True
    for (name, published), values in zip(PUBLISHED.items(), zip(*games, strict=True), strict=True):
        mean, error = statistics.fmean(values), statistics.stdev(values) / len(values) ** 0.5
        agree &= abs(mean - published) <= 3 * error + PUBLISHED_ERROR
        print(f"{name}: {mean:.2f} (standard error {error:.2f}); published {published}")
    return 0 if agree else "the figures disagree"


if __name__ == "__main__":
    sys.exit(main())
