"""Every dart at one number: 1 for a single, 2 for a double and 3 for a treble."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import BULL, Aim, Context, Dart, Option, Outcome, SetupError, count_of, target, usual_stats

TITLE = "Score at 20"
GAME_KIND = "practice"
_ROUNDS = Option("rounds", "Rounds", "number", 33, lowest=1, highest=100)
OPTIONS = (
    Option("number", "Number", "number", 20, lowest=1, highest=BULL, help="1 to 20, or 25 for the bull."),
    _ROUNDS,
)
STATISTICS = usual_stats("highest_score", "average_score", "average", "hit_rate", "darts")


def summary(options: Mapping[str, Any]) -> str:
    rounds = "" if options["rounds"] == _ROUNDS.default else f", {count_of(options['rounds'], 'round')}"
    return f"Score at {target(options['number']).words}{rounds}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        f"Throw {count_of(options['rounds'], 'visit')} at {target(options['number']).words}.",
        "The outer bull is 1 point and the inner bull 2."
        if options["number"] == BULL
        else "A single is 1 point, a double 2 and a treble 3.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(number + 1) for number in range(options["rounds"])]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    if 20 < options["number"] < BULL:
        raise SetupError(f"number must be 1 to 20, or 25 for the bull, not {options['number']}", reason="bad-option")
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    wanted = target(context.options["number"])
    scored = dart.ring if dart in wanted.darts else 0
    return Outcome(points + scored, scored, counts=wanted.counts(dart))


def public_state(points: int, context: Context) -> dict[str, Any]:
    return {"score": points, "target": context.options["number"]}


def aim_for(points: int, context: Context) -> Aim:
    wanted = target(context.options["number"])
    return Aim({dart.name: dart.ring for dart in wanted.darts}, f"Score on {wanted.words}")
