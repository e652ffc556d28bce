"""What reading a sheet needs to know about a game, beyond its notation."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Progress(NamedTuple):
    """Where a match stands. A game leaves out what it does not count."""

    legs: int = 0
    """How many legs or frames have ended."""
    visits: int = 0
    """How many visits have ended."""
    visit_is_open: bool = False
    points: int = 0
    """What the latest visit scored."""
    openers: tuple[str, ...] = ()
    """Until the leg begins: for each player, the action that lets them open it."""


class SheetStyle:
    """How a game's sheets are written. The defaults suit a game with no visits and one word to an action."""

    no_score: str | None = None
    """The action that ends a visit with nothing more scored."""
    miss: str | None = None
    """The single throw that scores nothing."""
    visit_length: int | None = None
    """How many single throws make a visit."""
    score_words: frozenset[str] = frozenset()
    """Words outside the notation in which people write a score, and which are therefore no title."""

    def split(self, words: Sequence[str]) -> list[str]:
        """The actions in words that only spaces part: a phrase is joined, and a repeat is written out."""
        return list(words)

    def is_instruction(self, action: str) -> bool:
        """Whether an action, in its standard spelling, is the referee's and so part of no visit."""
        return False

    def is_single_throw(self, action: str) -> bool:
        """Whether an action, in its standard spelling, is one of the `visit_length` throws of a visit."""
        return False

    def gives_remainder(self, action: str) -> bool:
        """Whether an action, in its standard spelling, says what is left instead of what was scored."""
        return False

    def progress(self, state: Any) -> Progress:
        return Progress()

    def remainder(self, state: Any, player: int) -> int | None:
        """What the player still needs, in a game that counts down."""
        return None

    def total(self, points: int, throws: int | None = None) -> str:
        """The action for a visit of that many points, in a game that counts down. A finish may take fewer `throws`."""
        raise NotImplementedError
