"""Breaks, running totals and clocks. They follow the play and never affect it."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

MAX_BREAK_BALLS = 64
"""More than any table holds; only corrections that keep adding reds can pass it."""
LONGEST_WAIT = 3600
"""Seconds. After a longer silence the players had gone home, and nobody was weighing up a shot."""


class Stroke(NamedTuple):
    player: int
    points: int
    """A pot's value, minus a foul's penalty, or 0."""
    same_stroke: bool = False
    """A further red that went in with the ball before."""
    in_visit: bool = True


class Break(NamedTuple):
    points: int = 0
    balls: tuple[int, ...] = ()
    """Each ball's value; a negative last one is a foul."""

    def extended(self, value: int) -> "Break":
        if not value:
            return self
        return Break(self.points + max(value, 0), (*self.balls, value)[-MAX_BREAK_BALLS:])


class Totals(NamedTuple):
    """One player's totals for a frame or for the match."""

    high_break: int = 0
    breaks_50: int = 0
    """Of 50 or more, so centuries count here too."""
    centuries: int = 0
    balls_potted: int = 0
    visits: int = 0
    fouls: int = 0
    penalties_given: int = 0
    penalties_received: int = 0
    strokes: int = 0
    timed_strokes: int = 0
    stroke_seconds: float = 0.0

    def plus(self, more: "Totals") -> "Totals":
        return Totals._make((max(self.high_break, more.high_break), *map(add, self[1:], more[1:])))

    @property
    def average_shot_time(self) -> float | None:
        return self.stroke_seconds / self.timed_strokes if self.timed_strokes else None


class PlayerRecord(NamedTuple):
    """All that is noted about one player."""

    frame: Totals = Totals()
    match: Totals = Totals()
    current: Break | None = None
    """None until the visit's first stroke."""
    last: Break = Break()
    potted_at: float | None = None
    """On the match's `Clock`."""

    def plus(self, more: Totals) -> "PlayerRecord":
        return PlayerRecord(self.frame.plus(more), self.match.plus(more), self.current, self.last, self.potted_at)

    def after_visit(self) -> "PlayerRecord":
        return self if self.current is None else self._replace(current=None, last=self.current)

    def for_new_frame(self) -> "PlayerRecord":
        return PlayerRecord(match=self.match, potted_at=self.potted_at)


class Clock(NamedTuple):
    """Seconds that only go forward, whatever the actions' own times do."""

    at: float | None = None
    """The Unix time of the latest timed action."""
    now: float = 0.0
    frame_start: float | None = None
    frame_end: float | None = None
    last_stroke: float | None = None

    def advanced_to(self, at: float | None) -> "Clock":
        if at is None:
            return self
        wait = 0 if self.at is None else max(at - self.at, 0)
        if wait > LONGEST_WAIT:
            return self._replace(at=at, last_stroke=None)
        return Clock(at, self.now + wait, self.frame_start, self.frame_end, self.last_stroke)

    def after_stroke(self, timed: bool) -> "Clock":
        if not timed:
            return self._replace(last_stroke=None)
        frame_start = self.now if self.frame_start is None else self.frame_start
        return Clock(self.at, self.now, frame_start, self.frame_end, last_stroke=self.now)

    def following(self, frame_over: bool) -> "Clock":
        """Stopped at the frame's result, and running again if a correction reopens the frame."""
        if frame_over == (self.frame_end is not None):
            return self
        return self._replace(frame_end=self.now if frame_over else None)

    def for_new_frame(self) -> "Clock":
        return Clock(self.at, self.now)

    def since(self, moment: float | None) -> float | None:
        return None if moment is None else self.now - moment

    @property
    def frame_seconds(self) -> float | None:
        if self.frame_start is None:
            return None
        return max((self.now if self.frame_end is None else self.frame_end) - self.frame_start, 0)


def note_stroke(
    records: Sequence[PlayerRecord], stroke: Stroke, gains: Sequence[int], clock: Clock, timed: bool
) -> tuple[PlayerRecord, ...]:
    """`gains` is what the stroke added to each score, and `clock` has not yet been told of the stroke."""
    record = records[stroke.player]
    potted, fouled = stroke.points > 0, stroke.points < 0
    wait = clock.since(clock.last_stroke) if timed and not stroke.same_stroke else None
    current = (record.current or Break()).extended(stroke.points) if stroke.in_visit else record.current
    before, after = (each.points if each else 0 for each in (record.current, current))
    more = Totals(
        high_break=after,
        breaks_50=int(before < 50 <= after),
        centuries=int(before < 100 <= after),
        balls_potted=int(potted),
        visits=int(stroke.in_visit and record.current is None),
        fouls=int(fouled),
        penalties_given=-stroke.points if fouled else 0,
        strokes=int(not stroke.same_stroke),
        timed_strokes=int(wait is not None),
        stroke_seconds=wait or 0.0,
    )
    potted_at = (clock.now if timed else None) if potted else record.potted_at
    noted = [
        other.plus(Totals(penalties_received=gain)) if fouled and gain > 0 else other
        for other, gain in zip(records, gains, strict=True)
    ]
    noted[stroke.player] = PlayerRecord(
        record.frame.plus(more), record.match.plus(more), current, record.last, potted_at
    )
    return tuple(noted)
