"""What the lots or dice can show, and how a hand can be spent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from chalker.race.spec import RaceSpec, ThrowSpec
from chalker.race.state import Throw


def throw_action(values: Sequence[int]) -> str:
    return "throw:" + "+".join(map(str, sorted(values)))


def outcomes(spec: RaceSpec) -> tuple[Throw, ...]:
    """Every distinct throw, in ascending order. The order of the dice is not part of a throw."""
    rule, telling = spec.throw, {leap.thrown for leap in spec.leaps}
    ways = _ways_of_dice(rule.dice) if rule.dice else _ways_of_lots(rule)
    total = ways.total()
    return tuple(
        Throw(
            action=throw_action(values),
            values=values,
            hand=tuple(value for value in (values if rule.split else [sum(values)]) if value),
            again=sum(values) in rule.again,
            banked=rule.bank and sum(values) in rule.again,
            chance=count / total,
            faces=values if values in telling else (),
        )
        for values, count in sorted(ways.items())
    )


def _ways_of_lots(rule: ThrowSpec) -> Counter[tuple[int, ...]]:
    ways: Counter[tuple[int, ...]] = Counter()
    for score, count, _ in rule.ways_of_lots():
        ways[score,] += count
    return ways


def _ways_of_dice(dice: Sequence[Sequence[int]]) -> Counter[tuple[int, ...]]:
    ways: Counter[tuple[int, ...]] = Counter([()])
    for die in dice:
        so_far, ways = ways, Counter()
        for (faces, count), (face, sides) in product(so_far.items(), Counter(die).items()):
            ways[tuple(sorted((*faces, face)))] += count * sides
    return ways


def marked_lots(rule: ThrowSpec, score: int) -> tuple[bool, ...]:
    """Which lots show their marked side, in the likeliest throw with this score."""
    return max((kind for kind in rule.ways_of_lots() if kind[0] == score), key=lambda kind: kind[1])[2]


def spends(rule: ThrowSpec, hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The distinct ways to pay for one move."""
    counts = Counter(hand)
    if not rule.split:
        yield from ((value,) for value in counts)
        return
    choices = product(*([(value,) * taken for taken in range(count + 1)] for value, count in counts.items()))
    yield from sorted(filter(sum, (sum(choice, ()) for choice in choices)), key=lambda spent: (sum(spent), spent))


def hand_size(rule: ThrowSpec, hand: tuple[int, ...]) -> int:
    """The work that a hand makes: its values, or with split dice their combinations."""
    return prod(count + 1 for count in Counter(hand).values()) if rule.split else len(hand)


def count_spends(rule: ThrowSpec, hand: tuple[int, ...]) -> int:
    """How many `spends` there are, without listing them."""
    return hand_size(rule, hand) - 1 if rule.split else len(set(hand))


def possible_amounts(rule: ThrowSpec) -> set[int] | None:
    """What one move can spend; None where a banked run of split dice leaves it open."""
    if not rule.split:
        return rule.totals
    return None if rule.bank else ThrowSpec(dice=tuple((0, *die) for die in rule.dice)).totals - {0}


def without(hand: tuple[int, ...], spent: tuple[int, ...]) -> tuple[int, ...]:
    rest = list(hand)
    for value in spent:
        rest.remove(value)
    return tuple(rest)


def amounts(spec: RaceSpec, throws: Sequence[Throw]) -> tuple[int, ...]:
    """Every amount that a move can have. Banked split dice have no largest, so there one stands for any more."""
    rule = spec.throw
    found = {sum(spent) for throw in throws for spent in spends(rule, throw.hand)}
    if not (rule.split and rule.bank):
        return tuple(sorted(found))
    longest = max(len(route.cells) for route in spec.routes)
    named = [*(spec.enter_with or ()), *spec.last_step_with]
    named += (abs(leap.thrown) for leap in spec.leaps if isinstance(leap.thrown, int))
    enough = 1 + max([longest * (2 if spec.counts_turn_round else 1), *named])
    if spec.capture_gate or min(rule.totals) < 0:
        # Such sums go round and round, or up and down. Too many amounts can only delay a draw.
        return tuple(amount for amount in range(-enough if min(rule.totals) < 0 else 1, enough + 1) if amount)
    repeatable = {face for throw in throws if throw.again for face in throw.hand}
    for amount in range(1, enough):
        if amount in found:
            found.update(min(amount + face, enough) for face in repeatable)
    return tuple(sorted(found))
