"""How many more visits one player needs to finish a leg of X01."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise, repeat
from operator import mul
from typing import NamedTuple

from chalker.darts.coach import tables
from chalker.darts.coach.position import Position
from chalker.darts.coach.tables import TOP
from chalker.darts.finishes import OutRule, is_finishing_dart, lowest_score

_NEGLIGIBLE = 1e-4
_SWAMPS_THE_FINISH = 25
"""With this much variance in the scoring, the whole leg is as good as normal."""


class Outlook(NamedTuple):
    """After `certain` visits that cannot finish, the chance of finishing in each visit that is reached.

    The last of the `hazards` holds for every visit after it.
    """

    hazards: Sequence[float]
    certain: int = 0

    def hazards_between(self, first: int, stop: int) -> list[float]:
        if not self.certain and len(self.hazards) >= stop - first:
            return list(self.hazards[: stop - first])
        known = [*repeat(0.0, min(self.certain, stop) - first), *self.hazards]
        return [*known, *repeat(known[-1], stop - first - len(known))][: stop - first]

    def unfinished(self, visits: int) -> list[float]:
        """The chance of still playing after 0, 1, ... that many visits."""
        return _unfinished(self.hazards_between(0, visits))

    def visits(self) -> "Moments":
        *early, steady = self.hazards
        *reached, rest = _unfinished(early)
        steady = max(steady, _NEGLIGIBLE)
        mean = sum(reached) + rest / steady
        square = sum((2 * visit + 1) * chance for visit, chance in enumerate(reached))
        square += rest * (2 * len(early) / steady + (2 - steady) / steady**2)
        return Moments(self.certain + mean, square - mean**2)


class Moments(NamedTuple):
    mean: float
    variance: float


@lru_cache(maxsize=256)
def outlook(sigma: float, position: Position, out: OutRule) -> Outlook:
    """For a player who follows the advice. The visit in hand counts as the first."""
    level, share = tables.rung_of(sigma)
    excess = max(position.score - TOP, 0)
    within = position._replace(score=position.score - excess, start=position.began_on - excess)
    hazards = [(finer + step * share) ** 2 for finer, step in _root_hazards(level, within, out)]
    if not excess:
        return Outlook(hazards)
    rates = zip(_visits_a_point(level), _visits_a_point(level + 1), strict=True)
    return _delayed(hazards, Moments(*(excess * (a * (1 - share) + b * share) for a, b in rates)))


@lru_cache(maxsize=256)
def _root_hazards(level: int, position: Position, out: OutRule) -> list[tuple[float, float]]:
    """The square root of each hazard, and its step to the next level's. A judged scatter changes with every visit."""
    finer, coarser = (Outlook(_hazards(each, position, out)) for each in (level, level + 1))
    length = max(len(finer.hazards), len(coarser.hazards))
    pairs = zip(finer.hazards_between(0, length), coarser.hazards_between(0, length), strict=True)
    return [(math.sqrt(a), math.sqrt(b) - math.sqrt(a)) for a, b in pairs]


@lru_cache(maxsize=2048)
def _hazards(level: int, position: Position, out: OutRule) -> list[float]:
    if position.darts == 3 and position.opened:
        return tables.hazards(level, out, position.score)
    ends = _visit_ends(level, position, out)
    ends.pop(0, None)
    start = position.began_on
    # Only a player who has not opened is known to be shut out again by a visit that scores nothing.
    stays_closed = 0.0 if position.opened else ends.pop(start, 0.0)
    curves = [_unfinished_from(level, out, min(score, TOP)) for score in ends]
    weights = list(ends.values())
    later = [sum(map(mul, weights, column)) for column in zip(*curves, strict=True)] or [0.0] * 2
    if position.darts == 3:
        return _hazards_of(list(accumulate(later, lambda before, opened: opened + stays_closed * before, initial=1.0)))
    if stays_closed:
        closed = Outlook(_hazards(level, Position(start, 3, start, False), out)).hazards_between(0, len(later) - 1)
        later = [opened + stays_closed * again for opened, again in zip(later, _unfinished(closed), strict=True)]
    return _hazards_of([1.0, *later])


