from datetime import datetime
from pathlib import Path

from rich import box
from rich.table import Table

from chalker import SaveError
from chalker.cli.arguments import AsJson, Presets
from chalker.cli.saves import list_saves, open_save
from chalker.cli.scoreboard import outcome
from chalker.cli.terminal import console, plain, print_json
from chalker.core.rules import Json
from chalker.folders import saves_folder


def saves(presets: Presets = None, as_json: AsJson = False) -> None:
    """List your saved matches, the last played first."""
    rows = [_summary(file, presets) for file in list_saves()]
    if as_json:
        print_json(rows)
        return
    table = Table("No.", "Last played", "Game", "Players", "Result", box=box.SIMPLE_HEAD)
    for number, row in enumerate(rows, 1):
        cells = str(number), row["modified"].replace("T", " ")[:16], row["game"] or "", ", ".join(row["players"])
        table.add_row(*map(plain, cells), plain(row["result"] or row["error"], "red" if row["error"] else ""))
    console().print(table if rows else "No saves yet. Start a match with `chalker play`.")
    console().print(plain(f"Saves folder: {saves_folder()}", "dim"), soft_wrap=True)


def _summary(file: Path, presets: list[Path] | None) -> Json:
    modified = datetime.fromtimestamp(file.stat().st_mtime).astimezone().isoformat(timespec="seconds")
    row: Json = {"file": str(file), "modified": modified, "game": None, "players": [], "result": None, "error": None}
    try:
        view = open_save(file, presets).view()
    except SaveError as problem:
        return row | {"error": str(problem)}
    names = [player["name"] for player in view["players"]]
    return row | {"game": view["game"], "players": names, "result": outcome(view)}
