from dataclasses import asdict
from typing import Annotated

import typer
from rich import box
from rich.console import Group, RenderableType
from rich.table import Table

from chalker import SetupError
from chalker.catalogue.games import Catalogue
from chalker.cli.arguments import AsJson, Presets, preset_sources
from chalker.cli.terminal import console, note, plain, print_json
from chalker.core.rules import Json
from chalker.folders import config_folder


def games(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Show this game's options.")] = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """List the games, or one game's options."""
    catalogue = Catalogue(preset_sources(presets))
    if game is not None:
        found = _describe(catalogue, game)
        return print_json(found) if as_json else console().print(_options(found))
    listed = []
    for name in catalogue.names():
        try:
            listed.append(_describe(catalogue, name))
        except SetupError as problem:
            note(f"{name} is left out: {problem}")
    return print_json(listed) if as_json else console().print(_listing(listed))


def _describe(catalogue: Catalogue, name: str) -> Json:
    game = catalogue.find(name)
    return {"name": game.name, "family": game.family, **asdict(game.describe())}


def _players(game: Json) -> str:
    fewest, most = game["fewest_players"], game["most_players"]
    return str(most) if fewest == most else f"{fewest}-{most}"


def _listing(listed: list[Json]) -> RenderableType:
    table = Table("Game", "Family", "Players", "About", box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    for game in listed:
        table.add_row(plain(game["name"], "bold"), game["family"], _players(game), plain(game["summary"]))
    return Group(
        table,
        "`chalker games GAME` shows a game's options.",
        plain(f"Your own presets.toml, rulebooks/ and rulesets/ go in {config_folder()}"),
    )


def _options(game: Json) -> RenderableType:
    table = Table("--set", "Default", "Takes", "Meaning", box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    for option in game["options"]:
        takes = {
            "switch": "true, false",
            "number": f"{option['lowest']} to {option['highest']}",
            "choice": ", ".join(option["choices"]),
            "numbers": f"a list, each {option['lowest']} to {option['highest']}",
            "texts": f"a list of {', '.join(option['choices'])}" if option["choices"] else "a list",
        }[option["kind"]]
        table.add_row(
            plain(option["name"] + (".NAME" if option["per_player"] else ""), "bold"),
            plain(_as_typed(option["default"])),
            plain(takes),
            plain(option["help"] or option["label"]),
        )
    return Group(plain(f"{game['title']} ({_players(game)} players)", "bold"), plain(game["summary"]), table)


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
