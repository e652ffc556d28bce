"""Each player's average, judged by Bayes' rule from the visits of a match in progress.

People who play each other are often of one standard, so a player's visits also say something about the others.
Only the scores are read, so a visit counts the same whether it was entered dart by dart or as a total.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import add, mul, truediv
from typing import NamedTuple

from chalker.darts.coach import tables
from chalker.darts.coach.scatter import scatter_for
from chalker.darts.finishes import HIGHEST_VISIT, OutRule

Evidence = tuple[float, ...]
"""The log-likelihood of one player's visits at each of `_AVERAGES`."""

_AVERAGES = tuple(12.5 + 2.5 * step for step in range(46))
NO_EVIDENCE: Evidence = (0.0,) * len(_AVERAGES)

# Before a dart is thrown: most people are pub players, and the rest may have any average. Together they average 45.
_PUB_MEDIAN, _PUB_LOG_SPREAD = 41.1, 0.3
_SHARE_AT_ANY_AVERAGE = 0.1
_COMMON_AVERAGES, _RARITY_BEYOND = (20, 105), 0.1
_SHARE_UNRELATED = 0.25
"""Of players, those whose average has nothing to do with the match's standard. The others all have that average."""

_FLUKE = 0.005
"""Added to the model's chances, so that no one visit rules an average out."""
_HIGHEST_DOUBLE = 40
"""From here down, the points of a visit that fails say nothing of skill."""


def add_visit(evidence: Evidence, before: int, after: int, out: OutRule) -> Evidence:
    """With one more visit, by a player who had opened, which took the score from `before` to `after`."""
    return tuple(map(add, evidence, _evidence_of(min(before, HIGHEST_VISIT + 1), before - after, after == 0, out)))


@lru_cache(maxsize=16)
def judge_averages(players: tuple[Evidence, ...]) -> tuple[int, ...]:
    """The expected average of each, given the visits of all."""
    likelihoods = list(map(_likelihood, players))
    factors = zip(_prior(), *(each.by_standard for each in likelihoods), strict=True)
    standard = [math.prod(each) for each in factors]
    return tuple(_expected_average(each, standard) for each in likelihoods)


class _Likelihood(NamedTuple):
    """Of one player's visits."""

    own: list[float]
    """At each average of their own."""
    own_times_average: list[float]
    by_standard: list[float]
    """At each standard of the match."""
    unrelated: float
    """If the player has nothing to do with that standard."""
    unrelated_times_average: float


@lru_cache(maxsize=64)
def _likelihood(evidence: Evidence) -> _Likelihood:
    most = max(evidence)
    own = [math.exp(each - most) for each in evidence]
    times_average = list(map(mul, own, _AVERAGES))
    unrelated = _dot(own, _prior())
    by_standard = [_mix(each, unrelated) for each in own]
    return _Likelihood(own, times_average, by_standard, unrelated, _dot(times_average, _prior()))


def _expected_average(player: _Likelihood, standard: list[float]) -> int:
    from_the_others = list(map(truediv, standard, player.by_standard))
    total = sum(from_the_others)
    weight = _mix(_dot(from_the_others, player.own) / total, player.unrelated)
    return round(_mix(_dot(from_the_others, player.own_times_average) / total, player.unrelated_times_average) / weight)


def _mix(related: float, unrelated: float) -> float:
    """A weight, from its values if the player is of the match's standard and if they are not."""
    return related + _SHARE_UNRELATED * (unrelated - related)


def _dot(first: Iterable[float], second: Iterable[float]) -> float:
    return sum(map(mul, first, second), 0.0)


@cache
def _prior() -> list[float]:
    low, high = _COMMON_AVERAGES
    pub = _shares(math.exp(-0.5 * (math.log(each / _PUB_MEDIAN) / _PUB_LOG_SPREAD) ** 2) / each for each in _AVERAGES)
    anyone = _shares(1 if low <= each <= high else _RARITY_BEYOND for each in _AVERAGES)
    return [a + _SHARE_AT_ANY_AVERAGE * (b - a) for a, b in zip(pub, anyone, strict=True)]


@lru_cache(maxsize=2048)
def _evidence_of(before: int, points: int, finished: bool, out: OutRule) -> Evidence:
    finishes, means, variances = _expected_of(before, out)
    ending = [math.log(_FLUKE + (chance if finished else 1 - chance)) for chance in finishes]
    if finished or before <= _HIGHEST_DOUBLE:
        return tuple(ending)
    # A quasi-likelihood: it trusts only the mean and variance of the points, and so not where the player aims.
    steps = (
        (2 * points - low - high) * (high - low) / sum(variance)
        for (low, high), variance in zip(pairwise(means), pairwise(variances), strict=True)
    )
    return tuple(map(add, ending, accumulate(steps, initial=0.0)))


@cache
def _expected_of(score: int, out: OutRule) -> list[list[float]]:
    """Each field of a `tables.VisitFrom`, at each of `_AVERAGES`."""
    by_level = [tables.visit_from(level, out, score) for level in range(len(tables.SIGMAS))]
    return [
        [field[level] + share * (field[level + 1] - field[level]) for level, share in _rungs()]
        for field in zip(*by_level, strict=True)
    ]


@cache
def _rungs() -> list[tables.Rung]:
    return [tables.rung_of(scatter_for(average)) for average in _AVERAGES]


def _shares(weights: Iterable[float]) -> list[float]:
    listed = list(weights)
    total = sum(listed)
    return [weight / total for weight in listed]
