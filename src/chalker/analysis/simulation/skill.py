"""Games in native code in which some seat does not play at random."""

from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.chance import below, upper_half
from chalker.analysis.compiled.moves import Move, first_move, next_move
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Table, new_struct
from chalker.analysis.native import lean_kernel, routine
from chalker.analysis.simulation.job import POLICIES, Job
from chalker.analysis.simulation.kernels import Order, Sheet, Workbench, begin, move_and_count, throw_until_move
from chalker.analysis.simulation.lead import Yardstick, new_yardstick
from chalker.analysis.simulation.lookahead import ROOM_TO_LOOK_AHEAD, leading_move
from chalker.analysis.simulation.policies import draw, random_move
from chalker.race.computer.players import standoff_after
from chalker.race.referee.engine import engine_for

ROOM_TO_THINK = ROOM_TO_LOOK_AHEAD
"""The spare positions that a choice needs."""
_RANDOM, _SEARCH = map(POLICIES.index, ("random", "search"))


class Seating:
    standoff: int
    """After this many throws with nothing borne off, half of all moves are made at random."""
    policy: Annotated[Table, np.int64, "seats"]


class Skill(NamedTuple):
    """What one thread's seats choose by."""

    seating: Seating
    yardstick: Yardstick


class SkilledBench(NamedTuple):
    bench: Workbench
    skill: Skill


class Skills:
    """What a job's policies need, worked out once."""

    def __init__(self, rules: Rules, job: Job) -> None:
        self._seating = new_struct(Seating, rules.sizes)
        self._seating.standoff = standoff_after(engine_for(job.spec))
        for seat, policy in enumerate(job.policies):
            self._seating.policy[seat] = POLICIES.index(policy) if isinstance(policy, str) else _RANDOM
        self._yardstick = new_yardstick(rules)

    def for_a_thread(self) -> Skill:
        return Skill(self._seating, self._yardstick.copy())


@lean_kernel
def play_policies(rules: Rules, skilled: SkilledBench, order: Order, sheet: Sheet) -> None:
    bench = skilled.bench
    for game in range(len(sheet.lengths)):
        begin(rules, bench, order, game)
        while throw_until_move(rules, bench, order, sheet, game):
            move_and_count(rules, bench, sheet, _choose(rules, bench, skilled.skill, sheet.stop))


@lean_kernel
def choose_move(rules: Rules, bench: Workbench, skill: Skill, stop: Table) -> Move:
    return _choose(rules, bench, skill, stop)


@routine
def _choose(rules: Rules, bench: Workbench, skill: Skill, stop: Table) -> Move:
    position, players = bench.position, bench.players
    policy = skill.seating.policy[position.turn]
    if policy == _RANDOM or (position.quiet > skill.seating.standoff and below(upper_half(draw(rules, players)), 2)):
        return random_move(rules, position, players)
    move = first_move(rules, position)
    if not rules.may_decline and next_move(rules, position, move).origin == NO_PLACE:
        return move
    return leading_move(rules, position, players, skill.yardstick, policy == _SEARCH, bench.spare, stop)
