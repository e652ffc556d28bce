"""The save format: one JSON document, then any number of journal records, one a line (docs/saves.md)."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NoReturn, TypedDict, TypeGuard

from chalker.core.errors import SaveError, SetupError
from chalker.core.json_reader import DECODER
from chalker.core.players import MAX_NAME_LENGTH, read_players
from chalker.core.rules import Entry, Json
from chalker.core.text import quote
from chalker.core.timeline import MAX_ACTIONS

FORMAT = "chalker"
VERSION = 1
MAX_REVISIONS = 1000
LAST_TIME = 253_402_214_400  # The end of 9999, past which no calendar library goes.
SEED_RANGE = range(-(1 << 128), 1 << 128)


class FixtureMark(TypedDict):
    """What a match was played for. Whatever its save leaves out is empty."""

    competition: str
    """The competition's id."""
    name: str
    """The competition's name."""
    fixture: str


@dataclass
class Save:
    family: str
    game: str
    players: tuple[str, ...]
    config: Json
    revision: int
    """Of the rules that wrote the document."""
    seed: int | None
    entries: list[Entry]
    revisions: list[int]
    """For each entry, the revision of the rules that played it."""
    cursor: int
    seen: Json
    id: str | None = None
    people: Mapping[str, str] = field(default_factory=dict)
    fixture: FixtureMark | None = None

    def dumps(self) -> str:
        runs = [[len(list(run)), revision] for revision, run in groupby(self.revisions)]
        revision = runs.pop()[1] if runs else self.revision
        mark = {key: label for key, label in self.fixture.items() if label} if self.fixture else None
        optional = {"id": self.id, "people": self.people, "fixture": mark, "earlier": runs}
        return _line(
            {
                "format": FORMAT,
                "version": VERSION,
                "family": self.family,
                "game": self.game,
                "players": self.players,
                **{key: value for key, value in optional.items() if value},
                "revision": revision,
                "seed": self.seed,
                "cursor": self.cursor,
                "seen": self.seen,
                "config": self.config,
                "log": self.entries,
            }
        )


def journal_record(change: Entry | int, seen: Json, revision: int) -> str:
    """The line to append to a save for one action or one move of the cursor."""
    if isinstance(change, int):
        return _line({"cursor": change, "seen": seen})
    return _line({"play": change, "revision": revision, "seen": seen})


def _line(data: Json) -> str:
    # ASCII survives any encoding, and a torn write cannot split a character.
    return json.dumps(data, separators=(",", ":"), allow_nan=False) + "\n"


