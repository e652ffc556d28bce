"""Code that knows only some rule keys declines one that is added later, and never ignores it."""

from dataclasses import dataclass, replace

import pytest

from chalker import ChalkerError
from chalker.analysis.compiled.bitmask import fits_masks
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.solving.job import Job
from chalker.analysis.solving.lanes import lane_of
from chalker.analysis.solving.plan import solve_table
from chalker.analysis.solving.table import Draft
from chalker.race import supported
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import Engine
from chalker.race.rulebook import load
from chalker.race.rulebook.keys.table import RULE_NAMES, THROW_KEYS
from chalker.race.spec import RaceSpec, ThrowSpec

UR = load("Ur", {"pieces": 2}).spec


@dataclass(frozen=True, kw_only=True)
class LaterSpec(RaceSpec):
    quick_sand: frozenset[int] = frozenset()


@dataclass(frozen=True, kw_only=True)
class LaterThrow(ThrowSpec):
    loaded: bool = False


LATER = {
    "quickSand": LaterSpec(**vars(UR), quick_sand=frozenset([3])),
    "throw.loaded": replace(UR, throw=LaterThrow(**vars(UR.throw), loaded=True)),
    "contact: hug": replace(UR, contact="hug"),
}


def fast_paths(spec):
    engine = Engine(spec)
    return [fits_masks(engine, engine.start()), lane_of(engine) is not None, player_for(spec) is not None]


def test_a_new_key_that_is_off_changes_nothing():
    assert fast_paths(UR) == fast_paths(LaterSpec(**vars(UR))) == [True] * 3


@pytest.mark.parametrize("key", LATER)
def test_each_fast_path_declines_it(key):
    assert fast_paths(LATER[key]) == [False] * 3


@pytest.mark.parametrize("key", LATER)
def test_the_general_code_refuses_it_by_name(key):
    with pytest.raises(ChalkerError, match=key):
        compile_rules(LATER[key])
    with pytest.raises(ChalkerError, match=key):
        solve_table(Engine(LATER[key]), Draft(), Job("Ur", 1, 10**9, lambda *progress: None))


def test_the_general_code_knows_every_key_that_there_is():
    declared = {*RULE_NAMES, *(f"throw.{key.name}" for key in THROW_KEYS)}
    every_game_has = {"routes", "seatRoutes", "pieces", "throw", "throw.lots", "throw.scores", "throw.dice"}
    assert declared - every_game_has <= {key.partition(":")[0] for key in supported.COMPILED}
