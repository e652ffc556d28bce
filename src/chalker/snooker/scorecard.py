"""A snooker match as a screen shows it."""

from collections.abc import Iterator

from chalker.core.scorecard import Fact, Feat, Scores, SideScore
from chalker.snooker.view_types import SnookerDetails, SnookerPlayerView, SnookerSideView, SnookerView

_NOTABLE_BREAK = 20


def scores(view: SnookerView, details: SnookerDetails) -> Scores:
    latest = _latest(view)
    return {
        "length": _length(view),
        "score_label": "Points",
        "sides": [_side(view, side) for side in view["sides"]],
        "situation": list(_situation(view)),
        "latest": latest,
        "cheer": view["frame_over"] and bool(latest),
        "feats": list(_feats(view)),
    }


def _length(view: SnookerView) -> str:
    if count := view["fixed_frames"]:
        return f"{count} frames" if count > 1 else ""
    count = view["frames_to_win"] or 1
    return f"first to {count} frames" if count > 1 else ""


def _side(view: SnookerView, side: SnookerSideView) -> SideScore:
    members = [view["players"][each] for each in side["players"]]
    first, turn = members[0], view["turn"]
    striker = view["players"][turn] if turn is not None and turn in side["players"] and not view["frame_over"] else None
    won = side["players"][0] in view["winners"] if view["over"] else first["place"] == 1
    left_the_frame = first["place"] is not None and not view["frame_over"]
    return {
        "name": side["name"],
        "player": side["players"][0],
        "state": "winner" if won else "turn" if striker else "out" if left_the_frame else None,
        "score": str(first["score"]),
        "tallies": [{"label": "Frames", "text": str(first["places"][0])}] if _length(view) else [],
        "note": "" if view["frame_over"] or view["over"] else _note(first, striker),
        "figures": [{"label": "High break", "text": str(max(each["stats"]["high_break"] for each in members))}],
    }


def _note(player: SnookerPlayerView, striker: SnookerPlayerView | None) -> str:
    if striker and striker["break"]["points"]:
        return f"Break {striker['break']['points']}"
    if count := player["snookers"]:
        return "Needs a snooker" if count == 1 else f"Needs {count} snookers"
    lead = player["lead"] or 0
    return f"{lead} ahead" if lead > 0 else ""


def _situation(view: SnookerView) -> Iterator[Fact]:
    if view["over"] or view["frame_over"]:
        return
    if view["ball_on"]:
        yield {"label": "On", "text": view["ball_on"].capitalize()}
    if view["reds"]:
        yield {"label": "Reds", "text": str(view["reds"])}
    yield {"label": "Remaining", "text": str(view["remaining"])}
    if len(view["sides"]) < len(view["players"]) and view["turn"] is not None:
        yield {"label": "To play", "text": view["players"][view["turn"]]["name"]}


def _latest(view: SnookerView) -> str:
    if view["frame_over"]:
        winners = (side["name"] for side in view["sides"] if view["players"][side["players"][0]]["place"] == 1)
        return next((f"Frame to {name}" for name in winners), "")
    if foul := view["foul"]:
        name = view["players"][foul["player"]]["name"]
        return f"Foul and a miss by {name}" if foul["miss"] else f"Foul by {name}"
    return "Re-spotted black" if view["respotted_black"] else ""


def _feats(view: SnookerView) -> Iterator[Feat]:
    for player in view["players"]:
        if (best := player["stats"]["high_break"]) >= _NOTABLE_BREAK:
            yield {"label": "High breaks", "name": player["name"], "value": best, "pool": "highest"}
