"""Where counting an amount along one route ends, on an empty board.

Nothing here can see a position, so each answer is worked out once and then read from `rules.counted`. `shut` says
that the seat has yet to pass a capture gate. Step `length` of a route is off.
"""

from chalker.analysis.compiled.rules import AMOUNTS_KEPT, NO_PLACE, NONE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.native import inlined, rare, routine


@inlined
def count(rules: Rules, start: int, amount: int, shut: bool) -> int:
    """The place after the count and its repeats, or NO_PLACE."""
    target = rules.counted[1 if shut else 0, amount, start] if 0 <= amount < AMOUNTS_KEPT else rules.uncounted
    return _count_and_keep(rules, start, amount, shut) if target == rules.uncounted else int(target)


@rare
def _count_and_keep(rules: Rules, start: int, amount: int, shut: bool) -> int:
    target = place_at(rules, start, _last_step(rules, start, amount, shut))
    if 0 <= amount < AMOUNTS_KEPT:
        rules.counted[1 if shut else 0, amount, start] = target  # Racing threads write the same number.
    return target


@inlined
def length_of(rules: Rules, place: int) -> int:
    return int(rules.step[place] + rules.ahead[place] + 1)


@routine
def place_at(rules: Rules, start: int, step: int) -> int:
    """What a piece becomes by going from `start` to this step of its route, which may be NONE."""
    if step == NONE:
        return NO_PLACE
    if step == length_of(rules, start):
        return int(rules.off[start]) if rules.exit[rules.cell[start]] else NO_PLACE
    target = start - rules.step[start] + step
    return int(rules.rejoined[target] if target < start else target)


@inlined
def _last_step(rules: Rules, start: int, amount: int, shut: bool) -> int:
    origin, length, distance = int(rules.step[start]), length_of(rules, start), _distance(rules, start, amount)
    if distance == 0:
        return NONE
    step = origin + distance
    if shut and origin < rules.gate <= step:
        step = NONE if rules.loop_to == NONE else _round_again(rules, step)
    else:
        step = NONE if origin < 0 and step >= length else _within_route(rules, step, length)
    for nth in range(count_crossed(rules, start, amount, shut) if step != NONE else 0):
        if rules.stop[crossed_cell(rules, start, amount, shut, nth)]:
            return NONE
    stride = -abs(amount) if origin + distance > length else amount
    while step != NONE and step < length and rules.repeats[rules.cell[start - origin + step]]:
        further = step + stride
        step, stride = _within_route(rules, further, length), -abs(amount) if further > length else stride
    return step


@inlined
def _distance(rules: Rules, start: int, amount: int) -> int:
    """The steps that the amount is worth from here."""
    if rules.step[start] >= 0:
        return 1 if rules.ahead[start] == 0 and _is_listed(rules.last_step_with, amount) else amount
    if amount <= 0 or (rules.limits_entry and not _is_listed(rules.enter_with, amount)):
        return 0
    return 1 if rules.enter_first else amount


@inlined
def _is_listed(table: Table, amount: int) -> bool:
    return 0 < amount < len(table) and bool(table[amount])


@inlined
def count_crossed(rules: Rules, start: int, amount: int, shut: bool) -> int:
    """How many cells an allowed count passes over, before any bounce or repeat."""
    distance = _distance(rules, start, amount)
    loops = shut and rules.step[start] < rules.gate
    return int(abs(distance if loops else min(distance, rules.ahead[start] + 1)) - 1)


@inlined
def crossed_cell(rules: Rules, start: int, amount: int, shut: bool, nth: int) -> int:
    origin = rules.step[start]
    step = origin + (nth + 1 if amount > 0 else -nth - 1)
    return int(rules.cell[start - origin + (_round_again(rules, step) if shut and origin < rules.gate else step)])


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
