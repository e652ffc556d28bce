"""One compiled pass over a layer of a lane game.

Values are the mover's win chance. Blocks, and the positions in each, are updated in place with the most advanced
first, so only a capture can read a value left from the pass before. Each position is solved together with its twin,
in which the other seat is to throw. Vector operations take HEADS numbers: they run past a short row, and the extra
lanes are never used.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.native import adding, inlined, keeping_higher, kernel, routine
from chalker.analysis.solving.lane_index import HEAD_STEPS, HEADS, LaneIndex, LaneTables, Numbers
from chalker.analysis.solving.lanes import Lane
from chalker.race.state import RESERVE

Floats = NDArray[np.float32]

_UNSET = -1.0
_AGAIN, _PASS = 0, 1
_SQUARE = HEADS * HEADS
_keep_higher, _keep_one, _add = keeping_higher(HEADS), keeping_higher(1), adding(HEADS)
_at = np.uint64
"""An index that Numba need not test for being negative."""


class Half(NamedTuple):
    """One seat's part of a block, and of its twin."""

    finish: int
    middle: int
    heads: int


class Scratch(NamedTuple):
    """For one seat, by its own head and then the other's."""

    best: Floats
    """Flat, and first by throw: the best move so far."""
    results: Floats
    """Flat, and first by who throws next: the seat's new win chance."""
    passes: NDArray[np.float64]
    """By head: the chance of a throw that allows no move and ends the turn."""
    weights: NDArray[np.float64]
    """By head and throw: its chance if it allows a move, else 0. Throws that are merely repeated are left out."""


class Workspace(NamedTuple):
    order: Numbers
    """Heads, the most advanced first."""
    move_count: Numbers
    moves: Numbers
    """By head, the moves that stay inside it: the throw, the head it leads to, and _AGAIN or _PASS."""
    row: NDArray[np.float64]
    first: Scratch
    second: Scratch

    def for_thread(self) -> "Workspace":
        first, second = (Scratch(*map(np.zeros_like, self.first)) for _ in range(2))
        return self._replace(row=self.row.copy(), first=first, second=second)


def new_workspace(index: LaneIndex) -> Workspace:
    lane, heads, throws = index.lane, index.tables.heads.tolist(), len(index.lane.chances)
    moves = np.zeros((HEADS, HEAD_STEPS * throws, 3), np.int64)
    move_count = np.zeros(HEADS, np.int64)
    for number, head in enumerate(heads):
        for origin in (RESERVE, *(step for step in range(index.cuts.head) if head >> step & 1)):
            rest = head if origin == RESERVE else head ^ 1 << origin
            for throw, target in enumerate(lane.targets[origin + 1].tolist()):
                if 0 <= target < index.cuts.head and not head >> target & 1:
                    then = _AGAIN if lane.again[throw] or lane.earns_throw >> target & 1 else _PASS
                    moves[number, move_count[number]] = throw, heads.index(rest | 1 << target), then
                    move_count[number] += 1
    scratch = Scratch(
        np.zeros(throws * _SQUARE, np.float32),
        np.zeros(2 * _SQUARE, np.float32),
        np.zeros(HEADS),
        np.zeros((HEADS, throws)),
    )
    order = np.argsort(heads)[::-1].copy()
    return Workspace(order, move_count, moves, np.zeros(HEADS), scratch, scratch).for_thread()


@kernel
def sweep(
    values: Floats, lane: Lane, tables: LaneTables, work: Workspace, first: int, second: int, probing: bool
) -> float:
    """Update the layer of these two finishes and its twin, and return the largest change.

    When `probing`, a value is 1 while the seats might keep play in the layer for ever, and 0 once they cannot.
    """
    return _sweep(values, lane, tables, work, first, second, probing)


