"""What the host and its devices say to each other. docs/host-protocol.md lists the routes."""

from typing import Any, Literal, NotRequired, TypedDict

from chalker.club.competition.view_types import CompetitionView, FixtureView
from chalker.club.scorecards import Highlight
from chalker.core.scorecard import Scorecard
from chalker.web.club import RosterPerson

Link = Literal["desk", "board", "screen"]
Role = Literal["desk", "board", "screen", "device"]
"""`board` is the link, which can only pick a board. `device` is the key that it gets for that board."""
Kind = Literal["board", "table"]


class Refusal(TypedDict):
    """The body of every answer whose status is not 200."""

    reason: str
    message: str
    records: NotRequired[int]
    """With `gap` and `parted`: how many lines the host has."""


class BoardChoice(TypedDict):
    id: str
    """Such as `board-1` or `table-2`."""
    name: str
    free: bool


class Claim(TypedDict):
    key: str
    board: str
    name: str


class Receipt(TypedDict):
    records: int
    """How many of the match's lines are on the host's disk. Line 0, the save, counts."""
    note: str | None
    """Why a fixture's match is not in its competition, if it is not."""


class MatchCopy(TypedDict):
    id: str
    lines: list[str]


class LiveMatch(TypedDict):
    card: Scorecard
    changed: float
    """When the host last took a record of it, in Unix seconds."""


class Call(TypedDict):
    """A match that a board may start, even while the host is away: it opens `document`, and sends it as line 0."""

    competition: str
    name: str
    """The competition's."""
    fixture: str
    part: int | None
    label: str
    """The round, or the match's place on its card."""
    sides: list[str]
    marker: str | None
    busy: list[str]
    """Those of its players who are in another of the competition's matches. It does not count until they are out."""
    document: str


class MatchRow(TypedDict):
    id: str
    title: str
    sides: list[str]
    result_text: str
    over: bool
    board: str | None
    fixture: dict[str, str] | None
    note: str | None
    changed: float


class FinishedMatch(TypedDict):
    id: str
    actions: int
    result_text: str


class CompetitionRow(TypedDict):
    id: str
    name: str
    on: bool
    """Whether it calls fixtures to boards and is on the screens."""
    records: int


class LinkCard(TypedDict):
    link: Link
    address: str
    qr: list[str]
    """Its QR code's rows, in which 1 is dark. They have no border."""


class ClubUpdate(TypedDict):
    """To all but the board link. Whatever it does not list has gone."""

    type: Literal["club"]
    name: str
    boards: list[str]
    competitions: list[str]
    """Those that are on."""


class BoardUpdate(TypedDict):
    """To screens and the desk."""

    type: Literal["board"]
    id: str
    name: str
    kind: Kind
    number: int
    taken: bool
    online: bool
    """Whether its device is connected. If not, its score may be stale."""
    match: LiveMatch | None


class CompetitionUpdate(TypedDict):
    """To screens and the desk."""

    type: Literal["competition"]
    kind: Kind
    """Which of the club's boards its own numbers mean."""
    view: CompetitionView


class CompetitionChanges(TypedDict):
    """In place of a `CompetitionUpdate`, to a watcher that has the one before."""

    type: Literal["changes"]
    id: str
    view: dict[str, Any]
    """The keys of the view that have new values."""
    fixtures: dict[str, FixtureView]
    """Those that have changed, by their place in the view's list."""


class HighlightsUpdate(TypedDict):
    """To screens and the desk."""

    type: Literal["highlights"]
    highlights: list[Highlight]


class DutyUpdate(TypedDict):
    """To one board's device."""

    type: Literal["duty"]
    board: str
    name: str
    match: str | None
    """The unfinished match that is on this board. A device that lacks any of its `records` fetches it."""
    records: int
    sides: list[str]
    """That match's."""
    handed_away: list[str]
    """Matches that this board wrote, and now may not."""
    calls: list[Call]
    """Those with nobody `busy` come first."""


class RosterUpdate(TypedDict):
    """To devices and the desk."""

    type: Literal["roster"]
    text: str | None
    people: list[RosterPerson]


class DeskUpdate(TypedDict):
    type: Literal["desk"]
    competitions: list[CompetitionRow]
    matches: list[MatchRow]
    """The latest, newest first."""


Update = (
    ClubUpdate
    | BoardUpdate
    | CompetitionUpdate
    | CompetitionChanges
    | HighlightsUpdate
    | DutyUpdate
    | RosterUpdate
    | DeskUpdate
)
