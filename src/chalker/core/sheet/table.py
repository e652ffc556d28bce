"""Deciding whether a sheet is a table."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chalker.core.errors import UnreadableAction
from chalker.core.sheet.actions import Reader
from chalker.core.sheet.columns import Column, counts_up, read_columns
from chalker.core.sheet.faults import find_fault
from chalker.core.sheet.grid import Header, Row, is_subheader, rows_below, without_empty_end
from chalker.core.sheet.headings import Role, owners_of, read_heading, seat_of
from chalker.core.sheet.rows import Line
from chalker.core.sheet.titles import is_title
from chalker.core.sheet.visits import Visit, as_line, kind_of, table_rows

_DAY_AND_MONTH = re.compile(r"[0-3]?[0-9]/[0-3]?[0-9]")
_HOME_OR_AWAY = re.compile(r"(?:home|away)\b", re.IGNORECASE)
_AS_A_LIST = "to read the sheet as a plain list, start its header with #"


class Table(NamedTuple):
    rows: list[list[Visit] | Line]
    """A `Line` holds instructions, such as `start:Bo`."""
    summaries: list[Line]
    is_certain: bool
    """It has more to show for being a table than names above it."""


def read_table(header: Header, lines: Sequence[Line], reader: Reader, source: str) -> Table | None:
    """None if the header is only a title. A table that is neither sound nor a plain list is refused."""
    has_players = any(column.owners for column in read_columns(header.cells, (), (), reader))
    if not header.has_table_heading and (not has_players or _names_nobody(header, reader)):
        return None
    rows = rows_below(header, lines, reader.style.split)
    if rows and _is_above_the_names(header, rows[0], reader):
        return None
    subheader = without_empty_end(rows.pop(0).cells) if rows and is_subheader(rows[0].cells) else []
    scores = [row for row in rows if not kind_of(row, header, subheader, reader)]
    if not subheader and _has_unheaded_rounds(header, scores, reader):
        header = header._replace(cells=["", *header.cells])
    elif not subheader and _has_unheaded_remainders(header, scores, reader):
        header = header._replace(cells=[cell for name in header.cells for cell in (name, "")])
    columns = read_columns(header.cells, subheader, [row.cells for row in scores], reader)
    if not has_players and not (len(scores) > 1 and _numbers_its_rounds(columns)):
        return None
    if _is_plain_list(header, columns, scores, reader):
        return None
    is_certain = _is_labelled(columns) or _has_gaps(columns, scores)
    if len(columns) == 2 and any(column.role is Role.REMARK for column in columns) and len(reader.rules.players) > 1:
        return None  # A title such as `Marker, Ann`.
    if fault := find_fault(header, columns, scores, reader, is_certain):
        if is_certain or fault.is_grave:
            raise UnreadableAction(f"{source}, line {fault.line}: {fault.text}; {_AS_A_LIST}", reason="bad-table")
        return None
    summaries = [as_line(row) for row in rows if kind_of(row, header, subheader, reader) == "summary"]
    return Table(list(table_rows(header, subheader, columns, rows, reader, source)), summaries, is_certain)


def _names_nobody(header: Header, reader: Reader) -> bool:
    """A sentence such as `First match report`, whose words only happen to be headings."""
    players = reader.rules.players
    headings = [read_heading(cell, players) for cell in header.cells]
    if not header.is_sentence or all(role in (Role.THROW, Role.TOTAL) for role, _ in headings):
        return False
    return not any(
        role is Role.PLAYER or (name and (owners_of(name, players) or seat_of(name, players)))
        for role, name in headings
    )


def _is_above_the_names(header: Header, below: Row, reader: Reader) -> bool:
    """`Home, Away`, with the players' names on the next line."""
    if not all(_HOME_OR_AWAY.match(cell) for cell in header.cells if cell) or is_subheader(below.cells):
        return False
    names = [cell for cell in below.cells if cell]
    return len(names) > 1 and all(name[0].isalpha() for name in names) and is_title(", ".join(names), reader)


