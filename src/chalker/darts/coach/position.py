"""Where one player stands in a leg of X01."""

from typing import NamedTuple


class Position(NamedTuple):
    score: int
    darts: int = 3
    """In hand."""
    start: int | None = None
    """The score when the visit began, to which a bust returns. None means `score`."""
    opened: bool = True
    """False until the player has doubled in."""

    @property
    def began_on(self) -> int:
        return self.score if self.start is None else self.start
