"""A darts match at one moment. Each visit holds the state before it, so states share their whole history."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from chalker.darts.actions import Throw
from chalker.darts.dart import DARTS_IN_A_VISIT, Dart
from chalker.darts.engine.distance import Standing
from chalker.darts.interface import NO_COUNTS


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
    legs_played: int = 0
    final_scores: float = 0
    """The total of the side's scores as each leg ended."""
    highest_score: float | None = None
    lowest_score: float | None = None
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
    """Its first visit has begun. Darts that set the leg up come before that."""
    bulled_up: bool = False
    setting_up: int | None = None
    """The slot that must throw to set the leg up, until none has to."""
    at_round_limit: bool = False
    done: frozenset[int] = frozenset()
    out_in_order: tuple[frozenset[int], ...] = ()
    """`out`, in groups that went out together."""
    card: tuple[tuple[int, int, float], ...] = ()
    """In a game of rounds, the latest visits: each one's round, side and change of score."""

    @property
    def slot_to_throw(self) -> int:
        return self.slot if self.setting_up is None else self.setting_up


class Visit(NamedTuple):
    before: "State"
    number: int
    player: int
    slot: int
    leg_set_up: tuple[Any, ...] | None
    """If it opens a leg, the states with which that leg began."""
    revision: int
    """Of the rules that first played it, and by which a mend judges it again."""
    throws: tuple[Throw, ...] = ()
    landed: tuple[Dart, ...] = ()
    """The darts among `throws`, with the misses that `end` stands for."""
    set_aside: tuple[Throw, ...] = ()
    """Thrown, but a mend has since ended the visit, the leg or the match before them."""
    darts: int = 0
    points: int = 0
    counts: Mapping[str, int] = NO_COUNTS
    score: Any = None
    """What the scoreboard showed for the thrower afterwards."""
    after: Leg | None = None
    """The leg as the visit has left it."""
    call: str | None = None
    bust: bool = False
    ended: bool = False
    leg_winners: tuple[int, ...] | None = None
    """The sides that took the leg, if it ended with this visit."""
    won_outright: bool = False
    """One of its own darts decided the leg, rather than the end of the visit or the round."""
    on_the_bull: bool = False
    """The visit reached the round limit, and `leg_winners` then won the bull."""
    mended: bool = False

    @property
    def opens_leg(self) -> bool:
        return self.leg_set_up is not None

    def __repr__(self) -> str:
        return f"<Visit {self.number}>"


class MendNote(NamedTuple):
    text: str
    grave: bool = False


class State(NamedTuple):
    leg: Leg
    standing: Standing
    tallies: tuple[Tally, ...]
    set_opener: int = 0
    latest: Visit | None = None
    mend_notes: tuple[MendNote, ...] = ()
    """What the last action changed, if it was a mend."""
    judged_again: int = 0

    @property
    def phase(self) -> Literal["set-up", "play", "bull", "over"]:
        if self.standing.ending:
            return "over"
        return "bull" if self.leg.at_round_limit else "play" if self.leg.setting_up is None else "set-up"

    @property
    def in_play(self) -> bool:
        """A visit is being thrown, or is due."""
        return self.phase == "play"

    @property
    def open_visit(self) -> Visit | None:
        return self.latest if self.latest and not self.latest.ended else None

    @property
    def darts_in_hand(self) -> int:
        if not self.in_play:
            return int(self.phase == "set-up")
        return DARTS_IN_A_VISIT - (self.open_visit.darts if self.open_visit else 0)

    def visits_backwards(self) -> Iterator[Visit]:
        visit = self.latest
        while visit:
            yield visit
            visit = visit.before.latest