def _visit_ends(level: int, position: Position, out: OutRule) -> dict[int, float]:
    """The chance of each score at the end of this visit; 0 is a finish."""
    start, lowest = position.began_on, lowest_score(out)
    ends: dict[int, float] = defaultdict(float)
    standing = {position.score: 1.0}
    for darts in range(position.darts, 0, -1):
        after: dict[int, float] = defaultdict(float) if darts > 1 else ends
        for score, reached in standing.items():
            opened = position.opened or score < start
            spot = tables.spot_index(level, out, Position(score, darts, start, opened))
            for points, may_finish, chance in _scores(level, spot, out, opened):
                left = score - points
                if left >= lowest:
                    after[left] += reached * chance
                else:
                    ends[0 if left == 0 and may_finish else start] += reached * chance
        standing = after
    return ends


@cache
def _scores(level: int, spot: int, out: OutRule, opened: bool) -> list[tuple[int, bool, float]]:
    """What a dart at that spot can count, whether it may finish, and its chance."""
    merged: dict[tuple[int, bool], float] = defaultdict(float)
    for bed, chance in tables.hit_chances(level, spot).items():
        merged[(bed.points, is_finishing_dart(bed, out)) if opened or bed.ring == 2 else (0, False)] += chance
    return [(points, may_finish, chance) for (points, may_finish), chance in merged.items()]


@lru_cache(maxsize=4096)
def _unfinished_from(level: int, out: OutRule, score: int) -> list[float]:
    hazards = tables.hazards(level, out, score)
    return _unfinished([*hazards, hazards[-1]])


def _unfinished(hazards: Iterable[float]) -> list[float]:
    """The chance of still playing after 0, 1, 2, ... visits."""
    return list(accumulate([1 - hazard for hazard in hazards], mul, initial=1.0))


def _hazards_of(unfinished: Sequence[float]) -> list[float]:
    return [min(max(1 - after / before, 0.0), 1.0) if before > 1e-12 else 1.0 for before, after in pairwise(unfinished)]


@cache
def scoring_rate(level: int) -> Moments:
    """Of the points in a visit thrown for points alone."""
    chances = tables.hit_chances(level, tables.spot_index(level, "double", Position(TOP)))
    a_dart = sum(bed.points * chance for bed, chance in chances.items())
    return Moments(3 * a_dart, 3 * sum((bed.points - a_dart) ** 2 * chance for bed, chance in chances.items()))


def _visits_a_point(level: int) -> Moments:
    """Above the tables a leg is pure scoring, and each further point adds this much to the visits needed."""
    rate = scoring_rate(level)
    return Moments(1 / rate.mean, rate.variance / rate.mean**3)


def _delayed(hazards: list[float], delay: Moments) -> Outlook:
    """The outlook after a further, normally distributed, number of visits."""
    if delay.variance > _SWAMPS_THE_FINISH:
        finish = Outlook(hazards).visits()
        first, at_most = _whole_visits(Moments(delay.mean + finish.mean - 1, delay.variance + finish.variance))
        return Outlook(_hazards_of([1.0, *(1 - chance for chance in at_most)]), first)
    first, at_most = _whole_visits(delay)
    weights = [more - fewer for fewer, more in pairwise([0.0, *at_most])][::-1]
    width = len(weights)
    padded = [1.0] * (width - 1) + _unfinished(Outlook(hazards).hazards_between(0, len(hazards) + width))
    unfinished = [sum(map(mul, weights, padded[visit : visit + width])) for visit in range(len(padded) - width + 1)]
    return Outlook(_hazards_of(unfinished), first)


def _whole_visits(visits: Moments) -> tuple[int, list[float]]:
    """A normal number, made whole: the least that it can be, and its chance of being at most that, one more, ..."""
    reach = 4 * math.sqrt(visits.variance)
    first, last = max(math.floor(visits.mean - reach), 0), math.ceil(visits.mean + reach)
    # Rounding up or down at random keeps the mean, and adds a sixth to the variance.
    deviation = math.sqrt(max(visits.variance - 1 / 6, 1e-6))
    shortfalls = [_shortfall(visit - visits.mean, deviation) for visit in range(first, last + 1)]
    return first, [*(later - earlier for earlier, later in pairwise(shortfalls)), 1.0]


def _shortfall(limit: float, deviation: float) -> float:
    """The mean of max(limit - x, 0), for normal x about 0."""
    z = limit / deviation
    return limit * (1 + math.erf(z / math.sqrt(2))) / 2 + deviation * math.exp(-z * z / 2) / math.sqrt(math.tau)
