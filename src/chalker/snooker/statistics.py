"""The declared statistics, and the counts that they are made from."""

from collections.abc import Sequence

from chalker.core.rules import Json
from chalker.core.stats import Stat, StatGroup
from chalker.snooker.state import State

_HIGH_BREAK = Stat("high_break", "High break", "highest", charted=True, ranked=True)
_OF_STROKES = (
    Stat("breaks_50", "Breaks of 50+", ranked=True),
    Stat("centuries", "Centuries", ranked=True),
    Stat("balls_potted", "Balls potted"),
    Stat("visits", "Visits"),
    Stat("fouls", "Fouls", more_is_better=False),
    Stat("penalties_given", "Penalties given", more_is_better=False),
    Stat("penalties_received", "Penalties received"),
    Stat(
        "average_shot_time",
        "Shot time (s)",
        "rate",
        count="stroke_seconds",
        per="timed_strokes",
        format="decimal",
        more_is_better=False,
    ),
)
_OF_FRAMES = (
    Stat(
        "frames_won_rate",
        "Frames won %",
        "rate",
        count="firsts",
        per="frames",
        scale=100,
        format="percent",
        charted=True,
    ),
    Stat("frames", "Frames"),
)
_PLACES = {"firsts": "First", "seconds": "Second", "thirds": "Third"}

STATS = StatGroup("snooker", "Snooker", (_HIGH_BREAK, *_OF_FRAMES, *_OF_STROKES), own_section=True)
SCOREBOARD_STATS = (_HIGH_BREAK, *_OF_STROKES)
"""Those that a view gives for the frame and for the match."""


def counts_of(state: State) -> list[Json]:
    return [
        record.match._asdict()
        | {"stroke_seconds": round(record.match.stroke_seconds, 3), "frames": sum(tally)}
        | dict(zip(_PLACES, tally, strict=False))
        for record, tally in zip(state.records, state.tallies, strict=True)
    ]


def frames_by_place(counts: Sequence[Json]) -> Json:
    """Third place is listed only for somebody who has played with three."""
    totals = {
        label: sum(each.get(key, 0) for each in counts)
        for key, label in _PLACES.items()
        if any(key in each for each in counts)
    }
    rows = [{"label": label, "value": total, "text": str(total)} for label, total in totals.items()]
    bars = {"title": "Frames by place", "rows": rows} if any(totals.values()) else None
    return {"places": list(totals.values()), "bars": bars}
