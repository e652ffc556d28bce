"""The rule keys that native code reads as they are. Those that name cells become tables, in `tables.py`."""

from typing import Annotated

from chalker.analysis.compiled.structs import Flag, Struct, Table
from chalker.race.referee.engine import Engine
from chalker.race.spec import RaceSpec

NONE = -1
"""In place of a cell, a step or a throw."""


def highest_listed_amount(spec: RaceSpec) -> int:
    return max([0, *(spec.enter_with or ()), *spec.last_step_with])


class Keys(Struct):
    holds_several: bool
    values_combine: bool
    forfeits: bool
    blocked_rethrow: bool
    capture_rethrow: bool
    retries: bool
    skipping: bool
    may_decline: bool

    limits_entry: bool
    enter_first: bool
    backward: bool
    gated: bool

    swap: bool
    restarts: bool
    share: bool
    together: bool
    immunity: bool
    pairs_safe: bool
    blockades: bool
    blocks: bool

    bear_over: bool
    bounces: bool
    fills: bool
    capture_to_finish: bool
    team_order: bool
    dead_ends: bool

    strict_turns: int
    forfeit_after: int
    tries: int
    gate: int
    loop_to: int
    blockade: int
    block_size: int
    enter_with: Annotated[Table, Flag, "amounts"]
    last_step_with: Annotated[Table, Flag, "amounts"]

    def copy_keys(self, engine: Engine) -> None:
        spec, throw = engine.spec, engine.spec.throw
        self.holds_several, self.values_combine = throw.holds_several, throw.values_combine
        self.forfeits, self.forfeit_after = throw.forfeit_after > 0, throw.forfeit_after
        self.blocked_rethrow, self.capture_rethrow = spec.blocked_rethrow, spec.capture_rethrow
        self.retries, self.tries = spec.tries > 1, spec.tries
        self.skipping, self.strict_turns = bool(engine.turns_missed_on), engine.strict_turns
        self.may_decline = spec.may_decline

        self.limits_entry, self.enter_first = spec.enter_with is not None, spec.enter_at == "first"
        self.enter_with[list(spec.enter_with or ())] = True
        self.backward = spec.when_blocked is not None
        if gate := spec.capture_gate:
            self.gated, self.gate, self.loop_to = True, gate.step, NONE if gate.loop_to is None else gate.loop_to

        self.swap, self.restarts = spec.contact == "swap", spec.contact == "restart"
        self.share, self.together = spec.stack == "share", spec.stack == "together"
        self.immunity, self.pairs_safe = spec.immunity is not None, spec.pairs_safe
        self.blockades, self.blockade = spec.blockade > 0, spec.blockade
        self.blocks, self.block_size = spec.block_size > 0, spec.block_size

        self.bear_over, self.bounces, self.fills = (spec.bear_off == way for way in ("over", "bounce", "fill"))
        self.last_step_with[list(spec.last_step_with)] = True
        self.capture_to_finish, self.team_order = spec.capture_to_finish, spec.team_order
        self.dead_ends = engine.outlook.has_dead_ends
