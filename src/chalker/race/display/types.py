"""The keys of a race game's view and details, from which the app's types are generated. See docs/race.md."""

from typing import Literal, TypedDict

from chalker.core.view import PlayerView, View
from chalker.race.state import Kind, LegKind, MoveEffect, ThrowResult

RouteAndStep = list[str | int]

LinkLook = Literal["snake", "ladder", "arrow"]


class SeatView(PlayerView):
    seat: str
    computer: str | None
    team: int | None
    pieces: list[RouteAndStep]
    homes: list[str]
    reserve: int
    off: int
    home: int
    """The pieces borne off or, where a goal is to be filled, in it."""
    trapped: int
    steps_left: int
    captured: bool
    hopeless: bool


class StackView(TypedDict):
    cell: str
    seat: int
    count: int
    piece: RouteAndStep


class VictimView(TypedDict):
    seat: int
    count: int


class LegView(TypedDict):
    kind: LegKind
    path: list[str]
    """Each cell that it comes to. `off` is the way out, and where a bounce turns."""


# `from` is a keyword, so this cannot be written as a class.
MoveView = TypedDict(
    "MoveView",
    {
        "seat": int,
        "action": str,
        "kind": Kind,
        "piece": RouteAndStep,
        "target": RouteAndStep,
        "count": int,
        "from": str,
        "to": str,
        "path": list[str],
        "legs": list[LegView],
        "spent": list[int],
        "effects": list[MoveEffect],
        "victim": VictimView | None,
        "sent_to": str | None,
        "text": str,
        "caption": str,
        "same_as": str | None,
    },
)


class ThrowView(TypedDict):
    seat: int
    action: str
    score: int
    lots: list[bool] | None
    dice: list[int] | None
    again: bool
    result: ThrowResult
    text: str


class ThrowWith(TypedDict):
    lots: int
    scores: list[int]
    signed: int | None
    dice: list[list[int]]


class RaceView(View):
    family: Literal["race"]
    title: str
    draw: bool
    phase: Literal["throw", "move"]
    message: str
    note: str
    hand: list[int]
    owed: bool
    can_pass: bool
    skips: list[int]
    skipped: list[int]
    tries: int
    players: list[SeatView]
    board: list[StackView]
    moves: list[MoveView]
    last_throw: ThrowView | None
    last_move: MoveView | None
    throw_with: ThrowWith


class Caption(TypedDict):
    """A cell's name as it is printed, in a square from -50 to 50. `y` is the middle of the first line."""

    lines: list[str]
    x: float
    y: float
    size: float
    anchor: Literal["start", "middle"]
    color: str
    halo: str


class CellLayout(TypedDict):
    label: str
    name: str
    caption: Caption | None
    x: float
    y: float
    shape: Literal["circle", "square"]
    used: bool
    mark: str | None
    fill: str
    ink: str


class LegendEntry(TypedDict):
    name: str
    text: str
    mark: str
    fill: str
    ink: str
    cells: list[str]


class Shape(TypedDict):
    path: str
    fill: str
    stroke: str
    width: float


class LinkLayout(TypedDict):
    """A jump or a leap."""

    kind: Literal["jump", "leap"]
    source: str
    target: str
    """A cell, or `off`."""
    forward: bool
    text: str
    look: LinkLook
    way: list[list[float]]
    """The line that a piece follows along it."""
    shapes: list[Shape]


class RouteLayout(TypedDict):
    name: str
    cells: list[str]


class SeatLayout(TypedDict):
    name: str
    color: str
    ink: str
    on_dark: str
    emblem: str
    arrows: list[list[float]]


class TrayLayout(TypedDict):
    shown: bool
    """Whether the tray is drawn. Its pieces always are."""
    outline: list[list[float]]
    slots: list[list[float]]
    size: float
    fill: str
    ink: str
    rim: str
    rim_width: float


class YardLayout(TypedDict):
    seat: int
    route: str
    reserve: TrayLayout
    home: TrayLayout


class Layout(TypedDict):
    title: str
    kind: Literal["grid", "cross", "graph"]
    width: float
    height: float
    background: str
    ink: str
    line: str
    cells: list[CellLayout]
    numbered: bool
    finish: CellLayout | None
    """The square after the last, on which the pieces that are home stand."""
    edges: list[list[str]]
    lanes: list[Shape]
    """Drawn under the cells: a graph's edges, in a seat's colour where only that seat goes."""
    walls: list[Shape]
    """Drawn over the cells, where a winding track runs beside itself."""
    links: list[LinkLayout]
    marks: dict[str, str]
    legend: list[LegendEntry]
    routes: list[RouteLayout]
    seats: list[SeatLayout]
    yards: list[YardLayout]
    lots: str
    rules: list[str]
    needs_capture: bool
    may_pass: bool


class PlaceView(TypedDict):
    """Somewhere that a piece can be put."""

    cell: str
    piece: list[str | int]
    """As `position` lists it: its route, its step and its home route."""
    text: str | None
    """As `set:` spells it; None for the reserve."""


class RaceDetails(TypedDict):
    layout: Layout
    text: str
    places: list[list[PlaceView]]
