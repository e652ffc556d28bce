"""What stops a header and its rows from being a sound table."""

from collections.abc import Sequence
from typing import NamedTuple

from chalker.core.sheet.actions import Reader
from chalker.core.sheet.columns import Column, counts_up
from chalker.core.sheet.grid import Header, Row, without_empty_end
from chalker.core.sheet.headings import Role
from chalker.core.sheet.titles import is_title_word
from chalker.core.text import count_of, quote, suggest


class Fault(NamedTuple):
    line: int
    text: str
    is_grave: bool = False
    """Reading the sheet as a plain list would be wrong too."""


def find_fault(
    header: Header, columns: Sequence[Column], rows: Sequence[Row], reader: Reader, is_certain: bool
) -> Fault | None:
    players = reader.rules.players
    if wide := next((row for row in rows if any(row.cells[len(columns) :])), None):
        cells = count_of(len(without_empty_end(wide.cells)), "cell")
        return Fault(wide.number, f"this row has {cells}, but the header has {len(columns)}")
    covered = {player for column in columns for player in column.owners}
    for column in columns:
        if column.role is None and _holds_scores(column, reader):
            name = column.heading
            is_third_player = len(covered) == len(players) and not any(map(is_title_word, name.split()))
            if not name:
                return Fault(header.line.number, f"column {column.index + 1} holds scores, but has no heading")
            return Fault(
                header.line.number, f"nobody is called {quote(name)}; {suggest(name, players)}", is_third_player
            )
    if missing := [name for seat, name in enumerate(players) if seat not in covered]:
        return Fault(header.line.number, f"the header has no column for {quote(missing[0])}")
    scoring = [column for column in columns if column.role is Role.SCORE and column.cells]
    for place, column in enumerate(scoring):
        if any(column.owners & earlier.owners for earlier in scoring[:place]):
            advice = "put each leg below the one before"
            return Fault(header.line.number, f"{quote(column.heading)} has two columns of scores; {advice}", True)
    return (_find_shifted_row(columns, rows) or _find_stray_row(columns, rows, reader)) if is_certain else None


def _holds_scores(column: Column, reader: Reader) -> bool:
    is_numbering = counts_up(column.cells) and (len(column.cells) > 1 or not column.heading)
    return not is_numbering and any(map(reader.holds_only_actions, column.cells))


def _find_shifted_row(columns: Sequence[Column], rows: Sequence[Row]) -> Fault | None:
    """A short row whose round number was left out, so that a score stands in its place."""
    latest = 0
    for row in rows if columns[0].role is Role.COUNTER else ():
        if row.cells[0].isdecimal() and len(row.cells[0]) < 9:
            if len(row.cells) < len(columns) and int(row.cells[0]) > latest + 3:
                return Fault(row.number, f"{quote(row.cells[0])} is under {quote(columns[0].heading)}, like a score")
            latest = int(row.cells[0])
    return None


def _find_stray_row(columns: Sequence[Column], rows: Sequence[Row], reader: Reader) -> Fault | None:
    """Scores with no round number, among rows that all have one: most likely totals, or other figures."""
    counter = next((column for column in columns if column.role is Role.COUNTER), None)
    if not counter:
        return None
    labels = [row.cells[counter.index] if counter.index < len(row.cells) else "" for row in rows]
    numbered = [place for place, label in enumerate(labels) if any(map(str.isdecimal, label))]
    if len(numbered) < 2 or numbered[1] != numbered[0] + 1:
        return None  # A round's number may stand only in the first of its rows.
    if not counts_up(["".join(filter(str.isdecimal, labels[place])) for place in numbered[:2]]):
        return None  # They may be targets, as in Halve-It.
    scoring = [column.index for column in columns if column.role in (Role.SCORE, Role.THROW)]
    for place in sorted(set(range(len(rows))) - set(numbered)):
        row = rows[place]
        if any(reader.holds_only_actions(row.cells[index]) for index in scoring if index < len(row.cells)):
            remedy = "number it if it holds visits, or else delete it"
            return Fault(row.number, f"this row has no number under {quote(counter.heading)}; {remedy}")
    return None
