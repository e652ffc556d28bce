"""Count down to exactly zero."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from chalker.darts import (
    BULL,
    DARTS,
    DARTS_IN_A_VISIT,
    Context,
    Countdown,
    Dart,
    Handicap,
    IllegalAction,
    Option,
    Outcome,
    OutRule,
    SetupError,
    Stat,
    Total,
    checkout_route,
    count_of,
    is_finishing_dart,
    lowest_score,
    possible_totals,
    target,
    usual_stats,
)

TITLE = "X01"
GAME_KIND = "match"
SCORE_LABEL = "Left"
EXTRA_ACTIONS = ("total", "bust", "left")
COUNTS_DOWN = True
OWN_FORM_SECTION = True
_OWN_START = Option("startScores", "Own start score", "number", lowest=1, per_player=True, help="A handicap.")
OPTIONS = (
    Option("startScore", "Start score", "number", 501, lowest=1),
    Option("doubleIn", "Double in", "switch", False, help="Nothing counts before a double."),
    Option("doubleOut", "Double out", "switch", False, help="A leg ends on a double or the inner bull."),
    Option(
        "masterOut", "Master out", "switch", False, help="A leg ends on a double or a treble. Overrides double out."
    ),
    _OWN_START,
)
CHECKOUT_STATISTICS = (
    Stat("checkout_rate", "Checkout %", "rate", "checkouts", "checkout_attempts", 100, "percent", charted=True),
    Stat("checkouts", "Checkouts"),
    Stat("checkout_attempts", "Checkout attempts"),
)
STATISTICS = tuple(
    replace(stat, ranked=stat.key in ("average", "checkout_rate", "highest_finish", "best_leg", "visits_180"))
    for stat in (
        *usual_stats("average", "first_nine"),
        *CHECKOUT_STATISTICS,
        *usual_stats("highest_finish", "best_leg", "visits_100", "visits_140", "visits_180", "darts"),
    )
)

_BUST = -1
_HIGHEST_VISIT = 180
_LAST_DART = {
    "straight": "any dart",
    "double": "a double or the inner bull",
    "master": "a double, a treble or the inner bull",
}
_MARGIN_IN_501 = 175
"""The standard deviation, in points, of the margin in a leg between club players."""


class Score(NamedTuple):
    left: int
    opened: bool


def out_rule(options: Mapping[str, Any]) -> OutRule:
    return "master" if options["masterOut"] else "double" if options["doubleOut"] else "straight"


def summary(options: Mapping[str, Any]) -> str:
    return f"{options['startScore']}, {'double in, ' if options['doubleIn'] else ''}{out_rule(options)} out"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    out = out_rule(options)
    return [
        f"Count down from {options['startScore']}. The first to reach exactly zero wins the leg.",
        *(["Nothing counts until you hit a double or the inner bull."] if options["doubleIn"] else []),
        f"Finish on {_LAST_DART[out]}.",
        f"{'Passing zero' if out == 'straight' else 'Passing zero or leaving 1'} is a bust, and the visit is void.",
    ]


def club_handicap(players: Sequence[Mapping[str, Any]]) -> Handicap:
    start = players[0]["startScore"]
    return Handicap(
        key=f"x01-{start}",
        label=f"Start in {start}",
        option=_OWN_START.name,
        scratch=start,
        spread=-round(_MARGIN_IN_501 * (start / 501) ** 0.25),
        lowest=2,
        highest=_OWN_START.highest,
        values=tuple(options[_OWN_START.name] or start for options in players),
    )


def new_player_state(options: Mapping[str, Any]) -> Score:
    start, out = options["startScores"] or options["startScore"], out_rule(options)
    after_opening = start - 2 if options["doubleIn"] else start
    if after_opening != 0 and after_opening < lowest_score(out):
        rule = f"double in and {out} out" if options["doubleIn"] else f"{out} out"
        raise SetupError(f"a start score of {start} cannot be won with {rule}", reason="cannot-be-won")
    return Score(start, not options["doubleIn"])


def apply_throw(state: Score, dart: Dart, context: Context) -> Outcome:
    out = out_rule(context.options)
    after = _after_dart(state, dart, out)
    counts = {}
    if _is_attempt(state.left, dart, context.darts_left, out):
        counts = _checkout_counts(1, after.left == 0, _last_dart(state.left, out))
    if after.left == _BUST:
        return Outcome(state, bust=True, counts=counts)
    return Outcome(after, state.left - after.left, won=after.left == 0, counts=counts)


def apply_total(state: Score, total: Total, context: Context) -> Outcome:
    out = out_rule(context.options)
    if context.revision < 2:
        state, total = _as_first_accepted(state, total, context)
    if not _can_score(state, total.points):
        raise IllegalAction(f"a visit that doubles in cannot score {total.points}", reason="impossible-total")
    left = _left_after_total(state.left, total.points, out)
    if left != 0 and total.darts != DARTS_IN_A_VISIT:
        raise IllegalAction(f"only a total that finishes names its darts, and {state.left} is left")
    possible = _possible_attempts(state, left, total.darts, context.darts_left, out)
    if not possible:
        rule = f"{'' if state.opened else 'double in and '}{out} out"
        raise IllegalAction(
            f"{state.left} cannot be finished with {count_of(total.darts, 'dart')} at {rule}",
            reason="impossible-finish",
        )
    if total.at_double not in (None, *possible):
        choices = " or ".join(map(str, possible))
        raise IllegalAction(f"from {state.left}, the darts at a double must be {choices}, not {total.at_double}")
    attempts = possible[0] if total.at_double is None else total.at_double
    one_target = total.points == 0 or total.darts == 1
    counts = {}
    if attempts:
        counts = _checkout_counts(attempts, left == 0, _last_dart(state.left, out) if one_target else None)
    if left == _BUST:
        return Outcome(state, bust=True, counts=counts)
    return Outcome(Score(left, state.opened or left < state.left), state.left - left, won=left == 0, counts=counts)


def possible_visits(state: Score, context: Context) -> tuple[Total, ...]:
    if state.left > _HIGHEST_VISIT:
        return ()
    return _possible_visits(state, context.darts_left, out_rule(context.options))


def public_state(state: Score, context: Context) -> dict[str, Any]:
    route = checkout_route(state.left, context.darts_left, out_rule(context.options), opened=state.opened)
    return {
        "score": state.left,
        "checkout": [dart.name for dart in route] if route else None,
        "note": None if state.opened else "Needs a double to start",
    }


def aim_for(state: Score, context: Context) -> Countdown:
    return Countdown(state.left, out_rule(context.options), state.opened)


def _as_first_accepted(state: Score, total: Total, context: Context) -> tuple[Score, Total]:
    """Revision 1 took any opening total, and counted more darts as attempts. Its scores stand, but not its counts."""
    state = state._replace(opened=state.opened or 0 < (total.points or 0) <= state.left)
    if (left := _left_after_total(state.left, total.points, out_rule(context.options))) == _BUST:
        total = total._replace(points=None)
    possible = _possible_attempts(state, left, total.darts, context.darts_left, out_rule(context.options))
    if (given := total.at_double) is not None and possible:
        total = total._replace(at_double=min(possible, key=lambda attempts: abs(attempts - given)))
    return state, total


def _checkout_counts(attempts: int, hit: bool, bed: Dart | None) -> dict[str, int]:
    counts = {"checkout_attempts": attempts, "checkouts": int(hit)}
    return counts | target(bed.name).counts_at(attempts, int(hit)) if bed else counts


@lru_cache(maxsize=2048)
def _last_dart(left: int, out: OutRule) -> Dart | None:
    route = checkout_route(left, 1, out)
    return route[0] if route else None


def _is_attempt(left: int, dart: Dart, in_hand: int, out: OutRule) -> bool:
    """Where only the bull or a treble finishes, players with darts to spare mostly set up a double instead."""
    finish = None if out == "straight" else _last_dart(left, out)
    if finish is None:
        return False
    if finish.number == BULL:
        return in_hand == 1 or dart.number == BULL
    return finish.ring == 2 or in_hand == 1 or dart == finish


def _after_dart(before: Score, dart: Dart, out: OutRule) -> Score:
    if not before.opened and dart.ring != 2:
        return before
    left = before.left - dart.points
    return Score(left if left >= lowest_score(out) or (left == 0 and is_finishing_dart(dart, out)) else _BUST, True)


def _left_after_total(before: int, points: int | None, out: OutRule) -> int:
    if points is None:
        return _BUST
    return before - points if points == before or before - points >= lowest_score(out) else _BUST


def _can_score(state: Score, points: int | None) -> bool:
    return state.opened or not points or points in _opening_totals()


@cache
def _opening_totals() -> frozenset[int]:
    return frozenset(dart.points + rest for dart in DARTS if dart.ring == 2 for rest in possible_totals(2))


_total = cache(Total)
"""Shared, so that keeping every score's visits takes little memory."""


