"""A match on the terminal, whatever its family."""

import json
from importlib import import_module
from typing import Protocol, cast

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import Match
from chalker.cli.terminal import console, plain, print_json
from chalker.core.rules import Json
from chalker.match import timeline_of


class Display(Protocol):
    """The module `chalker.cli.boards.<family>`."""

    def board(self, match: Match) -> RenderableType: ...

    def statistics(self, match: Match) -> RenderableType | None: ...

    def notation(self, match: Match) -> list[tuple[str, str]]: ...


def display_of(match: Match) -> Display:
    return cast(Display, import_module(f"chalker.cli.boards.{timeline_of(match).rules.family}"))


def scoreboard(match: Match, *, statistics: bool) -> RenderableType:
    view = match.view()
    if "notice" in view:
        parts = [_saved_score(match, view), plain(view["notice"], "yellow")]
    else:
        display = display_of(match)
        parts = [display.board(match)]
        if statistics and (figures := display.statistics(match)):
            parts.append(figures)
    if view["over"]:
        parts.append(plain(f"Match over: {match.result()}", "bold green"))
    return Group(*parts)


def print_match(match: Match, as_json: bool) -> None:
    if as_json:
        print_json(match.view())
    else:
        console().print(scoreboard(match, statistics=True))


def _saved_score(match: Match, view: Json) -> RenderableType:
    """A score that today's rules do not reproduce cannot be trusted to fit the family's board."""
    keys = [key for key in timeline_of(match).rules.seen_keys if key in view["players"][0]]
    table = Table("Player", *map(str.capitalize, keys), title=plain(view["game"], "bold"), box=box.SIMPLE_HEAD)
    for player in view["players"]:
        table.add_row(plain(player["name"]), *(Text(json.dumps(player.get(key))) for key in keys))
    return table
