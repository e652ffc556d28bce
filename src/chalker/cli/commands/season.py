from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.columns import Columns
from rich.table import Column, Table

from chalker.cli.arguments import AsJson, Presets
from chalker.cli.history import OneCompetition, OneGame, Since, Sources, Until, read_season
from chalker.cli.spreadsheet import write_csv
from chalker.cli.terminal import console, plain, print_json
from chalker.club.export import leaderboard_rows
from chalker.club.pages import Leaderboard, Leaderboards
from chalker.core.text import count_of


def season(
    game: OneGame = None,
    since: Since = None,
    until: Until = None,
    competition: OneCompetition = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="Show this many places on each board.")] = 10,
    min_matches: Annotated[
        int, typer.Option(min=1, metavar="N", help="Leave those with fewer matches off the boards of averages.")
    ] = 1,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every row of every board.")] = None,
    saves: Sources = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Show the leaderboards: wins, averages, 180s, high finishes, high breaks and more.

    Example: `chalker season --since 2026-09 --game X01`
    """
    whole, skipped = read_season(saves, presets)
    part = whole.only(game=game, since=since, until=until, competition=competition)
    games = part.leaderboards(fewest_matches=min_matches)
    if csv:
        header, *rows = leaderboard_rows(games)
        write_csv(csv, list(map(str, header)), rows)
    if as_json:
        print_json({"games": games, "skipped": skipped})
    elif str(csv) != "-":
        _print_boards(games, top)


def _print_boards(games: list[Leaderboards], top: int) -> None:
    screen = console()
    if not games:
        screen.print("No saved matches between people to count. Practice is in `chalker stats PLAYER`.")
    for game in games:
        screen.rule(plain(f"{game['title']}: {game['matches']:,} played", "bold"), align="left", style="dim")
        screen.print(Columns([_table(board, top) for board in game["boards"]], padding=(0, 2)))


def _table(board: Leaderboard, top: int) -> Table:
    table = Table("", Column(plain(board["label"])), box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(justify="right")
    for row in board["rows"][:top]:
        table.add_row(str(row["place"]), plain(row["name"]), row["shown"])
    if (more := len(board["rows"]) - top) > 0:
        table.caption = f"and {count_of(more, 'other')}"
    return table
