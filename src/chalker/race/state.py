"""The immutable values that a race game is made of."""

from typing import Literal, NamedTuple

RESERVE = -1
NOWHERE = -1
"""The cell of a piece that is in reserve or borne off."""

make = tuple.__new__
"""`make(State, (...))` takes every field, and half the time of `State(...)`. For the paths that every action takes."""


class Piece(NamedTuple):
    """In reserve (step -1) or borne off (step = the route's length), `route` is `home`."""

    home: int
    route: int
    step: int


Pieces = tuple[tuple[Piece, ...], ...]
"""Each seat's pieces, sorted."""


class Stack(NamedTuple):
    """What stands on one cell."""

    seat: int
    piece: Piece
    size: int


Board = dict[int, Stack]
"""The occupied cells. A move copies it; nothing changes it."""


class Position(NamedTuple):
    """A game at rest: `turn` is about to throw, and nothing is owed."""

    pieces: Pieces
    turn: int
    captured: tuple[bool, ...]


Kind = Literal["enter", "advance", "off", "back"]


class Move(NamedTuple):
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
    """The cells strictly between `origin` and `cell`, in order."""


class Throw(NamedTuple):
    """One outcome of the lots or dice."""

    action: str
    values: tuple[int, ...]
    """The score of the lots, or each die's face."""
    hand: tuple[int, ...]
    """What goes in hand, ascending, without zeros."""
    again: bool
    chance: float


class Thrown(NamedTuple):
    """The latest throw, and what came of it."""

    seat: int
    throw: Throw
    result: Literal["move", "bank", "blocked", "forfeit"]


class Moved(NamedTuple):
    """A move with all that it does."""

    seat: int
    move: Move
    size: int
    """How many pieces move."""
    victim: Stack | None = None
    swapped_to: Piece | None = None
    """What the victim becomes, if it is swapped and not captured."""
    sent_to: Piece | None = None
    """What the pieces on the target become, if they are sent back."""


class State(NamedTuple):
    pieces: Pieces
    board: Board
    turn: int
    """Meaningless once the game is over."""
    captured: tuple[bool, ...]
    hand: tuple[int, ...] = ()
    """Ascending, without zeros. While a throw is due, it holds the banked run so far."""
    moves: tuple[Move, ...] = ()
    """The legal moves; none when a throw is due or the game is over."""
    owed: bool = False
    streak: int = 0
    """The `again` scores just thrown in a row. Counted only under `forfeitAfter`."""
    quiet: int = 0
    """The throws since a piece was last borne off."""
    winners: tuple[int, ...] | None = None
    """None while the game goes on, and empty for a draw."""
    thrown: Thrown | None = None
    moved: Moved | None = None
    """Set only if the latest action was a move."""

    @property
    def position(self) -> Position:
        return Position(self.pieces, self.turn, self.captured)
