"""The simplest races, with each seat's pieces in one word: bit 0 is a waiting reserve, and bit n is step n - 1.

Masking an index (`turn & 1`) tells the compiler that it is not negative, and so needs no wrapping round.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np

from chalker.analysis.compiled.chance import alias_table
from chalker.analysis.compiled.structs import Flag, Table, new_struct
from chalker.analysis.native import count_trailing_zeros, inlined
from chalker.race import supported
from chalker.race.referee.engine import Engine
from chalker.race.state import RESERVE, Piece, State

BITS = 64
_LONGEST_ROUTE = BITS - 3
_MOST_THROWS = 64


class Masks:
    throws: int
    threshold: Annotated[Table, np.int64, "throws"]
    outcome: Annotated[Table, np.uint8, "throws", 2]
    amount: Annotated[Table, np.int64, "throws"]
    again: Annotated[Table, Flag, "throws"]
    allowed: Annotated[Table, np.int64, "seats", "throws"]
    """The bits from which a throw moves a piece on an empty board."""
    safe: int
    """The safe cells that the routes share, which both reach at the same step."""
    off: Annotated[Table, np.int64, "seats"]
    earns_throw: Annotated[Table, Flag, "seats", 2, "bits"]
    """By whether the move hits."""
    twin: Annotated[Table, np.int64, "seats", "bits"]
    """The same cell as a mask of the other seat's, or 0."""
    cell: Annotated[Table, np.uint16, "seats", "bits"]


class Duel(NamedTuple):
    """A position as the seat whose turn it is sees it. Whoever has no bits left has won."""

    turn: int
    own: int
    other: int
    own_waiting: int
    other_waiting: int


def fits_masks(engine: Engine, start: State) -> bool:
    """Two seats with one short route each, one value in hand, single pieces that capture, and no way to draw."""
    spec = engine.spec
    if [len(homes) for homes in spec.seat_routes] != [1, 1] or len(spec.sides) != 2:
        return False
    if spec.keys_beyond(supported.BITMASKS) or len(engine.throws) > _MOST_THROWS:
        return False
    if start.winners is not None or any(stack.size > 1 for stack in start.board.values()):
        return False
    routes = _routes(engine)
    if any(len(route) > _LONGEST_ROUTE or len(set(route)) < len(route) for route in routes):
        return False
    if any(routes[0].index(cell) != routes[1].index(cell) for cell in engine.track.sheltered.intersection(*routes)):
        return False
    return all(_always_gets_home(engine, home) for (home,) in spec.seat_routes)


def _always_gets_home(engine: Engine, home: int) -> bool:
    """Nothing can block the leading piece's step of 1. So if that step is always on offer, no game is ever drawn."""
    amounts, track = engine.outlook.amounts, engine.track
    enters = any(track.moves(Piece(home, home, RESERVE), (amount,)) for amount in amounts)
    steps = range(len(track.cells[home]))
    return enters and 1 in amounts and all(track.moves(Piece(home, home, step), (1,)) for step in steps)


def _routes(engine: Engine) -> list[tuple[int, ...]]:
    return [engine.track.cells[home] for (home,) in engine.spec.seat_routes]


def compile_masks(engine: Engine) -> Masks:
    spec, throws, routes = engine.spec, engine.throws, _routes(engine)
    masks = new_struct(Masks, {"seats": 2, "throws": _MOST_THROWS, "bits": BITS})
    count = masks.throws = len(throws)
    masks.threshold[:count], masks.outcome[:count] = alias_table([throw.chance for throw in throws])
    masks.amount[:count] = [min(sum(throw.hand), BITS - 1) for throw in throws]
    masks.again[:count] = [throw.again for throw in throws]
    masks.safe = sum(2 << routes[0].index(cell) for cell in engine.track.sheltered.intersection(*routes))
    for seat, (home,) in enumerate(spec.seat_routes):
        route, other_route = routes[seat], routes[1 - seat]
        masks.off[seat] = len(route) + 1
        masks.cell[seat] = len(spec.cells)
        for bit, cell in enumerate(route, 1):
            masks.cell[seat, bit] = cell
            masks.earns_throw[seat, :, bit] = [engine.earns_throw(cell, hits=hits) for hits in (False, True)]
            masks.twin[seat, bit] = 2 << other_route.index(cell) if cell in other_route else 0
        pieces = [Piece(home, home, step) for step in range(RESERVE, len(route))]
        masks.allowed[seat, :count] = [
            sum(1 << bit for bit, piece in enumerate(pieces) if throw.hand and engine.track.moves(piece, throw.hand))
            for throw in throws
        ]
    return masks


def duel_of(engine: Engine, state: State) -> Duel:
    sides: list[Any] = []
    for seat in (state.turn, 1 - state.turn):
        steps = [piece.step for piece in state.pieces[seat] if not engine.track.is_off(piece)]
        sides.append((sum(1 << (step + 1) for step in set(steps)), steps.count(RESERVE)))
    (own, own_waiting), (other, other_waiting) = sides
    return Duel(state.turn, own, other, own_waiting, other_waiting)


@inlined
def movable(masks: Masks, duel: Duel, outcome: int) -> int:
    """The bits from which the throw allows a move."""
    closed = duel.own | (duel.other & masks.safe)
    return int(duel.own & masks.allowed[duel.turn & 1, outcome] & ~(closed >> masks.amount[outcome]))


@inlined
def target_of(masks: Masks, duel: Duel, outcome: int, origin: int) -> int:
    """The number of the bit that a move leads to, from a mask of one bit."""
    return int(min(count_trailing_zeros(origin) + masks.amount[outcome], masks.off[duel.turn & 1])) & (BITS - 1)


@inlined
def hits(masks: Masks, duel: Duel, target: int) -> bool:
    return bool(duel.other & masks.twin[duel.turn & 1, target])


@inlined
def advance(masks: Masks, duel: Duel, outcome: int, origin: int, target: int) -> Duel:
    hit = hits(masks, duel, target)
    waiting = duel.own_waiting - (origin & 1)
    own = (duel.own ^ origin) | (waiting > 0) | ((target < masks.off[duel.turn & 1]) << target)
    other = (duel.other & ~masks.twin[duel.turn & 1, target]) | hit
    again = bool(masks.again[outcome] | masks.earns_throw[duel.turn & 1, int(hit), target])
    return end_turn(Duel(duel.turn, own, other, waiting, duel.other_waiting + hit), again)


@inlined
def end_turn(duel: Duel, again: bool) -> Duel:
    # A swap by masks, because a branch here is mispredicted a fifth of the time.
    passes = int(again) - 1
    pieces, waiting = (duel.own ^ duel.other) & passes, (duel.own_waiting ^ duel.other_waiting) & passes
    return Duel(
        duel.turn ^ (passes & 1),
        duel.own ^ pieces,
        duel.other ^ pieces,
        duel.own_waiting ^ waiting,
        duel.other_waiting ^ waiting,
    )
