from typing import Annotated

import typer
from rich import box
from rich.table import Column, Table

from chalker import Match, SetupError
from chalker.cli.arguments import AsJson, Game, Presets, Settings, preset_sources, read_names, read_settings
from chalker.cli.history import Sources, read_season
from chalker.cli.roster_file import changing_roster, read_roster
from chalker.cli.terminal import console, plain, print_json
from chalker.club.roster import handicap_of


def handicaps(
    game: Game,
    players: Annotated[
        str | None, typer.Option("--players", "-p", metavar="A,B", help="Among these people. By default, the roster.")
    ] = None,
    keep: Annotated[bool, typer.Option("--keep", help="Put the fair handicaps on the roster.")] = False,
    settings: Settings = None,
    saves: Sources = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Suggest handicaps from the ratings, so that everyone has an even chance.

    Example: `chalker handicaps X01_501 --players Ann,Bo`
    """
    match = Match(game, options=read_settings(settings), presets=preset_sources(presets))
    handicap, season, roster = handicap_of(match), read_season(saves, presets)[0], read_roster()
    names = read_names(players) or [person.name for person in roster] or [each["name"] for each in season.players()]
    if not names:
        raise SetupError("nobody has played yet, so there is nothing to suggest")
    fair = season.fair_handicaps(match, names)[handicap.option]
    if keep:
        with changing_roster() as roster:
            for name, value in fair.items():
                roster.set_handicap((roster.get(name) or roster.add(name)).id, match, value)
    kept = {name: person.handicaps.get(handicap.key) for name in names if (person := roster.get(name))}
    rows = [{"name": name, "fair": fair.get(name), "kept": kept.get(name)} for name in names]
    if as_json:
        print_json({"option": handicap.option, "rows": rows})
        return
    table = Table(Column(plain(handicap.label)), "Fair", "On the roster", box=box.SIMPLE_HEAD)
    for name in names:
        table.add_row(
            plain(name), str(fair.get(name, "not rated yet")), "" if kept.get(name) is None else str(kept[name])
        )
    console().print(table)
