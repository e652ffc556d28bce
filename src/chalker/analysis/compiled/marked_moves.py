"""Which stacks can move, found from tables of marks in a game where each has at most one move for a hand.

Most moves have nothing in their way and end plainly, so tables find them without a branch. The rest are
*doubtful*, and the rules are asked about one only when its answer matters. A set of stacks is a byte, a bit for each.
"""

import numpy as np

from chalker.analysis.compiled.landing import is_barred, may_land
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import COUNTS, FIRST_DUTY, NO_PLACE, SECOND_DUTY, SURE, Rules
from chalker.analysis.native import count_trailing_zeros, inlined, rare, routine

_USUAL_STACKS = 4


@inlined
def find_marked_moves(rules: Rules, position: Position) -> bool:
    """Set `candidates`, `doubtful` and `duty`, and return whether there is a move forward."""
    stacks, marks = position.stack_count[position.turn], 0
    for stack in range(_USUAL_STACKS):  # Whether in use or not: a loop of fixed length is never mispredicted.
        marks |= _marks_of(rules, position, stack) << stack
    stack = _USUAL_STACKS
    while stack < stacks:
        marks |= _marks_of(rules, position, stack) << stack
        stack += 1
    candidates = (marks >> COUNTS) & ((1 << stacks) - 1)
    doubtful = candidates if position.blocks > 0 else ~marks >> SURE
    position.doubtful = doubtful
    allowed = position.candidates = _narrow_to_duty(rules, position, candidates, marks)
    if allowed and not allowed & ~doubtful:
        _settle_doubts(rules, position, candidates, marks)
    return position.candidates != 0


@rare
def _settle_doubts(rules: Rules, position: Position, candidates: int, marks: int) -> None:
    """Until one candidate is sure, or none is left."""
    while position.candidates and not position.candidates & ~position.doubtful:
        stack = count_trailing_zeros(position.candidates)
        position.doubtful ^= 1 << stack
        candidates ^= (not _is_legal(rules, position, stack)) << stack
        position.candidates = _narrow_to_duty(rules, position, candidates, marks)


@inlined
def _marks_of(rules: Rules, position: Position, stack: int) -> int:
    origin, amount = position.stacks[position.turn, stack], position.hand_value[0]
    occupant = position.occupant[rules.end_cell[amount, origin]]
    return np.int64(rules.marks[amount, origin] & rules.marks_kept[position.turn, occupant])  # type: ignore[return-value]


@inlined
def _narrow_to_duty(rules: Rules, position: Position, candidates: int, marks: int) -> int:
    if not rules.duties:
        return candidates
    bound = candidates * (position.count[rules.yard[position.turn]] > 0)
    first, second = bound & marks >> FIRST_DUTY, bound & marks >> SECOND_DUTY
    position.duty = rules.duty[(first == 0) * (1 + (second == 0))]
    return first or second or candidates


@inlined
def marked_target(rules: Rules, position: Position, stack: int) -> int:
    """Where one of the candidates goes, or NO_PLACE if it turns out to be illegal."""
    if position.doubtful >> stack & 1 and not _is_legal(rules, position, stack):
        return NO_PLACE
    return int(rules.counted[0, position.hand_value[0], position.stacks[position.turn, stack]])


@routine
def _is_legal(rules: Rules, position: Position, stack: int) -> bool:
    origin, amount = position.stacks[position.turn, stack], position.hand_value[0]
    target = rules.counted[0, amount, origin]
    return may_land(rules, position, origin, target) and not is_barred(rules, position, origin, amount, False)
