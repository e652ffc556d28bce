"""A disposable index of saves, so that years of them need not be replayed on every run."""

import contextlib
import json
import os
import sqlite3
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from chalker import ChalkerError, SaveError, __version__
from chalker.catalogue.games import Catalogue
from chalker.cli.saves import read_save_text
from chalker.cli.terminal import note, progress
from chalker.club import record
from chalker.club.reading import read_records
from chalker.club.record import Record
from chalker.core.stats import StatGroup
from chalker.folders import cache_folder

T = TypeVar("T")

_BATCH = 250  # Stored together, so an interrupted run keeps nearly all of its work.
_WORTH_A_NOTE = 200
_FILE_NAMES = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
_ASK_AGAIN = "?"  # Its game may be installed by the next run.
# `rule_sets` is the state of the user's own rule sets, if the save may depend on them.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS saves (
    id INTEGER PRIMARY KEY, folder BLOB, name BLOB, stamp TEXT, rule_sets TEXT, modified REAL, at REAL, problem BLOB,
    listing TEXT, UNIQUE (folder, name));
CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, lines TEXT);
CREATE TABLE IF NOT EXISTS groups (key TEXT PRIMARY KEY, declared TEXT);
CREATE TRIGGER IF NOT EXISTS forget AFTER DELETE ON saves BEGIN DELETE FROM records WHERE id = old.id; END;
"""
_is_trusted = attrgetter("trusted")
_DELETE = "DELETE FROM saves WHERE folder = ? AND name = ?"


class Listed(NamedTuple):
    """A save, as a list shows it. Only a match that opens has the fields from `id` on."""

    file: str
    modified: float
    problem: str | None
    id: str | None = None
    game: str | None = None
    title: str | None = None
    players: Sequence[str] = ()
    result: str | None = None


class Contents(NamedTuple):
    records: list[Record]
    """Those that can be trusted."""
    faulty: list[str]
    """Why each of some saves does not open."""
    distrusted: list[str]
    """The files that open read-only."""


class _Place(NamedTuple):
    folder: Path
    only: str | None

    @property
    def parameters(self) -> dict[str, Any]:
        return {"folder": os.fsencode(self.folder.resolve()), "only": self.only and os.fsencode(self.only)}

    @property
    def condition(self) -> str:
        """The `+` has SQLite read the table in order, which is three times as quick as going by its index."""
        return "folder = :folder AND name = :only" if self.only else "+folder = :folder"

    @property
    def prefix(self) -> str:
        return "" if self.folder == Path() else f"{self.folder}{os.sep}"

    def explain(self, name: str, problem: bytes) -> str:
        return text if name in (text := problem.decode()) else f"{self.prefix}{name}: {text}"


class SaveIndex:
    """An index that is damaged, or cannot be written, only costs time."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._sources = sources
        own_files = Catalogue(sources).own_files()  # A fault in these is one error, and no reason to skip every save.
        self._rule_sets = json.dumps([(str(file), _stamp(file.stat())) for file in own_files if file.is_file()])
        self.groups: dict[str, StatGroup] = {}

    def listed(self, folder: Path) -> list[Listed]:
        """The last changed first."""
        return self._ask(_Place(folder, None), _listed)

    def contents(self, folder: Path, only: str | None = None, latest: int | None = None) -> Contents:
        """Of the saves in a folder, or of the one named, or of only the `latest` played."""
        return self._ask(_Place(folder, only), lambda index, place: self._contents(index, place, latest))

    def _ask(self, place: _Place, question: Callable[[sqlite3.Connection, _Place], T]) -> T:
        stamps = _stamps_in(place)

        def answer(path: Path | None) -> T:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(path or ":memory:")) as index:
                self._bring_up_to_date(index, place, stamps)
                return question(index, place)

        path = cache_folder() / f"saves-{__version__}-{record.VERSION}.sqlite"
        try:
            return answer(path)
        except sqlite3.OperationalError:
            pass  # It is busy, read-only or on a full disk.
        except (sqlite3.DatabaseError, OSError, ValueError, LookupError, TypeError):
            with contextlib.suppress(sqlite3.Error, OSError):
                path.unlink()
                return answer(path)
        return answer(None)

    def _bring_up_to_date(self, index: sqlite3.Connection, place: _Place, stamps: dict[bytes, str]) -> None:
        index.executescript(_SCHEMA)
        asked = place.parameters | {"rule_sets": self._rule_sets}
        stamp = "CASE WHEN rule_sets IN ('', :rule_sets) THEN stamp END"
        known = dict(index.execute(f"SELECT name, {stamp} FROM saves WHERE {place.condition}", asked))
        with index:
            index.executemany(_DELETE, [(asked["folder"], name) for name in known.keys() - stamps.keys()])
        for batch in _in_batches([name for name in stamps if known.get(name) != stamps[name]]):
            replayed = [self._replay(place.folder / os.fsdecode(name)) for name in batch]
            with index:
                groups = [(ascii(key), json.dumps(group.to_json())) for key, group in self.groups.items()]
                index.executemany("REPLACE INTO groups VALUES (?, ?)", groups)
                for name, (*row, lines) in zip(batch, replayed, strict=True):
                    index.execute(_DELETE, (asked["folder"], name))
                    values = asked["folder"], name, stamps[name], *row
                    id = index.execute("INSERT INTO saves VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid
                    index.execute("INSERT INTO records VALUES (?, ?)", (id, lines))

    def _replay(self, file: Path) -> tuple[str, float, float, bytes | None, str, str]:
        """Its columns of `saves`, from `rule_sets` on, and then its `lines`."""
        rule_sets, modified = "", 0.0
        with contextlib.suppress(OSError):  # Reading it will say what is wrong.
            modified = file.stat().st_mtime
        try:
            text = read_save_text(file)
            try:
                records, groups = read_records(text, None, modified)
            except SaveError:
                groups = {}
            if not groups:
                rule_sets = self._rule_sets
                records, groups = read_records(text, self._sources, modified)
        except ChalkerError as problem:
            rule_sets = _ASK_AGAIN if problem.reason == "missing-rule-set" else self._rule_sets
            return rule_sets, modified, 0, str(problem).encode(errors="replace"), "[]", ""
        self.groups |= groups
        at = max((each.at or 0 for each in records), default=0)
        return rule_sets, modified, at, None, _listing(records), "\n".join(each.dumps() for each in records)

    def _contents(self, index: sqlite3.Connection, place: _Place, latest: int | None) -> Contents:
        latest_ids = f"id IN (SELECT id FROM saves WHERE {place.condition} ORDER BY at DESC LIMIT :latest)"
        chosen = latest_ids if latest else place.condition
        query = f"SELECT name, problem, lines FROM saves CROSS JOIN records USING (id) WHERE {chosen}"
        found = Contents([], [], [])
        for name, problem, lines in index.execute(query, place.parameters | {"latest": latest}):
            records = [*map(Record.loads, lines.split("\n"))] if lines else []
            if problem is not None:
                found.faulty.append(place.explain(os.fsdecode(name), problem))
            elif all(map(_is_trusted, records)):
                found.records.extend(records)
            else:
                found.distrusted.append(place.prefix + os.fsdecode(name))
        for (declared,) in index.execute("SELECT declared FROM groups"):
            group = StatGroup.from_json(json.loads(declared))
            self.groups.setdefault(group.key, group)
        if lacking := {each.group for each in found.records} - self.groups.keys():
            raise LookupError(lacking)
        return found


def _listing(records: Sequence[Record]) -> str:
    """The last fields of `Listed`."""
    if not records or (match := records[0]).is_typed:
        return "[]"
    return json.dumps([match.id, match.game, match.title, [each.name for each in match.players], str(match.result)])


def _listed(index: sqlite3.Connection, place: _Place) -> list[Listed]:
    query = f"SELECT name, modified, problem, listing FROM saves WHERE {place.condition}"
    found = index.execute(query, place.parameters)
    rows = sorted([(modified, name.decode(*_FILE_NAMES), *rest) for name, modified, *rest in found], reverse=True)
    listings, prefix = json.loads(f"[{','.join([row[-1] for row in rows])}]"), place.prefix
    return [
        Listed(prefix + name, modified, problem and place.explain(name, problem), *listing)
        for (modified, name, problem, _), listing in zip(rows, listings, strict=True)
    ]


def _stamps_in(place: _Place) -> dict[bytes, str]:
    """By file name. Making 20,000 Paths would cost more than all the rest."""
    stamps, folder = {}, os.fsencode(f"{place.folder}{os.sep}")
    with contextlib.suppress(FileNotFoundError):
        for name in [os.fsencode(place.only)] if place.only else _json_files(os.listdir(folder)):  # noqa: PTH208
            try:
                status = os.stat(folder + name)  # noqa: PTH116
            except OSError:
                continue  # It may have been deleted just now.
            if place.only or stat.S_ISREG(status.st_mode):
                stamps[name] = _stamp(status)
    return stamps


def _json_files(names: Iterable[bytes]) -> list[bytes]:
    return [name for name in names if name.endswith(b".json")]


def _stamp(status: os.stat_result) -> str:
    """The change time notices an edit that keeps the size and puts the modification time back."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _in_batches(names: Sequence[bytes]) -> Iterator[Sequence[bytes]]:
    if len(names) < _WORTH_A_NOTE:
        yield from [names] if names else []
        return
    note(f"Reading {len(names):,} new or changed saves; later runs will be quick.")
    with progress() as bar:
        task = bar.add_task("Reading saves", total=len(names))
        for start in range(0, len(names), _BATCH):
            yield names[start : start + _BATCH]
            bar.advance(task, _BATCH)
            if bar.disable and (done := start + _BATCH) % (8 * _BATCH) == 0 and done < len(names):
                note(f"Read {done:,} of {len(names):,}.")
