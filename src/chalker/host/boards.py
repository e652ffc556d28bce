"""The places where a club plays. Its darts boards and its snooker tables are numbered apart."""

from typing import NamedTuple

from chalker.club.competition.view_types import CompetitionView
from chalker.host.protocol import Kind

USUAL_COUNTS: dict[Kind, int] = {"board": 4, "table": 2}


class Board(NamedTuple):
    kind: Kind
    number: int

    @classmethod
    def from_id(cls, id: str) -> "Board":
        kind, _, number = id.partition("-")
        return cls("table" if kind == "table" else "board", int(number))

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.number}"

    @property
    def name(self) -> str:
        return f"{self.kind.title()} {self.number}"


def kind_of(view: CompetitionView) -> Kind:
    return "table" if view["unit"] == "frames" else "board"
