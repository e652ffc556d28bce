"""What a season answers with. The app's types are generated from these."""

from typing import Literal, TypedDict

Outcome = Literal["won", "drawn", "lost", "unfinished", "practice"]


class GamePlayed(TypedDict):
    key: str
    title: str
    practice: bool
    matches: int


class CompetitionPlayed(TypedDict):
    id: str
    name: str


class PlayerRow(TypedDict):
    person: str
    name: str
    matches: int
    last_played: float | None


class MatchRow(TypedDict):
    id: str
    at: float | None
    game: str
    title: str
    opponents: list[str]
    result: Outcome
    figures: dict[str, float | None]


class Progress(TypedDict):
    key: str
    label: str
    best: float
    latest: float
    shown: dict[str, str]
    span: int
    change: float | None
    trend: Literal["better", "worse", "level"] | None


class Bar(TypedDict):
    label: str
    value: float
    text: str


class Bars(TypedDict):
    title: str
    rows: list[Bar]


class Picture(TypedDict):
    """The family's pages draw it."""

    title: str
    beds: dict[str, dict[str, float]]


class FormSection(TypedDict):
    """A family may add keys of its own."""

    key: str
    family: str
    title: str
    practice: bool
    figures: dict[str, float | None]
    shown: dict[str, str]
    labels: dict[str, str]
    charted: list[str]
    progress: Progress | None
    history: list[MatchRow]
    bars: Bars | None
    board: Picture | None
    note: str | None


class Form(TypedDict):
    person: str
    player: str
    matches: int
    sections: list[FormSection]


class Leader(TypedDict):
    place: int
    person: str
    name: str
    value: float
    shown: str
    matches: int


class Leaderboard(TypedDict):
    key: str
    label: str
    rows: list[Leader]


class Leaderboards(TypedDict):
    key: str
    title: str
    matches: int
    boards: list[Leaderboard]


Opponent = TypedDict(
    "Opponent",
    {
        "person": str,
        "name": str,
        "played": int,
        "won": int,
        "drawn": int,
        "lost": int,
        "for": int | None,  # None if the matches' scores count different things, such as sets and frames.
        "against": int | None,
    },
)


class Rated(TypedDict):
    place: int
    person: str
    name: str
    rating: int
    margin: int
    matches: int
    provisional: bool


class RatingTable(TypedDict):
    key: str
    title: str
    rows: list[Rated]
