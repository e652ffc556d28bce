"""A solved table as a policy in native code. It follows `solving/judge.py`, and each index's `read`."""

from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.choices import act, is_choice
from chalker.analysis.compiled.moves import Move, first_move, make_move, next_move, no_move
from chalker.analysis.compiled.position import MOVE, OVER, Position, copy
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table, allocate
from chalker.analysis.compiled.turn import decline
from chalker.analysis.native import inlined, routine
from chalker.analysis.simulation.job import LONGEST_HAND
from chalker.analysis.solving.armies import MINE, THEIRS, ArmyIndex
from chalker.analysis.solving.lane_index import LaneIndex, LaneTables
from chalker.analysis.solving.plan import Index

ROOM_FOR_BEST_PLAY = LONGEST_HAND + 1
_WON = 2.0
"""A win is better than a chance of 1, which might never be taken."""
_THEIR_WEIGHT, _TIE = 1e-7, 1e-9


class Lanes(NamedTuple):
    tables: LaneTables
    finish_of: Table
    """By the pieces borne off and the tail."""
    head_of: Table
    pieces: int


class Armies(NamedTuple):
    """An army is found by a sum of random keys: one for each piece, each turn to miss, and having captured."""

    keys: Table
    """By place, and then those two."""
    sums: Table
    """Ascending: the first seat's armies, and then the second's."""
    numbers: Table
    starts: Table
    turns: int
    streaks: int
    runs: int


class Reader(NamedTuple):
    values: Table
    lanes: Lanes | None
    armies: Armies | None
    trail: Table
    """The move being tried at each depth of a hand. Each thread needs its own."""


def new_reader(rules: Rules, index: Index, values: Table) -> Reader:
    lanes, armies = (_lanes(index), None) if isinstance(index, LaneIndex) else (None, _armies(rules, index))
    return Reader(values, lanes, armies, new_trail())


def new_trail() -> Table:
    return allocate(np.int64, LONGEST_HAND * len(Move._fields)).reshape(LONGEST_HAND, -1)


def _lanes(index: LaneIndex) -> Lanes:
    finish_of = np.zeros((index.pieces + 1, 1 << index.cuts.tail), np.int64)
    finish_of[tuple(zip(*index.finishes, strict=True))] = range(len(index.finishes))
    return Lanes(index.tables, finish_of, index.tables.heads.argsort(), index.pieces)


def _armies(rules: Rules, index: ArmyIndex) -> Armies:
    keys = np.random.default_rng(0).integers(1 << 52, size=len(rules.places) + 2)
    keys[np.flatnonzero(rules.off == np.arange(len(rules.off)))] = 0
    keys[-1] *= index.counts_captures
    *of_place, of_skip, of_capture = keys.tolist()
    sums = [
        np.array(
            [
                sum(of_place[rules.place_of[seat, piece]] for piece in pieces) + of_skip * skips + of_capture * captured
                for pieces, captured, skips in armies
            ]
        )
        for seat, armies in enumerate(index.armies)
    ]
    ordered, numbers = (np.concatenate([*map(step, sums)]) for step in (np.sort, np.argsort))
    starts = np.array([0, len(sums[0]), len(ordered)])
    return Armies(keys, ordered, numbers, starts, index.turns, index.streaks, index.runs)


@routine
def perfect_move(rules: Rules, position: Position, reader: Reader, room: Table, stop: Table) -> Move:
    """The first move of the best way to play the whole hand. Declining is tried last, so it wins no tie."""
    seat, trail, depth = position.turn, reader.trail, 0
    copy(rules, room[0], position)
    move = best = first_move(rules, position)
    best_merit = -1.0
    while not stop[0]:
        _note(trail, depth, move)
        after = room[depth + 1]
        copy(rules, after, room[depth])
        act(rules, after, move)
        if after.phase == MOVE and depth + 1 < LONGEST_HAND:
            depth, move = depth + 1, first_move(rules, after)
            continue
        if after.phase == MOVE:
            decline(rules, after)
        merit = _merit(rules, after, reader, seat)
        if merit > best_merit + _TIE:
            best, best_merit = _noted(trail, 0), merit
        while True:
            tried = _noted(trail, depth)
            move = next_move(rules, room[depth], tried) if tried.origin != NO_PLACE else no_move()
            if tried.origin != NO_PLACE and is_choice(rules, move):
                break
            if depth == 0:
                return best
            depth -= 1
    return best


