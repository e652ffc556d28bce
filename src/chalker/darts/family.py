"""Darts, as the catalogue finds, configures and restores it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalker.core.errors import SetupError
from chalker.core.family import Description, Setup
from chalker.core.options import Option
from chalker.core.players import count_players
from chalker.core.rules import Json
from chalker.core.scorecard import Scores
from chalker.core.text import fold, quote
from chalker.darts.engine.lineup import MOST_PLAYERS, PAIRS, TEAM_NAMES
from chalker.darts.loading import registry
from chalker.darts.loading.rule_set import RuleSet
from chalker.darts.options import declared_options, is_single, read_match_options

if TYPE_CHECKING:
    from chalker.darts.rules import DartsRules

SUFFIXES: tuple[str, ...] = (".py",)
_GROUPS = {"match": "Match games", "party": "Party games", "practice": "Practice routines"}


def names() -> Sequence[str]:
    return registry.names()


def describe(setup: Setup) -> Description:
    rule_set = registry.find(setup.base)
    declared = declared_options(rule_set)
    # The players are not known yet, so whatever depends on them is left out.
    by_name = {fold(option.name): option for option in declared}
    shared = {key: value for key, value in setup.options.items() if not _is_personal(by_name.get(fold(key)), value)}
    players = _placeholders(2 * rule_set.fewest_sides)
    rules = _configure(_name(setup), rule_set, players, shared)
    team_names = {key: value for key, value in setup.options.items() if by_name.get(fold(key)) is TEAM_NAMES}
    values = read_match_options(declared, shared | team_names, players)
    return Description(
        title=rules.title,
        summary=_summary(rules),
        fewest_players=rule_set.fewest_sides,
        most_players=MOST_PLAYERS,
        options=tuple(_with_default(option, values[option.name]) for option in declared),
        group=_GROUPS[rule_set.game_kind],
        rules=tuple(rules.details()["rules"]),
    )


def create(setup: Setup) -> "DartsRules":
    if setup.position is not None:
        raise SetupError("a darts match takes no position; for a handicap, use the option startScores")
    rule_set = registry.find(setup.base)
    players = _stand_ins(rule_set, setup.options) if setup.players is None else setup.players
    return _configure(_name(setup), rule_set, players, setup.options)


def restore(game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> "DartsRules":
    name, options = config.get("ruleSet"), config.get("options")
    if not isinstance(name, str) or not isinstance(options, dict):
        raise SetupError("its configuration needs a ruleSet and options")
    if not name.endswith(".py"):
        ours = name in registry.RESERVED or config.get("builtIn") is True
        return _configure(game, registry.built_in(name) if ours else registry.installed(name), players, options)
    for file in reversed(own_files):
        if fold(file.name) == fold(name):
            return _configure(game, registry.find(file), players, options)
    raise SetupError(
        f"it needs the rule set {quote(name)}; put that in your rulesets folder, or give it as presets",
        reason="missing-rule-set",
    )


def describe_form(group: str, counts: Sequence[Json]) -> Json:
    from chalker.darts import form

    return form.describe_form(counts)


def scores(view: Any, details: Any) -> Scores:
    from chalker.darts import scorecard

    return scorecard.scores(view, details)


def import_save(data: object) -> None:
    """No other darts scorer's saves are read."""


def _name(setup: Setup) -> str:
    return setup.preset or (setup.base.stem if isinstance(setup.base, Path) else setup.base)


def _configure(
    game: str, rule_set: RuleSet, players: Sequence[str] | None, given: Mapping[str, object]
) -> "DartsRules":
    from chalker.darts.rules import DartsRules  # Every game's lookup imports this module; only darts needs the engine.

    names = count_players(game, players, rule_set.fewest_sides, MOST_PLAYERS)
    return DartsRules(game, rule_set, names, read_match_options(declared_options(rule_set), given, names))


def _stand_ins(rule_set: RuleSet, given: Mapping[str, object]) -> Sequence[str] | None:
    """In pairs, the usual two players are one side, which is too few for some games and for named teams."""
    values = {fold(key): value for key, value in given.items()}
    if not PAIRS.read(values.get(PAIRS.name), ()):
        return None
    named = TEAM_NAMES.read(values.get(fold(TEAM_NAMES.name)), ()) if TEAM_NAMES in declared_options(rule_set) else None
    return _placeholders(2 * max(rule_set.fewest_sides, len(named or ())))


def _placeholders(count: int) -> list[str]:
    return [f"Player {number + 1}" for number in range(count)]


def _is_personal(option: Option | None, value: object) -> bool:
    if option is None or not option.per_player:
        return option is TEAM_NAMES
    return option.default is None or not is_single(value)


def _with_default(option: Option, value: Any) -> Option:
    if isinstance(value, dict):
        value = next(iter(value.values()), option.default)
    return replace(option, default=tuple(value) if isinstance(value, list) else value)


def _summary(rules: "DartsRules") -> str:
    length = rules.referee.describe_length()
    if rules.summary != rules.rule_set.title:
        return f"{rules.summary}; {length}."
    if rules.rule_set.game_kind != "match" and length == "one leg" and rules.rule_set.description:
        return rules.rule_set.description
    return f"{rules.rule_set.description} {length.capitalize()}.".strip()
