"""The variants of a game that one player learns together."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from chalker.core.errors import SetupError
from chalker.race import rulebook
from chalker.race.computer.inputs import MOST_CONDITIONS
from chalker.race.computer.player_file import KnownRules
from chalker.race.referee.engine import engine_for
from chalker.race.rulebook import Rulebook
from chalker.race.rulebook.house_rules import SEATS
from chalker.race.spec import RaceSpec

MOST_VARIANTS = 24


def variants_of(book: Rulebook) -> list[RaceSpec]:
    """The game itself, and then with one change each: its other seatings, its house rules, and fewer pieces."""
    specs = [book.spec]
    for options in _changes(book):
        with suppress(SetupError):  # A house rule need not suit this seating, or the other options.
            spec = rulebook.load(book.config(), {SEATS: len(book.spec.seats), **options}).spec
            is_new = spec not in specs and spec.routes == book.spec.routes and has_contest(spec)
            if is_new and len(KnownRules.of([*specs, spec]).variations) <= MOST_CONDITIONS:
                specs.append(spec)
        if len(specs) > MOST_VARIANTS:
            break
    return specs


def has_contest(spec: RaceSpec) -> bool:
    return len(spec.sides) > 1 and engine_for(spec).start().winners is None


def _changes(book: Rulebook) -> Iterator[Mapping[str, object]]:
    yield from ({SEATS: len(seating)} for seating in book.seatings)
    for rule in book.house_rules:
        yield {rule.name: True}
        if "teams" in rule.rules.value:
            yield {rule.name: True, SEATS: len(book.whole_spec.seats)}
    yield from ({"pieces": pieces} for pieces in range(book.spec.pieces - 1, 1, -1))
