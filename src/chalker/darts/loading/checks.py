"""What a rule set that somebody else wrote must define and return. A check says what it wanted, or None."""

import json
import math
from collections.abc import Callable, Mapping
from typing import Any

from chalker.core.handicap import Handicap
from chalker.core.options import Option
from chalker.core.stats import Stat
from chalker.darts.dart import BY_NAME, INNER_SINGLES
from chalker.darts.interface import Aim, Context, Countdown, Display, Outcome, Total

_BEDS = BY_NAME.keys() | INNER_SINGLES.keys()

Check = Callable[[Any, Any], str | None]
"""Given what a hook returned, and its last argument."""


def _list_of(kind: type | tuple[type, ...], values: object) -> bool:
    return isinstance(values, list | tuple) and all(isinstance(value, kind) for value in values)


def _pair_of(kind: type, values: Any) -> bool:
    return _list_of(kind, values) and len(values) == 2


def _is_dart(name: object) -> bool:
    return isinstance(name, str) and name.partition(":")[0] in _BEDS


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _check_state(state: object, _: object) -> str | None:
    """Undo keeps old states, so one that can be changed in place would corrupt the match."""
    try:
        hash(state)
    except TypeError:
        return "an immutable state, such as a number, a tuple or a frozen dataclass"
    return None


def _check_outcome(outcome: object, context: Context) -> str | None:
    if not isinstance(outcome, Outcome):
        return "an Outcome"
    if outcome.others is not None and (type(outcome.others) is not tuple or len(outcome.others) != len(context.others)):
        return "an Outcome whose others are a tuple with a state for each opponent"
    if wanted := _check_state((outcome.state, outcome.others), context):
        return f"an Outcome with {wanted}"
    counts = outcome.counts
    named = isinstance(counts, Mapping) and all(isinstance(key, str) for key in counts)
    if not named or not all(isinstance(number, int) for number in (outcome.points, *counts.values())):
        return "an Outcome whose points and counts are whole numbers"
    return None if isinstance(outcome.call, str | None) else "an Outcome whose call is text"


def _check_data(data: object, _: object) -> str | None:
    try:
        json.dumps(data, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        return "plain JSON data"
    return None if isinstance(data, dict) else "a dict"


def _check_public_state(shown: Any, _: object) -> str | None:
    if wanted := _check_data(shown, None):
        return wanted
    if not isinstance(shown.get("score"), int | float):
        return 'a dict with a number as its "score"'
    marks, route = shown.get("marks", {}), shown.get("checkout") or []
    if not isinstance(marks, dict) or not all(isinstance(count, int) and 0 <= count <= 3 for count in marks.values()):
        return 'a dict whose "marks" map names to 0, 1, 2 or 3'
    if not isinstance(route, list) or not all(isinstance(dart, str) for dart in route):
        return 'a dict whose "checkout" is a list of darts\' names'
    return None


def check_countdown(aim: object, _: object) -> str | None:
    if isinstance(aim, Countdown) and isinstance(aim.left, int) and aim.out in ("straight", "double", "master"):
        return None
    return "a Countdown with a whole number left, and straight, double or master out"


def _check_aim(aim: object, _: object) -> str | None:
    if isinstance(aim, Countdown):
        return check_countdown(aim, None)
    if not isinstance(aim, Aim) or not isinstance(aim.text, str) or not (aim.stop is None or _is_number(aim.stop)):
        return "an Aim or a Countdown"
    if isinstance(aim.worth, Mapping) and all(_is_dart(name) and _is_number(each) for name, each in aim.worth.items()):
        return None
    return "an Aim whose worth maps darts' names to numbers"


def _check_pad(pad: object, _: object) -> str | None:
    hints = list(pad.values()) if isinstance(pad, Mapping) else []
    if isinstance(pad, Mapping | list | tuple) and all(map(_is_dart, pad)) and _list_of((str, type(None)), hints):
        return None
    return "darts' names, as a list or each mapped to a hint"


def _check_choices(choices: object, _: object) -> str | None:
    if isinstance(choices, Mapping) and _list_of(str, list(choices.values())):
        words = [word for word in choices if word is not None]
        if _list_of(str, words) and all(word.isascii() and word.isalpha() and word.islower() for word in words):
            return None
    return "a label for each choice, which is None or a word in small letters"


def _check_display(shown: object, _: object) -> str | None:
    if not isinstance(shown, Display) or not _list_of((str, type(None)), (shown.badge, shown.number)):
        return "a Display whose badge and number are text"
    if (shown.task is None or _pair_of(str, shown.task)) and (shown.lives is None or _pair_of(int, shown.lives)):
        return None
    return "a Display whose task is two texts, and whose lives are two whole numbers"


def _wants(wanted: str, is_right: Callable[[Any], bool]) -> Check:
    return lambda value, _: None if is_right(value) else wanted


HOOK_CHECKS: dict[str, Check] = {
    "new_player_state": _check_state,
    **dict.fromkeys(("apply_throw", "apply_total", "after_visit", "end_round", "react"), _check_outcome),
    "public_state": _check_public_state,
    "needs_set_up": _wants("True or False", lambda value: isinstance(value, bool)),
    "dart_choices": _check_choices,
    "possible_visits": _wants("a list of Total", lambda totals: _list_of(Total, totals)),
    "round_names": _wants("a list of one or more texts", lambda names: _list_of(str, names) and len(names) > 0),
    "aim_for": _check_aim,
    "pad_targets": _check_pad,
    "display_state": _check_display,
    "statistics": _check_data,
    "summary": _wants("text", lambda text: isinstance(text, str)),
    "how_to_play": _wants("a list of texts", lambda lines: _list_of(str, lines)),
    "club_handicap": _wants("a Handicap", lambda handicap: isinstance(handicap, Handicap)),
}


def _are_statistics(stats: object) -> bool:
    return _list_of(str, [*stats, *stats.values()]) if isinstance(stats, Mapping) else _list_of(Stat, stats)


CONSTANT_CHECKS: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(("TITLE", "SCORE_LABEL", "ROUND_LABEL"), (lambda text: isinstance(text, str), "text")),
    "OPTIONS": (lambda options: _list_of(Option, options), "a list of Option"),
    "STATISTICS": (_are_statistics, "a list of Stat, or map each statistic's key to its label"),
    "VISIT_UNIT": (lambda unit: _pair_of(str, unit), 'a word and its plural, such as ("run", "runs")'),
    "GAME_KIND": (lambda kind: kind in ("match", "party", "practice"), "match, party or practice"),
    "FEWEST_SIDES": (lambda sides: isinstance(sides, int) and sides > 0, "a whole number from 1"),
    "EXTRA_ACTIONS": (
        lambda kinds: _list_of(str, kinds) and set(kinds) <= {"total", "bust", "left"},
        "a list of any of total, bust and left",
    ),
}
