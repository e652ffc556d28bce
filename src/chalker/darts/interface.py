"""What the engine and a rule set say to each other."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from chalker.core.errors import IllegalAction
from chalker.darts.dart import DARTS_IN_A_VISIT, Dart
from chalker.darts.finishes import OutRule

NO_COUNTS: Mapping[str, int] = MappingProxyType({})
REVISION = 2
"""Of the darts rules. 2 checks an opening total, lets a lone player lose, and keeps darts at a double in a mend."""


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
    visit_points: int = 0
    """What this visit has scored so far."""
    others_out: frozenset[int] = frozenset()
    """The places in `others` of those who are out of the leg."""
    other_names: tuple[str, ...] = ()
    """A name for each of `others`."""
    revision: int = REVISION
    """Of the rules under which the action was first played. An old save keeps an old ruling by it."""

    @property
    def darts_left(self) -> int:
        return DARTS_IN_A_VISIT - len(self.visit)

    @property
    def others_in(self) -> tuple[Any, ...]:
        """The states of the opponents who are not out."""
        return tuple(other for place, other in enumerate(self.others) if place not in self.others_out)


class Outcome(NamedTuple):
    """What a dart, a total, or the end of a visit or a round did to a player."""

    state: Any
    points: int = 0
    """Added to the visit's score, and so to the averages."""
    won: bool = False
    """The player wins the leg."""
    bust: bool = False
    """The visit ends, counts as three darts and no points, and every state goes back to what it was before it."""
    out: bool = False
    """The player throws no more in this leg, and has lost it."""
    others: tuple[Any, ...] | None = None
    """New states for `Context.others`, if they change."""
    counts: Mapping[str, int] = NO_COUNTS
    """Added to the thrower's statistics, even in a bust."""
    ends_visit: bool = False
    """The darts in hand are not thrown."""
    done: bool = False
    """The player throws no more in this leg, but may still win it."""
    others_stand: bool = False
    """In a bust, only the thrower's state goes back."""
    call: str | None = None
    """A word or two for scoreboards to announce, such as `Shanghai`."""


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

    def of_three_darts(self) -> int:
        """Its points, for a game in which every dart is thrown and none finishes."""
        if self.suffix:
            raise IllegalAction(f"a visit in this game is always three darts, so give just V{self.points}")
        return self.points or 0


class Aim(NamedTuple):
    """What the next dart is for. The coach finds the spot that is worth most at the thrower's skill."""

    worth: Mapping[str, float]
    """By a dart's name, on any scale. One that is left out is worth 0, except that `IS20` falls back on `S20`."""
    text: str
    """The advice for a person."""
    stop: float | None = None
    """Where only the last dart counts: what it is worth to `end` the visit now."""


class Countdown(NamedTuple):
    """In place of an `Aim`, where the task is to score exactly `left`. The coach knows how."""

    left: int
    out: OutRule
    opened: bool = True
    """False until the player has doubled in."""


class Display(NamedTuple):
    """What a scoreboard draws for one side, besides its score."""

    task: tuple[str, str] | None = None
    """A label and a value for large type while they throw, such as `("To beat", "61")`."""
    lives: tuple[int, int] | None = None
    """Those left, and those at the start."""
    badge: str | None = None
    """A standing that they have earned, such as `Killer`."""
    number: str | None = None
    """A number that is theirs."""
