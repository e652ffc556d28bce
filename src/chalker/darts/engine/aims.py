"""What a dart is for, in any game: as its rule set says, or else as far as one dart ahead shows."""

from typing import Any

from chalker.core.errors import IllegalAction
from chalker.darts.dart import DARTS, INNER_SINGLES, MISS, Dart
from chalker.darts.interface import Aim, Context, Countdown
from chalker.darts.loading.rule_set import RuleSet

_LEG = 500
"""What winning or losing the leg is worth, in points."""


def by_bed(rule_set: RuleSet, state: Any, context: Context) -> Aim | Countdown:
    """A bed that can count in more than one way is worth the best of them."""
    aim = _aim(rule_set, state, context)
    if isinstance(aim, Countdown) or not rule_set.dart_choices:
        return aim
    rising = sorted(aim.worth.items(), key=lambda item: item[1])
    return aim._replace(worth={name.partition(":")[0]: worth for name, worth in rising})


def ways_to_take(rule_set: RuleSet, state: Any, dart: Dart, context: Context) -> dict[str, str]:
    """If the thrower has a choice after this dart, the action and label of each way."""
    choices = rule_set.dart_choices(state, dart, context) if rule_set.dart_choices else {}
    ways = {dart.bed if choice is None else f"{dart.bed}:{choice}": label for choice, label in choices.items()}
    return ways if len(ways) > 1 else {}


def best_way_to_take(rule_set: RuleSet, state: Any, dart: Dart, context: Context) -> str:
    """The action for a computer's dart. One that the rule set refuses counts as a miss."""
    try:
        rule_set.apply_throw(state, dart, context)
    except IllegalAction:
        return MISS.name
    ways = ways_to_take(rule_set, state, dart, context)
    aim = _aim(rule_set, state, context) if ways else None
    worth = aim.worth if isinstance(aim, Aim) else {}
    return max(ways, key=lambda action: worth.get(action, 0), default=dart.name)


def beds_of(rule_set: RuleSet) -> tuple[Dart, ...]:
    return (*DARTS, *INNER_SINGLES.values()) if rule_set.splits_singles else DARTS


def _aim(rule_set: RuleSet, state: Any, context: Context) -> Aim | Countdown:
    if rule_set.aim_for:
        return rule_set.aim_for(state, context)
    return Aim({dart.name: _guess_worth(rule_set, state, dart, context) for dart in beds_of(rule_set)}, "")


def _guess_worth(rule_set: RuleSet, state: Any, dart: Dart, context: Context) -> float:
    try:
        outcome = rule_set.apply_throw(state, dart, context)
    except IllegalAction:
        return 0
    if outcome.bust:
        return -1 - context.visit_points
    changes = (outcome.state != state) + (outcome.others not in (None, context.others))
    points = -outcome.points if rule_set.lowest_wins else outcome.points
    return _LEG * (outcome.won - outcome.out) + (points or changes * bool(dart.ring))
