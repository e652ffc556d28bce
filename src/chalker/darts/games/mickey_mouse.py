"""Cricket on 12 to 20 and the bull, with three doubles and three trebles to close as well."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chalker.darts import BULL, Aim, Context, Dart, IllegalAction, Option, Outcome, target
from chalker.darts.games import cricket
from chalker.darts.games.cricket import CLOSED, Card

TITLE = "Mickey Mouse"
VISIT_UNIT = cricket.VISIT_UNIT
OPTIONS = (
    replace(cricket.LOWEST, default=12),
    Option("scoring", "Scoring", "switch", True, help="Without it, the first to close everything wins."),
)
STATISTICS = cricket.STATISTICS

_ANY = "any"
_RING_ROWS = {2: "doubles", 3: "trebles"}


def summary(options: Mapping[str, Any]) -> str:
    lowest = "" if options["lowest"] == OPTIONS[0].default else f", down to {options['lowest']}"
    return f"{TITLE}{lowest}{'' if options['scoring'] else ', no scoring'}"


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    scoring = [
        "Further marks score while an opponent has that row open: the number, or a double's or treble's face value.",
        "Close everything without being behind on points to win.",
    ]
    return [
        f"Three marks close each number from 20 down to {options['lowest']}, Doubles, Trebles and the bull.",
        "A double or treble is two or three marks on its number, or one on Doubles or Trebles. The thrower chooses.",
        "The bull marks only the bull.",
        *(scoring if options["scoring"] else ["The first to close everything wins."]),
    ]


def new_player_state(options: Mapping[str, Any]) -> Card:
    return Card((0,) * len(_rows(options)), 0)


def apply_throw(card: Card, dart: Dart, context: Context) -> Outcome:
    if dart.choice not in (None, _ANY):
        raise IllegalAction(f"write {dart.bed}:{_ANY} to take a dart as a mark on Doubles or Trebles")
    if dart.choice and (dart.ring not in _RING_ROWS or dart.number == BULL):
        raise IllegalAction(f"{dart.bed} cannot mark Doubles or Trebles")
    ways = _ways_that_count(card, dart, context)
    if not ways:
        return Outcome(card)
    choice = dart.choice if dart.choice in ways else next(iter(ways))
    marks, worth = (1, dart.points) if choice else (dart.ring, dart.number)
    return cricket.add_marks(card, ways[choice], marks, worth * context.options["scoring"], context.others)


def dart_choices(card: Card, dart: Dart, context: Context) -> dict[str | None, str]:
    return {
        choice: f"One mark on {_RING_ROWS[dart.ring].capitalize()}" if choice else f"{dart.ring} marks on {dart.number}"
        for choice in _ways_that_count(card, dart, context)
    }


def public_state(card: Card, context: Context) -> dict[str, Any]:
    return cricket.show_card(card, context.others, _rows(context.options))


def pad_targets(card: Card, context: Context) -> list[str]:
    on_numbers = [bed for number in cricket.numbers(context.options) for bed in target(number).beds]
    return on_numbers + [f"{ring}{number}" for ring in "TD" for number in range(context.options["lowest"] - 1, 0, -1)]


def aim_for(card: Card, context: Context) -> Aim:
    row = cricket.row_to_go_for(card, context.others)
    name = _rows(context.options)[row]
    if name.isdecimal():
        return cricket.aim_at_number(card, row, int(name), context.others if context.options["scoring"] else ())
    closed = card.marks[row] == CLOSED
    darts = [dart for dart in target(name).darts if dart.number != BULL]
    worth = {f"{dart.name}:{_ANY}": dart.points if closed else 1 for dart in darts}
    return Aim(worth, f"{'Score on' if closed else 'Close'} {name.capitalize()}")


def _rows(options: Mapping[str, Any]) -> list[str]:
    *numbers, bull = map(str, cricket.numbers(options))
    return [*numbers, *_RING_ROWS.values(), bull]


def _ways_that_count(card: Card, dart: Dart, context: Context) -> dict[str | None, int]:
    """For each choice that would close or score, the row that it marks."""
    names = _rows(context.options)
    ways = {None: str(dart.number), _ANY: "" if dart.number == BULL else _RING_ROWS.get(dart.ring, "")}
    rows = {choice: names.index(name) for choice, name in ways.items() if name in names}
    cards = (card, *context.others) if context.options["scoring"] else (card,)
    return {choice: row for choice, row in rows.items() if cricket.is_open(row, cards)}
