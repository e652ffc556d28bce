"""Each inning is at its own number: one run for a single, two for a double and three for a treble."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import Aim, Context, Dart, Option, Outcome, Stat, count_of, number_of_round, target, usual_stats

TITLE = "Baseball"
SCORE_LABEL = "Runs"
ROUND_LABEL = "Inning"
VISIT_UNIT = ("run", "runs")
OPTIONS = (Option("rounds", "Innings", "number", 9, lowest=1, highest=100),)
STATISTICS = (
    Stat("runs_per_inning", "Runs an inning", "rate", "runs", "darts", 3, "decimal", charted=True),
    *usual_stats("hit_rate", "highest_score", "best_visit", "darts"),
)


def summary(options: Mapping[str, Any]) -> str:
    return TITLE if options["rounds"] == OPTIONS[0].default else f"{TITLE}, {count_of(options['rounds'], 'inning')}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Only 1 scores in the first inning, only 2 in the second, and so on.",
        "A single is one run, a double two and a treble three.",
        f"The most runs after {count_of(options['rounds'], 'inning')} win. Level leaders play extra innings.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [str(number + 1) for number in range(options["rounds"])]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's runs."""
    return 0


def apply_throw(runs: int, dart: Dart, context: Context) -> Outcome:
    wanted = target(number_of_round(context.round))
    scored = dart.ring if dart in wanted.darts else 0
    return Outcome(runs + scored, scored, counts=wanted.counts(dart) | {"runs": scored})


def public_state(runs: int, context: Context) -> dict[str, Any]:
    return {"score": runs, "target": number_of_round(context.round)}


def aim_for(runs: int, context: Context) -> Aim:
    wanted = target(number_of_round(context.round))
    return Aim({dart.name: dart.ring for dart in wanted.darts}, f"Score on {wanted.words}")
