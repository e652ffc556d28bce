"""The course of a match: a log with a row for each visit, and a chart of the latest frame."""

from collections.abc import Iterator, Sequence

from chalker.core.rules import Entry, Json
from chalker.snooker.actions import Action, Concede, Correction, OutOfTurn, SetPosition, Starter, StartOrder, Word
from chalker.snooker.frame import Frame
from chalker.snooker.lineup import side_name
from chalker.snooker.notation import parse
from chalker.snooker.records import Break, Stroke
from chalker.snooker.state import State, stroke_of

_PLACE_NAMES = {1: "first", 2: "second", 3: "third"}
_WORDS = {
    Word.AGAIN: "Asks the offender to play again",
    Word.MISS: "Miss called",
    Word.FULL_BALL_MISS: "Miss called, with a full ball to hit",
    Word.REPLACE: "Has the balls put back",
    Word.WINNER: "Declared the winner",
    Word.RERACK: "Re-rack",
    Word.END_MATCH: "Match ended",
    Word.END_MATCH_NOW: "Match ended",
}


def report_of(players: Sequence[str], entries: Sequence[Entry], states: Sequence[State]) -> Json:
    return {"log": _log(players, entries, states), "chart": _chart(players, states)}


def _log(players: Sequence[str], entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
    rows: list[Json] = []
    open_visit = None
    for entry, before, after in zip(entries, states, states[1:], strict=False):
        action = parse(entry.action, before.frame.lineup)
        cause = action.after if isinstance(action, SetPosition) else action
        stroke = stroke_of(before.frame, cause)
        if stroke and stroke.in_visit:
            if open_visit is None or before.records[stroke.player].current is None:
                open_visit = len(rows)
            rows[open_visit : open_visit + 1] = [_visit_row(stroke, cause, before, after)]
        elif text := _describe(cause or action, players, after.frame):
            rows.append(_row(after, entry.player, text, [stroke.points] if stroke else []))
        rows.extend(_row(after, player, text) for player, text in _outcomes(before, after))
    return rows


def _row(state: State, player: int | None, text: str, balls: Sequence[int] = ()) -> Json:
    return {
        "section": f"Frame {state.frame_number}",
        "player": player,
        "text": text,
        "balls": list(balls),
        "scores": list(state.frame.scores),
    }


def _visit_row(stroke: Stroke, action: Action | None, before: State, after: State) -> Json:
    visit = (before.records[stroke.player].current or Break()).extended(stroke.points)
    parts = [f"break of {visit.points}"] if visit.points else []
    if stroke.points < 0:
        parts.append(f"{'out of turn' if isinstance(action, OutOfTurn) else 'foul'}, {-stroke.points} away")
    if lost := after.frame.foul and after.frame.foul.reds_lost:
        parts.append(f"{lost} red{'s' * (lost > 1)} lost")
    return _row(after, stroke.player, ", ".join(parts).capitalize() or "No score", visit.balls)


def _describe(action: Action, players: Sequence[str], frame: Frame) -> str | None:
    match action:
        case OutOfTurn():
            return "Out of turn"
        case Concede():
            return "Concedes"
        case Starter():
            return "To start"
        case StartOrder(order):
            return "Start order: " + ", ".join(players[player] for player in order)
        case Correction() | SetPosition():
            scores = ", ".join(f"{side_name(players, side)} {frame.scores[side[0]]}" for side in frame.lineup.sides)
            return f"Corrected to {scores}, with {frame.table.balls} ball{'s' * (frame.table.balls != 1)} left"
    return _WORDS.get(action) if isinstance(action, Word) else None


def _outcomes(before: State, after: State) -> Iterator[tuple[int | None, str]]:
    was, frame = before.frame, after.frame
    for player, place in sorted(enumerate(frame.places), key=lambda each: -(each[1] or 0)):
        if was.places[player] and not place and before.frame_number == after.frame_number:
            yield player, "Back in the frame"
        if place and place != was.places[player] and (place == 1 or len(frame.places) == 3):
            yield player, "Wins the frame" if place == 1 else f"Takes {_PLACE_NAMES[place]} place"
    if frame.respotted and frame.untouched and not frame.over and (frame.visit != was.visit or was.over):
        yield None, "Black re-spotted"


def _chart(players: Sequence[str], states: Sequence[State]) -> Json:
    """A frame that has only just been racked has no course yet, so the one before it is shown."""
    last = len(states) - 1
    while last and not _strokes(states[last]) and states[last].earlier:
        last -= 1
    first = last
    while first and _strokes(states[first]) and states[first - 1].frame_number == states[last].frame_number:
        first -= 1
    scores_by_stroke = {_strokes(state): state.frame.scores for state in states[first : last + 1]}
    return {
        "title": f"Frame {states[last].frame_number}",
        "x_label": "Strokes",
        "y_label": "Points",
        "series": [
            {
                "player": side[0],
                "label": side_name(players, side),
                "points": [[stroke, scores[side[0]]] for stroke, scores in scores_by_stroke.items()],
            }
            for side in states[0].frame.lineup.sides
        ],
    }


def _strokes(state: State) -> int:
    return sum(record.frame.strokes for record in state.records)
