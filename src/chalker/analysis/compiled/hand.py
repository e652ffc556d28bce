"""The values in hand, and the distinct ways to spend them.

A way to spend is a number. Without split dice it picks one value. With them, one more than it is a number in mixed
radix, whose digits say how many copies of each value go.
"""

import numpy as np

from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import MOST_DICE_LISTED, Rules
from chalker.analysis.native import inlined


@inlined
def take_throw(rules: Rules, position: Position, outcome: int) -> None:
    if rules.hand_dealt[outcome]:
        _hold_listed(rules, position, rules.hand_dealt[outcome])
    elif rules.holds_several:
        for die in range(rules.thrown.shape[1]):
            if rules.thrown[outcome, die] != 0:
                _take(rules, position, rules.thrown[outcome, die])
    else:
        hold(rules, position, rules.thrown[outcome, 0])


@inlined
def hold(rules: Rules, position: Position, value: int) -> None:
    """Make the value the whole hand. A 0 is no value."""
    position.hand_size, position.hand_value[0], position.hand_copies[0] = value != 0, value, 1
    position.hand_row = 0


@inlined
def _hold_listed(rules: Rules, position: Position, row: int) -> None:
    position.hand_row, position.hand_size = row, rules.hand_size[row]
    for index in range(MOST_DICE_LISTED):
        position.hand_value[index] = rules.hand_value[row, index]
        position.hand_copies[index] = rules.hand_copies[row, index]


@inlined
def _take(rules: Rules, position: Position, value: int) -> None:
    for index in range(position.hand_size):
        if position.hand_value[index] == value:
            position.hand_copies[index] += 1
            return
    position.hand_value[position.hand_size] = value
    position.hand_copies[position.hand_size] = 1
    position.hand_size += 1


@inlined
def count_spends(rules: Rules, position: Position) -> int:
    if not rules.values_combine:
        return position.hand_size
    if position.hand_row:
        return np.int64(rules.hand_spends[position.hand_row])  # type: ignore[return-value]
    subsets = 1
    for index in range(position.hand_size):
        subsets *= position.hand_copies[index] + 1
    return subsets - 1


@inlined
def count_values(rules: Rules, position: Position) -> int:
    values = 0
    for index in range(position.hand_size):
        values += position.hand_copies[index]
    return values


@inlined
def hand_work(rules: Rules, position: Position) -> int:
    """As the plain engine's `hand_size`."""
    return count_spends(rules, position) + 1 if rules.values_combine else count_values(rules, position)


@inlined
def amount_of(rules: Rules, position: Position, spend: int) -> int:
    if not rules.values_combine:
        return int(position.hand_value[spend])
    if position.hand_row:
        return int(rules.spend_amount[position.hand_row, spend])
    digits, amount = spend + 1, 0
    for index in range(position.hand_size):
        digits, copies = _split_digit(digits, position.hand_copies[index] + 1)
        amount += copies * position.hand_value[index]
    return amount


@inlined
def _split_digit(number: int, radix: int) -> tuple[int, int]:
    """`divmod`, by a short unsigned division, which is several times as fast."""
    rest = np.int64(np.uint32(number) // np.uint32(radix))
    return rest, number - rest * radix  # type: ignore[return-value]


@inlined
def pay(rules: Rules, position: Position, spend: int) -> None:
    if not rules.holds_several:
        position.hand_size = 0
        return
    if position.hand_row:
        _hold_listed(rules, position, rules.spend_leaves[position.hand_row, spend])
        return
    digits, kept = spend + 1, 0
    for index in range(position.hand_size):
        if rules.values_combine:
            digits, copies = _split_digit(digits, position.hand_copies[index] + 1)
        else:
            copies = int(index == spend)
        position.hand_value[kept] = position.hand_value[index]
        position.hand_copies[kept] = position.hand_copies[index] - copies
        kept += position.hand_copies[kept] > 0
    position.hand_size = kept
