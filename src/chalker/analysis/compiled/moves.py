"""Which moves are legal.

Every move is one *candidate*: a way to spend, a stack, and a branch (0 for the stack's own route, then each shortcut
from its cell). No two legal candidates are the same move, so they can be walked or drawn from without a list.
"""

from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.detours import travel
from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.landing import empty_place_before, listed, may_leave, may_meet
from chalker.analysis.compiled.position import Position, meets
from chalker.analysis.compiled.rules import NO_DUTY, NO_PLACE, Rules
from chalker.analysis.native import inlined, routine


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
def open_moves(rules: Rules, position: Position) -> Move:
    """Settle which duty, or whether going backward, narrows the moves of this hand. Return the first of them."""
    position.backward = False
    for duty in range(len(rules.duty) if rules.dutiful else 0):
        position.duty = rules.duty[duty]
        move = first_move(rules, position)
        if move.origin != NO_PLACE:
            return move
    position.duty = NO_DUTY
    move = first_move(rules, position)
    if rules.backward and move.origin == NO_PLACE:
        position.backward = True
        move = first_move(rules, position)
    return move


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
            while branch < (rules.branches if rules.shortcuts else 1):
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
    if rules.dutiful and not meets(rules, position, origin, position.duty):
        return NO_PLACE
    if rules.backward and position.backward:
        return empty_place_before(rules, position, origin) if branch == 0 else NO_PLACE
    if rules.detours:
        return _take_detour(rules, position, origin, branch, amount)
    if rules.shortcuts and branch > 0:
        return _take_shortcut(rules, position, origin, branch, amount)
    return _advance(rules, position, origin, origin, amount)


@routine
def _take_detour(rules: Rules, position: Position, origin: int, branch: int, amount: int) -> int:
    """Branches that end in the same place are one move, so only the first counts."""
    if rules.branch[origin, branch] == NO_PLACE:
        return NO_PLACE
    target = travel(rules, position, origin, rules.branch[origin, branch], amount)
    for earlier in range(branch if target != NO_PLACE else 0):
        if travel(rules, position, origin, rules.branch[origin, earlier], amount) == target:
            return NO_PLACE
    return target


@routine
def _take_shortcut(rules: Rules, position: Position, origin: int, branch: int, amount: int) -> int:
    if rules.branch[origin, branch] == NO_PLACE:
        return NO_PLACE
    target = _advance(rules, position, origin, rules.branch[origin, branch], amount)
    if target == rules.off[origin]:
        # Bearing off is one move by whichever route, so only the first branch that does it counts.
        for earlier in range(branch):
            if _advance(rules, position, origin, rules.branch[origin, earlier], amount) == target:
                return NO_PLACE
    return target


@inlined
def _advance(rules: Rules, position: Position, origin: int, start: int, amount: int) -> int:
    """Move the pieces at `origin`, counting from `start`: the same cell, on their own route or on a shortcut."""
    distance = amount
    entering = rules.step[start] < 0
    if entering:
        if rules.limits_entry and not listed(rules.enter_with, amount):
            return NO_PLACE
        if rules.enter_first:
            distance = 1
    ahead = rules.ahead[start]
    bears_off = distance > ahead
    if bears_off:
        if entering or not _may_bear_off(rules, position, origin, ahead, amount):
            return NO_PLACE
        distance = ahead + 1
    if rules.must_stops and distance > rules.reach[start]:
        return NO_PLACE
    if (rules.blockades or rules.blocks) and _is_barred(rules, position, start, distance):
        return NO_PLACE
    target = start + distance
    if bears_off:
        target = rules.off[start]
    elif position.occupant[rules.cell[target]] != NO_PLACE and not may_meet(rules, position, origin, target):
        return NO_PLACE
    return target


@inlined
def _may_bear_off(rules: Rules, position: Position, origin: int, ahead: int, amount: int) -> bool:
    reaches = rules.bear_over or amount == ahead + 1 or (ahead == 0 and listed(rules.last_step_with, amount))
    return reaches and may_leave(rules, position, origin)


@inlined
def _is_barred(rules: Rules, position: Position, start: int, distance: int) -> bool:
    """Whether an opponent's blockade or block stands on the crossed cells."""
    own_side = rules.side[position.turn]
    run = 0
    holder = -1
    for crossed in range(start + 1, start + distance):
        cell = rules.cell[crossed]
        occupant = position.occupant[cell]
        seat = rules.seat[occupant]
        opposed = (occupant != NO_PLACE) & (rules.side[seat] != own_side)
        run = (run * (seat == holder) + 1) * opposed
        holder = seat
        if rules.blockades and run == rules.blockade:
            return True
        if rules.blocks and opposed & (position.count[cell] >= rules.block_size):
            return True
    return False
