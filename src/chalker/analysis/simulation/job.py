"""What is to be played, and the counts that come of it. Both travel between machines."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from chalker._version import __version__
from chalker.match import Match
from chalker.race.spec import RaceSpec
from chalker.race.state import State

POLICIES = ("random", "greedy", "search")

Policy = str | Callable[[Match, Random], str]


def name_of(policy: Policy) -> str:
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
    token: str = field(default_factory=secrets.token_hex)
    version: str = __version__

    @property
    def is_native(self) -> bool:
        return all(isinstance(policy, str) for policy in self.policies)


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
