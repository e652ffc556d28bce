"""Lists every hand of split dice, and what each way to spend it is worth and leaves, where there are few enough."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from chalker.analysis.compiled.rules import MOST_DICE_LISTED, MOST_HANDS_LISTED, Rules
from chalker.race.state import Throw

Copies = tuple[tuple[int, int], ...]
"""A hand: each value and its copies, in the order in which `hand.take_throw` would hold them."""


def fill_hand_tables(rules: Rules, throws: Sequence[Throw]) -> None:
    if not rules.values_combine or any(throw.banked or len(throw.hand) > MOST_DICE_LISTED for throw in throws):
        return
    dealt = [tuple(Counter(throw.hand).items()) for throw in throws]
    ways = {hand: [*_ways_to_spend(hand)] for hand in dealt[:MOST_HANDS_LISTED]}
    hands = dict.fromkeys([*dealt, *(rest for each in ways.values() for _, rest in each)])
    if max(len(hands), len(dealt)) >= MOST_HANDS_LISTED:
        return
    row_of = {hand: row for row, hand in enumerate(hands, 1)}
    rules.hand_dealt[: len(dealt)] = [row_of[hand] for hand in dealt]
    for hand, row in row_of.items():
        rules.hand_size[row] = len(hand)
        for index, (value, copies) in enumerate(hand):
            rules.hand_value[row, index], rules.hand_copies[row, index] = value, copies
        for spend, (amount, rest) in enumerate(_ways_to_spend(hand)):
            rules.spend_amount[row, spend], rules.spend_leaves[row, spend] = amount, row_of[rest]
            rules.hand_spends[row] += 1


def _ways_to_spend(hand: Copies) -> Iterator[tuple[int, Copies]]:
    """The amount and the rest of the hand, in the order in which `hand.py` numbers them."""
    _nothing, *subsets = product(*(range(copies + 1) for _, copies in reversed(hand)))
    for subset in subsets:
        parts = [*zip(hand, reversed(subset), strict=True)]
        rest = tuple((value, copies - spent) for (value, copies), spent in parts if spent < copies)
        yield sum(value * spent for (value, _), spent in parts), rest
