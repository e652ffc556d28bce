"""Scoring a sheet: find its header or title, then play it as a table or as a plain list."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from chalker.core.errors import ChalkerError, IllegalAction, SetupError
from chalker.core.rules import Rules
from chalker.core.sheet.actions import Reader, play_line
from chalker.core.sheet.columns import counts_up
from chalker.core.sheet.grid import MAX_TITLE_LINES, Header, possible_headers, rows_below
from chalker.core.sheet.headings import Role, partners_in, read_heading, without_aside
from chalker.core.sheet.play_table import TablePlayer
from chalker.core.sheet.rows import COMMENT, WORD, Line, content_lines, uncommented
from chalker.core.sheet.table import Table, read_table
from chalker.core.sheet.titles import (
    could_be_mistyped_row,
    has_name_and_score,
    heading_unit,
    is_short_label,
    is_title,
    is_title_word,
)
from chalker.core.text import quote
from chalker.core.timeline import MAX_ACTIONS, Timeline

MAX_SHEET_SIZE = 4 << 20

_ROWS_TO_FIND_NAMES_IN = 200


def play_sheet(
    timeline: Timeline[Any], text: str, source: str, note: Callable[[str], None], start_order_is_known: bool = True
) -> None:
    """Play every action, without times. `note` is told of each title or summary that is skipped."""
    lines, reader = _lines(text, source), Reader(timeline.rules)
    if found := _find_table(lines, reader, source):
        header, table = found
        cursor = timeline.cursor
        try:
            TablePlayer(timeline, reader, source, table).play(note, start_order_is_known)
        except IllegalAction:
            if table.is_certain or reader.style.visit_length:
                raise
            timeline.seek(cursor)  # In this game a visit has no set length, so the names were only a title.
        else:
            for title in uncommented([line for line in lines[:MAX_TITLE_LINES] if line.number < header.line.number]):
                note(_skipped(title, source, "a title"))
            for summary in table.summaries:
                note(_skipped(summary, source, "a summary"))
            return
    _play_list(timeline, reader, uncommented(lines), source, note)


def header_names(text: str, source: str, rules_for: Callable[[list[str]], Rules[Any]]) -> list[str] | None:
    """The players that a table's header names, if the sheet is one. `rules_for` sets the game up for them."""
    lines = _lines(text, source)
    for place, line in enumerate(lines[:MAX_TITLE_LINES]):
        for header in possible_headers(line, ()):
            names = _names_in(header, lines[place + 1 :])
            if not names:
                continue
            try:
                reader = Reader(rules_for(names))
                if len(names) > 1 and len(reader.sides) == 1:  # Pairs were asked for, and each heading is one.
                    names = [partner for name in names for partner in partners_in(name)]
                    reader = Reader(rules_for(names))
            except SetupError:
                if len(names) > 1 and header.has_table_heading:
                    raise
                continue
            found = None if could_be_mistyped_row(names, reader) else _find_table(lines, reader, source)
            if found and found[0].line == line:
                return names
    return None


def _names_in(header: Header, below: Sequence[Line]) -> list[str]:
    headings = [read_heading(cell) for cell in header.cells]
    roles = [heading.role for heading in headings if heading.role]
    rows = [row.cells for row in rows_below(header, below[:_ROWS_TO_FIND_NAMES_IN], list)]
    columns = [[row[index] for row in rows if index < len(row) and row[index]] for index in range(len(headings))]
    if header.is_sentence and not any(map(_bears_out, (heading.role for heading in headings), columns)):
        return []
    names = []
    for label, (role, name), cells in zip(header.cells, headings, columns, strict=True):
        if len(cells) > 1 and counts_up(cells) and len(header.cells) > 2 and not (name and Role.COUNTER in roles):
            continue
        if role is Role.PLAYER and not any(heading.name for heading in headings):
            names += [cell for cell in cells if cell != label and not re.search("[0-9:]", cell)]
        elif any(map(is_title_word, without_aside(name).split())):
            if not all(map(heading_unit, cells)) and not (header.has_table_heading and len(header.cells) > 3):
                return []
        elif name:
            names.append(without_aside(name))
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(name.casefold(), name)
    is_title_with_label = len(spellings) == 1 and set(roles) == {Role.REMARK}  # `Venue, Red Lion`
    return [] if is_title_with_label else list(spellings.values())


def _bears_out(role: Role | None, cells: Sequence[str]) -> bool:
    """Whether a column shows that its heading is one, unlike the first word of `No Hopers`."""
    if role in (Role.COUNTER, Role.LEG):
        return counts_up([cell for cell, _ in groupby(cells) if cell.isdecimal()])
    return role is Role.REMAINDER


def _lines(text: str, source: str) -> list[Line]:
    if any(islice(WORD.finditer(COMMENT.sub("", text)), MAX_ACTIONS, None)):
        raise ChalkerError(f"{source} holds more than the limit of {MAX_ACTIONS:,} actions")
    return [line for line in content_lines(text) if not _is_comment(line.text.lstrip())]


def _is_comment(line: str) -> bool:
    """A header may begin with `#` too."""
    return bool(COMMENT.match(line)) and not re.match(r"# ?[\t;,|]", line)


def _find_table(lines: Sequence[Line], reader: Reader, source: str) -> tuple[Header, Table] | None:
    refusals = []
    for place, header in _headers(lines, reader):
        try:
            if table := read_table(header, lines[place + 1 :], reader, source):
                return header, table
        except IllegalAction as refusal:  # It may be a title above the real header.
            refusals.append(refusal)
    if refusals:
        raise refusals[-1]
    return None


def _headers(lines: Sequence[Line], reader: Reader) -> Iterator[tuple[int, Header]]:
    """Any line that has only titles above it."""
    for place, line in enumerate(lines[:MAX_TITLE_LINES]):
        for header in possible_headers(line, reader.rules.players):
            if not _is_scores(header, reader):
                yield place, header
        if not _starts_with_title([Line(n, COMMENT.sub("", text)) for n, text in lines[place : place + 2]], reader):
            return


def _is_scores(header: Header, reader: Reader) -> bool:
    """Split at its space, `No score` would be two headings."""
    has_phrase = header.is_sentence and any(" " in action for action in reader.actions(header.line.text))
    return has_phrase or all(map(reader.holds_only_actions, filter(None, header.cells)))


def _starts_with_title(lines: Sequence[Line], reader: Reader) -> bool:
    first, second, *_ = *(line.text for line in lines[:2]), "", ""
    return is_title(first, reader) or is_short_label(first, second, reader)


def _play_list(
    timeline: Timeline[Any], reader: Reader, lines: Sequence[Line], source: str, note: Callable[[str], None]
) -> None:
    for place, line in enumerate(lines):
        advice = ""
        if place == 0:
            if _starts_with_title(lines, reader):
                note(_skipped(line, source, "a title"))
                continue
            advice = " (if this line is a title, start it with #)"
            if has_name_and_score(line.text, reader):
                advice = " (write the actions alone, or make a table with the names in its first line)"
        if heading_unit(line.text) and reader.style.progress(timeline.state).openers:
            continue
        play_line(timeline, reader, line, source, advice)


def _skipped(line: Line, source: str, what: str) -> str:
    return f"{source}, line {line.number}: skipped {quote(' '.join(line.text.split()).strip(' ,;'))} as {what}"
