"""How a match stands or ended."""

from typing import Any

from chalker.core.result import Result, Side, ranks
from chalker.core.text import count_of
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State


def match_result(referee: Referee, state: State) -> Result:
    standing, lineup, in_sets = state.standing, referee.lineup, bool(referee.distance.sets_to_win)
    scores = standing.sets if in_sets else standing.legs
    points = [referee.judge.score(state.leg, side) for side in referee.sides]
    places: list[int | None] = [None] * len(scores)
    if standing.ending and standing.ending != "abandoned":
        in_leg = [_merit_in_leg(referee, state, side, points[side]) for side in referee.sides]
        merits = [(1,) if side in standing.leaders else (0, scores[side], in_leg[side]) for side in referee.sides]
        places[:] = ranks(merits)
    sides = (
        Side(lineup.names[side], lineup.sides[side], places[side], scores[side], round(points[side]))
        for side in referee.sides
    )
    unit = "sets" if in_sets else "legs"
    return Result(standing.ending or "playing", unit, tuple(sides), conceded=standing.conceded_by is not None)


def result_sentence(referee: Referee, state: State) -> str | None:
    standing, lineup = state.standing, referee.lineup
    if not standing.ending:
        return None
    if alone := lone_result(referee, state):
        return f"{alone}."
    if standing.ending == "lost":
        return "No winner."
    counts, unit = (standing.sets, " in sets") if referee.distance.sets_to_win else (standing.legs, "")
    shown = counts if standing.ending == "abandoned" else sorted(counts, reverse=True)
    has_score = len(counts) > 1 and standing.legs_played > 0 and not referee.distance.is_one_leg
    score = f" {'-'.join(map(str, shown))}{unit}" if has_score else ""
    if standing.ending == "abandoned":
        return f"Abandoned{' at' if score else ''}{score}."
    names = side_names(referee, standing.leaders)
    if standing.ending == "drawn":
        return f"{names} draw{score}."
    wins = f"{names} {'wins' if sum(len(lineup.sides[side]) for side in standing.leaders) == 1 else 'win'}"
    if standing.conceded_by is not None:
        return f"{wins}, as {lineup.names[standing.conceded_by]} conceded."
    return f"{wins}{score}."


def lone_result(referee: Referee, state: State) -> str | None:
    """With nobody to beat, the result of a single leg is its score, or else the darts that it took."""
    if len(referee.lineup.players) > 1 or not referee.distance.is_one_leg:
        return None
    name, leg, ending = referee.lineup.names[0], state.leg, state.standing.ending
    if ending == "lost":
        return f"{name} is out on {referee.judge.score(leg, 0)}"
    if ending != "won" or not state.latest or state.latest.on_the_bull:
        return None
    if state.latest.won_outright:
        return f"{name} finishes in {count_of(leg.darts[0], 'dart')}"
    return f"{name} scores {referee.judge.score(leg, 0)}"


def side_names(referee: Referee, sides: tuple[int, ...]) -> str:
    *others, last = (referee.lineup.names[side] for side in sides)
    return f"{', '.join(others)} and {last}" if others else last


def _merit_in_leg(referee: Referee, state: State, side: int, score: float) -> tuple[Any, ...]:
    """In a match of one leg, the losers rank by how long they stayed in, and then by a score that was played for."""
    leg, rule_set = state.leg, referee.rule_set
    if not referee.distance.is_one_leg:
        return ()
    stayed = next((place for place, group in enumerate(leg.out_in_order) if side in group), len(referee.sides))
    played_for = bool(rule_set.round_names) or rule_set.is_practice
    return stayed, (-score if rule_set.lowest_wins else score) if played_for else 0
