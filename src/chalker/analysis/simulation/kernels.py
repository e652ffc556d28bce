"""The loops that play games in native code. Each plays one game for every entry of `sheet.lengths`."""

from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.bitmask import Duel, Masks, advance, end_turn, hits, movable, target_of
from chalker.analysis.compiled.chance import STRIDE, below, scramble, stream_of, upper_half, weighted
from chalker.analysis.compiled.draws import Scratch, declare_draw, has_stalled, judge
from chalker.analysis.compiled.intrinsics import count_bits
from chalker.analysis.compiled.moves import Move
from chalker.analysis.compiled.native import inlined, kernel
from chalker.analysis.compiled.position import ABANDONED, MOVE, OVER, THROW, Position, copy
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.compiled.turn import throw
from chalker.analysis.simulation.policies import Players, act, choose, draw, random_move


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
    """One flag. Another thread sets it to have the kernel return at once."""


class Workbench(NamedTuple):
    start: Position
    position: Position
    players: Players
    scratch: Scratch
    spare: Table
    """Positions for a policy or the search for a draw to use as it likes."""


@kernel
def play_random(rules: Rules, bench: Workbench, order: Order, sheet: Sheet) -> None:
    """Apart from `play_policies`, so that a first run need not wait for the search to be compiled."""
    for game in range(len(sheet.lengths)):
        _begin(rules, bench, order, game)
        while _throw_until_move(rules, bench, order, sheet, game):
            _move(rules, bench, sheet, random_move(rules, bench.position, bench.players))


@kernel
def play_policies(rules: Rules, bench: Workbench, order: Order, sheet: Sheet) -> None:
    for game in range(len(sheet.lengths)):
        _begin(rules, bench, order, game)
        while _throw_until_move(rules, bench, order, sheet, game):
            _move(rules, bench, sheet, choose(rules, bench.position, bench.players, bench.spare, sheet.stop))


@kernel
def choose_move(rules: Rules, bench: Workbench, stop: Table) -> Move:
    return choose(rules, bench.position, bench.players, bench.spare, stop)


@inlined
def _begin(rules: Rules, bench: Workbench, order: Order, game: int) -> None:
    copy(rules, bench.position, bench.start)
    bench.players.stream = stream_of(order.key, order.first_game + game)


@inlined
def _throw_until_move(rules: Rules, bench: Workbench, order: Order, sheet: Sheet, game: int) -> bool:
    """Whether a move is due. If none is, the game has ended and its result is on the sheet."""
    position = bench.position
    while position.phase == THROW:
        if sheet.lengths[game] == order.max_throws or sheet.stop[0]:
            position.phase, position.winner = OVER, ABANDONED
            break
        sheet.lengths[game] += 1
        if has_stalled(rules, position, bench.scratch, bench.spare):
            declare_draw(rules, position)
            break
        throw(rules, position, weighted(draw(rules, bench.players), rules.throws, rules.keep_below, rules.alias))
    sheet.winners[game] = position.winner
    return position.phase == MOVE


@inlined
def _move(rules: Rules, bench: Workbench, sheet: Sheet, move: Move) -> None:
    seat, cell = bench.position.turn, rules.cell[move.target]
    hit = act(rules, bench.position, move)
    if move.origin:
        sheet.landings[cell] += 1
        sheet.hits[cell] += hit
        sheet.captures[seat] += hit
        judge(rules, bench.position, bench.scratch)


@kernel
def play_duels(masks: Masks, start: Duel, order: Order, sheet: Sheet) -> None:
    for game in range(len(sheet.lengths)):
        stream = stream_of(order.key, order.first_game + game)
        duel, throws, winner = start, 0, ABANDONED
        while throws < order.max_throws and not sheet.stop[0]:
            throws += 1
            outcome = weighted(scramble(stream + STRIDE), masks.throws, masks.keep_below, masks.alias)
            stream += STRIDE + STRIDE
            origins = movable(masks, duel, outcome)
            if not origins:
                duel = end_turn(duel, False)
                continue
            origin = _nth_bit(origins, below(upper_half(scramble(stream)), count_bits(origins)))
            seat, target = duel.turn, target_of(masks, duel, outcome, origin)
            cell, hit = masks.cell[seat, target], hits(masks, duel, target)
            sheet.landings[cell] += 1
            sheet.hits[cell] += hit
            sheet.captures[seat] += hit
            duel = advance(masks, duel, outcome, origin, target)
            if min(duel.own, duel.other) == 0:
                winner = seat
                break
        sheet.lengths[game], sheet.winners[game] = throws, winner


@inlined
def _nth_bit(mask: int, skipped: int) -> int:
    # The first few are dropped without a branch, since no processor can predict a random number.
    for dropped in range(4):
        mask &= mask - (dropped < skipped)
    for _ in range(4, skipped):
        mask &= mask - 1
    return mask & -mask
