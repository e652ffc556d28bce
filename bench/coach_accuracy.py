"""How true the darts coach's numbers are, against simulated play.

python -m bench.coach_accuracy [levels] [chances] [intervals]
"""

import math
import random
import sys
from collections import defaultdict

from bench.darts_legs import advised, leg
from chalker import Match
from chalker.analysis import scatter_from_throws
from chalker.darts import coach
from chalker.darts.coach.scatter import Leg, scatter_from_average, scatter_from_legs
from chalker.darts.coach.throwers import throw_at
from chalker.match import timeline_of

CONTESTS = {
    "501, averages 45 and 45": {"averages": (45, 45)},
    "501, averages 27 and 33": {"averages": (27, 33)},
    "501, averages 100 and 85": {"averages": (100, 85)},
    "301 double in, averages 40, 50, 60 and 55": {"averages": (40, 50, 60, 55), "start": 301, "double_in": True},
    "101 straight out, averages 30, 50 and 70": {"averages": (30, 50, 70), "start": 101, "out": "straight"},
    "1001 master out, averages 60 and 65": {"averages": (60, 65), "start": 1001, "out": "master"},
}


def scoreboard_average(level, legs, players=2, seed=0):
    """The first player's, as the engine's statistics give it, among that many computers of that level."""
    names = [f"Computer {number}" for number in range(players)]
    rules = timeline_of(Match("X01_501", names, computers=[level] * players, legs_to_win=1)).rules
    rng, points, darts = random.Random(f"{seed}:{level}"), 0, 0
    for number in range(legs):
        state = rules.start()
        if players > 1:
            state = rules.apply(state, f"start:{number % players + 1}", None)
        while rules.turn(state) is not None:
            state = rules.apply(state, rules.computer_action(state, rng), None)
        stats = rules.view(state)["players"][0]["stats"]
        points, darts = points + stats["points"], darts + stats["darts"]
    return 3 * points / darts


def calibration(legs, averages, seed=0, **rules):
    """For each tenth of the forecasts: its count, mean forecast and share of wins.

    One player and one dart are sampled from each leg, regardless of how it goes, so samples are independent and fair.
    """
    rng, out = random.Random(seed), rules.get("out", "double")
    sigmas = [coach.scatter_for(average) for average in averages]
    throwers = [advised(sigma, rng, out) for sigma in sigmas]
    usual_darts = round(len(averages) * 3 * (rules.get("start", 501) + 50) / max(averages))
    tenths = defaultdict(list)
    for number in range(legs):
        sampled, moments = rng.randrange(usual_darts), []
        winner, _, _ = leg(
            throwers, turn=number % len(sigmas), watch=lambda *now, kept=moments: kept.append(now), **rules
        )
        if sampled < len(moments):
            seat = rng.randrange(len(sigmas))
            forecast = coach.leg_chances(sigmas, *moments[sampled], out)[seat]
            tenths[min(int(10 * forecast), 9)].append((forecast, winner == seat))
    return [(len(rows), *(sum(column) / len(rows) for column in zip(*rows, strict=True))) for rows in tenths.values()]


def coverage(estimate, average, trials, seed=0):
    """The share of intervals that hold the true scatter. `estimate(sigma, thrower, rng)` plays and estimates."""
    rng, sigma = random.Random(seed), coach.scatter_for(average)
    thrower = advised(sigma, rng)
    estimates = [estimate(sigma, thrower, rng) for _ in range(trials)]
    return sum(each.low <= sigma <= each.high for each in estimates) / trials


def from_average(sigma, thrower, rng, legs=10):
    played = [leg([thrower, thrower], turn=number % 2) for number in range(legs)]
    points = sum(501 - scores[0][-1] for _, scores, _ in played)
    return scatter_from_average(3 * points / sum(darts[0] for _, _, darts in played), legs)


def from_saved_legs(sigma, thrower, rng, legs=10):
    opponent = advised(coach.scatter_for(60), rng)
    return scatter_from_legs([Leg(tuple(leg([thrower, opponent], turn=number % 2)[1][0])) for number in range(legs)])


def from_throws(sigma, thrower, rng, darts=50):
    return scatter_from_throws([throw_at(0, 0, sigma, rng) for _ in range(darts)])


def report_levels():
    for players, levels in ((2, range(20, 111, 10)), (1, (20, 45, 75, 110)), (4, (20, 45, 75, 110))):
        measured = (f"{level}: {scoreboard_average(level, 2000, players):.1f}" for level in levels)
        print(f"{players} playing:", ", ".join(measured), flush=True)


def report_chances():
    for name, contest in CONTESTS.items():
        tenths = calibration(20_000, **contest)
        count = sum(samples for samples, _, _ in tenths)
        error = sum(samples * abs(forecast - won) for samples, forecast, won in tenths) / count
        noise = sum(math.sqrt(2 / math.pi * samples * mean * (1 - mean)) for samples, mean, _ in tenths) / count
        print(
            f"{name}: {count} forecasts, off by {100 * error:.1f} points; by luck alone {100 * noise:.1f}", flush=True
        )


def report_intervals():
    for estimate in (from_average, from_throws, from_saved_legs):
        shares = (f"{average}: {coverage(estimate, average, 1000):.1%}" for average in (30, 45, 60, 90))
        print(estimate.__name__, ", ".join(shares), flush=True)


if __name__ == "__main__":
    reports = {"levels": report_levels, "chances": report_chances, "intervals": report_intervals}
    for wanted in sys.argv[1:] or reports:
        reports[wanted]()
