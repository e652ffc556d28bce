"""From the arguments of `Competition` to a configuration, checked against the games that it names."""

import json
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from chalker.catalogue.games import Game
from chalker.club.competition.entrants import Entrant, read_entrants
from chalker.club.competition.games import (
    MAX_CARD,
    Part,
    SavedGame,
    per_player_options,
    read_card,
    read_round_options,
    runs_of,
    try_part,
)
from chalker.club.competition.settings import OPTIONS, Format, read_date, read_mapping, read_settings
from chalker.club.competition.tables import TIE_BREAKS
from chalker.core.errors import SetupError
from chalker.core.options import Option, combine_options
from chalker.core.players import name_key
from chalker.core.rules import Json, Rules
from chalker.core.save import SEED_RANGE
from chalker.core.text import fold, quote, suggest

KEYWORDS = ("name", "shuffle", "seed", "card", "roundOptions", "dates", *(option.name for option in OPTIONS))
FORMAT_TITLES = {
    "knockout": "Knockout",
    "double": "Double elimination",
    "league": "League",
    "groups": "Groups and knockout",
}
_SHUFFLE = Option("shuffle", "Draw at random", "switch", False)


def configure(
    format: Format, entrants: object, game: object, options: object, keywords: object, find: Callable[[Any], Game]
) -> tuple[Json, list[Path]]:
    """The configuration, and the user's own files that its games are in."""
    given = read_mapping(keywords, "a competition", KEYWORDS)
    field = read_entrants(entrants)
    settings = read_settings(format, {each.name: given.get(each.name) for each in OPTIONS}, len(field))
    lines = _card_lines(given.get("card"), game)
    games = [find(line.get("game", game)) for line in lines]
    files = [each.setup.base.absolute() for each in games if isinstance(each.setup.base, Path)]

    shared = combine_options(read_mapping(options, "options"))
    if Option("pairs", "", "switch").read(_take(shared, "pairs"), ()):
        field = read_entrants([split_pair(entrant).to_json() for entrant in field])
    personal = {option.name: option for each in games for option in per_player_options(each)}
    field = _share_out({name: _take(shared, name) for name in personal}, field)
    field = tuple(check_options(entrant, list(personal.values())) for entrant in field)
    for line, found in zip(lines, games, strict=True):
        own = read_mapping(line.pop("options", None), "a card's options")
        line["game"] = asdict(SavedGame.of(found, combine_options({} if "game" in line else shared, own)))

    config: Json = {"name": given.get("name") or FORMAT_TITLES[format], "settings": settings.values}
    config |= {"card": lines} if given.get("card") is not None else {"game": lines[0]["game"]}
    config["roundOptions"] = read_round_options(given.get("roundOptions"))
    config["dates"] = _dates(given.get("dates"))
    config["entrants"] = [entrant.to_json() for entrant in _drawn(field, given.get("shuffle"), given.get("seed"))]
    config = as_json(config)

    parts = (
        read_card(config["card"]) if "card" in config else _parts_between(SavedGame.from_json(config["game"]), field)
    )
    lengths: list[Json] = [{}, *config["roundOptions"].values()]
    trials = [try_part(run[0], files, more) for run in runs_of(parts) for more in lengths]
    config["stats"] = _statistics(settings.scoring.tie_breaks, trials)
    return config, files


def as_json(value: object) -> Any:
    """The value as a save will give it back."""
    try:
        return json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError, RecursionError):
        raise SetupError("an option may hold only text, numbers, lists and mappings", reason="bad-option") from None


def check_options(entrant: Entrant, declared: Sequence[Option]) -> Entrant:
    """The entrant, with its per-player options read by the game's own declarations."""
    by_name = {option.name: option for option in declared}
    options = {}
    for name, value in read_mapping(entrant.options, f"{quote(entrant.name)}'s options", tuple(by_name)).items():
        by_member = isinstance(value, Mapping)
        try:
            read = by_name[name].read(value if by_member else [value], entrant.members if by_member else [entrant.name])
        except SetupError as problem:
            raise SetupError(f"for {quote(entrant.name)}, {problem}", reason=problem.reason) from None
        if read:
            options[name] = read if by_member else read[entrant.name]
    return replace(entrant, options=options)


