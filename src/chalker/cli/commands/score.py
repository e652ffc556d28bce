import sys
from pathlib import Path
from typing import Annotated

import typer

from chalker.cli.arguments import (
    AsJson,
    Game,
    Players,
    Position,
    Presets,
    Seed,
    Settings,
    Shuffle,
    new_match,
    read_settings,
)
from chalker.cli.claims import claim
from chalker.cli.files import read_input
from chalker.cli.live_save import write_save
from chalker.cli.scoreboard import print_match
from chalker.cli.terminal import note
from chalker.core.sheet.play import MAX_SHEET_SIZE, play_sheet
from chalker.match import session_of, timeline_of


def score(
    game: Game,
    sheet: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="The typed actions, or `-` for standard input.")
    ] = Path("-"),
    players: Players = None,
    settings: Settings = None,
    presets: Presets = None,
    position: Position = None,
    shuffle: Shuffle = False,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the match as a new save.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a typed sheet of actions.

    Separate the actions by spaces, commas, semicolons, tabs or lines; `#` starts a comment.

    Example: `echo T20 T20 T20 | chalker score X01_501 --players Ann,Bo`
    """
    options = read_settings(settings) | ({"shuffle": True} if shuffle else {})
    match = new_match(game, players, options, presets, position, seed)
    piped = str(sheet) == "-"
    if piped and sys.stdin.isatty():
        note("Type the actions, then Ctrl-D (Ctrl-Z on Windows). For a live board, use `chalker play`.")
    play_sheet(timeline_of(match), read_input(sheet, MAX_SHEET_SIZE), "standard input" if piped else str(sheet), note)
    if save:
        with claim(save, new=True):
            write_save(save, session_of(match))
    print_match(match, as_json)
