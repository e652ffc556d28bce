"""How a competition stands. An entrant is known by their seed, from 0, and a fixture by its index in the draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from chalker.club.competition.entrants import Entrant
from chalker.club.competition.slots import Slots
from chalker.core.stats import Counts
from chalker.core.text import printable

UNKNOWN = -1
"""A side that an earlier fixture has yet to decide."""
NOBODY = -2
"""The empty side of a bye."""

How = Literal["match", "typed", "card", "walkover", "forfeit"]


class Outcome(NamedTuple):
    score: tuple[int, int]
    winner: int | None
    """0 or 1, for the side; None for a draw."""
    how: How
    at: float | None = None
    match: str | None = None
    """The id of the match that was recorded, even if a typed score has since corrected it."""
    counts: tuple[tuple[Counts, ...], tuple[Counts, ...]] = ((), ())
    """From that match, for each side's players: the numbers that the tie-breaks need."""

    @property
    def was_played(self) -> bool:
        return self.how not in ("walkover", "forfeit")


class CardMatch(NamedTuple):
    players: tuple[tuple[str, ...] | None, tuple[str, ...] | None] = (None, None)
    """None until the captain names them; empty where the team is short."""
    playing: str | None = None
    outcome: Outcome | None = None

    @property
    def has_begun(self) -> bool:
        return self.playing is not None or (self.outcome is not None and self.outcome.was_played)


class Fixture(NamedTuple):
    sides: tuple[int, int] = (UNKNOWN, UNKNOWN)
    playing: str | None = None
    """The id of the match in play; for a card, of the first to start."""
    outcome: Outcome | None = None
    date: str | None = None
    card: tuple[CardMatch, ...] = ()
    """Empty until a line-up is given."""

    @property
    def is_bye(self) -> bool:
        return NOBODY in self.sides

    @property
    def is_ready(self) -> bool:
        return min(self.sides) >= 0 and self.playing is None and self.outcome is None

    @property
    def has_begun(self) -> bool:
        """Playing, or with a played result: a correction elsewhere may not disturb it."""
        played = self.outcome is not None and self.outcome.was_played
        return played or self.playing is not None or any(match.has_begun for match in self.card)


class Standing(NamedTuple):
    """What has happened to one entrant, apart from their results."""

    withdrawn: bool = False
    adjustment: int = 0
    playing: int | None = None
    last_played: int = 0
    """The step at which they last left a fixture."""
    marked: int = 0
    absent: bool = False
    """Their latest result is a walkover that they gave."""


class Board(NamedTuple):
    fixture: int | None = None
    marker: int | str | None = None
    """An entrant, or the name of somebody else."""
    last_loser: int | None = None


@dataclass(slots=True)
class State:
    """An action changes a shallow copy. Every field's value is immutable, so earlier states stay as they were."""

    entrants: tuple[Entrant | None, ...]
    """None for a bye, and for an entrant who was struck out."""
    standings: Slots[Standing]
    fixtures: Slots[Fixture]
    ready: Slots[int]
    """For each round number, a bit for each of its fixtures that is ready."""
    boards: tuple[Board, ...]
    dates: Mapping[str, str]
    """By round id."""
    step: int = 0
    done: int = 0
    total: int = 0
    left_in_groups: int = 0
    qualifiers: tuple[int, ...] = ()
    """Who fills each of the draw's `qualifiers`, once the groups are done."""
    left_early: frozenset[int] = frozenset()
    """Those who withdrew before the groups were done."""
    chosen: tuple[int, ...] = ()
    """The organiser's order among entrants whom a table leaves level."""

    @property
    def over(self) -> bool:
        return self.done == self.total

    def entrant(self, seed: int) -> Entrant:
        entrant = self.entrants[seed]
        assert entrant is not None
        return entrant

    def names(self, fixture: Fixture) -> str:
        """For a message."""
        return printable(" v ".join(self.entrant(seed).name for seed in fixture.sides))

    def restate(self, seed: int, **changes: Any) -> None:
        self.standings = self.standings.with_item(seed, self.standings[seed]._replace(**changes))
