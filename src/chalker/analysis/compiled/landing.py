"""Whether a move may end where it does."""

from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.native import inlined, routine


@inlined
def listed(table: Table, amount: int) -> bool:
    """For an amount above 0."""
    return amount < len(table) and bool(table[amount])


@inlined
def may_leave(rules: Rules, position: Position, origin: int) -> bool:
    seat = position.turn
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
def movers_at(rules: Rules, position: Position, origin: int) -> int:
    movers = 1
    if rules.together and rules.step[origin] >= 0:
        movers = position.count[rules.cell[origin]]
    return movers


@inlined
def may_meet(rules: Rules, position: Position, origin: int, target: int) -> bool:
    """Whether the movers may land on a cell that is occupied."""
    cell = rules.cell[target]
    other = position.occupant[cell]
    if rules.seat[other] == position.turn:
        return _may_join(rules, origin, target, other)
    if rules.side[rules.seat[other]] == rules.side[position.turn] or rules.safe[cell]:
        return False
    movers = movers_at(rules, position, origin)
    if rules.immunity and movers < position.count[cell]:
        return False
    if rules.blocks and position.count[cell] >= rules.block_size:
        return False
    if rules.pairs_safe and has_neighbour(rules, position, other):
        return False
    if rules.swap and rules.step[origin] >= 0:
        left = rules.cell[origin]
        leaves_none = movers == position.count[left] or bool(rules.shared[left])
        return leaves_none and first_visit(rules, other, left) != NO_PLACE
    return True


@inlined
def _may_join(rules: Rules, origin: int, target: int, other: int) -> bool:
    if target == origin or rules.shared[rules.cell[target]]:
        return True
    if not (rules.share or rules.together):
        return False
    by_shortcut = rules.route[other] != rules.route[target] and rules.reserve[other] == rules.reserve[target]
    return other == target or (rules.together and by_shortcut)


@inlined
def has_neighbour(rules: Rules, position: Position, place: int) -> bool:
    seat = rules.seat[place]
    behind = rules.step[place] > 0 and _is_held_by(rules, position, place - 1, seat)
    return behind or (rules.ahead[place] > 0 and _is_held_by(rules, position, place + 1, seat))


@inlined
def _is_held_by(rules: Rules, position: Position, place: int, seat: int) -> bool:
    occupant = position.occupant[rules.cell[place]]
    return bool(occupant != NO_PLACE and rules.seat[occupant] == seat and not rules.shared[rules.cell[place]])


@inlined
def first_visit(rules: Rules, place: int, cell: int) -> int:
    """The place at which this place's route first comes to the cell, if it does."""
    step = rules.first_step[rules.route[place], cell]
    return NO_PLACE if step < 0 else int(place - rules.step[place] + step)


@routine
def empty_place_before(rules: Rules, position: Position, place: int) -> int:
    for behind in range(place - 1, place - rules.step[place] - 1, -1):
        if position.occupant[rules.cell[behind]] == NO_PLACE or rules.shared[rules.cell[behind]]:
            return behind
    return NO_PLACE
