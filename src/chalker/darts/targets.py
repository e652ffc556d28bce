"""A part of the board that a player is asked to hit."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from chalker.core.errors import SetupError
from chalker.core.text import quote
from chalker.darts.dart import BULL, BY_NAME, DARTS, Dart
from chalker.darts.spellings import respell

_AT, _HIT = "_at ", "_hit "
_RING_WORDS = ("Single", "Double", "Treble")
_BEDS = [dart.name for ring in (1, 2, 3) for dart in DARTS if dart.ring == ring]
_BOARD_ORDER = {str(name): place for place, name in enumerate((*range(1, 21), BULL, *_BEDS))}


class Target(NamedTuple):
    """`dart in target.darts` says whether a dart hit it."""

    name: str
    """`20`, `25` for either bull, `D7`, `double` or `treble`."""
    label: str
    """Short, for large type."""
    words: str
    darts: tuple[Dart, ...]

    @property
    def beds(self) -> list[str]:
        return [dart.name for dart in self.darts]

    def counts(self, dart: Dart) -> dict[str, int]:
        """For `Outcome.counts`, when this dart was thrown at the target."""
        hit = int(dart in self.darts)
        somewhere = self.name in ("double", "treble")
        return {"attempts": 1, "hits": hit, **({} if somewhere else self.counts_at(1, hit))}

    def counts_at(self, attempts: int, hits: int) -> dict[str, int]:
        """The part of `counts` that feeds `by_target`, for any number of darts."""
        return {_AT + self.name: attempts, _HIT + self.name: hits}


@cache
def target(what: int | str) -> Target:
    """A number in any ring (25 or `bull` is either bull), a bed such as `D7`, or any `double` or `treble`."""
    word = str(what).strip().upper()
    if word in ("DOUBLE", "DOUBLES", "TREBLE", "TREBLES", "TRIPLE", "TRIPLES"):
        ring = 2 if word.startswith("D") else 3
        name = _RING_WORDS[ring - 1].lower()
        return Target(name, f"Any {name}", f"any {name}", tuple(dart for dart in DARTS if dart.ring == ring))
    if word in ("BULL", str(BULL)):
        return Target(str(BULL), "Bull", "the bull", (Dart(BULL, 2), Dart(BULL, 1)))
    if word in map(str, range(1, 21)):
        return Target(word, word, word, tuple(Dart(int(word), ring) for ring in (3, 2, 1)))
    dart = BY_NAME.get(respell(word))
    if not dart or not dart.ring:
        raise SetupError(
            f"a target is a number from 1 to 20, a bed such as D7, T10, SB or DB, double, treble or bull, "
            f"not {quote(what)}",
            reason="bad-option",
        )
    if dart.number == BULL:
        label = ("Outer bull", "Inner bull")[dart.ring - 1]
        return Target(dart.name, label, f"the {label.lower()}", (dart,))
    return Target(dart.name, dart.name, f"{_RING_WORDS[dart.ring - 1].lower()} {dart.number}", (dart,))


def number_of_round(round_number: int) -> int:
    """Round 1 is at 1, and round 21 at 1 again."""
    return (round_number - 1) % 20 + 1


def attempts_by_target(counts: Mapping[str, int]) -> dict[str, dict[str, int]]:
    """What `Target.counts_at` has counted: whole numbers first, then singles, doubles and trebles."""
    names = in_board_order([key.removeprefix(_AT) for key in counts if key.startswith(_AT)])
    return {name: {"attempts": counts[_AT + name], "hits": counts.get(_HIT + name, 0)} for name in names}


def in_board_order(names: Iterable[str]) -> list[str]:
    return sorted(filter(_BOARD_ORDER.__contains__, names), key=_BOARD_ORDER.__getitem__)
