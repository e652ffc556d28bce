"""What a screen shows of a match, in terms that every game shares. It is ready to draw: a screen has no engine."""

from typing import Literal, NotRequired, TypedDict


class Fact(TypedDict):
    label: str
    text: str


class SideScore(TypedDict):
    name: str
    player: int
    """Its first player, whose colour it takes unless it has a `colour` of its own."""
    colour: NotRequired[str]
    state: Literal["turn", "winner", "out"] | None
    score: str
    tallies: list[Fact]
    """What the match is won by, the largest unit first: sets and legs, or frames."""
    note: str
    """What matters most beside the score, such as a checkout or a break."""
    figures: list[Fact]
    marks: NotRequired[list[int]]
    """From 0 to 3, for each of the match's `targets`."""
    progress: NotRequired[float]


class Feat(TypedDict):
    """Something for the night's roll of honour. Over matches, a player's values add up or the highest stands."""

    label: str
    name: str
    value: int
    pool: Literal["total", "highest"]


class Picture(TypedDict):
    """A board and its pieces, in units of one cell."""

    background: str
    line: str
    cells: list[tuple[float, float, bool, str]]
    """The centre, whether it is round, and its colour."""
    edges: list[tuple[float, float, float, float]]
    jumps: list[tuple[float, float, float, float, bool]]
    """From, to, and whether that is forwards."""
    pieces: list[tuple[float, float, str, str, int]]
    """The cell's centre, the piece's colour, its ink, and how many are there."""


class Scores(TypedDict):
    """The part of a scorecard that a family's `scorecard.py` makes, with `scores(view, details)`."""

    length: str
    """Such as `first to 3 legs`. Empty if there is nothing to say."""
    score_label: str
    sides: list[SideScore]
    situation: list[Fact]
    latest: str
    """What has just happened."""
    cheer: bool
    """Whether that deserves the room's attention."""
    feats: list[Feat]
    targets: NotRequired[list[str]]
    picture: NotRequired[Picture]


class Scorecard(Scores):
    id: str
    title: str
    competition: str | None
    """The name of the competition that it is played in."""
    over: bool
    result_text: str
    cursor: int
