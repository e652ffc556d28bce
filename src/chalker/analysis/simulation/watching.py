"""Tells a game's `Course` what happens in native code."""

from chalker.analysis.compiled.bitmask import Duel, Masks
from chalker.analysis.compiled.choices import is_choice
from chalker.analysis.compiled.moves import first_move, next_move, no_move
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.native import count_bits, count_trailing_zeros, rare, routine
from chalker.analysis.simulation.course import Course, begin_turn, begins_round, note_choice


@rare
def watch_throw(rules: Rules, position: Position, course: Course) -> None:
    """Just before a throw."""
    if position.turns_ended < course.turns:
        return
    if begins_round(course, position.turn):
        _count_steps_left(rules, position, course)
    begin_turn(course, position.turn, rules.sides)


@routine
def _count_steps_left(rules: Rules, position: Position, course: Course) -> None:
    for side in range(rules.sides):
        course.left[side] = 0
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat]):
            place = position.stacks[seat, stack]
            course.left[rules.side[seat]] += (rules.ahead[place] + 1) * position.count[rules.cell[place]]


@rare
def watch_moves(rules: Rules, position: Position, course: Course) -> None:
    """Just before a move. Moves between the same two cells are no choice."""
    sure = position.candidates & ~position.doubtful
    if is_choice(rules, no_move()) or (count_bits(sure) > 1 and rules.stacks_lie_apart):
        note_choice(course)
    if course.last_choice == course.turns or count_bits(position.candidates) == 1:
        return
    move = first = first_move(rules, position)
    while move.origin != NO_PLACE:
        from_elsewhere = rules.ground[rules.cell[move.origin]] != rules.ground[rules.cell[first.origin]]
        to_elsewhere = rules.ground[rules.cell[move.target]] != rules.ground[rules.cell[first.target]]
        if from_elsewhere or to_elsewhere:
            note_choice(course)
            return
        move = next_move(rules, position, move)


@routine
def watch_duel(masks: Masks, duel: Duel, origins: int, course: Course) -> None:
    """After a throw, which allows moves from `origins`."""
    if course.turns == 0 or duel.turn != course.seat:
        course.left[duel.turn] = _steps_left(masks.off[duel.turn], duel.own, duel.own_waiting)
        course.left[1 - duel.turn] = _steps_left(masks.off[1 - duel.turn], duel.other, duel.other_waiting)
        begin_turn(course, duel.turn, 2)
    if origins & (origins - 1):
        note_choice(course)


@routine
def _steps_left(off: int, pieces: int, waiting: int) -> int:
    steps, on_board = off * waiting, pieces & ~1
    while on_board:
        steps += off - count_trailing_zeros(on_board)
        on_board &= on_board - 1
    return steps
