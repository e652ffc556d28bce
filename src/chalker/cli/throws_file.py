"""The darts in a practice record: a plain list, or a table with columns that are not darts."""

from collections.abc import Sequence
from itertools import takewhile

from chalker import Match, SetupError
from chalker.cli.terminal import note
from chalker.core.sheet.actions import Reader
from chalker.core.sheet.columns import counts_up
from chalker.core.sheet.grid import MAX_TITLE_LINES, Header, Row, possible_headers, rows_below
from chalker.core.sheet.headings import Role, read_heading
from chalker.core.sheet.rows import COMMENT, Line, content_lines, uncommented
from chalker.core.sheet.titles import could_be_mistyped, is_summary, is_title
from chalker.core.text import quote
from chalker.match import session_of


def read_darts(text: str) -> list[str]:
    reader = Reader(session_of(Match("Practice")).rules)
    lines = list(content_lines(text))
    titles = list(takewhile(lambda line: _is_title(line, reader), lines[:MAX_TITLE_LINES]))
    for title in uncommented(titles):
        note(f"skipped {quote(' '.join(title.text.split()))} as a title")
    body = lines[len(titles) :]
    for header in (header for line in reversed(titles) for header in possible_headers(line, ())):
        rows = rows_below(header, body, reader.style.split)
        rows = [row for row in rows if not is_summary(" ".join(row.cells).strip())]
        if (columns := _dart_columns(header, rows)) is not None:
            cells = (row.cells[column] for row in rows for column in columns if column < len(row.cells))
            return [dart for cell in cells for dart in reader.actions(cell)]
    return [dart for line in uncommented(body) for dart in reader.actions(line.text)]


def _is_title(line: Line, reader: Reader) -> bool:
    """Titles here often name a bed, as in `Darts at treble 20`, so one that is half words will do."""
    text = COMMENT.sub("", line.text)
    words = reader.actions(text)
    if is_title(text, reader) or (_is_header(line) and not reader.holds_only_actions(text)):
        return True
    prose = [word for word in words[:60] if not (reader.is_action(word) or could_be_mistyped(word, reader))]
    return len(prose) > 1 and 2 * len(prose) >= len(words)


def _is_header(line: Line) -> bool:
    """It has a heading that we know, and no figure."""
    for header in possible_headers(line, ()):
        headings = [read_heading(cell) for cell in header.cells]
        if any(each.role for each in headings) and not any(cell.isdecimal() for cell in header.cells):
            return header.separator != " " or all(each.role for each in headings)
    return False


def _dart_columns(header: Header, rows: Sequence[Row]) -> list[int] | None:
    """None if the line is no header for these rows."""
    width = len(header.cells)
    roles = [read_heading(cell).role for cell in header.cells]
    if not any(roles) or 2 * sum(len(row.cells) > 1 for row in rows) < len(rows):
        return None
    cells = [[row.cells[at] for row in rows if at < len(row.cells) and row.cells[at]] for at in range(width)]
    is_number = [
        counts_up(column) and (len(column) > 3 or role is Role.COUNTER)
        for role, column in zip(roles, cells, strict=True)
    ]
    last = width
    if wide := next((row for row in rows if any(row.cells[width:])), None):
        if not is_number[0]:
            return None
        if roles[-1] not in (Role.THROWS, Role.SCORE):
            raise SetupError(f"line {wide.number} has more cells than the header", reason="bad-table")
        last = max(len(row.cells) for row in rows)  # `Visit, Darts` over a number and three darts.
    for role, heading, column in zip(roles, header.cells, cells, strict=True):
        must_agree = role is Role.PLAYER or heading.casefold() in ("target", "aim")
        if must_agree and len({cell.casefold() for cell in column}) > 1:
            message = f"the column {quote(heading)} varies, but an estimate needs one player and one target"
            raise SetupError(message, reason="bad-table")
    for wanted in ([Role.THROW], [Role.THROWS, None], [Role.SCORE]):
        if columns := [at for at in range(width) if roles[at] in wanted and cells[at] and not is_number[at]]:
            return [*columns, *range(width, last)]
    return None
