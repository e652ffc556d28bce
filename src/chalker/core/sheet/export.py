"""CSV that a spreadsheet opens as it was meant, with no text run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from chalker.core.text import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """A file of it should start with a byte order mark, which Excel needs to know that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    # Where semicolons separate cells, each part of the text starts a cell of its own.
    parts = printable(str(value)).split(";")
    return ";".join("'" + part if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
