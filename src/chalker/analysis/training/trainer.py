"""The rounds of training. In each, every actor plays on while the network learns from the rounds before.

The actors play by the weights from the start of the round, so the result does not depend on the number of threads.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from chalker.analysis.compiled.chance import key_of
from chalker.analysis.compiled.network import ROW, new_network, new_sights, sizes_of
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import allocate, new_struct
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.training.learning import BATCH, Learner, learn
from chalker.analysis.training.self_play import LONGEST_RUN, Actor, new_actor, play_on
from chalker.race.computer.inputs import WIDTH, layout_of
from chalker.race.computer.player_file import WEIGHT_SCALE, KnownRules, TrainedPlayer
from chalker.race.spec import RaceSpec

WORK = 3_200_000_000
"""At an effort of 1, in the units of `Network.work`."""
_LONGEST_ROUND = 40_000_000
"""In work. It cuts short the rounds of a game with very many moves to choose from."""
_MEMORY = 200 << 20
_ROUNDS_KEPT = 4
_USUAL_ACTORS = 4
_USUAL_SHARE, _SEATING_SHARE = 0.75, 3.0
"""The usual rules' positions against those of all variants, and another seating's against another variant's."""
_RATE, _LAST_RATE = 0.002, 0.01
_TRACE, _LAST_TRACE = 0.9, 0.3
_FIRST_SPREAD, _BIAS_SPREAD = 0.03, 0.4
_REPLAYS = 3
"""How often each position is learnt from, on average."""


class _Stage(NamedTuple):
    """An actor, its rules, and its part of each round's sights."""

    rules: Rules
    actor: Actor
    part: slice


class Trainer:
    def __init__(self, game: str, specs: Sequence[RaceSpec], seed: int) -> None:
        """The first of the specs is the usual one."""
        self._random = np.random.default_rng(key_of(seed))
        self._blank = TrainedPlayer(game, KnownRules.of(specs), layout_of(specs[0]), b"")
        self._size = (self._blank.layout.first_condition + len(self._blank.rules.variations)) * ROW
        usual, *variants = (compile_rules(spec, tuple(specs)) for spec in specs)
        self._rules, self._network, self._learner = usual, new_network(usual), new_struct(Learner, sizes_of(usual))
        self._network.weights[: self._size] = self._random.normal(0, _FIRST_SPREAD, self._size)
        # Large biases leave most units linear at first, which is the quickest to learn.
        self._network.weights[:WIDTH] = self._random.normal(0, _BIAS_SPREAD, WIDTH)
        self._round = min(LONGEST_RUN, _MEMORY // (_ROUNDS_KEPT + 1) // new_sights(usual, 1).itemsize)
        self._sights = new_sights(usual, (_ROUNDS_KEPT + 1) * self._round)
        shares = [(rules, 1.0 if rules.seats == usual.seats else _SEATING_SHARE) for rules in variants]
        shares += [(usual, _USUAL_SHARE * max(1, sum(share for _, share in shares)) / _USUAL_ACTORS)] * _USUAL_ACTORS
        ends = np.cumsum([0, *(share for _, share in shares)])
        ends = np.rint(ends / ends[-1] * self._round).astype(int)
        self._stages = [
            _Stage(rules, new_actor(rules, self._blank, self._random.integers(1 << 64, dtype=np.uint64)), slice(*part))
            for (rules, _), *part in zip(shares, ends, ends[1:], strict=False)
        ]
        self._stop = allocate(np.bool_, 1)
        self._rounds = 0

    @property
    def games(self) -> int:
        return sum(int(stage.actor.diary.games) for stage in self._stages)

    def compile(self) -> None:
        play_on.prepare(self._rules, self._stages[0].actor, self._sights[:0], 0.0, 0, self._stop)
        learn.prepare(self._rules, self._network, self._learner, self._sights, np.arange(0), 0.0)

    def run(self, effort: float, workers: int, progress: Callable[[float], None]) -> None:
        done = 0.0
        with ThreadPoolExecutor(min(workers, len(self._stages) + 1)) as pool:
            try:
                while done < 1:
                    done += self._play_round(pool, done) / (effort * WORK)
                    progress(min(done, 1.0))
            except BaseException:
                self._stop[0] = True
                raise

    def _play_round(self, pool: ThreadPoolExecutor, done: float) -> int:
        """Return the work that it took."""
        network, size = self._network, self._round
        for stage in self._stages:
            stage.actor.mind.network.weights[: self._size] = network.weights[: self._size]
        start = self._rounds % (_ROUNDS_KEPT + 1) * size
        kept = min(self._rounds, _ROUNDS_KEPT) * size
        back = self._random.integers(kept, size=max(BATCH, size * _REPLAYS)) if kept else np.arange(0)
        rate, trace = _RATE * max(_LAST_RATE, 1 - done), _TRACE + (_LAST_TRACE - _TRACE) * done
        network.work, order = 0, (start - 1 - back) % len(self._sights)
        tasks = [pool.submit(learn, self._rules, network, self._learner, self._sights, order, rate)]
        for rules, actor, part in self._stages:
            sights = self._sights[start : start + size][part]
            tasks.append(
                pool.submit(play_on, rules, actor, sights, trace, _LONGEST_ROUND * len(sights) // size, self._stop)
            )
        for task in tasks:
            task.result()
        self._rounds += 1
        # Learning from a position takes about twice as long as judging it.
        return int(2 * network.work + sum(stage.actor.mind.network.work for stage in self._stages)) + size

    def player(self) -> TrainedPlayer:
        """Rows that no game used are left at zero."""
        rows = self._network.weights[: self._size].reshape(-1, ROW)
        weights = np.rint(rows * self._learner.is_used[: len(rows), None] * WEIGHT_SCALE)
        return replace(self._blank, weights=weights.clip(-32767, 32767).astype("<i2").tobytes())
