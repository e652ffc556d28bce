"""Every move of every position, listed once by the compiled rules so that sweeps only read arrays.

A *slice* is all the positions with one seat to throw and one army waiting. Most moves stay in their slice; a capture
or swap leads to another, which is then said to have a *slot*.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.compiled.moves import make_move, target_of
from chalker.analysis.compiled.position import MOVE, Position, clear, copy, new_positions, put
from chalker.analysis.compiled.rules import NO_DUTY, NO_PLACE, NONE, Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.compiled.turn import can_only_enter, carry_out
from chalker.analysis.native import inlined, kernel, routine
from chalker.analysis.solving.armies import ArmyIndex
from chalker.analysis.solving.hands import Amount

Numbers = NDArray[np.int64]


class Moves(NamedTuple):
    """The moves of a run of slices."""

    first_waiter: int
    group_from: Numbers
    """By slice and group. Each kind of move has two groups: moves that stay, and the rest."""
    edges: NDArray[np.uint32]
    """The mover's army; and twice the row that it leads to, plus 1 if a throw is then owed. A row is the new army,
    counted on from the start of its slot."""
    may_try_again: NDArray[np.bool_]
    """By slice and army. It has no columns in a game without tries."""


class Kinds(NamedTuple):
    """The kinds of move: each amount in each tier, and lastly going backward."""

    amount: Numbers
    faces: Numbers
    duty: Numbers


class Roster(NamedTuple):
    """One seat's armies, as native code reads them and finds them again."""

    places: Numbers
    captured: NDArray[np.bool_]
    skips: Numbers
    sorted_keys: NDArray[np.uint64]
    number_by_key: Numbers


class Graph:
    def __init__(self, index: ArmyIndex, amounts: Sequence[Amount]) -> None:
        self._index = index
        self._rules = rules = compile_rules(index.spec)
        # An army's key is the sum of its pieces' keys. The last two stand for each skip, and for having captured.
        self._keys = np.random.default_rng(0).integers(2**64, size=len(rules.places) + 2, dtype=np.uint64)
        self._keys[[place for place in rules.place_of.values() if rules.off[place] == place]] = 0
        self._keys[-1] *= index.counts_captures
        duties = (*rules.duty[: len(index.spec.must)], NO_DUTY)
        kinds = [(amount, rules.faces_of.get(faces, NONE), duty) for duty in duties for amount, faces in amounts]
        self._kinds = Kinds(*np.array([*kinds, (1, NONE, NO_DUTY)], np.int64).T.copy())
        self._rosters = [self._roster(seat) for seat in range(2)]

    def _roster(self, seat: int) -> Roster:
        armies = self._index.armies[seat]
        places = np.array([[self._rules.place_of[seat, piece] for piece in army.pieces] for army in armies], np.int64)
        captured = np.array([army.captured for army in armies])
        skips = np.array([army.skips for army in armies], np.int64)
        keys = self._keys[places].sum(axis=1) + self._keys[-2] * skips.astype(np.uint64) + self._keys[-1] * captured
        order = keys.argsort()
        return Roster(places, captured, skips, keys[order], order)

    def prepare(self) -> None:
        _list_moves.prepare(*self._arguments(0, 0))

    def moves(self, turn: int, waiters: range) -> Moves:
        group_from, edges, retries, listed = [], [], [], 0
        for waiter in waiters:
            arguments = self._arguments(turn, waiter)
            _list_moves(*arguments)
            may_try_again, counts, found = arguments[-3:]
            retries.append(may_try_again)
            edges.append(np.concatenate([group[:count] for group, count in zip(found, counts, strict=True)]))
            group_from.append([listed, *(listed + counts.cumsum())])
            listed += len(edges[-1])
        return Moves(waiters.start, np.array(group_from, np.int64), np.concatenate(edges), np.array(retries))

    def _arguments(self, turn: int, waiter: int) -> tuple[Table, ...]:
        index, groups = self._index, 2 * len(self._kinds.amount)
        movers = np.flatnonzero(index.apart(turn, waiter))
        return (
            self._rules,
            new_positions(self._rules, 2),
            self._keys,
            self._rosters[turn],
            self._rosters[1 - turn],
            index.slots[turn],
            self._kinds,
            turn,
            waiter,
            movers[movers >= index.won[turn]],
            np.zeros(len(index.armies[turn]) if self._rules.retries else 0, np.bool_),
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
    kinds: Kinds,
    turn: int,
    waiter: int,
    movers: Numbers,
    may_try_again: NDArray[np.bool_],
    counts: Numbers,
    found: NDArray[np.uint32],
) -> None:
    before, after = positions[0], positions[1]
    for mover in movers:
        clear(rules, before)
        _deploy(rules, before, roster, turn, mover)
        _deploy(rules, before, other_roster, 1 - turn, waiter)
        before.turn, before.phase = turn, MOVE
        if rules.retries:
            may_try_again[mover] = can_only_enter(rules, before)
        for kind in range(len(kinds.amount) - (0 if rules.backward else 1)):
            before.backward = kind == len(kinds.amount) - 1
            amount, before.faces, before.duty = kinds.amount[kind], kinds.faces[kind], kinds.duty[kind]
            for stack in range(before.stack_count[turn]):
                origin = before.stacks[turn, stack]
                for branch in range(rules.branches):
                    target = target_of(rules, before, origin, branch, amount)
                    if target == NO_PLACE:
                        continue
                    copy(rules, after, before)
                    carry_out(rules, after, make_move(origin, target, 0, stack, branch))
                    row = _army(rules, after, keys, roster, turn)
                    new_waiter = _army(rules, after, keys, other_roster, 1 - turn)
                    group = 2 * kind
                    if new_waiter != waiter:
                        group += 1
                        row += slots[new_waiter] * len(roster.captured)
                    found[group, counts[group], 0] = mover
                    found[group, counts[group], 1] = 2 * row + after.owed
                    counts[group] += 1


@inlined
def _deploy(rules: Rules, position: Position, roster: Roster, seat: int, army: int) -> None:
    position.captured[seat], position.skips[seat] = roster.captured[army], roster.skips[army]
    for place in roster.places[army]:
        put(rules, position, place, 1)


@routine
def _army(rules: Rules, position: Position, keys: NDArray[np.uint64], roster: Roster, seat: int) -> int:
    key = keys[-1] * np.uint64(position.captured[seat]) + keys[-2] * np.uint64(position.skips[seat])
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        key += keys[place] * np.uint64(position.count[rules.cell[place]])
    low, size = 0, len(roster.sorted_keys)
    while size > 1:
        half = size // 2
        low += half if roster.sorted_keys[low + half] <= key else 0
        size -= half
    return int(roster.number_by_key[low])
