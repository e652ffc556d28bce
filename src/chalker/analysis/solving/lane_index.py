"""A perfect index of a lane game's positions, seen from the seat that is about to throw.

A lane is cut in three. The *head* is its first few private steps, the *tail* its last few, and the *middle* is the
rest. A seat's *finish* is its tail and its count of pieces borne off, which no capture can undo, so each pair of
finishes is a *layer* that play never re-enters. In a layer, each pair of middles has a *block*: a matrix with a
row for each of the waiter's heads and a column for each of the mover's.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.solving.lanes import Lane
from chalker.race.state import RESERVE, State

HEAD_STEPS = 4
HEADS = 1 << HEAD_STEPS
_TAIL_STEPS = 3
_MOST_MIDDLES = 1 << 14

Numbers = NDArray[np.int64]


class Cuts(NamedTuple):
    """How many steps each part of the lane has."""

    head: int
    middle: int
    tail: int


class LaneTables(NamedTuple):
    """Heads, middles and finishes go by number. A `_with` table gives the number after one step's bit is flipped."""

    middle_from: int
    tail_from: int
    heads: Numbers
    """Masks, with the fewest pieces first, so the heads that n pieces can form are the first `head_count[n]`."""
    head_count: Numbers
    head_with: Numbers
    middles: Numbers
    """Masks, ascending, so a move that stays in the layer never lowers the mover's number."""
    middle_pieces: Numbers
    middle_with: Numbers
    middle_facing: Numbers
    """The steps of the other seat that a middle occupies."""
    tails: Numbers
    finish_with: Numbers
    finish_after_off: Numbers
    racing: Numbers
    """By finish: the pieces that are neither in the tail nor borne off."""
    layer_start: Numbers
    group_start: Numbers
    """In a layer, by each seat's racing pieces and then each seat's pieces in the middle."""
    rank: NDArray[np.int32]
    """By two middles: their block's place in its group, or -1 if they meet on a cell."""


