"""Deciding whether a sheet is a table, and reading it as visits."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chalker.core.errors import UnreadableAction
from chalker.core.sheet.actions import Reader
from chalker.core.sheet.columns import Column, counts_up, read_columns
from chalker.core.sheet.grid import Header, Row, is_subheader, rows_below, without_empty_end
from chalker.core.sheet.headings import Owners, Role, owners_of, read_heading
from chalker.core.sheet.rows import Line
from chalker.core.sheet.titles import heading_unit, is_summary, is_title, is_title_word
from chalker.core.text import count_of, quote, suggest

_DAY_AND_MONTH = re.compile(r"[0-3]?[0-9]/[0-3]?[0-9]")
_HOME_OR_AWAY = re.compile(r"(?:home|away)\b", re.IGNORECASE)
_AS_A_LIST = "to read the sheet as a plain list, start its header with #"


class Visit(NamedTuple):
    """One side's cells in one row."""

    line: int
    heading: str
    owners: Owners
    text: str
    remainders: list[str]
    totals: list[str]
    leg: int | None
    """How many legs came before, if the sheet numbers them."""
    by_remainder: bool
    """The text is what was left, not what was scored."""


class Table(NamedTuple):
    rows: list[list[Visit] | Line]
    """A `Line` holds instructions, such as `start:Bo`."""
    summaries: list[Line]
    is_certain: bool
    """It has more to show for being a table than names above it."""


def read_table(header: Header, lines: Sequence[Line], reader: Reader, source: str) -> Table | None:
    """None if the header is only a title. A table that is neither sound nor a plain list is refused."""
    if not any(column.owners for column in read_columns(header.cells, (), (), reader)):
        return None
    rows = rows_below(header, lines, reader.style.split)
    if rows and _is_above_the_names(header, rows[0], reader):
        return None
    subheader = without_empty_end(rows.pop(0).cells) if rows and is_subheader(rows[0].cells) else []
    scores = [row for row in rows if not _kind_of(row, header, subheader, reader)]
    if not subheader and _has_unheaded_rounds(header, scores, reader):
        header = header._replace(cells=["", *header.cells])
    elif not subheader and _has_unheaded_remainders(header, scores, reader):
        header = header._replace(cells=[cell for name in header.cells for cell in (name, "")])
    columns = read_columns(header.cells, subheader, [row.cells for row in scores], reader)
    if _is_plain_list(header, columns, scores, reader):
        return None
    is_certain = _is_labelled(columns) or _has_gaps(columns, scores)
    if len(columns) == 2 and any(column.role is Role.REMARK for column in columns) and len(reader.rules.players) > 1:
        return None  # A title such as `Marker, Ann`.
    if fault := _find_fault(header, columns, scores, reader, is_certain):
        is_prose = header.is_sentence and not header.has_table_heading  # `First to three`
        if (is_certain and not is_prose) or fault.is_grave:
            raise UnreadableAction(f"{source}, line {fault.line}: {fault.text}; {_AS_A_LIST}", reason="bad-table")
        return None
    summaries = [_as_line(row) for row in rows if _kind_of(row, header, subheader, reader) == "summary"]
    return Table(list(_table_rows(header, subheader, columns, rows, reader, source)), summaries, is_certain)


def _is_above_the_names(header: Header, below: Row, reader: Reader) -> bool:
    """`Home, Away`, with the players' names on the next line."""
    if not all(_HOME_OR_AWAY.match(cell) for cell in header.cells if cell) or is_subheader(below.cells):
        return False
    names = [cell for cell in below.cells if cell]
    return len(names) > 1 and all(name[0].isalpha() for name in names) and is_title(", ".join(names), reader)


def _kind_of(row: Row, header: Header, subheader: Sequence[str], reader: Reader) -> str | None:
    """What a row is, if it is not scores."""
    filled = [cell for cell in row.cells if cell]
    text = " ".join(filled)
    if all(map(reader.is_instruction, reader.actions(text))):
        return "instructions"
    if filled[0].isdecimal():
        return None
    if _folded(filled) in (_folded(header.cells), _folded(subheader)):
        return "header"
    if len(filled) == 1 or header.separator == " ":
        unit = heading_unit(text)
        if unit:
            return unit
    return "summary" if is_summary(text) and not owners_of(filled[0], reader.rules.players) else None


def _folded(cells: Sequence[str]) -> list[str]:
    return sorted(heading_unit(cell) or cell.casefold() for cell in cells if cell)


def _as_line(row: Row) -> Line:
    return Line(row.number, ", ".join(filter(None, row.cells)))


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
    if any(column.role is Role.COUNTER and counts_up(column.cells) for column in columns):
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


class _Fault(NamedTuple):
    line: int
    text: str
    is_grave: bool = False
    """Reading the sheet as a plain list would be wrong too."""


def _find_fault(
    header: Header, columns: Sequence[Column], rows: Sequence[Row], reader: Reader, is_certain: bool
) -> _Fault | None:
    players = reader.rules.players
    if wide := next((row for row in rows if any(row.cells[len(columns) :])), None):
        cells = count_of(len(without_empty_end(wide.cells)), "cell")
        return _Fault(wide.number, f"this row has {cells}, but the header has {len(columns)}")
    covered = {player for column in columns for player in column.owners}
    for column in columns:
        if column.role is None and _holds_scores(column, reader):
            name = column.heading
            is_third_player = len(covered) == len(players) and not any(map(is_title_word, name.split()))
            if not name:
                return _Fault(header.line.number, f"column {column.index + 1} holds scores, but has no heading")
            return _Fault(
                header.line.number, f"nobody is called {quote(name)}; {suggest(name, players)}", is_third_player
            )
    if missing := [name for seat, name in enumerate(players) if seat not in covered]:
        return _Fault(header.line.number, f"the header has no column for {quote(missing[0])}")
    scoring = [column for column in columns if column.role is Role.SCORE and column.cells]
    for place, column in enumerate(scoring):
        if any(column.owners & earlier.owners for earlier in scoring[:place]):
            advice = "put each leg below the one before"
            return _Fault(header.line.number, f"{quote(column.heading)} has two columns of scores; {advice}", True)
    return (_find_shifted_row(columns, rows) or _find_stray_row(columns, rows, reader)) if is_certain else None


