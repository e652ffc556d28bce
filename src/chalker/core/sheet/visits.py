"""From a table's rows to each side's visits."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalker.core.errors import UnreadableAction
from chalker.core.sheet.actions import Reader
from chalker.core.sheet.columns import Column, read_columns
from chalker.core.sheet.grid import Header, Row
from chalker.core.sheet.headings import Owners, Role, owners_of, read_heading
from chalker.core.sheet.rows import Line
from chalker.core.sheet.titles import heading_unit, is_summary
from chalker.core.text import quote, suggest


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


def kind_of(row: Row, header: Header, subheader: Sequence[str], reader: Reader) -> str | None:
    """What a row is, if it is not scores."""
    filled = [cell for cell in row.cells if cell]
    text = " ".join(filled)
    if all(map(reader.is_instruction, reader.actions(text))):
        return "instructions"
    if filled[0].isdecimal():
        return None
    if not text.strip("- ") and _has_dash_for_round(row, header):
        return "ruled line"
    if _folded(filled) in (_folded(header.cells), _folded(subheader)):
        return "header"
    if len(filled) == 1 or header.separator == " ":
        unit = heading_unit(text)
        if unit:
            return unit
    return "summary" if is_summary(text) and not owners_of(filled[0], reader.rules.players) else None


def _has_dash_for_round(row: Row, header: Header) -> bool:
    """Dashes under the players alone are visits that scored nothing."""
    pairs = zip(header.cells, row.cells, strict=False)
    return any(cell and read_heading(heading).role is Role.COUNTER for heading, cell in pairs)


def _folded(cells: Sequence[str]) -> list[str]:
    return sorted(heading_unit(cell) or cell.casefold() for cell in cells if cell)


def as_line(row: Row) -> Line:
    return Line(row.number, ", ".join(filter(None, row.cells)))


def table_rows(
    header: Header, subheader: Sequence[str], columns: list[Column], rows: Sequence[Row], reader: Reader, source: str
) -> Iterator[list[Visit] | Line]:
    kinds = [kind_of(row, header, subheader, reader) for row in rows]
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
            yield as_line(row)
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
