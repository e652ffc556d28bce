"""From a header, and the cells below it, to what each column holds and whose it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, zip_longest

from chalker.core.players import name_key
from chalker.core.sheet.actions import Reader
from chalker.core.sheet.headings import Owners, Role, owners_of, read_heading, seat_of

_PERSONAL = (Role.SCORE, Role.THROW, Role.THROWS, Role.REMAINDER, Role.TOTAL)


@dataclass
class Column:
    index: int
    heading: str
    role: Role | None
    """None for a column that we can make nothing of."""
    owners: Owners
    is_labelled: bool
    """Its heading says what it holds."""
    cells: list[str]
    """Those that are not empty."""


def read_columns(
    header: Sequence[str], subheader: Sequence[str], rows: Sequence[Sequence[str]], reader: Reader
) -> list[Column]:
    """One for each of the header's cells, and for any that a merged cell at its end would cover."""
    columns = [
        _column(index, *cells, rows, reader) for index, cells in enumerate(zip_longest(header, subheader, fillvalue=""))
    ]
    named = [column.index for column in columns if column.owners and not column.is_labelled]
    if len(named) > 1 and not any(header[named[-2] + 1 : named[-1]]):
        for index in range(len(columns), 2 * named[-1] - named[-2]):
            columns.append(_column(index, "", "", rows, reader))
    if any(column.owners for column in columns):
        _give_to_named_players(columns)
    else:
        _give_in_order(columns, len(reader.rules.players))
    personal = [column for column in columns if column.owners]
    for owners in {column.owners for column in personal}:
        _settle_roles([column for column in personal if column.owners == owners], reader)
    return columns


def counts_up(cells: Sequence[str]) -> bool:
    """Rounds (1, 2, 3) or darts (3, 6, 9), perhaps starting again with each leg."""
    if not cells or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    step = numbers[0] or 1
    rises = len(numbers) == 1 or numbers[1] > numbers[0]
    return step in (1, 3) and rises and all(after in (before + step, numbers[0]) for before, after in pairwise(numbers))


def _column(index: int, top: str, below: str, rows: Sequence[Sequence[str]], reader: Reader) -> Column:
    players = reader.rules.players
    role, name = read_heading(top, players)
    role = read_heading(below).role or role
    owners = frozenset[int]()
    if name:
        owners = owners_of(name, players) or reader.sides.get(name_key(name)) or seat_of(name, players)
    if name and not owners:
        role = None
    cells = [row[index] for row in rows if index < len(row) and row[index]]
    column = Column(index, top or below, role, owners if role in (None, *_PERSONAL) else frozenset(), bool(role), cells)
    if role is Role.THROWS and not owners and (not cells or counts_up(cells)):
        column.role = Role.COUNTER
    return column


def _give_to_named_players(columns: list[Column]) -> None:
    """A column with no name belongs to the player on its left, as under a merged cell."""
    sides = list(dict.fromkeys(column.owners for column in columns if column.owners))
    for role in _PERSONAL:
        alike = [column for column in columns if column.role is role and not column.owners]
        if role is not Role.THROW and len(alike) == len(sides):  # Wherever they stand: `Left, Ann, Bo, Left`.
            for column, owners in zip(alike, sides, strict=True):
                column.owners = owners
    owners = frozenset()
    for column in columns:
        is_merged = not column.heading and not (len(column.cells) > 1 and counts_up(column.cells))
        if not column.owners and (is_merged or column.role in _PERSONAL):
            column.owners = owners or (sides[0] if column.role else owners)
        owners = column.owners or owners


def _give_in_order(columns: list[Column], players: int) -> None:
    """With no names, `Score, Left, Score, Left` goes to the players in order, and one `Score` to whoever is due."""
    personal = [column for column in columns if column.role in _PERSONAL]
    headings = [column.heading.casefold() for column in personal]
    size = len(personal) // players
    is_repeated = size and sorted(headings) == sorted(headings[:size] * players) and len(set(headings)) == size
    for place, column in enumerate(personal):
        column.owners = frozenset([place // size] if is_repeated else range(players))


def _settle_roles(columns: list[Column], reader: Reader) -> None:
    """Find which of one side's columns hold its visits. Other figures are then only checked."""
    length = reader.style.visit_length
    for _, run in groupby(enumerate(each for each in columns if not each.role), lambda pair: pair[1].index - pair[0]):
        merged = [column for _, column in run]
        spread = length if length and len(merged) >= length else 1
        for place, column in enumerate(merged):
            column.role = Role.TOTAL if place >= spread else Role.THROW if spread > 1 else Role.SCORE
    for column in columns:
        if column.role is Role.THROWS and not all(cell.isdecimal() for cell in column.cells):
            column.role = Role.THROW
    filled = [column for column in columns if column.cells]
    roles = (Role.THROW, Role.SCORE, Role.THROWS, Role.TOTAL)
    role = next((role for role in roles if any(column.role is role for column in filled)), None)
    chosen = [column for column in filled if column.role is role]
    if role is Role.SCORE and any(not column.is_labelled for column in chosen):
        chosen = [column for column in chosen if not column.is_labelled]
    for column in columns:
        if column in chosen:
            column.role = Role.THROW if role is Role.THROW else Role.SCORE
        elif column.role is Role.THROWS:
            column.role = Role.REMARK
        elif column.role is Role.SCORE and column.cells:
            column.role = Role.TOTAL
