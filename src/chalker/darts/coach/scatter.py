"""A player's scatter from their results, and how sure it is.

An average here is the scoreboard's, over legs of 501 double out among evenly matched players.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from chalker.darts.coach import tables
from chalker.darts.coach.outlook import Moments, Outlook, scoring_rate
from chalker.darts.finishes import OutRule

LOWEST_LEVEL, HIGHEST_LEVEL = 20, 110
"""The averages that a computer player can have."""
Z_95 = 1.96
_ONLY_SCORING = 200
"""Above this a visit is thrown for points alone."""
_LEAST_VARIANCE = 0.01
_STEPS = 40


class Estimate(NamedTuple):
    """A scatter in millimetres, with its 95% confidence interval."""

    sigma: float
    low: float
    high: float


class Leg(NamedTuple):
    """One player's part in a leg of X01, won or lost."""

    scores: tuple[int, ...]
    """At the start, and after each visit."""
    out: OutRule = "double"
    double_in: bool = False


class _Visit(NamedTuple):
    before: int
    after: int
    out: OutRule


@lru_cache(maxsize=512)
def scatter_for(average: float, players: int = 2) -> float:
    """The scatter that gives that average among that many players. Beyond the tables, the nearest that they hold."""
    return _crossing([average - mean for mean, _ in tables.averages(players)])


def average_for(sigma: float, players: int = 2) -> float:
    level, share = tables.rung_of(sigma)
    (finer, _), (coarser, _) = tables.averages(players)[level : level + 2]
    return finer * (1 - share) + coarser * share


def averages_covered(players: int = 2) -> tuple[int, int]:
    levels = tables.averages(players)
    return math.ceil(levels[-1][0]), math.floor(levels[0][0])


def scatter_from_average(average: float, legs: int, players: int = 2) -> Estimate:
    """The interval holds every scatter at which that average, over that many legs, would be no surprise."""
    gaps = [(average - mean, spread / math.sqrt(legs)) for mean, spread in tables.averages(players)]
    return Estimate(*(_crossing([gap + z * error for gap, error in gaps]) for z in (0, Z_95, -Z_95)))


def scatter_from_legs(legs: Sequence[Leg]) -> Estimate | None:
    """The scatter that best explains the visits taken, both to score and to finish; None if no visit counts.

    Unlike an average, this does not depend on the start score, the in and out rules, or how soon opponents finish.
    """
    points = scoring_visits = 0
    finishing_visits: Counter[_Visit] = Counter()
    for leg in legs:
        for before, after in pairwise(leg.scores):
            if leg.double_in and before == leg.scores[0]:
                continue
            if before > _ONLY_SCORING:
                points += before - after
                scoring_visits += 1
            else:
                finishing_visits[_Visit(before, after, leg.out)] += 1
    if not (scoring_visits or finishing_visits):
        return None
    levels = range(len(tables.SIGMAS))
    scoring = [_scoring_surprise(level, points, scoring_visits) for level in levels]
    finishing = [_finishing_surprise(level, finishing_visits) for level in levels]
    misfits = [a * a + b * b for a, b in zip(_between_levels(scoring), _between_levels(finishing), strict=True)]
    best = min(misfits)
    plausible = [step for step, misfit in enumerate(misfits) if misfit <= best + Z_95**2]
    return Estimate(*(tables.sigma_at(step / _STEPS) for step in (misfits.index(best), plausible[0], plausible[-1])))


def _scoring_surprise(level: int, points: int, visits: int) -> float:
    """How many standard errors better the player scored than that level would."""
    rate = scoring_rate(level)
    return (points - visits * rate.mean) / math.sqrt(visits * rate.variance) if visits else 0.0


def _finishing_surprise(level: int, visits: Counter[_Visit]) -> float:
    """At the true level each visit brings the expected number still needed down by one, on average."""
    gap = variance = 0.0
    for (before, after, out), count in visits.items():
        needed = _visits_needed(level, out, before)
        gap += count * (needed.mean - _visits_needed(level, out, after).mean - 1)
        # The luck of a finish is shared among its visits, so a long struggle at a double does not count as a sure sign.
        variance += count * needed.variance / needed.mean
    return gap / math.sqrt(max(variance, _LEAST_VARIANCE))


@cache
def _visits_needed(level: int, out: OutRule, score: int) -> Moments:
    return Outlook(tables.hazards(level, out, score)).visits() if score else Moments(0, 0)


def _between_levels(by_level: Sequence[float]) -> list[float]:
    return [a + (b - a) * step / _STEPS for a, b in pairwise(by_level) for step in range(_STEPS)] + [by_level[-1]]


def _crossing(by_level: Sequence[float]) -> float:
    """The scatter at which the values first rise through zero."""
    if by_level[0] >= 0:
        return tables.SIGMAS[0]
    for level, (below, above) in enumerate(pairwise(by_level)):
        if above >= 0:
            return tables.sigma_at(level + below / (below - above))
    return tables.SIGMAS[-1]
