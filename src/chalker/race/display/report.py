"""The course of a game: a log of turns, each player's tallies, and a chart of the race."""

from collections.abc import Sequence

from chalker.core.rules import Entry, Json
from chalker.race.display.sentences import throw_in_words
from chalker.race.display.statistics import tallies
from chalker.race.display.view import Viewer
from chalker.race.notation.actions import SET
from chalker.race.state import PASS, State

_MAX_CHART_POINTS = 400


def report(viewer: Viewer, entries: Sequence[Entry], states: Sequence[State]) -> Json:
    rows: list[Json] = []
    course = [states[0]]
    round_number, last_player = 0, len(viewer.players)
    for (action, player, _), state in zip(entries, states[1:], strict=True):
        if player is not None and (player < last_player or (len(viewer.players) == 1 and action.startswith("throw"))):
            round_number += 1
        last_player = last_player if player is None else player
        text = caption = _tell(viewer, action, state)
        if state.moved:
            caption = viewer.move(state.moved)["caption"]
        if action.startswith(("throw:", SET)):
            section = f"Round {max(round_number, 1)}"
            rows.append({"section": section, "player": player, "text": text, "caption": caption, "actions": []})
            course.append(state)
        else:
            rows[-1]["text"] += f"; {text}"
            rows[-1]["caption"] += f"; {caption}"
            course[-1] = state
        rows[-1]["actions"].append(action)
    return {
        "log": rows,
        "chart": _chart(viewer, course),
        "stats": tallies(entries, states),
    }


def _tell(viewer: Viewer, action: str, state: State) -> str:
    if state.moved:
        return viewer.move(state.moved)["text"]
    if action == PASS:
        return "passes"
    if action.startswith(SET):
        return "A position is set up"
    return throw_in_words(state.thrown) if state.thrown else "threw"


def _chart(viewer: Viewer, course: Sequence[State]) -> Json:
    last = len(course) - 1
    shown = [*range(0, last, last // _MAX_CHART_POINTS + 1), last]
    return {
        "title": "Steps left",
        "x_label": "Throw",
        "y_label": "Steps",
        "series": [
            {
                "player": seat,
                "points": [[number, viewer.steps_left(course[number], seat)] for number in shown],
            }
            for seat in range(len(viewer.players))
        ],
    }
