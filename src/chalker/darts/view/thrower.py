"""What the thrower is facing: the task, the darts that matter and the total that would finish."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import BULL, DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.finishes import checkout_route
from chalker.darts.interface import Countdown, Display
from chalker.darts.targets import target
from chalker.darts.view.cards import label_of
from chalker.darts.view.types import PadKey, Task

_NUMBERS = frozenset(map(str, (*range(1, 21), BULL)))


def task(state: State, display: Display, shown: Mapping[str, Any]) -> Task | None:
    """`display` and `shown` are the thrower's. A rule set that says nothing has its `target` for a task."""
    if state.phase == "bull":
        return {"label": "Round limit", "value": "Nearest the bull"}
    if display.task:
        return {"label": display.task[0], "value": display.task[1]}
    wanted = shown.get("target")
    return None if wanted is None else {"label": "Target", "value": label_of(str(wanted))}


def pad(referee: Referee, state: State, shown: Mapping[str, Any]) -> list[PadKey]:
    """A rule set that says nothing has the numbers of its `marks`, or its `target`."""
    if state.phase == "bull":
        return []
    if pad_targets := referee.rule_set.pad_targets:
        side = referee.side_to_throw(state)
        beds = pad_targets(state.leg.states[side], referee.context(state.leg, side, state.open_visit))
    else:
        numbers = list(shown.get("marks") or [str(shown.get("target"))])
        beds = [bed for number in numbers for bed in target(number).beds] if _NUMBERS.issuperset(numbers) else []
    return [{"action": bed, "hint": beds[bed] if isinstance(beds, Mapping) else None} for bed in beds]


def finish(referee: Referee, state: State) -> int | None:
    if not state.in_play or state.open_visit or "left" not in referee.rule_set.extra_actions:
        return None
    aim = referee.aim(state)
    if isinstance(aim, Countdown) and checkout_route(aim.left, DARTS_IN_A_VISIT, aim.out, opened=aim.opened):
        return aim.left
    return None
