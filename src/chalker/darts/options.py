"""A match's options: the rule set's own, and those that the engine adds to every game."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalker.core.errors import SetupError
from chalker.core.options import Option, read_options
from chalker.core.text import fold, quote
from chalker.darts.engine import distance, lineup
from chalker.darts.loading.rule_set import RuleSet

_ROUND_LIMIT = Option(
    "roundLimit", "Round limit", "number", lowest=1, help="After this many rounds, nearest the bull wins the leg."
)
_HIDE_CHECKOUT = Option(
    "hideCheckout", "Hide checkouts", "switch", False, help="No routes, advice or leg chances, as league rules ask."
)


def declared_options(rule_set: RuleSet) -> tuple[Option, ...]:
    from chalker.darts.coach import options_for

    fixed = (*rule_set.options, *distance.OPTIONS, *_entry(rule_set), *lineup.OPTIONS)
    taken = [fold(option.name) for option in fixed]
    for option in rule_set.options:
        if taken.count(fold(option.name)) > 1:
            raise SetupError(f"rule set {quote(rule_set.name)}: the option name {quote(option.name)} is already in use")
    # These names were never reserved, so a rule set that has one keeps it.
    league = (_HIDE_CHECKOUT,) if rule_set.is_practice else (_ROUND_LIMIT, _HIDE_CHECKOUT)
    added = (lineup.TEAM_NAMES, *league, *options_for(rule_set))
    return (*fixed, *(option for option in added if fold(option.name) not in taken))


def read_match_options(
    declared: Sequence[Option], given: Mapping[str, object], players: Sequence[str]
) -> dict[str, Any]:
    """A per-player option that has a default also takes one value for everybody."""
    shared = {fold(option.name) for option in declared if option.per_player and option.default is not None}
    spread = {key: [value] * len(players) for key, value in given.items() if fold(key) in shared and is_single(value)}
    return read_options(declared, {**given, **spread}, players)


def engine_options(rule_set: RuleSet, values: Mapping[str, Any]) -> dict[str, Any]:
    own = {option.name for option in rule_set.options}
    return {name: value for name, value in values.items() if name not in own}


def is_single(value: object) -> bool:
    return isinstance(value, int | str)


def _entry(rule_set: RuleSet) -> tuple[Option, ...]:
    if "total" not in rule_set.extra_actions:
        return ()
    choices, help = ["darts", "totals"], "With totals, a bare number is a whole visit."
    if "left" in rule_set.extra_actions:
        choices, help = [*choices, "left"], f"{help} With left, it is what the visit leaves."
    return (Option("entry", "Enter", "choice", "darts", choices=tuple(choices), help=help),)
