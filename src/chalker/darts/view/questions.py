"""What a scorer must ask: how many darts a total took, how many were at a double, and how a dart is to count."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from chalker.core.question import Choice, Question
from chalker.darts.dart import DARTS_IN_A_VISIT, Dart
from chalker.darts.engine.aims import beds_of, ways_to_take
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.interface import Total
from chalker.darts.view.types import TotalQuestion


class _Run(NamedTuple):
    """Totals with the same answers or, with no bounds, the action `bust`."""

    lowest: int | None
    highest: int | None
    answers: list[Total]


def total_questions(referee: Referee, state: State) -> list[TotalQuestion]:
    """Only for totals that have more than one answer. An answer's `suffix` completes the action."""
    return [
        {
            "lowest": lowest,
            "highest": highest,
            "answers": [{"darts": each.darts, "at_double": each.at_double, "suffix": each.suffix} for each in answers],
        }
        for lowest, highest, answers in _in_runs(_possible_visits(referee, state))
    ]


def darts_with_a_choice(referee: Referee, state: State) -> dict[str, dict[str, str]]:
    """For each such dart, the action and label of each way to take it."""
    if not referee.rule_set.dart_choices or not state.in_play:
        return {}
    side = referee.side_to_throw(state)
    own, context = state.leg.states[side], referee.context(state.leg, side, state.open_visit)
    ways = {dart.name: ways_to_take(referee.rule_set, own, dart, context) for dart in beds_of(referee.rule_set)}
    return {name: each for name, each in ways.items() if each}


def about_dart(referee: Referee, state: State, dart: Dart, start: str = "") -> Question | None:
    """`start` is what comes before the dart in the action, if that is a mend."""
    ways = darts_with_a_choice(referee, state).get(dart.name)
    if not ways:
        return None
    choices: list[Choice] = [{"label": label, "action": start + action} for action, label in ways.items()]
    return {"prompt": f"How does {dart.name} count?", "choices": choices, "skip": None}


def about_total(referee: Referee, state: State, total: Total, darts_given: bool, start: str = "") -> Question | None:
    if total.at_double is not None:
        return None
    visits = [visit for visit in _possible_visits(referee, state) if visit.points == total.points]
    darts = sorted({visit.darts for visit in visits})
    if darts_given or len(darts) < 2:
        return _about_doubles(total, visits, start)
    choices = []
    for used in darts:
        choice: Choice = {"label": str(used), "action": start + total._replace(darts=used).name}
        if then := _about_doubles(total._replace(darts=used), visits, start):
            choice["then"] = then
        choices.append(choice)
    skip = start + total.name if DARTS_IN_A_VISIT in darts else None
    return {"prompt": "How many darts did it take?", "choices": choices, "skip": skip}


def _about_doubles(total: Total, visits: Sequence[Total], start: str) -> Question | None:
    answers = [visit for visit in visits if visit.darts == total.darts and visit.at_double is not None]
    if len(answers) < 2:
        return None
    choices: list[Choice] = [{"label": str(answer.at_double), "action": start + answer.name} for answer in answers]
    return {"prompt": "How many darts at a double?", "choices": choices, "skip": start + total.name}


def _possible_visits(referee: Referee, state: State) -> tuple[Total, ...]:
    if not referee.rule_set.possible_visits or not state.in_play:
        return ()
    side = referee.side_to_throw(state)
    context = referee.context(state.leg, side, state.open_visit)
    return tuple(referee.rule_set.possible_visits(state.leg.states[side], context))


@lru_cache(maxsize=512)
def _in_runs(visits: tuple[Total, ...]) -> list[_Run]:
    by_points = defaultdict(list)
    for visit in visits:
        by_points[visit.points].append(visit._replace(points=None))
    runs = [_Run(None, None, by_points.pop(None, []))]
    for points in sorted(points for points in by_points if points is not None):
        if runs[-1].highest == points - 1 and runs[-1].answers == by_points[points]:
            runs[-1] = runs[-1]._replace(highest=points)
        else:
            runs.append(_Run(points, points, by_points[points]))
    return [run for run in runs if len(run.answers) > 1]
