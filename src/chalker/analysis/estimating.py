"""Judging a race game without a table, by the estimate that `hard` plays by. It needs no NumPy."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from chalker.analysis.solving.judge import Choice
from chalker.race.computer.players import best_estimate
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import Engine
from chalker.race.state import State, Throw

_WORK = 180_000
"""For a whole game. A unit is one piece in one position, so that no figure depends on the clock."""
_LONGEST_PLAN = 3
"""A hand of more values is judged as it stands after one move."""
_THINNEST_SAMPLE = 4
"""From less than one throw in this many, the estimate's drift would be mostly noise."""
_MOST_REMEMBERED = 50_000
_TRAINED_ERROR, _SAMPLED_ERROR, _UNTRAINED_ERROR = 0.2, 0.6, 0.9
"""The error of a player's luck, over the root of the sum of its squared parts. `bench/review_error.py` measures it."""


class Estimator:
    """It looks as far ahead as it can afford to in every one of the states that it is to judge."""

    def __init__(self, engine: Engine, states: Sequence[State]) -> None:
        self._engine, self._estimate = engine, best_estimate(engine)
        self._known: dict[Hashable, Sequence[float]] = {}
        widths = [self._width(state) for state in states if state.moves]
        affordable = _WORK / (6 + sum(map(len, engine.legality.finished))) / len(engine.throws)
        self._looks_ahead = sum(widths) ** 2 <= affordable * len(widths)
        self._stride = max(1, ceil(sum(widths) / affordable))
        self._drift = self._find_drift(states) if 1 < self._stride <= _THINNEST_SAMPLE else 0.0
        self.trained = player_for(engine.spec) is not None
        self.error = (_TRAINED_ERROR if self._stride == 1 else _SAMPLED_ERROR) if self.trained else _UNTRAINED_ERROR

    def rank(self, state: State) -> list[Choice]:
        judge = self._foreseen if self._looks_ahead else self._after_move
        choices = (Choice(action, judge(after)[state.turn]) for action, after in self._engine.options(state))
        return sorted(choices, key=lambda choice: -choice.win_chance)

    def win_chances(self, state: State) -> Sequence[float]:
        """With any hand played as well as it can be."""
        if state.winners is not None or not state.moves:
            return self._at_sight(state)
        return max(map(self._after_move, self._ends(state)), key=lambda chances: chances[state.turn])

    def before_throw(self, state: State) -> float:
        """The thrower's chance. As the mean over the throws, it makes luck average zero however rough the estimate."""
        return self._mean(state)[state.turn] if self._stride == 1 else self._at_sight(state)[state.turn] + self._drift

    def _find_drift(self, states: Sequence[State]) -> float:
        """How far that mean usually is above the estimate before the throw."""
        sample = [state for state in states if not state.moves and state.winners is None][:: self._stride]
        return sum(self._mean(each)[each.turn] - self._at_sight(each)[each.turn] for each in sample) / (
            len(sample) or 1
        )

    def _after_move(self, state: State) -> Sequence[float]:
        return self.win_chances(state) if self._is_planned(state) else self._at_sight(state)

    def _is_planned(self, state: State) -> bool:
        return not self._engine.spec.throw.values_combine and len(state.hand) < _LONGEST_PLAN

    def _foreseen(self, state: State) -> Sequence[float]:
        """One throw beyond the hand."""
        seat = state.turn
        while state.moves:
            state = max(self._ends(state), key=lambda after: self._after_move(after)[seat])
        return self._at_sight(state) if state.winners is not None else self._mean(state)

    def _mean(self, state: State) -> Sequence[float]:
        mean = [0.0] * len(state.pieces)
        for throw in self._engine.throws:
            chances = self.win_chances(self._thrown(state, throw))
            mean = [total + throw.chance * chance for total, chance in zip(mean, chances, strict=True)]
        return mean

    def _thrown(self, state: State, throw: Throw) -> State:
        """Without the search for an endless game, which comes every so many throws."""
        return self._engine.throw(replace(state, quiet=0), throw)

    def _at_sight(self, state: State) -> Sequence[float]:
        if state.winners is not None:
            return [float(seat in state.winners) for seat in range(len(state.pieces))]
        key = state.position, state.hand, state.owed, state.streak, bool(state.moves)
        if (chances := self._known.get(key)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            chances = self._known[key] = self._estimate(state)
        return chances

    def _width(self, state: State) -> int:
        """About how many positions it takes to judge the hand."""
        moves = len(state.moves) + self._engine.may_pass
        return moves * (len(state.hand) if self._is_planned(state) else 1)

    def _ends(self, state: State) -> Iterator[State]:
        return (after for _, after in self._engine.options(state))
