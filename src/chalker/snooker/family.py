"""Snooker's entry in the catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.family import Description, Setup
from chalker.core.options import Option, read_options
from chalker.core.players import count_players
from chalker.core.rules import Entry, Json
from chalker.core.text import fold, quote
from chalker.snooker.actions import Position
from chalker.snooker.notation import parse
from chalker.snooker.rules import SnookerRules, Terms
from chalker.snooker.table import MAX_REDS

SUFFIXES: tuple[str, ...] = ()

_REDS = Option("reds", "Reds", "number", MAX_REDS, lowest=1, highest=MAX_REDS, help="Fewer reds make a shorter frame.")
_FRAMES_TO_WIN = Option(
    "frames_to_win", "Frames to win", "number", 1, lowest=1, highest=100, help="3 makes it the best of five."
)
_HANDICAP = Option(
    "handicap", "Handicap", "number", 0, highest=147, per_player=True, help="Points that a player starts each frame on."
)
_GAMES = {
    "Snooker3": Description(
        "Three-player snooker",
        "Three at one table, with the lowest scorer leading off each round.",
        fewest_players=3,
        most_players=3,
        options=(_REDS, _HANDICAP),
    ),
    "Snooker": Description(
        "Snooker",
        "The ordinary game for two, over any number of frames.",
        fewest_players=2,
        most_players=2,
        options=(_FRAMES_TO_WIN, _REDS, _HANDICAP),
    ),
}


def names() -> Sequence[str]:
    return tuple(_GAMES)


def describe(setup: Setup) -> Description:
    description = _GAMES[str(setup.base)]
    # A handicap can be checked only once the players are known.
    shared = {key: value for key, value in setup.options.items() if fold(key) != _HANDICAP.name}
    values = read_options(description.options, shared, ())
    options = tuple(
        each if each.per_player else replace(each, default=values[each.name]) for each in description.options
    )
    return replace(description, title=setup.preset or description.title, options=options)


def create(setup: Setup) -> SnookerRules:
    game = setup.preset or str(setup.base)
    if setup.position is not None:
        raise SetupError(f"{game} takes no position; set one with a correct or position action")
    return _rules(game, _GAMES[str(setup.base)], setup.options, setup.players)


def restore(game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> SnookerRules:
    base, options, opening = config.get("rules"), config.get("options"), config.get("opening")
    if not isinstance(base, str) or base not in _GAMES:
        raise SetupError(f"{quote(base)} is not a game of snooker")
    if not isinstance(options, dict):
        raise SetupError(f"its options read {quote(options)}")
    return _rules(game, _GAMES[base], options, players, opening)


def import_save(data: object) -> tuple[SnookerRules, list[Entry]] | None:
    from chalker.snooker.piste import import_snapshots
    from chalker.snooker.snapshots import looks_like_snapshots

    return import_snapshots(data) if isinstance(data, list) and looks_like_snapshots(data) else None


def _rules(
    game: str,
    description: Description,
    options: Mapping[str, object],
    players: Sequence[str] | None,
    opening: object = None,
) -> SnookerRules:
    seated = count_players(game, players, description.fewest_players, description.most_players)
    values = read_options(description.options, options, seated)
    return SnookerRules(game, seated, Terms(**values, opening=_read_opening(opening, len(seated))))


def _read_opening(opening: object, players: int) -> Position | None:
    if opening is None:
        return None
    try:
        position = parse(opening, players) if isinstance(opening, str) else None
    except IllegalAction as problem:
        raise SetupError(f"its opening position is wrong: {problem}") from None
    if not isinstance(position, Position):
        raise SetupError(f"its opening position reads {quote(opening)}")
    return position
