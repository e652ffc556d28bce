"""Solving a game, and asking questions of the answer."""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from chalker.analysis.machine import count_cores, usable_memory
from chalker.analysis.race_matches import race_rules
from chalker.analysis.solving import summary
from chalker.analysis.solving.identity import differences, rule_keys
from chalker.analysis.solving.job import Job, Progress
from chalker.analysis.solving.judge import Chances, Choice, Judge
from chalker.analysis.solving.plan import (
    Index,
    index_of,
    require_two_opponents,
    solve_by_armies,
    solve_table,
)
from chalker.analysis.solving.table import Draft, Table, drafting, read_table
from chalker.catalogue.games import FilePath, PresetSources
from chalker.core.errors import ChalkerError, SetupError
from chalker.core.notebook import framed
from chalker.core.plain_data import plain_data
from chalker.core.text import printable, quote
from chalker.match import Match, timeline_of
from chalker.race.referee.engine import Engine
from chalker.race.state import State

_MOST_WORKERS = 1024


class Solution:
    """A game's positions with their win chances under best play. It comes from `solve` or `open_table`."""

    def __init__(self, table: Table, seconds: float = 0.0, start: Match | None = None) -> None:
        self._table = table
        self._start = start
        """The game that was asked for. A table's file does not say how its game starts."""
        self._bound: tuple[Engine, Judge] | None = None
        self.game = table.header.game
        self.states = table.header.states
        self.error = table.header.error
        """How far any win chance may be from the true one."""
        self.draws = table.header.draws
        """Whether there are positions from which, under best play, neither seat need win."""
        self.seconds = seconds
        """Spent solving in this run, compilation aside."""

    def check(self, match: Match) -> None:
        """Raise ChalkerError unless the match is played under the rules that were solved."""
        self._judge(match)

    def win_chances(self, match: Match) -> list[float]:
        """By seat, in the match's present state."""
        return list(self._judge(match).win_chances(timeline_of(match).state))

    def rank(self, match: Match) -> list[Choice]:
        """Each legal move's `action` and `win_chance`, best first. Empty unless a move is due."""
        return self._judge(match).rank(timeline_of(match).state)

    def best_action(self, match: Match) -> str | None:
        """What to play next, `throw` included; None once the game is over."""
        choices = self.rank(match)
        return choices[0].action if choices else next(iter(match.legal_actions()), None)

    def __reduce__(self) -> tuple[type["Solution"], tuple[Table, float, Match | None]]:
        """A pickle holds the whole table, even one that is mapped from a file."""
        return Solution, (self._table, self.seconds, self._start)

    def __repr__(self) -> str:
        return f"<Solution {self.game!r}, {self.states:,} states>"

    def _repr_html_(self) -> str:
        html = summary.heading(self._table.header)
        if self._start:
            html += summary.opening(race_rules(self._start, "solved"), self._judge(self._start), self.draws)
        return framed(html)

    def _judge(self, match: Match) -> Judge:
        engine = race_rules(match, "judged by a table").engine
        if self._bound is None or self._bound[0] is not engine:
            if differing := differences(self._table.header.rules, rule_keys(engine.spec)):
                raise ChalkerError(
                    f"the table is for {printable(self.game)} under other rules than this match's: {differing}",
                    code="other-rules",
                )
            self._bound = engine, Judge(engine, _Reader(engine, self._table).look_up)
        return self._bound[1]


def judge_of(solution: Solution, match: Match) -> Judge:
    """For Chalker's own code, which has the engine's states and not a match at each."""
    return solution._judge(match)


def table_of(solution: Solution, engine: Engine) -> tuple[Index, Table]:
    """For native code, which reads the values itself. The engine's rules must be the table's."""
    return index_of(engine, solution._table.header), solution._table


class _Reader:
    def __init__(self, engine: Engine, table: Table) -> None:
        self._engine = engine
        self._sources: list[tuple[Index, Table]] = [(index_of(engine, table.header), table)]

    def look_up(self, state: State) -> Chances:
        for index, table in self._sources:
            if chances := index.read(table.values, state):
                mine, theirs = chances
                # Without draws, the little that both leave over is the error, and is shared out.
                total = max(mine + theirs, 1.0) if table.header.draws else mine + theirs
                return mine / total, theirs / total
        # Set up by hand, with a piece or a skip count that no play could lead to.
        job = Job(printable(table.header.game), count_cores(), usable_memory(), _silent)
        self._sources[1:] = [solve_by_armies(self._engine, Draft(), job, state)]
        return self.look_up(state)


def open_table(path: FilePath) -> Solution:
    """Map a table that `solve` saved. One that is damaged, unfinished or from a newer release is refused."""
    return Solution(read_table(_path(path)))


def solve(
    game: FilePath | Mapping[str, Any],
    *,
    table: FilePath | None = None,
    force: bool = False,
    workers: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
    presets: PresetSources = None,
    options: Mapping[str, Any] | None = None,
    **more_options: Any,
) -> Solution:
    """Find best play in every position of a two-seat race game. The game and its options are as for `Match`.

    With `table`, the work is kept in that file as it goes: a later call resumes it or, once it is finished, only opens
    it, unless `force` is set. `memory` is the most bytes to plan for. `progress` is told a stage and a fraction.
    """
    workers, memory = plain_data((workers, memory))
    for name, count in (("workers", workers), ("memory", memory)):
        if count is not None and (type(count) is not int or count < 1):
            raise SetupError(f"{name} must be a whole number above 0, not {quote(count)}")
    match = Match(game, presets=presets, options=options, **more_options)
    rules = race_rules(match, "solved")
    job = Job(
        printable(rules.game),
        min(workers or count_cores(), _MOST_WORKERS),
        memory or usable_memory(),
        progress or _silent,
    )
    require_two_opponents(rules.engine, job.game, seats_two=2 in map(len, rules.rulebook.seatings))
    path, keys = None if table is None else _path(table), rule_keys(rules.spec)
    if path is not None and os.path.lexists(path) and not force:
        saved = read_table(path)
        if differing := differences(saved.header.rules, keys):
            raise ChalkerError(
                f"{printable(str(path))} is a table for other rules ({differing}); use another name, or --force",
                code="other-rules",
            )
        return Solution(saved, start=match)
    began = time.perf_counter()
    try:
        with drafting(path, keys, resume=not force) as draft:
            solved = solve_table(rules.engine, draft, job)
    except MemoryError:
        raise job.too_large("the memory ran out. Try fewer pieces") from None
    return Solution(solved, time.perf_counter() - began - job.compile_seconds, match)


def _path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name:
        raise SetupError(f"a table is named by a file's path, not {quote(str(path))}")
    return Path(path)


def _silent(stage: str, fraction: float) -> None:
    pass
