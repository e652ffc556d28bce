"""All that a list of saves, a person's form or a season needs of one match, small enough to keep for years."""

import base64
import json
import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from chalker.core.players import is_placeholder
from chalker.core.result import Result, Side
from chalker.core.rules import Json
from chalker.core.save import FixtureMark
from chalker.core.session import Session
from chalker.core.stats import StatGroup

VERSION = 3
"""Raise it when `record_of`, a family's counts or the terminal's index changes. Stored records are then made again."""
_PARSED_AT_ONCE = 100
_TYPED = "typed "


def typed_trail(steps: int) -> str:
    """For a result that was typed into a competition of so many steps. A longer copy's trail sorts later."""
    return f"{_TYPED}{steps:09}"


class Player(NamedTuple):
    name: str
    person: str | None
    """The roster's id, if the name was picked from it."""
    kind: str
    """`person`, `computer`, or `placeholder` for a name such as `Player 1`."""
    side: int
    advantage: float
    """What their handicap was worth; see `Handicap.advantage`."""
    counts: str = ""
    """The numbers that the game's statistics pool, as JSON, which is parsed only when they are wanted."""
    details: str = ""
    """The rest of their counts, which only their own form reads."""

    @property
    def all_counts(self) -> str:
        """Both, as one JSON object."""
        counts, details = self.counts, self.details
        return f"{counts[:-1]},{details[1:]}" if counts and details else counts or details


def parse_all(texts: Iterable[str]) -> list[Json]:
    """Players' counts or details. One call for many is about twice as quick as one for each."""
    objects, parsed = (text or "{}" for text in texts), list[Json]()
    while batch := ",".join(islice(objects, _PARSED_AT_ONCE)):
        parsed += json.loads(f"[{batch}]")
    return parsed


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
    fixture: FixtureMark | None = None
    trusted: bool = True
    """False for a save that opens read-only. It is listed, and counts for nobody."""

    @property
    def is_typed(self) -> bool:
        return self.trail.startswith(_TYPED)

    def dumps(self) -> str:
        """One line of ASCII: fields of JSON between tabs, so that those which recur are parsed only once."""
        result = self.result
        sides = [(side.name, side.players, side.rank, side.score) for side in result.sides]
        fields = [
            self.trail,
            _json([self.id, self.at, self.fixture, self.trusted]),
            _json([self.family, self.game, self.title, self.group]),
            _json([result.ending, result.unit, sides, result.conceded]),
            *(text for player in self.players for text in (_json(player[:5]), player.counts, player.details)),
        ]
        return "\t".join(fields)

    @classmethod
    def loads(cls, line: str) -> "Record":
        trail, own, game, result, *rest = line.split("\t")
        (id, at, fixture, trusted), _ = _decode(own)
        seats = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        players = tuple([_new(Player, (*_recurring(seat), counts, details)) for seat, counts, details in seats])
        return _new(cls, (id, trail, at, *_recurring(game), _result(result), players, fixture, trusted))


_new = tuple.__new__  # Skips NamedTuple's constructor, which is written in Python.
_decode = json.JSONDecoder().raw_decode
_json = json.JSONEncoder(separators=(",", ":")).encode
_recurring = lru_cache(maxsize=4096)(json.loads)


@lru_cache(maxsize=16384)
def _result(text: str) -> Result:
    ending, unit, sides, conceded = _decode(text)[0]
    return Result(ending, unit, tuple([Side(name, tuple(seats), *rest) for name, seats, *rest in sides]), conceded)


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
        numbers, details = _split(counts[seat], rules.stats) if kind == "person" else ("", "")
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


def _split(counts: Json, group: StatGroup) -> tuple[str, str]:
    """A figure that the game worked out for this match alone, such as its average, is left out."""
    pooled = {key for stat in group.stats for key in (stat.count or stat.key, stat.per)}
    known = pooled | {stat.key for stat in group.stats}
    rest = {key: value for key, value in counts.items() if key not in known and value is not None}
    numbers = {key: value for key, value in counts.items() if key in pooled and value is not None}
    return _json(numbers) if numbers else "", _json(rest) if rest else ""