@inlined
def _note(trail: Table, depth: int, move: Move) -> None:
    for field in range(len(move)):
        trail[depth, field] = move[field]


@inlined
def _noted(trail: Table, depth: int) -> Move:
    return make_move(trail[depth, 0], trail[depth, 1], trail[depth, 2], trail[depth, 3], trail[depth, 4])


@inlined
def _merit(rules: Rules, position: Position, reader: Reader, seat: int) -> float:
    """Of equal chances, the better is the one that leaves the other seat least."""
    if position.phase == OVER:
        return _WON
    mine, theirs = _read(rules, position, reader.values, reader.lanes, reader.armies)
    return mine - _THEIR_WEIGHT * theirs if position.turn == seat else theirs - _THEIR_WEIGHT * mine


@routine
def _read(
    rules: Rules, position: Position, values: Table, lanes: Lanes | None, armies: Armies | None
) -> tuple[float, float]:
    """The chances of the seat that is about to throw, and of the other."""
    mine = theirs = 0.0
    if lanes is not None:
        mine = float(values[_in_lanes(rules, position, lanes)])
        theirs = 1 - mine
    if armies is not None:
        at = _in_armies(rules, position, armies)
        mine, theirs = values[at + MINE], values[at + THEIRS]
    return mine, theirs


@inlined
def _in_lanes(rules: Rules, position: Position, lanes: Lanes) -> int:
    tables = lanes.tables
    finish, middle, head = _parts(rules, position, lanes, position.turn)
    other_finish, other_middle, other_head = _parts(rules, position, lanes, 1 - position.turn)
    racing, other_racing = tables.racing[finish], tables.racing[other_finish]
    on, other_on = tables.middle_pieces[middle], tables.middle_pieces[other_middle]
    columns, rows = tables.head_count[racing - on], tables.head_count[other_racing - other_on]
    group = tables.layer_start[finish, other_finish] + tables.group_start[racing, other_racing, on, other_on]
    return int(group + (tables.rank[middle, other_middle] * rows + other_head) * columns + head)


@routine
def _parts(rules: Rules, position: Position, lanes: Lanes, seat: int) -> tuple[int, int, int]:
    tables, mask = lanes.tables, 0
    for stack in range(position.stack_count[seat]):
        step = rules.step[position.stacks[seat, stack]]
        mask |= 1 << step if step >= 0 else 0
    head, tail = mask & ((1 << tables.middle_from) - 1), mask >> tables.tail_from
    middle = _find(tables.middles, 0, len(tables.middles), mask - head - (tail << tables.tail_from))
    return lanes.finish_of[lanes.pieces - position.left[seat], tail], middle, lanes.head_of[head]


@inlined
def _in_armies(rules: Rules, position: Position, armies: Armies) -> int:
    turn, starts = position.turn, armies.starts
    mover, waiter = _army(rules, position, armies, turn), _army(rules, position, armies, 1 - turn)
    pair = waiter * (starts[turn + 1] - starts[turn]) + mover
    pair += turn % armies.turns * starts[1] * (starts[2] - starts[1])
    return int(2 * (pair * armies.runs + position.tries * armies.streaks + position.streak))


@routine
def _army(rules: Rules, position: Position, armies: Armies, seat: int) -> int:
    keys = armies.keys
    total = keys[len(keys) - 2] * position.skips[seat] + keys[len(keys) - 1] * position.captured[seat]
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        total += keys[place] * position.count[rules.cell[place]]
    return int(armies.numbers[_find(armies.sums, armies.starts[seat], armies.starts[seat + 1], total)])


@routine
def _find(ascending: Table, low: int, high: int, wanted: int) -> int:
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if ascending[middle] <= wanted else (low, middle)
    return low
