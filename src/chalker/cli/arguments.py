"""Arguments that several commands share, and how they are read."""

import csv
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from chalker import Match, SetupError
from chalker.cli.own_players import warn_of_outdated_player
from chalker.core.options import combine_options
from chalker.core.text import quote
from chalker.folders import config_folder

Game = Annotated[str, typer.Argument(metavar="GAME", help="A name from `chalker games`, or a rulebook's path.")]
SaveName = Annotated[
    str | None,
    typer.Argument(metavar="[SAVE]", help="A file, or a number from `chalker saves`. The latest by default."),
]
Players = Annotated[
    str | None, typer.Option("--players", "-p", metavar="A,B", help="The players' names, in start order.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change an option or a rule key, such as `legsToWin=5` or `throw.lots=3`. Repeatable.",
    ),
]
Presets = Annotated[
    list[Path] | None,
    typer.Option("--presets", metavar="FILE", help="Add a presets file, rulebook or rule set. Repeatable."),
]
Position = Annotated[
    str | None, typer.Option("--position", metavar="JSON", help="Race games: the position to start from.")
]
Shuffle = Annotated[bool, typer.Option("--shuffle", help="Draw the start order at random.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make everything random repeatable.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
JsonLines = Annotated[bool, typer.Option("--json", help="Print the view as one line of JSON after each line of input.")]
Table = Annotated[
    Path | None,
    typer.Option(
        "--table",
        metavar="FILE",
        help="Race games: a table from `chalker solve`. Computer players then play perfectly, and hints are exact.",
    ),
]


class Out(StrEnum):
    double = "double"
    master = "master"
    straight = "straight"


def read_settings(settings: Sequence[str] | None) -> dict[str, Any]:
    """Options from `--set KEY=VALUE` flags."""
    layers = []
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not (key.strip() and equals and value.strip()):
            raise SetupError(f"--set takes KEY=VALUE, as in --set legsToWin=5, not {quote(setting)}")
        layers.append({key.strip(): read_flag_value(value, f"--set {quote(key)}")})
    return combine_options(*layers)


def read_flag_value(text: str, flag: str) -> Any:
    from chalker.race.rulebook.yaml_reader import read_value

    try:
        return read_value(text)
    except SetupError as problem:
        raise SetupError(f"{flag}: {problem}") from None


def preset_sources(presets: Sequence[Path] | None = None) -> list[Path]:
    """The user's config folder, then what `--presets` named."""
    folder = config_folder()
    return [*([folder] if folder.is_dir() else []), *(presets or ())]


def read_names(players: str | None) -> list[str] | None:
    """Names between commas; one that holds a comma goes in double quotes."""
    if players is None:
        return None
    try:
        return [name.strip() for name in next(csv.reader([players], skipinitialspace=True))]
    except csv.Error:
        raise SetupError(f"--players takes names between commas on one line, not {quote(players)}") from None


def new_match(
    game: str,
    names: Sequence[str] | None,
    options: dict[str, Any],
    presets: Sequence[Path] | None,
    position: str | None,
    seed: int | None,
) -> Match:
    match = Match(
        game,
        names,
        options=options,
        presets=preset_sources(presets),
        position=None if position is None else read_flag_value(position, "--position"),
        seed=seed,
    )
    warn_of_outdated_player(match)
    return match
