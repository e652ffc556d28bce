"""Results that were kept elsewhere, one to a row: two names and a score, with anything else beside them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from chalker.club.competition.settings import MAX_ENTRANTS, MAX_SCORE, read_label
from chalker.club.competition.sheets.lines import lines_of
from chalker.club.competition.tables import Meeting
from chalker.core.errors import ChalkerError
from chalker.core.players import name_key
from chalker.core.sheet.rows import SEPARATORS, Line, split_cells
from chalker.core.text import quote

MAX_RESULTS_SIZE = 8 << 20
_MOST_TITLES = 3
_LONGEST_ROW = 2000
_SAMPLE = 200

_DASH = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day|[rs]{0,2})"
_ORDINAL = r"(?:\d{1,3}(?:st|nd|rd|th)|first|second|third|fourth|fifth|preliminary)"
_SCORE = rf"([0-9]{{1,3}}) ?[{_DASH}:] ?([0-9]{{1,3}})"
# Each cell is given a letter. The first pattern that fits decides, and anything else is a name, `N`.
_KINDS = {
    "E": rf"|[{_DASH}?.]+|tb[acd]|n/?a|p ?[{_DASH}] ?p|postponed|bye|cancell?ed|(?:not |un)played|to play",
    "V": r"vs?\.?|:",
    "I": r"[0-9]{1,7}",
    "D": rf"(?:{_DAY}[,.]? )?(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d{{4}}[-/]\d{{2,4}}|\d\d?/\d\d?|\d\d?\.\d\d?\."
    rf"|\d\d?(?:st|nd|rd|th)?[-/. ]+{_MONTH}(?:[-/., ]+\d{{2,4}})?"
    rf"|{_MONTH}[-/. ]+(?:\d\d?(?:st|nd|rd|th)?(?:[-/, ]+\d{{2,4}})?|\d{{4}})|\d\d?\.? [^\W\d]{{3,10}}\.? 20\d\d)"
    r"(?:[ t]\d\d?:\d\d.{0,15})?|(?:[7-9]|[012]\d):(?:00|15|30|45)(?::00)?|\d\d?(?:[:.]\d\d)? ?[ap]m",
    "S": rf"'?{_SCORE}",
    "X": rf"[{_DASH}+]?[0-9.,]+",
    "R": r"(?:round(?: of)?|rn?d|r|(?:match|game)? ?(?:week|day)|wk|[gm]?w|md|night|leg|division|div|last)"
    r"\.? ?\d{1,3}:?|(?:round|week) (?:one|two|three|four|five|six|seven|eight|nine|ten)|group [a-z0-9]"
    rf"|(?:(?:(?:semi|quarter)[- ]?)?finals?|[qs]f)(?: ?\d)?|{_ORDINAL} round|\d+(?:st|nd|rd|th)|{_DAY}",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.IGNORECASE)
_LAYOUTS = {"NNII": (0, 1, 2, 3), "NIIN": (0, 3, 1, 2), "NINI": (0, 2, 1, 3), "NSN": (0, 2, 1), "NNS": (0, 1, 2)}
"""Where the two names are, and then the score. An earlier layout is preferred."""
_HEADINGS = re.compile(
    r"\b(?:(?:home|away)(?:team)?|team|player|name|opponent|winner|loser|score|result|legs|frames|goals|ft|p[12])s?\d?\b",
    re.I,
)
_OTHER_HEADINGS = re.compile(
    r"(?:date|time|round|rn?d|(?:match|game)?[ _]?(?:day|week)|wk|group|stage|division|board)"
    r"(?:[ _]?(?:no\.?|number|#|id|played))?|(?:match|fixture)[ _]?(?:no\.?|number|#|id)"
    r"|month|venue|marker|notes?|how|no\.?|#|id|ht",
    re.I,
)
_MONTH_HEADING = re.compile(
    "january|february|march|april|may|june|july|august|september|october|november|december", re.I
)
_SIDES = ("(?:home|1|a)", "(?:away|2|b)")
_UNITS = "(?:score|legs|sets|frames|goals|games)"
_IN_WORDS = (
    re.compile(rf"(.+?) ({_SCORE}) (?P<away>.+)"),
    re.compile(r"(.+?) (?:vs?\.?|-) (.+?)(?: ([0-9]{1,3} ?[-:] ?[0-9]{1,3}))?", re.IGNORECASE),
)


class Results(NamedTuple):
    names: list[str]
    """In order of first appearance, and as first spelt."""
    meetings: list[Meeting]


class _Result(NamedTuple):
    names: tuple[str, str]
    score: tuple[int, int]
    score_columns: tuple[int, ...]
    could_start_later: bool
    """Whether a third number follows the names, so that the first might be a round."""


def read_results(text: str, source: str, note: Callable[[str], None]) -> Results:
    """Only a title, a header, a round's heading or a fixture with no score is left out. `note` is told of a title."""
    lines = lines_of(text, source)
    if long := next((line for line in lines if len(line.text) > _LONGEST_ROW), None):
        raise ChalkerError(f"{source}, line {long.number}: a row is at most {_LONGEST_ROW:,} characters long")
    separator = _separator_of(lines[:_SAMPLE])
    results, seeds = Results([], []), dict[str, int]()
    columns: list[int] | None = None
    score_columns: set[tuple[int, ...]] = set()
    figure_columns: set[int] = set()  # Of times and the like, which could be taken for a mistyped score.
    others: list[tuple[Line, list[str], bool]] = []
    for line in lines:
        cells = whole = _cells(line.text, separator)
        if columns is not None and len(whole) > 1:
            cells = [whole[at] if at < len(whole) else "" for at in columns]
        # Under a header, `Team A,Team B,,,The Crown` is a fixture with no score.
        if _is_header(whole) and (columns is None or sum(_kind(cell) == "N" for cell in cells) > 2):
            columns = _columns_under(whole)
            continue
        with _at(source, line):
            if result := _result_in(cells):
                if result.could_start_later and not results.meetings:
                    score = "-".join(map(str, result.score))
                    note(f"{source}, line {line.number}: took {score} as the score; if it is not, add a header")
                _add(results, seeds, result)
                score_columns.add(result.score_columns)
                if len(results.meetings) <= _SAMPLE:
                    figure_columns.update(at for at, cell in enumerate(cells) if _kind(cell) in "DSX")
            else:
                others.append((line, cells, not results.meetings and len(others) < _MOST_TITLES))
    figure_columns.difference_update(*score_columns)
    for line, cells, leading in others:
        with _at(source, line):
            rest = ["" if at in figure_columns and _kind(cell) in "SX" else cell for at, cell in enumerate(cells)]
            if _is_unplayed(rest, score_columns):
                continue
            if not (leading and _could_be_title(cells)):
                raise ChalkerError(_fault_of(cells, line))
            note(f"{source}, line {line.number}: skipped {quote(line.text.strip())} as a title")
    if not results.meetings:
        raise ChalkerError(f"{source} holds no result; write one to a row, as in Ann,Bo,3,1", reason="no-results")
    _note_near_twins(results.names, note)
    return results


