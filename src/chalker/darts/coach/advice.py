"""Where to aim in X01, in a player's words."""

from typing import NamedTuple

from chalker.darts.coach import tables
from chalker.darts.coach.board import MOST_A_DART
from chalker.darts.coach.position import Position
from chalker.darts.coach.spots import BUST, SPOTS, Spot
from chalker.darts.dart import MISS
from chalker.darts.finishes import OutRule

WORTH_PLANNING = 0.08
"""A hit that is less likely than this is luck, and the advice builds no plan on it."""
TWO_DART_RANGE = 100


class Advice(NamedTuple):
    dart: str
    """The bed to hope for, as an action."""
    route: tuple[str, ...]
    """That dart and those planned after it in this visit, if each goes where it is meant to."""
    text: str
    x: float
    y: float


def best_spot(sigma: float, position: Position, out: OutRule, threat: int | None = None) -> Spot:
    return SPOTS[tables.spot_index(tables.rung_of(sigma).nearest, out, position, threat)]


def advise(sigma: float, position: Position, out: OutRule = "double", threat: int | None = None) -> Advice:
    """The aim likeliest to win the leg against a `nearest_threat` or, with none, to finish it in the fewest darts."""
    first = best_spot(sigma, position, out, threat)
    plan = _plan(sigma, position, out, threat) if position.opened else []
    left = position.score - sum(spot.bed.points for spot in plan)
    if first.bed == MISS:
        text = f"throw wide of the board, to stay on {position.score}"
    elif first is BUST:
        text = f"bust on purpose in {first.words}, to go back to {position.began_on}"
    elif not position.opened:
        text = f"{first.words} to open"
    elif plan and left <= MOST_A_DART:
        text = ", then ".join([first.words, *(spot.name for spot in plan[1:])]) + (f", to leave {left}" if left else "")
    else:
        plan = []
        text = f"{first.words} to {'score' if position.score > TWO_DART_RANGE else 'set up a finish'}"
    route = tuple(spot.bed.name for spot in plan or [first])
    return Advice(route[0], route, text[0].upper() + text[1:], round(first.x, 1), round(first.y, 1))


def _plan(sigma: float, position: Position, out: OutRule, threat: int | None) -> list[Spot]:
    """The spots of this visit if each is hit, as far as that is worth counting on."""
    level = tables.rung_of(sigma).nearest
    plan: list[Spot] = []
    score = position.score
    for darts in range(position.darts, 0, -1):
        index = tables.spot_index(level, out, Position(score, darts, position.began_on), threat)
        spot = SPOTS[index]
        if spot.bed == MISS or spot is BUST:
            break
        if spot.bed.points == score:
            return [*plan, spot]
        if tables.hit_chances(level, index).get(spot.bed, 0) < WORTH_PLANNING:
            break
        plan.append(spot)
        score -= spot.bed.points
    return plan
