"""A competition as `Rules`, so that it has the log, undo, save and journal of a match. An action is a JSON object."""

import copy
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from chalker.club.competition import organising, results
from chalker.club.competition.boards import fill_boards
from chalker.club.competition.plan import Plan
from chalker.club.competition.progress import opening_state
from chalker.club.competition.state import State
from chalker.club.competition.step import Step
from chalker.core.errors import IllegalAction, SaveError, UnreadableAction
from chalker.core.json_reader import split_document
from chalker.core.result import Result
from chalker.core.rules import Entry, Json, Rules
from chalker.core.text import quote

FAMILY = "competition"
_ACTIONS: dict[str, Callable[[Step], None]] = {
    action.__name__: action
    for action in (
        results.start,
        results.record,
        results.walkover,
        results.put_back,
        results.line_up,
        organising.withdraw,
        organising.reinstate,
        organising.enter,
        organising.change,
        organising.adjust,
        organising.choose,
        organising.call,
        organising.mark,
        organising.set_boards,
        organising.schedule,
    )
}


def write_action(verb: str, fields: Mapping[str, object]) -> str:
    given = {"do": verb} | {key: value for key, value in fields.items() if value is not None}
    try:
        return json.dumps(given, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise IllegalAction(f"{verb} takes names, whole numbers and lists of them") from None


def read_action(text: str) -> Json:
    try:
        fields, rest = split_document(text)
    except SaveError:
        fields, rest = None, ""
    if rest or not isinstance(fields, dict) or not isinstance(verb := fields.get("do"), str) or verb not in _ACTIONS:
        raise UnreadableAction(f"{quote(text)} is no step of a competition")
    return fields


class CompetitionRules(Rules[State]):
    """It has no players or turns. Its `view` is only what a save keeps as the score; `view.py` has the full one."""

    family = FAMILY
    players = ()
    revision = 1
    seen_keys = ("done", "total")

    def __init__(self, plan: Plan) -> None:
        self.plan, self.game, self.title = plan, plan.settings.format, plan.name

    def config(self) -> Json:
        return self.plan.config

    def start(self) -> State:
        state = opening_state(self.plan)
        fill_boards(self.plan, state)
        return state

    def read(self, text: str) -> str:
        return text

    def apply(self, state: State, action: str, at: float | None) -> State:
        fields, after = read_action(action), copy.copy(state)
        after.step += 1
        _ACTIONS[fields["do"]](Step(self.plan, after, fields, at))
        fill_boards(self.plan, after)
        return after

    def turn(self, state: State) -> None:
        return None

    def legal_actions(self, state: State) -> list[str]:
        return []

    def view(self, state: State) -> Mapping[str, Any]:
        progress = {"over": state.over, "done": state.done, "total": state.total}
        return {"game": self.game, "family": FAMILY, "turn": None, "winners": [], "players": [], **progress}

    def result(self, state: State) -> Result:
        return Result("won" if state.over else "playing", "", ())

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return {}
