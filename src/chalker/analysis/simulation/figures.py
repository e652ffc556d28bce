"""The counts from a simulation, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import Any

from chalker.race.rulebook import Rulebook

_Z = NormalDist().inv_cdf(0.975)
PERCENTILES = (5, 25, 50, 75, 95, 99)


@dataclass(frozen=True, kw_only=True)
class Figures:
    game: str
    settings: Mapping[str, Any]
    """The rule keys that were changed."""
    seats: list[str]
    policies: list[str]
    seed: int
    max_throws: int
    games: int
    wins: list[int]
    """By seat. A team's win counts for each of its seats."""
    draws: int
    capped: int
    """The games that were stopped at `max_throws`."""
    lengths: Mapping[int, int] = field(repr=False)
    """How many games took each number of throws, ascending."""
    captures: list[int]
    """By seat, the moves that captured or swapped."""
    landings_by_cell: Mapping[str, int] = field(repr=False)
    captures_by_cell: Mapping[str, int] = field(repr=False)
    seconds: float = field(compare=False)
    """Play only, without compilation."""
    _rulebook: Rulebook = field(compare=False, repr=False)

    @property
    def unfinished(self) -> int:
        """The games that nobody won."""
        return self.draws + self.capped

    @property
    def win_intervals(self) -> list[tuple[float, float]]:
        """By seat, the 95% Wilson interval of its chance of winning."""
        return [_wilson(wins, self.games) for wins in self.wins]

    @property
    def mean_throws(self) -> float:
        return sum(throws * games for throws, games in self.lengths.items()) / self.games

    @property
    def throws_deviation(self) -> float:
        mean = self.mean_throws
        squares = sum((throws - mean) ** 2 * games for throws, games in self.lengths.items())
        return sqrt(squares / max(1, self.games - 1))

    def throws_percentile(self, percent: float) -> int:
        """The fewest throws within which this percentage of the games ended."""
        ended = 0
        for throws, games in self.lengths.items():
            ended += games
            if ended * 100 >= percent * self.games:
                return throws
        return max(self.lengths)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "settings": dict(self.settings),
            "seats": list(self.seats),
            "policies": list(self.policies),
            "seed": self.seed,
            "max_throws": self.max_throws,
            "games": self.games,
            "wins": list(self.wins),
            "win_intervals": [list(interval) for interval in self.win_intervals],
            "unfinished": self.unfinished,
            "draws": self.draws,
            "capped": self.capped,
            "mean_throws": self.mean_throws,
            "throws": {
                "deviation": self.throws_deviation,
                "min": min(self.lengths),
                **{f"p{percent}": self.throws_percentile(percent) for percent in PERCENTILES},
                "max": max(self.lengths),
            },
            "captures": list(self.captures),
            "seconds": self.seconds,
        }


def _wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - half if successes else 0.0), (centre + half if successes < trials else 1.0)