def _note_near_twins(names: Sequence[str], note: Callable[[str], None]) -> None:
    first: dict[str, str] = {}
    for name in names:
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
        if letters and (twin := first.setdefault(letters, name)) != name:
            note(f"{quote(twin)} and {quote(name)} have a row each; if they are one, spell them alike")


@contextmanager
def _at(source: str, line: Line) -> Iterator[None]:
    try:
        yield
    except ChalkerError as problem:
        raise ChalkerError(f"{source}, line {line.number}: {problem}", reason="bad-row") from None


def _separator_of(lines: Sequence[Line]) -> str | None:
    """The one that finds the most results. None if they are written in words, as in `Ann 3-1 Bo`."""

    def found(separator: str | None) -> tuple[int, int]:
        rows = [_cells(line.text, separator) for line in lines]
        return sum(bool(_layouts_in(_telling(row)[1])) for row in rows), sum(len(row) > 1 for row in rows)

    return max((*SEPARATORS, None), key=found)


def _cells(text: str, separator: str | None) -> list[str]:
    if separator:
        return split_cells(text, separator)
    if len(columns := re.split(r"\s{2,}", text.strip())) > 2:
        return columns
    text = " ".join(text.split())
    if found := _IN_WORDS[0].fullmatch(text):
        return [found[1], found[2], found["away"]]
    return list(found.groups("")) if (found := _IN_WORDS[1].fullmatch(text)) else [text]


def _kind(cell: str) -> str:
    return str(found.lastgroup) if (found := _KIND.fullmatch(cell)) else "N"


def _kinds_of(row: Sequence[str]) -> str:
    """`V` and `Na` are names in a row that would otherwise lack one."""
    kinds = "".join(map(_kind, row))
    if kinds.count("N") > 1:
        return kinds
    named = "".join("N" if cell in ("V", "Na") else kind for cell, kind in zip(row, kinds, strict=True))
    return named if named.count("N") == 2 else kinds


def _telling(cells: Sequence[str]) -> tuple[list[int], str]:
    """The columns that could hold a name or a score, and their kinds."""
    kinds = _kinds_of(cells)
    # A dash may have a cell to itself, between the two scores or the two names.
    dashes = {each.start() for each in re.finditer("(?<=I)E(?=IN)|(?<=N)E(?=N[IS])", kinds) if cells[each.start()]}
    kept = [at for at, kind in enumerate(kinds) if kind not in "DV" and at not in dashes]
    return kept, "".join(kinds[at] for at in kept)


def _layouts_in(kinds: str) -> list[tuple[int, ...]]:
    """Each way to read the row. What looks like a round, such as `R2` or `Sun`, is a name only as a last resort."""
    for row in (kinds, kinds.replace("R", "N") if kinds.count("N") < 2 else ""):
        found = [
            tuple(start + at for at in places)
            for layout, places in _LAYOUTS.items()
            for start in range(len(row))
            if row.startswith(layout, start)
        ]
        if found:
            return found
    return []


