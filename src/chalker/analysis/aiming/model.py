"""The chance of hitting each bed, for round Gaussian scatter about an aim."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.darts.coach.board import CLOCKWISE, EDGE, OUTER_BULL, RINGS, SECTOR
from chalker.darts.dart import BULL, DARTS, MISS, Dart

Floats = NDArray[np.float64]
Chances = NDArray[np.float32]
"""One row for each aim, and one column for each of `DARTS`."""

REACH = 200
AXIS = np.arange(-REACH, REACH + 1.0)
"""The x and y of the aims searched: a 1 mm grid, with room to aim outside the doubles."""
POINTS = np.array([bed.points for bed in DARTS])

PIXELS = np.arange(-EDGE, EDGE + 1)
_SAMPLES_A_SIDE = 5
_HALF_A_DIAGONAL = 0.71
PIXEL_VARIANCE = 1 / 12


class Patch(NamedTuple):
    """The share of each 1 mm pixel that one bed covers, within the bed's bounding box."""

    rows: slice
    columns: slice
    cover: Floats


def _bed_indices(x: Floats, y: Floats) -> NDArray[np.intp]:
    by_ring_and_sector = [
        [DARTS.index(Dart(BULL if outside <= OUTER_BULL else number, ring)) for number in CLOCKWISE]
        for outside, ring in RINGS
    ] + [[DARTS.index(MISS)] * len(CLOCKWISE)]
    rings = np.searchsorted([outside for outside, _ in RINGS], np.hypot(x, y))
    sectors = np.rint(np.arctan2(x, y) / SECTOR).astype(np.intp) % len(CLOCKWISE)
    return np.array(by_ring_and_sector)[rings, sectors]


def _distance_to_a_wire(x: Floats, y: Floats) -> Floats:
    radius = np.hypot(x, y)
    to_spoke = radius * np.sin(np.abs(np.arctan2(x, y) % SECTOR - SECTOR / 2))
    return np.asarray(np.min([to_spoke, *(np.abs(radius - outside) for outside, _ in RINGS)], axis=0))


@cache
def patches() -> tuple[Patch, ...]:
    """One for each bed but the miss, which is whatever is left."""
    side = len(PIXELS)
    counts = np.zeros((len(DARTS), side, side), np.uint8)
    x, y = np.meshgrid(PIXELS.astype(np.float64), PIXELS.astype(np.float64))
    is_split = _distance_to_a_wire(x, y) < _HALF_A_DIAGONAL
    counts[_bed_indices(x, y), *np.indices((side, side))] = _SAMPLES_A_SIDE**2 * ~is_split
    rows, columns = np.nonzero(is_split)
    offsets = (np.arange(_SAMPLES_A_SIDE) + 0.5) / _SAMPLES_A_SIDE - 0.5
    for dy in offsets:
        for dx in offsets:
            # The nudge keeps samples off the diagonal wires, where rounding would favour one side.
            counts[_bed_indices(PIXELS[columns] + dx + 1e-6, PIXELS[rows] + dy), rows, columns] += 1
    return tuple(_cropped(count) for count in counts[:-1])


def _cropped(count: NDArray[np.uint8]) -> Patch:
    rows, columns = (slice(used[0], used[-1] + 1) for used in (np.flatnonzero(count.any(axis)) for axis in (1, 0)))
    return Patch(rows, columns, count[rows, columns] / _SAMPLES_A_SIDE**2)


def spread(centres: Floats, sigma: float | Floats) -> Floats:
    """Along one axis, the chance of landing in each of `PIXELS`: one row for each centre (or each sigma)."""
    # Pixels blur the board a little by themselves, so the bell curve is narrowed to match.
    variance = np.maximum(np.square(sigma) - PIXEL_VARIANCE, 0.01).reshape(-1, 1)
    centres = centres[:, None]
    weights = np.exp(-np.square(PIXELS - centres) / (2 * variance))
    weights[weights < 1e-30] = 0  # Subnormal numbers would slow every product.
    # A curve narrower than a pixel does not sum to its integral.
    near = np.arange(-8, 9) - (centres - np.rint(centres))
    narrow_total = np.exp(-np.square(near) / (2 * variance)).sum(axis=1, keepdims=True)
    total: Floats = np.where(variance < 1, narrow_total, np.sqrt(2 * np.pi * variance))
    return np.asarray(weights / total)


def chances_at(x: Floats, y: Floats, sigma: float) -> Chances:
    """For the aims (x[i], y[i])."""
    across, up = spread(x, sigma), spread(y, sigma)
    hits = [((up[:, rows] @ cover) * across[:, columns]).sum(axis=1) for rows, columns, cover in patches()]
    return _with_misses(np.array(hits))


def chances_on_grid(sigma: float) -> Chances:
    """For every aim of the grid, where row `i * len(AXIS) + j` is the aim (AXIS[j], AXIS[i])."""
    along = spread(AXIS, sigma)
    hits = np.empty((len(DARTS) - 1, len(AXIS) ** 2), np.float32)
    for hit, (rows, columns, cover) in zip(hits, patches(), strict=True):
        hit[:] = (along[:, rows] @ cover @ along[:, columns].T).ravel()
    return _with_misses(hits)


def grid_index(x: float, y: float) -> int:
    row, column = (min(max(round(along), -REACH), REACH) + REACH for along in (y, x))
    return row * len(AXIS) + column


def grid_point(index: int) -> tuple[float, float]:
    row, column = divmod(index, len(AXIS))
    return float(AXIS[column]), float(AXIS[row])


def _with_misses(hits: Floats | Chances) -> Chances:
    hits[hits < 1e-12] = 0
    chances = np.empty((hits.shape[1], len(DARTS)), np.float32)
    chances[:, :-1] = hits.T
    chances[:, -1] = np.maximum(1 - hits.sum(axis=0, dtype=np.float64), 0)
    return chances
