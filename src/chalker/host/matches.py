"""The club's matches: each one's lines, its one writer, and the scorecard that screens show."""

import json
import sqlite3
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from chalker.club.scorecards import scorecard
from chalker.core.scorecard import Scorecard
from chalker.core.text import quote
from chalker.host import checking, limits
from chalker.host.keys import Caller
from chalker.host.protocol import FinishedMatch, MatchRow
from chalker.host.refusal import Refused
from chalker.host.store import Store, match_log
from chalker.match import Match, session_of

NIGHT_SECONDS = 12 * 3600
_KEPT_OPEN = 2 * limits.BOARDS
_LISTED = 100
_CARDS_KEPT = 1000


class Matches:
    def __init__(self, store: Store, own_files: Sequence[Path]) -> None:
        self._store, self._own_files = store, own_files
        self._open: dict[str, tuple[int, Match]] = {}
        """Each with the number of lines that it has replayed, which tells if they were never stored."""

    def find(self, id: str) -> sqlite3.Row | None:
        return self._store.row("SELECT * FROM matches WHERE id = ?", id)

    def known(self, id: str) -> sqlite3.Row:
        if (row := self.find(id)) is None:
            raise Refused("unknown", f"the host has no match {quote(id)}")
        return row

    def lines(self, row: sqlite3.Row) -> list[str]:
        return self._store.lines(match_log(row["id"]), 0, row["records"])

    def replayed(self, row: sqlite3.Row) -> Match:
        """The caller may change it."""
        records, match = self._open.pop(row["id"], (0, None))
        return match if match and records == row["records"] else checking.opened(self.lines(row), self._own_files)

    def new_lines(self, id: str, held: int, start: int, lines: list[str]) -> list[str]:
        """Those that the host lacks, once the others are seen to be the same as its own."""
        if len(lines) > limits.LINES_AT_A_TIME:
            raise Refused("too-large", f"send at most {limits.LINES_AT_A_TIME} lines at a time")
        if start < 0 or not all(map(checking.is_line, lines)):
            raise Refused("bad-request", "'lines' are lines of a save, each with its newline, and 'from' is 0 or more")
        if start > held:
            raise Refused("gap", f"the host has only {held} of this match's lines", records=held)
        if start + len(lines) > limits.LINES_IN_A_MATCH:
            raise Refused("too-large", f"the host keeps at most {limits.LINES_IN_A_MATCH:,} records of a match")
        if self._store.lines(match_log(id), start, start + len(lines)) != lines[: held - start]:
            raise Refused("parted", "the host has other records in this match", records=held)
        return lines[held - start :]

    def add(self, id: str, lines: list[str]) -> Match:
        match = checking.opened(lines, self._own_files)
        if match.id != checking.check_id(id):
            raise Refused("bad-request", f"the save's id is {quote(match.id)}, not {quote(id)}")
        self.insert(match, lines, time.time())
        self._keep_open(match, len(lines))
        return match

    def insert(self, match: Match, lines: list[str], changed: float) -> None:
        fixture = json.dumps(session_of(match).fixture)
        self._store.run("INSERT INTO matches (id, fixture) VALUES (?, ?)", checking.check_id(match.id), fixture)
        self._write(match, 0, lines, changed)

    def extend(self, row: sqlite3.Row, lines: list[str]) -> Match:
        match = checking.extended(self.replayed(row), lines, lambda: self.lines(row), self._own_files)
        self._write(match, row["records"], lines, time.time())
        self._keep_open(match, row["records"] + len(lines))
        return match

    def _write(self, match: Match, start: int, lines: list[str], changed: float) -> None:
        session = session_of(match)
        card = scorecard(session.snapshot(), session.rules.details(), session.fixture)
        self._store.append(match_log(match.id), start, lines)
        self._store.run(
            "UPDATE matches SET records = ?, changed = ?, over = ?, card = ? WHERE id = ?",
            *(start + len(lines), changed, card["over"], json.dumps(card), match.id),
        )

    def _keep_open(self, match: Match, records: int) -> None:
        self._open[match.id] = records, match
        if len(self._open) > _KEPT_OPEN:
            del self._open[next(iter(self._open))]

    def give(self, id: str, board: str, device: int | None) -> None:
        """Put a match on a board, whose device becomes its only writer."""
        self._store.run("REPLACE INTO handed_away SELECT device, id FROM matches WHERE id = ? AND device NOTNULL", id)
        self._store.run("DELETE FROM handed_away WHERE device = ? AND match = ?", device, id)
        self._store.run("UPDATE matches SET board = ?, device = ? WHERE id = ?", board, device, id)
        self._store.run("REPLACE INTO on_boards VALUES (?, ?)", board, id)

    def touch(self, id: str) -> None:
        """Make it one of tonight's."""
        self._store.run("UPDATE matches SET changed = ? WHERE id = ?", time.time(), id)

    def clear(self, board: str) -> None:
        self._store.run("DELETE FROM on_boards WHERE board = ?", board)

    def inherit(self, caller: Caller) -> None:
        self._store.run("UPDATE matches SET device = ? WHERE board = ? AND NOT over", caller.device, caller.board)

    def unfinished(self, board: str) -> list[sqlite3.Row]:
        """The latest first."""
        return self._store.rows("SELECT * FROM matches WHERE board = ? AND NOT over ORDER BY changed DESC", board)

    def set_note(self, id: str, note: str | None) -> None:
        self._store.run("UPDATE matches SET note = ?1 WHERE id = ?2 AND note IS NOT ?1", note, id)

    def on_board(self, board: str) -> sqlite3.Row | None:
        return self._store.row(
            "SELECT matches.* FROM on_boards JOIN matches ON id = match WHERE on_boards.board = ?", board
        )

    def handed_away(self, caller: Caller) -> list[str]:
        return [
            row["match"] for row in self._store.rows("SELECT match FROM handed_away WHERE device = ?", caller.device)
        ]

    def tonight(self) -> list[Scorecard]:
        rows = self._store.rows(
            "SELECT card FROM matches WHERE changed > ? ORDER BY changed", time.time() - NIGHT_SECONDS
        )
        return list(map(card_of, rows))

    def finished(self) -> list[FinishedMatch]:
        query = "SELECT id, json_extract(card, '$.cursor'), json_extract(card, '$.result_text') FROM matches WHERE over"
        return [{"id": id, "actions": actions, "result_text": text} for id, actions, text in self._store.rows(query)]

    def latest(self) -> list[MatchRow]:
        return list(map(_listed, self._store.rows("SELECT * FROM matches ORDER BY changed DESC LIMIT ?", _LISTED)))


def check_writer(row: sqlite3.Row, caller: Caller) -> None:
    if row["device"] != caller.device:
        raise Refused("not-yours", "another board has this match")


def card_of(row: sqlite3.Row) -> Scorecard:
    """It is shared, so it must not be changed."""
    return _parsed(row["card"])


@lru_cache(maxsize=_CARDS_KEPT)
def _parsed(text: str) -> Scorecard:
    """Each result has every card of the night read again, and nearly all are as they were."""
    card: Scorecard = json.loads(text)
    return card


def sides_of(row: sqlite3.Row) -> list[str]:
    return [side["name"] for side in card_of(row)["sides"]]


def _listed(row: sqlite3.Row) -> MatchRow:
    card = card_of(row)
    return {
        "id": row["id"],
        "title": card["title"],
        "sides": sides_of(row),
        "result_text": card["result_text"],
        "over": card["over"],
        "board": row["board"],
        "fixture": json.loads(row["fixture"]),
        "note": row["note"],
        "changed": row["changed"],
    }
