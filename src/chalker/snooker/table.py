"""The balls on the table: which is on, and what they are worth."""

from typing import NamedTuple

RED, YELLOW, BLACK = 1, 2, 7
BALL_NAMES = dict(enumerate(("red", "yellow", "green", "brown", "blue", "pink", "black"), RED))
COLOURS = 6
MAX_REDS = 15
MAX_BALLS = MAX_REDS + COLOURS
LEAST_PENALTY = 4


class Table(NamedTuple):
    balls: int
    """Object balls: the reds are the excess over six."""
    colour_due: bool = False
    """A red has just gone in, so any colour is on."""

    @property
    def reds(self) -> int:
        return max(self.balls - COLOURS, 0)

    @property
    def lowest(self) -> int:
        """The value of the lowest ball on the table, which is on unless a colour is due."""
        return RED if self.balls > COLOURS else BLACK + 1 - self.balls

    @property
    def only_black(self) -> bool:
        return self.balls == 1

    @property
    def ball_on(self) -> str | None:
        return "colour" if self.colour_due else BALL_NAMES.get(self.lowest)

    @property
    def least_penalty(self) -> int:
        return min(max(self.lowest, LEAST_PENALTY), BLACK)

    @property
    def points(self) -> int:
        """The most that a player could pot in a new visit."""
        return self.reds * (RED + BLACK) + sum(range(max(self.lowest, YELLOW), BLACK + 1))

    @property
    def points_for_striker(self) -> int:
        return self.points + (BLACK if self.colour_due else 0)

    def after_pot(self, value: int) -> "Table":
        if value == RED:
            return Table(self.balls - 1, colour_due=True)
        return Table(self.balls if self.colour_due else self.balls - 1)

    def with_balls(self, balls: int) -> "Table":
        """No colour can be due once one of the six has stayed down."""
        return Table(balls, self.colour_due and balls >= COLOURS)
