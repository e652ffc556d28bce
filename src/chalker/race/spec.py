"""A rulebook's rules once they are validated: cells, routes and seats are all numbers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Route(NamedTuple):
    name: str
    cells: tuple[int, ...]


class Shortcut(NamedTuple):
    at: int
    """A cell, which is on route `take`."""
    take: int


class SendBack(NamedTuple):
    source: int
    target: int


@dataclass(frozen=True, kw_only=True)
class ThrowSpec:
    """Either `lots` or `dice`."""

    lots: int = 0
    scores: tuple[int, ...] = ()
    """With lots, the score for each count of marked sides from 0 to `lots`: every entry is filled in."""
    dice: tuple[tuple[int, ...], ...] = ()
    split: bool = False
    again: frozenset[int] = frozenset()
    bank: bool = False
    forfeit_after: int = 0
    """This many `again` scores in a row end the turn, and the last is not played. 0 is off."""


@dataclass(frozen=True, kw_only=True)
class RaceSpec:
    """All that play depends on. Each field from `pieces` on is the rule key of the same name."""

    cells: tuple[str, ...]
    """Each cell's label, as it is typed."""
    seats: tuple[str, ...]
    routes: tuple[Route, ...]
    seat_routes: tuple[tuple[int, ...], ...]
    """Each seat's home routes."""
    pieces: int = 7
    start: tuple[tuple[int, ...], ...] = ()
    """Each seat's start cells; empty if no seat has any."""
    shortcuts: tuple[Shortcut, ...] = ()
    throw: ThrowSpec = ThrowSpec(lots=4, scores=(0, 1, 2, 3, 4))
    enter_with: frozenset[int] | None = None
    enter_at: Literal["throw", "first"] = "throw"
    bear_off: Literal["exact", "over"] = "exact"
    bear_off_from: frozenset[int] | None = None
    last_step_with: frozenset[int] = frozenset()
    contact: Literal["capture", "swap"] = "capture"
    safe: frozenset[int] = frozenset()
    rethrow: frozenset[int] = frozenset()
    must_stop: frozenset[int] = frozenset()
    send_back: SendBack | None = None
    blockade: int = 0
    block_size: int = 0
    """No opponent may cross or land on this many pieces, or more, on one cell. 0 is off."""
    stack: Literal["share", "together"] | None = None
    immunity: Literal["size"] | None = None
    when_blocked: Literal["backward"] | None = None
    teams: tuple[tuple[int, ...], ...] = ()
    capture_rethrow: bool = False
    blocked_rethrow: bool = False
    """An `again` score earns its throw even when it allows no move."""
    pairs_safe: bool = False
    team_order: bool = False
    capture_to_finish: bool = False
    may_decline: bool = False

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Who can win together: each team in its listed order, then each seat that is in none."""
        teamed = {seat for team in self.teams for seat in team}
        return (*self.teams, *((seat,) for seat in range(len(self.seats)) if seat not in teamed))
