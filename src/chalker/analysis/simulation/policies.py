"""Random play. Like every policy it returns a move, or no move to decline."""

from chalker.analysis.compiled.chance import Chance, any_bit, below, draw, lower_half, upper_half
from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.marked_moves import marked_target
from chalker.analysis.compiled.moves import Move, make_move, no_move, target_of
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.native import inlined


@inlined
def random_move(rules: Rules, position: Position, chance: Chance) -> Move:
    """Draw candidates evenly until one is legal, which is even among the legal ones and spares listing them."""
    if position.candidates:
        return _random_marked_move(rules, position, chance)
    spends, stacks = count_spends(rules, position), position.stack_count[position.turn]
    branches = rules.branches
    while True:
        bits = draw(rules, chance)
        if rules.may_decline and below(upper_half(draw(rules, chance)), spends * stacks * branches + 1) == 0:
            return no_move()
        spend, stack = below(upper_half(bits), spends), below(lower_half(bits), stacks)
        branch = below(upper_half(draw(rules, chance)), branches) if branches > 1 else 0
        origin = position.stacks[position.turn, stack]
        target = target_of(rules, position, origin, branch, amount_of(rules, position, spend))
        if target != NO_PLACE:
            return make_move(origin, target, spend, stack, branch)


@inlined
def _random_marked_move(rules: Rules, position: Position, chance: Chance) -> Move:
    candidates, stacks = position.candidates, position.stack_count[position.turn]
    while True:
        half = lower_half(draw(rules, chance))
        if rules.duties and not rules.may_decline:
            # A duty leaves few candidates, so most draws among all the stacks would be wasted.
            stack = any_bit(half, candidates)
        elif rules.may_decline and below(upper_half(draw(rules, chance)), stacks + 1) == 0:
            return no_move()
        else:
            stack = below(half, stacks)
        target = marked_target(rules, position, stack) if candidates >> stack & 1 else NO_PLACE
        if target != NO_PLACE:
            return make_move(position.stacks[position.turn, stack], target, 0, stack, 0)
