"""Shanghai on 10 to 15, one dart at every double, then Shanghai on 15 to 20, for a grade."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import BULL, Aim, Context, Dart, Display, Outcome, Target, target, usual_stats
from chalker.darts.games import shanghai

TITLE = "JDC Challenge"
GAME_KIND = "practice"
STATISTICS = (*usual_stats("highest_score", "average_score", "hit_rate"), shanghai.SHANGHAIS, *usual_stats("darts"))

GRADES = {0: "White", 150: "Purple", 300: "Yellow", 450: "Green", 600: "Blue", 700: "Red", 850: "Black"}
_SHANGHAI_BONUS, _DOUBLE, _INNER_BULL = 100, 50, 100
_DOUBLES = [f"D{number}" for number in (*range(1, 21), BULL)]
_ROUNDS: list[tuple[int | str, ...]] = [
    *((number,) * 3 for number in range(10, 16)),
    *(tuple(_DOUBLES[first : first + 3]) for first in range(0, len(_DOUBLES), 3)),
    *((number,) * 3 for number in range(15, 21)),
]
"""The target of each of a round's darts."""


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Throw a visit at each of 10 to 15. Hits score their face value, and a single, double and treble add 100.",
        "Throw one dart at each double from 1 to 20, for 50 a hit, and one at the inner bull, for 100.",
        "Throw a visit at each of 15 to 20, scored as before.",
        f"Grades start at {', '.join(f'{points} ({grade.lower()})' for points, grade in GRADES.items())}.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(first) if first == last else f"{first}-{target(last).name[1:]}" for first, _, last in _ROUNDS]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    wanted = _target(context)
    counts = wanted.counts(dart)
    if dart not in wanted.darts:
        return Outcome(points, counts=counts)
    if len(wanted.darts) == 1:
        scored = _INNER_BULL if dart.number == BULL else _DOUBLE
        return Outcome(points + scored, scored, counts=counts)
    if shanghai.rings_missing(dart.number, (*context.visit, dart)):
        return Outcome(points + dart.points, dart.points, counts=counts)
    scored = dart.points + _SHANGHAI_BONUS
    return Outcome(points + scored, scored, counts=counts | {"shanghais": 1}, call="Shanghai")


def public_state(points: int, context: Context) -> dict[str, Any]:
    name = _target(context).name
    return {"score": points, "target": int(name) if name.isdecimal() else name, "grade": _grade(points).lower()}


def display_state(points: int, context: Context) -> Display:
    return Display(task=("Target", _target(context).label), badge=_grade(points))


def pad_targets(points: int, context: Context) -> list[str]:
    return _target(context).beds


def aim_for(points: int, context: Context) -> Aim:
    wanted = _target(context)
    if len(wanted.darts) == 1:
        return Aim({wanted.name: 1}, wanted.words.capitalize())
    number = wanted.darts[0].number
    return shanghai.aim_for_shanghai(number, _SHANGHAI_BONUS / number, context)


def _target(context: Context) -> Target:
    return target(_ROUNDS[context.round - 1][len(context.visit)])


def _grade(points: int) -> str:
    return GRADES[max(lowest for lowest in GRADES if lowest <= points)]
