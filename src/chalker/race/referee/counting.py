"""Counting an amount along one route."""

from collections.abc import Sequence
from typing import Literal

from chalker.race.spec import Gate, RaceSpec
from chalker.race.state import RESERVE, Leg

Barrier = Literal["enter-with", "past-end", "before-start", "gate", "must-stop", "bear-off-from"]
"""A rule that forbids a move wherever the other pieces are."""


def count(spec: RaceSpec, cells: Sequence[int], origin: int, amount: int, gate: Gate | None) -> list[Leg] | Barrier:
    """The legs from step `origin` up to any jump. `gate` is the capture gate, if it is shut."""
    distance = amount
    if origin == RESERVE:
        if amount < 0 or (spec.enter_with is not None and amount not in spec.enter_with):
            return "enter-with"
        distance = 1 if spec.enter_at == "first" else amount
    elif origin == len(cells) - 1 and amount in spec.last_step_with:
        distance = 1
    if gate and origin < gate.step <= origin + distance:
        legs = _round_again(gate, origin, distance)
    else:
        legs = _count_once(spec, len(cells), origin, distance)
    if isinstance(legs, str):
        return legs
    if spec.must_stop and any(cells[step] in spec.must_stop for step in legs[0].steps[:-1]):
        return "must-stop"
    return _repeat(spec, cells, legs, abs(amount)) if spec.repeat else legs


def _count_once(spec: RaceSpec, length: int, origin: int, distance: int) -> list[Leg] | Barrier:
    end = origin + distance
    if distance < 0:
        return [Leg("back", range(origin - 1, end - 1, -1))] if end >= 0 else "before-start"
    if end < length:
        return [Leg("forward", range(origin + 1, end + 1))]
    if origin == RESERVE or spec.bear_off == "fill" or (end > length and spec.bear_off == "exact"):
        return "past-end"
    out = Leg("forward", range(origin + 1, length + 1))
    if end == length or spec.bear_off == "over":
        return [out]
    return [out, Leg("bounce", range(length - 1, 2 * length - end - 1, -1))] if end <= 2 * length else "before-start"


def _round_again(gate: Gate, origin: int, distance: int) -> list[Leg] | Barrier:
    if gate.loop_to is None:
        return "gate"
    lap = gate.step - gate.loop_to
    beyond = (gate.loop_to + more % lap for more in range(origin + distance - gate.step + 1))
    return [Leg("forward", (*range(origin + 1, gate.step), *beyond))]


def _repeat(spec: RaceSpec, cells: Sequence[int], legs: list[Leg], distance: int) -> list[Leg] | Barrier:
    """It ends, since a count that has turned backward never turns forward again."""
    forward = legs[-1].kind == "forward"
    while (step := legs[-1].steps[-1]) < len(cells) and cells[step] in spec.repeat:
        more = _count_once(spec, len(cells), step, distance if forward else -distance)
        if isinstance(more, str):
            return more
        legs += [Leg("repeat", more[0].steps), *more[1:]]
        forward = more[-1].kind == "forward"
    return legs