def _result_in(row: Sequence[str]) -> _Result | None:
    columns, kinds = _telling(row)
    cells = [row[at] for at in columns]
    if not (layouts := _layouts_in(kinds)):
        return None
    if len(layouts) > 1:
        names = ", ".join(quote(cells[at]) for at in sorted({at for layout in layouts for at in layout[:2]}))
        raise ChalkerError(f"cannot tell which two of {names} played; head the other column Notes, or remove it")
    home, away, *score = (cells[at] for at in layouts[0])
    first, second = map(int, re.findall("[0-9]+", " ".join(score)))
    if max(first, second) > MAX_SCORE:
        raise ChalkerError(f"a score is at most {MAX_SCORE:,}")
    # Our own CSV guards a name that looks like a formula with an apostrophe.
    home, away = (read_label(re.sub(r"^'(?=[-=+@])", "", name), "a name") for name in (home, away))
    return _Result((home, away), (first, second), tuple(columns[at] for at in layouts[0][2:]), "NNIII" in kinds)


def _is_header(cells: Sequence[str]) -> bool:
    named = sum(bool(_HEADINGS.search(cell.replace("_", " ")) or _OTHER_HEADINGS.fullmatch(cell)) for cell in cells)
    kinds = "".join(map(_kind, cells))
    return named >= 2 and kinds.count("N") > 2 and not re.search("[ISXD]", kinds)


def _columns_under(header: Sequence[str]) -> list[int]:
    """The names and the score, if the header says where they are; else every column that could hold them."""
    headings = [re.sub(r"[^a-z0-9]", "", cell.casefold()) for cell in header]

    def only(pattern: str) -> list[int]:
        found = [at for at, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        return found if len(found) == 1 else []

    names = [at for side in _SIDES for at in only(f"{side}(?:team|player|name)?|(?:team|player|name|p){side}")]
    scores = [at for side in _SIDES for at in only(f"{side}{_UNITS}|{_UNITS}{side}")]
    if len(names) == 2 and len(scores) == 2:
        return names + scores
    if len(names) == 2 and (whole := only("score|result|ft")):
        # Its other half may stand beside it, under no heading.
        before = [at - 1 for at in whole if min(names) < at - 1 < max(names) and not headings[at - 1]]
        return names + before + whole + [at + 1 for at in whole if not "".join(headings[at + 1 : at + 2])]
    spare = range(len(header), len(header) + 2)  # One heading may stand over both halves of a score.
    winner = only("winner") if len(names) == 2 or {"home", "away"} <= set(headings) else []
    return [at for at, cell in enumerate(header) if not _OTHER_HEADINGS.fullmatch(cell) and at not in winner] + [*spare]


def _could_be_title(cells: Sequence[str]) -> bool:
    kinds = _telling(cells)[1]
    return not re.search("[ISX]", kinds) or (kinds.count("N") < 2 and kinds.count("I") < 2)


def _is_unplayed(row: Sequence[str], score_columns: set[tuple[int, ...]]) -> bool:
    """A round's heading, or two names with nothing where other rows have their score."""
    kinds = _kinds_of(row)
    if not kinds.strip("DERV") or _MONTH_HEADING.fullmatch("".join(row)):
        return True
    if kinds.count("N") + kinds.count("R") < 2 and not any(cell.casefold() == "bye" for cell in row):
        return False
    where_scores_are = ["".join(kinds[at : at + 1] for at in columns) for columns in score_columns]
    if "D" in where_scores_are or "NDN" in kinds:
        date = quote(row[kinds.index("ND") + 1] if "ND" in kinds else row[kinds.index("D")])
        raise ChalkerError(f"{date} is a date; a spreadsheet may have made it from a score. Format that column as text")
    if re.search("[SX]", kinds):
        return False
    if "I" not in kinds and kinds.count("N") <= 2:
        return True
    return any(not found.strip("EV") for found in where_scores_are) and not re.search("NIN|NNI|NIE?I", kinds)


def _fault_of(row: Sequence[str], line: Line) -> str:
    if number := next((cell for cell in row if _kind(cell) == "X"), None):
        return f"a score is a whole number from 0, not {quote(number)}"
    return f"{quote(line.text.strip())} is not two names and a score, as in Ann,Bo,3,1 or Ann,3-1,Bo"


def _add(results: Results, seeds: dict[str, int], result: _Result) -> None:
    for name in result.names:
        if seeds.setdefault(name_key(name), len(seeds)) == len(results.names):
            results.names.append(name)
    home, away = (seeds[name_key(name)] for name in result.names)
    if home == away:
        raise ChalkerError(f"{quote(result.names[0])} is on both sides")
    if len(seeds) > MAX_ENTRANTS:
        raise ChalkerError(f"a table holds at most {MAX_ENTRANTS} names")
    first, second = result.score
    results.meetings.append(Meeting((home, away), result.score, None if first == second else int(second > first)))
