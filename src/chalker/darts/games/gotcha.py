"""Count up to exactly the goal. Land on an opponent's total, and they go back to 0."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import (
    DARTS,
    Aim,
    Context,
    Countdown,
    Dart,
    Display,
    Option,
    Outcome,
    Stat,
    Total,
    checkout_route,
    usual_stats,
)

TITLE = "Gotcha"
FEWEST_SIDES = 2
EXTRA_ACTIONS = ("bust",)
OPTIONS = (Option("goal", "Goal", "number", 301, lowest=1),)
STATISTICS = (*usual_stats("average"), Stat("gotchas", "Gotchas"), *usual_stats("best_visit", "best_leg", "darts"))

_WORTH_A_RESET = 60
"""An opponent on less than this loses less than a good dart would score."""


def summary(options: Mapping[str, Any]) -> str:
    return TITLE if options["goal"] == OPTIONS[0].default else f"{TITLE}, to {options['goal']}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        f"Count up from 0. The first to reach exactly {options['goal']} wins, with any dart.",
        "If a dart puts you on an opponent's total, they go back to 0.",
        "Passing the goal is a bust: you go back to where your visit began.",
    ]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    return 0


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    total = points + dart.points
    if total > context.options["goal"]:
        return Outcome(points, bust=True, others_stand=True)
    caught = context.others.count(total) if dart.points else 0
    if not caught:
        return Outcome(total, dart.points, won=total == context.options["goal"])
    others = tuple(0 if other == total else other for other in context.others)
    return Outcome(total, dart.points, others=others, counts={"gotchas": caught}, call="Gotcha")


def apply_total(points: int, bust: Total, context: Context) -> Outcome:
    return Outcome(points, bust=True, others_stand=True)


def public_state(points: int, context: Context) -> dict[str, Any]:
    route = checkout_route(context.options["goal"] - points, context.darts_left, "straight")
    return {
        "score": points,
        "progress": points / context.options["goal"],
        "checkout": [dart.name for dart in route] if route else None,
    }


def display_state(points: int, context: Context) -> Display:
    return Display(task=("To go", str(context.options["goal"] - points)))


def aim_for(points: int, context: Context) -> Aim | Countdown:
    left = context.options["goal"] - points
    ahead = {other - points: name for other, name in zip(context.others, context.other_names, strict=True)}
    resets = [dart for dart in DARTS if dart.points and dart.points in ahead and points + dart.points >= _WORTH_A_RESET]
    if not resets or checkout_route(left, context.darts_left, "straight"):
        return Countdown(left, "straight")
    worth = {dart.name: dart.points if dart.points <= left else -context.visit_points for dart in DARTS}
    worth |= {dart.name: dart.points + points + dart.points for dart in resets}
    return Aim(worth, f"{resets[0].name} sends {ahead[resets[0].points]} back to 0")
