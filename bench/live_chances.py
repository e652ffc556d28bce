"""How true the scoreboard's leg chances are when nobody's average is given, beside those of 0.1.0's estimate.

python -m bench.live_chances real FILE     Matches of 501, double out, between two: one a line, dart by dart
python -m bench.live_chances simulated
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np

from bench.darts_legs import advised, leg, logged
from chalker import Match
from chalker.darts import coach
from chalker.match import timeline_of

CONTESTS = ((30, 30), (45, 45), (30, 45), (40, 50))
LEGS_A_MATCH = 5
_DRAWS = 400


def released_chance(view):
    """The first player's, if each average is the one so far with 18 darts at 45 added, as in 0.1.0."""
    sigmas, positions = [], []
    for number, player in enumerate(view["players"]):
        visit = view["visit"] if view["visit"] and number == view["turn"] else {"points": 0, "thrown": 0}
        points, darts = player["stats"]["points"] - visit["points"], player["stats"]["darts"] - visit["thrown"]
        sigmas.append(coach.scatter_for(round((3 * points + 45 * 18) / (darts + 18))))
        positions.append(coach.Position(player["score"], 3 - visit["thrown"], player["score"] + visit["points"]))
    return coach.leg_chances(sigmas, positions, view["turn"])[0]


def forecasts(actions, wanted=lambda: True):
    """For each finished leg, a row for each dart: the first player's chance by 0.1.0, by today's, and if they won."""
    rules = timeline_of(Match("X01_501", ["A", "B"], legs_to_win=99)).rules
    state, legs, rows = rules.start(), [], []
    for action in actions:
        if not action.startswith("start") and wanted():
            view = rules.view(state)
            rows.append((released_chance(view), view["players"][0]["win_chance"]))
        before, state = state.standing.legs, rules.apply(state, rules.read(action), None)
        if state.standing.legs != before:
            legs.append(np.array([(*row, state.standing.legs[0] > before[0]) for row in rows]).reshape(-1, 3))
            rows = []
    return legs


def simulated_match(averages, rng, opener):
    actions = [f"start:{opener + 1}"]
    throwers = [logged(advised(coach.scatter_for(average), rng), actions) for average in averages]
    for number in range(LEGS_A_MATCH):
        leg(throwers, turn=(opener + number) % 2)
    return actions


def gap(chances, won):
    """In points: the mean distance between the forecasts of each tenth and its share of wins."""
    return 100 * np.abs(np.bincount(np.minimum(10 * chances, 9).astype(int), chances - won)).sum() / len(won)


def pooled_gaps(rows):
    """By 0.1.0 and today, over every forecast for both players."""
    both = np.concatenate([rows, 1 - rows])
    return gap(both[:, 0], both[:, 2]), gap(both[:, 1], both[:, 2])


def squared_errors(rows):
    return np.square(rows[:, :2] - rows[:, 2:]).mean(axis=0)


def drawn_gaps(legs, rng):
    """By 0.1.0, today and a perfect forecast, with one dart and player drawn from each leg: the mean of many draws."""
    rows, lengths = np.concatenate(legs), np.array([len(each) for each in legs])
    gaps = []
    for _ in range(_DRAWS):
        # A dart's number is drawn without regard to the leg's length, which would give away how the leg goes.
        darts = rng.integers(math.ceil(np.quantile(lengths, 0.9)), size=len(legs))
        drawn = rows[(lengths.cumsum() - lengths + darts)[darts < lengths]]
        old, new, won = np.where(rng.random((len(drawn), 1)) < 0.5, drawn, 1 - drawn).T
        gaps.append((gap(old, won), gap(new, won), gap(new, rng.random(len(new)) < new)))
    return np.mean(gaps, axis=0)


def describe(name, matches):
    """Intervals are for today's figure less 0.1.0's, from resampling whole matches."""
    rng, legs = np.random.default_rng(0), [each for match in matches for each in match]
    whole = [np.concatenate(match) for match in matches if match]
    changes = []
    for _ in range(_DRAWS):
        rows = np.concatenate([whole[each] for each in rng.integers(len(whole), size=len(whole))])
        changes.append([new - old for old, new in (pooled_gaps(rows), squared_errors(rows))])
    (gap_low, error_low), (gap_high, error_high) = np.quantile(changes, [0.025, 0.975], axis=0)
    rows = np.concatenate(whole)
    return (
        f"{name}: {len(matches)} matches, {len(legs)} legs, {len(rows)} forecasts\n"
        "  gap, one forecast a leg: {:.1f} -> {:.1f}; by luck alone {:.1f}\n".format(*drawn_gaps(legs, rng))
        + "  gap, every forecast: {:.1f} -> {:.1f}".format(*pooled_gaps(rows))
        + f" (change {gap_low:+.1f} to {gap_high:+.1f})\n"
        + "  Brier score: {:.4f} -> {:.4f}".format(*squared_errors(rows))
        + f" (change {error_low:+.4f} to {error_high:+.4f})"
    )


def report_real(file):
    matches = [forecasts(line.split()) for line in file.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    for name, part in (("All", matches), ("Odd lines", matches[::2]), ("Even lines", matches[1::2])):
        print(describe(name, part), flush=True)


def simulated_forecasts(averages, count, seed=0):
    """Of one dart in 20, to save time."""
    rng = random.Random(f"{seed}:{averages}")
    return [forecasts(simulated_match(averages, rng, each % 2), lambda: rng.random() < 0.05) for each in range(count)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    kinds = parser.add_subparsers(dest="kind", required=True)
    kinds.add_parser("real").add_argument("file", type=Path)
    kinds.add_parser("simulated").add_argument("--matches", type=int, default=1500)
    given = parser.parse_args()
    if given.kind == "real":
        report_real(given.file)
    else:
        for averages in CONTESTS:
            print(describe(f"Averages {averages}", simulated_forecasts(averages, given.matches)), flush=True)