def _holds_scores(column: Column, reader: Reader) -> bool:
    is_numbering = counts_up(column.cells) and (len(column.cells) > 1 or not column.heading)
    return not is_numbering and any(map(reader.holds_only_actions, column.cells))


def _find_shifted_row(columns: Sequence[Column], rows: Sequence[Row]) -> _Fault | None:
    """A short row whose round number was left out, so that a score stands in its place."""
    latest = 0
    for row in rows if columns[0].role is Role.COUNTER else ():
        if row.cells[0].isdecimal() and len(row.cells[0]) < 9:
            if len(row.cells) < len(columns) and int(row.cells[0]) > latest + 3:
                return _Fault(row.number, f"{quote(row.cells[0])} is under {quote(columns[0].heading)}, like a score")
            latest = int(row.cells[0])
    return None


def _find_stray_row(columns: Sequence[Column], rows: Sequence[Row], reader: Reader) -> _Fault | None:
    """Scores with no round number, among rows that all have one: most likely totals, or other figures."""
    counter = next((column for column in columns if column.role is Role.COUNTER), None)
    if not counter:
        return None
    labels = [row.cells[counter.index] if counter.index < len(row.cells) else "" for row in rows]
    numbered = [place for place, label in enumerate(labels) if any(map(str.isdecimal, label))]
    if len(numbered) < 2 or numbered[1] != numbered[0] + 1:
        return None  # A round's number may stand only in the first of its rows.
    scoring = [column.index for column in columns if column.role in (Role.SCORE, Role.THROW)]
    for place in sorted(set(range(len(rows))) - set(numbered)):
        row = rows[place]
        if any(reader.holds_only_actions(row.cells[index]) for index in scoring if index < len(row.cells)):
            remedy = "number it if it holds visits, or else delete it"
            return _Fault(row.number, f"this row has no number under {quote(counter.heading)}; {remedy}")
    return None


def _table_rows(
    header: Header, subheader: Sequence[str], columns: list[Column], rows: Sequence[Row], reader: Reader, source: str
) -> Iterator[list[Visit] | Line]:
    kinds = [_kind_of(row, header, subheader, reader) for row in rows]
    leg_column = next((column.index for column in columns if column.role is Role.LEG and column.cells), None)
    numbers_legs = leg_column is not None or "leg" in kinds
    leg, label, has_begun = 0, None, False
    sides = _sides(columns)
    for row, kind in zip(rows, kinds, strict=True):
        cells = row.cells + [""] * (len(columns) - len(row.cells))
        new_label = _leg_label(cells[leg_column]) if leg_column is not None and not kind else None
        is_next_leg = None not in (label, new_label) and new_label != label
        if has_begun and (kind == "leg" or is_next_leg):
            leg, has_begun = leg + 1, False
        label = label if new_label is None else new_label
        if kind == "instructions":
            yield _as_line(row)
        elif kind == "header" and _folded(cells) == _folded(header.cells):  # The names may have changed places.
            scores = [each.cells for each, other in zip(rows[:1000], kinds, strict=False) if not other]
            sides = _sides(read_columns(cells[: len(header.cells)], subheader, scores, reader))
        elif not kind:
            named = _named_player(columns, Row(row.number, cells), reader, source)
            visits = [_visit(row.number, cells, side, named, leg if numbers_legs else None) for side in sides]
            has_begun = has_begun or any(visit.text for visit in visits)
            yield [visit for visit in visits if visit.text or visit.remainders]


def _leg_label(cell: str) -> int | str | None:
    """None for an empty cell or a ditto mark."""
    if found := re.search(r"\d{1,9}", cell):
        return int(found[0])
    return cell.casefold() if heading_unit(f"{cell} leg") or heading_unit(f"leg {cell}") or heading_unit(cell) else None


def _sides(columns: Sequence[Column]) -> list[list[Column]]:
    sides = dict.fromkeys(column.owners for column in columns if column.owners)
    return [[column for column in columns if column.owners == owners] for owners in sides]


def _named_player(columns: Sequence[Column], row: Row, reader: Reader, source: str) -> Owners:
    name = next((row.cells[column.index] for column in columns if column.role is Role.PLAYER), "")
    players = reader.rules.players
    if not name or len(_sides(columns)) > 1:
        return frozenset()
    if owners := owners_of(name, players):
        return owners
    message = f"{source}, line {row.number}: nobody is called {quote(name)}; {suggest(name, players)}"
    raise UnreadableAction(message, reason="bad-table")


def _visit(line: int, cells: Sequence[str], side: Sequence[Column], named: Owners, leg: int | None) -> Visit:
    def under(*roles: Role) -> list[str]:
        return [cells[column.index] for column in side if column.role in roles and cells[column.index]]

    scoring = [column for column in side if column.role in (Role.SCORE, Role.THROW)]
    text, remainders = ",".join(under(Role.SCORE, Role.THROW)), under(Role.REMAINDER)
    if not scoring and remainders:
        text = remainders.pop(0)
    heading = next(column.heading for column in (*scoring, *side) if column.heading)
    return Visit(line, heading, named or side[0].owners, text, remainders, under(Role.TOTAL), leg, not scoring)
