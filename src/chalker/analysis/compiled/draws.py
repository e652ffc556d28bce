"""Games that nobody can win, declared at the very action at which the plain engine declares them."""

from typing import Annotated

import numpy as np

from chalker.analysis.compiled.chance import below, scramble, upper_half
from chalker.analysis.compiled.hand import hold
from chalker.analysis.compiled.moves import first_move, next_move, open_moves
from chalker.analysis.compiled.position import MOVE, NOBODY, OVER, Position, copy
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Flag, Table, new_struct
from chalker.analysis.compiled.turn import carry_out, has_finished
from chalker.analysis.native import inlined, rare, routine
from chalker.race.referee.engine import MAX_STALL_BUDGET, STALL

TRAIL_LENGTH = MAX_STALL_BUDGET + 2
"""The positions that `goes_round_in_circles` needs room for."""


class Scratch:
    hit: Annotated[Table, Flag, "seats", "stacks"]
    stands: Annotated[Table, np.uint64, "seats", "words"]
    lands: Annotated[Table, np.uint64, "seats", "words"]
    threats: Annotated[Table, np.uint64, "words"]
    seen: Annotated[Table, np.uint64, "slots"]


def new_scratch(rules: Rules) -> Scratch:
    return new_struct(Scratch, rules.sizes | {"slots": 2 * TRAIL_LENGTH})


@inlined
def declare_draw(rules: Rules, position: Position) -> None:
    position.phase, position.winner = OVER, NOBODY
    position.hand_size, position.owed = 0, False


@inlined
def judge(rules: Rules, position: Position, scratch: Scratch) -> None:
    """After a move, declare a draw if no side can win."""
    if position.phase == OVER:
        return
    hopeless = rules.dead_ends and not position.hopeful and _all_hopeless(rules, position, scratch)
    if hopeless or (position.phase != MOVE and not _is_still_free(rules, position) and _is_deadlock(rules, position)):
        declare_draw(rules, position)


@inlined
def _is_still_free(rules: Rules, position: Position) -> bool:
    """Whether the piece that last had a move plainly has one now, which mostly spares the test for a deadlock."""
    place = position.free_place
    return bool((position.occupant[rules.cell[place]] == place) & (position.count[rules.doorway[place]] == 0))


@rare
def _is_deadlock(rules: Rules, position: Position) -> bool:
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat]):
            position.free_place = position.stacks[seat, stack]
            if position.count[rules.doorway[position.free_place]] == 0:
                return False
    turn, stuck = position.turn, True
    for trial in range(rules.amounts):
        for seat in range(rules.seats):
            stuck = stuck and not _can_move_in_trial(rules, position, seat, trial)
    position.turn, position.hand_size = turn, 0
    return stuck


@routine
def _can_move_in_trial(rules: Rules, position: Position, seat: int, trial: int) -> bool:
    """Give the seat the turn, and one of the amounts."""
    position.turn, position.faces = seat, rules.faces[trial]
    hold(rules, position, rules.amount[trial])
    return open_moves(rules, position)


@rare
def _all_hopeless(rules: Rules, position: Position, scratch: Scratch) -> bool:
    for side in range(rules.sides):
        if _is_plainly_hopeful(rules, position, side):
            position.hopeful = rules.seats_of[side]
            return False
    _spread_hits(rules, position, scratch)
    hopeless = 0
    for seat in range(rules.seats):
        hopeless |= (not _can_finish(rules, position, scratch, seat)) << rules.side[seat]
    return hopeless == (1 << rules.sides) - 1


@inlined
def _is_plainly_hopeful(rules: Rules, position: Position, side: int) -> bool:
    """Whether the side can win even if none of its pieces is given a new start."""
    for seat in range(rules.seats):
        if rules.side[seat] == side:
            may_leave = bool(position.captured[seat]) or not rules.capture_to_finish
            for stack in range(position.stack_count[seat]):
                if not rules.finishes[position.stacks[seat, stack]]:
                    return False
                may_leave |= bool(rules.may_capture[position.stacks[seat, stack]])
            if not may_leave:
                return False
    return True


@inlined
def _spread_hits(rules: Rules, position: Position, scratch: Scratch) -> None:
    """Find where each seat could stand and land, given that a piece that could be hit gets a new start."""
    for seat in range(rules.seats):
        for word in range(rules.words):
            scratch.stands[seat, word] = scratch.lands[seat, word] = 0
        for stack in range(position.stack_count[seat]):
            scratch.hit[seat, stack] = False
            _widen(rules, scratch, seat, position.stacks[seat, stack])
    spreading = True
    while spreading:
        spreading = False
        for seat in range(rules.seats):
            _gather_threats(rules, scratch, seat)
            for stack in range(position.stack_count[seat]):
                place = position.stacks[seat, stack]
                if not scratch.hit[seat, stack] and _overlap(rules, rules.stands[place], scratch.threats):
                    scratch.hit[seat, stack] = spreading = True
                    _widen(rules, scratch, seat, rules.after_hit[place])


@inlined
def _widen(rules: Rules, scratch: Scratch, seat: int, row: int) -> None:
    for word in range(rules.words):
        scratch.stands[seat, word] |= rules.stands[row, word]
        scratch.lands[seat, word] |= rules.lands[row, word]


@inlined
def _gather_threats(rules: Rules, scratch: Scratch, seat: int) -> None:
    for word in range(rules.words):
        cells = np.uint64(0)
        for other in range(rules.seats):
            if rules.side[other] != rules.side[seat]:
                cells |= scratch.lands[other, word]
        scratch.threats[word] = cells & rules.unsafe[word]


