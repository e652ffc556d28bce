"""The club's competitions. The desk changes them through the calls that the app's own pages make."""

import inspect
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from chalker.club.competition import Competition
from chalker.club.competition.competition import log_of, plan_of, view_of
from chalker.club.competition.rules import write_action
from chalker.club.competition.view_types import CompetitionView
from chalker.core.errors import SetupError
from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.host import checking, limits
from chalker.host.protocol import CompetitionRow
from chalker.host.refusal import Refused
from chalker.host.store import Store, competition_log
from chalker.web.competition import Calls

_STEPS = (
    *("record", "walkover", "put_back", "line_up", "withdraw", "reinstate", "change", "adjust", "choose"),
    *("call", "mark", "set_boards", "schedule", "undo", "redo"),
)


class OpenCompetition(Calls):
    def __init__(self, folder: Path, own_files: Sequence[Path], lines: list[str]) -> None:
        super().__init__(folder, own_files)
        self.details = self.open("".join(lines))["details"]
        self.lines = lines
        """With any that are still to be stored."""
        self._view: tuple[int, CompetitionView] | None = None
        log_of(self.competition).keep_journal(lines.append)

    @property
    def competition(self) -> Competition:
        return self._competition

    @property
    def view(self) -> CompetitionView:
        if self._view is None or self._view[0] != len(self.lines):
            self._view = len(self.lines), view_of(self.competition)
        return self._view[1]

    def whole(self) -> Json:
        return {"lines": self.lines[:], "details": self.details, "snapshot": self._change()["snapshot"]}

    def begin(self, fixture: str, part: int | None, match: str) -> None:
        """Start a fixture whose match exists already."""
        action = write_action("start", {"fixture": fixture, "part": part, "match": match})
        log_of(self.competition).timeline.play(action, int(time.time()))

    def ask(self, call: str, arguments: Json) -> object:
        match call, arguments:
            case "csv", {"kind": "results" | "table" | "cards" as kind}:
                return self.csv(kind)
            case "sheet", {"fixture": str() | None as fixture}:
                return self.sheet(fixture)
        raise Refused("bad-request", f"{quote(call)} does not take {quote(arguments)}")

    def change(self, call: str, arguments: Json, roster: str | None) -> Json:
        before = len(self.lines)
        match call, arguments:
            case "step", {"name": name, "values": list(values), "named": dict(named)} if _takes(name, values, named):
                answer = self.step(name, values, named)
            case "enter", {"text": str(text), "against": str() | None as against}:
                answer = self.enter(text, against, roster)
            case _:
                raise Refused("bad-request", f"a competition has no call {quote(call)} with {quote(arguments)}")
        return {**answer, "record": "".join(self.lines[before:]) or None}


def _takes(step: object, values: list[object], named: Json) -> bool:
    if step not in _STEPS:
        return False
    try:
        inspect.signature(getattr(Competition, str(step))).bind(None, *values, **named)
    except TypeError:
        return False
    return True


class Competitions:
    def __init__(self, store: Store, folder: Path, own_files: Sequence[Path]) -> None:
        self._store, self._folder, self._own_files = store, folder, own_files
        self._open: dict[str, OpenCompetition] = {}

    def rows(self) -> list[CompetitionRow]:
        rows = self._store.rows("SELECT * FROM competitions ORDER BY rowid DESC")
        return [{"id": id, "name": name, "on": bool(on), "records": records} for id, name, on, records in rows]

    def find(self, id: str) -> sqlite3.Row | None:
        return self._store.row("SELECT * FROM competitions WHERE id = ?", id) if id.isascii() else None

    def is_on(self, id: str) -> bool:
        return (row := self.find(id)) is not None and bool(row["is_on"])

    def get(self, id: str) -> OpenCompetition:
        if (row := self.find(id)) is None:
            raise Refused("unknown", "the host does not have that competition")
        held = self._open.get(id)
        # It has more lines than the disk if a change was refused halfway, or could not be stored.
        if held is None or len(held.lines) != row["records"]:
            lines = self._store.lines(competition_log(id), 0, row["records"])
            held = self._open[id] = OpenCompetition(self._folder, self._own_files, lines)
        return held

    def on(self) -> list[OpenCompetition]:
        held = [self.get(row["id"]) for row in reversed(self.rows()) if row["on"]]
        self._open = {each.competition.id: each for each in held}
        return held

    @contextmanager
    def changing(self, id: str) -> Iterator[OpenCompetition]:
        """Stores all the steps taken, or none."""
        held = self.get(id)
        before = len(held.lines)
        yield held
        if len(held.lines) > before:
            self._store.append(competition_log(id), before, held.lines[before:])
            self._store.run("UPDATE competitions SET records = ? WHERE id = ?", len(held.lines), id)

    def add(self, text: str) -> str:
        """It is put away until `set_on`. Sending the same one twice is harmless."""
        competition = Competition.loads(text, presets=self._own_files)
        id, document, (plan, own_files) = checking.check_id(competition.id), competition.dumps(), plan_of(competition)
        if self.find(id):
            if self._store.lines(competition_log(id), 0, 1) == [document]:
                return id
            raise Refused("exists", f"the host has {quote(plan.name)} already")
        try:
            for part in plan.parts:
                part.game.find(own_files)
        except SetupError as problem:
            message = f"the host lacks a game of this competition, so give it that with --presets: {problem}"
            raise SetupError(message, reason="missing-game") from None
        self._store.run("INSERT INTO competitions VALUES (?, ?, 0, 1)", id, plan.name)
        self._store.append(competition_log(id), 0, [document])
        self._open.pop(id, None)
        return id

    def set_on(self, id: str, on: bool) -> None:
        self.get(id)
        self._store.run("UPDATE competitions SET is_on = ? WHERE id = ?", on, id)
        if sum(row["on"] for row in self.rows()) > limits.COMPETITIONS_ON:
            raise SetupError(
                f"at most {limits.COMPETITIONS_ON} competitions can be on; put one away", reason="too-many-on"
            )
