"""How a match stands or ended, in terms that every game shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

Ending = Literal["playing", "won", "drawn", "lost", "abandoned"]
"""`won` may be joint. `lost` is by everybody, as when a lone player fails."""


@dataclass(frozen=True)
class Side:
    """One player, or partners who win and lose together."""

    name: str
    players: tuple[int, ...]
    rank: int | None
    """1 is best, and level sides share a rank. None while in play, and after an abandonment."""
    score: int
    """In the result's `unit`."""
    points: int | None = None
    """What the scoreboard shows within the latest leg, frame or game, such as the points left or pieces home."""


@dataclass(frozen=True)
class Result:
    """In a draw, the sides that drew have rank 1, and any others have lost."""

    ending: Ending
    unit: str
    """What scores count: `legs`, `sets`, `frames` or `games`. Empty if the scores are not known."""
    sides: tuple[Side, ...]
    conceded: bool = False
    """It ended because a side gave up, so the winner need not lead."""

    @property
    def finished(self) -> bool:
        """Played to its end, so that it counts in tables and ratings."""
        return self.ending not in ("playing", "abandoned")

    @property
    def winners(self) -> tuple[Side, ...]:
        return tuple(side for side in self.sides if side.rank == 1) if self.ending == "won" else ()

    def side_of(self, player: int) -> Side:
        return next(side for side in self.sides if player in side.players)

    def outcome_of(self, side: Side) -> Literal["won", "drawn", "lost", "unfinished"]:
        if not self.finished:
            return "unfinished"
        if side.rank != 1 or self.ending == "lost":
            return "lost"
        return "won" if self.ending == "won" else "drawn"

    def __str__(self) -> str:
        """The result as a sentence, with the score where it says more than who won."""
        if len(self.sides) == 1 and self.finished:
            return "Out." if self.ending == "lost" else "Finished."
        scores = [side.score for side in self.sides]
        if self.finished:
            scores = [side.score for side in sorted(self.sides, key=lambda side: side.rank or 0)]
        telling = self.unit and len(scores) > 1 and sum(scores) > (1 if self.ending == "won" else 0)
        score = "-".join(map(str, scores)) if telling else ""
        if self.ending == "won":
            *others, last = (side.name for side in self.winners)
            names = f"{', '.join(others)} and {last}" if others else last
            verb = "win" if sum(len(side.players) for side in self.winners) > 1 else "wins"
            if self.conceded:
                return f"{names} {verb}, conceded at {score}." if score else f"{names} {verb}, conceded."
            return f"{names} {verb} {score}." if score else f"{names} {verb}."
        without_score, with_score = _SENTENCES[self.ending]
        return with_score.format(score=score) if score else without_score

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        sides = (Side(**side | {"players": tuple(side["players"])}) for side in data["sides"])
        return cls(data["ending"], data["unit"], tuple(sides), data.get("conceded", False))

    def to_json(self) -> dict[str, Any]:
        sides = [vars(side) | {"players": list(side.players)} for side in self.sides]
        return {"ending": self.ending, "unit": self.unit, "sides": sides, "conceded": self.conceded}


_SENTENCES = {
    "playing": ("In play.", "In play at {score}."),
    "drawn": ("Drawn.", "Drawn {score}."),
    "lost": ("No winner.", "No winner."),
    "abandoned": ("Abandoned.", "Abandoned at {score}."),
}


def ranks(merits: Sequence[Any]) -> list[int]:
    """Each side's rank, where a greater merit is better: merits 5, 5, 2 rank 1, 1, 3."""
    return [1 + sum(other > merit for other in merits) for merit in merits]
