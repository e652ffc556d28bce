"""Darts, as the catalogue finds, configures and restores it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from chalker.core.errors import SetupError
from chalker.core.family import Description, Setup
from chalker.core.options import Option, read_options
from chalker.core.players import count_players
from chalker.core.rules import Json
from chalker.core.text import fold, quote
from chalker.darts.engine import distance, lineup
from chalker.darts.loading import registry
from chalker.darts.loading.rule_set import RuleSet

if TYPE_CHECKING:
    from chalker.darts.rules import DartsRules

SUFFIXES: tuple[str, ...] = (".py",)

_ENTRY = Option(
    "entry",
    "Enter",
    "choice",
    "darts",
    choices=("darts", "totals"),
    help="With totals, a bare number is a whole visit.",
)


def names() -> Sequence[str]:
    return registry.names()


def describe(setup: Setup) -> Description:
    rule_set = registry.find(setup.base)
    declared = _declared(rule_set)
    personal = {fold(option.name) for option in declared if option.per_player}
    shared = {key: value for key, value in setup.options.items() if fold(key) not in personal}
    rules = _configure(rule_set.title, rule_set, ("A", "B"), shared)
    values = read_options(declared, shared, ())
    return Description(
        title=_title(setup.preset, rule_set),
        summary=_summary(rules),
        fewest_players=1,
        most_players=lineup.MOST_PLAYERS,
        options=tuple(each if each.per_player else replace(each, default=values[each.name]) for each in declared),
    )


def create(setup: Setup) -> "DartsRules":
    if setup.position is not None:
        raise SetupError("a darts match takes no position; for a handicap, use the option startScores")
    game = setup.preset or (setup.base.stem if isinstance(setup.base, Path) else setup.base)
    return _configure(game, registry.find(setup.base), setup.players, setup.options)


def restore(game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> "DartsRules":
    name, options = config.get("ruleSet"), config.get("options")
    if not isinstance(name, str) or not isinstance(options, dict):
        raise SetupError("its configuration needs a ruleSet and options")
    if not name.endswith(".py"):
        return _configure(game, registry.find(name), players, options)
    for file in reversed(own_files):
        if fold(file.name) == fold(name):
            return _configure(game, registry.find(file), players, options)
    raise SetupError(f"it needs the rule set {quote(name)}; put that in your rulesets folder, or give it as presets")


def import_save(data: object) -> None:
    """No other darts scorer's saves are read."""


def _declared(rule_set: RuleSet) -> tuple[Option, ...]:
    from chalker.darts.coaching import coaching_for

    entry = (_ENTRY,) if rule_set.apply_total else ()
    declared = (*rule_set.options, *distance.OPTIONS, *entry, *lineup.OPTIONS, *coaching_for(rule_set.name).options)
    taken = [fold(option.name) for option in declared]
    for option in rule_set.options:
        if taken.count(fold(option.name)) > 1:
            raise SetupError(f"rule set {quote(rule_set.name)}: the option name {quote(option.name)} is already in use")
    return declared


def _configure(
    game: str, rule_set: RuleSet, players: Sequence[str] | None, given: Mapping[str, object]
) -> "DartsRules":
    from chalker.darts.rules import DartsRules  # Every game's lookup imports this module; only darts needs the engine.

    names = count_players(game, players, 1, lineup.MOST_PLAYERS)
    return DartsRules(game, rule_set, names, read_options(_declared(rule_set), given, names))


def _title(preset: str | None, rule_set: RuleSet) -> str:
    """A preset that only adds to its rule set's name goes by the addition: X01_501 is 501."""
    if preset is None or fold(preset) == fold(rule_set.name.removesuffix(".py")):
        return rule_set.title
    return preset.removeprefix(f"{rule_set.name}_") or preset


def _summary(rules: "DartsRules") -> str:
    length = rules.referee.distance.describe()
    if rules.title != rules.rule_set.title:
        return f"{rules.title}; {length}."
    return f"{rules.rule_set.description} {length.capitalize()}.".strip()
