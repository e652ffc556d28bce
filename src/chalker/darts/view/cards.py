"""The grids on a scoreboard: rows of marks, and the card of rounds."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import BULL
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.view.types import Card, MarkRow

_FURTHER_ROUNDS_SHOWN = 9


def mark_rows(shown: Mapping[str, Any]) -> list[MarkRow] | None:
    if not shown.get("marks"):
        return None
    dead = shown.get("dead")
    return [
        {"key": key, "label": label_of(key), "dead": isinstance(dead, list) and key in dead} for key in shown["marks"]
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


def label_of(name: str) -> str:
    return "Bull" if name == str(BULL) else name[:1].upper() + name[1:]
