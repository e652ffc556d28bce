"""Which moves are legal.

Every move is one *candidate*: a way to spend, a stack, and a branch (0 for the stack's own route, then each shortcut
from its cell). No two legal candidates are the same move, so they can be walked or drawn from without a list.
"""

from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.hand import amount_of, count_spends
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table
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
    if rules.backward and position.backward:
        return empty_place_before(rules, position, origin) if branch == 0 else NO_PLACE
    if rules.shortcuts and branch > 0:
        return _take_shortcut(rules, position, origin, branch, amount)
    return _advance(rules, position, origin, origin, amount)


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
        if rules.limits_entry and not _listed(rules.enter_with, amount):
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
    elif position.occupant[rules.cell[target]] != NO_PLACE and not _may_meet(rules, position, origin, target):
        return NO_PLACE
    return target


@inlined
def _listed(table: Table, amount: int) -> bool:
    return amount < len(table) and bool(table[amount])


@inlined
def _may_bear_off(rules: Rules, position: Position, origin: int, ahead: int, amount: int) -> bool:
    seat = position.turn
    if not (rules.bear_over or amount == ahead + 1 or (ahead == 0 and _listed(rules.last_step_with, amount))):
        return False
    if not rules.exit[rules.cell[origin]] or (rules.capture_to_finish and not position.captured[seat]):
        return False
    if rules.team_order:
        earlier = rules.listed_before[seat]
        while earlier >= 0:
            if position.left[earlier] > 0:
                return False
            earlier = rules.listed_before[earlier]
    return True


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


@inlined
def movers_at(rules: Rules, position: Position, origin: int) -> int:
    movers = 1
    if rules.together and rules.step[origin] >= 0:
        movers = position.count[rules.cell[origin]]
    return movers


@inlined
def _may_meet(rules: Rules, position: Position, origin: int, target: int) -> bool:
    """Whether the movers may land on a cell that is occupied."""
    cell = rules.cell[target]
    other = position.occupant[cell]
    if rules.seat[other] == position.turn:
        return _may_join(rules, position, origin, target, other)
    if rules.side[rules.seat[other]] == rules.side[position.turn] or rules.safe[cell]:
        return False
    movers = movers_at(rules, position, origin)
    if rules.immunity and movers < position.count[cell]:
        return False
    if rules.blocks and position.count[cell] >= rules.block_size:
        return False
    if rules.pairs_safe and _has_neighbour(rules, position, other):
        return False
    if rules.swap and rules.step[origin] >= 0:
        left = rules.cell[origin]
        return movers == position.count[left] and first_visit(rules, other, left) != NO_PLACE
    return True


@inlined
def _may_join(rules: Rules, position: Position, origin: int, target: int, other: int) -> bool:
    if not (rules.share or rules.together):
        return False
    by_shortcut = rules.route[other] != rules.route[target] and rules.reserve[other] == rules.reserve[target]
    return other == target or (rules.together and by_shortcut)


@inlined
def _has_neighbour(rules: Rules, position: Position, place: int) -> bool:
    seat = rules.seat[place]
    behind = rules.step[place] > 0 and _is_held_by(rules, position, place - 1, seat)
    return behind or (rules.ahead[place] > 0 and _is_held_by(rules, position, place + 1, seat))


@inlined
def _is_held_by(rules: Rules, position: Position, place: int, seat: int) -> bool:
    occupant = position.occupant[rules.cell[place]]
    return bool(occupant != NO_PLACE and rules.seat[occupant] == seat)


@inlined
def first_visit(rules: Rules, place: int, cell: int) -> int:
    """The place at which this place's route first comes to the cell, if it does."""
    step = rules.first_step[rules.route[place], cell]
    return NO_PLACE if step < 0 else int(place - rules.step[place] + step)


@routine
def empty_place_before(rules: Rules, position: Position, place: int) -> int:
    for behind in range(place - 1, place - rules.step[place] - 1, -1):
        if position.occupant[rules.cell[behind]] == NO_PLACE:
            return behind
    return NO_PLACE