@inlined
def _overlap(rules: Rules, cells: Table, others: Table) -> bool:
    shared = np.uint64(0)
    for word in range(rules.words):
        shared |= cells[word] & others[word]
    return bool(shared)


@inlined
def _can_finish(rules: Rules, position: Position, scratch: Scratch, seat: int) -> bool:
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        if not (rules.finishes[place] or (scratch.hit[seat, stack] and rules.finishes[rules.after_hit[place]])):
            return False
    if rules.capture_to_finish and not position.captured[seat] and position.left[seat] > 0:
        return _overlap(rules, scratch.stands[seat], rules.contested[seat])
    return True


@inlined
def has_stalled(rules: Rules, position: Position, scratch: Scratch, trail: Table) -> bool:
    """Whether the throw that is due draws the game. `trail` has room for TRAIL_LENGTH positions."""
    quiet = position.quiet + 1
    return quiet % STALL == 0 and _goes_round_in_circles(rules, position, scratch, trail, min(quiet, MAX_STALL_BUDGET))


@inlined
def throws_to_next_stall(position: Position) -> int:
    """How many throws, with the one that is due, can be made before `has_stalled` may next be true."""
    return STALL - (position.quiet + 1) % STALL


@rare
def _goes_round_in_circles(rules: Rules, position: Position, scratch: Scratch, trail: Table, budget: int) -> bool:
    """Whether `budget` moves visit every position still to come, and none of them is a win."""
    if not rules.strict_turns and _can_win_alone(rules, position, trail[0], budget):
        return False
    slots = 2 * (budget + 2)
    for slot in range(slots):
        scratch.seen[slot] = 0
    copy(rules, trail[0], position)
    _is_new(rules, trail[0], scratch, slots)
    # Counting a position's moves as soon as it is found exhausts the budget of a lively game in a few steps.
    budget -= _count_moves(rules, trail[0])
    found, done = 1, 0
    while done < found and budget >= 0:
        before = trail[done]
        movers = _next_movers(rules, before)
        for trial in range(rules.seats * rules.amounts):
            seat = trial % rules.seats
            if not (movers >> seat & 1 and _can_move_in_trial(rules, before, seat, trial // rules.seats)):
                continue
            move = first_move(rules, before)
            while move.origin != NO_PLACE:
                after = trail[found]
                copy(rules, after, before)
                after.owed = False
                carry_out(rules, after, move)
                if has_finished(rules, after, rules.side[after.turn]):
                    return False
                if not after.owed:
                    after.turn = (after.turn + 1) % rules.seats
                if _is_new(rules, after, scratch, slots):
                    found += 1
                    budget -= _count_moves(rules, after)
                    if budget < 0:
                        return False
                move = next_move(rules, before, move)
        done += 1
    return budget >= 0


@inlined
def _can_win_alone(rules: Rules, start: Position, position: Position, budget: int) -> bool:
    """Whether the side to throw wins by taking its longest move again and again. Most can, which spares the search."""
    copy(rules, position, start)
    side, seat, trial, idle = rules.side[start.turn], start.turn, rules.amounts, 0
    while budget > 0 and idle < rules.seats:
        trial -= 1
        if trial < 0 or rules.side[seat] != side:
            seat, trial, idle = (seat + 1) % rules.seats, rules.amounts, idle + 1
        elif _can_move_in_trial(rules, position, seat, trial):
            carry_out(rules, position, first_move(rules, position))
            if has_finished(rules, position, side):
                return True
            budget, trial, idle = budget - 1, rules.amounts, 0
    return False


@routine
def _next_movers(rules: Rules, position: Position) -> int:
    """A bit for each seat that could be the next to move."""
    turn, movers = position.turn, 0
    for later in range(rules.seats):
        seat = (turn + later) % rules.seats
        movers |= 1 << seat
        must_move = rules.strict_turns != 0
        for trial in range(rules.amounts):
            must_move = must_move and _can_move_in_trial(rules, position, seat, trial)
        if must_move:
            break
    position.turn = turn
    return movers


@routine
def _count_moves(rules: Rules, position: Position) -> int:
    turn, movers, moves = position.turn, _next_movers(rules, position), 0
    for seat in range(rules.seats):
        for trial in range(rules.amounts if movers >> seat & 1 else 0):
            if not _can_move_in_trial(rules, position, seat, trial):
                continue
            move = first_move(rules, position)
            while move.origin != NO_PLACE:
                moves += 1
                move = next_move(rules, position, move)
    position.turn = turn
    return moves


@routine
def _is_new(rules: Rules, position: Position, scratch: Scratch, slots: int) -> bool:
    """Note the position in a hash set. Two that differ share their 64 bits too rarely to matter."""
    fingerprint = np.uint64(position.turn * rules.strict_turns)
    for seat in range(rules.seats):
        fingerprint += scramble(np.uint64(seat * 2 + position.captured[seat]))
        for stack in range(position.stack_count[seat]):
            place = position.stacks[seat, stack]
            fingerprint += scramble(np.uint64((place << 16) + position.count[rules.cell[place]]))
    slot = below(upper_half(fingerprint), slots)
    while scratch.seen[slot] != 0:
        if scratch.seen[slot] == fingerprint:
            return False
        slot = (slot + 1) % slots
    scratch.seen[slot] = fingerprint
    return True
