"""Playing against itself, and working out what each position should have been worth.

That is TD(λ) with the luck taken out: a position's lesson is the mean of the estimates after every throw, plus λ times
the amount by which the next position's lesson differs from the estimate after the throw that came.
"""

from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.chance import Chance, below, draw, follow, upper_half, weighted
from chalker.analysis.compiled.choices import act
from chalker.analysis.compiled.draws import Scratch, judge, new_scratch
from chalker.analysis.compiled.hard import ROOM_FOR_HARD, best_move
from chalker.analysis.compiled.moves import Move, first_move, next_move, no_move
from chalker.analysis.compiled.network import Mind, Sight, estimate, look, new_mind, sizes_of
from chalker.analysis.compiled.position import MOVE, OVER, THROW, Position, copy, load_state, new_positions
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Flag, Table, new_struct
from chalker.analysis.compiled.turn import throw
from chalker.analysis.native import inlined, lean_kernel, routine
from chalker.race.computer.player_file import TrainedPlayer
from chalker.race.referee.engine import STALL, engine_for

LONGEST_RUN = 4096
"""The most positions that one call can record."""
_MOST_THROWS_AVERAGED = 8
_SLIPS, _CARELESS_SLIPS, _CARELESS_GAMES = 3, 60, 35
"""In percent. Random moves show the network the positions that weaker players reach."""


class Diary:
    games: int
    careless: int
    """The seat that slips often in this game, or -1."""
    averages: bool
    """Whether every throw is tried. With many throws it costs more than it saves."""
    patience: int
    """A game is given up after this many throws with nothing borne off."""
    carries_on: Annotated[Table, Flag, LONGEST_RUN]
    """Whether the next position follows from this one by best play."""
    taken: Annotated[Table, np.float32, LONGEST_RUN, "outcomes"]
    """The estimate after the throw that came."""


class Actor(NamedTuple):
    """One game in progress, which carries on from call to call."""

    start: Position
    position: Position
    after_throw: Position
    chance: Chance
    diary: Diary
    mind: Mind
    scratch: Scratch
    room: Table


def new_actor(rules: Rules, player: TrainedPlayer, stream: np.uint64) -> Actor:
    engine, (start, position, after_throw) = engine_for(rules.spec), new_positions(rules, 3)
    for each in (start, position):
        load_state(rules, each, engine.start())
    chance, diary = new_struct(Chance, {}), new_struct(Diary, sizes_of(rules))
    follow(chance, stream)
    diary.careless = -1
    diary.averages = rules.throws <= _MOST_THROWS_AVERAGED and not rules.values_combine
    diary.patience = STALL + 2 * sum(piece.step for own in engine.legality.finished for piece in own)
    room = new_positions(rules, ROOM_FOR_HARD)
    return Actor(start, position, after_throw, chance, diary, new_mind(rules, player), new_scratch(rules), room)


@lean_kernel
def play_on(rules: Rules, actor: Actor, sights: Table, trace: float, most_work: int, stop: Table) -> None:
    """Fill the sights with the coming positions and their lessons, or as many as the work allows. `trace` is λ."""
    position, diary, mind = actor.position, actor.diary, actor.mind
    seen = mind.network.work = 0
    while seen < len(sights) and mind.network.work < most_work and not stop[0]:
        look(rules, position, mind.facts, sights[seen], mind.network)
        diary.carries_on[seen] = _step(rules, actor, sights[seen], seen, stop)
        if position.phase == OVER or position.quiet > diary.patience:
            diary.carries_on[seen] = False
            _start_again(rules, actor)
        seen += 1
    for index in range(seen - 2, -1, -1):
        for outcome in range(rules.sides + 1 if diary.carries_on[index] else 0):
            sights[index].lesson[outcome] += trace * (sights[index + 1].lesson[outcome] - diary.taken[index, outcome])


@inlined
def _start_again(rules: Rules, actor: Actor) -> None:
    chance, diary = actor.chance, actor.diary
    copy(rules, actor.position, actor.start)
    diary.games += 1
    diary.careless = _below(rules, chance, rules.seats) if _below(rules, chance, 100) < _CARELESS_GAMES else -1


@inlined
def _step(rules: Rules, actor: Actor, sight: Sight, index: int, stop: Table) -> bool:
    """Throw if that is due, and move if that is. Return whether play was the best that the network knows."""
    position, after, diary, mind = actor.position, actor.after_throw, actor.diary, actor.mind
    if position.hand_size == 0 or position.phase == MOVE:
        judge(rules, position, actor.scratch)
    throws = position.phase == THROW
    thrown = weighted(draw(rules, actor.chance), rules.throws, rules.threshold, rules.outcome)
    averages, move = throws and diary.averages, no_move()
    for outcome in range(rules.sides + 1):
        sight.lesson[outcome] = 0
    for tried in range(0 if averages else thrown, rules.throws if averages else thrown + 1):
        copy(rules, after, position)
        if throws:
            throw(rules, after, tried)
        if after.phase == MOVE:
            best, chances = best_move(rules, after, mind, actor.room, stop), mind.network.best_chances
        else:
            estimate(rules, after, mind.facts, mind.sight, mind.network)
            best, chances = no_move(), mind.network.chances
        for outcome in range(rules.sides + 1):
            sight.lesson[outcome] += chances[outcome] * (rules.chance[tried] if averages else 1.0)
            if tried == thrown:
                move, diary.taken[index, outcome] = best, chances[outcome]
    if throws:
        throw(rules, position, thrown)
    if position.phase != MOVE:
        return True
    slips = _below(rules, actor.chance, 100) < (_CARELESS_SLIPS if position.turn == diary.careless else _SLIPS)
    played = _any_move(rules, position, actor.chance) if slips else move
    act(rules, position, played)
    return played.origin == move.origin and played.target == move.target and played.spend == move.spend


@routine
def _any_move(rules: Rules, position: Position, chance: Chance) -> Move:
    move = chosen = first_move(rules, position)
    count = 0
    while move.origin != NO_PLACE:
        count += 1
        if _below(rules, chance, count) == 0:
            chosen = move
        move = next_move(rules, position, move)
    return chosen


@inlined
def _below(rules: Rules, chance: Chance, count: int) -> int:
    return below(upper_half(draw(rules, chance)), count)
