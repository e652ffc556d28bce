"""Each hole is a number, and only your last dart counts. The fewest strokes win."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import (
    Aim,
    Context,
    Dart,
    Display,
    Option,
    Outcome,
    Stat,
    count_of,
    number_of_round,
    target,
    usual_stats,
)

TITLE = "Golf"
SCORE_LABEL = "Strokes"
ROUND_LABEL = "Hole"
VISIT_UNIT = ("stroke", "strokes")
SPLITS_SINGLES = True
LAST_DART_COUNTS = True
LOWEST_WINS = True
OPTIONS = (Option("rounds", "Holes", "number", 9, lowest=1, highest=100),)
STATISTICS = (
    Stat("strokes_per_hole", "Strokes a hole", "rate", "strokes", "holes", 1, "decimal", False, charted=True),
    Stat("holes_in_one", "Holes in one"),
    *usual_stats("lowest_score", "hit_rate", "darts"),
)

_STROKES = {"D": 1, "T": 2, "IS": 3, "S": 4}
_OFF_THE_NUMBER = 5


def summary(options: Mapping[str, Any]) -> str:
    return TITLE if options["rounds"] == OPTIONS[0].default else f"{TITLE}, {count_of(options['rounds'], 'hole')}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "The first hole is the number 1, the second 2, and so on.",
        "Only your last dart counts, and you may stop after any dart.",
        "The double is 1 stroke, the treble 2, the inner single 3, the outer single 4, and anything else 5.",
        f"The fewest strokes after {count_of(options['rounds'], 'hole')} win. Level leaders play on.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(number + 1) for number in range(options["rounds"])]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's strokes."""
    return 0


def apply_throw(strokes: int, dart: Dart, context: Context) -> Outcome:
    return Outcome(strokes, counts=target(number_of_round(context.round)).counts(dart))


def after_visit(strokes: int, context: Context) -> Outcome:
    taken = _lying(context)
    counts = {"strokes": taken, "holes": 1, "holes_in_one": int(taken == 1)}
    return Outcome(strokes + taken, taken, counts=counts, call="Hole in one" if taken == 1 else None)


def public_state(strokes: int, context: Context) -> dict[str, Any]:
    note = f"{count_of(_lying(context), 'stroke')} if you stop now" if context.visit else None
    return {"score": strokes, "target": number_of_round(context.round), "note": note}


def display_state(strokes: int, context: Context) -> Display:
    return Display(task=("Hole", str(number_of_round(context.round))))


def pad_targets(strokes: int, context: Context) -> dict[str, str]:
    return {bed: count_of(taken, "stroke") for bed, taken in _beds(context).items()}


def aim_for(strokes: int, context: Context) -> Aim:
    saved = {bed: _OFF_THE_NUMBER - taken for bed, taken in _beds(context).items()}
    stop = _OFF_THE_NUMBER - _lying(context) if context.visit else None
    return Aim(saved, f"Any part of {number_of_round(context.round)}; the double is best", stop)


def _beds(context: Context) -> dict[str, int]:
    return {f"{ring}{number_of_round(context.round)}": taken for ring, taken in _STROKES.items()}


def _lying(context: Context) -> int:
    return _beds(context).get(context.visit[-1].name, _OFF_THE_NUMBER)
