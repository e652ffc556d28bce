"""`train`: a computer player for any race game."""

import math
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from chalker.analysis.machine import count_cores
from chalker.analysis.race_matches import race_rules
from chalker.analysis.training.trainer import Trainer
from chalker.analysis.training.variants import has_contest, variants_of
from chalker.catalogue.games import PresetSources
from chalker.core.errors import SetupError
from chalker.core.plain_data import plain_data
from chalker.core.text import printable, quote
from chalker.match import Match
from chalker.race.computer.player_file import TrainedPlayer
from chalker.race.computer.trained import adopt, player_for
from chalker.race.spec import RaceSpec

MOST_EFFORT = 1000
_EFFORT_TO_SIMULATE = 0.1


@dataclass(frozen=True)
class Training:
    game: str
    variants: int
    """The sets of rules that were played, the game's own included."""
    games: int
    """Played to their end, or given up as endless."""
    seconds: float
    """Without compilation."""
    content: bytes = field(repr=False)
    """The player's file."""

    def save(self, file: str | os.PathLike[str]) -> None:
        Path(file).write_bytes(self.content)


def train(
    game: str | os.PathLike[str] | Mapping[str, Any],
    *,
    effort: float = 1,
    seed: int = 0,
    variants: bool = True,
    workers: int | None = None,
    progress: Callable[[str, float], None] | None = None,
    presets: PresetSources = None,
    options: Mapping[str, Any] | None = None,
    **more_options: Any,
) -> Training:
    """Learn a race game by self-play. The game and its options are as for `Match`.

    From then on in this process, the player serves `hard`, hints, review and `simulate` wherever the rules are ones
    that it knows. With `variants` those include the game's other seatings, its house rules and fewer pieces.
    `progress` is told a stage and a fraction.
    """
    effort, seed, workers = plain_data((effort, seed, workers))
    if type(effort) not in (int, float) or math.isnan(effort) or not 0 < effort <= MOST_EFFORT:
        raise SetupError(f"effort must be a number above 0 and at most {MOST_EFFORT}, not {quote(effort)}")
    if type(seed) is not int:
        raise SetupError(f"seed must be a whole number, not {quote(seed)}")
    if workers is not None and (type(workers) is not int or workers < 1):
        raise SetupError(f"workers must be a whole number above 0, not {quote(workers)}")
    rules = race_rules(Match(game, presets=presets, options=options, **more_options), "trained")
    name, tell = printable(rules.game), progress or (lambda stage, done: None)
    if not has_contest(rules.spec):
        raise SetupError(f"there is nothing to learn in {name}: it needs two sides, and a start that is not the end")
    tell("Compiling", 0.0)
    specs = variants_of(rules.rulebook) if variants else [rules.spec]
    trainer = Trainer(name, specs, seed)
    trainer.compile()
    began = time.perf_counter()
    trainer.run(effort, workers or count_cores(), lambda done: tell("Training", done))
    adopt(player := trainer.player())
    return Training(name, len(specs), trainer.games, time.perf_counter() - began, player.to_bytes())


def player_to_simulate(spec: RaceSpec) -> TrainedPlayer:
    """The player that knows these rules or, if none does, one that is trained briefly and always alike."""
    return player_for(spec) or _briefly_trained(spec)


@lru_cache(maxsize=64)
def _briefly_trained(spec: RaceSpec) -> TrainedPlayer:
    trainer = Trainer("these rules", [spec], seed=0)
    if has_contest(spec):
        trainer.run(_EFFORT_TO_SIMULATE, count_cores(), lambda done: None)
    return trainer.player()
