"""The points that a search may aim at."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming import model
from chalker.analysis.aiming.model import Chances, Floats
from chalker.darts.coach.board import CLOCKWISE, point_at

_SEED_RADII = (11, 42, 78, 103, 135, 166, 185)


class Aims(NamedTuple):
    """Where a player may aim. Every seed is tried; on a grid, the best few are then improved by climbing."""

    chances: Chances
    seeds: NDArray[np.int64]
    seed_chances: Chances
    reluctance: Floats
    """[darts in hand, score, seed]: the darts that a seed must save to be chosen. The last score stands for all
    above it, and no darts in hand for a player who has yet to open."""
    hopes: NDArray[np.int64]
    """The bed by which each seed is named, or -1. A named aim is only taken if that bed would not bust..."""
    meant_to_bust: NDArray[np.bool_]
    """...or, for these, only if it would. Otherwise the name would mislead."""
    grid_width: int
    """0 if the aims are no grid."""


def whole_board(sigma: float) -> Aims:
    """The 1 mm grid, searched from the middle of every bed and every wire between two beds."""
    chances = model.chances_on_grid(sigma)
    points = [point_at(radius, half / 2) for radius in _SEED_RADII for half in range(2 * len(CLOCKWISE))]
    corner = (model.REACH, model.REACH)
    seeds = np.unique([model.grid_index(x, y) for x, y in [(0, 0), corner, *points]]).astype(np.int64)
    unnamed = np.full(len(seeds), -1, np.int64)
    return Aims(chances, seeds, chances[seeds], np.zeros((4, 1, len(seeds))), unnamed, unnamed >= 0, len(model.AXIS))
