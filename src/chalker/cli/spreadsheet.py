"""CSV that a spreadsheet opens as it was meant: accents intact, and no text run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from chalker.cli.files import write_output
from chalker.core.text import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write to a file, or to standard output for `-`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_cell(value) for value in row] for row in [header, *rows])
    write_output(path, text.getvalue(), "utf-8-sig")  # Excel needs the mark to know that it is UTF-8.


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    # Where semicolons separate cells, each part of the text starts a cell of its own.
    parts = printable(str(value)).split(";")
    return ";".join("'" + part if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