class LaneIndex:
    """Counting positions is quick at any size; `tables` is for those that fit."""

    name = "lanes"
    dtype = "<f4"

    def __init__(self, lane: Lane, pieces: int) -> None:
        self.lane, self.pieces = lane, pieces
        self.cuts = cuts = _cuts(lane)
        self.finishes = [
            (off, tail)
            for off in range(pieces + 1)
            for tail in range(1 << cuts.tail)
            if off + tail.bit_count() <= pieces
        ]
        self.won = len(self.finishes) - 1
        """The finish with every piece off. It is never the mover's."""
        self._racing = [pieces - off - tail.bit_count() for off, tail in self.finishes]
        self._head_count = [sum(comb(cuts.head, on) for on in range(most + 1)) for most in range(pieces + 1)]
        self._most = min(pieces, cuts.middle)
        self._pairs = self._count_pairs()
        self._middle_count = sum(comb(cuts.middle, on) for on in range(self._most + 1))
        self.states = self._count_states()
        self.values = self.states + HEADS
        """With room for vector loads to run past the end."""
        self.marks = len(self.finishes) ** 2

    @property
    def is_practical(self) -> bool:
        return self._middle_count <= _MOST_MIDDLES

    @property
    def memory(self) -> int:
        """Bytes to solve it."""
        return 4 * self.values + 4 * self._middle_count**2

    def layer(self, mover: int, waiter: int) -> slice:
        flat = self.tables.layer_start.ravel()
        place = mover * len(self.finishes) + waiter
        return slice(int(flat[place]), int(flat[place + 1]))

    def read(self, values: NDArray[np.floating], state: State) -> tuple[float, float]:
        """The chances of the seat that is about to throw, and of the other."""
        chance = min(1.0, max(0.0, float(values[self.locate(state)])))
        return chance, 1 - chance

    def locate(self, state: State) -> int:
        tables = self.tables
        finish, middle, head = self._parts(piece.step for piece in state.pieces[state.turn])
        other_finish, other_middle, other_head = self._parts(piece.step for piece in state.pieces[1 - state.turn])
        racing, other_racing = self._racing[finish], self._racing[other_finish]
        on, other_on = tables.middle_pieces[middle], tables.middle_pieces[other_middle]
        columns, rows = self._head_count[racing - on], self._head_count[other_racing - other_on]
        group = tables.layer_start[finish, other_finish] + tables.group_start[racing, other_racing, on, other_on]
        return int(group + (int(tables.rank[middle, other_middle]) * rows + other_head) * columns + head)

    def _parts(self, steps: Iterable[int]) -> tuple[int, int, int]:
        tables, placed = self.tables, [step for step in steps if step != RESERVE]
        mask = sum(1 << step for step in placed if step < self.lane.length)
        head, tail = mask & ((1 << tables.middle_from) - 1), mask >> tables.tail_from
        middle = mask - head - (tail << tables.tail_from)
        return (
            self.finishes.index((placed.count(self.lane.length), tail)),
            int(tables.middles.searchsorted(middle)),
            tables.heads.tolist().index(head),
        )

    def _count_pairs(self) -> list[list[int]]:
        """How many pairs of middles do not meet, by the pieces in each."""
        shared = int((self.lane.facing >= 0).sum())
        private, counts = self.cuts.middle - shared, range(self._most + 1)

        def pairs(mine: int, theirs: int) -> int:
            return sum(
                comb(shared, taken) * comb(private, mine - taken) * comb(self.cuts.middle - taken, theirs)
                for taken in range(mine + 1)
            )

        return [[pairs(mine, theirs) for theirs in counts] for mine in counts]

    def _count_states(self) -> int:
        def outside(on: int, racing: list[int]) -> int:
            return sum(self._head_count[left - on] for left in racing if left >= on)

        movers = [outside(on, self._racing[: self.won]) for on in range(self._most + 1)]
        waiters = [outside(on, self._racing) for on in range(self._most + 1)]
        return sum(
            pairs * movers[mine] * waiters[theirs]
            for mine, row in enumerate(self._pairs)
            for theirs, pairs in enumerate(row)
        )

    @cached_property
    def tables(self) -> LaneTables:
        cuts, length = self.cuts, self.lane.length
        tail_from = cuts.head + cuts.middle
        heads = np.array(sorted(range(1 << cuts.head), key=int.bit_count), np.int64)
        chosen = (steps for on in range(self._most + 1) for steps in combinations(range(cuts.head, tail_from), on))
        middles = np.array(sorted(sum(1 << step for step in steps) for steps in chosen), np.int64)
        occupied = middles[:, None] >> np.arange(length) & 1
        facing = occupied @ np.array([1 << int(step) if step >= 0 else 0 for step in self.lane.facing], np.int64)
        pieces = occupied.sum(axis=1)
        numbers = {finish: number for number, finish in enumerate(self.finishes)}
        layer_start, group_start = self._starts()
        return LaneTables(
            middle_from=cuts.head,
            tail_from=tail_from,
            heads=heads,
            head_count=np.array(self._head_count),
            head_with=heads.argsort()[heads[:, None] ^ 1 << np.arange(cuts.head)].copy(),
            middles=middles,
            middle_pieces=pieces,
            middle_with=middles.searchsorted(middles[:, None] ^ 1 << np.arange(length)),
            middle_facing=facing,
            tails=np.array([tail << tail_from for _, tail in self.finishes]),
            finish_with=np.array(
                [[numbers.get((off, tail ^ 1 << bit), -1) for bit in range(_TAIL_STEPS)] for off, tail in numbers]
            ),
            finish_after_off=np.array([numbers.get((off + 1, tail), -1) for off, tail in numbers]),
            racing=np.array(self._racing),
            layer_start=layer_start,
            group_start=group_start,
            rank=_ranks(middles, facing, pieces),
        )

    def _starts(self) -> tuple[Numbers, Numbers]:
        spare = np.arange(self.pieces + 1)[:, None] - np.arange(self._most + 1)
        heads = np.where(spare >= 0, np.array(self._head_count)[spare.clip(0)], 0)
        groups = heads[:, None, :, None] * heads[None, :, None, :] * np.array(self._pairs)
        flat = groups.reshape(self.pieces + 1, self.pieces + 1, -1)
        layers = flat.sum(axis=2)[np.ix_(self._racing, self._racing)]
        layers[self.won] = 0
        layer_start = layers.cumsum().reshape(layers.shape) - layers
        return layer_start, (flat.cumsum(axis=2) - flat).reshape(groups.shape)


def _cuts(lane: Lane) -> Cuts:
    shared = np.flatnonzero(lane.facing >= 0).tolist()
    head = min(HEAD_STEPS, lane.length, *shared)
    tail = min(_TAIL_STEPS, lane.length - 1 - max([head - 1, *shared]))
    return Cuts(head, lane.length - head - tail, tail)


def _ranks(middles: Numbers, facing: Numbers, pieces: Numbers) -> NDArray[np.int32]:
    rank = np.empty((len(middles), len(middles)), np.int32)
    by_pieces = [np.flatnonzero(pieces == on) for on in range(pieces.max() + 1)]
    for mine in by_pieces:
        for theirs in by_pieces:
            apart = (middles[mine, None] & facing[theirs]) == 0
            rank[np.ix_(mine, theirs)] = np.where(apart, apart.cumsum(dtype=np.int32).reshape(apart.shape) - 1, -1)
    return rank
