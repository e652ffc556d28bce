"""The regulation board. Millimetres from the centre, with y upward."""

import math

from chalker.darts.dart import BULL, MISS, Dart

INNER_BULL, OUTER_BULL = 6.35, 15.9
TREBLE_INSIDE, TREBLE_OUTSIDE = 99.0, 107.0
DOUBLE_INSIDE, EDGE = 162.0, 170.0
CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
SECTOR = math.tau / len(CLOCKWISE)
MOST_A_DART = 60

RINGS = (
    (INNER_BULL, 2),
    (OUTER_BULL, 1),
    (TREBLE_INSIDE, 1),
    (TREBLE_OUTSIDE, 3),
    (DOUBLE_INSIDE, 1),
    (EDGE, 2),
)
"""Each ring's outer radius and multiplier, from the centre outward."""


def bed_at(x: float, y: float) -> Dart:
    radius = math.hypot(x, y)
    for outside, ring in RINGS:
        if radius <= outside:
            sector = round(math.atan2(x, y) / SECTOR) % len(CLOCKWISE)
            return Dart(BULL if outside <= OUTER_BULL else CLOCKWISE[sector], ring)
    return MISS


def point_at(radius: float, sector: float) -> tuple[float, float]:
    """The point at that radius, `sector` sectors clockwise of the middle of the 20."""
    return radius * math.sin(sector * SECTOR), radius * math.cos(sector * SECTOR)
