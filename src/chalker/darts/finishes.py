"""The ways out of an X01 leg: which darts finish, and the routes that players take."""

from functools import cache
from typing import Literal, NamedTuple

from chalker.core.errors import SetupError
from chalker.core.text import quote
from chalker.darts.dart import BULL, BY_NAME, DARTS, DARTS_IN_A_VISIT, MISS, Dart

OutRule = Literal["straight", "double", "master"]
Route = tuple[Dart, ...]

HIGHEST_VISIT = 180
_FINISHING_RINGS = {"straight": (1, 2, 3), "double": (2,), "master": (2, 3)}
_SCORING_DARTS = tuple(dart for dart in DARTS if dart != MISS)

# Short of a finish, a treble is the safer dart: a miss still scores.
_DOUBLE_AS_SET_UP = 80

# Doubles that still leave a double after a single come first.
_FAVOURITE_DOUBLES = (16, 20, 8, 18, 12, 4, 10, 2, 14, 6, 1, 19, 17, 15, 13, 11, 9, 7, 5, 3, BULL)

# The customary first dart at double out, which also allows for where a near miss lands.
_FIRST_OF_TWO = {
    **{score: f"S{score - 32}" for score in (41, 42, 44, 45, 47, 48, 49, 51, 52)},
    **{score: f"S{score - 40}" for score in (43, 46, 50, *range(53, 61))},
    **{score: f"T{score - 50}" for score in range(61, 71)},  # The single leaves the bull.
    **dict.fromkeys((76, 80, 84, 88, 92, 96, 98, 100), "T20"),
    **dict.fromkeys((73, 77, 79, 81, 89, 93, 95, 97), "T19"),
    **dict.fromkeys((78, 86, 90, 94), "T18"),
    **dict.fromkeys((75, 83, 87, 91), "T17"),
    71: "T13",
    72: "T16",
    74: "T14",
    82: "T14",
    85: "T15",
    101: "T17",
    104: "T18",
    107: "T19",
    110: "T20",
}
_FIRST_OF_THREE = {
    **_FIRST_OF_TWO,
    61: "T15",
    62: "T10",
    64: "T16",
    65: "SB",
    66: "T10",
    68: "T20",
    70: "T18",
    82: "DB",
    90: "T20",
    **dict.fromkeys(range(101, 171), "T20"),
    **dict.fromkeys((99, 103, 107, 119, 123, 126, 129, 139), "T19"),  # A single 20 would leave no two-dart finish.
    **dict.fromkeys((104, 122, 128), "T18"),
    125: "SB",
    132: "DB",
    135: "DB",
}


class _Way(NamedTuple):
    effort: int
    route: Route


def is_finishing_dart(dart: Dart, out: OutRule) -> bool:
    """Whether a leg may end on this dart."""
    return dart.ring in _FINISHING_RINGS[out]


def lowest_score(out: OutRule) -> int:
    """The least that a player may leave."""
    return 1 if out == "straight" else 2


@cache
def possible_totals(darts: int) -> frozenset[int]:
    if darts == 0:
        return frozenset({0})
    return frozenset(total + dart.points for total in possible_totals(darts - 1) for dart in DARTS)


def checkout_route(score: int, darts: int = 3, out: OutRule = "double", *, opened: bool = True) -> Route | None:
    """The darts to aim at to finish `score`, or None if so few cannot. Until `opened`, a double comes first."""
    if out not in _FINISHING_RINGS:
        raise SetupError(f"the out rule must be one of {', '.join(_FINISHING_RINGS)}, not {quote(out)}")
    if darts not in range(1, DARTS_IN_A_VISIT + 1):
        raise SetupError(f"a visit has 1 to {DARTS_IN_A_VISIT} darts left, not {quote(darts)}")
    if not 0 < score <= HIGHEST_VISIT:
        return None
    way = _easiest(score, darts, out, opened)
    if way is None:
        return None
    if not opened or out == "straight":
        return way.route
    return (_customary(score, darts) if out == "double" else checkout_route(score, darts)) or way.route


def _customary(score: int, darts: int) -> Route | None:
    first = {2: _FIRST_OF_TWO, 3: _FIRST_OF_THREE}.get(darts, {}).get(score)
    rest = first and checkout_route(score - BY_NAME[first].points, darts - 1)
    return (BY_NAME[first], *rest) if first and rest else None


@cache
def _easiest(score: int, darts: int, out: OutRule, opened: bool) -> _Way | None:
    ways = []
    for dart in _SCORING_DARTS:
        left = score - dart.points
        if not opened and dart.ring != 2:
            continue
        if left == 0 and is_finishing_dart(dart, out):
            ways.append(_Way(_effort(dart) + _dislike(dart), (dart,)))
        elif darts > 1 and left >= lowest_score(out) and (rest := _easiest(left, darts - 1, out, True)):
            ways.append(_Way(_effort(dart) + _DOUBLE_AS_SET_UP * (dart.ring == 2) + rest.effort, (dart, *rest.route)))
    return min(ways, key=lambda way: (way.effort, [-dart.points for dart in way.route]), default=None)


def _effort(dart: Dart) -> int:
    """Smaller beds cost more. Only the order of the sums matters."""
    return (380, 600)[dart.ring - 1] if dart.number == BULL else (100, 320, 350)[dart.ring - 1]


def _dislike(last: Dart) -> int:
    return _FAVOURITE_DOUBLES.index(last.number) if last.ring == 2 else 0
