"""Moves that can leap, go backward, bounce, go round a gate, repeat or jump, or that a trap can prevent.

The work is done in steps of one route. `first` is the place of its step 0, and step `length` is off.
"""

from chalker.analysis.compiled.landing import listed, may_leave, may_meet, movers_at
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import ALWAYS, IF_OPPONENT, NO_PLACE, NONE, OFF, Rules
from chalker.analysis.native import inlined, routine


@routine
def travel(rules: Rules, position: Position, origin: int, start: int, amount: int) -> int:
    """Where the pieces at `origin` end, counting from `start`: the same cell, on their own route or on a shortcut."""
    if amount == 0 or (rules.trap[rules.cell[origin]] and _is_alone(rules, position, origin)):
        return NO_PLACE
    step = _leap(rules, position, origin, amount)
    if step != NONE:
        start = origin
    elif amount > 0 or start == origin:
        step = _count(rules, position, start, amount)
        step = _jump(rules, position, origin, start, step)
    if step == NONE:
        return NO_PLACE
    if step == _length(rules, start):
        return int(rules.off[start]) if may_leave(rules, position, origin) else NO_PLACE
    target = start - rules.step[start] + step
    if step < rules.step[start]:
        target = rules.rejoined[target]
    is_free = position.occupant[rules.cell[target]] == NO_PLACE or may_meet(rules, position, origin, target)
    return int(target) if is_free else NO_PLACE


@inlined
def _length(rules: Rules, place: int) -> int:
    return int(rules.step[place] + rules.ahead[place] + 1)


@inlined
def _step_of(rules: Rules, place: int, target: int) -> int:
    """Where a jump or leap leads on this place's route; NONE if the route lacks its target."""
    return _length(rules, place) if target == OFF else int(rules.first_step[rules.route[place], target])


@inlined
def _leap(rules: Rules, position: Position, origin: int, amount: int) -> int:
    for leap in range(rules.leaps):
        faces = rules.leap_faces[leap]
        fits = rules.leap_amount[leap] == amount if faces == NONE else faces == position.faces
        if fits and rules.leap_from[leap] == rules.ground[rules.cell[origin]]:
            step = _step_of(rules, origin, rules.leap_to[leap])
            if step != NONE:
                return step
    return NONE


@inlined
def _count(rules: Rules, position: Position, start: int, amount: int) -> int:
    """The step after the count and its repeats, or NONE."""
    origin, length, distance = int(rules.step[start]), _length(rules, start), amount
    if origin < 0:
        if amount < 0 or (rules.limits_entry and not listed(rules.enter_with, amount)):
            return NONE
        distance = 1 if rules.enter_first else amount
    elif origin == length - 1 and amount > 0 and listed(rules.last_step_with, amount):
        distance = 1
    step = origin + distance
    loops = rules.gated and not position.captured[position.turn] and origin < rules.gate <= step
    if loops:
        step = NONE if rules.loop_to == NONE else _round_again(rules, step)
    elif origin < 0 and step >= length:
        return NONE
    else:
        step = _within_route(rules, step, length)
    if step == NONE or _is_barred(rules, position, start, distance if loops else min(distance, length - origin), loops):
        return NONE
    stride = -abs(amount) if origin + distance > length else amount
    while step != NONE and step < length and rules.repeats[rules.cell[start - origin + step]]:
        further = step + stride
        step, stride = _within_route(rules, further, length), -abs(amount) if further > length else stride
    return step


@inlined
def _round_again(rules: Rules, step: int) -> int:
    return step if step < rules.gate else rules.loop_to + (step - rules.gate) % (rules.gate - rules.loop_to)


@inlined
def _within_route(rules: Rules, step: int, length: int) -> int:
    """What becomes of a count that may have gone past either end."""
    if step < length:
        return max(step, NONE)
    if rules.fills:
        return NONE
    if step == length or rules.bear_over:
        return length
    return max(2 * length - step, NONE) if rules.bounces else NONE


@inlined
def _is_barred(rules: Rules, position: Position, start: int, distance: int, loops: bool) -> bool:
    """Whether a stop, a blockade or a block is among the crossed cells."""
    if not (rules.must_stops or rules.blockades or rules.blocks):
        return False
    origin, run, holder = rules.step[start], 0, -1
    for crossed in range(1, abs(distance)):
        step = origin + (crossed if distance > 0 else -crossed)
        cell = rules.cell[start - origin + (_round_again(rules, step) if loops else step)]
        seat = rules.seat[position.occupant[cell]]
        opposed = position.occupant[cell] != NO_PLACE and rules.side[seat] != rules.side[position.turn]
        run, holder = (run * (seat == holder) + 1) * opposed, seat
        is_block = rules.blocks and opposed and position.count[cell] >= rules.block_size
        if rules.stop[cell] or is_block or (rules.blockades and run == rules.blockade):
            return True
    return False


@inlined
def _jump(rules: Rules, position: Position, origin: int, start: int, step: int) -> int:
    if step == NONE or step == _length(rules, start):
        return step
    cell = rules.cell[start - rules.step[start] + step]
    target = rules.jump_to[cell]
    if target == NONE or _step_of(rules, start, target) == NONE:
        return step
    if rules.jump_when[cell] == ALWAYS or _holds(rules, position, origin, cell):
        return _step_of(rules, start, target)
    return NONE if rules.jump_or_nothing[cell] else step


@routine
def _holds(rules: Rules, position: Position, origin: int, cell: int) -> bool:
    """Whether the `when` of the cell's jump holds."""
    source, target, pieces = rules.ground[cell], rules.jump_to[cell], 0
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat]):
            place = position.stacks[seat, stack]
            ground = rules.ground[rules.cell[place]]
            if rules.jump_when[cell] == IF_OPPONENT:
                pieces += ground == source and rules.side[seat] != rules.side[position.turn]
            elif ground in (source, target):
                pieces += position.count[rules.cell[place]] - (
                    movers_at(rules, position, origin) if place == origin else 0
                )
    return pieces > 0 if rules.jump_when[cell] == IF_OPPONENT else pieces == 0


@routine
def _is_alone(rules: Rules, position: Position, origin: int) -> bool:
    """Whether no other seat has a piece on this place's cell."""
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat] if seat != position.turn else 0):
            if rules.ground[rules.cell[position.stacks[seat, stack]]] == rules.ground[rules.cell[origin]]:
                return False
    return True
