from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Column, Table

from chalker.cli.arguments import AsJson, Presets
from chalker.cli.history import OneGame, Since, Sources, Until, read_season
from chalker.cli.spreadsheet import write_csv
from chalker.cli.terminal import console, plain, print_json
from chalker.club.export import rating_rows
from chalker.club.pages import RatingTable


def ratings(
    game: OneGame = None,
    since: Since = None,
    until: Until = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the ratings.")] = None,
    saves: Sources = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Rate everyone in each kind of game, from who beat whom."""
    whole, skipped = read_season(saves, presets)
    games = whole.only(game=game, since=since, until=until).ratings()
    if csv:
        header, *rows = rating_rows(games)
        write_csv(csv, list(map(str, header)), rows)
    if as_json:
        print_json({"games": games, "skipped": skipped})
    elif str(csv) != "-":
        console().print(*map(_table, games) if games else ["No finished matches between named people yet."])


def _table(game: RatingTable) -> Table:
    table = Table("", Column(plain(game["title"])), "Rating", "Give or take", "Matches", "", box=box.SIMPLE_HEAD)
    for row in game["rows"]:
        cells = row["place"], row["name"], row["rating"], row["margin"], row["matches"]
        table.add_row(*(plain(str(cell)) for cell in cells), "provisional" if row["provisional"] else "")
    return table
