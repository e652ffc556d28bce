from datetime import datetime
from typing import Annotated

import typer
from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from chalker.cli import charts
from chalker.cli.arguments import AsJson, Presets
from chalker.cli.columns import in_columns, print_long_json
from chalker.cli.history import OneCompetition, OneGame, Since, Sources, Until, garbage_collection_paused, read_season
from chalker.cli.terminal import console, plain
from chalker.core.rules import Json

_LATEST_MATCHES = 5
_MOST_CHARTED = 2000
_MOST_BARS = 10


def stats(
    player: Annotated[
        str | None, typer.Argument(metavar="[PLAYER]", help="A name. Without one, everyone is listed.")
    ] = None,
    game: OneGame = None,
    since: Since = None,
    until: Until = None,
    competition: OneCompetition = None,
    practice: Annotated[
        bool | None, typer.Option("--practice/--matches", help="Only practice, or only matches.", show_default=False)
    ] = None,
    saves: Sources = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Show a player's form across saved matches, with charts and their record against each opponent."""
    whole, skipped = read_season(saves, presets)
    with garbage_collection_paused():
        season = whole.only(game=game, since=since, until=until, competition=competition, practice=practice)
        if player is None:
            page: Json = {"players": season.players()}
        else:
            form = season.form(player, latest=None if as_json else _MOST_CHARTED)
            page = {**form, "head_to_head": season.head_to_head(player)}
        if as_json:
            print_long_json(page | {"skipped": skipped}, page.get("matches", 0))
        elif player is None:
            _print_players(console(), page["players"])
        else:
            _print_form(console(), page)


def _print_form(screen: Console, page: Json) -> None:
    if not page["sections"]:
        screen.print(plain(f"{page['player']} has no saved matches like that."))
    for section in page["sections"]:
        _print_section(screen, page["player"], section)
    if opponents := page["head_to_head"][:_MOST_BARS]:
        screen.rule(plain(f"{page['player']}: head to head", "bold"), align="left", style="dim")
        table = Table("Against", "Played", "Won", "Drawn", "Lost", box=box.SIMPLE_HEAD, pad_edge=False)
        for row in opponents:
            table.add_row(*(plain(str(row[key])) for key in ("name", "played", "won", "drawn", "lost")))
        screen.print(table)


def _print_players(screen: Console, players: list[Json]) -> None:
    if not players:
        screen.print("No saved matches yet. Start one with `chalker play`.")
        return
    rows = [(player["name"], str(player["matches"]), _date(player["last_played"])) for player in players]
    print(in_columns(("Player", "Matches", "Last played"), rows))
    screen.print("For one player's form: chalker stats PLAYER")


def _print_section(screen: Console, player: str, section: Json) -> None:
    ascii_only, labels = screen.options.ascii_only, section["labels"]
    screen.rule(plain(f"{player}: {section['title']}", "bold"), align="left", style="dim")
    figures = [Text.assemble(f"{labels[key]} ", (shown, "bold")) for key, shown in section["shown"].items()]
    screen.print(Columns(figures, padding=(0, 3)))
    if section["practice"] and section["progress"]:
        screen.print(plain(_progress(section["progress"])))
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


def _progress(progress: Json) -> str:
    best = f"{progress['label']}: best {progress['shown']['best']}, latest {progress['shown']['latest']}."
    if progress["trend"] is None:
        return best
    change = "no change" if progress["trend"] == "level" else f"{abs(progress['change']):g} {progress['trend']}"
    return f"{best} The last {progress['span']} against the {progress['span']} before: {change}."


def _latest_matches(section: Json) -> Table:
    table = Table("Latest", "Game", "Against", "Result", box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for key in section["charted"]:
        table.add_column(section["labels"][key], justify="right")
    for match in reversed(section["history"][-_LATEST_MATCHES:]):
        cells = [_date(match["at"]), match["title"], ", ".join(match["opponents"]), match["result"]]
        table.add_row(*map(plain, cells + [_number(match["figures"][key]) for key in section["charted"]]))
    return table


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def _date(at: float | None) -> str:
    try:
        return "" if at is None else f"{datetime.fromtimestamp(at):%Y-%m-%d}"
    except (OverflowError, OSError, ValueError):
        return ""
