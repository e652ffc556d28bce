"""One compiled pass over a layer of a lane game.

Values are the mover's win chance. Blocks, and the positions in each, are updated in place with the most advanced
first, so only a capture can read a value left from the pass before. Each position is solved together with its twin,
in which the other seat is to throw. Loops over HEADS lanes become vector code: they run past a short row, and the
extra lanes are never used.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.compiled.native import inlined, kernel
from chalker.analysis.solving.lane_index import HEAD_STEPS, HEADS, LaneIndex, LaneTables, Numbers
from chalker.analysis.solving.lanes import Lane
from chalker.race.state import RESERVE

Floats = NDArray[np.float32]

_UNSET = np.float32(-1)
_ZERO, _ONE = np.float32(0), np.float32(1)
_AGAIN, _PASS = 0, 1


class Workspace(NamedTuple):
    """One thread's scratch arrays, with the moves that stay inside a head."""

    order: Numbers
    """Heads, the most advanced first."""
    move_count: Numbers
    moves: Numbers
    """By head and move: the throw, the head it leads to, and _AGAIN or _PASS."""
    best: Floats
    """By seat, throw, that seat's head and the other's: the best move so far."""
    first: Floats
    """The first seat's chance, by who throws next (_AGAIN is that seat), its head and the other's."""
    second: Floats
    """The second seat's chance in the current row, by who throws next (_AGAIN is that seat) and its head."""
    row: NDArray[np.float64]

    def copy(self) -> "Workspace":
        return Workspace(*(array.copy() for array in self))


def new_workspace(index: LaneIndex) -> Workspace:
    lane, heads, throws = index.lane, index.tables.heads.tolist(), len(index.lane.chances)
    moves = np.zeros((HEADS, HEAD_STEPS * throws, 3), np.int64)
    move_count = np.zeros(HEADS, np.int64)
    for number, head in enumerate(heads):
        for origin in (RESERVE, *(step for step in range(index.cuts.head) if head >> step & 1)):
            rest = head if origin == RESERVE else head ^ 1 << origin
            for throw, target in enumerate(lane.targets[origin + 1].tolist()):
                if 0 <= target < index.cuts.head and not head >> target & 1:
                    then = _AGAIN if lane.again[throw] or lane.rethrow >> target & 1 else _PASS
                    moves[number, move_count[number]] = throw, heads.index(rest | 1 << target), then
                    move_count[number] += 1
    return Workspace(
        order=np.argsort(heads)[::-1].copy(),
        move_count=move_count,
        moves=moves,
        best=np.zeros((2, throws, HEADS, HEADS), np.float32),
        first=np.zeros((2, HEADS, HEADS), np.float32),
        second=np.zeros((2, HEADS), np.float32),
        row=np.zeros(HEADS),
    )


@kernel
def sweep(
    values: Floats, lane: Lane, tables: LaneTables, work: Workspace, first: int, second: int, probing: bool
) -> float:
    """Update the layer of these two finishes and its twin, and return the largest change.

    When `probing`, a value is 1 while the seats might keep play in the layer for ever, and 0 once they cannot.
    """
    change = 0.0
    for middle in range(len(tables.middles) - 1, -1, -1):
        if tables.middle_pieces[middle] > tables.racing[first]:
            continue
        for other in range(len(tables.middles) - 1, (middle if first == second else 0) - 1, -1):
            if tables.middle_pieces[other] <= tables.racing[second] and tables.rank[middle, other] >= 0:
                _leave_block(values, lane, tables, work.best[0], first, middle, second, other, probing)
                _leave_block(values, lane, tables, work.best[1], second, other, first, middle, probing)
                change = max(change, _update_block(values, lane, tables, work, first, middle, second, other, probing))
    return change


@inlined
def _head_count(tables: LaneTables, finish: int, middle: int) -> int:
    count: int = tables.head_count[tables.racing[finish] - tables.middle_pieces[middle]]
    return count


@inlined
def _block(tables: LaneTables, finish: int, middle: int, other_finish: int, other: int) -> int:
    """Where the block starts in which the seat named first is to throw."""
    pieces, other_pieces = tables.middle_pieces[middle], tables.middle_pieces[other]
    start: int = tables.layer_start[finish, other_finish]
    start += tables.group_start[tables.racing[finish], tables.racing[other_finish], pieces, other_pieces]
    size = _head_count(tables, finish, middle) * _head_count(tables, other_finish, other)
    return start + size * int(tables.rank[middle, other])


@inlined
def _flip(tables: LaneTables, length: int, finish: int, middle: int, step: int) -> tuple[int, int]:
    """The finish and middle after a piece leaves or reaches this step."""
    if step == length:
        return tables.finish_after_off[finish], middle
    if step >= tables.tail_from:
        return tables.finish_with[finish, step - tables.tail_from], middle
    if step >= tables.middle_from:
        return finish, tables.middle_with[middle, step]
    return finish, middle


