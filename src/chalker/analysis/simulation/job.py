"""What is to be played, and the counts that come of it. Both travel between machines."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol

from chalker._version import __version__
from chalker.analysis.solving.solution import Solution, table_of
from chalker.match import Match
from chalker.race.computer.player_file import TrainedPlayer
from chalker.race.referee.engine import engine_for
from chalker.race.spec import RaceSpec
from chalker.race.state import State

POLICIES = ("random", "greedy", "search", "hard")
LONGEST_HAND = 12
"""The most moves in a hand that native code follows through a table."""
_LIKELIEST_BANK, _MOST_DICE = 0.2, 4

Policy = str | Solution | Callable[[Match, Random], str]


def name_of(policy: Policy) -> str:
    if isinstance(policy, Solution):
        return "table"
    return policy if isinstance(policy, str) else str(getattr(policy, "__name__", type(policy).__name__))


@dataclass(frozen=True)
class Job:
    """Game number n of a job is the same game wherever and whenever it is played."""

    spec: RaceSpec
    start: State
    policies: tuple[Policy, ...]
    seed: int
    games: int
    max_throws: int
    siblings: tuple[RaceSpec, ...]
    """The other variants of a sweep, with which it shares a compilation."""
    save: str
    """The match at its start, for the policies that play on the plain engine."""
    player: TrainedPlayer | None = None
    """What `hard` plays by."""
    token: str = field(default_factory=secrets.token_hex)
    version: str = __version__

    @property
    def solution(self) -> Solution | None:
        """Any two tables of the same rules are alike."""
        return next((policy for policy in self.policies if isinstance(policy, Solution)), None)

    @cached_property
    def is_native(self) -> bool:
        return not any(map(callable, self.policies)) and (self.solution is None or self._reads_natively(self.solution))

    def _reads_natively(self, solution: Solution) -> bool:
        """Native code tries every order of a hand's moves, and cannot solve a start that the table lacks."""
        engine = engine_for(self.spec)
        banking = sum(throw.chance for throw in engine.throws if throw.banked)
        dice = max(len(throw.hand) for throw in engine.throws)
        most_banking = 0 if self.spec.throw.values_combine else _LIKELIEST_BANK
        if banking > most_banking or dice > _MOST_DICE or self.start.winners is not None:
            return False
        index, table = table_of(solution, engine)
        return index.read(table.values, self.start) is not None


class Story(NamedTuple):
    """How a watched game went."""

    turns: int
    choices: int
    lead_changes: int
    came_back: bool | None
    """None if nobody won."""


@dataclass
class Tally:
    """Whole numbers only, so that tallies add up to the same in any order."""

    lengths: Counter[int] = field(default_factory=Counter)
    """Games, by their number of throws."""
    wins: Counter[int] = field(default_factory=Counter)
    captures: Counter[int] = field(default_factory=Counter)
    landings: Counter[int] = field(default_factory=Counter)
    hits: Counter[int] = field(default_factory=Counter)
    """Like `landings`, by cell; `wins` and `captures` are by seat."""
    stories: Counter[Story] = field(default_factory=Counter)
    draws: int = 0
    capped: int = 0

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        self.draws += other.draws
        self.capped += other.capped


class Runner(Protocol):
    """Plays a job's games. It is ready once made: any compilation is behind it."""

    def play(self, first_game: int, games: int) -> Tally: ...

    def stop(self) -> None:
        """Have every `play` return soon. What they return is then worthless."""
