"""A darts match at one moment. Each visit holds the state before it, so states share their whole history."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from chalker.darts.engine.distance import Standing
from chalker.darts.interface import NO_COUNTS, Throw


class Tally(NamedTuple):
    """One player's running statistics, over the visits that have ended."""

    darts: int = 0
    points: int = 0
    first_nine_darts: int = 0
    first_nine_points: int = 0
    visits_100: int = 0
    visits_140: int = 0
    visits_180: int = 0
    best_visit: int = 0
    highest_finish: int | None = None
    best_leg: int | None = None
    legs_won: int = 0
    counts: Mapping[str, int] = NO_COUNTS


class Leg(NamedTuple):
    """`states`, `darts` and `out` go by side; `opener` and `slot` are places in the lineup's order."""

    states: tuple[Any, ...]
    darts: tuple[int, ...]
    opener: int
    slot: int
    round: int = 1
    out: frozenset[int] = frozenset()
    begun: bool = False
    bulled_up: bool = False


class Visit(NamedTuple):
    before: "State"
    number: int
    player: int
    slot: int
    opens_leg: bool
    throws: tuple[Throw, ...] = ()
    set_aside: tuple[Throw, ...] = ()
    """Thrown, but a mend has since ended the visit, the leg or the match before them."""
    darts: int = 0
    points: int = 0
    counts: Mapping[str, int] = NO_COUNTS
    score: Any = None
    """What the scoreboard showed for the thrower afterwards."""
    bust: bool = False
    ended: bool = False
    leg_winners: tuple[int, ...] | None = None
    """The sides that took the leg, if it ended with this visit."""
    mended: bool = False

    def __repr__(self) -> str:
        return f"<Visit {self.number}>"


class State(NamedTuple):
    leg: Leg
    standing: Standing
    tallies: tuple[Tally, ...]
    set_opener: int = 0
    latest: Visit | None = None
    mend_notes: tuple[str, ...] = ()
    """What the last action changed, if it was a mend."""
    judged_again: int = 0

    @property
    def open_visit(self) -> Visit | None:
        return self.latest if self.latest and not self.latest.ended else None

    def visits_backwards(self) -> Iterator[Visit]:
        visit = self.latest
        while visit:
            yield visit
            visit = visit.before.latest
