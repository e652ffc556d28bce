"""What one cell of a table's header says about its column."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from chalker.core.players import name_key

Owners = frozenset[int]


class Role(Enum):
    SCORE = auto()
    THROW = auto()
    """One throw of a visit that is spread over columns."""
    THROWS = auto()
    """`Darts`, which may list the darts or count them."""
    REMAINDER = auto()
    TOTAL = auto()
    LEG = auto()
    COUNTER = auto()
    PLAYER = auto()
    """It says whose row this is."""
    REMARK = auto()


TABLE_ROLES = (Role.COUNTER, Role.LEG, Role.REMAINDER)
"""A plain list has no use for such a column, so its heading is a sign of a table."""


class Heading(NamedTuple):
    """`Ann left` has a role and a name, `Round` only a role, `Ann` only a name, and a blank cell neither."""

    role: Role | None
    name: str


_NUMBERED = r"(?: ?(?:#|no\.?|nr\.?|num|number|id))?"
_LABELS = {
    Role.THROW: r"(?:dart|throw|arrow) ?#?[1-3]|(?:1st|2nd|3rd|first|second|third)(?: dart)?",
    Role.REMAINDER: r"(?:(?:score|points|pts) )?"
    r"(?:left|leaves?|remain(?:s|ing|der)?|rem\.?|rest|(?:still )?to ?(?:go|get)|requires?d?|req\.?|need(?:s|ed)?"
    r"|balance|bal\.?)(?:[ .]?[1-9])?",
    Role.TOTAL: r"(?:running |visit )?(?:total|tot\.?|sum)(?: score)?",
    Role.SCORE: r"(?:visit |points |round )?(?:score[sd]?|points|pts|hits?|marks)",
    Role.LEG: rf"(?:leg|frame){_NUMBERED}",
    Role.COUNTER: rf"(?:round|rnd|rd|visit|turn|row|inning|hole)s?\.?{_NUMBERED}"
    r"|#|no\.?|nr\.?|number|darts (?:thrown|used)",
    Role.THROWS: rf"(?:dart|throw)s?{_NUMBERED}",
    Role.PLAYER: r"player(?: name)?|name|thrower|who",
    Role.REMARK: rf"(?:set|game|match|week|board|table){_NUMBERED}|(?:match )?date|day|time|when|season|venue|team"
    r"|notes?|comments?|remarks?|winner|marker|chalker|avg\.?|average|mpr|checkout|finish|target|aim|session"
    r"|id|180s|tons|dbls?|(?:darts )?at (?:a )?doubles?",
}
_WHOLE = {role: re.compile(label, re.IGNORECASE) for role, label in _LABELS.items()}
_WITH_NAME = [
    (role, re.compile(pattern, re.IGNORECASE))
    for role in (Role.THROW, Role.REMAINDER, Role.TOTAL, Role.SCORE, Role.THROWS, Role.REMARK)
    for pattern in (
        rf"(?P<name>.+?)(?:['\u2019]s?)?[ :(-]+(?:{_LABELS[role]})\)?",
        rf"(?:{_LABELS[role]})[ :(-]+(?P<name>\D.*?)\)?",
    )
]
_LONGEST_HEADING = 250
_PARTNERS = re.compile(r"\s*[&/+]\s*|\s+and\s+", re.IGNORECASE)
_ASIDE = re.compile(r" ?\([^()]*\)$| [0-9]01$")
_SEAT = re.compile(r"(?:player|team|side|p) ?([1-9]|[a-i])|(home)|(away)|([ab])")


def read_heading(cell: str, players: Sequence[str] = ()) -> Heading:
    """A player may be called anything, even `Left`."""
    if len(cell) > _LONGEST_HEADING or any(_plain(cell) == _plain(name) for name in players):
        return Heading(None, cell)
    text = cell.replace("_", " ").strip(" :*")
    if role := next((role for role, label in _WHOLE.items() if label.fullmatch(_ASIDE.sub("", text))), None):
        return Heading(role, "")
    for role, label in _WITH_NAME:
        found = label.fullmatch(text)
        if found and (role is not Role.REMARK or owners_of(found["name"], players)):
            return Heading(role, found["name"])
    return Heading(None, cell.strip(" :*"))


def without_aside(name: str) -> str:
    """`Ann` from `Ann (home)` or `Ann 501`."""
    return _ASIDE.sub("", name) or name


def partners_in(name: str) -> list[str]:
    return _PARTNERS.split(name)


def owners_of(name: str, players: Sequence[str]) -> Owners:
    """The player that a heading names, or the partners, as in `Ann & Cy`. Empty if it names nobody."""
    for spelling in (name, without_aside(name)):
        if (player := _player_called(spelling, players)) is not None:
            return frozenset([player])
    partners = [_player_called(part, players) for part in partners_in(without_aside(name))]
    return frozenset() if None in partners else frozenset(player for player in partners if player is not None)


def seat_of(name: str, players: Sequence[str]) -> Owners:
    """The player that `Home`, `Away`, `Player 2` or `B` stands for."""
    found = _SEAT.fullmatch(_plain(name))
    if not found:
        return frozenset()
    mark = found[1] or found[4] or ("1" if found[2] else "2")
    seat = int(mark) - 1 if mark.isdecimal() else ord(mark) - ord("a")
    return frozenset([seat] if seat < len(players) else [])


def _player_called(name: str, players: Sequence[str]) -> int | None:
    """By the whole name, or else by a first name or surname that only one has: `Ann` and `Ann Smith` are one."""
    if name in players:
        return players.index(name)
    wanted, known = _plain(name), [_plain(player) for player in players]
    alike = [seat for seat, each in enumerate(known) if each == wanted] or [
        seat for seat, each in enumerate(known) if _is_short_for(wanted, each) or _is_short_for(each, wanted)
    ]
    return alike[0] if len(alike) == 1 else None


def _is_short_for(short: str, full: str) -> bool:
    rest = full.removeprefix(f"{short} ")
    if rest == full and len(short) > 1 and short.isalpha():
        rest = full.removesuffix(f" {short}")
    return rest != full and rest.rstrip(".").replace("-", "").replace("'", "").isalpha()


def _plain(name: str) -> str:
    return name_key(name.replace("_", " "))
