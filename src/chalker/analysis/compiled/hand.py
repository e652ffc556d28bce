"""The values in hand, and the distinct ways to spend them.

A way to spend is a number. Without split dice it picks one value. With them, one more than it is a number in mixed
radix, whose digits say how many copies of each value go.
"""

from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.native import inlined


@inlined
def take(rules: Rules, position: Position, value: int) -> None:
    if rules.bank or rules.split:
        for index in range(position.hand_size):
            if position.hand_value[index] == value:
                position.hand_copies[index] += 1
                return
    position.hand_value[position.hand_size] = value
    position.hand_copies[position.hand_size] = 1
    position.hand_size += 1


@inlined
def count_spends(rules: Rules, position: Position) -> int:
    if not rules.split:
        return position.hand_size
    subsets = 1
    for index in range(position.hand_size):
        subsets *= position.hand_copies[index] + 1
    return subsets - 1


@inlined
def amount_of(rules: Rules, position: Position, spend: int) -> int:
    if not rules.split:
        return int(position.hand_value[spend])
    digits, amount = spend + 1, 0
    for index in range(position.hand_size):
        digits, copies = divmod(digits, position.hand_copies[index] + 1)
        amount += copies * position.hand_value[index]
    return amount


@inlined
def pay(rules: Rules, position: Position, spend: int) -> None:
    if not (rules.bank or rules.split):
        position.hand_size = 0
        return
    digits, kept = spend + 1, 0
    for index in range(position.hand_size):
        if rules.split:
            digits, copies = divmod(digits, position.hand_copies[index] + 1)
        else:
            copies = int(index == spend)
        position.hand_value[kept] = position.hand_value[index]
        position.hand_copies[kept] = position.hand_copies[index] - copies
        kept += position.hand_copies[kept] > 0
    position.hand_size = kept
