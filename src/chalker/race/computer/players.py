"""The three levels of computer player, and what the strongest thinks of a position."""

from functools import lru_cache
from random import Random

from chalker.race.computer.judgement import Judgement
from chalker.race.computer.likeliest_first import LikeliestFirst
from chalker.race.computer.network import Network
from chalker.race.computer.player_file import TrainedPlayer
from chalker.race.computer.search import Estimate, Plan, Search
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import STALL, Engine
from chalker.race.state import State

WORK = 45_000
_RANDOM_SHARES = {"easy": 0.6, "medium": 0.05, "hard": 0}
"""The share of its moves that each level makes at random."""


@lru_cache(maxsize=8)
def _judgement(engine: Engine) -> Estimate:
    return Judgement(engine).chances


@lru_cache(maxsize=8)
def _network(engine: Engine, player: TrainedPlayer) -> Estimate:
    return Network(engine, player).chances


def best_estimate(engine: Engine) -> Estimate:
    """Each seat's chance of winning, when a throw is due or a move has just been made."""
    player = player_for(engine.spec)
    return _network(engine, player) if player else _judgement(engine)


def choose(engine: Engine, state: State, level: str, rng: Random) -> str:
    """The action of a player at this level, when there is a move to make."""
    if rng.random() < _RANDOM_SHARES["easy" if state.quiet > standoff_after(engine) else level]:
        return rng.choice(state.moves).action
    if level == "hard":
        return best_plan(engine, state).action
    return Search(engine, _judgement(engine), WORK).first_looks(state)[0].action


def standoff_after(engine: Engine) -> int:
    """Careful players can pass, or capture each other, for ever. A long race is given a throw for each of its steps."""
    return STALL + sum(piece.step for own in engine.legality.finished for piece in own)


def best_plan(engine: Engine, state: State) -> Plan:
    search = LikeliestFirst if player_for(engine.spec) else Search
    return search(engine, best_estimate(engine), WORK).best(state)
