"""The built-in ways to choose a move. Each returns a move, or no move to decline."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from chalker.analysis.compiled.chance import STRIDE, below, lower_half, scramble, upper_half
from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.moves import Move, first_move, make_move, next_move, no_move, target_of
from chalker.analysis.compiled.position import MOVE, OVER, THROW, Position, copy
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table, new_struct
from chalker.analysis.compiled.turn import decline, open_hand, play, throw
from chalker.analysis.native import inlined, routine
from chalker.analysis.simulation.job import POLICIES

RANDOM, GREEDY = map(POLICIES.index, ("random", "greedy"))
ROOM_TO_THINK = 3
"""The spare positions that `choose` needs."""
_WIN = 1e9
_TIE = 1e-9
_AFTER_MOVE, _AFTER_THROW, _TRIAL = range(ROOM_TO_THINK)


class Players:
    stream: np.uint64
    policy: Annotated[Table, np.int64, "seats"]
    to_go: Annotated[Table, np.float64, "places"]
    """The steps that a piece has left, with what it takes to enter or to get out of a dead end counted as steps."""
    throw_worth: float
    first_capture_worth: float


def new_players(rules: Rules, policies: Sequence[str]) -> Players:
    players = new_struct(Players, rules.sizes)
    players.policy[: len(policies)] = [POLICIES.index(policy) for policy in policies]
    amounts = rules.thrown.sum(axis=1)
    players.throw_worth = (rules.chance * amounts).sum()
    to_go = np.where(rules.branch != NO_PLACE, rules.ahead[rules.branch] + 1.0, np.inf).min(axis=1)
    if rules.spec.enter_with is not None:
        entering = rules.chance[np.isin(amounts, list(rules.spec.enter_with))].sum()
        to_go[rules.step < 0] += players.throw_worth / max(entering, 0.05)
    longest = max(len(route.cells) for route in rules.spec.routes)
    if rules.dead_ends:
        to_go[rules.finishes == 0] += longest
    players.to_go[:] = to_go
    players.first_capture_worth = longest if rules.capture_to_finish or rules.gated else 0
    return players


@inlined
def draw(rules: Rules, players: Players) -> np.uint64:
    players.stream += STRIDE
    return scramble(players.stream)


@inlined
def random_move(rules: Rules, position: Position, players: Players) -> Move:
    """Draw candidates evenly until one is legal, which is even among the legal ones and spares listing them."""
    spends, stacks = count_spends(rules, position), position.stack_count[position.turn]
    branches = rules.branches if rules.shortcuts else 1
    while True:
        bits = draw(rules, players)
        if rules.may_decline and below(upper_half(draw(rules, players)), spends * stacks * branches + 1) == 0:
            return no_move()
        spend, stack = below(upper_half(bits), spends), below(lower_half(bits), stacks)
        branch = below(upper_half(draw(rules, players)), branches) if rules.shortcuts else 0
        origin = position.stacks[position.turn, stack]
        target = target_of(rules, position, origin, branch, amount_of(rules, position, spend))
        if target != NO_PLACE:
            return make_move(origin, target, spend, stack, branch)


@routine
def choose(rules: Rules, position: Position, players: Players, room: Table, stop: Table) -> Move:
    policy = players.policy[position.turn]
    if policy == RANDOM:
        return random_move(rules, position, players)
    move = best = first_move(rules, position)
    if not rules.may_decline and next_move(rules, position, move).origin == NO_PLACE:
        return move
    side, after = rules.side[position.turn], room[_AFTER_MOVE]
    best_lead, ties = -np.inf, 0
    while move.origin != NO_PLACE or rules.may_decline:
        copy(rules, after, position)
        act(rules, after, move)
        lead = _lead(rules, after, players, side) if policy == GREEDY else _foresee(rules, players, side, room)
        if lead > best_lead + _TIE:
            best_lead, ties = lead, 0
        if lead >= best_lead - _TIE:
            ties += 1
            if below(upper_half(draw(rules, players)), ties) == 0:
                best = move
        if move.origin == NO_PLACE or stop[0]:
            break
        move = next_move(rules, position, move)
    return best


@inlined
def act(rules: Rules, position: Position, move: Move) -> bool:
    if rules.may_decline and move.origin == NO_PLACE:
        decline(rules, position)
        return False
    return play(rules, position, move)


@routine
def _foresee(rules: Rules, players: Players, side: int, room: Table) -> float:
    """The side's mean lead once this hand and the next throw, whoever's it is, have been played greedily."""
    position, after = room[_AFTER_MOVE], room[_AFTER_THROW]
    _finish_hand(rules, position, players, room[_TRIAL])
    if position.phase == OVER:
        return _lead(rules, position, players, side)
    lead = 0.0
    for outcome in range(rules.throws):
        copy(rules, after, position)
        throw(rules, after, outcome)
        if rules.bank and after.phase == THROW and after.hand_size > 0:
            # A banked run has no end to search to: play its first score, and owe the rest.
            after.owed = True
            open_hand(rules, after)
        _finish_hand(rules, after, players, room[_TRIAL])
        lead += rules.chance[outcome] * _lead(rules, after, players, side)
    return lead


@routine
def _finish_hand(rules: Rules, position: Position, players: Players, trial: Position) -> None:
    side = rules.side[position.turn]
    while position.phase == MOVE:
        move = best = first_move(rules, position)
        best_lead = -np.inf
        while move.origin != NO_PLACE:
            copy(rules, trial, position)
            play(rules, trial, move)
            lead = _lead(rules, trial, players, side)
            if lead > best_lead:
                best, best_lead = move, lead
            move = next_move(rules, position, move)
        play(rules, position, best)


@routine
def _lead(rules: Rules, position: Position, players: Players, side: int) -> float:
    """How many steps the side is ahead of the average opposing side."""
    if position.phase == OVER:
        return _WIN if position.winner == side else -_WIN
    lead = 0.0
    for seat in range(rules.seats):
        progress = players.first_capture_worth * position.captured[seat]
        for stack in range(position.stack_count[seat]):
            place = position.stacks[seat, stack]
            progress -= players.to_go[place] * position.count[rules.cell[place]]
        if seat == position.turn:
            progress += players.throw_worth * ((position.phase == THROW) + position.owed)
            for index in range(position.hand_size):
                progress += position.hand_value[index] * position.hand_copies[index]
        lead += progress if rules.side[seat] == side else -progress / (rules.sides - 1)
    return lead
