"""Darts actions as text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chalker.core.errors import IllegalAction, SetupError, UnreadableAction
from chalker.core.players import find_player
from chalker.core.text import count_of, quote
from chalker.darts.dart import BULL, BY_NAME, DARTS_IN_A_VISIT, MISS, Dart
from chalker.darts.finishes import HIGHEST_VISIT, possible_totals
from chalker.darts.interface import Throw, Total


class Start(NamedTuple):
    """The bull-up: this player opens the leg."""

    player: int

    @property
    def name(self) -> str:
        return f"start:{self.player + 1}"


class Abandon:
    name = "abandon"


class Mend(NamedTuple):
    """Puts `throws` in place of a visit, or of one of its darts. Both are numbered from 1."""

    visit: int
    dart: int | None
    throws: tuple[Throw, ...]

    @property
    def name(self) -> str:
        place = self.visit if self.dart is None else f"{self.visit}.{self.dart}"
        return f"mend:{place}=" + "+".join(throw.name for throw in self.throws)


Action = Throw | Start | Abandon | Mend

_NAMED_DARTS = {**BY_NAME, "BULL": Dart(BULL, 2), "S25": Dart(BULL, 1), "D25": Dart(BULL, 2)}
_BARE_DARTS = {0: MISS, 25: Dart(BULL, 1), 50: Dart(BULL, 2), **{number: Dart(number, 1) for number in range(1, 21)}}
_DART = re.compile(r"([SDT])(B|\d{1,9})", re.ASCII)
_TOTAL = re.compile(r"(?:BUST|(?P<v>V)?(?P<points>\d{1,9})(?:/(?P<darts>\d{1,9}))?)(?:@(?P<at>\d{1,9}))?", re.ASCII)
_MEND = re.compile(r"MEND:(\d{1,9})(?:\.(\d{1,9}))?=(.+)", re.ASCII)


class Notation(NamedTuple):
    players: Sequence[str]
    takes_totals: bool
    bare_totals: bool

    def read(self, text: str) -> Action:
        word = text.upper()
        if word == "ABANDON":
            return Abandon()
        if word.startswith("START:"):
            return self._start(text.partition(":")[2])
        if word.startswith("MEND:"):
            return self._mend(word)
        return self._throw(text)

    def _start(self, who: str) -> Start:
        numbers = [str(number + 1) for number in range(len(self.players))]
        if who in numbers:
            return Start(numbers.index(who))
        try:
            return Start(find_player(who, self.players, "start"))
        except SetupError:
            raise IllegalAction(
                f"start: takes a player's name or number, from 1 to {len(numbers)}, not {quote(who)}"
            ) from None

    def _mend(self, word: str) -> Mend:
        found = _MEND.fullmatch(word)
        if not found:
            raise IllegalAction("a mend reads mend:VISIT.DART=T20, mend:VISIT=T20+S5+S1 or mend:VISIT=V66")
        parts = found[3].split("+")
        dart = None if found[2] is None else int(found[2])
        if len(parts) > DARTS_IN_A_VISIT or dart not in (None, *range(1, DARTS_IN_A_VISIT + 1)):
            raise IllegalAction(f"a visit has {DARTS_IN_A_VISIT} darts")
        of_darts = dart is not None or len(parts) > 1
        notation = self._replace(bare_totals=False) if of_darts else self
        throws = tuple(map(notation._throw, parts))
        if dart is not None and len(throws) > 1:
            raise IllegalAction("one dart can be mended only to one dart")
        return Mend(int(found[1]), dart, throws)

    def _throw(self, text: str) -> Throw:
        word = text.upper()
        if dart := _NAMED_DARTS.get(word):
            return dart
        if found := _DART.fullmatch(word):
            if dart := _NAMED_DARTS.get(found[1] + found[2].lstrip("0")):
                return dart
            raise IllegalAction(f"the board has no {word}: its numbers are 1 to 20, and the bull is SB or DB")
        found = _TOTAL.fullmatch(word)
        if not found or (found["points"] and not found["v"] and _is_no_score(int(found["points"]))):
            raise UnreadableAction(f"cannot read {quote(text)}: give {self._examples()}")
        if found["points"] and not found["v"] and not self.bare_totals:
            return self._bare_dart(word)
        return self._total(found)

    def _examples(self) -> str:
        if self.bare_totals:
            return "a visit's total (60) or a dart (T20, D16, S5, BULL, MISS)"
        darts = "a dart (T20, D16, 5, BULL, MISS)"
        return f"{darts} or a visit's total (V60)" if self.takes_totals else darts

    def _bare_dart(self, word: str) -> Dart:
        if word.isdecimal() and int(word) in _BARE_DARTS:
            return _BARE_DARTS[int(word)]
        if self.takes_totals:
            raise IllegalAction(
                f"{word} is not a dart; write a visit's total as V{word}, or set the option entry=totals"
            )
        raise IllegalAction(f"{word} is not a dart; give its ring and number, as in T20 or D16")

    def _total(self, found: re.Match[str]) -> Total:
        if not self.takes_totals:
            raise IllegalAction(f"this game is scored dart by dart, so it has no {found[0]}")
        points = int(found["points"]) if found["points"] else None
        darts = int(found["darts"] or DARTS_IN_A_VISIT)
        at_double = int(found["at"]) if found["at"] else None
        if not 1 <= darts <= DARTS_IN_A_VISIT:
            raise IllegalAction(f"a visit has 1 to {DARTS_IN_A_VISIT} darts, not {darts}")
        if points is not None and points not in possible_totals(darts):
            raise IllegalAction(f"{count_of(darts, 'dart')} cannot score {points}")
        if at_double is not None and at_double > darts:
            raise IllegalAction(f"{at_double} darts at a double are more than the visit's {darts}")
        return Total(points, darts, at_double)


def _is_no_score(number: int) -> bool:
    """A year, or the 501 in a sheet's title. Any other number may be a mistyped score, which is never skipped."""
    return number > HIGHEST_VISIT and (number % 100 == 1 or 1900 <= number < 2200 or number > 9999)
