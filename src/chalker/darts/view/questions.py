"""What a scorer must ask about a visit's total: how many darts were thrown, and how many at a double."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from chalker.core.rules import Json
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.interface import Total


class _Question(NamedTuple):
    """About a run of totals, or, with no bounds, about the action `bust`."""

    lowest: int | None
    highest: int | None
    answers: list[Total]


def questions(referee: Referee, state: State) -> list[Json]:
    """Only for totals that have more than one answer. An answer's `suffix` completes the action."""
    possible_visits = referee.rule_set.possible_visits
    if not possible_visits or state.standing.ending:
        return []
    side = referee.lineup.side_at(state.leg.slot)
    visits = possible_visits(state.leg.states[side], referee.context(state.leg, side, state.open_visit))
    return [
        {
            "lowest": lowest,
            "highest": highest,
            "answers": [{"darts": each.darts, "at_double": each.at_double, "suffix": each.suffix} for each in answers],
        }
        for lowest, highest, answers in _in_runs(tuple(visits))
    ]


@lru_cache(maxsize=64)
def _in_runs(visits: tuple[Total, ...]) -> list[_Question]:
    by_points = defaultdict(list)
    for visit in visits:
        by_points[visit.points].append(visit._replace(points=None))
    runs = [_Question(None, None, by_points.pop(None, []))]
    for points in sorted(points for points in by_points if points is not None):
        if runs[-1].highest == points - 1 and runs[-1].answers == by_points[points]:
            runs[-1] = runs[-1]._replace(highest=points)
        else:
            runs.append(_Question(points, points, by_points[points]))
    return [run for run in runs if len(run.answers) > 1]
