"""Splitting a typed or exported file into rows and cells, whatever separates them."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SEPARATORS = ("\t", ";", ",", "|")

# Spreadsheets put quotes round cells, and joined files keep each one's byte order mark.
WORD = re.compile(r'[^\s,;"\ufeff]+')

_ERROR = r"(?:N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!)"
COMMENT = re.compile(rf"#(?!{_ERROR}).*")
"""A spreadsheet's `#N/A` stands for a lost score, which must not pass for a comment."""

_RULED_LINE = re.compile(r"```\w*|[\s|+:]*+[-=_]{3}[-=_\s|+:]*+")
_SEPARATOR_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
_HAS_CONTENT = re.compile(r'[^\s,;|"]')
_BEFORE_COMMENT = re.compile(rf'(?:[^"#]++|#{_ERROR}|"[^"]*+"|")*+')
_WHOLE_NUMBER = re.compile(r"([0-9]+)\.0+")


class Line(NamedTuple):
    number: int
    text: str


def content_lines(text: str) -> Iterator[Line]:
    """The lines that hold anything: not blank, empty cells, a ruled line, or Excel's `sep=;`."""
    for number, line in enumerate(text.split("\n"), 1):
        if line and _HAS_CONTENT.search(line := line.replace("\ufeff", " ").rstrip(" ")):
            is_decoration = _RULED_LINE.fullmatch(line) or _SEPARATOR_HINT.fullmatch(line)
            if not is_decoration:
                yield Line(number, line)


def uncommented(lines: Iterable[Line]) -> list[Line]:
    """The lines up to any `#`, without those that this leaves empty."""
    return [Line(number, kept) for number, text in lines if WORD.search(kept := COMMENT.sub("", text))]


def without_comment(line: str) -> str:
    """The line up to a `#` that is not in quotes."""
    found = _BEFORE_COMMENT.match(line)
    return found[0] if found else line


def split_cells(line: str, separator: str) -> list[str]:
    """One line's cells, without their quotes or the spaces round them. A spreadsheet's `60.0` is `60`."""
    if separator == "|":
        line = line.strip().removeprefix("|")
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if '"' in line else None
    except csv.Error:
        cells = None
    return [_tidy(cell) for cell in cells or line.split(separator)]


def _tidy(cell: str) -> str:
    cell = " ".join(cell.split())
    return found[1] if (found := _WHOLE_NUMBER.fullmatch(cell)) else cell
