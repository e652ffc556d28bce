"""A game's state as a struct that native code changes in place."""

from collections import Counter
from typing import Annotated, Any, cast

import numpy as np

from chalker.analysis.compiled.rules import NO_DUTY, NO_PLACE, NONE, Rules
from chalker.analysis.compiled.structs import Flag, Table, allocate, layout
from chalker.analysis.native import copy_struct, inlined, routine
from chalker.race.state import Pieces, State

THROW, MOVE, OVER = range(3)
NOBODY = -1
ABANDONED = -2
"""The winner of a game that was stopped at a limit."""


class Position:
    phase: int
    turn: int
    winner: int
    """An index into the rulebook's sides; NOBODY in play, or after a draw."""
    owed: bool
    streak: int
    quiet: int
    turns_ended: int
    backward: bool
    """Nothing in hand allows a move forward."""
    duty: int
    """Only the moves that meet it are legal."""
    faces: int
    tries: int
    free_place: int
    """The place of the piece that was last seen to have a move."""
    hopeful: int
    """A bit for each seat of a side that `draws` has found plainly able to win; 0 once a move may have changed that."""
    blocks: int
    """How many cells hold a block."""
    skips: Annotated[Table, np.int8, "seats"]
    captured: Annotated[Table, Flag, "seats"]
    left: Annotated[Table, np.int32, "seats"]
    """Pieces not yet borne off."""

    occupant: Annotated[Table, np.int32, "cells"]
    """The place of the pieces on each cell."""
    count: Annotated[Table, np.int16, "cells"]
    stacks: Annotated[Table, np.int32, "seats", "stacks"]
    """The places, reserves included, from which each seat has something to move. They are in no order."""
    stack_count: Annotated[Table, np.int32, "seats"]
    stack_index: Annotated[Table, np.int16, "cells"]

    candidates: int
    """After `find_marked_moves`, a bit for each stack that may be able to move; or else 0."""
    doubtful: int

    hand_size: int
    """The number of distinct values in hand."""
    hand_row: int
    """The hand's row in the tables of `listed_hands`, or 0 if it has none. It means nothing without a hand."""
    hand_value: Annotated[Table, np.int32, "values"]
    hand_copies: Annotated[Table, np.int32, "values"]


def new_positions(rules: Rules, count: int) -> Table:
    return allocate(layout(Position, rules.sizes), count)


@inlined
def copy(rules: Rules, target: Position, source: Position) -> None:
    copy_struct(target, source)


@routine
def clear(rules: Rules, position: Position) -> None:
    """No pieces anywhere, and the first seat to throw."""
    position.phase = THROW
    position.turn = position.streak = position.quiet = position.hand_size = position.tries = position.blocks = 0
    position.candidates = position.hand_row = position.hopeful = 0
    position.free_place = rules.uncounted
    position.turns_ended, position.duty, position.faces = 0, NO_DUTY, NONE
    position.winner = NOBODY
    position.owed = position.backward = False
    for seat in range(rules.seats):
        position.captured[seat] = False
        position.left[seat] = position.stack_count[seat] = position.skips[seat] = 0
    occupant, count = position.occupant, position.count
    for cell in range(rules.cells):
        occupant[cell], count[cell] = NO_PLACE, 0


@inlined
def put(rules: Rules, position: Position, place: int, pieces: int) -> None:
    """Add pieces to a cell that is empty or holds their own. Those already there take the same place."""
    cell, seat = rules.cell[place], rules.seat[place]
    if place != rules.off[place]:
        if position.count[cell] == 0:
            position.stack_index[cell] = position.stack_count[seat]
            position.stack_count[seat] += 1
        position.stacks[seat, position.stack_index[cell]] = place
        position.left[seat] += pieces
    position.occupant[cell] = place
    _recount(rules, position, cell, pieces)


@inlined
def lift(rules: Rules, position: Position, place: int, pieces: int) -> None:
    cell, seat = rules.cell[place], rules.seat[place]
    _recount(rules, position, cell, -pieces)
    position.left[seat] -= pieces
    if position.count[cell] == 0:
        position.occupant[cell] = NO_PLACE
        position.stack_count[seat] -= 1
        last = position.stacks[seat, position.stack_count[seat]]
        position.stacks[seat, position.stack_index[cell]] = last
        position.stack_index[rules.cell[last]] = position.stack_index[cell]


@inlined
def slide(rules: Rules, position: Position, origin: int, target: int) -> None:
    """`lift` and `put` in one, for a lone piece that goes to an empty cell of the board."""
    old, new, seat = rules.cell[origin], rules.cell[target], position.turn
    index, end = position.stack_index[old], position.stack_count[seat] - 1
    last = position.stacks[seat, end]
    position.stacks[seat, index], position.stack_index[rules.cell[last]] = last, index
    position.stacks[seat, end], position.stack_index[new] = target, end
    position.occupant[old], position.count[old] = NO_PLACE, 0
    position.occupant[new], position.count[new] = target, 1
    position.free_place = target if position.free_place == origin else position.free_place


@inlined
def _recount(rules: Rules, position: Position, cell: int, more: int) -> None:
    before = position.count[cell]
    position.count[cell] = before + more
    if rules.blocks:
        change = int(before + more >= rules.block_size) - int(before >= rules.block_size)
        position.blocks += change if rules.ground[cell] != NONE else 0


@inlined
def meets(rules: Rules, position: Position, origin: int, duty: int) -> bool:
    """Whether a move from this place meets the duty."""
    return bool(position.count[rules.duty_cell[duty, origin]] > 0)


def load_state(rules: Rules, position: Position, state: State) -> None:
    """Set the position to a state of the plain engine."""
    clear(rules, position)
    for seat, pieces in enumerate(state.pieces):
        position.captured[seat] = state.captured[seat]
        for piece, count in Counter(pieces).items():
            put(rules, position, rules.place_of[seat, piece], count)
    position.turn, position.owed, position.streak, position.quiet = state.turn, state.owed, state.streak, state.quiet
    position.tries, position.skips[: len(state.skips)] = state.tries, state.skips
    for index, value in enumerate(dict.fromkeys(state.hand)):
        position.hand_value[index], position.hand_copies[index] = value, state.hand.count(value)
        position.hand_size += 1
    if state.winners is not None:
        position.phase = OVER
        position.winner = next((n for n, side in enumerate(rules.spec.sides) if set(side) == {*state.winners}), NOBODY)
    elif state.moves:
        position.phase = MOVE
        position.backward = rules.backward and state.moves[0].kind == "back"
        position.faces = rules.faces_of.get(state.thrown.throw.faces, NONE) if state.thrown else NONE
        origin = rules.place_of[state.turn, state.moves[0].piece]
        position.duty = next(duty for duty in rules.duty if meets(rules, position, origin, duty))


def read_hand(position: Position) -> tuple[int, ...]:
    held = slice(position.hand_size)
    return tuple(sorted(np.repeat(position.hand_value[held], position.hand_copies[held]).tolist()))


def read_pieces(rules: Rules, position: Position) -> Pieces:
    found: list[list[Any]] = [[] for _ in range(rules.seats)]
    for cell in np.flatnonzero(position.count):
        seat, piece = rules.places[position.occupant[cell]]
        found[seat] += [piece] * cast(int, position.count[cell])
    return tuple(tuple(sorted(pieces)) for pieces in found)
