"""Moving the weights towards the lessons: Adam on the cross-entropy, in small batches."""

from typing import Annotated

import numpy as np

from chalker.analysis.compiled.network import ROW, Network, Sight, add_half, add_row, add_units, think
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.native import inlined, lean_kernel, routine
from chalker.race.computer.inputs import MOST_ROWS, UNIT, WIDTH

BATCH = 128
_MOMENTUM, _MEMORY, _TINY = np.float32(0.9), np.float32(0.998), np.float32(1e-4)
_ONE = np.float32(1)
_FLOOR = np.float32(1e-15)
"""Added to what would otherwise decay into denormal numbers, which are slow."""


class Learner:
    slope: Annotated[Table, np.float32, MOST_ROWS * ROW]
    mean_slope: Annotated[Table, np.float32, MOST_ROWS * ROW]
    mean_square: Annotated[Table, np.float32, MOST_ROWS * ROW]
    by_hidden: Annotated[Table, np.float32, "seats", WIDTH]
    by_sums: Annotated[Table, np.float32, ROW]
    is_used: Annotated[Table, np.int8, MOST_ROWS]
    """Whether each row has ever been seen."""
    steps: int


@lean_kernel
def learn(rules: Rules, network: Network, learner: Learner, sights: Table, order: Table, rate: float) -> None:
    """Learn from the sights with these numbers."""
    for count in range(len(order)):
        sight = sights[order[count]]
        if sight.seats:
            think(rules, sight, network)
            _add_slope(rules, sight, network, learner)
        if count % BATCH == BATCH - 1:
            _descend(rules, network, learner, rate)


@routine
def _add_slope(rules: Rules, sight: Sight, network: Network, learner: Learner) -> None:
    by_hidden, by_sums = learner.by_hidden, learner.by_sums
    for seat in range(sight.seats):
        side = sight.side[seat]
        error = np.float32((network.chances[side] - sight.lesson[side]) * UNIT / sight.side_size[seat])
        for unit in range(WIDTH):
            by_hidden[seat, unit] = error if (network.hidden[seat, unit] > 0) == (unit < WIDTH // 2) else -error
    start = 0
    for seat in range(sight.seats):
        for lane in range(ROW):
            by_sums[lane] = 0
        add_units(by_sums, 0, by_hidden, seat * WIDTH, 0.0, 1.0)
        for other in range(sight.seats):
            if sight.side[other] != sight.side[seat]:
                add_units(by_sums, WIDTH, by_hidden, other * WIDTH, 0.0, 1 / (sight.seats - sight.side_size[other]))
            elif other != seat:
                add_half(by_sums, WIDTH // 4, by_hidden, other * WIDTH + WIDTH // 4, 0.0, -1.0)
        for index in range(start, sight.ends[seat]):
            add_row(learner.slope, sight.row[index] * ROW, by_sums, 0, 0.0, sight.amount[index])
            learner.is_used[sight.row[index]] = True
        start = sight.ends[seat]


@inlined
def _descend(rules: Rules, network: Network, learner: Learner, rate: float) -> None:
    learner.steps += 1
    step = np.float32(rate * np.sqrt(1 - np.float64(_MEMORY) ** learner.steps))
    for row in range(MOST_ROWS):
        for lane in range(ROW if learner.is_used[row] else 0):
            at = np.uint64(row * ROW + lane)
            slope = learner.slope[at] + _FLOOR
            mean = _MOMENTUM * learner.mean_slope[at] + (_ONE - _MOMENTUM) * slope
            square = _MEMORY * learner.mean_square[at] + (_ONE - _MEMORY) * slope * slope
            network.weights[at] -= step * mean / (np.sqrt(square) + _TINY)
            learner.slope[at], learner.mean_slope[at], learner.mean_square[at] = 0, mean, square
