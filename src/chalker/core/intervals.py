"""Confidence intervals for what is counted over many games."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Counts = Mapping[int, int]
"""How many games gave each value."""


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def wilson(successes: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """The Wilson interval of a chance."""
    z = _z(confidence)
    centre = (successes + z**2 / 2) / (trials + z**2)
    half = z * sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return (centre - half if successes else 0.0), (centre + half if successes < trials else 1.0)


def mean(counts: Counts) -> float:
    return sum(value * games for value, games in counts.items()) / sum(counts.values())


def deviation(counts: Counts) -> float:
    centre = mean(counts)
    squares = sum((value - centre) ** 2 * games for value, games in counts.items())
    return sqrt(squares / max(1, sum(counts.values()) - 1))


def mean_interval(counts: Counts) -> tuple[float, float]:
    """The 95% interval of the mean, by the normal approximation, which needs a few dozen games."""
    centre, half = mean(counts), _z(0.95) * deviation(counts) / sqrt(sum(counts.values()))
    return centre - half, centre + half


def ratio_interval(counts: Mapping[tuple[int, int], int]) -> tuple[float, float]:
    """The 95% interval of all the parts over all the wholes, from how many games gave each (part, whole)."""
    wholes = sum(whole * games for (_, whole), games in counts.items())
    ratio = sum(part * games for (part, _), games in counts.items()) / wholes
    half = _z(0.95) * sqrt(sum((part - ratio * whole) ** 2 * games for (part, whole), games in counts.items())) / wholes
    return max(0, ratio - half), min(1, ratio + half)


def percentile(counts: Counts, percent: float) -> int:
    """The least value that this percentage of the games did not pass."""
    reached, wanted = 0, percent * sum(counts.values())
    for value in sorted(counts):
        reached += counts[value]
        if reached * 100 >= wanted:
            return value
    return max(counts)
