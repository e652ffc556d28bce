"""The course of a match, visit by visit, with its mends in effect."""

from collections.abc import Sequence

from chalker.darts.dart import BULL, DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.targets import in_board_order
from chalker.darts.view.result import result_sentence, side_names
from chalker.darts.view.statistics import player_statistics, show
from chalker.darts.view.types import Chart, DartsReport, FigureRow, LogRow, ReportedVisit, Series
from chalker.darts.view.visits import describe_visit


def report(referee: Referee, state: State) -> DartsReport:
    visits = list(state.visits_backwards())[::-1]
    described: list[ReportedVisit] = []
    log: list[LogRow] = []
    section = ""
    for visit in visits:
        if visit.opens_leg:
            section = _section(referee, visit)
        described.append({**describe_visit(referee, visit), "section": section})
        text = _text(referee, visit, described[-1]["worth"])
        log.append({"section": section, "player": visit.player, "text": text, "visit": visit.number})
    if ending := result_sentence(referee, state):
        log.append({"section": section or "Leg 1", "player": None, "text": ending, "visit": None})
    chart = _chart(referee, [visit for visit in visits if visit.throws])
    return {"log": log, "chart": chart, "visits": described, "figures": figures(referee, state)}


def _section(referee: Referee, first: Visit) -> str:
    standing = first.before.standing
    if standing.ending:
        return "After the match"
    return f"Set {standing.set}, leg {standing.leg}" if referee.distance.sets_to_win else f"Leg {standing.leg}"


def _text(referee: Referee, visit: Visit, worth: str) -> str:
    parts = []
    if visit.throws:
        darts = " ".join(throw.name for throw in visit.throws)
        parts.append(f"{darts}: {worth.lower() or '...'} ({referee.rule_set.score_label.lower()}: {visit.score})")
    if visit.leg_winners:
        parts.append(f"leg to {side_names(referee, visit.leg_winners)}{' on the bull' if visit.on_the_bull else ''}")
    if visit.set_aside:
        parts.append(f"set aside: {' '.join(throw.name for throw in visit.set_aside)}")
    if visit.mended:
        parts.append("mended")
    return "; ".join(parts)


def figures(referee: Referee, state: State) -> list[FigureRow]:
    players = [player_statistics(referee, state, player) for player in range(len(referee.lineup.players))]
    rows: list[FigureRow] = []
    if not referee.distance.is_one_leg and all(stat.key != "legs_won" for stat in referee.rule_set.stats):
        rows.append({"label": "Legs won", "values": [str(stats["legs_won"]) for stats in players]})
    for stat in referee.rule_set.stats:
        rows.append({"label": stat.label, "values": [show(stat, stats[stat.key]) for stats in players]})
    tried = [stats["by_target"] for stats in players]
    if names := in_board_order({name for each in tried for name in each}):
        at_finishes = "left" in referee.rule_set.extra_actions
        rows.append({"label": "Checkouts by double" if at_finishes else "Hits by target", "values": None})
    for name in names:
        values = [f"{each[name]['hits']} of {each[name]['attempts']}" if name in each else "-" for each in tried]
        rows.append({"label": "Bull" if name == str(BULL) else name, "values": values})
    return rows


def _chart(referee: Referee, visits: Sequence[Visit]) -> Chart:
    """One leg is drawn as its scores, and a longer match as each player's average so far."""
    players = range(len(referee.lineup.players))
    if sum(visit.opens_leg for visit in visits) <= 1:
        series: list[Series] = [{"player": each, "points": _scores(referee, visits, each)} for each in players]
        rule_set = referee.rule_set
        title = f"The leg, {rule_set.round_label.lower()} by {rule_set.round_label.lower()}"
        return {"title": title, "x_label": rule_set.round_label, "y_label": rule_set.score_label, "series": series}
    has_marks = any(stat.key == "mpr" for stat in referee.rule_set.stats)
    count = referee.rule_set.visit_count or ("marks" if has_marks else None)
    series = [{"player": each, "points": _running_average(referee, visits, each, count)} for each in players]
    label = f"{count.capitalize()} per {referee.rule_set.round_label.lower()}" if count else "Three-dart average"
    return {"title": f"{label} as the match went on", "x_label": "Visit", "y_label": label, "series": series}


def _scores(referee: Referee, visits: Sequence[Visit], player: int) -> list[list[float]]:
    """As each round ended in which the player threw, or an opponent changed their score."""
    side, judge = referee.lineup.side_of[player], referee.judge
    by_round = {0: judge.score(referee.start().leg, side)}
    for visit in visits:
        assert visit.after
        before = visit.before.leg
        touched = referee.lineup.side_of[visit.player] != side and visit.after.states[side] != before.states[side]
        if visit.player == player:
            by_round[before.round] = judge.score(visit.after, side)
        elif touched and (score := judge.score(visit.after, side)) != judge.score(before, side):
            by_round[before.round] = score
    return [[round_number, score] for round_number, score in by_round.items()]


def _running_average(referee: Referee, visits: Sequence[Visit], player: int, count: str | None) -> list[list[float]]:
    points, total, darts = [], 0, 0
    for number, visit in enumerate((visit for visit in visits if visit.player == player), 1):
        total += visit.counts.get(count, 0) if count else visit.points
        darts += DARTS_IN_A_VISIT if referee.rule_set.last_dart_counts else visit.darts
        points.append([number, round(DARTS_IN_A_VISIT * total / darts, 2)])
    return points
