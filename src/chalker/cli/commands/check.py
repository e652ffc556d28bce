import json
from typing import Annotated

import typer

from chalker import SetupError
from chalker.catalogue.games import Catalogue
from chalker.cli.arguments import AsJson, Presets, Settings, preset_sources, read_settings
from chalker.cli.terminal import note, print_json
from chalker.core.options import combine_options
from chalker.core.text import fold, printable


def check(
    rulebook: Annotated[
        str | None, typer.Argument(metavar="RULEBOOK", help="A rulebook's path, or a race game's name.")
    ] = None,
    settings: Settings = None,
    presets: Presets = None,
    as_json: AsJson = False,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema for editors instead.")] = False,
) -> None:
    """Find a rulebook's errors, and warn of its dead ends.

    The exit code is 2 if there is an error. Warnings leave it at 0.
    """
    from chalker.race.rulebook.check import check as check_rulebook
    from chalker.race.rulebook.keys.schema import schema as rulebook_schema

    if schema:
        print(json.dumps(rulebook_schema(), indent=2))
        return
    if rulebook is None:
        raise SetupError("name a rulebook to check, as in `chalker check mygame.md`")
    game = Catalogue(preset_sources(presets)).find(rulebook)
    if game.family != "race":
        raise SetupError(f"{printable(game.name)} is a game of {game.family}; only race games have rulebooks")
    options = combine_options(game.setup.options, read_settings(settings))
    rule_keys = {key: value for key, value in options.items() if fold(key) not in ("computers", "shuffle")}
    verdict = check_rulebook(game.setup.base, rule_keys)
    if as_json:
        print_json(verdict.as_json())
    else:
        for warning in verdict.warnings:
            print(f"warning: {warning}", flush=True)
    for error in verdict.errors:
        note(f"error: {error}")
    if verdict.rulebook is None:
        raise typer.Exit(2)
    if not as_json:
        count = len(verdict.warnings)
        print(f"{verdict.rulebook.title}: no errors, {count or 'no'} warning{'' if count == 1 else 's'}.")
