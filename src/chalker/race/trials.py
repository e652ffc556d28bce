"""Many games on the plain engine, a moment at a time, so that the app can show a designer figures as they come."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import Literal, TypedDict

from chalker.core import intervals
from chalker.core.errors import IllegalAction
from chalker.race.computer.players import choose
from chalker.race.referee.engine import Engine
from chalker.race.spec import RaceSpec
from chalker.race.state import PASS, State

MOST_THROWS = 10_000
_FEWEST_FOR_A_VERDICT = 30
_BARS = 20

Play = Literal["random", "medium"]


class TrialSide(TypedDict):
    seats: list[int]
    name: str
    share: float
    """Of the games that somebody won."""
    interval: tuple[float, float]
    stands_out: bool
    """Whether it is too far from an equal share for chance. A fair game has such a side in about one trial of 20."""


class TrialLength(TypedDict):
    mean: float
    interval: tuple[float, float]
    usual: tuple[int, int]
    """Nine games in ten lie between these."""
    bars: list[tuple[int, int]]
    """The fewest throws in each bar of a histogram, and its games."""


class TrialFigures(TypedDict):
    games: int
    draws: int
    capped: int
    sides: list[TrialSide]
    throws: TrialLength | None
    captures: float
    """In a game, on average."""
    choices: float
    """The share of turns with a choice, as a simulation counts it."""


class Trial:
    def __init__(self, spec: RaceSpec, play: Play, seed: int) -> None:
        self._engine, self._play, self._rng = Engine(spec), play, Random(seed)
        self._lengths: Counter[int] = Counter()
        self._winners: Counter[tuple[int, ...] | None] = Counter()
        self._captures = self._turns = self._choices = 0
        self._steps = self._games()

    def play(self, games: int, seconds: float) -> None:
        """Until there are this many games in all, or the time is up. A game that is cut off goes on next time."""
        deadline = monotonic() + seconds
        while self._lengths.total() < games:
            if not next(self._steps) and monotonic() > deadline:
                return

    def _games(self) -> Iterator[bool]:
        """True after each game, and False after each throw."""
        engine = self._engine
        while True:
            state, throws, turns, captures, choices = engine.start(), 0, 0, 0, set[int]()
            while state.winners is None and throws < MOST_THROWS:
                turns += state.ended_turn or not turns
                try:
                    state = engine.throw(state, engine.random_throw(self._rng.random()))
                except IllegalAction:  # The banked hand is past its limit.
                    break
                throws += 1
                while state.moves:
                    if engine.has_choice(state):
                        choices.add(turns)
                    state = self._move(state)
                    captures += bool(state.moved and state.moved.victim)
                yield False
            self._lengths[throws] += 1
            self._winners[state.winners] += 1
            self._captures += captures
            self._turns += turns
            self._choices += len(choices)
            yield True

    def _move(self, state: State) -> State:
        engine, moves = self._engine, state.moves
        index = self._rng.randrange(len(moves) + engine.may_pass)
        if self._play != "random" and len(moves) + engine.may_pass > 1:
            index = [*(move.action for move in moves), PASS].index(choose(engine, state, self._play, self._rng))
        return engine.move(state, moves[index]) if index < len(moves) else engine.decline(state)

    def figures(self) -> TrialFigures:
        games, draws, capped = self._lengths.total(), self._winners[()], self._winners[None]
        won = games - draws - capped
        return {
            "games": games,
            "draws": draws,
            "capped": capped,
            "sides": [self._side(side, won) for side in self._engine.spec.sides] if won else [],
            "throws": self._length() if games > 1 else None,
            "captures": self._captures / max(1, games),
            "choices": self._choices / max(1, self._turns),
        }

    def _side(self, side: tuple[int, ...], won: int) -> TrialSide:
        spec, wins = self._engine.spec, self._winners[tuple(sorted(side))]
        sides = len(spec.sides)
        # Each side is another chance of a false alarm, except that two sides are one comparison.
        low, high = intervals.wilson(wins, won, 1 - 0.05 / (sides if sides > 2 else 1))
        return {
            "seats": list(side),
            "name": " and ".join(spec.seats[seat] for seat in side),
            "share": wins / won,
            "interval": intervals.wilson(wins, won),
            "stands_out": won >= _FEWEST_FOR_A_VERDICT and not low <= 1 / sides <= high,
        }

    def _length(self) -> TrialLength:
        lengths = self._lengths
        shortest, longest = min(lengths), max(lengths)
        width = (longest - shortest) // _BARS + 1
        bars = dict.fromkeys(range(shortest, longest + 1, width), 0)
        for throws, games in lengths.items():
            bars[throws - (throws - shortest) % width] += games
        return {
            "mean": intervals.mean(lengths),
            "interval": intervals.mean_interval(lengths),
            "usual": (intervals.percentile(lengths, 5), intervals.percentile(lengths, 95)),
            "bars": list(bars.items()),
        }
