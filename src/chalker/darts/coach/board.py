"""The regulation board. Millimetres from the centre, with y upward."""

import math
from typing import NamedTuple

INNER_BULL, OUTER_BULL = 6.35, 15.9
TREBLE_INSIDE, TREBLE_OUTSIDE = 99.0, 107.0
DOUBLE_INSIDE, EDGE = 162.0, 170.0
CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
SECTOR = math.tau / len(CLOCKWISE)
BULL = 25
OUT_RULES = ("single", "double", "master")
MOST_A_DART = 60


class Bed(NamedTuple):
    """What a dart can hit. `ring` multiplies `number`; both are 0 for a miss."""

    name: str
    number: int
    ring: int
    points: int

    def finishes(self, out: str) -> bool:
        return self.ring >= 2 if out == "master" else self.ring == 2 if out == "double" else self.ring > 0


BEDS = (
    *(Bed(f"{letter}{n}", n, ring, n * ring) for ring, letter in enumerate("SDT", 1) for n in range(1, 21)),
    Bed("SB", BULL, 1, 25),
    Bed("DB", BULL, 2, 50),
    Bed("MISS", 0, 0, 0),
)
_BY_NUMBER_AND_RING = {(bed.number, bed.ring): bed for bed in BEDS}
MISS = BEDS[-1]

RINGS = (
    (INNER_BULL, 2),
    (OUTER_BULL, 1),
    (TREBLE_INSIDE, 1),
    (TREBLE_OUTSIDE, 3),
    (DOUBLE_INSIDE, 1),
    (EDGE, 2),
)
"""Each ring's outer radius and multiplier, from the centre outward."""


def bed_of(number: int, ring: int) -> Bed:
    return _BY_NUMBER_AND_RING[number, ring]


def bed_at(x: float, y: float) -> Bed:
    radius = math.hypot(x, y)
    for outside, ring in RINGS:
        if radius <= outside:
            sector = round(math.atan2(x, y) / SECTOR) % len(CLOCKWISE)
            return bed_of(BULL if outside <= OUTER_BULL else CLOCKWISE[sector], ring)
    return MISS


def point_at(radius: float, sector: float) -> tuple[float, float]:
    """The point at that radius, `sector` sectors clockwise of the middle of the 20."""
    return radius * math.sin(sector * SECTOR), radius * math.cos(sector * SECTOR)


def lowest_score(out: str) -> int:
    """The least that a player may leave without busting."""
    return 1 if out == "single" else 2
