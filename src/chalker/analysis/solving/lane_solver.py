"""Solving a lane game layer by layer. Layers that do not depend on each other share the cores."""

import zlib
from concurrent.futures import Future, wait
from typing import NamedTuple

import numpy as np

from chalker.analysis.solving.job import Accuracy, Job
from chalker.analysis.solving.lane_index import LaneIndex
from chalker.analysis.solving.lane_sweeps import Workspace, new_workspace, sweep
from chalker.analysis.solving.table import Draft

_TOLERANCE = 1.5e-7
_ROUNDING_NOISE = 2e-6
_PATIENCE = 50
"""Sweeps without a smaller change after which what is left is taken for rounding."""


class _MayNeverEnd(Exception):
    pass


class Layer(NamedTuple):
    """Two finishes, the smaller first: the positions with either to throw."""

    first: int
    second: int


def solve_lanes(index: LaneIndex, draft: Draft, job: Job) -> Accuracy | None:
    """None if play can go on for ever, since one seat's chance then does not tell the other's."""
    try:
        return _Solver(index, draft, job).run()
    except _MayNeverEnd:
        return None


class _Solver:
    def __init__(self, index: LaneIndex, draft: Draft, job: Job) -> None:
        self.index, self.values, self.job = index, draft.values, job
        self.marks = draft.marks.reshape(len(index.finishes), -1)
        """For a solved layer, the sweeps it took and, in the low 32 bits, its checksum."""
        self.solved_states: list[int] = []
        self.work = new_workspace(index)
        self.advance = [
            off * (index.cuts.tail + 1) + sum(bit + 1 for bit in range(index.cuts.tail) if tail >> bit & 1)
            for off, tail in index.finishes
        ]

    def run(self) -> Accuracy:
        index, job = self.index, self.job
        with job.compiling():
            sweep.prepare(self.values, index.lane, index.tables, self.work, 0, 0, False)
        for finish in range(index.won):
            self.values[index.layer(finish, index.won)] = 0
        layers = [Layer(first, second) for first in range(index.won) for second in range(first, index.won)]
        layers.sort(key=self._depth, reverse=True)
        leads_to = [self._next_finishes(finish) for finish in range(index.won)]
        total = sum(part.size for layer in layers for part in self._parts(layer))
        tasks: dict[Layer, Future[None]] = {}
        with job.threads() as pool:
            for layer in layers:
                needs = [
                    tasks[Layer(*sorted((new, kept)))] for old, kept in (layer, layer[::-1]) for new in leads_to[old]
                ]
                tasks[layer] = pool.submit(self._solve, layer, needs)
            for task in tasks.values():
                while wait([task], timeout=0.2).not_done:
                    job.report("Solving", sum(self.solved_states) / total)
                task.result()
                job.report("Solving", sum(self.solved_states) / total)
        return Accuracy(self._error(layers), draws=False)

    def _depth(self, layer: Layer) -> int:
        return self.advance[layer.first] + self.advance[layer.second]

    def _next_finishes(self, finish: int) -> list[int]:
        """Those that one move can lead to, and a few more."""
        off, tail = self.index.finishes[finish]
        return [
            other
            for other, (other_off, other_tail) in enumerate(self.index.finishes[: self.index.won])
            if self.advance[other] > self.advance[finish] and other_off <= off + 1
            if (tail ^ other_tail).bit_count() <= 2
        ]

    def _parts(self, layer: Layer) -> list[np.ndarray]:
        return [self.values[self.index.layer(*turn)] for turn in dict.fromkeys((layer, layer[::-1]))]

    def _checksum(self, layer: Layer) -> int:
        checksum = 0
        for part in self._parts(layer):
            checksum = zlib.crc32(part.data, checksum)
        return checksum

    def _solve(self, layer: Layer, needs: list[Future[None]]) -> None:
        for need in needs:
            need.result()
        mark = int(self.marks[layer])
        if not (mark and mark & 0xFFFFFFFF == self._checksum(layer)):
            work = self.work.for_thread()
            self._prove_it_ends(layer, work)
            self.marks[layer] = self._iterate(layer, work) << 32 | self._checksum(layer)
        self.solved_states.append(sum(part.size for part in self._parts(layer)))

    def _sweep(self, layer: Layer, work: Workspace, probing: bool) -> float:
        if self.job.stopping.is_set():
            raise InterruptedError
        return sweep(self.values, self.index.lane, self.index.tables, work, *layer, probing)

    def _prove_it_ends(self, layer: Layer, work: Workspace) -> None:
        """If the dice can always force play out of the layer, the iteration has just one fixed point."""
        parts = self._parts(layer)
        for part in parts:
            part[:] = 1
        while any(part.any() for part in parts):
            if not self._sweep(layer, work, probing=True):
                raise _MayNeverEnd

    def _iterate(self, layer: Layer, work: Workspace) -> int:
        """Returns the number of sweeps."""
        for part in self._parts(layer):
            part[:] = 0.5
        sweeps, least, since_least = 0, 1.0, 0
        while least > _TOLERANCE and (least > _ROUNDING_NOISE or since_least < _PATIENCE):
            change = self._sweep(layer, work, probing=False)
            least, since_least = (change, 0) if change < least else (least, since_least + 1)
            sweeps += 1
        return sweeps

    def _error(self, layers: list[Layer]) -> float:
        """What each layer's iteration had left to go, added up over the worst layers that one game could cross."""
        slowest: dict[int, int] = {}
        for layer in layers:
            depth = self._depth(layer)
            slowest[depth] = max(slowest.get(depth, 1), int(self.marks[layer]) >> 32)
        rates = [_TOLERANCE ** (1 / sweeps) for sweeps in slowest.values()]
        return float(_TOLERANCE * (1 + sum(rate / (1 - rate) for rate in rates)))
