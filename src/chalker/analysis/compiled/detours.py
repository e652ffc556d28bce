"""Moves that do not simply end where their count does: traps, leaps, jumps and the capture gate."""

from chalker.analysis.compiled.counting import count, length_of, place_at
from chalker.analysis.compiled.landing import is_barred, movers_at
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import ALWAYS, IF_OPPONENT, NO_PLACE, NONE, OFF, Rules
from chalker.analysis.native import inlined, routine


@routine
def detour(rules: Rules, position: Position, origin: int, start: int, amount: int) -> int:
    """Where the pieces at `origin` go if they can land there, counting from `start`."""
    if amount == 0 or (rules.trap[rules.cell[origin]] and _is_alone(rules, position, origin)):
        return NO_PLACE
    step = _leap(rules, position, origin, amount)
    if step != NONE:
        return place_at(rules, origin, step)
    shut = rules.gated and not position.captured[position.turn]
    target = count(rules, start, amount, shut)
    if target == NO_PLACE or is_barred(rules, position, start, amount, shut):
        return NO_PLACE
    cell = rules.cell[target]
    step = _step_of(rules, start, rules.jump_to[cell])
    if step == NONE:
        return target
    if rules.jump_when[cell] == ALWAYS or _holds(rules, position, origin, cell):
        return place_at(rules, start, step)
    return NO_PLACE if rules.jump_or_nothing[cell] else target


@inlined
def _step_of(rules: Rules, place: int, target: int) -> int:
    """Where a jump or leap leads on this place's route; NONE if the route lacks its target."""
    if target == NONE:
        return NONE
    return length_of(rules, place) if target == OFF else int(rules.first_step[rules.route[place], target])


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
