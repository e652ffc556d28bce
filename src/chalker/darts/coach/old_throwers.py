"""Computer players. Each picks a spot, and its dart lands about that spot as a person's would."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from random import Random

from chalker.darts.coach import tables
from chalker.darts.coach.advice import best_spot
from chalker.darts.coach.board import bed_at
from chalker.darts.coach.position import Position
from chalker.darts.coach.scatter import scatter_for
from chalker.darts.coach.spots import SPOTS, Spot
from chalker.darts.dart import BULL
from chalker.darts.finishes import OutRule
from chalker.darts.rule_sets.cricket import CLOSED, NUMBERS

_RINGS = frozenset((1, 2, 3))
_SHANGHAI_WORTH = 12
"""In singles of the round's number: a Shanghai wins the leg, which no ordinary dart comes near."""


def throw_at(x: float, y: float, sigma: float, rng: Random) -> str:
    return bed_at(rng.gauss(x, sigma), rng.gauss(y, sigma)).name


def throw_x01(sigma: float, position: Position, out: OutRule, rng: Random) -> str:
    spot = best_spot(sigma, position, out)
    return throw_at(spot.x, spot.y, sigma, rng)


def throw_clock(sigma: float, target: int, rng: Random) -> str:
    return _throw_for(sigma, target, (1, 1, 1), rng)


def throw_shanghai(sigma: float, number: int, rings_hit: Collection[int], darts: int, rng: Random) -> str:
    """Points first; with two rings in and a dart in hand, the third."""
    missing = _RINGS - set(rings_hit)
    worth = [ring + (_SHANGHAI_WORTH if missing == {ring} else 0) for ring in (1, 2, 3)]
    if len(missing) == darts == 2:
        worth = [each + (_SHANGHAI_WORTH // 4 if ring in missing else 0) for ring, each in enumerate(worth, 1)]
    return _throw_for(sigma, number, tuple(worth), rng)


def throw_cricket(
    sigma: float,
    marks: Sequence[Mapping[int, int]],
    points: Sequence[int],
    me: int,
    rng: Random,
    cut_throat: bool = False,
) -> str:
    number, scoring = cricket_target(marks, points, me, cut_throat)
    useful = CLOSED if scoring else CLOSED - marks[me][number]
    return _throw_for(sigma, number, tuple(min(ring, useful) for ring in (1, 2, 3)), rng)


def cricket_target(
    marks: Sequence[Mapping[int, int]], points: Sequence[int], me: int, cut_throat: bool = False
) -> tuple[int, bool]:
    """The number to go for, and whether marks past the third score on it.

    Behind on points, score. Otherwise shut whatever an opponent can score on, and then close from the top down.
    """
    others = [player for player in range(len(marks)) if player != me]
    to_close = [number for number in NUMBERS if marks[me][number] < CLOSED]
    if cut_throat:
        # Points go to opponents and the lowest total wins, so only the numbers open to the leader help.
        leader = min(others, key=points.__getitem__, default=me)
        behind, victims = points[leader] < points[me], [leader]
    else:
        behind, victims = any(points[player] > points[me] for player in others), others
    scoring = [number for number in NUMBERS if any(marks[player][number] < CLOSED for player in victims)]
    if behind and scoring:
        # The bull is hard to hit, so a fresh number that will soon score comes before it.
        choices = [number for number in scoring if number not in to_close and number != BULL] or scoring
    else:
        threats = [number for number in to_close if any(marks[player][number] >= CLOSED for player in others)]
        choices = threats or to_close or [BULL]
    return choices[0], any(marks[player][choices[0]] < CLOSED for player in others)


def _throw_for(sigma: float, number: int, worth: tuple[int, ...], rng: Random) -> str:
    spot = _spot_for(tables.rung_of(sigma).nearest, number, worth)
    return throw_at(spot.x, spot.y, sigma, rng)


@lru_cache(maxsize=1024)
def _spot_for(level: int, number: int, worth: tuple[int, ...]) -> Spot:
    """The spot with the most expected worth, given that of the number's single, double and treble."""

    def expected(spot: int) -> float:
        chances = tables.hit_chances(level, spot)
        return sum(chance * worth[bed.ring - 1] for bed, chance in chances.items() if bed.number == number)

    return SPOTS[max((index for index, spot in enumerate(SPOTS) if spot.bed.number == number), key=expected)]


def scatter_so_far(points: int, darts: int, players: int = 2) -> float:
    return scatter_for(round((3 * points + 45 * 18) / (darts + 18)), players)
