"""Lists every hand of split dice, and what each way to spend it is worth and leaves, where there are few enough."""

from collections import Counter

from chalker.analysis.compiled.rules import MOST_DICE_LISTED, MOST_HANDS_LISTED, Rules
from chalker.race.referee.engine import Engine
from chalker.race.referee.throws import spends, without


def fill_hand_tables(rules: Rules, engine: Engine) -> None:
    throws = engine.throws
    if not rules.values_combine or len(throws) >= MOST_HANDS_LISTED:
        return
    if any(throw.banked or len(throw.hand) > MOST_DICE_LISTED for throw in throws):
        return
    hands = list(dict.fromkeys(throw.hand for throw in throws))
    ways = {}
    for hand in hands:  # It grows by what each spend leaves.
        # By their highest dice, which is the order in which `hand.py` numbers them.
        in_order = sorted(spends(engine.spec.throw, hand), key=lambda spent: spent[::-1])
        ways[hand] = [(sum(spent), without(hand, spent)) for spent in in_order]
        hands += [rest for _, rest in ways[hand] if rest not in hands]
        if len(hands) >= MOST_HANDS_LISTED:
            return
    row_of = {hand: row for row, hand in enumerate(hands, 1)}
    rules.hand_dealt[: len(throws)] = [row_of[throw.hand] for throw in throws]
    for hand, row in row_of.items():
        rules.hand_size[row], rules.hand_spends[row] = len(set(hand)), len(ways[hand])
        for index, (value, copies) in enumerate(Counter(hand).items()):
            rules.hand_value[row, index], rules.hand_copies[row, index] = value, copies
        for spend, (amount, rest) in enumerate(ways[hand]):
            rules.spend_amount[row, spend], rules.spend_leaves[row, spend] = amount, row_of[rest]
