"""Which moves are legal.

Every move is one *candidate*: a way to spend, a stack, and a branch (0 for the stack's own route, then each shortcut
from its cell). No two legal candidates are the same move, so they can be walked or drawn from without a list.
"""

from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.counting import count
from chalker.analysis.compiled.detours import detour
from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.landing import empty_place_before, is_barred, may_land
from chalker.analysis.compiled.marked_moves import find_marked_moves
from chalker.analysis.compiled.position import Position, meets
from chalker.analysis.compiled.rules import NO_DUTY, NO_PLACE, Rules
from chalker.analysis.native import inlined, rare, routine


class Move(NamedTuple):
    origin: int
    """A place; NO_PLACE if there is no such move."""
    target: int
    spend: int
    stack: int
    branch: int


@inlined
def make_move(origin: int, target: int, spend: int, stack: int, branch: int) -> Move:
    """A Move whose fields all have one width, as the compiler needs."""
    return Move(np.int64(origin), np.int64(target), np.int64(spend), np.int64(stack), np.int64(branch))  # type: ignore[arg-type]


@inlined
def no_move() -> Move:
    return make_move(NO_PLACE, NO_PLACE, 0, 0, 0)


@inlined
def open_moves(rules: Rules, position: Position) -> bool:
    """Settle which duty, or whether going backward, narrows the moves of this hand. Return whether there are any."""
    return open_marked_moves(rules, position) if rules.has_marks else search_moves(rules, position)


@inlined
def open_marked_moves(rules: Rules, position: Position) -> bool:
    position.backward, position.duty = False, NO_DUTY
    if find_marked_moves(rules, position):
        return True
    position.backward = rules.backward
    return rules.backward and first_move(rules, position).origin != NO_PLACE


@rare
def search_moves(rules: Rules, position: Position) -> bool:
    """`open_moves` for any game."""
    position.backward, position.candidates = False, 0
    for rank in range(rules.duties + 1):
        position.duty = rules.duty[rank]
        if first_move(rules, position).origin != NO_PLACE:
            return True
    position.backward = rules.backward
    return rules.backward and first_move(rules, position).origin != NO_PLACE


@inlined
def first_move(rules: Rules, position: Position) -> Move:
    return _find_from(rules, position, 0, 0, 0)


@inlined
def next_move(rules: Rules, position: Position, move: Move) -> Move:
    return _find_from(rules, position, move.spend, move.stack, move.branch + 1)


@routine
def _find_from(rules: Rules, position: Position, spend: int, stack: int, branch: int) -> Move:
    spends = count_spends(rules, position)
    while spend < spends:
        amount = amount_of(rules, position, spend)
        while stack < position.stack_count[position.turn]:
            origin = position.stacks[position.turn, stack]
            while branch < rules.branches:
                target = target_of(rules, position, origin, branch, amount)
                if target != NO_PLACE:
                    return make_move(origin, target, spend, stack, branch)
                branch += 1
            stack, branch = stack + 1, 0
        spend, stack = spend + 1, 0
    return no_move()


@inlined
def target_of(rules: Rules, position: Position, origin: int, branch: int, amount: int) -> int:
    """Where a candidate goes, or NO_PLACE if it is illegal."""
    if position.duty != NO_DUTY and not meets(rules, position, origin, position.duty):
        return NO_PLACE
    if branch > 0 or position.backward or rules.detours:
        return _unusual_target(rules, position, origin, branch, amount)
    target = count(rules, origin, amount, False)
    if target == NO_PLACE or is_barred(rules, position, origin, amount, False):
        return NO_PLACE
    return target if may_land(rules, position, origin, target) else NO_PLACE


@rare
def _unusual_target(rules: Rules, position: Position, origin: int, branch: int, amount: int) -> int:
    if position.backward:
        return empty_place_before(rules, position, origin) if branch == 0 else NO_PLACE
    if rules.branch[origin, branch] == NO_PLACE or (branch > 0 and amount < 0):
        return NO_PLACE
    target = detour(rules, position, origin, rules.branch[origin, branch], amount)
    if target == NO_PLACE or not may_land(rules, position, origin, target):
        return NO_PLACE
    # Branches that end in the same place are one move, so only the first counts.
    for earlier in range(branch):
        if detour(rules, position, origin, rules.branch[origin, earlier], amount) == target:
            return NO_PLACE
    return target
