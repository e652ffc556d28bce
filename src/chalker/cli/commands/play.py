from pathlib import Path
from typing import Annotated

import typer

from chalker import SetupError
from chalker.cli.arguments import (
    Game,
    JsonLines,
    Players,
    Position,
    Presets,
    Seed,
    Settings,
    Shuffle,
    Table,
    new_match,
    read_names,
    read_settings,
)
from chalker.cli.live import play_live
from chalker.cli.perfect import adviser_for
from chalker.cli.roster_file import read_roster
from chalker.cli.saves import new_save
from chalker.cli.terminal import note
from chalker.core.options import combine_options
from chalker.core.text import fold, quote


def play(
    game: Game,
    players: Players = None,
    computer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=LEVEL",
            help="Let the computer play for NAME: easy, medium or hard in a race game, "
            "a three-dart average from 20 to 110 in darts. Repeatable.",
        ),
    ] = None,
    settings: Settings = None,
    presets: Presets = None,
    position: Position = None,
    shuffle: Shuffle = False,
    scratch: Annotated[bool, typer.Option("--scratch", help="Play without the handicaps on the roster.")] = False,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save to this new file, not to your saves folder.")
    ] = None,
    table: Table = None,
    as_json: JsonLines = False,
) -> None:
    """Score or play a match live, saved after every action.

    Type actions, or `undo`, `redo`, `hint`, `stats`, `help` or `quit`.

    Example: `chalker play Ur --players Ann,Bo --computer Bo=hard`
    """
    options = combine_options(read_settings(settings), *map(_read_computer, computer or ()))
    options |= {"shuffle": True} if shuffle else {}
    names, roster = read_names(players), read_roster()
    match = new_match(game, names, options, presets, position, seed)
    handicaps = {} if scratch else roster.handicaps(match, names or ())
    for option, values in handicaps.items():
        if fold(option) not in map(fold, options):
            match = new_match(game, names, options | {option: values}, presets, position, seed)
            listed = ", ".join(f"{name} {value}" for name, value in values.items())
            note(f"Handicaps from the roster: {listed}. --scratch plays without them.")
    roster.enrol(match)
    adviser = adviser_for(match, table)
    with new_save(match.view()["game"], save) as file:
        play_live(match, file, adviser, as_json)


def _read_computer(flag: str) -> dict[str, object]:
    name, _, level = flag.rpartition("=")
    if not name.strip():
        raise SetupError(f"--computer takes NAME=LEVEL, as in Bo=hard or Bo=60, not {quote(flag)}")
    return {"computers": {name.strip(): level}}
