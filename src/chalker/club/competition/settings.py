"""A competition's own settings, read in the same way from keywords and from a save."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast, get_args

from chalker.club.competition.tables import TIE_BREAKS, Scoring
from chalker.core.errors import SetupError
from chalker.core.options import Option, read_options
from chalker.core.players import MAX_NAME_LENGTH
from chalker.core.rules import Json
from chalker.core.text import fold, quote, suggest

Format = Literal["knockout", "double", "league", "groups"]
FORMATS: tuple[Format, ...] = get_args(Format)
MAX_ENTRANTS = 512
MAX_BOARDS = 128
MAX_FIXTURES = MAX_ENTRANTS * (MAX_ENTRANTS - 1) // 2
MAX_SCORE = 1_000_000
MAX_POINTS = 1_000_000

BOARDS = Option("boards", "Boards", "number", 0, highest=MAX_BOARDS)
POINTS = Option("points", "Points for a win, a draw and a loss", "numbers", (2, 1, 0), -MAX_POINTS, MAX_POINTS)
POINTS_FOR = Option("pointsFor", "Points for each leg, set or frame", "number", 0, highest=MAX_POINTS)
TIE_BREAK_LIST = Option("tieBreaks", "Tie-breaks", "texts", ("difference", "for"))

_TABLES = ("league", "groups")
_FORMATS_OF: dict[Option, tuple[str, ...]] = {
    BOARDS: FORMATS,
    Option("walkoverScore", "Score of a walkover", "numbers", (1, 0), highest=MAX_SCORE): FORMATS,
    Option("cardScore", "A card's score counts", "choice", "matches", choices=("matches", "legs", "frames")): FORMATS,
    Option("thirdPlace", "Third-place fixture", "switch", False): ("knockout", "groups"),
    Option("replayFinal", "Deciding final", "switch", True): ("double",),
    Option("meetings", "Meetings", "number", 1, lowest=1, highest=20): _TABLES,
    POINTS: _TABLES,
    POINTS_FOR: _TABLES,
    TIE_BREAK_LIST: _TABLES,
    Option("groups", "Groups", "number", lowest=1, highest=MAX_ENTRANTS // 2): ("groups",),
    Option("advance", "Advance from each group", "number", 2, lowest=1, highest=MAX_ENTRANTS): ("groups",),
    Option("plate", "Plate", "switch", False): ("groups",),
}
OPTIONS = tuple(_FORMATS_OF)


@dataclass(frozen=True)
class Settings:
    format: Format
    boards: int
    walkover_score: tuple[int, int]
    card_counts_matches: bool
    third_place: bool
    replay_final: bool
    meetings: int
    scoring: Scoring
    groups: int
    advance: int
    plate: bool
    values: Json
    """All of the above by keyword, with defaults filled in, so that a later default changes no save."""


def read_format(given: object) -> Format:
    if not isinstance(given, str) or fold(given) not in FORMATS:
        raise SetupError(f"unknown format {quote(given)}; {suggest(str(given), FORMATS)}", reason="unknown-format")
    return cast(Format, fold(given))


def read_settings(format: Format, given: Mapping[str, object], entrants: int) -> Settings:
    values = read_options(OPTIONS, given, ())
    for option, formats in _FORMATS_OF.items():
        if format not in formats and values[option.name] != option.read(None, ()):
            raise SetupError(f"{option.name} is for the format {' or '.join(formats)}", reason="bad-option")
    if format == "groups":
        values["groups"] = values["groups"] or max(min(2, entrants // 2), entrants // 4)
        _check_groups(entrants, values["groups"], values["advance"])
    if format in _TABLES:
        _check_length(entrants, values["groups"] or 1, values["meetings"])
    scoring = read_scoring(values["points"], values["pointsFor"], values["tieBreaks"])
    values["tieBreaks"] = list(scoring.tie_breaks)
    return Settings(
        format=format,
        boards=values["boards"],
        walkover_score=read_unplayed_score(values["walkoverScore"], "walkoverScore"),
        card_counts_matches=values["cardScore"] == "matches",
        third_place=values["thirdPlace"],
        replay_final=values["replayFinal"],
        meetings=values["meetings"],
        scoring=scoring,
        groups=values["groups"] or 0,
        advance=values["advance"],
        plate=values["plate"],
        values={option.name: values[option.name] for option, formats in _FORMATS_OF.items() if format in formats},
    )


def read_scoring(points: list[int], points_for: int, tie_breaks: list[str]) -> Scoring:
    """From values that their options have read. A tie-break that is not built in is left as it was spelt."""
    if len(points) != 3:
        raise SetupError(
            f"points must be three numbers, for a win, a draw and a loss, not {quote(points)}", reason="bad-option"
        )
    spelling = {fold(name): name for name in TIE_BREAKS}
    named = tuple(spelling.get(fold(name), name) for name in tie_breaks)
    if len(set(map(fold, named))) < len(named):
        raise SetupError(f"tieBreaks names one twice: {quote(', '.join(named))}", reason="bad-option")
    return Scoring((points[0], points[1], points[2]), points_for, named)


def read_unplayed_score(given: object, name: str) -> tuple[int, int]:
    score = Option(name, name, "numbers", (1, 0), highest=MAX_SCORE).read(given, ())
    if len(score) != 2 or score[0] <= score[1]:
        raise SetupError(f"{name} must be a winning score such as 1, 0, not {quote(given)}", reason="bad-option")
    return score[0], score[1]


def _check_groups(entrants: int, groups: int, advance: int) -> None:
    smallest = entrants // groups
    if smallest < max(2, advance):
        needed = "two" if smallest < 2 else f"the {advance} that advance"
        raise SetupError(
            f"{entrants} entrants in {groups} groups leave a group of {smallest}, which is fewer than {needed}",
            reason="small-group",
        )
    if groups * advance < 2:
        raise SetupError("at least two must advance to a knockout; for one table alone, use a league")


def _check_length(entrants: int, groups: int, meetings: int) -> None:
    size, larger = divmod(entrants, groups)
    fixtures = (groups * size * (size - 1) // 2 + larger * size) * meetings
    if fixtures > MAX_FIXTURES:
        raise SetupError(f"that makes {fixtures:,} fixtures, and the limit is {MAX_FIXTURES:,}", reason="too-large")


def read_label(given: object, what: str) -> str:
    """A name, without the spaces round it."""
    if not isinstance(given, str) or re.search("[\ud800-\udfff]", given[:MAX_NAME_LENGTH]):
        raise SetupError(f"{what} must be text, not {quote(given)}")
    if not given.strip():
        raise SetupError(f"{what} is empty")
    if len(given) > MAX_NAME_LENGTH:
        raise SetupError(f"{what} is longer than the limit of {MAX_NAME_LENGTH} characters")
    return given.strip()


def read_date(given: object) -> str:
    """`2026-01-05`, or `2026-01-05 19:30`: the club's own calendar and clock, with no time zone."""
    text = given.isoformat() if isinstance(given, datetime.date) else given
    if isinstance(text, str) and (found := re.fullmatch(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?", text.strip())):
        try:
            return datetime.datetime.fromisoformat(found[0]).isoformat(" ")[: 16 if found[1] else 10]
        except ValueError:
            pass
    raise SetupError(f"a date is written as 2026-01-31 or 2026-01-31 19:30, not {quote(given)}", reason="bad-date")


def read_mapping(given: object, what: str, keys: tuple[str, ...] | None = None) -> dict[str, Any]:
    """A mapping with text keys. If `keys` are given, only those, however they were spelt."""
    if given is None:
        return {}
    if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
        raise SetupError(f"{what} must be a mapping by name, not {quote(given)}")
    if keys is None:
        return dict(given)
    spelling = {fold(key): key for key in keys}
    for key in given:
        if fold(key) not in spelling:
            raise SetupError(f"{what} has no key {quote(key)}; {suggest(key, keys)}", reason="unknown-option")
    return {spelling[fold(key)]: value for key, value in given.items()}
