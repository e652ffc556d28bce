"""Games in native code in which some seat does not play at random."""

from typing import Annotated, Any, NamedTuple

import numpy as np

from chalker.analysis.compiled.chance import below, draw, upper_half
from chalker.analysis.compiled.choices import is_forced
from chalker.analysis.compiled.hard import ROOM_FOR_HARD, best_move
from chalker.analysis.compiled.moves import Move, first_move, no_move
from chalker.analysis.compiled.network import Mind, new_mind
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table, new_struct
from chalker.analysis.native import lean_kernel, routine
from chalker.analysis.simulation.best_play import ROOM_FOR_BEST_PLAY, Reader, new_reader, new_trail, perfect_move
from chalker.analysis.simulation.job import POLICIES, Job
from chalker.analysis.simulation.kernels import Order, Sheet, Workbench, begin, move_and_count, throw_until_move
from chalker.analysis.simulation.lead import Yardstick, new_yardstick
from chalker.analysis.simulation.lookahead import ROOM_TO_LOOK_AHEAD, leading_move
from chalker.analysis.simulation.policies import random_move
from chalker.analysis.solving.solution import table_of
from chalker.race.computer.players import standoff_after
from chalker.race.referee.engine import engine_for

ROOM_TO_THINK = max(ROOM_TO_LOOK_AHEAD, ROOM_FOR_HARD, ROOM_FOR_BEST_PLAY)
"""The spare positions that a choice needs."""
_RANDOM, _GREEDY, _SEARCH, _HARD = map(POLICIES.index, ("random", "greedy", "search", "hard"))
_TABLE = len(POLICIES)


class Seating:
    standoff: int
    """After this many throws with nothing borne off, half of all moves are made at random."""
    policy: Annotated[Table, np.int64, "seats"]


class Skill(NamedTuple):
    """What one thread's seats choose by. Where a part is None, its policy is not compiled."""

    seating: Seating
    yardstick: Yardstick | None
    mind: Mind | None
    reader: Reader | None


class SkilledBench(NamedTuple):
    bench: Workbench
    skill: Skill


class Skills:
    """What a job's policies need, worked out once."""

    def __init__(self, rules: Rules, job: Job) -> None:
        engine, self._rules, self._player = engine_for(job.spec), rules, job.player
        policies = [POLICIES.index(policy) if isinstance(policy, str) else _TABLE for policy in job.policies]
        self._seating = new_struct(Seating, rules.sizes)
        self._seating.standoff, self._seating.policy[: len(policies)] = standoff_after(engine), policies
        self._yardstick: Any = new_yardstick(rules) if {_GREEDY, _SEARCH}.intersection(policies) else None
        self._reader = None
        if job.solution and job.is_native:
            index, table = table_of(job.solution, engine)
            self._reader = new_reader(rules, index, table.values)

    def for_a_thread(self) -> Skill:
        return Skill(
            self._seating,
            None if self._yardstick is None else self._yardstick.copy(),
            new_mind(self._rules, self._player) if self._player else None,
            self._reader._replace(trail=new_trail()) if self._reader else None,
        )


@lean_kernel
def play_policies(rules: Rules, skilled: SkilledBench, order: Order, sheet: Sheet) -> None:
    bench = skilled.bench
    for game in range(len(sheet.lengths)):
        begin(rules, bench, order, game)
        while throw_until_move(rules, bench, order, sheet, game):
            move_and_count(rules, bench, sheet, _choose(rules, bench, skilled.skill, sheet.stop))
            if sheet.stop[0]:
                bench.allowance.throws = 0  # Thinking through the rest of them could take long.


@lean_kernel
def choose_move(rules: Rules, bench: Workbench, skill: Skill, stop: Table) -> Move:
    return _choose(rules, bench, skill, stop)


@routine
def _choose(rules: Rules, bench: Workbench, skill: Skill, stop: Table) -> Move:
    position, chance = bench.position, bench.chance
    policy = skill.seating.policy[position.turn]
    is_standoff = position.quiet > skill.seating.standoff and policy != _TABLE
    if policy == _RANDOM or (is_standoff and below(upper_half(draw(rules, chance)), 2)):
        return random_move(rules, position, chance)
    if is_forced(rules, position):
        return first_move(rules, position)
    return _think(rules, bench, policy, skill.yardstick, skill.mind, skill.reader, stop)


@routine
def _think(
    rules: Rules,
    bench: Workbench,
    policy: int,
    stick: Yardstick | None,
    mind: Mind | None,
    reader: Reader | None,
    stop: Table,
) -> Move:
    """Numba drops the code for an argument that is None."""
    position, room, move = bench.position, bench.spare, no_move()
    if stick is not None and policy in (_GREEDY, _SEARCH):
        move = leading_move(rules, position, bench.chance, stick, policy == _SEARCH, room, stop)
    if mind is not None and policy == _HARD:
        move = best_move(rules, position, mind, room, stop)
    if reader is not None and policy == _TABLE:
        move = perfect_move(rules, position, reader, room, stop)
    return move
