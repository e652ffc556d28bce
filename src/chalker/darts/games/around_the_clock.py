"""Hit 1 to 20 in order, then the bull."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import BULL, Aim, Context, Dart, Display, Option, Outcome, Target, target, usual_stats

TITLE = "Around the Clock"
GAME_KIND = "match"
SCORE_LABEL = "Targets hit"
VISIT_UNIT = ("hit", "hits")
RING = Option("ring", "Ring", "choice", "any", choices=("any", "double", "treble"), help="The ring that moves you on.")
OPTIONS = (RING,)
STATISTICS = usual_stats("hit_rate", "best_visit", "best_leg", "darts")

NUMBERS = (*range(1, 21), BULL)


def summary(options: Mapping[str, Any]) -> str:
    return TITLE if options["ring"] == "any" else f"{TITLE}, {options['ring']}s"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    ring = options["ring"]
    return [
        f"Hit 1 to 20 in order, {'in any ring' if ring == 'any' else f'in the {ring} only'}.",
        "Each hit moves you on to the next number, within a visit too.",
        f"Then hit {'the inner bull' if ring == 'double' else 'either bull'}. The first to do so wins.",
    ]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The number of targets hit."""
    return 0


def apply_throw(hit: int, dart: Dart, context: Context) -> Outcome:
    wanted = _target(hit, context)
    moves = dart in wanted.darts
    return Outcome(hit + moves, int(moves), won=hit + moves == len(NUMBERS), counts=wanted.counts(dart))


def public_state(hit: int, context: Context) -> dict[str, Any]:
    return {"score": hit, "target": _number(hit), "progress": hit / len(NUMBERS)}


def display_state(hit: int, context: Context) -> Display:
    return Display(task=("Target", _target(hit, context).label))


def pad_targets(hit: int, context: Context) -> list[str]:
    return _target(hit, context).beds


def aim_for(hit: int, context: Context) -> Aim:
    wanted = _target(hit, context)
    text = f"Any part of {wanted.words}" if len(wanted.darts) > 1 else wanted.words.capitalize()
    return Aim(dict.fromkeys(wanted.beds, 1), text)


def _number(hit: int) -> int:
    return NUMBERS[min(hit, len(NUMBERS) - 1)]


def _target(hit: int, context: Context) -> Target:
    number, ring = _number(hit), context.options["ring"]
    if ring == "double":
        return target(f"D{number}")
    return target(f"T{number}" if ring == "treble" and number != BULL else number)
