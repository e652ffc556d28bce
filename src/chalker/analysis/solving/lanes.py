"""Rulebooks of Ur's kind: two mirrored lanes, single pieces, and one value to play in each throw."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.race import supported
from chalker.race.referee.engine import Engine
from chalker.race.referee.track import Track
from chalker.race.state import RESERVE, Piece

NO_MOVE = -1
_LONGEST_LANE = 62


class Lane(NamedTuple):
    """The rules as either seat sees them. A set of steps is a bit mask."""

    length: int
    facing: NDArray[np.int64]
    """For each step, the other seat's step on the same cell, or -1."""
    safe: int
    earns_throw: int
    hit_earns_throw: int
    chances: NDArray[np.float64]
    least_chance: float
    again: NDArray[np.bool_]
    again_if_blocked: NDArray[np.bool_]
    targets: NDArray[np.int64]
    """By origin + 1 and throw: the step reached on an empty board, or NO_MOVE."""


def lane_of(engine: Engine) -> Lane | None:
    """The one lane that both seats run, or None if the rulebook is of another kind."""
    spec = engine.spec
    if spec.keys_beyond(supported.LANES) or any(len(homes) > 1 for homes in spec.seat_routes):
        return None
    (first,), (second,) = spec.seat_routes
    routes = [engine.track.cells[home] for home in (first, second)]
    if any(len(set(cells)) != len(cells) or len(cells) > _LONGEST_LANE for cells in routes):
        return None
    lane, other = _lane(engine, first, second), _lane(engine, second, first)
    return (
        lane
        if all(np.array_equal(np.array(mine), np.array(theirs)) for mine, theirs in zip(lane, other, strict=True))
        else None
    )


def _lane(engine: Engine, home: int, other_home: int) -> Lane:
    spec, track = engine.spec, engine.track
    cells, others = track.cells[home], track.cells[other_home]
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for throw in engine.throws:
        chances[sum(throw.hand), throw.again] += throw.chance
    pieces = [Piece(home, home, step) for step in range(RESERVE, len(cells))]
    targets = [[_target(track, piece, amount) for amount, _ in chances] for piece in pieces]
    return Lane(
        length=len(cells),
        facing=np.array([others.index(cell) if cell in others else -1 for cell in cells], np.int64),
        safe=_steps(cell in track.sheltered for cell in cells),
        earns_throw=_steps(engine.earns_throw(cell, hits=False) for cell in cells),
        hit_earns_throw=_steps(engine.earns_throw(cell, hits=True) for cell in cells),
        chances=np.array(list(chances.values())),
        least_chance=min(chances.values()),
        again=np.array([again for _, again in chances]),
        again_if_blocked=np.array([again and spec.blocked_rethrow for _, again in chances]),
        targets=np.array(targets, np.int64),
    )


def _steps(holds: Iterable[bool]) -> int:
    return sum(each << step for step, each in enumerate(holds))


def _target(track: Track, piece: Piece, amount: int) -> int:
    moves = track.moves(piece, (amount,)) if amount else ()
    return moves[0].target.step if moves else NO_MOVE
