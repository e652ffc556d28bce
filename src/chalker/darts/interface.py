"""What the engine and a rule set say to each other."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from chalker.darts.dart import DARTS_IN_A_VISIT, Dart

NO_COUNTS: Mapping[str, int] = MappingProxyType({})


class Context(NamedTuple):
    """What a rule set may know besides the player's own state. Partners share one state."""

    options: Mapping[str, Any]
    """The rule set's options. A per-player option holds this player's value, or None."""
    others: tuple[Any, ...]
    """The opponents' states, in throwing order from the next one on."""
    visit: tuple[Dart, ...]
    """The darts that this player has already thrown in this visit."""
    round: int
    """From 1 in each leg."""

    @property
    def darts_left(self) -> int:
        return DARTS_IN_A_VISIT - len(self.visit)


class Outcome(NamedTuple):
    """What a dart, a total or the end of a round did to a player."""

    state: Any
    points: int = 0
    """Added to the visit's score, and so to the averages."""
    won: bool = False
    """The player wins the leg."""
    bust: bool = False
    """The visit ends, counts as three darts and no points, and every state goes back to what it was before it."""
    out: bool = False
    """The player throws no more in this leg. The last one left in wins it."""
    others: tuple[Any, ...] | None = None
    """New states for `Context.others`, if they change."""
    counts: Mapping[str, int] = NO_COUNTS
    """Added to the thrower's statistics, even in a bust."""


class Total(NamedTuple):
    """A visit entered as its score, or, with `points` None, called a bust."""

    points: int | None
    darts: int = DARTS_IN_A_VISIT
    at_double: int | None = None

    @property
    def suffix(self) -> str:
        darts = "" if self.darts == DARTS_IN_A_VISIT else f"/{self.darts}"
        return darts if self.at_double is None else f"{darts}@{self.at_double}"

    @property
    def name(self) -> str:
        return ("bust" if self.points is None else f"V{self.points}") + self.suffix


Throw = Dart | Total