@cache
def _possible_visits(before: Score, in_hand: int, out: OutRule) -> tuple[Total, ...]:
    visits = []
    for points in (None, *range(_HIGHEST_VISIT + 1)) if in_hand == DARTS_IN_A_VISIT else (None,):
        left = _left_after_total(before.left, points, out)
        if not _can_score(before, points):
            continue
        for darts in range(1 if left == 0 else DARTS_IN_A_VISIT, DARTS_IN_A_VISIT + 1):
            visits += [_total(points, darts, each) for each in _possible_attempts(before, left, darts, in_hand, out)]
    return tuple(visits)


def _possible_attempts(before: Score, left: int, darts: int, in_hand: int, out: OutRule) -> list[int]:
    """How many darts at a finish such a visit can have held, fewest first. None at all, if it cannot finish so."""
    endings = _endings(before, min(darts, in_hand), in_hand, out) if before.left <= _HIGHEST_VISIT else {}
    known = endings.get(Score(left, True)) or endings.get(Score(left, False))
    return sorted(known) if known else [] if left == 0 else [0]


@cache
def _endings(before: Score, darts: int, in_hand: int, out: OutRule) -> Mapping[Score, set[int]]:
    """For each score that these darts can leave, the numbers of attempts on the way. A bust may come sooner."""
    if darts == 0:
        return {before: {0}}
    endings: dict[Score, set[int]] = defaultdict(set)
    for score, attempts in _endings(before, darts - 1, in_hand, out).items():
        if score.left == _BUST:
            endings[score] |= attempts
        elif score.left:
            one_more = {each + 1 for each in attempts}
            for after, is_attempt in _one_dart_from(score, in_hand - darts + 1, out):
                endings[after] |= one_more if is_attempt else attempts
    return dict(endings)


@cache
def _one_dart_from(score: Score, in_hand: int, out: OutRule) -> frozenset[tuple[Score, bool]]:
    return frozenset((_after_dart(score, dart, out), _is_attempt(score.left, dart, in_hand, out)) for dart in DARTS)
