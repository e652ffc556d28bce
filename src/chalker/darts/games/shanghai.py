"""Seven rounds, each on its own number. Its single, double and treble in one visit win at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalker.darts import Aim, Context, Dart, Outcome, Stat, number_of_round, target, usual_stats

TITLE = "Shanghai"
GAME_KIND = "match"
SHANGHAIS = Stat("shanghais", "Shanghais")
STATISTICS = (*usual_stats("points", "hit_rate", "best_visit"), SHANGHAIS, *usual_stats("darts"))

ROUNDS = 7
_RINGS = {1: "Single", 2: "Double", 3: "Treble"}
_WORTH_OF_THE_LEG = 12
"""In singles of the round's number. No ordinary dart comes near it."""


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Only 1 scores in the first round, only 2 in the second, and so on to 7. Doubles and trebles count.",
        "The round's single, double and treble in one visit are a Shanghai, which wins at once.",
        "Otherwise the most points win. Level leaders play on.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(number) for number in range(1, ROUNDS + 1)]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    number = number_of_round(context.round)
    counts = target(number).counts(dart)
    if dart.number != number:
        return Outcome(points, counts=counts)
    if rings_missing(number, (*context.visit, dart)):
        return Outcome(points + dart.points, dart.points, counts=counts)
    return Outcome(points + dart.points, dart.points, won=True, counts=counts | {"shanghais": 1}, call="Shanghai")


def public_state(points: int, context: Context) -> dict[str, Any]:
    return {"score": points, "target": number_of_round(context.round)}


def aim_for(points: int, context: Context) -> Aim:
    return aim_for_shanghai(number_of_round(context.round), _WORTH_OF_THE_LEG, context)


def rings_missing(number: int, darts: Sequence[Dart]) -> set[int]:
    return _RINGS.keys() - {dart.ring for dart in darts if dart.number == number}


def aim_for_shanghai(number: int, prize: float, context: Context) -> Aim:
    """Points first, but the missing rings while a Shanghai is on. `prize` is its worth in singles of the number."""
    missing = rings_missing(number, context.visit)
    bonus = {1: prize, 2: prize / 4}.get(len(missing), 0) if len(missing) == context.darts_left else 0
    worth = {dart.name: dart.ring + bonus * (dart.ring in missing) for dart in target(number).darts}
    return Aim(worth, f"{_RINGS[min(missing)]} {number} for a Shanghai" if len(missing) == 1 else f"Score on {number}")
