"""Every move of every position, listed once by the compiled rules so that sweeps only read arrays.

A *slice* is all the positions with one seat to throw and one army waiting. Most moves stay in their slice; a capture
or swap leads to another, which is then said to have a *slot*.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.compiled.hand import take
from chalker.analysis.compiled.moves import make_move, target_of
from chalker.analysis.compiled.position import MOVE, Position, clear, copy, new_positions, put
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.compiled.turn import play
from chalker.analysis.native import inlined, kernel, routine
from chalker.analysis.solving.armies import ArmyIndex

Numbers = NDArray[np.int64]


class Moves(NamedTuple):
    """The moves of a run of slices."""

    first_waiter: int
    group_from: Numbers
    """By slice and group. Each amount, and lastly going backward, has two groups: moves that stay, and the rest."""
    edges: NDArray[np.uint32]
    """The mover's army; and twice the row that it leads to, plus 1 if a throw is then owed. A row is the new army,
    counted on from the start of its slot."""


class Roster(NamedTuple):
    """One seat's armies, as native code reads them and finds them again."""

    places: Numbers
    captured: NDArray[np.bool_]
    sorted_keys: NDArray[np.uint64]
    number_by_key: Numbers


class Graph:
    def __init__(self, index: ArmyIndex, amounts: Numbers) -> None:
        self._index, self._amounts = index, amounts
        self._rules = rules = compile_rules(index.spec)
        # An army's key is the sum of its pieces' keys. The last stands for having captured.
        self._keys = np.random.default_rng(0).integers(2**64, size=len(rules.places) + 1, dtype=np.uint64)
        self._keys[[place for place in rules.place_of.values() if rules.off[place] == place]] = 0
        self._keys[-1] *= index.spec.capture_to_finish
        self._rosters = [self._roster(seat) for seat in range(2)]

    def _roster(self, seat: int) -> Roster:
        armies = self._index.armies[seat]
        places = np.array([[self._rules.place_of[seat, piece] for piece in army.pieces] for army in armies], np.int64)
        captured = np.array([army.captured for army in armies])
        keys = self._keys[places].sum(axis=1) + self._keys[-1] * captured
        order = keys.argsort()
        return Roster(places, captured, keys[order], order)

    def prepare(self) -> None:
        _list_moves.prepare(*self._arguments(0, 0))

    def moves(self, turn: int, waiters: range) -> Moves:
        group_from, edges, listed = [], [], 0
        for waiter in waiters:
            arguments = self._arguments(turn, waiter)
            _list_moves(*arguments)
            counts, found = arguments[-2:]
            edges.append(np.concatenate([group[:count] for group, count in zip(found, counts, strict=True)]))
            group_from.append([listed, *(listed + counts.cumsum())])
            listed += len(edges[-1])
        return Moves(waiters.start, np.array(group_from, np.int64), np.concatenate(edges))

    def _arguments(self, turn: int, waiter: int) -> tuple[Table, ...]:
        index, groups = self._index, 2 * len(self._amounts) + 2
        movers = np.flatnonzero(index.apart(turn, waiter))
        return (
            self._rules,
            new_positions(self._rules, 2),
            self._keys,
            self._rosters[turn],
            self._rosters[1 - turn],
            index.slots[turn],
            self._amounts,
            turn,
            waiter,
            movers[movers >= index.won],
            np.zeros(groups, np.int64),
            np.empty((groups, index.most_moves[turn], 2), np.uint32),
        )


@kernel
def _list_moves(
    rules: Rules,
    positions: Table,
    keys: NDArray[np.uint64],
    roster: Roster,
    other_roster: Roster,
    slots: Numbers,
    amounts: Numbers,
    turn: int,
    waiter: int,
    movers: Numbers,
    counts: Numbers,
    found: NDArray[np.uint32],
) -> None:
    before, after = positions[0], positions[1]
    for mover in movers:
        clear(rules, before)
        _deploy(rules, before, roster, turn, mover)
        _deploy(rules, before, other_roster, 1 - turn, waiter)
        before.turn, before.phase = turn, MOVE
        for kind in range(len(amounts) + (1 if rules.backward else 0)):
            before.backward = kind == len(amounts)
            amount = 1 if before.backward else amounts[kind]
            for stack in range(before.stack_count[turn]):
                origin = before.stacks[turn, stack]
                for branch in range(rules.branches if rules.shortcuts else 1):
                    target = target_of(rules, before, origin, branch, amount)
                    if target == NO_PLACE:
                        continue
                    copy(rules, after, before)
                    take(rules, after, amount)
                    play(rules, after, make_move(origin, target, 0, stack, branch))
                    row = _army(rules, after, keys, roster, turn)
                    new_waiter = _army(rules, after, keys, other_roster, 1 - turn)
                    group = 2 * kind
                    if new_waiter != waiter:
                        group += 1
                        row += slots[new_waiter] * len(roster.captured)
                    found[group, counts[group], 0] = mover
                    found[group, counts[group], 1] = 2 * row + (after.turn == turn)
                    counts[group] += 1


@inlined
def _deploy(rules: Rules, position: Position, roster: Roster, seat: int, army: int) -> None:
    position.captured[seat] = roster.captured[army]
    for place in roster.places[army]:
        put(rules, position, place, 1)


@routine
def _army(rules: Rules, position: Position, keys: NDArray[np.uint64], roster: Roster, seat: int) -> int:
    key = keys[-1] * np.uint64(position.captured[seat])
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        key += keys[place] * np.uint64(position.count[rules.cell[place]])
    low, size = 0, len(roster.sorted_keys)
    while size > 1:
        half = size // 2
        low += half if roster.sorted_keys[low + half] <= key else 0
        size -= half
    return int(roster.number_by_key[low])
