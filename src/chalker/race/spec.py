"""A rulebook's rules once they are validated: cells, routes and seats are all numbers."""

from collections.abc import Iterator, Set
from dataclasses import MISSING, dataclass, fields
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

    @property
    def totals(self) -> set[int]:
        """Each score of the lots, or each total of the dice."""
        totals = {0}
        for faces in self.dice:
            totals = {total + face for total in totals for face in set(faces)}
        return totals if self.dice else set(self.scores)


@dataclass(frozen=True, kw_only=True)
class RaceSpec:
    """All that play depends on. Each field from `routes` on is a rule key, declared in `rulebook.keys.table`."""

    cells: tuple[str, ...]
    """Each cell's label, as it is typed."""
    seats: tuple[str, ...]
    routes: tuple[Route, ...]
    seat_routes: tuple[tuple[int, ...], ...]
    """Each seat's starting routes, which the code calls its `homes`."""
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

    @property
    def start_pile(self) -> int:
        """The most pieces of one seat that start on one cell."""
        return max((cells.count(cell) for cells in self.start for cell in cells), default=0)

    @property
    def keys_in_use(self) -> set[str]:
        """The keys that are not at their defaults, as in `safe` and `throw.bank`, or with a word, `bearOff: over`.

        `start: piled` says that several pieces start on one cell.
        """
        found = {*_changed(self, ""), *_changed(self.throw, "throw.")} - {"throw"}
        return found | ({"start: piled"} if self.start_pile > 1 else set())

    def keys_beyond(self, supported: Set[str]) -> list[str]:
        """Code that knows only some keys lists them, and asks this. So it declines any that is added later."""
        return sorted(self.keys_in_use - supported - _ALWAYS)


_ALWAYS = {"pieces", "start", "throw.lots", "throw.scores", "throw.dice"}


def _changed(spec: RaceSpec | ThrowSpec, prefix: str) -> Iterator[str]:
    for field in fields(spec):
        if field.default is not MISSING and (value := getattr(spec, field.name)) != field.default:
            first, *rest = field.name.split("_")
            name = prefix + first + "".join(map(str.title, rest))
            yield f"{name}: {value}" if isinstance(value, str) else name
