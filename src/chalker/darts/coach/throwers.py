"""Computer players. Each picks a spot, and its dart lands about that spot as a person's would."""

import math
from functools import cache, lru_cache
from operator import mul
from random import Random
from statistics import NormalDist

from chalker.darts.coach import tables
from chalker.darts.coach.board import DOUBLE_INSIDE, OUTER_BULL, TREBLE_INSIDE, TREBLE_OUTSIDE, bed_at
from chalker.darts.coach.spots import SPOTS, Spot
from chalker.darts.dart import BULL, DARTS, Dart
from chalker.darts.interface import Aim

_INNER_SINGLES = {dart: f"I{dart.name}" for dart in DARTS if dart.ring == 1 and dart.number != BULL}
_PLACES = {name: place for place, name in enumerate((*(dart.name for dart in DARTS), *_INNER_SINGLES.values()))}
"""Of every bed in a list of worths. A plain single is the outer one."""


def throw_at(x: float, y: float, sigma: float, rng: Random, split_singles: bool = False) -> str:
    x, y = rng.gauss(x, sigma), rng.gauss(y, sigma)
    bed = bed_at(x, y)
    return _INNER_SINGLES.get(bed, bed.name) if split_singles and math.hypot(x, y) <= TREBLE_INSIDE else bed.name


def spot_for(sigma: float, aim: Aim, darts: int = 1) -> Spot | None:
    """The spot with the most expected worth, or None if stopping is worth as much as the darts in hand."""
    level = tables.rung_of(sigma).nearest
    worths = tuple(aim.worth.get(name, aim.worth.get(name.removeprefix("I"), 0)) for name in _PLACES)
    expected, spot = _best(level, worths)
    if aim.stop is None:
        return spot
    for _ in range(darts - 1):
        # With another dart to come, a poor one need not stand.
        expected, spot = _best(level, tuple(max(worth, expected) for worth in worths))
    return spot if expected > aim.stop else None


@lru_cache(maxsize=1024)
def _best(level: int, worths: tuple[float, ...]) -> tuple[float, Spot]:
    expected = [sum(map(mul, chances, map(worths.__getitem__, beds))) for beds, chances in _landings(level)]
    # Of spots that differ only by rounding, the first is the plainest.
    enough = max(expected) - 1e-9 * (max(worths) - min(worths) or 1)
    return next((each, spot) for each, spot in zip(expected, SPOTS, strict=True) if each >= enough)


@cache
def _landings(level: int) -> list[tuple[list[int], list[float]]]:
    """For each spot, the beds that a dart can hit and their chances."""
    landings = []
    for index, spot in enumerate(SPOTS):
        chances = _by_name(tables.hit_chances(level, index), _inner_share(spot, tables.SIGMAS[level]))
        landings.append(([_PLACES[name] for name in chances], list(chances.values())))
    return landings


def _by_name(chances: dict[Dart, float], inner_share: float) -> dict[str, float]:
    named = {}
    for bed, chance in chances.items():
        inner = inner_share * chance if bed in _INNER_SINGLES else 0
        named[bed.name] = chance - inner
        if inner:
            named[_INNER_SINGLES[bed]] = inner
    return named


def _inner_share(spot: Spot, sigma: float) -> float:
    """Of the singles hit from that spot, those inside the treble. A dart's radius is close enough to normal."""
    within = NormalDist(math.hypot(spot.x, spot.y, sigma), sigma).cdf
    inner, outer = within(TREBLE_INSIDE) - within(OUTER_BULL), within(DOUBLE_INSIDE) - within(TREBLE_OUTSIDE)
    return inner / (inner + outer) if inner else 0.0
