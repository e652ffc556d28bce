"""The loops that play games in native code. Each plays one game for every entry of `sheet.lengths`."""

from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.bitmask import BITS, Duel, Masks, advance, end_turn, hits, movable, target_of
from chalker.analysis.compiled.chance import (
    STRIDE,
    Chance,
    below,
    draw,
    follow,
    left_over,
    scramble,
    stream_of,
    upper_half,
    weighted,
)
from chalker.analysis.compiled.choices import act
from chalker.analysis.compiled.draws import Scratch, declare_draw, has_stalled, judge, throws_to_next_stall
from chalker.analysis.compiled.moves import Move
from chalker.analysis.compiled.position import ABANDONED, MOVE, OVER, THROW, Position, copy
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.compiled.turn import throw
from chalker.analysis.native import count_bits, inlined, lean_kernel
from chalker.analysis.simulation.policies import random_move
from chalker.analysis.simulation.watching import watch_duel, watch_moves, watch_throw


class Order(NamedTuple):
    key: np.uint64
    first_game: int
    max_throws: int


class Sheet(NamedTuple):
    """Where a kernel keeps the score. Counts by cell have spare entries for what is not on the board."""

    lengths: Table
    winners: Table
    captures: Table
    landings: Table
    hits: Table
    stop: Table
    """One flag. Another thread sets it to have the kernel return soon."""
    courses: Table
    """For the first games, which are watched."""


class Allowance:
    throws: int
    """Those that are on the sheet already, and can be made with no look at the limits."""


class Workbench(NamedTuple):
    start: Position
    position: Position
    chance: Chance
    allowance: Allowance
    scratch: Scratch
    spare: Table
    """Positions for a policy or the search for a draw to use as it likes."""


@lean_kernel
def play_random(rules: Rules, bench: Workbench, order: Order, sheet: Sheet) -> None:
    """Apart from `play_policies`, so that a first run need not wait for the search to be compiled."""
    for game in range(len(sheet.lengths)):
        begin(rules, bench, order, game)
        while throw_until_move(rules, bench, order, sheet, game):
            move_and_count(rules, bench, sheet, random_move(rules, bench.position, bench.chance))


@inlined
def begin(rules: Rules, bench: Workbench, order: Order, game: int) -> None:
    copy(rules, bench.position, bench.start)
    follow(bench.chance, stream_of(order.key, order.first_game + game))


@inlined
def throw_until_move(rules: Rules, bench: Workbench, order: Order, sheet: Sheet, game: int) -> bool:
    """Whether a move is due. If none is, the game has ended and its result is on the sheet."""
    position, allowance = bench.position, bench.allowance
    while position.phase == THROW and (allowance.throws > 0 or _allow_throws(rules, bench, order, sheet, game)):
        allowance.throws -= 1
        throw(rules, position, _outcome_of(rules, draw(rules, bench.chance)))
    if position.phase == MOVE:
        if game < len(sheet.courses):
            watch_moves(rules, position, sheet.courses[game])
        return True
    sheet.winners[game] = position.winner
    sheet.lengths[game] -= allowance.throws
    allowance.throws = 0
    return False


@inlined
def _allow_throws(rules: Rules, bench: Workbench, order: Order, sheet: Sheet, game: int) -> bool:
    """Whether the game goes on."""
    position, room, is_watched = bench.position, order.max_throws - sheet.lengths[game], game < len(sheet.courses)
    if room == 0 or sheet.stop[0]:
        position.phase, position.winner = OVER, ABANDONED
        return False
    if is_watched:
        watch_throw(rules, position, sheet.courses[game])
    if has_stalled(rules, position, bench.scratch, bench.spare):
        sheet.lengths[game] += 1
        declare_draw(rules, position)
        return False
    bench.allowance.throws = 1 if is_watched else min(room, throws_to_next_stall(position))
    sheet.lengths[game] += bench.allowance.throws
    return True


@inlined
def _outcome_of(rules: Rules, bits: np.uint64) -> int:
    if rules.even_chances:
        return below(upper_half(bits), rules.throws)
    return weighted(bits, rules.throws, rules.threshold, rules.outcome)


@inlined
def move_and_count(rules: Rules, bench: Workbench, sheet: Sheet, move: Move) -> None:
    seat, cell = bench.position.turn, np.uint64(rules.cell[move.target])
    hit = act(rules, bench.position, move)
    if move.origin:
        sheet.landings[cell] += 1
        if hit:
            sheet.hits[cell] += 1
            sheet.captures[seat] += 1
        judge(rules, bench.position, bench.scratch)


class Traffic:
    moves: Annotated[Table, np.int64, 2, 2, BITS]
    """By seat, by whether they captured, and by target: one count is cheaper to keep than the sheet's three."""


class DuelBench(NamedTuple):
    start: Duel
    traffic: Traffic


@lean_kernel
def play_duels(masks: Masks, bench: DuelBench, order: Order, sheet: Sheet) -> None:
    for game in range(len(sheet.lengths)):
        if sheet.stop[0]:
            break
        # Two copies of the loop, so that the usual one calls nothing and keeps its values in registers.
        if game < len(sheet.courses):
            _play_duel(masks, bench, order, sheet, game, True)
        else:
            _play_duel(masks, bench, order, sheet, game, False)
    _enter_traffic(masks, bench.traffic.moves, sheet)


@inlined
def _play_duel(masks: Masks, bench: DuelBench, order: Order, sheet: Sheet, game: int, is_watched: bool) -> None:
    stream = stream_of(order.key, order.first_game + game)
    duel, throws, winner = bench.start, 0, ABANDONED
    while throws < order.max_throws:
        throws += 1
        stream += STRIDE
        bits = scramble(stream)
        outcome = weighted(bits, masks.throws, masks.threshold, masks.outcome)
        origins = movable(masks, duel, outcome)
        if is_watched:
            watch_duel(masks, duel, origins, sheet.courses[game])
        if not origins:
            duel = end_turn(duel, False)
            continue
        origin = _nth_bit(origins, below(left_over(bits, masks.throws), count_bits(origins)))
        seat, target = duel.turn & 1, target_of(masks, duel, outcome, origin)
        bench.traffic.moves[seat, int(hits(masks, duel, target)), target] += 1
        duel = advance(masks, duel, outcome, origin, target)
        if duel.own == 0 or duel.other == 0:
            winner = seat
            break
    sheet.lengths[game], sheet.winners[game] = throws, winner


@inlined
def _enter_traffic(masks: Masks, moves: Table, sheet: Sheet) -> None:
    for seat in range(2):
        for target in range(BITS):
            cell, captures = masks.cell[seat, target], moves[seat, 1, target]
            sheet.landings[cell] += moves[seat, 0, target] + captures
            sheet.hits[cell] += captures
            sheet.captures[seat] += captures
            moves[seat, 0, target] = moves[seat, 1, target] = 0


@inlined
def _nth_bit(mask: int, skipped: int) -> int:
    # The first few are dropped without a branch, since no processor can predict a random number.
    for dropped in range(4):
        mask &= mask - (dropped < skipped)
    for _ in range(4, skipped):
        mask &= mask - 1
    return mask & -mask
