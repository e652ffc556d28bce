"""Darts actions as text."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from chalker.core.errors import IllegalAction, SetupError, UnreadableAction
from chalker.core.players import find_player
from chalker.core.text import count_of, quote
from chalker.darts.actions import Abandon, Action, End, Left, Mend, Naming, Repeat, Throw
from chalker.darts.dart import BULL, BY_NAME, DARTS_IN_A_VISIT, INNER_SINGLES, MISS, Dart, DetailedDart
from chalker.darts.finishes import HIGHEST_VISIT, possible_totals
from chalker.darts.interface import Total
from chalker.darts.spellings import join_phrases, repeat_of, respell

_BARE_DARTS = {0: MISS, 25: Dart(BULL, 1), 50: Dart(BULL, 2), **{number: Dart(number, 1) for number in range(1, 21)}}
_DART = re.compile(r"(?P<bed>(?:IS|OS|[SDT])(?:B|\d{1,9})|MISS)(?::(?P<choice>[A-Z]{1,20}))?", re.ASCII)
_TOTAL = re.compile(
    r"(?:BUST|(?P<kind>V|LEFT[: ]?)?(?P<points>\d{1,9})(?:/(?P<darts>\d{1,9}))?)(?:@(?P<at>\d{1,9}))?", re.ASCII
)
_PLACE = re.compile(r"(?P<visit>\d{1,9})(?:\.(?P<dart>\d{1,9}))?(?:=(?P<throws>.+))?", re.ASCII)
_NAMING_VERBS: tuple[Literal["start", "bull", "concede"], ...] = ("start", "bull", "concede")
_MEND_FORMS: dict[Literal["mend", "insert", "remove"], str] = {
    "mend": "a mend reads mend:VISIT.DART=T20, mend:VISIT=T20+S5+S1 or mend:VISIT=V66",
    "insert": "to put a visit before visit 7, write insert:7=T20+S5+S1 or insert:7=V66",
    "remove": "to take visit 7 out, write remove:7",
}


class Notation(NamedTuple):
    """What one game takes, besides plain darts."""

    players: Sequence[str]
    takes_totals: bool
    bare_totals: bool
    """A bare number is a whole visit: its total or, with `bare_left`, what it leaves."""
    bare_left: bool = False
    takes_bust: bool = False
    takes_left: bool = False
    takes_choices: bool = False
    splits_singles: bool = False
    has_marks: bool = False
    last_dart_counts: bool = False

    def read(self, text: str) -> Action:
        verb, colon, rest = text.partition(":")
        verb = verb.lower()
        if verb == "abandon" and not colon:
            return Abandon()
        for naming in _NAMING_VERBS:
            if colon and verb == naming:
                return Naming(naming, self._player(naming, rest))
        for mending in _MEND_FORMS:
            if colon and verb == mending:
                return self._mend(mending, rest)
        action = self._repeat(text) or self._throw(text)
        if self.last_dart_counts and isinstance(action, End) and verb != action.name:
            return Repeat(MISS, DARTS_IN_A_VISIT)  # `No score` must not let an earlier dart stand, as `end` does.
        return action

    def split(self, words: Sequence[str]) -> list[str]:
        """Words that only spaces part, as actions: `ton 40` is one, and `S19x2` or `S19+S3` is two."""
        actions = []
        for word in join_phrases(words):
            try:
                actions += self._darts_in(word) or [word]
            except IllegalAction:
                actions.append(word)
        return actions

    def _darts_in(self, word: str) -> list[str]:
        if repeat := self._repeat(word):
            return [repeat.dart.name] * repeat.times
        parts = word.split("+", DARTS_IN_A_VISIT - 1)
        return parts if len(parts) > 1 and all(isinstance(self._throw(part), Dart) for part in parts) else []

    def _player(self, verb: str, who: str) -> int:
        numbers = [str(number + 1) for number in range(len(self.players))]
        if who in numbers:
            return numbers.index(who)
        try:
            return find_player(who, self.players, verb)
        except SetupError:
            raise IllegalAction(
                f"{verb}: takes a player's name or number, from 1 to {len(numbers)}, not {quote(who)}",
                reason="unknown-player",
            ) from None

    def _mend(self, verb: Literal["mend", "insert", "remove"], place: str) -> Mend:
        found = _PLACE.fullmatch(place)
        if not found or (verb == "remove") != (found["throws"] is None) or (found["dart"] and verb != "mend"):
            raise IllegalAction(_MEND_FORMS[verb])
        if verb == "remove":
            return Mend(verb, int(found["visit"]))
        parts = self.split(found["throws"].split("+", DARTS_IN_A_VISIT))
        dart = None if found["dart"] is None else int(found["dart"])
        if len(parts) > DARTS_IN_A_VISIT or dart not in (None, *range(1, DARTS_IN_A_VISIT + 1)):
            raise IllegalAction(f"a visit has {DARTS_IN_A_VISIT} darts")
        if dart is not None and len(parts) > 1:
            raise IllegalAction("one dart can be mended only to one dart")
        notation = self._replace(bare_totals=False) if dart is not None or len(parts) > 1 else self
        return Mend(verb, int(found["visit"]), dart, tuple(map(notation._throw, parts)))

    def _repeat(self, text: str) -> Repeat | None:
        written, times = repeat_of(text) or ("", 0)
        dart = self._dart(respell(written))
        if dart and not 1 <= times <= DARTS_IN_A_VISIT:
            raise IllegalAction(f"a visit has {DARTS_IN_A_VISIT} darts, so a dart cannot count {times} times")
        return dart and Repeat(dart, times)

    def _throw(self, text: str) -> Throw | Left:
        word = respell(text)
        if word == "X" and self.has_marks:
            raise IllegalAction("X means two marks in this game, so give the darts, as in D20", reason="not-in-game")
        if word in ("END", "X"):
            return Total(None) if word == "X" and self.takes_bust else End()
        if dart := self._dart(word):
            return dart
        found = _TOTAL.fullmatch(word)
        bare = bool(found and found["points"] and not found["kind"])
        if not found or (bare and not self.bare_left and _is_no_score(int(found["points"]))):
            raise UnreadableAction(f"cannot read {quote(text)}: give {self._examples()}")
        if bare and not self.bare_totals:
            return self._bare_dart(word)
        return self._total(found, is_left=self.bare_left if bare else word.startswith("LEFT"))

    def _dart(self, word: str) -> Dart | None:
        found = _DART.fullmatch(word)
        if not found:
            return None
        bed, choice = found["bed"], found["choice"]
        dart = INNER_SINGLES.get(bed) or BY_NAME.get(bed[1:] if bed.startswith("OS") and bed != "OSB" else bed)
        if not dart:
            raise IllegalAction(
                f"the board has no {bed}: its numbers are 1 to 20, and the bull is SB or DB", reason="no-such-dart"
            )
        if choice and not self.takes_choices:
            raise IllegalAction(f"a dart counts only one way in this game, so give just {bed}", reason="not-in-game")
        inner = dart.inner and self.splits_singles
        return DetailedDart.of(dart, inner, choice and choice.lower()) if inner or choice else Dart(*dart)

    def _examples(self) -> str:
        if self.bare_totals:
            whole = "what is left (441)" if self.bare_left else "a visit's total (60)"
            return f"{whole} or a dart (T20, D16, S5, BULL, MISS)"
        darts = "a dart (T20, D16, 5, BULL, MISS)"
        return f"{darts} or a visit's total (V60)" if self.takes_totals else darts

    def _bare_dart(self, word: str) -> Dart:
        if word.isdecimal() and int(word) in _BARE_DARTS:
            return _BARE_DARTS[int(word)]
        remedy = "give its ring and number, as in T20 or D16"
        if self.takes_totals:
            remedy = f"write a visit's total as V{word}, or set the option entry=totals"
        raise IllegalAction(f"{word} is not a dart; {remedy}", reason="no-such-dart")

    def _total(self, found: re.Match[str], is_left: bool) -> Total | Left:
        points = int(found["points"]) if found["points"] else None
        if not (self.takes_bust if points is None else self.takes_left if is_left else self.takes_totals):
            how = "takes totals and darts" if self.takes_totals else "is scored dart by dart"
            raise IllegalAction(f"this game {how}, and has no {found[0]}", reason="not-in-game")
        darts = int(found["darts"] or DARTS_IN_A_VISIT)
        at_double = int(found["at"]) if found["at"] else None
        if not 1 <= darts <= DARTS_IN_A_VISIT:
            raise IllegalAction(f"a visit has 1 to {DARTS_IN_A_VISIT} darts, not {darts}")
        if points is not None and not is_left and points not in possible_totals(darts):
            raise IllegalAction(f"{count_of(darts, 'dart')} cannot score {points}", reason="impossible-total")
        if at_double is not None and at_double > darts:
            raise IllegalAction(f"{at_double} darts at a double are more than the visit's {darts}")
        return Left(points, darts, at_double) if is_left and points is not None else Total(points, darts, at_double)


def _is_no_score(number: int) -> bool:
    """A year, or the 501 in a sheet's title. Any other number may be a mistyped score, which is never skipped."""
    return number > HIGHEST_VISIT and (number % 100 == 1 or 1900 <= number < 2200 or number > 9999)
