import sys
from pathlib import Path
from typing import Annotated

import typer

from chalker import Match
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
    read_names,
    read_settings,
)
from chalker.cli.claims import claim
from chalker.cli.files import read_input
from chalker.cli.live_save import write_save
from chalker.cli.roster_file import read_roster
from chalker.cli.scoreboard import print_match
from chalker.cli.terminal import note
from chalker.core.sheet.play import MAX_SHEET_SIZE, header_names, play_sheet
from chalker.match import session_of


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

    Separate the actions by spaces, commas, semicolons, tabs or lines; `#` starts a comment. Or give a table:
    a header with the players' names, and a whole visit in each cell.

    Example: `echo T20 T20 T20 | chalker score X01_501 --players Ann,Bo`
    """
    options = read_settings(settings) | ({"shuffle": True} if shuffle else {})
    piped, names = str(sheet) == "-", read_names(players)
    source = "standard input" if piped else str(sheet)

    def match_for(names: list[str] | None) -> Match:
        return new_match(game, names, options, presets, position, seed)

    if piped and sys.stdin.isatty():
        new_match(game, names, options if names else {}, presets, None, seed)  # Refuse now, not after all the typing.
        note("Type the actions, then Ctrl-D (Ctrl-Z on Windows). For a live board, use `chalker play`.")
    text = read_input(sheet, MAX_SHEET_SIZE)
    if players is None:
        names = header_names(text, source, lambda names: session_of(match_for(names)).rules)
    match = match_for(names)
    play_sheet(session_of(match).timeline, text, source, note, start_order_is_known=bool(players) and not shuffle)
    if save:
        read_roster().enrol(match)
        with claim(save, new=True):
            write_save(save, session_of(match))
    print_match(match, as_json)