def is_time(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= LAST_TIME


def is_ours(data: object) -> TypeGuard[Json]:
    return isinstance(data, dict) and data.get("format") == FORMAT


def read_save(data: Json, journal: str) -> Save:
    """Check the document's shape and fold the journal into it. No rule is consulted."""
    version = _field(data, "version", int)
    if version > VERSION:
        raise SaveError(
            f"this save has format version {quote(version)}, from a newer Chalker; this one reads up to {VERSION}. "
            "Upgrade Chalker to open it",
            code="newer-save",
        )
    if version < 1:
        _damaged("'version'", version)
    try:
        players = read_players(_field(data, "players", list))
    except SetupError as problem:
        raise SaveError(f"the save is damaged: {problem}") from None
    log = _field(data, "log", list)
    _check_length(len(log))
    seed = data.get("seed")
    if seed is not None and (type(seed) is not int or seed not in SEED_RANGE):
        _damaged("'seed'", seed)
    revision = _field(data, "revision", int)
    save = Save(
        family=_field(data, "family", str),
        game=_field(data, "game", str),
        players=players,
        config=_field(data, "config", dict),
        revision=revision,
        seed=seed,
        entries=[_entry(each, len(players), f"action {number}") for number, each in enumerate(log, 1)],
        revisions=_revisions(data.get("earlier", []), revision, len(log)),
        cursor=_cursor(data.get("cursor"), len(log), "'cursor'"),
        seen=_seen(data.get("seen"), len(players), "'seen'"),
        id=None if data.get("id") is None else _label(data["id"], "'id'"),
        people=_labels(data, "people"),
        fixture=_mark(_labels(data, "fixture")),
    )
    promised = _field(data, "records", int) if "records" in data else 0
    if (found := _fold_journal(save, journal)) < promised:
        raise SaveError(
            f"the save is cut short: it was exported with {quote(promised)} journal records, and holds {found}",
            reason="cut-short",
        )
    return save


def _fold_journal(save: Save, journal: str) -> int:
    """Returns how many whole records there were."""
    number = 0
    for number, found in enumerate(re.finditer(r"\S[^\n]*", journal), 1):
        where = f"journal record {number}"
        try:
            record = DECODER.decode(found[0])
        except ValueError:
            if found.end() == len(journal):
                return number - 1  # The write never finished, so nobody was told that it had.
            record = None
        if not isinstance(record, dict):
            _damaged(where, found[0])
        if "play" in record:
            _check_length(save.cursor + 1)
            save.entries[save.cursor :] = [_entry(record["play"], len(save.players), where)]
            save.revisions[save.cursor :] = [revision := record.get("revision", save.revision)]
            if type(revision) is not int:
                _damaged(where, found[0])
            save.cursor += 1
        else:
            save.cursor = _cursor(record.get("cursor"), len(save.entries), where)
        save.seen = _seen(record.get("seen"), len(save.players), where)
    return number


def _revisions(earlier: object, latest: int, actions: int) -> list[int]:
    """`earlier` lists the runs that come before the latest revision's, each as its length and its revision."""
    revisions: list[int] = []
    if not isinstance(earlier, list) or len(earlier) > MAX_REVISIONS:
        _damaged("'earlier'", earlier)
    for run in earlier:
        match run:
            case [int(length), int(revision)] if 0 <= length <= actions - len(revisions):
                revisions += [revision] * length
            case _:
                _damaged("'earlier'", earlier)
    return revisions + [latest] * (actions - len(revisions))


def _label(value: object, where: str) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_NAME_LENGTH:
        _damaged(where, value)
    return value


def _labels(data: Json, key: str) -> dict[str, str]:
    labels = {} if data.get(key) is None else _field(data, key, dict)
    return {name: _label(value, f"'{key}'") for name, value in labels.items()}


def _mark(labels: dict[str, str]) -> FixtureMark | None:
    if not labels:
        return None
    competition, name, fixture = (labels.get(key, "") for key in ("competition", "name", "fixture"))
    return {"competition": competition, "name": name, "fixture": fixture}


def _damaged(where: str, value: object) -> NoReturn:
    raise SaveError(f"the save is damaged: {where} " + ("is missing" if value is None else f"reads {quote(value)}"))


def _check_length(actions: int) -> None:
    if actions > MAX_ACTIONS:
        raise SaveError(f"the save holds more than the limit of {MAX_ACTIONS:,} actions")


def _field(data: Json, key: str, kind: type) -> Any:
    if type(value := data.get(key)) is not kind:
        _damaged(f"'{key}'", value)
    return value


def _is_index(value: object, count: int) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < count


def _cursor(value: object, actions: int, where: str) -> int:
    if not _is_index(value, actions + 1):
        _damaged(where, value)
    return value


def _entry(value: object, players: int, where: str) -> Entry:
    match value:
        case [str(action), player, at] if (player is None or _is_index(player, players)) and (
            at is None or is_time(at)
        ):
            return Entry(action, player, at)
    _damaged(where, value)


def _seen(value: Any, players: int, where: str) -> Json:
    match value:
        case {"turn": turn, "over": bool(), "winners": list(winners), "players": list(scores)} if (
            (turn is None or _is_index(turn, players))
            and all(_is_index(winner, players) for winner in winners)
            and len(scores) == players
            and all(isinstance(score, dict) for score in scores)
        ):
            return dict(value)
    _damaged(where, value)
