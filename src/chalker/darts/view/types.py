"""The keys of a darts view, its details and its report."""

from typing import Any, Literal, NotRequired, TypedDict

from chalker.core.view import PlayerView, View


class Task(TypedDict):
    label: str
    value: str


class Lives(TypedDict):
    left: int
    start: int


class Figure(TypedDict):
    label: str
    text: str


class DartsSide(TypedDict):
    name: str
    players: list[int]
    lives: Lives | None
    badge: str | None
    number: str | None
    done: bool
    """It has no more to throw in this leg, but is not out."""


class DartsPlayer(PlayerView):
    """A rule set of one's own may add keys."""

    side: int
    score: float
    legs: int
    sets: int
    leg_darts: int
    out: bool
    computer: int | None
    win_chance: float | None
    stats: dict[str, Any]
    figures: list[Figure]
    """The game's first two statistics that change during a leg, ready to show."""
    checkout: NotRequired[list[str] | None]
    note: NotRequired[str | None]
    target: NotRequired[int | str | None]
    progress: NotRequired[float]
    marks: NotRequired[dict[str, int]]
    dead: NotRequired[list[str]]


class DartsVisit(TypedDict):
    number: int
    player: int
    set: int | None
    leg: int
    round: int
    darts: list[str]
    """As entered: darts, a total, `bust` or `end`."""
    set_aside: list[str]
    thrown: int
    at_double: int | None
    """As given with a total."""
    points: int
    marks: int | None
    score: float | None
    worth: str
    """For a scoreboard: `60`, `Bust`, `5 marks`, `Halved`."""
    call: str
    """For a caller: `60`, `Five marks`, `No score`."""
    bust: bool
    won: list[int]
    """The players who took the leg as this visit ended. The thrower need not be among them."""
    mended: bool


class Can(TypedDict):
    total: bool
    left: bool
    bust: bool
    end: bool
    start: bool
    bull: bool
    concede: bool
    abandon: bool
    mend: bool


class PadKey(TypedDict):
    action: str
    hint: str | None


class CardColumn(TypedDict):
    label: str
    current: bool


class Card(TypedDict):
    columns: list[CardColumn]
    rows: list[list[float | None]]
    """For each side, the change in its score in each round that it has played."""


class MarkRow(TypedDict):
    key: str
    label: str
    dead: bool


class Announcement(TypedDict):
    kind: Literal["match", "set", "leg", "out", "call"]
    label: str
    text: str


class Advice(TypedDict):
    text: str
    action: NotRequired[str]
    route: NotRequired[list[str]]
    x: NotRequired[float]
    y: NotRequired[float]


class TotalAnswer(TypedDict):
    darts: int
    at_double: int | None
    suffix: str


class TotalQuestion(TypedDict):
    lowest: int | None
    highest: int | None
    answers: list[TotalAnswer]


class DartsView(View):
    family: Literal["darts"]
    rule_set: str
    title: str
    format: str
    one_leg: bool
    ending: Literal["won", "drawn", "lost", "abandoned"] | None
    result: str | None
    phase: Literal["set-up", "play", "bull", "over"]
    set: int | None
    leg: int
    round: int
    rounds: int | None
    round_label: str
    opener: int
    sides: list[DartsSide]
    players: list[DartsPlayer]
    darts_left: int
    task: Task | None
    finish: int | None
    """The total that would finish now."""
    checkout: list[str] | None
    advice: Advice | None
    help_hidden: bool
    pad: list[PadKey]
    """The darts that matter now. Empty where any may."""
    splits_singles: bool
    last_dart_counts: bool
    """`end` keeps the last dart, instead of adding misses."""
    asks: list[str]
    """The darts that raise a question before they are played."""
    card: Card | None
    mark_rows: list[MarkRow] | None
    announcement: Announcement | None
    visit: DartsVisit | None
    last_visit: DartsVisit | None
    visits: list[DartsVisit]
    mended: list[str]
    mend_warnings: list[str]
    """Those of `mended` that set darts aside or change who won a leg."""
    can: Can
    entry: Literal["darts", "totals", "left"] | None
    questions: list[TotalQuestion]
    score_label: str
    stat_labels: dict[str, str]


class DartsDetails(TypedDict):
    rules: list[str]
    """A few lines on how to play, which follow the options."""


class ReportedVisit(DartsVisit):
    section: str


class LogRow(TypedDict):
    section: str
    player: int | None
    text: str
    visit: int | None


class Series(TypedDict):
    player: int
    points: list[list[float]]


class Chart(TypedDict):
    title: str
    x_label: str
    y_label: str
    series: list[Series]


class FigureRow(TypedDict):
    label: str
    values: list[str] | None
    """For each player. None in a heading."""


class DartsReport(TypedDict):
    log: list[LogRow]
    chart: Chart
    visits: list[ReportedVisit]
    figures: list[FigureRow]
