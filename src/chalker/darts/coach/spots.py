"""The places on the board that a player can be told to aim at."""

from typing import NamedTuple

from chalker.darts.coach.board import CLOCKWISE, bed_at, point_at
from chalker.darts.dart import Dart


class Spot(NamedTuple):
    name: str
    detail: str
    """Which part of the bed, where that is not its middle."""
    bed: Dart
    """What the thrower hopes for."""
    x: float
    y: float

    @property
    def words(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


def _spot(name: str, radius: float, sector: float, detail: str = "") -> Spot:
    x, y = point_at(radius, sector)
    return Spot(name, detail, bed_at(x, y), x, y)


def _near(middle: Spot, detail: str, radius: float, sector: float) -> Spot:
    return Spot(middle.name, detail, middle.bed, *point_at(radius, sector))


def _spots_of(sector: int) -> tuple[Spot, ...]:
    before, number, after = (CLOCKWISE[(sector + step) % len(CLOCKWISE)] for step in (-1, 0, 1))
    big, small = _spot(f"big {number}", 135, sector), _spot(f"small {number}", 78, sector)
    double, treble = _spot(f"double {number}", 166, sector), _spot(f"treble {number}", 103, sector)
    return (
        big,
        double,
        treble,
        small,
        _near(big, f"on the wire with {after}", 135, sector + 0.5),
        _near(small, f"on the wire with {after}", 90, sector + 0.5),
        _near(small, "near the bull", 42, sector),
        _near(double, "outer wire", 171, sector),
        _near(double, "aim just outside", 180, sector),
        _near(treble, "outer edge", 106, sector),
        _near(treble, f"{before} side", 106, sector - 0.15),
        _near(treble, f"{after} side", 106, sector + 0.15),
    )


BUST = _spot("the 11s", 78, CLOCKWISE.index(11))
"""For busting a hopeless score on purpose: no low number is near it."""

SPECIAL = (_spot("bull", 0, 0), _spot("outer bull", 11, 0), _spot("wide of the board", 260, 10), BUST)
IN_A_SECTOR = len(_spots_of(0))
SPOTS = (*SPECIAL, *(spot for sector in range(len(CLOCKWISE)) for spot in _spots_of(sector)))
"""The shipped tables hold indices into this, one byte each."""