@inlined
def _leave_block(
    values: Floats,
    lane: Lane,
    tables: LaneTables,
    best: Floats,
    finish: int,
    middle: int,
    other_finish: int,
    other: int,
    probing: bool,
) -> None:
    """Fill `best` from the mover's moves that end beyond its head."""
    heads, other_heads = _head_count(tables, finish, middle), _head_count(tables, other_finish, other)
    for throw in range(len(lane.chances)):
        for head in range(heads):
            for column in range(HEADS):
                best[throw, head, column] = _UNSET
    own, theirs = tables.middles[middle] | tables.tails[finish], tables.middle_facing[other]
    origins = (own | (1 << tables.middle_from) - 1) << 1 | 1 if _has_spare(tables, finish, middle) else own << 1
    for origin in range(RESERVE, lane.length):
        if not origins >> origin + 1 & 1:
            continue
        left_finish, left_middle = _flip(tables, lane.length, finish, middle, origin)
        for throw in range(len(lane.chances)):
            target = lane.targets[origin + 1, throw]
            if target < tables.middle_from or (own | theirs & lane.safe) >> target & 1:
                continue
            captures = theirs >> target & 1
            new_finish, new_middle = _flip(tables, lane.length, left_finish, left_middle, target)
            new_other = tables.middle_with[other, lane.facing[target]] if captures else other
            again = lane.again[throw] or lane.rethrow >> target & 1 or (captures and lane.capture_rethrow)
            again = again and new_finish != len(tables.racing) - 1
            new_heads = _head_count(tables, new_finish, new_middle)
            if again:
                start, offset, sign = _block(tables, new_finish, new_middle, other_finish, new_other), _ZERO, _ONE
            else:
                start, offset, sign = _block(tables, other_finish, new_other, new_finish, new_middle), _ONE, -_ONE
            if probing:
                offset, sign = _ZERO, _ONE if new_finish == finish else _ZERO
            stride = _head_count(tables, other_finish, new_other)
            for head in range(heads):
                new_head = tables.head_with[head, origin] if RESERVE < origin < tables.middle_from else head
                if new_head > head or new_head >= new_heads:
                    continue
                if again:
                    _keep_best(best[throw, head], values, start + new_head, new_heads, other_heads, offset, sign)
                else:
                    _keep_best(best[throw, head], values, start + new_head * stride, 1, HEADS, offset, sign)


@inlined
def _has_spare(tables: LaneTables, finish: int, middle: int) -> bool:
    return bool(tables.racing[finish] > tables.middle_pieces[middle])


@inlined
def _keep_best(
    best: Floats, values: Floats, start: int, stride: int, count: int, offset: np.float32, sign: np.float32
) -> None:
    for column in range(count):
        value = offset + sign * values[np.uint64(start + column * stride)]
        best[column] = value if value > best[column] else best[column]


@inlined
def _update_block(
    values: Floats,
    lane: Lane,
    tables: LaneTables,
    work: Workspace,
    finish: int,
    middle: int,
    other_finish: int,
    other: int,
    probing: bool,
) -> float:
    """Add the moves inside each head to `work.best`, and store the new values of a block and its twin."""
    heads, other_heads = _head_count(tables, finish, middle), _head_count(tables, other_finish, other)
    start, twin = (
        _block(tables, finish, middle, other_finish, other),
        _block(tables, other_finish, other, finish, middle),
    )
    best, first, second, row = work.best, work.first, work.second, work.row
    certain = 1 - lane.least_chance / 2
    change = 0.0
    for head in work.order:
        if head >= heads:
            continue
        for move in range(work.move_count[head]):
            throw, to, then = work.moves[head, move, 0], work.moves[head, move, 1], work.moves[head, move, 2]
            if to < heads:
                _keep_best(best[0, throw, head], first[then, to], 0, 1, HEADS, _ZERO, _ONE)
        row[:] = 0
        passes = repeats = 0.0
        for throw in range(len(lane.chances)):
            chance = lane.chances[throw]
            if best[0, throw, head, 0] > _UNSET:
                for column in range(HEADS):
                    row[column] += chance * best[0, throw, head, column]
            elif lane.blocked_rethrow and lane.again[throw]:
                repeats += chance
            else:
                passes += chance
        for column in work.order:
            if column >= other_heads:
                continue
            for move in range(work.move_count[column]):
                throw, to, then = work.moves[column, move, 0], work.moves[column, move, 1], work.moves[column, move, 2]
                if to < other_heads:
                    best[1, throw, column, head] = max(best[1, throw, column, head], second[then, to])
            total = other_passes = other_repeats = 0.0
            for throw in range(len(lane.chances)):
                chance = lane.chances[throw]
                if best[1, throw, column, head] > _UNSET:
                    total += chance * best[1, throw, column, head]
                elif lane.blocked_rethrow and lane.again[throw]:
                    other_repeats += chance
                else:
                    other_passes += chance
            if probing:
                stays, other_stays = (
                    row[column] + passes + repeats > certain,
                    total + other_passes + other_repeats > certain,
                )
                mine = 1.0 if stays and (passes == 0 or other_stays) else 0.0
                theirs = 1.0 if other_stays and (other_passes == 0 or stays) else 0.0
                first[_PASS, head, column], second[_PASS, column] = theirs, mine
            else:
                own, other_own = row[column] + passes, total + other_passes
                scale = 1 / ((1 - repeats) * (1 - other_repeats) - passes * other_passes)
                mine = (own * (1 - other_repeats) - passes * other_own) * scale
                theirs = (other_own * (1 - repeats) - other_passes * own) * scale
                first[_PASS, head, column], second[_PASS, column] = 1 - theirs, 1 - mine
            first[_AGAIN, head, column], second[_AGAIN, column] = mine, theirs
            here, there = np.uint64(start + column * heads + head), np.uint64(twin + head * other_heads + column)
            change = max(change, abs(values[here] - np.float32(mine)), abs(values[there] - np.float32(theirs)))
            values[here], values[there] = mine, theirs
    return change
