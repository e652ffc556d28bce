"""`greedy` and `search`. Each returns a move, or no move to decline."""

import numpy as np

from chalker.analysis.compiled.chance import Chance, below, draw, upper_half
from chalker.analysis.compiled.choices import act, is_choice
from chalker.analysis.compiled.moves import Move, first_move, next_move
from chalker.analysis.compiled.position import MOVE, OVER, THROW, Position, copy
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.compiled.turn import open_hand, play, throw
from chalker.analysis.native import routine
from chalker.analysis.simulation.lead import Yardstick, find_danger, lead_of

ROOM_TO_LOOK_AHEAD = 3
"""The spare positions that a choice needs."""
_AFTER_MOVE, _AFTER_THROW, _TRIAL = range(ROOM_TO_LOOK_AHEAD)
_TIE = 1e-6
_NEXT_THROW, _OWN_THROW = 0.7, 0.6
"""The weights of the two looks ahead. They are below 1, as the lead already allows for some of what those show."""


@routine
def leading_move(
    rules: Rules, position: Position, chance: Chance, stick: Yardstick, searches: bool, room: Table, stop: Table
) -> Move:
    side, after = rules.side[position.turn], room[_AFTER_MOVE]
    move = best = first_move(rules, position)
    best_lead, ties = -np.inf, 0
    find_danger(rules, position, stick, side)
    while is_choice(rules, move):
        copy(rules, after, position)
        act(rules, after, move)
        lead = _foresee(rules, stick, position.turn, room) if searches else lead_of(rules, after, stick, side)
        if lead > best_lead + _TIE:
            best_lead, ties = lead, 0
        if lead >= best_lead - _TIE:
            ties += 1
            if below(upper_half(draw(rules, chance)), ties) == 0:
                best = move
        if move.origin == NO_PLACE or stop[0]:
            break
        move = next_move(rules, position, move)
    return best


@routine
def _foresee(rules: Rules, stick: Yardstick, seat: int, room: Table) -> float:
    """The lead once this hand has been played, and what the next throw and the seat's own next are likely to add."""
    position, side = room[_AFTER_MOVE], rules.side[seat]
    _finish_hand(rules, position, stick, room[_TRIAL])
    now = _fresh_lead(rules, position, stick, side)
    if position.phase == OVER:
        return now
    after_next = _lead_after_throw(rules, stick, side, room)
    # Split dice have too many ways to be played for a second look.
    if position.turn == seat or rules.values_combine:
        return after_next
    position.turn = seat
    own_gain = _lead_after_throw(rules, stick, side, room) - _fresh_lead(rules, position, stick, side)
    return now + _NEXT_THROW * (after_next - now) + _OWN_THROW * own_gain


@routine
def _fresh_lead(rules: Rules, position: Position, stick: Yardstick, side: int) -> float:
    find_danger(rules, position, stick, side)
    return lead_of(rules, position, stick, side)


@routine
def _lead_after_throw(rules: Rules, stick: Yardstick, side: int, room: Table) -> float:
    """The mean over the throws, each played greedily."""
    position, after = room[_AFTER_MOVE], room[_AFTER_THROW]
    lead = 0.0
    for outcome in range(rules.throws):
        copy(rules, after, position)
        throw(rules, after, outcome)
        if after.phase == THROW and after.hand_size > 0:
            # A banked run has no end to search to: play its first score, and owe the rest.
            after.owed = True
            open_hand(rules, after)
        _finish_hand(rules, after, stick, room[_TRIAL])
        lead += rules.chance[outcome] * _fresh_lead(rules, after, stick, side)
    return lead


@routine
def _finish_hand(rules: Rules, position: Position, stick: Yardstick, trial: Position) -> None:
    side = rules.side[position.turn]
    if position.phase == MOVE:
        find_danger(rules, position, stick, side)
    while position.phase == MOVE:
        move = best = first_move(rules, position)
        best_lead = -np.inf
        while move.origin != NO_PLACE:
            copy(rules, trial, position)
            play(rules, trial, move)
            lead = lead_of(rules, trial, stick, side)
            if lead > best_lead:
                best, best_lead = move, lead
            move = next_move(rules, position, move)
        play(rules, position, best)
