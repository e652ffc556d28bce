"""Every dart scores its face value, and the most points win."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import DARTS, Aim, Context, Dart, Option, Outcome, Total, count_of, usual_stats

TITLE = "Count-Up"
EXTRA_ACTIONS = ("total",)
OPTIONS = (Option("rounds", "Rounds", "number", 8, lowest=1, highest=100),)
STATISTICS = usual_stats("average", "best_visit", "highest_score", "visits_100", "visits_140", "visits_180", "darts")


def summary(options: Mapping[str, Any]) -> str:
    return TITLE if options["rounds"] == OPTIONS[0].default else f"{TITLE}, {count_of(options['rounds'], 'round')}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Every dart adds its face value.",
        f"The most points after {count_of(options['rounds'], 'round')} win. Level leaders play on.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(number + 1) for number in range(options["rounds"])]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    return Outcome(points + dart.points, dart.points)


def apply_total(points: int, total: Total, context: Context) -> Outcome:
    scored = total.of_three_darts()
    return Outcome(points + scored, scored)


def public_state(points: int, context: Context) -> dict[str, Any]:
    return {"score": points}


def aim_for(points: int, context: Context) -> Aim:
    return Aim({dart.name: dart.points for dart in DARTS}, "Score all you can")
