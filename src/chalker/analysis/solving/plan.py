"""Choosing a solver from what a rulebook declares, and refusing what will not fit before any work is done."""

from chalker.analysis.solving.armies import ArmyIndex
from chalker.analysis.solving.hands import Hands, list_hands
from chalker.analysis.solving.identity import rule_keys
from chalker.analysis.solving.job import Job
from chalker.analysis.solving.lane_index import LaneIndex
from chalker.analysis.solving.lanes import lane_of
from chalker.analysis.solving.table import Draft, Header, Table
from chalker.core.errors import ChalkerError
from chalker.race import supported
from chalker.race.referee.engine import Engine
from chalker.race.state import State

Index = LaneIndex | ArmyIndex

_OVERCOUNT = 4
"""A quick count of positions is taken to be at most this many times too high."""
_LEAST_BYTES = 64
_SLICE_BYTES = 600
_MOST_ROWS = 1 << 31


def require_two_opponents(engine: Engine, game: str, seats_two: bool) -> None:
    seats = len(engine.spec.seats)
    if seats != 2:
        advice = "; --set seats=2 asks for its game for two" if seats_two else ""
        raise ChalkerError(
            f"only a game for two seats can be solved, and {game} has {seats}{advice}", code="not-solvable"
        )
    if len(engine.spec.sides) != 2:
        raise ChalkerError(
            f"the two seats of {game} are partners, so there is no contest to solve", code="not-solvable"
        )


def _lane_index(engine: Engine) -> LaneIndex | None:
    lane = lane_of(engine)
    index = None if lane is None else LaneIndex(lane, engine.spec.pieces)
    return index if index is not None and index.is_practical else None


def index_of(engine: Engine, header: Header) -> Index:
    """The index of a table that was solved under this engine's rules."""
    index: Index | None = ArmyIndex(engine.spec) if header.layout == ArmyIndex.name else _lane_index(engine)
    listable = not isinstance(index, ArmyIndex) or index.most_positions <= _OVERCOUNT * _LEAST_BYTES * _MOST_ROWS
    stated = header.layout, header.dtype, header.values
    if index is None or not listable or (index.name, index.dtype, index.values) != stated:
        raise ChalkerError("the table is damaged: its layout does not fit its rules", code="bad-table")
    return index


def solve_table(engine: Engine, draft: Draft, job: Job) -> Table:
    """The solvers are imported late, so that a refusal does not wait for Numba."""
    index = _lane_index(engine)
    if index is not None and not (draft.begun and draft.begun.layout == ArmyIndex.name):
        job.require_room(index.states, index.memory)
        with job.compiling():
            from chalker.analysis.solving.lane_solver import solve_lanes
        draft.lay_out(_header(engine, index, job))
        if accuracy := solve_lanes(index, draft, job):
            return draft.finish(accuracy)
        draft.discard()
        job.caveat = "play can go on for ever, which rules out the compact index, so "
    return solve_by_armies(engine, draft, job)[1]


def solve_by_armies(engine: Engine, draft: Draft, job: Job, extra: State | None = None) -> tuple[ArmyIndex, Table]:
    if unknown := engine.spec.keys_beyond(supported.COMPILED):
        raise ChalkerError(f"{job.game} cannot be solved, as it uses {', '.join(unknown)}", code="not-solvable")
    index = ArmyIndex(engine.spec, extra)
    if index.most_positions * _LEAST_BYTES > _OVERCOUNT * job.memory:
        job.require_room(index.most_positions, index.most_positions * _LEAST_BYTES, or_more=True)
    hands = list_hands(engine.spec, engine.throws, index.streaks, index.tries)
    if hands is None:
        raise job.too_large("its throws can leave too many different hands. Try fewer dice or fewer `again` scores")
    job.require_room(index.values // 2, _memory(index, hands, job.workers))
    if index.values // 2 >= _MOST_ROWS:
        raise job.too_large(f"the limit for rules like these is {_MOST_ROWS:,} positions. Try fewer pieces")
    with job.compiling():
        from chalker.analysis.solving.army_solver import solve_armies
    draft.lay_out(_header(engine, index, job))
    return index, draft.finish(solve_armies(index, hands, draft, job))


def _memory(index: ArmyIndex, hands: Hands, workers: int) -> int:
    """The values, the list of moves, and the rows kept for hands in play."""
    total = 8 * index.values * (2 if hands.has_rare else 1)
    kinds = len(hands.amounts) * hands.tables.tiers + bool(index.spec.when_blocked)
    for turn in range(index.turns):
        movers, waiters = len(index.armies[turn]), len(index.armies[1 - turn])
        total += (waiters + 3 * workers) * (8 * kinds * (index.most_moves[turn] + 2) + _SLICE_BYTES)
        total += 32 * hands.kept_count * movers * (int(index.slots[turn].max()) + 1 + workers)
    return total


def _header(engine: Engine, index: Index, job: Job) -> Header:
    return Header(job.game, rule_keys(engine.spec), index.name, index.states, index.dtype, index.values, index.marks)
