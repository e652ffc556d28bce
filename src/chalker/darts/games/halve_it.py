"""Hit each round's target to score. Miss it with all three darts, and your total is halved."""

from collections.abc import Mapping
from typing import Any

from chalker.darts import Aim, Context, Dart, Display, Option, Outcome, SetupError, Stat, Target, target, usual_stats

TITLE = "Halve-It"
TARGETS = Option(
    "targets",
    "Targets",
    "texts",
    ("15", "16", "double", "17", "18", "treble", "19", "20", "bull"),
    help="One for each round: a number, a bed such as D7, double, treble or bull.",
)
START_POINTS = Option("startPoints", "Start points", "number", 40)
ROUND_UP = Option("roundUp", "Round up", "switch", False, help="When an odd total is halved.")
OPTIONS = (TARGETS, START_POINTS, ROUND_UP)
STATISTICS = (
    *usual_stats("hit_rate"),
    Stat("halved", "Times halved", more_is_better=False),
    *usual_stats("highest_score", "best_visit", "darts"),
)

_ON_THE_CARD = {"double": "D", "treble": "T", "25": "Bull"}


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        f"Start on {options['startPoints']}. The rounds are at {', '.join(each.words for each in _targets(options))}.",
        "Each dart in the round's target adds its face value.",
        f"A visit with no hit halves your total, rounding {'up' if options['roundUp'] else 'down'}.",
        "The most points win. Level leaders play the last target again.",
    ]


def round_names(options: Mapping[str, Any]) -> list[str]:
    return [_ON_THE_CARD.get(each.name, each.name) for each in _targets(options)]


def new_player_state(options: Mapping[str, Any]) -> int:
    """The player's points."""
    if not _targets(options):
        raise SetupError("targets must name at least one target", reason="bad-option")
    return int(options["startPoints"])


def apply_throw(points: int, dart: Dart, context: Context) -> Outcome:
    wanted = _target(context)
    scored = dart.points if dart in wanted.darts else 0
    return Outcome(points + scored, scored, counts=wanted.counts(dart))


def after_visit(points: int, context: Context) -> Outcome:
    if context.visit_points:
        return Outcome(points)
    return Outcome((points + context.options["roundUp"]) // 2, counts={"halved": 1}, call="Halved")


def public_state(points: int, context: Context) -> dict[str, Any]:
    name = _target(context).name
    return {"score": points, "target": int(name) if name.isdecimal() else name}


def display_state(points: int, context: Context) -> Display:
    return Display(task=("Target", _target(context).label))


def pad_targets(points: int, context: Context) -> list[str]:
    return _target(context).beds


def aim_for(points: int, context: Context) -> Aim:
    wanted, at_stake = _target(context), 0 if context.visit_points else points / 2
    text = f"Hit {wanted.words}, or be halved" if at_stake else f"Score on {wanted.words}"
    return Aim({dart.name: dart.points + at_stake for dart in wanted.darts}, text)


def _targets(options: Mapping[str, Any]) -> list[Target]:
    return [each for text in options["targets"] for each in _read(text)]


def _read(text: str) -> list[Target]:
    """`15 16 17` is three targets, though `double 16` is one."""
    try:
        return [target(text)]
    except SetupError:
        return list(map(target, text.split()))


def _target(context: Context) -> Target:
    targets = _targets(context.options)
    return targets[min(context.round, len(targets)) - 1]
