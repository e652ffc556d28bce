"""Solving any two-seat game by value iteration from below."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import log
from typing import Any, NamedTuple

import numpy as np

from chalker.analysis.solving.armies import MINE, THEIRS, ArmyIndex
from chalker.analysis.solving.army_sweeps import ROW, Turn, new_workspace, sweep
from chalker.analysis.solving.graph import Graph, Moves
from chalker.analysis.solving.hands import Hands
from chalker.analysis.solving.job import Accuracy, Job
from chalker.analysis.solving.table import Draft

_TOLERANCE = 1e-9
_ROUNDING = 1e-14
_FULL_EVERY = 6
_RATE_WINDOW = 4
_BATCH_WORK = 400_000
"""Positions times hands in one task: enough to hide the cost of handing it to a thread."""


Mapper = Callable[..., Iterator[Any]]


class Batch(NamedTuple):
    turn: int
    waiters: range


def solve_armies(index: ArmyIndex, hands: Hands, draft: Draft, job: Job) -> Accuracy:
    return _Solver(index, hands, draft, job).run()


class _Solver:
    def __init__(self, index: ArmyIndex, hands: Hands, draft: Draft, job: Job) -> None:
        self.index, self.hands, self.marks, self.job = index, hands, draft.marks, job
        sizes = [len(armies) for armies in index.armies]
        self.values = [
            values.reshape(sizes[1 - turn], sizes[turn], index.runs, 2)
            for turn, values in enumerate(draft.values.reshape(index.shape))
        ]
        self.turns = [
            Turn(
                values=values,
                passed=self.values[(turn + 1) % index.turns],
                rare=np.zeros(values.shape if hands.has_rare else (0, 0, 0, 0)),
                skip_counts=index.skip_counts,
                slots=index.slots[turn],
                slot_rows=np.zeros((hands.kept_count, (index.slots[turn].max() + 1) * sizes[turn], ROW)),
            )
            for turn, values in enumerate(self.values)
        ]
        self.batches = _batches(index, len(hands.tables.streak))
        self.moves: dict[Batch, Moves] = {}

    def run(self) -> Accuracy:
        job, graph = self.job, Graph(self.index, self.hands.amounts)
        with job.compiling():
            graph.prepare()
            sweep.prepare(self.turns[0], self.hands.tables, graph.moves(0, range(1)), new_workspace(1, 1, 1), True)
        self._set_known_values()
        with job.threads() as pool:
            run: Mapper = pool.map if len(self.batches) > self.index.turns else map
            for batch, moves in zip(self.batches, run(lambda batch: graph.moves(*batch), self.batches), strict=True):
                self.moves[batch] = moves
                job.report("Listing moves", len(self.moves) / len(self.batches))
            remainder = self._iterate(run)
        return self._accuracy(remainder)

    def _set_known_values(self) -> None:
        for turn, values in enumerate(self.values):
            won, lost = self.index.won[turn], self.index.won[1 - turn]
            values[:lost], values[:, :won] = (0, 1), (1, 0)
            values[:lost, :won] = np.nan
            for waiter in range(lost, len(values)):
                apart = self.index.apart(turn, waiter)
                values[waiter, ~apart] = np.nan
                resumed = values[waiter, apart]
                if not ((resumed >= 0).all() and (resumed.sum(axis=-1) <= 1 + _TOLERANCE).all()):
                    values[waiter, won:][apart[won:]] = 0

    def _iterate(self, run: Mapper) -> float:
        """Sweep until the values have all but stopped rising, and return how far they have left to go."""
        rises: list[float] = []
        shown = 0.0
        while True:
            rise = 0.0
            for cheap_sweeps_left in reversed(range(_FULL_EVERY if self.hands.has_rare else 1)):
                for batch_rise in run(partial(self._sweep, full=not cheap_sweeps_left), self.batches):
                    rise = max(rise, batch_rise)
                    self.job.report("Solving", shown)
                self.marks[0] += np.uint64(1)
            rises.append(rise)
            remainder = _remainder(rises)
            if remainder < _TOLERANCE:
                return remainder
            shown = max(shown, min(0.99, log(rise) / log(_TOLERANCE / 10)))

    def _sweep(self, batch: Batch, full: bool) -> float:
        work = new_workspace(self.hands.kept_count, len(self.index.armies[batch.turn]), self.index.runs)
        return sweep(self.turns[batch.turn], self.hands.tables, self.moves[batch], work, full)

    def _accuracy(self, remainder: float) -> Accuracy:
        """Both chances are lower bounds, so where someone must win, what they leave of 1 bounds the error."""
        gap = max(self._gaps())
        # Each sweep looks at least one hand further ahead, and each hand loses the runs that were cut off.
        expected = remainder + _TOLERANCE + 2 * self.hands.cut_off * int(self.marks[0])
        draws = gap > 10 * expected
        return Accuracy(expected if draws else max(gap, _ROUNDING), draws)

    def _gaps(self) -> Iterator[float]:
        for values in self.values:
            for row in values:
                yield float(1 - np.nanmin(row[..., MINE] + row[..., THEIRS]))


def _batches(index: ArmyIndex, hands: int) -> list[Batch]:
    """The most advanced first, with the two seats' turns in step."""
    batches = []
    for turn in range(index.turns):
        waiters = range(index.won[1 - turn], len(index.armies[1 - turn]))
        step = max(1, _BATCH_WORK // (len(index.armies[turn]) * hands))
        batches += [Batch(turn, waiters[start : start + step]) for start in range(0, len(waiters), step)]
    return sorted(batches, key=lambda batch: batch.waiters.start / len(index.armies[1 - batch.turn]))


def _remainder(rises: Sequence[float]) -> float:
    """The sum of the rises to come, if they go on shrinking as they have."""
    if rises[-1] < _ROUNDING:
        return 0.0
    if len(rises) <= _RATE_WINDOW:
        return 1.0
    rate: float = (rises[-1] / rises[-1 - _RATE_WINDOW]) ** (1 / _RATE_WINDOW)
    return rises[-1] / (1 - rate) if rate < 1 else 1.0
