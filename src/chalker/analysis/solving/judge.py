"""Win chances in any state of a game, from a table that holds only those in which a fresh throw is due."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from chalker.race.referee.engine import Engine
from chalker.race.state import PASS, State

Chances = tuple[float, float]

_NEGLIGIBLE_RUN = 1e-8
_MOST_RUNS = 20_000
_MOST_REMEMBERED = 200_000
_TIE_DIGITS = 9


class Choice(NamedTuple):
    action: str
    win_chance: float
    """For the seat that plays it."""


class Judge:
    def __init__(self, engine: Engine, look_up: Callable[[State], Chances]) -> None:
        """`look_up` gives the chances of the seat about to throw, and of the other."""
        self._engine, self._look_up = engine, look_up
        self._known: dict[Hashable, Chances] = {}

    def win_chances(self, state: State) -> Chances:
        if state.winners is not None:
            return float(0 in state.winners), float(1 in state.winners)
        faces = state.thrown.throw.faces if state.moves and state.thrown else ()
        key = state.position, state.hand, faces, state.owed, state.streak, bool(state.moves)
        if (chances := self._known.get(key)) is None:
            if state.moves:
                mine, theirs = self._play_hand(state)
            elif state.hand or (state.thrown and state.thrown.result == "bank"):
                mine, theirs = self._finish_run(state)
            else:
                mine, theirs = self._look_up(state)
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            chances = self._known[key] = (theirs, mine) if state.turn else (mine, theirs)
        return chances

    def rank(self, state: State) -> list[Choice]:
        """Best first. Of equal choices, one that gets on with a winnable game, then one that leaves the other least."""
        rated = [(action, self.win_chances(after)) for action, after in self._engine.options(state)]

        def merit(option: tuple[str, Chances]) -> tuple[float, bool, float]:
            action, chances = option
            mine = round(chances[state.turn], _TIE_DIGITS)
            return -mine, mine > 0 and action == PASS, chances[1 - state.turn]

        return [Choice(action, chances[state.turn]) for action, chances in sorted(rated, key=merit)]

    def _play_hand(self, state: State) -> Chances:
        mine, theirs = 0.0, 1.0
        for _, after in self._engine.options(state):
            chances = self.win_chances(after)
            mine, theirs = max(mine, chances[state.turn]), min(theirs, chances[1 - state.turn])
            if mine == 1:
                break
        return mine, theirs

    def _finish_run(self, state: State) -> Chances:
        """The mean over the ways in which a banked run can end."""
        engine, seat = self._engine, state.turn
        runs = {state.hand: 1.0}
        streak = next_streak = state.streak
        played = 0
        mine = theirs = weight = 0.0
        while sum(runs.values()) > _NEGLIGIBLE_RUN and played < _MOST_RUNS:
            longer: dict[tuple[int, ...], float] = defaultdict(float)
            for hand, so_far in runs.items():
                for throw in engine.throws:
                    after = engine.throw(replace(state, hand=hand, streak=streak, quiet=0), throw)
                    chance = so_far * throw.chance
                    if after.thrown and after.thrown.result == "bank":
                        longer[after.hand] += chance
                        next_streak = after.streak
                    else:
                        chances = self.win_chances(after)
                        mine += chance * chances[seat]
                        theirs += chance * chances[1 - seat]
                        weight += chance
            played += len(runs) * len(engine.throws)
            runs, streak = longer, next_streak
        return mine / weight, theirs / weight