def _has_unheaded_rounds(header: Header, rows: Sequence[Row], reader: Reader) -> bool:
    """The header lacks the empty cell above the round numbers."""
    widths = [len(without_empty_end(row.cells)) - len(header.cells) for row in rows]
    if len(rows) < 2 or max(widths) != 1 or 2 * widths.count(1) <= len(rows):
        return False
    return counts_up([row.cells[0] for row in rows]) and not _are_rows_of_throws(rows, reader)


def _has_unheaded_remainders(header: Header, rows: Sequence[Row], reader: Reader) -> bool:
    """Each name stands over two columns, and the second starts with a number that is no score."""
    if not rows or max(len(without_empty_end(row.cells)) for row in rows) != 2 * len(header.cells):
        return False
    return any(cell.isdecimal() and not reader.spelling(cell) for cell in rows[0].cells[1::2]) and all(
        not cell or reader.spelling(cell) for cell in rows[0].cells[::2]
    )


def _are_rows_of_throws(rows: Sequence[Row], reader: Reader) -> bool:
    """Each row could be one visit, with a throw in each cell."""
    cells = [without_empty_end(row.cells) for row in rows]
    has_whole_visit = any(
        len(row) == reader.style.visit_length and all(map(reader.is_single_throw, row)) for row in cells
    )
    # The last may be a bust, or a whole visit's total.
    return has_whole_visit and all(
        all(map(reader.is_single_throw, row[:-1])) and len(reader.actions(row[-1])) == 1 for row in cells
    )


def _numbers_its_rounds(columns: Sequence[Column]) -> bool:
    return any(column.role is Role.COUNTER and counts_up(column.cells) for column in columns)


def _is_labelled(columns: Sequence[Column]) -> bool:
    return any(column.is_labelled and column.cells for column in columns)


def _has_gaps(columns: Sequence[Column], rows: Sequence[Row]) -> bool:
    """Mostly full rows, and an empty cell with more of its column below it."""
    if 2 * sum(len(row.cells) == len(columns) for row in rows) <= len(rows):
        return False
    for column in columns:
        filled = [bool(row.cells[column.index]) for row in rows if column.index < len(row.cells)]
        if filled != sorted(filled, reverse=True):
            return True
    return False


def _is_plain_list(header: Header, columns: Sequence[Column], rows: Sequence[Row], reader: Reader) -> bool:
    if _numbers_its_rounds(columns):
        return False
    if 2 * sum(len(row.cells) > 1 and not any(row.cells[len(columns) :]) for row in rows) < len(rows):
        return True
    named = [at for at, cell in enumerate(header.cells) if owners_of(read_heading(cell).name, reader.rules.players)]
    if named and len(rows) > 1 and all(len(row.cells) <= named[-1] for row in rows):
        return True
    if any(_belies_its_heading(column, reader, bool(named)) for column in columns):
        return True
    if _is_labelled(columns):
        return False
    if reader.style.visit_length is None:
        return all(len(reader.actions(cell)) == 1 for row in rows for cell in without_empty_end(row.cells))
    # Three names over three darts a row. Where misses are written down, a cell with one dart is no visit.
    writes_misses = reader.style.remainder(reader.rules.start(), 0) is not None
    return (writes_misses or header.separator == " ") and _are_rows_of_throws(rows, reader)


def _belies_its_heading(column: Column, reader: Reader, has_names: bool) -> bool:
    """Scores under `Round` or `Date`, in a line such as `First leg` that only looks like a header."""
    if column.role not in (Role.COUNTER, Role.LEG, Role.REMARK, Role.PLAYER) or not column.cells:
        return False
    if all(cell.isdecimal() and len(cell) < 9 for cell in column.cells):
        jumps = (int(after) > int(before) + 3 for before, after in pairwise(["0", *column.cells]))
        return not has_names and column.role is not Role.REMARK and any(jumps)
    if column.role is Role.REMARK and all(map(_DAY_AND_MONTH.fullmatch, column.cells)):
        return False
    is_remark_beside_scores = column.role is Role.REMARK and column.index > 0  # A `Checkout` column holds darts.
    return not is_remark_beside_scores and all(map(reader.holds_only_actions, column.cells))
