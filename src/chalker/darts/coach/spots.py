"""The places on the board that a player can be told to aim at."""

from typing import NamedTuple

from chalker.darts.coach.board import CLOCKWISE, Bed, bed_at, point_at


class Spot(NamedTuple):
    words: str
    bed: Bed
    """What the thrower hopes for."""
    x: float
    y: float
    usual: bool
    """Whether players aim here without being told to. Advice prefers such spots when little is at stake."""


def _spot(words: str, radius: float, sector: float, *, usual: bool, bed: Bed | None = None) -> Spot:
    x, y = point_at(radius, sector)
    return Spot(words, bed or bed_at(x, y), x, y, usual)


def _spots_of(sector: int) -> tuple[Spot, ...]:
    number, neighbour = CLOCKWISE[sector], CLOCKWISE[(sector + 1) % len(CLOCKWISE)]
    big = _spot(f"big {number}", 135, sector, usual=True)
    double = _spot(f"double {number}", 166, sector, usual=True)
    return (
        big,
        double,
        _spot(f"treble {number}", 103, sector, usual=True),
        _spot(f"small {number}", 78, sector, usual=False),
        _spot(f"{number} near the bull", 42, sector, usual=False),
        _spot(f"just outside double {number}", 177, sector, usual=False, bed=double.bed),
        _spot(f"big {number} on the wire with {neighbour}", 135, sector + 0.5, usual=False, bed=big.bed),
    )


BUST = _spot("the 11s", 78, CLOCKWISE.index(11), usual=False)
"""For busting a hopeless score on purpose: no low number is near it."""

SPOTS = (
    *(spot for sector in range(len(CLOCKWISE)) for spot in _spots_of(sector)),
    _spot("bull", 0, 0, usual=True),
    _spot("outer bull", 11, 0, usual=True),
    _spot("wide of the board", 260, 10, usual=False),
    BUST,
)
"""The shipped tables hold indices into this."""
