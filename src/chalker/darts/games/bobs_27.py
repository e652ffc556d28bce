"""Three darts at each double in turn. Hits add its value, and three misses take it off."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import BULL, Aim, Context, Dart, Display, Option, Outcome, Target, target, usual_stats

TITLE = "Bob's 27"
GAME_KIND = "practice"
OPTIONS = (Option("playOn", "Play on below zero", "switch", False, help="Nobody goes out."),)
STATISTICS = usual_stats("highest_score", "average_score", "hit_rate", "darts")

_NUMBERS = (*range(1, 21), BULL)


def summary(options: Mapping[str, Any]) -> str:
    return f"{TITLE}, playing on" if options["playOn"] else TITLE


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Start on 27. Throw three darts at each double from 1 to 20, and then at the inner bull.",
        "Each hit adds the double's value. A visit with no hit takes that value off.",
        "You play on below zero." if options["playOn"] else "On zero or less you are out.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [target(f"D{number}").name for number in _NUMBERS]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 27


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    double = _double(context)
    scored = dart.points if dart in double.darts else 0
    return Outcome(points + scored, scored, counts=double.counts(dart))


def after_visit(points: int, context: Context) -> Outcome:
    if context.visit_points:
        return Outcome(points)
    cost = _double(context).darts[0].points
    return Outcome(points - cost, out=points <= cost and not context.options["playOn"], call=f"Minus {cost}")


def public_state(points: int, context: Context) -> dict[str, Any]:
    return {"score": points, "target": _double(context).name}


def display_state(points: int, context: Context) -> Display:
    return Display(task=("Target", _double(context).label))


def pad_targets(points: int, context: Context) -> list[str]:
    return _double(context).beds


def aim_for(points: int, context: Context) -> Aim:
    double = _double(context)
    return Aim({double.name: 1}, double.words.capitalize())


def _double(context: Context) -> Target:
    return target(f"D{_NUMBERS[context.round - 1]}")
