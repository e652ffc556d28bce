"""Whether the other pieces let a move pass, and end where it does."""

from chalker.analysis.compiled.counting import count_crossed, crossed_cell
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.native import inlined, routine


@inlined
def is_barred(rules: Rules, position: Position, start: int, amount: int, shut: bool) -> bool:
    """Whether an opponent's block or blockade stands on the cells that a count crosses."""
    return _may_be_barred(rules, position, amount) and _crosses_a_bar(rules, position, start, amount, shut)


@inlined
def _may_be_barred(rules: Rules, position: Position, amount: int) -> bool:
    return position.blocks > 0 or (rules.blockades and abs(amount) > rules.blockade)


@inlined
def _crosses_a_bar(rules: Rules, position: Position, start: int, amount: int, shut: bool) -> bool:
    run, holder, nth = 0, -1, count_crossed(rules, start, amount, shut)
    while nth > 0:
        nth -= 1
        cell = crossed_cell(rules, start, amount, shut, nth)
        occupant = position.occupant[cell]
        seat = rules.seat[occupant]
        opposed = (occupant != NO_PLACE) & (rules.side[seat] != rules.side[position.turn])
        run, holder = (run * (seat == holder) + 1) * opposed, seat
        if opposed & ((run == rules.blockade) | (rules.blocks & (position.count[cell] >= rules.block_size))):
            return True
        if not rules.blocks and run + nth < rules.blockade:
            break
    return False


@inlined
def may_land(rules: Rules, position: Position, origin: int, target: int) -> bool:
    if target == rules.off[target]:
        return _may_leave(rules, position)
    return position.occupant[rules.cell[target]] == NO_PLACE or _may_meet(rules, position, origin, target)


@inlined
def _may_leave(rules: Rules, position: Position) -> bool:
    seat = position.turn
    if rules.capture_to_finish and not position.captured[seat]:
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
def _may_meet(rules: Rules, position: Position, origin: int, target: int) -> bool:
    """Whether the movers may land on a cell that is occupied."""
    cell = rules.cell[target]
    other = position.occupant[cell]
    if rules.seat[other] == position.turn:
        return _may_join(rules, origin, target, other)
    if rules.side[rules.seat[other]] == rules.side[position.turn] or rules.sheltered[cell]:
        return False
    movers = movers_at(rules, position, origin)
    if is_protected(rules, position, other, movers):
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
def is_protected(rules: Rules, position: Position, place: int, movers: int) -> bool:
    """Whether the stack at the place cannot be hit by this many pieces, its cell aside."""
    size = position.count[rules.cell[place]]
    if (rules.immunity and movers < size) or (rules.blocks and size >= rules.block_size):
        return True
    return rules.pairs_safe and _has_neighbour(rules, position, place)


@inlined
def _has_neighbour(rules: Rules, position: Position, place: int) -> bool:
    seat = rules.seat[place]  # With & and |, since no processor could predict these as branches.
    behind = (rules.step[place] > 0) & _is_held_by(rules, position, place - 1, seat)
    return bool(behind | ((rules.ahead[place] > 0) & _is_held_by(rules, position, place + 1, seat)))


@inlined
def _is_held_by(rules: Rules, position: Position, place: int, seat: int) -> bool:
    occupant = position.occupant[rules.cell[place]]
    return bool((occupant != NO_PLACE) & (rules.seat[occupant] == seat) & (not rules.shared[rules.cell[place]]))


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
