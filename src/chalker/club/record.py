"""All that a list of saves, a person's form or a season needs of one match, small enough to keep for years."""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from chalker.core.players import is_placeholder
from chalker.core.result import Result, Side
from chalker.core.rules import Json
from chalker.core.session import Session
from chalker.core.stats import StatGroup

VERSION = 1
"""Raise it when `record_of` or a family's counts change, so that stored records are made again."""
TYPED = "typed"
"""The trail of a competition's result that was typed in, and so has no actions."""


class Player(NamedTuple):
    name: str
    person: str | None
    """The roster's id, if the name was picked from it."""
    kind: str
    """`person`, `computer`, or `placeholder` for a name such as `Player 1`."""
    side: int
    advantage: float
    """What their handicap was worth; see `Handicap.advantage`."""
    counts: Json
    """The numbers that the game's statistics pool."""
    details: str
    """The rest of the counts, as JSON. Only this person's form reads it."""

    def all_counts(self) -> Json:
        return self.counts | json.loads(self.details) if self.details else self.counts


class Record(NamedTuple):
    id: str
    trail: str
    """A few characters for each action, so that one copy of a match is seen to extend another."""
    at: float | None
    family: str
    game: str
    title: str
    group: str
    """The key of the game's `StatGroup`."""
    result: Result
    players: tuple[Player, ...]
    fixture: Mapping[str, str] | None = None
    trusted: bool = True
    """False for a save that opens read-only. It is listed, and counts for nobody."""

    def dumps(self) -> str:
        """One line of ASCII."""
        sides = [(side.name, side.players, side.rank, side.score, side.points) for side in self.result.sides]
        fields = self._replace(result=(self.result.ending, self.result.unit, sides, self.result.conceded))  # type: ignore[arg-type]
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def loads(cls, line: str) -> "Record":
        fields = json.loads(line)
        ending, unit, sides, conceded = fields[7]
        fields[7] = Result(
            ending, unit, tuple([Side(name, tuple(seats), *rest) for name, seats, *rest in sides]), conceded
        )
        fields[8] = tuple(map(Player._make, fields[8]))
        return cls._make(fields)


def record_of(session: Session[Any], at: float | None = None) -> Record:
    """`at` stands in for the time of a match whose actions have none."""
    timeline, rules = session.timeline, session.rules
    entries, result = timeline.entries[: timeline.cursor], timeline.result()
    counts = [{} for _ in rules.players] if session.read_only else timeline.counts()
    side_of = {seat: number for number, side in enumerate(result.sides) for seat in side.players}
    players = []
    for seat, name in enumerate(rules.players):
        unnamed = name not in session.people and (is_placeholder(name) or name in rules.seat_names)
        kind = "computer" if seat in rules.computers else "placeholder" if unnamed else "person"
        advantage = round(rules.handicap.advantage(seat), 3) if rules.handicap else 0
        numbers, details = _split(counts[seat], rules.stats) if kind == "person" else ({}, "")
        players.append(Player(name, session.people.get(name), kind, side_of[seat], advantage, numbers, details))
    trail = b"".join(zlib.crc32(f"{action} {float(time or 0)}".encode()).to_bytes(4)[1:] for action, _, time in entries)
    return Record(
        id=session.id,
        trail=base64.b64encode(trail).decode(),
        at=next((entry.at for entry in reversed(entries) if entry.at is not None), at),
        family=rules.family,
        game=rules.game,
        title=session.title,
        group=rules.stats.key,
        result=result,
        players=tuple(players),
        fixture=session.fixture,
        trusted=not session.read_only,
    )


def _split(counts: Json, group: StatGroup) -> tuple[Json, str]:
    pooled = {key for stat in group.stats for key in (stat.count or stat.key, stat.per)}
    rest = {key: value for key, value in counts.items() if key not in pooled and value is not None}
    numbers = {key: value for key, value in counts.items() if key in pooled and value is not None}
    return numbers, json.dumps(rest, separators=(",", ":")) if rest else ""
