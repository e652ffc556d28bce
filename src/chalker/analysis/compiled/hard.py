"""Choosing a move by a trained player's estimate, with no search beyond the hand."""

from chalker.analysis.compiled.choices import act, is_choice
from chalker.analysis.compiled.hand import count_values
from chalker.analysis.compiled.moves import Move, first_move, next_move
from chalker.analysis.compiled.network import Mind, estimate
from chalker.analysis.compiled.position import MOVE, OVER, Position, copy
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.native import inlined, routine

ROOM_FOR_HARD = 2
"""The spare positions that a choice needs."""
_AFTER_MOVE, _TRIAL = range(ROOM_FOR_HARD)
_LONGEST_PLAN = 5


@routine
def best_move(rules: Rules, position: Position, mind: Mind, room: Table, stop: Table) -> Move:
    """No move means to decline. It leaves the chances after that move in `best_chances`."""
    after, network = room[_AFTER_MOVE], mind.network
    move = best = first_move(rules, position)
    best_merit = -1.0
    while is_choice(rules, move):
        copy(rules, after, position)
        act(rules, after, move)
        while after.phase == MOVE and _is_worth_planning(rules, after):
            act(rules, after, _best_at_once(rules, after, mind, room[_TRIAL]))
        merit = _merit(rules, after, mind, rules.side[position.turn])
        if merit > best_merit:
            best, best_merit = move, merit
            for outcome in range(rules.sides + 1):
                network.best_chances[outcome] = network.chances[outcome]
        if move.origin == NO_PLACE or stop[0]:
            break
        move = next_move(rules, position, move)
    return best


@inlined
def _is_worth_planning(rules: Rules, position: Position) -> bool:
    """The network can judge a hand that is half played. Split dice and long runs have too many ways to finish."""
    return not rules.values_combine and count_values(rules, position) <= _LONGEST_PLAN


@routine
def _best_at_once(rules: Rules, position: Position, mind: Mind, trial: Position) -> Move:
    move = best = first_move(rules, position)
    best_merit = -1.0
    while is_choice(rules, move):
        copy(rules, trial, position)
        act(rules, trial, move)
        merit = _merit(rules, trial, mind, rules.side[position.turn])
        if merit > best_merit:
            best, best_merit = move, merit
        if move.origin == NO_PLACE:
            break
        move = next_move(rules, position, move)
    return best


@inlined
def _merit(rules: Rules, position: Position, mind: Mind, side: int) -> float:
    """A win is better than a chance that only rounds to 1."""
    estimate(rules, position, mind.facts, mind.sight, mind.network)
    return float(mind.network.chances[side]) + (position.phase == OVER and position.winner == side)
