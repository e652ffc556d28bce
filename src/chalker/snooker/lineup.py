"""Who plays with whom, and the order in which each frame starts."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

Order = tuple[int, ...]

ORDERS_OF_THREE = ((0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 2, 1), (1, 0, 2), (2, 1, 0))
"""The cycle of start orders."""


class Lineup(NamedTuple):
    side_of: tuple[int, ...]
    """Each player's side, counted from 0. A side is one player, or two partners in doubles."""

    @property
    def players(self) -> range:
        return range(len(self.side_of))

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return _sides(self.side_of)

    @property
    def side_count(self) -> int:
        return max(self.side_of) + 1

    @property
    def two_sides(self) -> bool:
        return 2 not in self.side_of

    @property
    def doubles(self) -> bool:
        return len(self.side_of) == 4

    def same_side(self, one: int, other: int) -> bool:
        return self.side_of[one] == self.side_of[other]

    def with_partner(self, player: int) -> list[int]:
        own = self.side_of[player]
        return [each for each, side in enumerate(self.side_of) if side == own]

    def start_orders(self) -> tuple[Order, ...]:
        """Every order that a frame can start in. The first is the first frame's."""
        return _start_orders(self.side_of)

    def order_after(self, order: Order) -> Order:
        """The start order of the next frame."""
        if self.two_sides:
            return starting_with(order, order[1])
        return ORDERS_OF_THREE[(ORDERS_OF_THREE.index(order) + 1) % len(ORDERS_OF_THREE)]

    def order_in_cycle(self, frames_before: int) -> Order:
        order = self.start_orders()[0]
        for _ in range(frames_before):
            order = self.order_after(order)
        return order


def side_name(names: Sequence[str], side: Sequence[int]) -> str:
    return " & ".join(names[player] for player in side)


def starting_with(order: Order, player: int) -> Order:
    """Everybody still follows the same player."""
    place = order.index(player)
    return order[place:] + order[:place]


def player_before(order: Order, player: int) -> int:
    return order[order.index(player) - 1]


@cache
def _sides(side_of: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(player for player, own in enumerate(side_of) if own == side) for side in sorted(set(side_of)))


@cache
def _start_orders(side_of: tuple[int, ...]) -> tuple[Order, ...]:
    if len(side_of) == 3:
        return ORDERS_OF_THREE
    return tuple(
        order
        for order in permutations(range(len(side_of)))
        if all(side_of[player] != side_of[player_before(order, player)] for player in order)
    )
