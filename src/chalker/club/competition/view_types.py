"""The keys of a competition's view. It holds all that a page draws, so a screen needs no Python."""

from typing import Any, Literal, TypedDict

from chalker.club.competition.draw import Stage
from chalker.club.competition.settings import Format
from chalker.club.competition.state import How

FixtureState = Literal["waiting", "ready", "playing", "done"]


class EntrantView(TypedDict):
    name: str
    seed: int
    players: list[str]
    squad: list[str]
    options: dict[str, Any]
    withdrawn: bool


class PartView(TypedDict):
    """One match of the card, as every fixture plays it."""

    label: str
    game: str
    summary: str
    players: int | None


class CardMatchView(TypedDict):
    part: int
    players: list[list[str] | None]
    state: FixtureState
    score: list[int] | None
    winner: str | None
    how: How | None
    match: str | None


class FixtureView(TypedDict):
    id: str
    stage: Stage
    group: str | None
    round: int
    round_id: str
    sides: list[str | None]
    awaiting: list[str | None]
    """For a side that is not known, where it will come from."""
    state: FixtureState
    score: list[int] | None
    winner: str | None
    how: How | None
    match: str | None
    board: int | None
    marker: str | None
    date: str | None
    card: list[CardMatchView]
    card_score: list[int] | None


class RoundView(TypedDict):
    id: str
    title: str
    date: str | None
    summary: str
    """Its game and length; empty with a card."""


RowView = TypedDict(
    "RowView",
    {
        "name": str,
        "place": int,
        "played": int,
        "won": int,
        "drawn": int,
        "lost": int,
        "for": int,
        "against": int,
        "points": int,
        "adjustment": int,
        "figures": list[str],
        "withdrawn": bool,
        "advances": bool,
    },
)


class TableView(TypedDict):
    title: str
    rows: list[RowView]
    figures: list[str]
    """The labels of the statistics among the tie-breaks."""
    finished: bool
    level: list[str]
    """Those who are level for the last places that advance."""
    chosen: bool
    """Whether the organiser has chosen among them."""


class CellView(TypedDict):
    """Where a fixture is drawn. A row is one fixture high."""

    fixture: str
    column: int
    row: float
    next: str | None
    """The fixture in this bracket that its winner goes to."""


class BracketView(TypedDict):
    title: str
    rounds: list[str]
    """A round's id for each column."""
    rows: float
    cells: list[CellView]


class BoardView(TypedDict):
    number: int
    fixture: str | None


class CompetitionView(TypedDict):
    id: str
    name: str
    format: Format
    game: str
    unit: str
    over: bool
    winners: list[str]
    done: int
    entrants: list[EntrantView]
    card: list[PartView]
    rounds: list[RoundView]
    fixtures: list[FixtureView]
    tables: list[TableView]
    brackets: list[BracketView]
    boards: list[BoardView]
    places: dict[str, int]
    byes: list[str | None]
    """For each place that a late entrant could take, whom they would play; null in a league."""
