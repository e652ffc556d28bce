"""The ways in which the top of a sheet might be a header, with rows of cells below it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from chalker.core.sheet.headings import TABLE_ROLES, read_heading
from chalker.core.sheet.rows import SEPARATORS, Line, split_cells, without_comment

MAX_COLUMNS = 200
MAX_TITLE_LINES = 10

_HASH_HEADING = re.compile(r'(?:^|(?<=[\t;,|]))( ?"?(?:[A-Za-z]+ ?)?)#(?="? ?[\t;,|])')
"""`#` or `Round #` as a heading, which starts no comment."""
_START_SCORE = re.compile(r"[1-9][0-9]?01")
_LINKING_WORDS = frozenset(("to", "of", "the", "by", "for", "in", "on", "with"))
_BETWEEN_NAMES = frozenset(("v", "vs", "versus", "&", "and"))
_WIDE_GAP = re.compile(r"\S {2,}\S")
_PHRASE = re.compile(r"\S+(?: \S+)*")
_WORD = re.compile(r"\S+")


class Header(NamedTuple):
    line: Line
    cells: list[str]
    separator: str
    """A space stands for any run of spaces."""
    starts: tuple[int, ...] = ()
    """Where each cell begins, if spaces part them."""

    @property
    def is_sentence(self) -> bool:
        """Only single spaces part its cells, as in most titles."""
        return self.separator == " " and "  " not in self.line.text.strip()

    @property
    def has_table_heading(self) -> bool:
        return any(read_heading(cell).role in TABLE_ROLES for cell in self.cells)


class Row(NamedTuple):
    number: int
    cells: list[str]


def possible_headers(line: Line, players: Sequence[str]) -> Iterator[Header]:
    text = without_comment(_HASH_HEADING.sub(r"\1 no", line.text)) if len(line.text) < 10_000 else ""
    separators = [separator for separator in SEPARATORS if separator in text]
    for separator in separators:
        cells = without_empty_end(
            ["" if _START_SCORE.fullmatch(cell) else cell for cell in split_cells(text, separator)]
        )
        if 1 < len(cells) <= MAX_COLUMNS:
            yield Header(line, cells, separator)
    if not separators:
        pieces = list((_PHRASE if _WIDE_GAP.search(text) else _spaced_headings(players)).finditer(text))
        header = Header(line, [piece[0] for piece in pieces], " ", tuple(piece.start() for piece in pieces))
        if 1 < len(pieces) <= MAX_COLUMNS and not _is_prose(header):
            yield header


def _is_prose(header: Header) -> bool:
    """`Rest of the match` and `Ann v Bo`, but not `Round Ann v Bo`."""
    words = {cell.casefold().rstrip(".") for cell in header.cells} if header.is_sentence else set()
    return bool(words & _LINKING_WORDS or (words & _BETWEEN_NAMES and not header.has_table_heading))


def rows_below(header: Header, lines: Sequence[Line], join: Callable[[Sequence[str]], list[str]]) -> list[Row]:
    """`join` puts together words that are one action."""
    texts = [Line(number, kept) for number, text in lines if (kept := without_comment(text)).strip()]
    if (separator := _separator_of_rows(header, texts)) != " ":
        return [Row(number, split_cells(text, separator)) for number, text in texts]
    is_aligned = header.starts and any(_WIDE_GAP.search(text) or text.startswith("  ") for _, text in texts)
    return [
        Row(number, _aligned_cells(text, header) if is_aligned else _spaced_cells(text, len(header.cells), join))
        for number, text in texts
    ]


def without_empty_end(cells: Sequence[str]) -> list[str]:
    width = len(cells)
    while width and not cells[width - 1]:
        width -= 1
    return list(cells[:width])


def is_subheader(cells: Sequence[str]) -> bool:
    """A second line of headings, such as `Score, Left` under each name."""
    filled = [read_heading(cell) for cell in cells[:MAX_COLUMNS] if cell]
    return len(filled) > 1 and len(cells) <= MAX_COLUMNS and all(each.role and not each.name for each in filled)


def _separator_of_rows(header: Header, lines: Sequence[Line]) -> str:
    """The header's own, unless it has a heading such as `Round` and most rows fit it with another."""
    if header.has_table_heading:
        for separator in (header.separator, *SEPARATORS, " "):
            widths = (len(text.split() if separator == " " else split_cells(text, separator)) for _, text in lines)
            if 2 * sum(width == len(header.cells) for width in widths) > len(lines):
                return separator
    return header.separator


def _spaced_headings(players: Sequence[str]) -> re.Pattern[str]:
    names = sorted((re.escape(name.strip()) for name in players), key=len, reverse=True)
    return re.compile(rf"(?:{'|'.join([*names, 'to go', 'dart [1-3]'])})(?!\S)|\S+", re.IGNORECASE)


def _spaced_cells(text: str, width: int, join: Callable[[Sequence[str]], list[str]]) -> list[str]:
    words = text.split()
    joined = join(words)
    is_phrase = len(joined) < len(words) and (len(words) > width or text.replace(" ", "").isalpha())
    return joined if is_phrase else words


def _aligned_cells(text: str, header: Header) -> list[str]:
    """Where some are missing, each piece goes under the nearest heading."""
    pieces = list(_PHRASE.finditer(text))
    if len(pieces) >= len(header.cells):
        return [piece[0] for piece in pieces]
    spans = [(start, start + len(cell)) for start, cell in zip(header.starts, header.cells, strict=True)]
    words = list(_WORD.finditer(text))
    if len(words) == len(spans) and all(_nearest(word, spans) == place for place, word in enumerate(words)):
        pieces = words
    cells = [""] * len(spans)
    for piece in pieces:
        place = _nearest(piece, spans)
        cells[place] = f"{cells[place]} {piece[0]}".strip()
    return cells


def _nearest(piece: re.Match[str], spans: Sequence[tuple[int, int]]) -> int:
    """Columns may be set to the left or to the right."""
    distances = [min(abs(start - piece.start()), abs(end - piece.end())) for start, end in spans]
    return distances.index(min(distances))
