"""Scatter from darts thrown at one target, by the EM algorithm of Tibshirani, Price and Taylor.

Only the bed of each dart is known, not its place. Given a scatter, the E step finds each dart's expected squared
distance from the aim; the M step takes the scatter that those distances imply.
"""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from chalker.analysis.aiming import model
from chalker.analysis.aiming.model import Floats
from chalker.core.errors import IllegalAction, SetupError
from chalker.core.text import quote
from chalker.darts.coach.scatter import Z_95, Estimate
from chalker.darts.coach.spots import SPOTS
from chalker.darts.dart import DARTS, MISS, Dart
from chalker.darts.notation import Notation

FEWEST_THROWS = 10
_SIGMAS = np.geomspace(1, 300, 1500)
_MOST_STEPS = 5000
_FLUKE = 1e-12
"""The least chance given to any bed, so that one wild dart cannot make a scatter impossible."""


class Landing(NamedTuple):
    """By [bed, scatter]: the chance of the bed, and that times the mean squared distance from the aim within it."""

    chance: Floats
    squared_distance: Floats


def scatter_from_throws(throws: Iterable[str | int], target: str = "BULL") -> Estimate:
    """Throws are darts (`T20`, `5`, `MISS`) or, if every one is a bare number, the points that each scored.

    The target is the middle of a bed; of a single, the big one. The interval is that of the likelihood ratio.
    """
    if isinstance(throws, str):
        throws = throws.split()
    landing = _landing(_read_target(target))
    seen = _read_throws([str(throw).strip() for throw in throws])
    if (total := sum(seen.values())) < FEWEST_THROWS:
        raise SetupError(f"an estimate needs at least {FEWEST_THROWS} darts, and 50 is better; there are {total}")
    if set(seen) == {(MISS,)}:
        raise SetupError("every dart missed the board, which gives no estimate")
    counts = np.array(list(seen.values()))
    among = np.array([[bed in beds for bed in DARTS] for beds in seen], np.float64)
    chance = among @ landing.chance
    mean_square = counts @ ((among @ landing.squared_distance) / chance) / total

    sigma = 100.0
    for _ in range(_MOST_STEPS):
        previous, sigma = sigma, math.sqrt(np.interp(sigma, _SIGMAS, mean_square) / 2)
        if abs(sigma - previous) < 1e-5:
            break
    log_likelihood = counts @ np.log(chance)
    plausible = _SIGMAS[log_likelihood >= log_likelihood.max() - Z_95**2 / 2]
    low, high = float(plausible[0]), float(plausible[-1])
    return Estimate(min(max(sigma, low), high), low, high)


@cache
def _landing(target: Dart) -> Landing:
    spot = next(spot for spot in SPOTS if spot.bed == target)
    across, up = (model.spread(np.array([centre]), _SIGMAS) for centre in (spot.x, spot.y))
    far_across, far_up = across * np.square(model.PIXELS - spot.x), up * np.square(model.PIXELS - spot.y)
    chances, squares = [], []
    for rows, columns, cover in model.patches():
        by_column = up[:, rows] @ cover
        chances.append((by_column * across[:, columns]).sum(axis=1))
        squares.append((by_column * far_across[:, columns] + far_up[:, rows] @ cover * across[:, columns]).sum(axis=1))
    # A pixel's own width adds to the distance of what lands in it.
    chance = np.array(chances)
    square = np.array(squares) + chance * 2 * model.PIXEL_VARIANCE
    missed = np.maximum(1 - chance.sum(axis=0), 0)
    missed_square = np.maximum(2 * _SIGMAS**2 - square.sum(axis=0), 0)
    return Landing(np.vstack([chance, missed]) + _FLUKE, np.vstack([square, missed_square]) + _FLUKE * 2 * _SIGMAS**2)


def _read_target(target: str) -> Dart:
    bed = _read_bed(str(target).strip(), "the target")
    if bed == MISS:
        raise SetupError("the target must be a bed on the board, such as BULL or T20")
    return bed


def _read_throws(words: list[str]) -> Counter[tuple[Dart, ...]]:
    """How often each set of beds was hit: 18 points may be S18, D9 or T6."""
    counts = Counter(words)
    as_points = all(word.isdecimal() and len(word) < 9 for word in counts)
    seen: Counter[tuple[Dart, ...]] = Counter()
    for word, count in counts.items():
        try:
            seen[_beds_worth(int(word)) if as_points else (_read_bed(word, "it"),)] += count
        except SetupError as problem:
            raise SetupError(f"throw {words.index(word) + 1}: {problem}") from None
    return seen


def _beds_worth(points: int) -> tuple[Dart, ...]:
    if beds := tuple(bed for bed in DARTS if bed.points == points):
        return beds
    raise SetupError(f"one dart cannot score {points}; give each dart by itself, not a visit's total")


def _read_bed(word: str, what: str) -> Dart:
    try:
        dart = Notation((), takes_totals=False, bare_totals=False).read(word)
    except IllegalAction:
        dart = None
    if not isinstance(dart, Dart):
        raise SetupError(f"{what} must be a dart such as T20, D16, 5, BULL or MISS, not {quote(word)}")
    return dart
