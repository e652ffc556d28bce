"""Hit 1 to 20 in order, then the bull."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import BULL, Dart
from chalker.darts.interface import Context, Outcome

TITLE = "Around the Clock"
STATISTICS = {"hit_rate": "Hit %", "best_visit": "Best visit", "best_leg": "Best leg", "darts": "Darts"}
SCORE_LABEL = "Targets hit"

TARGETS = (*range(1, 21), BULL)


def new_player_state(options: Mapping[str, Any]) -> int:
    """The number of targets hit."""
    return 0


def apply_throw(hit: int, dart: Dart, context: Context) -> Outcome:
    if dart.number != TARGETS[hit]:
        return Outcome(hit)
    return Outcome(hit + 1, points=1, won=hit + 1 == len(TARGETS))


def public_state(hit: int, context: Context) -> dict[str, Any]:
    return {"score": hit, "target": TARGETS[min(hit, len(TARGETS) - 1)], "progress": hit / len(TARGETS)}


def statistics(counts: Mapping[str, int]) -> dict[str, Any]:
    return {"hit_rate": 100 * counts["points"] / counts["darts"] if counts["darts"] else None}
