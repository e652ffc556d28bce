"""Seven rounds, each on its own number. Its single, double and treble in one visit win at once."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import Dart
from chalker.darts.interface import Context, Outcome

TITLE = "Shanghai"
STATISTICS = {
    "points": "Points scored",
    "hit_rate": "Hit %",
    "best_visit": "Best visit",
    "shanghais": "Shanghais",
    "darts": "Darts",
}

ROUNDS = 7


def target(round_number: int) -> int:
    return (round_number - 1) % 20 + 1


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    if dart.number != target(context.round):
        return Outcome(points)
    shanghai = {each.ring for each in (*context.visit, dart) if each.number == dart.number} == {1, 2, 3}
    return Outcome(points + dart.points, dart.points, won=shanghai, counts={"hits": 1, "shanghais": int(shanghai)})


def end_round(points: int, context: Context) -> Outcome:
    if context.round < ROUNDS:
        return Outcome(points)
    best_other = max(context.others, default=-1)
    return Outcome(points, won=points > best_other, out=points < best_other)


def public_state(points: int, context: Context) -> dict[str, Any]:
    return {"score": points, "target": target(context.round)}


def statistics(counts: Mapping[str, int]) -> dict[str, Any]:
    hits = counts.get("hits", 0)
    return {
        "hit_rate": 100 * hits / counts["darts"] if counts["darts"] else None,
        "shanghais": counts.get("shanghais", 0),
    }
