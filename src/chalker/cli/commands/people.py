import contextlib
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from chalker import ChalkerError, Match, Roster, SetupError
from chalker.catalogue.games import FAMILY_OF_MAPPINGS, Catalogue
from chalker.cli.arguments import AsJson, Game, Presets, Settings, preset_sources, read_names, read_settings
from chalker.cli.history import read_ledger, read_season
from chalker.cli.roster_file import changing_roster, read_roster
from chalker.cli.terminal import console, plain, print_json
from chalker.club.roster import handicap_of
from chalker.core.text import count_of

people = typer.Typer()
Name = Annotated[str, typer.Argument(metavar="NAME")]


@people.callback(invoke_without_command=True)
def show(context: typer.Context, as_json: AsJson = False) -> None:
    """Keep the roster: add, rename and merge people, and set their handicaps."""
    if context.invoked_subcommand:
        return
    roster = read_roster()
    if as_json:
        print_json([asdict(person) | {"other_names": roster.other_names(person.id)} for person in roster])
        return
    table = Table("Name", "Also known as", "Handicaps", box=box.SIMPLE_HEAD)
    for person in roster:
        handicaps = ", ".join(f"{_handicap_labels().get(key, key)}: {start}" for key, start in person.handicaps.items())
        table.add_row(*map(plain, (person.name, ", ".join(roster.other_names(person.id)), handicaps)))
    console().print(table if len(roster) else "Nobody is on the roster yet. Try `chalker people add Ann Bo`.")


@cache
def _handicap_labels() -> dict[str, str]:
    """By key. The roster keeps only the key, which stands for itself if no built-in game has it."""
    catalogue = Catalogue()
    games = map(catalogue.find, catalogue.names())
    # A rulebook gives no handicap, and is slow to read.
    handicaps = (game.create({}).handicap for game in games if game.family != FAMILY_OF_MAPPINGS)
    return {each.key: each.label for each in handicaps if each}


def _add_if_a_guest(roster: Roster, name: str) -> None:
    """Someone who has played is no typing slip, so they need not be added first."""
    if not roster.get(name):
        with contextlib.suppress(ChalkerError):
            ledger = read_ledger(None, None)[0]
            roster.add(ledger.name(ledger.find(name)))


def _say(text: str) -> None:
    console().print(plain(text), soft_wrap=True)


@people.command()
def add(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...")] = None,
    from_saves: Annotated[bool, typer.Option("--from-saves", help="Add everyone in your saved matches.")] = False,
    from_roster: Annotated[
        Path | None, typer.Option("--from-roster", metavar="FILE", help="Add everyone on another device's roster.")
    ] = None,
) -> None:
    """Add people. Their earlier matches join them by name."""
    if not (names or from_saves or from_roster):
        raise SetupError("give the names to add, or --from-saves")
    with changing_roster() as roster:
        before = len(roster)
        if from_roster:
            roster.absorb(read_roster(from_roster))
        for name in (name for typed in names or () for name in read_names(typed) or [typed]):
            roster.add(name)
        for player in read_season(None, None)[0].players() if from_saves else ():
            if not roster.get(player["name"]):
                roster.add(player["name"])
    _say(f"Added {count_of(len(roster) - before, 'name')}; the roster has {len(roster):,}.")


@people.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(metavar="NEW_NAME")]) -> None:
    """Change a person's name. Their matches follow them."""
    with changing_roster() as roster:
        _add_if_a_guest(roster, name)
        person = roster.rename(name, new_name)
    _say(f"{name} is now {person.name}.")


@people.command()
def merge(name: Name, into: Annotated[str, typer.Argument(metavar="INTO")]) -> None:
    """Count NAME's matches as INTO's. Either may be a name from your saves that is not on the roster."""
    with changing_roster() as roster:
        read_ledger(None, None)[0].check_merge(name, into)
        kept = roster.merge(name, (roster.get(into) or roster.add(into)).id)
    _say(f"{name}'s matches now count as {kept.name}'s. `chalker people unmerge` undoes it.")


@people.command()
def unmerge(name: Name) -> None:
    """Undo a merge."""
    with changing_roster() as roster:
        person = roster.unmerge(name)
    _say(f"{person.name} is a separate person again.")


@people.command()
def remove(name: Name) -> None:
    """Take a person off the roster. Their matches stay, as a guest's."""
    with changing_roster() as roster:
        roster.remove(name)
    _say(f"{name} is off the roster.")


@people.command(context_settings={"ignore_unknown_options": True})  # A handicap may be -10.
def handicap(
    name: Name,
    game: Game,
    value: Annotated[str, typer.Argument(metavar="VALUE", help="A start such as 401 or -10, or `none`.")],
    settings: Settings = None,
    presets: Presets = None,
) -> None:
    """Set the handicap that a person takes into every match of that game."""
    match = Match(game, options=read_settings(settings), presets=preset_sources(presets))
    with changing_roster() as roster:
        _add_if_a_guest(roster, name)
        person = roster.set_handicap(name, match, None if value.strip().casefold() == "none" else value)
    kind = handicap_of(match)
    _say(f"{kind.label} for {person.name}: {person.handicaps.get(kind.key, kind.scratch)}.")
