"""The environment: agents make the moves, and it makes the throws and plays any computer seats."""

import io
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper
from rich.console import Console

from chalker.analysis.race_matches import MAX_THROWS, race_rules
from chalker.catalogue.games import Catalogue, FilePath
from chalker.cli.scoreboard import print_match, scoreboard
from chalker.core.errors import IllegalAction, SetupError
from chalker.core.options import Option
from chalker.core.plain_data import plain_data
from chalker.core.text import printable, quote
from chalker.match import Match, timeline_of
from chalker.pettingzoo.actions import Actions, Take, Values
from chalker.pettingzoo.observations import Observations
from chalker.race.rules import RaceRules
from chalker.race.state import State

_RENDER_MODE = Option("render_mode", "Render mode", "choice", choices=("ansi", "human"))
_LIMITS = ("hand-too-large", "match-too-long")


class RaceEnv(AECEnv):  # type: ignore[misc]
    """A race game in PettingZoo's turn-based API. Seat n is the agent `player_n`, unless a computer plays it.

    `game`, `players` and the other keywords are as for Match. A game is truncated after `max_throws` throws.
    """

    metadata = {"name": "chalker_race_v0", "render_modes": list(_RENDER_MODE.choices), "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        game: FilePath | Mapping[str, Any],
        players: Sequence[str] | None = None,
        *,
        max_throws: int | None = None,
        render_mode: Literal["ansi", "human"] | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if "seed" in options:
            raise SetupError("give an environment's seed to reset(seed=...)")
        self._max_throws = MAX_THROWS.read(plain_data(max_throws), ())
        self.render_mode = _RENDER_MODE.read(render_mode, ())
        self._start = self._match = _set_up(game, players, options)
        rules = self._rules
        self._seats = {f"player_{seat}": seat for seat in range(len(rules.players)) if seat not in rules.computers}
        self.possible_agents = list(self._seats)
        self._actions, self._observations = Actions(rules.engine), Observations(rules.engine)
        self.observation_parts = dict(self._observations.parts)
        """Where each part is in an observation's array."""
        self.action_spaces = {agent: spaces.Discrete(self._actions.count) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._dice, self._computers_rng = Random(), Random()
        self._throws = 0
        self._taken: Values = ()
        self._legal: dict[int, Take | str] = {}

    def _new_observation_space(self) -> spaces.Dict:
        position = spaces.Box(0, self._observations.highest, dtype=np.float32)
        return spaces.Dict(observation=position, action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """A copy of the game so far, to show, save or search from. Its throws are not the environment's."""
        return self._match.copy()

    def action_names(self) -> dict[int, str]:
        """Each legal action in a match's notation, or as `take:3`."""
        named = {
            number: f"take:{each.value}" if isinstance(each, Take) else each for number, each in self._legal.items()
        }
        return dict(sorted(named.items()))

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            # Two streams, so that one seed gives the same throws against any computer.
            self._dice, self._computers_rng = Random(f"dice:{seed}"), Random(f"computers:{seed}")
        self._match, self._throws, self._taken = self._start.copy(), 0, ()
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(None)

    def step(self, action: int | np.integer[Any] | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        number = action.item() if isinstance(action, np.ndarray | np.generic) and action.size == 1 else action
        if type(number) is not int or number not in self._legal:
            legal = ", ".join(f"{each} ({name})" for each, name in self.action_names().items())
            raise IllegalAction(f"{self.agent_selection} cannot play {quote(number)}. The mask allows {legal}")
        chosen = self._legal[number]
        if isinstance(chosen, Take):
            self._taken += (chosen.value,)
            self._go_on(None)
        else:
            self._taken = ()
            self._go_on(chosen)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(self._actions.count, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        return {"observation": self._observations.of(self._state, self._seats[agent], self._taken), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "human":
            print_match(self._match, as_json=False)
        if self.render_mode != "ansi":
            return None
        text = io.StringIO()
        console = Console(file=text, width=100, color_system=None, force_jupyter=False, markup=False, emoji=False)
        console.print(scoreboard(self._match, statistics=False))
        return text.getvalue()

    def close(self) -> None:
        """Nothing is held open."""

    @property
    def _rules(self) -> RaceRules:
        return race_rules(self._match, "an environment")

    @property
    def _state(self) -> State:
        state: State = timeline_of(self._match).state
        return state

    def _go_on(self, action: str | None) -> None:
        """Play the action, and all that follows until an agent has to act or the game ends."""
        try:
            if action:
                self._match.play(action, None)
            while unasked := self._unasked_action():
                self._match.play(unasked, None)
            agent_is_due = bool(self._state.moves)
        except IllegalAction as refusal:
            if refusal.reason not in _LIMITS:
                raise
            agent_is_due = False
        if agent_is_due:
            self._offer_actions()
        else:
            self._end()
        if self.render_mode == "human":
            self.render()

    def _unasked_action(self) -> str | None:
        rules, state = self._rules, self._state
        if state.moves:
            return rules.computer_action(state, self._computers_rng) if state.turn in rules.computers else None
        if state.winners is not None or self._throws == self._max_throws:
            return None
        self._throws += 1
        return rules.engine.random_throw(self._dice.random()).action

    def _offer_actions(self) -> None:
        """A value is taken for the agent if it can do nothing else."""
        self.agent_selection = f"player_{self._state.turn}"
        while True:
            self._legal = self._actions.legal(self._state, self._taken)
            only, *others = self._legal.values()
            if others or not isinstance(only, Take):
                return
            self._taken += (only.value,)

    def _end(self) -> None:
        winners, self._legal = self._state.winners, {}
        for agent, seat in self._seats.items():
            self.terminations[agent], self.truncations[agent] = winners is not None, winners is None
            self.rewards[agent] = 0.0 if not winners else 1.0 if seat in winners else -1.0
        self._accumulate_rewards()


def env(game: FilePath | Mapping[str, Any], players: Sequence[str] | None = None, **settings: Any) -> AECEnv:
    """A RaceEnv that refuses calls before `reset`, as PettingZoo's own environments do."""
    return OrderEnforcingWrapper(RaceEnv(game, players, **settings))


def _set_up(game: FilePath | Mapping[str, Any], players: Sequence[str] | None, options: dict[str, Any]) -> Match:
    found = Catalogue(options.get("presets")).find(plain_data(game))
    if found.family != "race":
        raise SetupError(f"only race games are environments, and {printable(found.name)} is a {found.family} game")
    match = Match(game, players, **options)
    rules = timeline_of(match).rules
    if len(rules.computers) == len(rules.players):
        raise SetupError("every seat is a computer's: leave at least one for an agent")
    if not match.legal_actions():
        raise SetupError(f"this game is over before it starts: {match.result()}")
    return match
