"""A typed or pasted list of entrants, as it comes from a message, a sign-up sheet or a spreadsheet."""

import re
from typing import NamedTuple

from chalker.club.competition.settings import MAX_ENTRANTS
from chalker.club.competition.sheets.lines import lines_of
from chalker.core.errors import SetupError
from chalker.core.sheet.rows import SEPARATORS, Line, split_cells
from chalker.core.text import quote

MAX_LIST_SIZE = 1 << 20

_BULLET = re.compile(r"^\s*(?:[0-9]{1,3}[.):]\s+|[0-9]{1,3}[.)](?=[^\W\d])|[-*\u2022\u2013]\s+)")
_NUMBER = re.compile(r"[-+\u2212]?[0-9]{1,7}(?:\.0+)?")
_NAME_HEADING = re.compile(r"(?:(?:full|player|team) ?)?names?|players?|entrants?|teams?|pairs?", re.IGNORECASE)
_HANDICAP_HEADING = re.compile(r"handicaps?|h'?cap|hcp|start", re.IGNORECASE)


class Listed(NamedTuple):
    name: str
    squad: tuple[str, ...] = ()
    handicap: int | None = None


def read_list(text: str) -> list[Listed]:
    """One entrant to a line, or all on one line between commas.

    A line may be numbered, and may end with a handicap: `3. Ann, -7`. A team is `Red Lion: Ann, Bo, Cy`,
    or its squad follows on lines of their own.
    """
    if len(text) > MAX_LIST_SIZE:
        raise SetupError("the list of names is longer than any competition's", reason="entrant-count")
    lines = lines_of(text)
    if lines and _is_heading(lines[0]):
        lines = _join_squads(lines) if any(map(_is_heading, lines[1:])) else lines[1:]
    if len(lines) > MAX_ENTRANTS + 3:
        raise SetupError(
            f"a competition takes 2 to {MAX_ENTRANTS} entrants, not {len(lines):,}", reason="entrant-count"
        )
    for at, line in enumerate(lines[:3]):
        separator = _separator(line.text)
        headings = split_cells(line.text, separator)
        has_handicaps = any(map(_HANDICAP_HEADING.fullmatch, headings))
        if (has_handicaps or len(lines) > at + 1) and any(map(_NAME_HEADING.fullmatch, headings)):
            return _under_header(lines[at + 1 :], headings, separator)
        if has_handicaps and len(lines) > at + 1 and _NUMBER.fullmatch(lines[at + 1].text.strip()):
            raise SetupError(f"line {line.number} heads handicaps, but no column is headed Name")
    if len(lines) == 1 and not _team(lines[0].text) and len(cells := _cells(lines[0].text)) > 1:
        return [Listed(name) for name in cells] if not _NUMBER.fullmatch(cells[-1]) else [_entrant(lines[0])]
    listed = list(map(_entrant, lines))
    if len(listed) > 2 and not listed[0].squad and all(each.squad for each in listed[1:]):
        raise SetupError(
            f"line {lines[0].number}, {quote(listed[0].name)}, alone has no squad. "
            "If it is a title, remove it; if it is a team, name a player after a colon"
        )
    return listed


def _is_heading(line: Line) -> bool:
    return re.fullmatch(r"[^:]*:[\s,;]*", line.text) is not None


def _join_squads(lines: list[Line]) -> list[Line]:
    """Each team's name stands over its players."""
    teams: list[tuple[Line, list[str]]] = []
    for line in lines:
        if ":" in line.text:
            teams.append((line, []))
        else:
            teams[-1][1].append(_BULLET.sub("", line.text))
    return [Line(team.number, ",".join([team.text, *squad])) for team, squad in teams]


def _separator(text: str) -> str:
    return next((each for each in SEPARATORS if len(split_cells(text, each)) > 1), ",")


def _cells(text: str) -> list[str]:
    return [cell for cell in split_cells(text, _separator(text)) if cell]


def _under_header(lines: list[Line], headings: list[str], separator: str) -> list[Listed]:
    names = next(at for at, heading in enumerate(headings) if _NAME_HEADING.fullmatch(heading))
    handicaps = next((at for at, heading in enumerate(headings) if _HANDICAP_HEADING.fullmatch(heading)), None)
    if sum(map(bool, headings)) == 1:
        return list(map(_entrant, lines))
    listed = []
    for line in lines:
        cells = dict(enumerate(split_cells(line.text, separator)))
        handicap = "" if handicaps is None else cells.get(handicaps, "")
        if not cells.get(names):
            raise SetupError(f"line {line.number} has no name under {quote(headings[names])}")
        if handicap and not _NUMBER.fullmatch(handicap):
            raise SetupError(f"line {line.number}: a handicap is a whole number, not {quote(handicap)}")
        listed.append(Listed(cells[names], handicap=_number(handicap) if handicap else None))
    return listed


def _team(text: str) -> Listed | None:
    name, colon, squad = _BULLET.sub("", text).strip().partition(":")
    if not colon or name.startswith('"'):
        return None
    return Listed(" ".join(name.split()), tuple(_cells(squad)))


def _entrant(line: Line) -> Listed:
    if team := _team(line.text):
        return team
    cells = _cells(_BULLET.sub("", line.text))
    if len(cells) > 1 and cells[0].rstrip(".").isdecimal():
        del cells[0]
    handicap = _number(cells.pop()) if len(cells) > 1 and _NUMBER.fullmatch(cells[-1]) else None
    if len(cells) != 1:
        raise SetupError(
            f"line {line.number}, {quote(line.text.strip())}, is not one name. Give each entrant a line; "
            'write a name with a comma in "quotes", and a team as Red Lion: Ann, Bo'
        )
    return Listed(cells[0], handicap=handicap)


def _number(text: str) -> int:
    return int(text.replace("\u2212", "-").partition(".")[0])
