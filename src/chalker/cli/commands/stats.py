from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from chalker.cli import charts
from chalker.cli.arguments import AsJson, Presets
from chalker.cli.terminal import console, plain, print_json
from chalker.core.rules import Json

_LATEST_MATCHES = 5
_MOST_BARS = 10


def stats(
    player: Annotated[
        str | None, typer.Argument(metavar="[PLAYER]", help="A name. Without one, everyone is listed.")
    ] = None,
    saves: Annotated[
        list[Path] | None,
        typer.Option("--saves", metavar="PATH", help="Read this save or folder instead of your own saves. Repeatable."),
    ] = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Show a player's form across saved matches, with charts."""
    from chalker.cli.history import read_history
    from chalker.form import form_of, players_of

    records, skipped = read_history(saves, presets)
    page: Json = {"players": players_of(records)} if player is None else form_of(player, records)
    if as_json:
        print_json(page | {"skipped": skipped})
    elif player is None:
        _print_players(console(), page["players"])
    else:
        for section in page["sections"]:
            _print_section(console(), page["player"], section)


def _print_players(screen: Console, players: list[Json]) -> None:
    if not players:
        screen.print("No saved matches yet. Start one with `chalker play`.")
        return
    table = Table("Player", "Matches", "Last played", box=box.SIMPLE_HEAD)
    for player in players:
        table.add_row(plain(player["name"]), str(player["matches"]), _date(player["last_played"]))
    screen.print(table, "For one player's form: chalker stats PLAYER")


def _print_section(screen: Console, player: str, section: Json) -> None:
    ascii_only, labels = screen.options.ascii_only, section["labels"]
    screen.rule(plain(f"{player}: {section['title']}", "bold"), align="left", style="dim")
    figures = [Text.assemble(f"{labels[key]} ", (_number(value), "bold")) for key, value in section["figures"].items()]
    screen.print(Columns(figures, padding=(0, 3)))
    if section["note"]:
        screen.print(plain(section["note"]))
    for key in section["charted"]:
        known = [match for match in section["history"] if match["figures"][key] is not None]
        if len(known) > 1:
            values = [match["figures"][key] for match in known]
            screen.print(plain(""), plain(f"{labels[key]}, match by match", "bold"), sep="\n")
            screen.print(
                charts.over_time(values, _date(known[0]["at"]), _date(known[-1]["at"]), screen.width, ascii_only)
            )
    if section["bars"]:
        rows = [(row["label"], row["value"], row["text"]) for row in section["bars"]["rows"]]
        shown = f" (the {_MOST_BARS} most tried)" if len(rows) > _MOST_BARS else ""
        screen.print(plain(""), plain(section["bars"]["title"] + shown, "bold"), sep="\n")
        screen.print(charts.bars(rows[:_MOST_BARS], ascii_only))
    screen.print(_latest_matches(section))


def _latest_matches(section: Json) -> Table:
    table = Table("Latest", "Game", "Against", "Result", box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for key in section["charted"]:
        table.add_column(section["labels"][key], justify="right")
    for match in reversed(section["history"][-_LATEST_MATCHES:]):
        cells = [_date(match["at"]), match["game"], ", ".join(match["opponents"]), match["result"]]
        table.add_row(*map(plain, cells + [_number(match["figures"][key]) for key in section["charted"]]))
    return table


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def _date(at: float | None) -> str:
    try:
        return "" if at is None else f"{datetime.fromtimestamp(at):%Y-%m-%d}"
    except (OverflowError, OSError, ValueError):
        return ""
