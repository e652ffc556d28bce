"""The shape of the view, the details and the log. docs/snooker.md says what each key means."""

from typing import Literal, TypedDict

from chalker.core.question import Question
from chalker.core.view import PlayerView, View


class BreakView(TypedDict):
    points: int
    balls: list[int]


class GapView(TypedDict):
    player: int
    lead: int
    snookers: int | None


class TotalsView(TypedDict):
    high_break: int
    breaks_50: int
    centuries: int
    balls_potted: int
    visits: int
    strokes: int
    fouls: int
    penalties_given: int
    penalties_received: int
    average_shot_time: float | None


_WithBreak = TypedDict("_WithBreak", {"break": BreakView})  # `break` is a keyword.


class SnookerPlayerView(PlayerView, _WithBreak):
    side: int
    handicap: int
    score: int
    place: int | None
    places: list[int]
    lead: int | None
    snookers: int | None
    gaps: list[GapView]
    last_break: BreakView
    since_pot: float | None
    stats: TotalsView
    frame_stats: TotalsView


class SnookerSideView(TypedDict):
    name: str
    players: list[int]


class FoulView(TypedDict):
    player: int
    reds: int
    miss: bool
    confirm_miss: bool


class ConcessionView(TypedDict):
    action: str
    player: int
    confirm: bool


class FrameResultView(TypedDict):
    frame: int
    scores: list[int]
    places: list[int]
    high_breaks: list[int]
    seconds: float | None


class ClockView(TypedDict):
    at: float | None
    adjourns_at: float | None
    running: bool
    frame: float | None
    shot: float | None


class SnookerQuestions(TypedDict):
    out_of_turn: Question | None
    start: Question | None
    miss: Question | None


class FrameView(TypedDict):
    frame: int
    frame_over: bool
    balls: int
    reds: int
    ball_on: str | None
    remaining: int
    order: list[int]
    next: int | None
    foul_pays: list[int]
    least_foul: int | None
    play_again: bool
    asked_by: int | None
    foul: FoulView | None
    misses: int
    miss_warning: bool
    respot: str | None
    respotted_black: bool
    frames: list[FrameResultView]
    clock: ClockView


class SnookerView(View, FrameView):
    family: Literal["snooker"]
    draw: bool
    frames_to_win: int | None
    fixed_frames: int | None
    max_balls: int
    concessions: list[ConcessionView]
    questions: SnookerQuestions
    sides: list[SnookerSideView]
    players: list[SnookerPlayerView]


class SnookerFigure(TypedDict):
    key: str
    label: str
    decimals: int


class SnookerDetails(TypedDict):
    figures: list[SnookerFigure]
    """The rows of a table of `stats` or `frame_stats`."""
