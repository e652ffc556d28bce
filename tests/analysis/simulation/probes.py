"""Kernels that show single steps of the compiled rules, and the rulebooks that they are tried on."""

from functools import cache

from chalker.analysis.compiled.bitmask import advance, movable, target_of
from chalker.analysis.compiled.draws import declare_draw, has_stalled, judge
from chalker.analysis.compiled.hand import amount_of
from chalker.analysis.compiled.marked_moves import marked_target
from chalker.analysis.compiled.moves import first_move, next_move
from chalker.analysis.compiled.position import copy
from chalker.analysis.compiled.turn import decline, play, throw
from chalker.analysis.native import kernel
from chalker.race.rulebook import BUILT_IN, from_config, load
from tests.race.generated import RICHER, any_rulebook

GENERATED = (*range(300), *range(RICHER, RICHER + 300))


@cache
def specs():
    generated = {seed: from_config(any_rulebook(seed)).spec for seed in GENERATED}
    return {name: load(name).spec for name in BUILT_IN} | generated


@kernel
def try_every_move(rules, position, scratch, results, moves):
    count = 0
    move = first_move(rules, position)
    while move.origin:
        copy(rules, results[count], position)
        moves[count, 0], moves[count, 1] = move.origin, move.target
        moves[count, 2] = amount_of(rules, position, move.spend)
        moves[count, 3] = play(rules, results[count], move)
        judge(rules, results[count], scratch)
        count += 1
        move = next_move(rules, position, move)
    copy(rules, results[count], position)
    decline(rules, results[count])
    return count


@kernel
def list_marked_moves(rules, position):
    moves = []
    for stack in range(position.stack_count[position.turn] if position.candidates else 0):
        if position.candidates >> stack & 1 and marked_target(rules, position, stack):
            moves.append((position.stacks[position.turn, stack], marked_target(rules, position, stack)))
    return moves


@kernel
def make_throw(rules, position, scratch, trail, outcome):
    if has_stalled(rules, position, scratch, trail):
        declare_draw(rules, position)
    else:
        throw(rules, position, outcome)


@kernel
def duels_after(masks, duel, outcome):
    origins = movable(masks, duel, outcome)
    return [
        advance(masks, duel, outcome, 1 << bit, target_of(masks, duel, outcome, 1 << bit))
        for bit in range(63)
        if origins >> bit & 1
    ]
