"""What the thrower is facing: the task, the darts that matter and the card of rounds."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import BULL, DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.finishes import checkout_route
from chalker.darts.interface import Countdown, Display
from chalker.darts.targets import target
from chalker.darts.view.types import Card, MarkRow, PadKey, Task

_NUMBERS = frozenset(map(str, (*range(1, 21), BULL)))
_FURTHER_ROUNDS_SHOWN = 9


def task(state: State, display: Display, shown: Mapping[str, Any]) -> Task | None:
    """`display` and `shown` are the thrower's. A rule set that says nothing has its `target` for a task."""
    if state.phase == "bull":
        return {"label": "Round limit", "value": "Nearest the bull"}
    if display.task:
        return {"label": display.task[0], "value": display.task[1]}
    wanted = shown.get("target")
    return None if wanted is None else {"label": "Target", "value": _label(str(wanted))}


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
    can_finish = isinstance(aim, Countdown) and checkout_route(aim.left, DARTS_IN_A_VISIT, aim.out, opened=aim.opened)
    return aim.left if can_finish and isinstance(aim, Countdown) else None


def mark_rows(shown: Mapping[str, Any]) -> list[MarkRow] | None:
    if not shown.get("marks"):
        return None
    dead = shown.get("dead")
    return [
        {"key": key, "label": _label(key), "dead": isinstance(dead, list) and key in dead} for key in shown["marks"]
    ]


def card(referee: Referee, state: State) -> Card | None:
    names, leg = referee.judge.round_names, state.leg
    if not names:
        return None
    changes: dict[tuple[int, int], float | None] = {
        (round_number, side): change for round_number, side, change in leg.card
    }
    if visit := state.open_visit:
        side = referee.lineup.side_at(visit.slot)
        changes[leg.round, side] = visit.score - referee.judge.score(visit.before.leg, side) or None
    first = max(1, leg.round - len(names) - _FURTHER_ROUNDS_SHOWN + 1)
    rounds = range(first, max(leg.round, len(names)) + 1)
    labels = (names[number - 1] if number <= len(names) else f"+{number - len(names)}" for number in rounds)
    return {
        "columns": [
            {"label": label, "current": number == leg.round and state.in_play}
            for number, label in zip(rounds, labels, strict=True)
        ],
        "rows": [[changes.get((number, side)) for number in rounds] for side in referee.sides],
    }


def _label(name: str) -> str:
    return "Bull" if name == str(BULL) else name[:1].upper() + name[1:]
