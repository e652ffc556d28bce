"""The immutable values that a race game is made of.

Those that play makes most of have `Final` fields, which mypy guards: a frozen class takes three times as long to make.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from chalker.race.spec import RESERVE as RESERVE
from chalker.race.spec import Jump

NOWHERE = -1
"""The cell of a piece that is in reserve or borne off."""
PASS = "pass"
"""The action that declines to move."""


class Piece(NamedTuple):
    """`home` is the route that it set out on. In reserve (step -1) or borne off (the route's length), it is on that."""

    home: int
    route: int
    step: int


Pieces = tuple[tuple[Piece, ...], ...]
"""Each seat's pieces, sorted."""


@dataclass(slots=True, unsafe_hash=True)
class Stack:
    """What stands on one cell."""

    seat: Final[int]
    piece: Final[Piece]
    size: Final[int]


Board = dict[int, Stack]
"""The occupied cells, but for the shared ones, which count as empty. A move copies it; nothing changes it."""


class Position(NamedTuple):
    """A game at rest: `turn` is about to throw, and nothing is owed."""

    pieces: Pieces
    turn: int
    captured: tuple[bool, ...]
    skips: tuple[int, ...] = ()
    tries: int = 0


Kind = Literal["enter", "advance", "off", "back"]
MoveEffect = Literal["capture", "swap", "sent_back", "home", "again", "skip", "trap"]
LegKind = Literal["forward", "back", "bounce", "repeat", "jump", "leap"]


class Leg(NamedTuple):
    """One part of a move."""

    kind: LegKind
    steps: Sequence[int]
    """Each step that it comes to, along the route that the move counts on. The route's length is off."""


class Condition(NamedTuple):
    """The move is on offer only if the jump's `when` holds, or only if it does not."""

    jump: Jump
    holds: bool


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """One way to spend part of the hand, before contact and cell effects."""

    action: str
    piece: Piece
    target: Piece
    """What the mover becomes."""
    spent: tuple[int, ...]
    """The values that leave the hand, ascending. Their sum is the amount."""
    kind: Kind
    origin: int
    cell: int
    crossed: tuple[int, ...]
    """The cells that it passes over, in order."""
    via: int
    """The route that it counts along."""
    legs: tuple[Leg, ...]
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Throw:
    """One outcome of the lots or dice."""

    action: str
    values: tuple[int, ...]
    """The score of the lots, or each die's face."""
    hand: tuple[int, ...]
    """What goes in hand, ascending, without zeros."""
    again: bool
    banked: bool
    """Whether it stays in hand while the seat throws again."""
    chance: float
    faces: tuple[int, ...] = ()
    """`values`, if a leap asks for just these."""


ThrowResult = Literal["move", "bank", "blocked", "forfeit"]


@dataclass(slots=True)
class Thrown:
    """The latest throw, and what came of it."""

    seat: Final[int]
    throw: Final[Throw]
    result: Final[ThrowResult]


class Moved(NamedTuple):
    """A move with all that it does."""

    seat: int
    move: Move
    size: int = 1
    """How many pieces move."""
    victim: Stack | None = None
    swapped_to: Piece | None = None
    """What the victim becomes, if it is swapped and not captured."""
    sent_to: Piece | None = None
    """What the pieces on the target become, if they are sent back."""


@dataclass(slots=True)
class State:
    pieces: Final[Pieces]
    board: Final[Board]
    turn: Final[int]
    """Meaningless once the game is over."""
    captured: Final[tuple[bool, ...]]
    skips: Final[tuple[int, ...]]
    """The turns that each seat has still to miss. Empty in a game without `skips`."""
    streak: Final[int] = 0
    """The `again` scores just thrown in a row. Counted only under `forfeitAfter`."""
    quiet: Final[int] = 0
    """The throws since a piece was last borne off."""
    thrown: Final[Thrown | None] = None
    moved: Final[Moved | None] = None
    """Set only if the latest action was a move."""
    dropped: Final[tuple[int, ...]] = ()
    """The values that the latest action left unplayed."""
    hand: Final[tuple[int, ...]] = ()
    """Ascending, without zeros. While a throw is due, it holds the banked run so far."""
    moves: Final[tuple[Move, ...]] = ()
    """The legal moves; none when a throw is due or the game is over."""
    owed: Final[bool] = False
    tries: Final[int] = 0
    """The tries that `turn` has used up."""
    skipped: Final[tuple[int, ...]] = ()
    """The seats that the turn has just passed over."""
    winners: Final[tuple[int, ...] | None] = None
    """None while the game goes on, and empty for a draw."""
    ended_turn: Final[bool] = False
    """Whether the latest action ended a turn. The next may be the same seat's, if it plays alone or others skip."""

    @property
    def position(self) -> Position:
        return Position(self.pieces, self.turn, self.captured, self.skips, self.tries)
