"""The course of a match, visit by visit, with its mends in effect."""

from collections.abc import Sequence

from chalker.core.rules import Json
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.view.scoreboard import describe_visit, result


def report(referee: Referee, state: State) -> Json:
    visits = list(state.visits_backwards())[::-1]
    described, log = [], []
    section = ""
    for visit in visits:
        if visit.opens_leg:
            section = _section(referee, visit)
        described.append(describe_visit(referee, visit) | {"section": section})
        log.append({"section": section, "player": visit.player, "text": _text(referee, visit), "visit": visit.number})
    if ending := result(referee, state):
        log.append({"section": section or "Leg 1", "player": None, "text": ending, "visit": None})
    return {"log": log, "chart": _chart(referee, visits), "visits": described}


def _section(referee: Referee, first: Visit) -> str:
    standing = first.before.standing
    if standing.ending:
        return "After the match"
    return f"Set {standing.set}, leg {standing.leg}" if referee.distance.sets_to_win else f"Leg {standing.leg}"


def _text(referee: Referee, visit: Visit) -> str:
    parts = []
    if visit.throws:
        darts = " ".join(throw.name for throw in visit.throws)
        worth = "bust" if visit.bust else visit.points
        parts.append(f"{darts}: {worth} ({referee.rule_set.score_label.lower()}: {visit.score})")
    if visit.leg_winners:
        parts.append(f"leg to {' and '.join(referee.lineup.names[side] for side in visit.leg_winners)}")
    if visit.set_aside:
        parts.append(f"set aside: {' '.join(throw.name for throw in visit.set_aside)}")
    if visit.mended:
        parts.append("mended")
    return "; ".join(parts)


def _chart(referee: Referee, visits: Sequence[Visit]) -> Json:
    """One leg is drawn as its scores, and a longer match as each player's average so far."""
    counted = [visit for visit in visits if visit.throws]
    one_leg = sum(visit.opens_leg for visit in counted) <= 1
    by_marks = "mpr" in referee.rule_set.stat_labels
    first = referee.start().leg
    series = []
    for player, side in sorted(referee.lineup.side_of.items()):
        own = [visit for visit in counted if visit.player == player]
        if one_leg:
            start = referee.rule_set.public_state(first.states[side], referee.context(first, side))["score"]
            points = [[0, start], *([visit.before.leg.round, visit.score] for visit in own)]
        else:
            points = _running_average(own, by_marks)
        series.append({"player": player, "points": points})
    if one_leg:
        label = referee.rule_set.score_label
        return {"title": "The leg, round by round", "x_label": "Round", "y_label": label, "series": series}
    label = "Marks per round" if by_marks else "Three-dart average"
    return {"title": f"{label} as the match went on", "x_label": "Visit", "y_label": label, "series": series}


def _running_average(visits: Sequence[Visit], by_marks: bool) -> list[list[float]]:
    points, total, darts = [], 0, 0
    for number, visit in enumerate(visits, 1):
        total += visit.counts.get("marks", 0) if by_marks else visit.points
        darts += visit.darts
        points.append([number, round(DARTS_IN_A_VISIT * total / darts, 2)])
    return points
