"""Printing lists of any length, on which Rich's tables and indented JSON would spend seconds."""

import json
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from chalker.core.text import printable

_WIDEST_COLUMN = 48
_MOST_ROWS_INDENTED = 1000


def print_long_json(data: object, rows: int) -> None:
    """Python's quick encoder cannot indent."""
    print(json.dumps(data, indent=2 if rows <= _MOST_ROWS_INDENTED else None))


def in_columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Every column but the last is padded, and cut if it is very wide."""
    columns = []
    for number, cells in enumerate(zip(header, *rows, strict=True), 1):
        shown = {cell: printable(cell) for cell in set(cells)}
        if number < len(header):
            width = min(max(map(_width, shown.values())), _WIDEST_COLUMN)
            shown = {cell: _fitted(text, width) for cell, text in shown.items()}
        columns.append([shown[cell] for cell in cells])
    return "\n".join(map("  ".join, zip(*columns, strict=True)))


def _width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _fitted(text: str, width: int) -> str:
    spare = width - _width(text)
    return text + " " * spare if spare >= 0 else set_cell_size(text, width - 3) + "..."