def _card_lines(card: object, game: object) -> list[Json]:
    if card is not None and (not isinstance(card, list | tuple) or not 0 < len(card) <= MAX_CARD):
        raise SetupError(f"card must be a list of 1 to {MAX_CARD} matches, not {quote(card)}", reason="bad-option")
    keys = ("game", "options", "name", "players", "count", "forfeitScore")
    given: Sequence[object] = card or [{}]
    lines = [read_mapping(line, f"line {number} of the card", keys) for number, line in enumerate(given, 1)]
    if game is None and not all("game" in line for line in lines):
        raise SetupError("a competition needs a game, such as X01_501", reason="unknown-game")
    return lines


def _take(options: dict[str, object], name: str) -> object:
    return options.pop(next((key for key in options if fold(key) == fold(name)), name), None)


def split_pair(entrant: Entrant) -> Entrant:
    if entrant.players or entrant.squad:
        return entrant
    partners = tuple(name.strip() for name in re.split(r"[&/+]| and ", entrant.name))
    if len(partners) != 2:
        raise SetupError(f"with pairs, an entrant is two names, as in 'Ann & Bo', not {quote(entrant.name)}")
    return replace(entrant, players=partners)


def _share_out(options: Json, field: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
    """Hand each per-player option to the entrants that it names, or whose members it names."""
    owners = {name_key(name): (at, name) for at, each in enumerate(field) for name in (*each.members, each.name)}
    shares = [dict(entrant.options) for entrant in field]
    for option, values in options.items():
        if isinstance(values, list | tuple) and len(values) == len(field):
            values = {entrant.name: value for entrant, value in zip(field, values, strict=True)}
        for name, value in read_mapping(values, f"{option}, unless it lists a value for each entrant,").items():
            if name_key(name) not in owners:
                hint = suggest(name, (name for _, name in owners.values()))
                raise SetupError(f"{option}: nobody is called {quote(name)}; {hint}", reason="unknown-entrant")
            at, member = owners[name_key(name)]
            others = shares[at].get(option)
            if others is not None and (member == field[at].name or not isinstance(others, Mapping)):
                raise SetupError(f"{option} is given twice for {quote(field[at].name)}", reason="bad-option")
            shares[at][option] = value if member == field[at].name else {**(others or {}), member: value}
    return tuple(replace(entrant, options=share) for entrant, share in zip(field, shares, strict=True))


def _drawn(field: tuple[Entrant, ...], shuffle: object, seed: object) -> Sequence[Entrant]:
    if seed is not None and (type(seed) is not int or seed not in SEED_RANGE):
        raise SetupError(f"seed must be a whole number of at most 128 bits, not {quote(seed)}")
    return random.Random(seed).sample(field, len(field)) if _SHUFFLE.read(shuffle, ()) else field


def _dates(given: object) -> dict[str, str]:
    if isinstance(given, list | tuple):
        given = dict(enumerate(given, 1))
    if not isinstance(given, Mapping | None):
        raise SetupError(f"dates must be a list, or a mapping by round, not {quote(given)}", reason="bad-date")
    return {key if isinstance(key, str) else quote(key): read_date(date) for key, date in (given or {}).items() if date}


def _parts_between(game: SavedGame, field: Sequence[Entrant]) -> list[Part]:
    sizes = sorted({len(entrant.side) for entrant in field})
    return [Part(game, players=size) for size in sizes]


def _statistics(tie_breaks: Sequence[str], games: Sequence[Rules[Any]]) -> Json:
    declared = {fold(stat.key): stat for rules in reversed(games) for stat in rules.stats.stats}
    for name in tie_breaks:
        if name not in TIE_BREAKS and fold(name) not in declared:
            hint = suggest(name, [*TIE_BREAKS, *(stat.key for stat in declared.values())])
            raise SetupError(f"unknown tie-break {quote(name)}; {hint}", reason="bad-option")
    return {name: asdict(declared[fold(name)]) for name in tie_breaks if name not in TIE_BREAKS}
