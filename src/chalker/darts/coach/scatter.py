"""A player's scatter from their results, and how sure it is.

An average here is the scoreboard's, over legs of 501 double out among evenly matched players.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from chalker.darts.coach import tables
from chalker.darts.coach.outlook import outlook
from chalker.darts.coach.position import Position

LOWEST_LEVEL, HIGHEST_LEVEL = 20, 110
"""The averages that a computer player can have."""
Z_95 = 1.96
_USUAL_AVERAGE, _USUAL_WORTH_IN_DARTS = 45, 18


class Estimate(NamedTuple):
    """A scatter in millimetres, with its 95% confidence interval."""

    sigma: float
    low: float
    high: float


class Leg(NamedTuple):
    """One player's part in a finished leg of X01, won or lost."""

    start: int
    left: int
    visits: int
    out: str = "double"
    double_in: bool = False


@lru_cache(maxsize=512)
def scatter_for(average: float, players: int = 2) -> float:
    """The scatter that gives that average among that many players. Beyond the tables, the nearest that they hold."""
    return _crossing([average - mean for mean, _ in tables.averages(players)])


def average_for(sigma: float, players: int = 2) -> float:
    level, share = tables.rung_of(sigma)
    (finer, _), (coarser, _) = tables.averages(players)[level : level + 2]
    return finer * (1 - share) + coarser * share


def scatter_so_far(points: int, darts: int, players: int = 2) -> float:
    """From a match in progress. It starts at a pub player's level, so that one visit does not swing it."""
    average = (3 * points + _USUAL_AVERAGE * _USUAL_WORTH_IN_DARTS) / (darts + _USUAL_WORTH_IN_DARTS)
    return scatter_for(round(average), players)


def scatter_from_average(average: float, legs: int, players: int = 2) -> Estimate:
    """The interval holds every scatter at which that average, over that many legs, would be no surprise."""
    levels = tables.averages(players)
    return _estimate([average - mean for mean, _ in levels], [spread / math.sqrt(legs) for _, spread in levels])


def scatter_from_legs(legs: Sequence[Leg]) -> Estimate:
    """The scatter at which the visits taken match the progress made, in expected visits to finish.

    Unlike an average, this does not depend on the start score, the in and out rules, or how soon opponents finish.
    """
    positions: Counter[tuple[Position, str]] = Counter()
    for leg in legs:
        positions[Position(leg.start, opened=not leg.double_in), leg.out] += 1
        if leg.left:
            positions[Position(leg.left, opened=not leg.double_in or leg.left < leg.start), leg.out] -= 1
    taken = sum(leg.visits for leg in legs)
    gaps, errors = [], []
    for sigma in tables.SIGMAS:
        needed = [(count, outlook(sigma, position, out).visits()) for (position, out), count in positions.items()]
        gaps.append(sum(count * visits.mean for count, visits in needed) - taken)
        errors.append(math.sqrt(max(sum(count * visits.variance for count, visits in needed), 0)))
    return _estimate(gaps, errors)


def _estimate(gaps: Sequence[float], errors: Sequence[float]) -> Estimate:
    """`gaps` says, for each level, how much better the player did than it would; `errors` are their standard errors."""
    pairs = list(zip(gaps, errors, strict=True))
    return Estimate(*(_crossing([gap + z * error for gap, error in pairs]) for z in (0, Z_95, -Z_95)))


def _crossing(by_level: Sequence[float]) -> float:
    """The scatter at which the values first rise through zero."""
    if by_level[0] >= 0:
        return tables.SIGMAS[0]
    for level, (below, above) in enumerate(pairwise(by_level)):
        if above >= 0:
            return tables.sigma_at(level + below / (below - above))
    return tables.SIGMAS[-1]
