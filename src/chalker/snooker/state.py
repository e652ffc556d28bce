"""A match between two actions: the frame in play, the records, and the frames before."""

from collections.abc import Iterator
from typing import NamedTuple

from chalker.snooker.actions import Action, Foul, OutOfTurn, Pot, Word
from chalker.snooker.frame import Frame, Places
from chalker.snooker.lineup import Order
from chalker.snooker.records import Clock, PlayerRecord, Stroke, note_stroke
from chalker.snooker.referee import OUT_OF_TURN_PENALTY
from chalker.snooker.table import BALL_NAMES, RED

Tallies = tuple[tuple[int, ...], ...]


class FrameResult(NamedTuple):
    """A finished frame. Each links to the one before, so adding one costs the same however many there are."""

    number: int
    scores: tuple[int, ...]
    places: Places
    high_breaks: tuple[int, ...]
    seconds: float | None
    earlier: "FrameResult | None"


class State(NamedTuple):
    frame: Frame
    records: tuple[PlayerRecord, ...]
    tallies: Tallies
    """How often each player has come first, second and third."""
    default_order: Order
    """This frame's start order unless the players pick another."""
    picked_order: Order | None = None
    counted: Places | None = None
    """This frame's result, once it is in the tallies."""
    clock: Clock = Clock()
    frame_number: int = 1
    earlier: FrameResult | None = None
    to_respot: str | None = None
    """The ball that the latest stroke potted, if it has to come back up."""
    ended: bool = False
    """The players have chosen to stop. A frame that was then unfinished counts for nobody."""

    @property
    def in_play(self) -> bool:
        return not (self.frame.over or self.ended)

    @property
    def start_order(self) -> Order:
        return self.picked_order or self.default_order

    def latest_result(self) -> FrameResult | None:
        frame = self.frame
        if not frame.over:
            return self.earlier
        high_breaks = tuple(record.frame.high_break for record in self.records)
        return FrameResult(
            self.frame_number, frame.scores, frame.places, high_breaks, self.clock.frame_seconds, self.earlier
        )

    def results(self) -> Iterator[FrameResult]:
        """Every finished frame, the latest first."""
        result = self.latest_result()
        while result is not None:
            yield result
            result = result.earlier

    def with_fresh_rack(self, frame: Frame) -> "State":
        records = tuple(record.for_new_frame() for record in self.records)
        return self._replace(
            frame=frame, records=records, clock=self.clock.for_new_frame(), counted=None, to_respot=None
        )

    def stopped(self) -> "State":
        return self._replace(ended=True, clock=self.clock.following(frame_over=True), to_respot=None)

    def moved_to(self, frame: Frame, stroke: Stroke | None, timed: bool) -> "State":
        """The frame has changed, perhaps by a stroke: bring the records, the clock and the tallies into line."""
        records, clock, to_respot = self.records, self.clock, self.to_respot
        if stroke:
            gains = [after - before for before, after in zip(self.frame.scores, frame.scores, strict=True)]
            records = note_stroke(records, stroke, gains, clock, timed)
            clock = clock if stroke.same_stroke else clock.after_stroke(timed)
            to_respot = _to_respot(self.frame, frame, stroke) if stroke.in_visit else to_respot
        if frame.visit != self.frame.visit or frame.over:
            records, to_respot = tuple(record.after_visit() for record in records), None
        counted, tallies = self.counted, self.tallies
        if frame.over != self.frame.over or (frame.over and frame.places != self.frame.places):
            counted = frame.places if frame.over else None
            tallies = _tally(_tally(tallies, self.counted, -1), counted, +1)
        return self._replace(
            frame=frame,
            records=records,
            clock=clock.following(frame.over),
            to_respot=to_respot,
            tallies=tallies,
            counted=counted,
            ended=self.ended and frame.over,
        )


def stroke_of(frame: Frame, action: Action | None) -> Stroke | None:
    """The stroke that an action stands for, if it is one."""
    match action:
        case Pot(value):
            return Stroke(frame.striker, value, same_stroke=value == RED and frame.table.colour_due)
        case Word.FREE:
            return Stroke(frame.striker, frame.table.lowest)
        case Word.END:
            return Stroke(frame.striker, 0)
        case Foul(points):
            return Stroke(frame.striker, -points)
        case OutOfTurn(player) if frame.lineup.two_sides:
            return Stroke(player, -frame.table.least_penalty)
        case OutOfTurn(player):
            return Stroke(player, -OUT_OF_TURN_PENALTY, in_visit=False)
    return None


def _to_respot(before: Frame, after: Frame, stroke: Stroke) -> str | None:
    if stroke.points <= 0 or after.table.balls < before.table.balls:
        return None
    return BALL_NAMES.get(stroke.points) if before.table.colour_due else "free ball"


def _tally(tallies: Tallies, places: Places | None, change: int) -> Tallies:
    if places is None:
        return tallies
    return tuple(
        tuple(max(count + change, 0) if place == taken else count for place, count in enumerate(counts, 1))
        for counts, taken in zip(tallies, places, strict=True)
    )
