"""Snooker's entry in the catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.family import Description, Setup
from chalker.core.options import Option, read_options
from chalker.core.players import count_players
from chalker.core.rules import Entry, Json
from chalker.core.scorecard import Scores
from chalker.core.text import fold, quote
from chalker.snooker.actions import SetPosition
from chalker.snooker.format import FOR_PAIRS, FOR_THREE, FOR_TWO, MAX_HANDICAP, Format, lineup_of
from chalker.snooker.lineup import Lineup
from chalker.snooker.notation import parse
from chalker.snooker.rules import SnookerRules
from chalker.snooker.statistics import frames_by_place
from chalker.snooker.table import MAX_REDS

SUFFIXES: tuple[str, ...] = ()

_REDS = Option("reds", "Reds", "number", MAX_REDS, lowest=1, highest=MAX_REDS, help="Fewer reds make a shorter frame.")
_FRAMES_TO_WIN = Option(
    "frames_to_win", "Frames to win", "number", 1, lowest=1, highest=100, help="3 makes it the best of five."
)
_FIXED_FRAMES = Option(
    "fixed_frames",
    "Fixed frames",
    "number",
    lowest=1,
    highest=200,
    help="Play exactly this many, whatever the score. A level match is a draw.",
)
_PAIRS = Option("pairs", "Pairs", "switch", False)
_HANDICAP = Option(
    "handicap",
    "Handicap",
    "number",
    0,
    lowest=-MAX_HANDICAP,
    highest=MAX_HANDICAP,
    per_player=True,
    help="Points that a player starts each frame on. A negative one goes to the opponents.",
)
_OPTIONS = {
    FOR_THREE: (_REDS, _FIXED_FRAMES, _HANDICAP),
    FOR_TWO: (_FRAMES_TO_WIN, _REDS, _FIXED_FRAMES, _PAIRS, _HANDICAP),
    FOR_PAIRS: (_FRAMES_TO_WIN, _REDS, _FIXED_FRAMES, _HANDICAP),
}
_FOUR_PLAYERS = count_players(FOR_PAIRS, None, 4, 4)


def names() -> Sequence[str]:
    return tuple(_OPTIONS)


def describe(setup: Setup) -> Description:
    base = str(setup.base)
    # A handicap can be checked only once the players are known.
    shared = {key: value for key, value in setup.options.items() if fold(key) != _HANDICAP.name}
    values = read_options(_OPTIONS[base], shared, ())
    agreed = _format(base, values, _FOUR_PLAYERS)
    players = 3 if agreed.for_three else 4 if agreed.partners else 2
    # `pairs` changes how many play, so a list of games offers doubles as a game of its own instead.
    offered = (each for each in _OPTIONS[base] if each is not _PAIRS)
    options = tuple(each if each.per_player else replace(each, default=values[each.name]) for each in offered)
    return Description(setup.preset or agreed.title(base), agreed.summary(), players, players, options)


def create(setup: Setup) -> SnookerRules:
    base = str(setup.base)
    game = setup.preset or base
    if setup.position is not None:
        raise SetupError(f"{game} takes no position; set one with a correct or position action")
    players = _seat(game, base, setup.options, setup.players)
    options = {key: _for_each_partner(value, players) for key, value in setup.options.items()}
    return SnookerRules(game, players, _format(base, read_options(_OPTIONS[base], options, players), players))


def restore(game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> SnookerRules:
    base, options, partners = config.get("rules"), config.get("options"), config.get("partners")
    if base not in (FOR_THREE, FOR_TWO):
        raise SetupError(f"{quote(base)} is not a game of snooker")
    if not isinstance(options, dict):
        raise SetupError(f"its options read {quote(options)}")
    if partners is not None:
        base = FOR_PAIRS
    _seat(game, base, options, players)
    agreed = _format(base, read_options(_OPTIONS[base], options, players), players)
    if partners is not None:
        pair = tuple(name for name in players if isinstance(partners, list) and name in partners)
        if len(pair) != 2:
            raise SetupError(f"its partners read {quote(partners)}")
        agreed = replace(agreed, partners=pair)
    opening = _read_opening(config.get("opening"), lineup_of(players, agreed.partners))
    return SnookerRules(game, players, replace(agreed, opening=opening))


def describe_form(group: str, counts: Sequence[Json]) -> Json:
    return frames_by_place(counts)


def scores(view: Any, details: Any) -> Scores:
    from chalker.snooker import scorecard

    return scorecard.scores(view, details)


def import_save(data: object) -> tuple[SnookerRules, list[Entry]] | None:
    from chalker.snooker.piste.snapshots import looks_like_snapshots
    from chalker.snooker.piste.steps import import_snapshots

    return import_snapshots(data) if isinstance(data, list) and looks_like_snapshots(data) else None


def _seat(game: str, base: str, options: Mapping[str, object], players: Sequence[str] | None) -> tuple[str, ...]:
    if base != FOR_TWO:
        count = 3 if base == FOR_THREE else 4
        return count_players(game, players, count, count)
    pairs = any(_PAIRS.read(value, ()) for key, value in options.items() if fold(key) == _PAIRS.name)
    if players is not None and pairs != (len(players) == 4):
        wanted = "4 players when pairs is on" if pairs else "2 players unless pairs is on"
        raise SetupError(f"{game} takes {wanted}, not {len(players)}", reason="player-count")
    count = 4 if pairs else 2
    return count_players(game, players, count, count)


def _for_each_partner(value: object, players: Sequence[str]) -> object:
    """In doubles, a list of two has a value for each pair."""
    if len(players) == 4 and isinstance(value, list | tuple) and len(value) == 2:
        return [value[0], value[0], value[1], value[1]]
    return value


def _format(base: str, values: Mapping[str, Any], players: tuple[str, ...]) -> Format:
    fixed_frames, frames_to_win = values["fixed_frames"], values.get("frames_to_win")
    if fixed_frames and frames_to_win not in (None, _FRAMES_TO_WIN.default):
        raise SetupError("give either frames_to_win or fixed_frames, not both", reason="bad-option")
    return Format(
        for_three=base == FOR_THREE,
        reds=values["reds"],
        frames_to_win=None if fixed_frames else frames_to_win,
        fixed_frames=fixed_frames,
        handicap=values["handicap"],
        partners=players[:2] if base == FOR_PAIRS or values.get("pairs") else (),
    )


def _read_opening(opening: object, lineup: Lineup) -> SetPosition | None:
    if opening is None:
        return None
    try:
        position = parse(opening, lineup) if isinstance(opening, str) else None
    except IllegalAction as problem:
        raise SetupError(f"its opening position is wrong: {problem}") from None
    if not isinstance(position, SetPosition):
        raise SetupError(f"its opening position reads {quote(opening)}")
    return position
