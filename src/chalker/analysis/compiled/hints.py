"""Fills in the tables that only spare work. A rulebook whose keys they do not know plays the same without them."""

from collections.abc import Iterator

import numpy as np

from chalker.analysis.compiled.listed_hands import fill_hand_tables
from chalker.analysis.compiled.rules import (
    AMOUNTS_KEPT,
    COUNTS,
    FIRST_DUTY,
    MOST_STACKS_MARKED,
    NO_PLACE,
    SECOND_DUTY,
    SURE,
    Rules,
)
from chalker.race import supported
from chalker.race.referee.engine import Engine
from chalker.race.state import NOWHERE, RESERVE, Piece

_FEW_TRIALS = 6
_MOST_MOVES_MARKED = 10_000
"""Marking more would take longer than a short run saves."""


def set_hints(rules: Rules, engine: Engine) -> None:
    rules.doorway[:], rules.trials_from[:] = rules.cell, rules.amounts
    if not engine.spec.keys_beyond(supported.DOORWAYS):
        for number, (seat, piece) in enumerate(rules.places[1:], 1):
            if target := next(_sure_targets(engine, piece), None):
                rules.doorway[number] = rules.cell[rules.place_of[seat, target]]
    fill_hand_tables(rules, engine)
    rules.has_marks = _can_mark_moves(rules, engine)
    if rules.has_marks:
        _mark_moves(rules, engine)
        _mark_occupants(rules)


def _sure_targets(engine: Engine, piece: Piece) -> Iterator[Piece]:
    """Some places that a throw takes the piece to, wherever the others are, so long as its cell is empty."""
    for hand, faces in engine.outlook.trials[:_FEW_TRIALS]:
        for move in engine.track.candidates[hand, False, faces][piece]:
            may_be_barred = move.crossed and (engine.spec.blockade or engine.spec.block_size)
            if move.cell != NOWHERE and not (move.condition or may_be_barred):
                yield move.target


def _can_mark_moves(rules: Rules, engine: Engine) -> bool:
    spec, amounts = engine.spec, engine.outlook.amounts
    homes = max(map(len, spec.seat_routes))
    if spec.keys_beyond(supported.MARKED_MOVES) or (spec.must and homes > 1):
        return False
    is_small = spec.pieces * homes <= MOST_STACKS_MARKED and len(rules.places) * len(amounts) <= _MOST_MOVES_MARKED
    return is_small and all(amount < AMOUNTS_KEPT for amount in amounts)


def _mark_moves(rules: Rules, engine: Engine) -> None:
    amounts = [0, *engine.outlook.amounts]
    rules.counted[0, amounts] = NO_PLACE
    for number, (seat, piece) in enumerate(rules.places[1:], 1):
        for amount, target in engine.track.targets(piece, amounts[1:]):
            rules.counted[0, amount, number] = rules.place_of[seat, target]
        if piece.step == RESERVE:
            rules.yard[seat] = rules.cell[number]
    targets = rules.counted[0, amounts]
    marks = (targets != NO_PLACE) << COUNTS | (targets != rules.off[targets]) << SURE
    for duty, bit in zip(rules.duty[: rules.duties], (FIRST_DUTY, SECOND_DUTY), strict=False):
        marks |= (rules.duty_cell[duty] != rules.cell[NO_PLACE]) << bit
    if rules.blockades:
        marks[np.array(amounts) > rules.blockade] &= ~(1 << SURE)
    rules.marks[amounts], rules.end_cell[amounts] = marks, rules.cell[targets]
    if not rules.backward:
        rules.trials_from[:] = ((targets != NO_PLACE) * np.arange(len(amounts))[:, None]).max(axis=0)


def _mark_occupants(rules: Rules) -> None:
    """A piece at a move's end makes it doubtful, except in two plain cases: a capture, and a want of room."""
    spec = rules.spec
    protects = rules.immunity or rules.blocks or rules.pairs_safe or rules.swap
    has_room = spec.stack is not None or rules.bounces or bool(spec.repeat)  # A piece may end where it was.
    is_ordinary = (rules.off != np.arange(len(rules.off))) & (rules.shared[rules.cell] == 0)
    for seat in range(rules.seats):
        is_prey = (rules.side[rules.seat] != rules.side[seat]) & (rules.sheltered[rules.cell] == 0)
        is_open = is_prey & is_ordinary & (not protects)
        is_full = (rules.seat == seat) & is_ordinary & (not has_room)
        rules.marks_kept[seat] = ~(~is_open << SURE | is_full << COUNTS)
        rules.marks_kept[seat, NO_PLACE] = ~np.uint32(0)
