"""How far a review without a table is from the exact one, in points of win chance for each player and game.

    python bench/review_error.py GAMES ur.table senet2.table nyout2.table

The tables are those of `chalker solve` for Ur, and for Senet and Nyout with `--set pieces=2`. Each player makes the
best move four times in five, and any move otherwise.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, linear_regression
from unittest.mock import patch

from chalker import Match
from chalker.analysis import Solution, estimating, open_table, review
from chalker.race.computer import players

GAMES = (("Ur", {}), ("Senet", {"pieces": 2}), ("Nyout", {"pieces": 2}))


def played(game, options, solution: Solution, seed):
    match, rng = Match(game, seed=seed, **options), Random(seed)
    while legal := match.legal_actions():
        match.play(solution.best_action(match) if rng.random() < 0.8 else rng.choice(legal))
    return match


def rms(values):
    return sqrt(fmean(value**2 for value in values))


def compare(label, exact, matches):
    estimated = [player for match in matches for player in review(match).players]
    pairs = list(zip(exact, estimated, strict=True))
    slope, _ = linear_regression([each.luck for each in exact], [each.luck for each in estimated])
    misses = [100 * (ours.luck - true.luck) for true, ours in pairs]
    print(
        f"{label:18} luck: size {slope:.2f} of the true, mean error {fmean(misses):+.1f}, rms error {rms(misses):.1f}, "
        f"stated {100 * rms(each.luck_error for each in estimated):.1f}, "
        f"true rms {100 * rms(each.luck for each in exact):.0f}; "
        f"cost: rms error {100 * rms(ours.cost - true.cost for true, ours in pairs):.1f}, "
        f"true mean {100 * fmean(each.cost for each in exact):.1f}",
        flush=True,
    )


def main(count, *tables):
    for (game, options), table in zip(GAMES, tables, strict=True):
        solution = open_table(table)
        matches = [played(game, options, solution, seed) for seed in range(int(count))]
        exact = [player for match in matches for player in review(match, solution).players]
        compare(game, exact, matches)
        with (
            patch.object(players, "player_for", lambda spec: None),
            patch.object(estimating, "player_for", lambda spec: None),
        ):
            compare(f"{game}, untrained", exact, matches)


if __name__ == "__main__":
    main(*sys.argv[1:])
