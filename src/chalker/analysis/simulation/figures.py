"""The counts from a simulation, and what follows from them."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from chalker.analysis.simulation.job import Story
from chalker.core import intervals
from chalker.race.rulebook import Rulebook

PERCENTILES = (5, 25, 50, 75, 95, 99)
COURSE_FIGURES = ("mean_turns", "choice_share", "lead_changes", "comeback_share")
_Part = TypeVar("_Part")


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
    _stories: Mapping[Story, int] = field(repr=False)

    @property
    def unfinished(self) -> int:
        """The games that nobody won."""
        return self.draws + self.capped

    @property
    def win_intervals(self) -> list[tuple[float, float]]:
        """By seat, the 95% Wilson interval of its chance of winning."""
        return [intervals.wilson(wins, self.games) for wins in self.wins]

    @property
    def mean_throws(self) -> float:
        return intervals.mean(self.lengths)

    @property
    def throws_deviation(self) -> float:
        return intervals.deviation(self.lengths)

    def throws_percentile(self, percent: float) -> int:
        """The fewest throws within which this percentage of the games ended."""
        return intervals.percentile(self.lengths, percent)

    @property
    def watched(self) -> int:
        """How many games, from the first, the next four figures come from."""
        return sum(self._stories.values())

    @property
    def mean_turns(self) -> float:
        return intervals.mean(self._games_by(lambda story: story.turns))

    @property
    def choice_share(self) -> float:
        """The share of turns in which the seat had a choice."""
        return intervals.mean(self._games_by(lambda story: story.choices)) / (self.mean_turns or 1)

    @property
    def lead_changes(self) -> float:
        """The mean for a game."""
        return intervals.mean(self._games_by(lambda story: story.lead_changes))

    @property
    def comeback_share(self) -> float:
        """Of the games that were won, those in which another side led at half way."""
        endings = self._games_by(lambda story: story.came_back)
        return endings[True] / (endings[True] + endings[False] or 1)

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        """The 95% interval of `mean_throws`, and of each of the last four figures."""
        endings = self._games_by(lambda story: story.came_back)
        won, choices = endings[True] + endings[False], self._games_by(lambda story: (story.choices, story.turns))
        return {
            "mean_throws": intervals.mean_interval(self.lengths),
            "mean_turns": intervals.mean_interval(self._games_by(lambda story: story.turns)),
            "choice_share": intervals.ratio_interval(choices) if self.mean_turns else (0, 1),
            "lead_changes": intervals.mean_interval(self._games_by(lambda story: story.lead_changes)),
            "comeback_share": intervals.wilson(endings[True], won) if won else (0, 1),
        }

    def _games_by(self, part: Callable[[Story], _Part]) -> Counter[_Part]:
        counts = Counter[_Part]()
        for story, games in self._stories.items():
            counts[part(story)] += games
        return counts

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
            "watched": self.watched,
            **{name: getattr(self, name) for name in COURSE_FIGURES},
            "intervals": {name: list(interval) for name, interval in self.intervals.items()},
            "seconds": self.seconds,
        }
