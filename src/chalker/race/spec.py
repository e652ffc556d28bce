"""A rulebook's rules once they are validated: cells, routes and seats are all numbers."""

from collections.abc import Iterator, Set
from dataclasses import MISSING, dataclass, fields
from math import comb
from typing import Literal, NamedTuple


class Route(NamedTuple):
    name: str
    cells: tuple[int, ...]


class Shortcut(NamedTuple):
    at: int
    """A cell, which is on route `take`."""
    take: int
    only_from: tuple[int, ...] | None = None
    """The routes whose pieces are offered it; None for all."""


class SendBack(NamedTuple):
    source: int
    target: int


RESERVE = -1
"""The step of a piece that has yet to enter."""
OFF = -1
"""The target of a jump or leap that bears a piece off."""


class Jump(NamedTuple):
    source: int
    target: int
    when: Literal["opponent", "clear"] | None = None
    otherwise: Literal["illegal"] | None = None


class Leap(NamedTuple):
    source: int
    thrown: int | tuple[int, ...]
    """An amount, or the dice's faces in ascending order."""
    target: int


class Skip(NamedTuple):
    at: int
    turns: int


class Gate(NamedTuple):
    step: int
    loop_to: int | None = None


@dataclass(frozen=True, kw_only=True)
class ThrowSpec:
    """Either `lots` or `dice`."""

    lots: int = 0
    scores: tuple[int, ...] = ()
    """With lots, the score for each count of marked sides from 0 to `lots`: every entry is filled in."""
    signed: int | None = None
    """The score when the first lot alone shows its marked side."""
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
        return totals if self.dice else {score for score, _, _ in self.ways_of_lots()}

    @property
    def holds_several(self) -> bool:
        """Whether a hand can hold more than one value, so that a move has to say which it spends."""
        return self.split or self.bank

    @property
    def values_combine(self) -> bool:
        """Whether a move can spend several values, so that a hand can be played in a great many ways."""
        return self.split and (self.bank or len(self.dice) > 1)

    def ways_of_lots(self) -> Iterator[tuple[int, int, tuple[bool, ...]]]:
        """Each kind of throw: its score, the number of ways to throw it, and which lots are marked in one of them."""
        for marked, score in enumerate(self.scores):
            ways, lots = comb(self.lots, marked), tuple(lot < marked for lot in range(self.lots))
            if marked == 1 and self.signed is not None:
                yield self.signed, 1, lots
                ways, lots = ways - 1, lots[::-1]
            if ways:
                yield score, ways, lots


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
    bear_off: Literal["exact", "over", "bounce", "fill"] = "exact"
    bear_off_from: frozenset[int] | None = None
    last_step_with: frozenset[int] = frozenset()
    contact: Literal["capture", "swap", "restart"] = "capture"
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
    jumps: tuple[Jump, ...] = ()
    leaps: tuple[Leap, ...] = ()
    repeat: frozenset[int] = frozenset()
    share: frozenset[int] = frozenset()
    traps: frozenset[int] = frozenset()
    skips: tuple[Skip, ...] = ()
    capture_gate: Gate | None = None
    must: tuple[Literal["enter", "clearStart"], ...] = ()
    tries: int = 0
    """The throws that a seat may take to get a piece on. 0 is off, which gives one."""
    off_rethrow: bool = False

    @property
    def links(self) -> list[Jump | Leap]:
        return [*self.jumps, *self.leaps]

    @property
    def shared(self) -> frozenset[int]:
        """The cells on which any pieces may stand together."""
        return self.share | self.traps

    @property
    def sheltered(self) -> frozenset[int]:
        """The cells on which no piece is hit."""
        return self.safe | self.shared

    @property
    def swaps(self) -> bool:
        """Whether a piece that is hit from the board trades places with the other."""
        return self.contact == "swap"

    @property
    def step_after_capture(self) -> int:
        """Where on its home route a piece goes when it is hit and not swapped."""
        return 0 if self.contact == "restart" else RESERVE

    @property
    def sends_to_reserve(self) -> bool:
        """Whether a hit between two pieces on the board puts one back in reserve."""
        return not self.swaps and self.step_after_capture == RESERVE

    @property
    def stacks_move(self) -> bool:
        """Whether a seat's pieces on one cell move as one."""
        return self.stack == "together"

    @property
    def needs_capture(self) -> bool:
        """Whether a seat has to hit an opponent before it can win."""
        return self.capture_to_finish or self.capture_gate is not None

    @property
    def pieces_stay(self) -> bool:
        """Whether pieces finish on the board, and are never borne off."""
        return self.bear_off == "fill"

    @property
    def counts_turn_round(self) -> bool:
        """Whether a count forward can end on an earlier step than one that it has passed."""
        return self.bear_off == "bounce" or self.capture_gate is not None

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Who can win together: each team in its listed order, then each seat that is in none."""
        teamed = {seat for team in self.teams for seat in team}
        return (*self.teams, *((seat,) for seat in range(len(self.seats)) if seat not in teamed))

    @property
    def start_pile(self) -> int:
        """The most pieces of one seat that start on one cell, shared cells aside."""
        return max((cells.count(cell) for cells in self.start for cell in set(cells) - self.shared), default=0)

    @property
    def keys_in_use(self) -> set[str]:
        """The keys that are not at their defaults, as in `safe` and `throw.bank`, or with a word, `bearOff: over`.

        Some values change a game as much as a key does, and are named in the same way.
        """
        found = {*_changed(self, ""), *_changed(self.throw, "throw.")} - {"throw"}
        telling_values = {
            "start: piled": self.start_pile > 1,
            "throw: negative": min(self.throw.totals, default=0) < 0,
            "leaps: faces": any(isinstance(leap.thrown, tuple) for leap in self.leaps),
        }
        return found | {name for name, is_used in telling_values.items() if is_used}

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