@routine  # Apart from the kernel, so that it counts no references.
def _sweep(
    values: Floats, lane: Lane, tables: LaneTables, work: Workspace, first: int, second: int, probing: bool
) -> float:
    change = 0.0
    for middle in range(len(tables.middles) - 1, -1, -1):
        if tables.middle_pieces[middle] > tables.racing[first]:
            continue
        for other in range(len(tables.middles) - 1, (middle if first == second else 0) - 1, -1):
            if tables.middle_pieces[other] <= tables.racing[second] and tables.rank[middle, other] >= 0:
                one, two = _half(tables, first, middle), _half(tables, second, other)
                for seat in range(2):
                    scratch, mover, waiter = (work.second, two, one) if seat else (work.first, one, two)
                    _leave_block(values, lane, tables, scratch.best, mover, waiter, probing)
                    _weigh_throws(lane, work, scratch, mover.heads)
                change = max(change, _update_block(values, lane, tables, work, one, two, probing))
    return change


@inlined
def _half(tables: LaneTables, finish: int, middle: int) -> Half:
    return Half(finish, middle, tables.head_count[_at(tables.racing[_at(finish)] - tables.middle_pieces[_at(middle)])])


@inlined
def _block(tables: LaneTables, mover: Half, waiter: Half) -> int:
    """Where the block starts."""
    finish, middle, other_finish, other = _at(mover.finish), _at(mover.middle), _at(waiter.finish), _at(waiter.middle)
    racing, other_racing = _at(tables.racing[finish]), _at(tables.racing[other_finish])
    group = tables.group_start[
        racing, other_racing, _at(tables.middle_pieces[middle]), _at(tables.middle_pieces[other])
    ]
    start: int = (
        tables.layer_start[finish, other_finish] + group + mover.heads * waiter.heads * tables.rank[middle, other]
    )
    return start


@inlined
def _flip(tables: LaneTables, length: int, finish: int, middle: int, step: int) -> tuple[int, int]:
    """The finish and middle after a piece leaves or reaches this step."""
    if step == length:
        return tables.finish_after_off[_at(finish)], middle
    if step >= tables.tail_from:
        return tables.finish_with[_at(finish), _at(step - tables.tail_from)], middle
    if step >= tables.middle_from:
        return finish, tables.middle_with[_at(middle), _at(step)]
    return finish, middle


@inlined
def _leave_block(
    values: Floats, lane: Lane, tables: LaneTables, best: Floats, mover: Half, waiter: Half, probing: bool
) -> None:
    """Fill `best` from the moves that end beyond the mover's head."""
    best[:] = _UNSET
    own, theirs = tables.middles[mover.middle] | tables.tails[mover.finish], tables.middle_facing[waiter.middle]
    origins = own << 1
    if tables.racing[mover.finish] > tables.middle_pieces[mover.middle]:
        origins |= (2 << tables.middle_from) - 1
    for origin in range(RESERVE, lane.length):
        if not origins >> origin + 1 & 1:
            continue
        left_finish, left_middle = _flip(tables, lane.length, mover.finish, mover.middle, origin)
        for throw in range(len(lane.chances)):
            target = lane.targets[_at(origin + 1), throw]
            if target < tables.middle_from or (own | theirs & lane.safe) >> target & 1:
                continue
            finish, middle = _flip(tables, lane.length, left_finish, left_middle, target)
            moved, other = _half(tables, finish, middle), waiter
            again = lane.again[throw] or lane.earns_throw >> target & 1 == 1
            if theirs >> target & 1:
                other = _half(tables, waiter.finish, tables.middle_with[waiter.middle, lane.facing[target]])
                again |= lane.hit_earns_throw >> target & 1 == 1
            again &= finish != len(tables.racing) - 1
            offset, factor = (0.0, 1.0) if again else (1.0, -1.0)
            if probing:
                offset, factor = 0.0, 1.0 if finish == mover.finish else 0.0
            start = _block(tables, moved, other) if again else _block(tables, other, moved)
            for head in range(mover.heads):
                new_head = tables.head_with[head, _at(origin)] if RESERVE < origin < tables.middle_from else head
                if new_head <= head and new_head < moved.heads:
                    row = throw * _SQUARE + head * HEADS
                    if again:
                        _keep_column(best, row, values, start + new_head, moved.heads, waiter.heads, factor)
                    else:
                        _keep_higher(best, row, values, start + new_head * other.heads, offset, factor)


@inlined
def _keep_column(best: Floats, row: int, values: Floats, start: int, stride: int, count: int, factor: float) -> None:
    for column in range(count):
        _keep_one(best, row + column, values, start + column * stride, 0, factor)


