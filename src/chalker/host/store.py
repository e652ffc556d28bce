"""The club's SQLite file. A transaction that has returned is on the disk."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chalker.core.errors import ChalkerError
from chalker.core.text import printable, reason
from chalker.host.refusal import Refused

FILE = "club.sqlite"
_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE devices (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT UNIQUE, ticket TEXT, key TEXT);
CREATE TABLE lines (log TEXT, place INTEGER, line TEXT NOT NULL, PRIMARY KEY (log, place)) WITHOUT ROWID;
CREATE TABLE competitions (id TEXT PRIMARY KEY, name TEXT, is_on INTEGER, records INTEGER);
CREATE TABLE matches (
    id TEXT PRIMARY KEY, board TEXT, device INTEGER, records INTEGER, changed REAL, over INTEGER,
    fixture TEXT, note TEXT, card TEXT
);
CREATE INDEX matches_by_time ON matches (changed);
CREATE INDEX unfinished ON matches (board) WHERE NOT over;
CREATE TABLE on_boards (board TEXT PRIMARY KEY, match TEXT UNIQUE);
CREATE TABLE handed_away (device INTEGER, match TEXT, PRIMARY KEY (device, match));
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class Store:
    """One thread at a time may use it, and no other process while it is open."""

    def __init__(self, folder: Path) -> None:
        file = folder / FILE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.touch(mode=0o600)  # It holds the keys.
            self._database = sqlite3.connect(file, timeout=0.5, isolation_level=None, check_same_thread=False)
        except (OSError, ValueError, sqlite3.Error) as problem:
            cause = "it is a file, not a folder" if isinstance(problem, FileExistsError) else reason(problem)
            raise ChalkerError(f"cannot keep a club in {printable(str(folder))}: {cause}") from None
        try:
            self._prepare()
        except sqlite3.Error as problem:
            self.close()
            if getattr(problem, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise ChalkerError(f"another host is using {printable(str(folder))}", code="in-use") from None
            raise ChalkerError(f"cannot open {printable(str(file))}: {problem}") from None

    def _prepare(self) -> None:
        self._database.row_factory = sqlite3.Row
        for pragma in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            self._database.execute(f"PRAGMA {pragma}")
        version = self.rows("PRAGMA user_version")[0][0]
        if version > _VERSION:
            raise sqlite3.DatabaseError("it is from a newer Chalker; upgrade Chalker to open it")
        self._database.executescript("BEGIN EXCLUSIVE; COMMIT" if version else _SCHEMA)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            self._database.execute("BEGIN")
            yield
            self._database.execute("COMMIT")
        except sqlite3.OperationalError as problem:
            raise Refused("not-stored", f"the host cannot write to its disk: {problem}") from None
        finally:
            self._database.rollback()

    def run(self, statement: str, *values: object) -> None:
        self._database.execute(statement, values)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._database.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *values)), None)

    def setting(self, name: str, default: object = None) -> Any:
        row = self.row("SELECT value FROM settings WHERE name = ?", name)
        return json.loads(row["value"]) if row else default

    def set(self, name: str, value: object) -> None:
        self.run("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def lines(self, log: str, start: int, end: int) -> list[str]:
        query = "SELECT line FROM lines WHERE log = ? AND place >= ? AND place < ? ORDER BY place"
        return [row["line"] for row in self.rows(query, log, start, end)]

    def append(self, log: str, start: int, lines: Sequence[str]) -> None:
        rows = [(log, place, line) for place, line in enumerate(lines, start)]
        self._database.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)


def match_log(id: str) -> str:
    return f"match/{id}"


def competition_log(id: str) -> str:
    return f"competition/{id}"
