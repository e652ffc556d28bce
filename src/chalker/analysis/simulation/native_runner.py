"""Plays a job in native code, from any number of threads."""

from collections import Counter
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from chalker.analysis.compiled.bitmask import compile_masks, duel_of, fits_masks
from chalker.analysis.compiled.chance import Chance, key_of
from chalker.analysis.compiled.draws import TRAIL_LENGTH, new_scratch
from chalker.analysis.compiled.position import ABANDONED, NOBODY, load_state, new_positions
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table, allocate, new_struct
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.simulation.course import new_courses, stories_of
from chalker.analysis.simulation.job import Job, Tally
from chalker.analysis.simulation.kernels import (
    Allowance,
    DuelBench,
    Order,
    Sheet,
    Traffic,
    Workbench,
    play_duels,
    play_random,
)
from chalker.analysis.simulation.skill import ROOM_TO_THINK, SkilledBench, Skills, play_policies
from chalker.race.referee.engine import engine_for
from chalker.race.state import State


def new_workbench(rules: Rules, start: State) -> Workbench:
    first, position = new_positions(rules, 2)
    load_state(rules, first, start)
    spare = new_positions(rules, max(TRAIL_LENGTH, ROOM_TO_THINK))
    return Workbench(first, position, new_struct(Chance, {}), new_struct(Allowance, {}), new_scratch(rules), spare)


class NativeRunner:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._stop = allocate(np.bool_, 1)
        self._idle: SimpleQueue[Any] = SimpleQueue()
        self._kernel: Any
        self._new_state: Callable[[], Any]
        engine, at_random = engine_for(job.spec), all(policy == "random" for policy in job.policies)
        if at_random and fits_masks(engine, job.start):
            self._kernel, self._tables = play_duels, compile_masks(engine)
            self._new_state = lambda: DuelBench(duel_of(engine, job.start), new_struct(Traffic, {}))
            self._board_cells, self._cells = list(range(len(job.spec.cells))), len(job.spec.cells) + 1
        else:
            rules: Any = compile_rules(job.spec, job.siblings)
            self._kernel, self._tables = play_random if at_random else play_policies, rules
            if at_random:
                self._new_state = lambda: new_workbench(rules, job.start)
            else:
                skills = Skills(rules, job)
                self._new_state = lambda: SkilledBench(new_workbench(rules, job.start), skills.for_a_thread())
            self._board_cells, self._cells = rules.board_cells, rules.cells
        self.play(0, 0)

    def play(self, first_game: int, games: int) -> Tally:
        job = self._job
        sizes = (games, games, len(job.spec.seats), self._cells, self._cells)
        sheet = Sheet._make([*(allocate(np.int64, size) for size in sizes), self._stop, new_courses(first_game, games)])
        try:
            state = self._idle.get_nowait()
        except Empty:
            state = self._new_state()
        self._kernel(self._tables, state, Order(key_of(job.seed), first_game, job.max_throws), sheet)
        self._idle.put(state)
        return self._tally(sheet)

    def stop(self) -> None:
        self._stop[0] = True

    def _tally(self, sheet: Sheet) -> Tally:
        endings = _counts(np.bincount(sheet.winners - ABANDONED), first=ABANDONED)
        return Tally(
            lengths=_counts(np.bincount(sheet.lengths)),
            wins=Counter({seat: endings[n] for n, side in enumerate(self._job.spec.sides) for seat in side}),
            captures=_counts(sheet.captures),
            landings=self._by_cell(sheet.landings),
            hits=self._by_cell(sheet.hits),
            stories=stories_of(sheet.courses, sheet.winners[: len(sheet.courses)].tolist()),
            draws=endings[NOBODY],
            capped=endings[ABANDONED],
        )

    def _by_cell(self, counts: Table) -> Counter[int]:
        """Several of the compiled rules' cells stand for one shared cell."""
        total: Counter[int] = Counter()
        for cell, count in zip(self._board_cells, counts.tolist(), strict=False):
            total[cell] += count
        return total


def _counts(counts: Table, first: int = 0) -> Counter[int]:
    found = np.flatnonzero(counts)
    return Counter(dict(zip((found + first).tolist(), counts[found].tolist(), strict=True)))