@inlined
def _weigh_throws(lane: Lane, work: Workspace, scratch: Scratch, heads: int) -> None:
    for head in range(heads):
        for move in range(work.move_count[head]):
            if work.moves[head, move, 1] < heads:
                scratch.weights[head, work.moves[head, move, 0]] = _UNSET
        passes, played = 0.0, 1.0
        for throw in range(len(lane.chances)):
            moves = (scratch.weights[head, throw] == _UNSET) | (
                scratch.best[_at(throw * _SQUARE + head * HEADS)] > _UNSET
            )
            repeats = lane.again_if_blocked[throw]
            scratch.weights[head, throw] = lane.chances[throw] * moves
            passes += lane.chances[throw] * (not (moves | repeats))
            played -= lane.chances[throw] * (repeats & (not moves))
        if played < 1:
            passes /= played
            for throw in range(len(lane.chances)):
                scratch.weights[head, throw] /= played
        scratch.passes[head] = passes


@inlined
def _update_block(
    values: Floats, lane: Lane, tables: LaneTables, work: Workspace, one: Half, two: Half, probing: bool
) -> float:
    """Add the moves inside each head, and store the new values of a block and its twin."""
    start, twin = _block(tables, one, two), _block(tables, two, one)
    first, second = work.first, work.second
    change = 0.0
    for head in work.order:
        if head >= one.heads:
            continue
        _first_seats_row(work, head, one.heads)
        passes = first.passes[_at(head)]
        for column in work.order:
            if column >= two.heads:
                continue
            own, other_own = work.row[_at(column)], _second_seats_sum(work, column, head, two.heads)
            other_passes = second.passes[_at(column)]
            if probing:
                stays, other_stays = own > 1 - lane.least_chance / 2, other_own > 1 - lane.least_chance / 2
                mine = 1.0 if stays and (passes == 0 or other_stays) else 0.0
                theirs = 1.0 if other_stays and (other_passes == 0 or stays) else 0.0
            else:
                mine = (own - passes * other_own) * (1 / (1 - passes * other_passes))
                theirs = other_own - other_passes * mine
            first.results[_at(head * HEADS + column)], second.results[_at(column)] = mine, theirs
            first.results[_at(_SQUARE + head * HEADS + column)] = theirs if probing else 1 - theirs
            second.results[_at(_SQUARE + column)] = mine if probing else 1 - mine
            here, there = _at(start + column * one.heads + head), _at(twin + head * two.heads + column)
            moved = abs(values[here] - np.float32(mine)), abs(values[there] - np.float32(theirs))
            change = change if change > moved[0] else moved[0]
            change = change if change > moved[1] else moved[1]
            values[here], values[there] = mine, theirs
    return change


@inlined
def _first_seats_row(work: Workspace, head: int, heads: int) -> None:
    """Fill `work.row` with the first seat's chances, as if a throw that allows no move won the game."""
    first = work.first
    for move in range(work.move_count[head]):
        throw, to, then = work.moves[head, move, 0], work.moves[head, move, 1], work.moves[head, move, 2]
        if to < heads:
            _keep_higher(first.best, throw * _SQUARE + head * HEADS, first.results, then * _SQUARE + to * HEADS, 0, 1)
    work.row[:] = first.passes[head]
    for throw in range(first.weights.shape[1]):
        _add(work.row, 0, first.best, throw * _SQUARE + head * HEADS, 0, first.weights[head, throw])


@inlined
def _second_seats_sum(work: Workspace, head: int, other_head: int, heads: int) -> float:
    """The same for the second seat, in one position: it needs the results for the positions just before."""
    second, place = work.second, head * HEADS + other_head
    for move in range(work.move_count[_at(head)]):
        throw, to, then = work.moves[_at(head), move, 0], work.moves[_at(head), move, 1], work.moves[_at(head), move, 2]
        if to < heads:
            _keep_one(second.best, throw * _SQUARE + place, second.results, then * _SQUARE + to, 0, 1)
    total: float = second.passes[_at(head)]
    for throw in range(second.weights.shape[1]):
        total += second.weights[_at(head), throw] * second.best[_at(throw * _SQUARE + place)]
    return total
