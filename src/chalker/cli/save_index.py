"""A disposable index of saves, so that years of them need not be replayed on every run."""

import contextlib
import heapq
import json
import os
import sqlite3
import stat
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chalker import ChalkerError, SaveError, __version__
from chalker.catalogue.games import Catalogue
from chalker.cli.saves import read_save_text
from chalker.cli.terminal import note, progress
from chalker.club import record
from chalker.club.reading import read_records
from chalker.club.record import Record
from chalker.core.stats import StatGroup
from chalker.folders import cache_folder

_BATCH = 250  # Stored together, so an interrupted run keeps nearly all of its work.
_WORTH_A_NOTE = 200
_FILE_NAMES = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
_ASK_AGAIN = "?"  # Its game may be installed by the next run.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS saves (
    folder BLOB, name BLOB, stamp TEXT, rule_sets TEXT, at REAL, records TEXT, problem BLOB,
    PRIMARY KEY (folder, name));
CREATE TABLE IF NOT EXISTS groups (key TEXT PRIMARY KEY, declared TEXT);
"""


class Indexed(NamedTuple):
    file: str
    modified: float
    records: list[Record]
    problem: str | None
    """Why it does not open."""

    @property
    def match(self) -> Record | None:
        """None for a competition, too."""
        return self.records[0] if self.records and self.records[0].trail != record.TYPED else None


class _Request(NamedTuple):
    folder: Path
    files: dict[str, os.stat_result]
    only: str | None
    latest: int | None


class _Row(NamedTuple):
    stamp: str
    rule_sets: str
    """The state of the user's own rule sets, if this save may depend on them."""
    at: float
    records: str
    problem: bytes | None


class SaveIndex:
    """An index that is damaged, or cannot be written, only costs time."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._sources = sources
        own_files = Catalogue(sources).own_files()  # A fault in these is one error, and no reason to skip every save.
        self._rule_sets = json.dumps([(str(file), _stamp(file.stat())) for file in own_files if file.is_file()])
        self.groups: dict[str, StatGroup] = {}

    def read(self, folder: Path, only: str | None = None, latest: int | None = None) -> list[Indexed]:
        """The saves in a folder, or the one named, the last changed first; or only the `latest` played."""
        request = _Request(folder, _files_in(folder, only), only, latest)
        path = cache_folder() / f"saves-{__version__}-{record.VERSION}.sqlite"
        try:
            return self._read_with_index(path, request)
        except sqlite3.OperationalError:
            pass  # It is busy, read-only or on a full disk.
        except (sqlite3.DatabaseError, OSError, ValueError, LookupError, TypeError):
            with contextlib.suppress(sqlite3.Error, OSError):
                path.unlink()
                return self._read_with_index(path, request)
        return self._read_with_index(None, request)

    def _read_with_index(self, path: Path | None, request: _Request) -> list[Indexed]:
        folder, files, only, latest = request
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(path or ":memory:")) as index:
            index.executescript(_SCHEMA)
            for (declared,) in index.execute("SELECT declared FROM groups"):
                group = StatGroup.from_json(json.loads(declared))
                self.groups[group.key] = group
            place = os.fsencode(folder.resolve())
            query = "SELECT name, stamp, rule_sets, at, records, problem FROM saves WHERE folder = ?"
            found = (
                index.execute(f"{query} AND name = ?", (place, os.fsencode(only)))
                if only
                else index.execute(query, (place,))
            )
            rows = {name.decode(*_FILE_NAMES): _Row._make(row) for name, *row in found}
            with index:
                gone = [(place, os.fsencode(name)) for name in rows.keys() - files.keys()]
                index.executemany("DELETE FROM saves WHERE folder = ? AND name = ?", gone)
            stale = [name for name, status in files.items() if not self._is_current(rows.get(name), status)]
            for batch in _in_batches(stale):
                rows |= {name: self._replay(folder / name, files[name]) for name in batch}
                with index:
                    groups = [(ascii(key), json.dumps(group.to_json())) for key, group in self.groups.items()]
                    index.executemany("REPLACE INTO groups VALUES (?, ?)", groups)
                    fresh = [(place, os.fsencode(name), *rows[name]) for name in batch]
                    index.executemany("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?)", fresh)
        if latest is not None:
            played = heapq.nlargest(latest, files, key=lambda name: rows[name].at)
            files = {name: files[name] for name in played}
        prefix = "" if folder == Path() else f"{folder}{os.sep}"
        return [self._indexed(prefix + name, name, status, rows[name]) for name, status in files.items()]

    def _is_current(self, row: _Row | None, status: os.stat_result) -> bool:
        return row is not None and row.stamp == _stamp(status) and row.rule_sets in ("", self._rule_sets)

    def _replay(self, file: Path, status: os.stat_result) -> _Row:
        rule_sets = ""
        try:
            text = read_save_text(file)
            try:
                records, groups = read_records(text, None, status.st_mtime)
            except SaveError:
                groups = {}
            if not groups:
                rule_sets = self._rule_sets
                records, groups = read_records(text, self._sources, status.st_mtime)
        except ChalkerError as problem:
            rule_sets = _ASK_AGAIN if problem.reason == "missing-rule-set" else self._rule_sets
            return _Row(_stamp(status), rule_sets, 0, "", str(problem).encode(errors="replace"))
        self.groups |= groups
        at = max((each.at or 0 for each in records), default=0)
        return _Row(_stamp(status), rule_sets, at, "\n".join(each.dumps() for each in records), None)

    def _indexed(self, file: str, name: str, status: os.stat_result, row: _Row) -> Indexed:
        if row.problem is not None:
            problem = row.problem.decode()
            return Indexed(file, status.st_mtime, [], problem if name in problem else f"{file}: {problem}")
        records = list(map(Record.loads, row.records.split("\n") if row.records else ()))
        if records and records[0].group not in self.groups:
            raise LookupError(records[0].group)
        return Indexed(file, status.st_mtime, records, None)


def _files_in(folder: Path, only: str | None) -> dict[str, os.stat_result]:
    files, prefix = {}, f"{folder}{os.sep}"
    with contextlib.suppress(FileNotFoundError):
        for name in [only] if only else [each for each in os.listdir(folder) if each.endswith(".json")]:  # noqa: PTH208
            try:
                status = os.stat(prefix + name)  # noqa: PTH116 (making 20,000 Paths costs more than this)
            except OSError:
                continue  # It may have been deleted just now.
            if only or stat.S_ISREG(status.st_mode):
                files[name] = status
    return dict(sorted(files.items(), key=lambda file: (file[1].st_mtime, file[0]), reverse=True))


def _stamp(status: os.stat_result) -> str:
    """The change time notices an edit that keeps the size and puts the modification time back."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _in_batches(names: Sequence[str]) -> Iterator[Sequence[str]]:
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
