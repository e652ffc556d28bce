"""How the catalogue reaches race games. The engine loads only when a game is asked for."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from chalker.core.errors import SetupError
from chalker.core.family import Description, Setup
from chalker.core.options import Option, combine_options
from chalker.core.rules import Entry, Json, Rules
from chalker.core.scorecard import Scores
from chalker.core.text import fold, printable
from chalker.race import rulebook
from chalker.race.rulebook import Rulebook, RulebookError, limits
from chalker.race.rulebook.keys.conflicts import most_pieces
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.rulebook.reader import name_of
from chalker.race.rulebook.sources import lineage
from chalker.race.rulebook.titles import retitled
from chalker.race.rulebook.wording import rules_in_brief

SUFFIXES = rulebook.SUFFIXES
LEVELS = ("easy", "medium", "hard")

_COMPUTERS = Option("computers", "Computer player", "choice", choices=LEVELS, per_player=True)
_PIECES = next(
    Option(key.name, key.label, "number", lowest=1, highest=limits.PIECES, help=key.help)
    for key in RULE_KEYS
    if key.name == "pieces"
)


def names() -> Sequence[str]:
    return tuple(rulebook.BUILT_IN)


def describe(setup: Setup) -> Description:
    book, _ = _load(setup)
    counts = [len(seating) for seating in book.seatings]
    pieces = replace(_PIECES, default=book.spec.pieces, highest=most_pieces(book.whole_spec))
    options = (pieces, *_house_rules(setup, book), _COMPUTERS)
    seats = book.seated(max(counts), book.title).spec.seats
    rules = tuple(rules_in_brief(book.spec))
    return Description(book.title, book.summary, min(counts), max(counts), options, seats, rules=rules)


def _house_rules(setup: Setup, book: Rulebook) -> Iterator[Option]:
    """A variant inherits its parent's, so this leaves out those that do not suit it."""
    for rule in book.house_rules:
        with suppress(SetupError):
            on, off = (
                _load(replace(setup, options=combine_options(setup.options, {rule.name: switch})))[0].whole_spec
                for switch in (True, False)
            )
            if on != off:
                yield Option(rule.name, rule.label, "switch", on == book.whole_spec, help=rule.help)


def create(setup: Setup) -> Rules[Any]:
    book, computers = _load(setup)
    game = setup.preset or (setup.base.stem if isinstance(setup.base, Path) else setup.base) or _name_of(setup)
    players = book.spec.seats if setup.players is None else setup.players
    return _rules(game, book, players, computers, setup.position)


def restore(game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> Rules[Any]:
    if not isinstance(config.get("rulebook"), Mapping):
        raise SetupError("its rulebook is missing")
    book = rulebook.from_config(config["rulebook"])
    return _rules(game, book, players, config.get("computers"), config.get("position"))


def describe_form(group: str, counts: Sequence[Json]) -> Json:
    return {}


def scores(view: Any, details: Any) -> Scores:
    from chalker.race import scorecard

    return scorecard.scores(view, details)


def import_save(data: object) -> tuple[Rules[Any], list[Entry]] | None:
    return None


def _load(setup: Setup) -> tuple[Rulebook, object]:
    """The rulebook with the options that are its own, and the computer players."""
    rule_keys = {key: value for key, value in setup.options.items() if fold(key) != _COMPUTERS.name}
    computers = next((value for key, value in setup.options.items() if key not in rule_keys), None)
    base = setup.base if setup.document is None else setup.document
    book = rulebook.load(base, rule_keys)
    with suppress(RulebookError):  # Options can mend a rulebook that does not load without them.
        book = retitled(book, rulebook.load(base)) if rule_keys else book
    return book, computers


def _name_of(setup: Setup) -> str:
    """What a rulebook that was given as a mapping is called."""
    source = lineage(setup.document or {})[0]
    return printable(source.slug or name_of(source.top("title").value) or "Race game")[: limits.NAME_LENGTH]


def _rules(game: str, book: Rulebook, players: Sequence[str], computers: object, position: object) -> Rules[Any]:
    from chalker.race.rules import RaceRules

    return RaceRules(
        game, book.seated(len(players), game), tuple(players), _COMPUTERS.read(computers, players), position
    )
