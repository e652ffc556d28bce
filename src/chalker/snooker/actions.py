"""What can happen in a match. `str(action)` is its standard spelling."""

from dataclasses import dataclass
from enum import StrEnum

from chalker.snooker.table import BALL_NAMES


class Word(StrEnum):
    """The actions that need nothing more said."""

    END = "end"
    AGAIN = "again"
    FREE = "free"
    MISS = "miss"
    FULL_BALL_MISS = "miss:fullball"
    REPLACE = "replace"
    WINNER = "winner"
    RERACK = "rerack"
    NEW_FRAME = "newframe"
    END_MATCH = "endmatch"
    END_MATCH_NOW = "endmatch:now"


@dataclass(frozen=True)
class Pot:
    value: int

    def __str__(self) -> str:
        return BALL_NAMES[self.value]


@dataclass(frozen=True)
class Foul:
    points: int
    reds_lost: int = 0

    def __str__(self) -> str:
        return f"foul{self.points}" + (f":reds={self.reds_lost}" if self.reds_lost else "")


@dataclass(frozen=True)
class OutOfTurn:
    player: int

    def __str__(self) -> str:
        return f"outofturn:{self.player}"


@dataclass(frozen=True)
class Concede:
    player: int | None = None
    """None stands for the lowest scorer."""

    def __str__(self) -> str:
        return "concede" if self.player is None else f"concede:{self.player}"


@dataclass(frozen=True)
class Starter:
    player: int

    def __str__(self) -> str:
        return f"starter:{self.player}"


@dataclass(frozen=True)
class StartOrder:
    order: tuple[int, ...]

    def __str__(self) -> str:
        return "order:" + "".join(map(str, self.order))


@dataclass(frozen=True)
class Correction:
    """None leaves a value as it is."""

    scores: tuple[int | None, ...]
    balls: int | None

    def __str__(self) -> str:
        changes = [f"score{player}={score}" for player, score in enumerate(self.scores) if score is not None]
        return ":".join(["correct", *changes, *([] if self.balls is None else [f"balls={self.balls}"])])


@dataclass(frozen=True)
class SetPosition:
    """A whole position, taken as it is with no rule applied. A record that is None stays as it was."""

    scores: tuple[int, ...]
    balls: int
    striker: int
    order: tuple[int, ...]
    places: tuple[int, ...]
    """0 for a player who is still in."""
    colour_due: bool = False
    respot: bool = False
    previous: int | None = None
    asker: int | None = None
    offender: int | None = None
    pots: tuple[int, ...] = ()
    tallies: tuple[int, ...] | None = None
    """Each player's firsts, seconds and thirds, one player after another."""
    highs: tuple[int, ...] | None = None
    frame_highs: tuple[int, ...] | None = None
    rotation: int | None = None
    after: "Pot | Foul | Concede | Word | None" = None
    """What led here, for the statistics and the log."""

    def __str__(self) -> str:
        values = {
            "after": self.after,
            "scores": self.scores,
            "balls": self.balls,
            "striker": self.striker,
            "order": "".join(map(str, self.order)),
            "places": self.places if any(self.places) else None,
            "previous": self.previous,
            "asker": self.asker,
            "offender": self.offender,
            "break": self.pots or None,
            "tallies": self.tallies,
            "highs": self.highs,
            "framehighs": self.frame_highs,
            "rotation": self.rotation,
        }
        parts = [
            f"{key}={'/'.join(map(str, value)) if isinstance(value, tuple) else value}"
            for key, value in values.items()
            if value is not None
        ]
        flags = [flag for flag, is_set in (("colour", self.colour_due), ("respot", self.respot)) if is_set]
        return ":".join(["position", *parts, *flags])


Action = Word | Pot | Foul | OutOfTurn | Concede | Starter | StartOrder | Correction | SetPosition
