import time
from datetime import datetime
from typing import Annotated

import typer

from chalker.cli.arguments import AsJson, Presets, preset_sources
from chalker.cli.columns import in_columns, print_long_json
from chalker.cli.history import garbage_collection_paused
from chalker.cli.save_index import Listed, SaveIndex
from chalker.cli.terminal import console, plain
from chalker.core.players import name_key
from chalker.core.rules import Json
from chalker.folders import saves_folder


def saves(
    search: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Only saves with all of these in their date, game or names.")
    ] = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """List your saved matches, the last played first."""
    with garbage_collection_paused():
        every = SaveIndex(preset_sources(presets)).listed(saves_folder())
        numbered = list(enumerate(every, 1))
        if search:
            words = name_key(search).split()
            numbered = [
                each for each in numbered if all(map(name_key(" ".join(_cells(*each)[1:])).__contains__, words))
            ]
        if as_json:
            print_long_json([_summary(*each) for each in numbered], len(numbered))
            return
        if numbered:
            print(in_columns(("No.", "Last played", "Game", "Players", "Result"), [_cells(*each) for each in numbered]))
        else:
            print("No save has those words." if every else "No saves yet. Start a match with `chalker play`.")
    console().print(plain(f"Saves folder: {saves_folder()}", "dim"), soft_wrap=True)


def _cells(number: int, save: Listed) -> tuple[str, ...]:
    modified = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.modified))
    outcome = save.problem or save.result or "A competition."
    return str(number), modified, save.title or "", ", ".join(save.players), outcome


def _summary(number: int, save: Listed) -> Json:
    return {
        "number": number,
        "file": save.file,
        "modified": datetime.fromtimestamp(save.modified).astimezone().isoformat(timespec="seconds"),
        "id": save.id,
        "game": save.game,
        "title": save.title,
        "players": save.players,
        "result": save.result,
        "error": save.problem,
    }
