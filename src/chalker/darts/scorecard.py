"""A darts match as a screen shows it."""

import re
from collections.abc import Iterator

from chalker.core.scorecard import Fact, Feat, Scores, SideScore
from chalker.darts.view.types import DartsDetails, DartsPlayer, DartsSide, DartsView, DartsVisit

_HIGH_FINISH = 100
_TON = 100
_MARKS_TO_CLOSE = 3
_CHALKED = {"MISS": "Miss", "SB": "25", "DB": "Bull"}
_DART = re.compile(r"MISS|(?:[IO]?S|D|T)(?:B|\d+)")


def scores(view: DartsView, details: DartsDetails) -> Scores:
    shown: Scores = {
        "length": "" if view["one_leg"] else view["format"],
        "score_label": "Target" if _target(view, view["players"][0]) else view["score_label"],
        "sides": [_side(view, side) for side in view["sides"]],
        "situation": list(_situation(view)),
        "latest": _latest(view),
        "cheer": _deserves_a_cheer(view),
        "feats": list(_feats(view)),
    }
    if view["mark_rows"]:
        shown["targets"] = [row["label"] for row in view["mark_rows"]]
    return shown


def _side(view: DartsView, side: DartsSide) -> SideScore:
    turn, first = view["turn"], side["players"][0]
    throwing = turn in side["players"]
    player = view["players"][turn if throwing and turn is not None else first]
    won = first in view["winners"]
    shown: SideScore = {
        "name": side["name"],
        "player": first,
        "state": "winner" if won else "turn" if throwing else "out" if player["out"] else None,
        "score": _target(view, player) or _number(player["score"]),
        "tallies": list(_tallies(view, player)),
        "note": "" if view["over"] else _note(side, player),
        "figures": _figures(view, side, player),
    }
    if view["mark_rows"]:
        marks = player.get("marks", {})
        shown["marks"] = [min(marks.get(row["key"], 0), _MARKS_TO_CLOSE) for row in view["mark_rows"]]
    if "progress" in player:
        shown["progress"] = player["progress"]
    return shown


def _target(view: DartsView, player: DartsPlayer) -> str:
    """In a race through targets, the target matters more than the score."""
    if view["over"] or "progress" not in player:
        return ""
    target = str(player.get("target") or "")
    return "Bull" if target == "25" else target


def _number(value: float) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _tallies(view: DartsView, player: DartsPlayer) -> Iterator[Fact]:
    if view["set"] is not None:
        yield {"label": "Sets", "text": str(player["sets"])}
    if not view["one_leg"]:
        yield {"label": "Legs", "text": str(player["legs"])}


def _note(side: DartsSide, player: DartsPlayer) -> str:
    if route := player.get("checkout"):
        return " ".join(map(_chalked, route))
    if own := [part for part in (side["number"] and f"No. {side['number']}", side["badge"]) if part]:
        return " · ".join(own)
    return player.get("note") or ""


def _figures(view: DartsView, side: DartsSide, player: DartsPlayer) -> list[Fact]:
    if len(side["players"]) > 1:
        partners = (view["players"][each] for each in side["players"])
        return [{"label": each["name"], "text": each["figures"][0]["text"]} for each in partners if each["figures"]]
    return [*player["figures"][:1], {"label": "Darts", "text": str(player["leg_darts"])}]


def _situation(view: DartsView) -> Iterator[Fact]:
    turn = view["turn"]
    if turn is None:
        return
    if view["rounds"]:
        yield {"label": view["round_label"], "text": f"{view['round']} of {view['rounds']}"}
    task = view["task"]
    if task and task["value"] != _target(view, view["players"][turn]) and task["label"] != view["round_label"]:
        yield {"label": task["label"], "text": task["value"]}
    if len(view["sides"]) < len(view["players"]):
        yield {"label": "To throw", "text": view["players"][turn]["name"]}


def _latest(view: DartsView) -> str:
    if (news := view["announcement"]) and news["kind"] != "call":
        return news["text"]
    if view["phase"] == "bull":
        return "Throwing for the bull"
    visit = view["visit"] or view["last_visit"]
    return f"{view['players'][visit['player']]['name']}: {_visit_text(visit)}" if visit else ""


def _visit_text(visit: DartsVisit) -> str:
    darts = " ".join(_chalked(dart[0]) for dart in map(_DART.match, visit["darts"]) if dart)
    return " · ".join(part for part in (darts, visit["worth"]) if part)


def _chalked(dart: str) -> str:
    return _CHALKED.get(dart) or dart.lstrip("IOS")


def _deserves_a_cheer(view: DartsView) -> bool:
    news, visit = view["announcement"], view["last_visit"]
    if news and news["kind"] != "call":
        return True
    return bool(visit and not view["visit"] and not visit["bust"] and visit["points"] >= _TON)


def _feats(view: DartsView) -> Iterator[Feat]:
    """Only those that the game declares as statistics, and only people's."""
    declared = view["stat_labels"]
    for player in view["players"]:
        name, stats = player["name"], player["stats"]
        if player["computer"] is not None:
            continue
        if "visits_180" in declared and stats["visits_180"]:
            yield {"label": "180s", "name": name, "value": stats["visits_180"], "pool": "total"}
        if "highest_finish" in declared and (stats["highest_finish"] or 0) >= _HIGH_FINISH:
            yield {"label": "High finishes", "name": name, "value": stats["highest_finish"], "pool": "highest"}
