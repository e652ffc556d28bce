"""Random play, and what every compiled policy needs. A policy returns a move, or no move to decline."""

import numpy as np

from chalker.analysis.compiled.chance import STRIDE, any_bit, below, lower_half, scramble, upper_half
from chalker.analysis.compiled.glance import glanced_target
from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.moves import Move, make_move, no_move, target_of
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.turn import decline, play
from chalker.analysis.native import inlined


class Players:
    stream: np.uint64


@inlined
def draw(rules: Rules, players: Players) -> np.uint64:
    players.stream += STRIDE
    return scramble(players.stream)


@inlined
def random_move(rules: Rules, position: Position, players: Players) -> Move:
    """Draw candidates evenly until one is legal, which is even among the legal ones and spares listing them."""
    if position.candidates:
        return _random_glanced_move(rules, position, players)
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


@inlined
def _random_glanced_move(rules: Rules, position: Position, players: Players) -> Move:
    candidates, stacks = position.candidates, position.stack_count[position.turn]
    while True:
        half = lower_half(draw(rules, players))
        if rules.duties and not rules.may_decline:
            # A duty leaves few candidates, so most draws among all the stacks would be wasted.
            stack = any_bit(half, candidates)
        elif rules.may_decline and below(upper_half(draw(rules, players)), stacks + 1) == 0:
            return no_move()
        else:
            stack = below(half, stacks)
        target = glanced_target(rules, position, stack) if candidates >> stack & 1 else NO_PLACE
        if target != NO_PLACE:
            return make_move(position.stacks[position.turn, stack], target, 0, stack, 0)


@inlined
def act(rules: Rules, position: Position, move: Move) -> bool:
    if rules.may_decline and move.origin == NO_PLACE:
        decline(rules, position)
        return False
    return play(rules, position, move)
