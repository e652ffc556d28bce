"""Rulebooks of Ur's kind: two mirrored lanes, single pieces, and one value to play in each throw."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.solving.identity import start_pile
from chalker.race.spec import RaceSpec
from chalker.race.state import RESERVE, Throw

NO_MOVE = -1
_LONGEST_LANE = 62


class Lane(NamedTuple):
    """The rules as either seat sees them. A set of steps is a bit mask."""

    length: int
    facing: NDArray[np.int64]
    """For each step, the other seat's step on the same cell, or -1."""
    safe: int
    rethrow: int
    capture_rethrow: bool
    blocked_rethrow: bool
    chances: NDArray[np.float64]
    least_chance: float
    again: NDArray[np.bool_]
    targets: NDArray[np.int64]
    """By origin + 1 and throw: the step reached on an empty board, or NO_MOVE."""


def lane_of(spec: RaceSpec, throws: Sequence[Throw]) -> Lane | None:
    """The one lane that both seats run, or None if the rulebook is of another kind."""
    if not _has_plain_rules(spec):
        return None
    first, second = (spec.routes[homes[0]].cells for homes in spec.seat_routes)
    if any(len(set(cells)) != len(cells) or len(cells) > _LONGEST_LANE for cells in (first, second)):
        return None
    lane, other = _lane(spec, throws, first, second), _lane(spec, throws, second, first)
    return (
        lane
        if all(np.array_equal(np.array(mine), np.array(theirs)) for mine, theirs in zip(lane, other, strict=True))
        else None
    )


def _has_plain_rules(spec: RaceSpec) -> bool:
    beyond_a_lane = (
        spec.shortcuts,
        spec.throw.split,
        spec.throw.bank,
        spec.throw.forfeit_after,
        spec.contact == "swap",
        spec.send_back,
        spec.blockade,
        spec.stack,
        start_pile(spec),
        spec.when_blocked,
        spec.pairs_safe,
        spec.capture_to_finish,
        spec.may_decline,
    )
    return not any(beyond_a_lane) and all(len(homes) == 1 for homes in spec.seat_routes)


def _lane(spec: RaceSpec, throws: Sequence[Throw], cells: tuple[int, ...], others: tuple[int, ...]) -> Lane:
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for throw in throws:
        chances[sum(throw.hand), throw.again] += throw.chance
    targets = [[_target(spec, cells, step, amount) for amount, _ in chances] for step in range(RESERVE, len(cells))]
    return Lane(
        length=len(cells),
        facing=np.array([others.index(cell) if cell in others else -1 for cell in cells], np.int64),
        safe=sum(1 << step for step, cell in enumerate(cells) if cell in spec.safe),
        rethrow=sum(1 << step for step, cell in enumerate(cells) if cell in spec.rethrow),
        capture_rethrow=spec.capture_rethrow,
        blocked_rethrow=spec.blocked_rethrow,
        chances=np.array(list(chances.values())),
        least_chance=min(chances.values()),
        again=np.array([again for _, again in chances]),
        targets=np.array(targets, np.int64),
    )


def _target(spec: RaceSpec, cells: tuple[int, ...], step: int, amount: int) -> int:
    length, target = len(cells), step + amount
    if amount == 0:
        return NO_MOVE
    if step == RESERVE:
        target = 0 if spec.enter_at == "first" else target
        allowed = target < length and (spec.enter_with is None or amount in spec.enter_with)
    elif target >= length:
        reaches = target == length or spec.bear_off == "over" or (step == length - 1 and amount in spec.last_step_with)
        allowed = reaches and (spec.bear_off_from is None or cells[step] in spec.bear_off_from)
        target = length
    else:
        allowed = True
    return target if allowed and spec.must_stop.isdisjoint(cells[step + 1 : target]) else NO_MOVE
