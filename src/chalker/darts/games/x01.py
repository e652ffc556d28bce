"""Count down to exactly zero."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.options import Option
from chalker.core.text import count_of
from chalker.darts.dart import DARTS, DARTS_IN_A_VISIT, Dart
from chalker.darts.finishes import HIGHEST_VISIT, OutRule, checkout_route, finishes, last_darts, lowest_score
from chalker.darts.interface import NO_COUNTS, Context, Outcome, Total

TITLE = "X01"
OPTIONS = (
    Option("startScore", "Start score", "number", 501, lowest=1),
    Option("doubleIn", "Double in", "switch", False, help="Nothing counts before a double."),
    Option("doubleOut", "Double out", "switch", False, help="A leg ends on a double or the inner bull."),
    Option(
        "masterOut", "Master out", "switch", False, help="A leg ends on a double or a treble. Overrides double out."
    ),
    Option("startScores", "Own start score", "number", lowest=1, per_player=True, help="A handicap."),
)
STATISTICS = {
    "average": "Average",
    "first_nine": "First nine",
    "checkout_rate": "Checkout %",
    "checkouts": "Checkouts",
    "checkout_attempts": "Checkout attempts",
    "highest_finish": "Highest finish",
    "best_leg": "Best leg",
    "visits_100": "100+",
    "visits_140": "140+",
    "visits_180": "180s",
    "darts": "Darts",
}
SCORE_LABEL = "Left"

_BUST = -1


class Score(NamedTuple):
    left: int
    opened: bool


def out_rule(options: Mapping[str, Any]) -> OutRule:
    return "master" if options["masterOut"] else "double" if options["doubleOut"] else "straight"


def summary(options: Mapping[str, Any]) -> str:
    return f"{options['startScore']}, {'double in, ' if options['doubleIn'] else ''}{out_rule(options)} out"


def new_player_state(options: Mapping[str, Any]) -> Score:
    start, out = options["startScores"] or options["startScore"], out_rule(options)
    after_opening = start - 2 if options["doubleIn"] else start
    if after_opening != 0 and after_opening < lowest_score(out):
        rule = f"double in and {out} out" if options["doubleIn"] else f"{out} out"
        raise SetupError(f"a start score of {start} cannot be won with {rule}")
    return Score(start, not options["doubleIn"])


def apply_throw(state: Score, dart: Dart, context: Context) -> Outcome:
    out = out_rule(context.options)
    counted = state.opened or dart.ring == 2
    left = _left_after(state.left, dart, out) if counted else state.left
    counts = NO_COUNTS
    if _is_attempt(state.left, out):
        counts = _checkout_counts(1, left == 0, last_darts(out)[state.left])
    if left == _BUST:
        return Outcome(state, bust=True, counts=counts)
    return Outcome(Score(left, counted), state.left - left, won=left == 0, counts=counts)


def apply_total(state: Score, total: Total, context: Context) -> Outcome:
    out = out_rule(context.options)
    left = _left_after_total(state.left, total.points, out)
    if left != 0 and total.darts != DARTS_IN_A_VISIT:
        raise IllegalAction(f"only a total that finishes names its darts, and {state.left} is left")
    darts = min(total.darts, context.darts_left)
    possible = _possible_attempts(state.left, left, darts, out)
    if not possible:
        raise IllegalAction(f"{state.left} cannot be finished with {count_of(darts, 'dart')} at {out} out")
    if total.at_double not in (None, *possible):
        choices = " or ".join(map(str, possible))
        raise IllegalAction(f"from {state.left}, the darts at a double must be {choices}, not {total.at_double}")
    attempts = possible[0] if total.at_double is None else total.at_double
    one_target = total.points == 0 or total.darts == 1
    counts = NO_COUNTS
    if attempts:
        counts = _checkout_counts(attempts, left == 0, last_darts(out)[state.left] if one_target else None)
    if left == _BUST:
        return Outcome(state, bust=True, counts=counts)
    return Outcome(Score(left, state.opened or left < state.left), state.left - left, won=left == 0, counts=counts)


def possible_visits(state: Score, context: Context) -> tuple[Total, ...]:
    if state.left > HIGHEST_VISIT:
        return ()
    return _possible_visits(state.left, context.darts_left, out_rule(context.options))


def public_state(state: Score, context: Context) -> dict[str, Any]:
    route = checkout_route(state.left, context.darts_left, out_rule(context.options), opened=state.opened)
    return {
        "score": state.left,
        "checkout": [dart.name for dart in route] if route else None,
        "note": None if state.opened else "Needs a double to start",
    }


def statistics(counts: Mapping[str, int]) -> dict[str, Any]:
    attempts, checkouts = counts.get("checkout_attempts", 0), counts.get("checkouts", 0)
    aimed_at = sorted((key.removeprefix("_at ") for key in counts if key.startswith("_at ")), key=_board_order)
    return {
        "checkouts": checkouts,
        "checkout_rate": 100 * checkouts / attempts if attempts else None,
        "doubles": {bed: {"attempts": counts[f"_at {bed}"], "hits": counts[f"_hit {bed}"]} for bed in aimed_at},
    }


def _board_order(bed: str) -> tuple[str, int]:
    return bed[0], int(bed[1:].replace("B", "25"))


def _checkout_counts(attempts: int, hit: bool, bed: Dart | None) -> dict[str, int]:
    counts = {"checkout_attempts": attempts, "checkouts": int(hit)}
    return counts | {f"_at {bed.name}": attempts, f"_hit {bed.name}": int(hit)} if bed else counts


def _is_attempt(left: int, out: OutRule) -> bool:
    return out != "straight" and left in last_darts(out)


def _left_after(before: int, dart: Dart, out: OutRule) -> int:
    left = before - dart.points
    return left if left >= lowest_score(out) or (left == 0 and finishes(dart, out)) else _BUST


def _left_after_total(before: int, points: int | None, out: OutRule) -> int:
    if points is None:
        return _BUST
    return before - points if points == before or before - points >= lowest_score(out) else _BUST


@lru_cache(maxsize=64)
def _possible_visits(before: int, darts_left: int, out: OutRule) -> tuple[Total, ...]:
    visits = []
    for points in (None, *range(HIGHEST_VISIT + 1)) if darts_left == DARTS_IN_A_VISIT else (None,):
        left = _left_after_total(before, points, out)
        for darts in range(1 if left == 0 else DARTS_IN_A_VISIT, DARTS_IN_A_VISIT + 1):
            attempts = _possible_attempts(before, left, min(darts, darts_left), out)
            visits += [Total(points, darts, at_double) for at_double in attempts]
    return tuple(visits)


def _possible_attempts(before: int, left: int, darts: int, out: OutRule) -> list[int]:
    """How many darts at a finish such a visit can have held, fewest first. None at all, if it cannot finish so."""
    known = _endings(before, darts, out).get(left) if before <= HIGHEST_VISIT else None
    return sorted(known) if known else [] if left == 0 else [0]


@cache
def _endings(before: int, darts: int, out: OutRule) -> Mapping[int, set[int]]:
    """For each score that these darts can leave, the numbers of attempts on the way. A bust may come sooner."""
    if darts == 0:
        return {before: {0}}
    endings: dict[int, set[int]] = defaultdict(set)
    for score, attempts in _endings(before, darts - 1, out).items():
        if score == _BUST:
            endings[_BUST] |= attempts
        elif score:
            now = {each + 1 for each in attempts} if _is_attempt(score, out) else attempts
            for left in _one_dart_from(score, out):
                endings[left] |= now
    return dict(endings)


@cache
def _one_dart_from(score: int, out: OutRule) -> frozenset[int]:
    return frozenset(_left_after(score, dart, out) for dart in DARTS)
