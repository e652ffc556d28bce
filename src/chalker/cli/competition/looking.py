"""The commands that show or export a competition, and change nothing."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from chalker import ChalkerError, SaveError
from chalker.cli.arguments import AsJson, Presets
from chalker.cli.columns import in_columns
from chalker.cli.competition.display import print_card, print_draw, print_fixtures, say
from chalker.cli.competition.files import find_competition, list_competitions, open_competition
from chalker.cli.competition.finding import find_fixture, require_entrant
from chalker.cli.competition.flags import Which
from chalker.cli.files import write_output
from chalker.cli.outputs import check_outputs
from chalker.cli.terminal import note, print_json
from chalker.club.competition.competition import view_of
from chalker.club.competition.sheets.page import page
from chalker.club.competition.sheets.rows import card_rows, result_rows, table_rows
from chalker.core.rules import Json
from chalker.core.sheet.export import csv_text


def list_all(presets: Presets = None, as_json: AsJson = False) -> None:
    """List your competitions, the last changed first."""
    listed: list[Json] = []
    for number, file in enumerate(list_competitions(), 1):
        try:
            view = view_of(open_competition(file, presets))
        except SaveError as problem:
            note(f"skipped {problem}")
            continue
        progress = {"done": view["done"], "fixtures": len(view["fixtures"]), "winners": view["winners"]}
        changed = f"{datetime.fromtimestamp(file.stat().st_mtime):%Y-%m-%d %H:%M}"
        about = {"id": view["id"], "name": view["name"], "format": view["format"], "game": view["game"]}
        listed.append({"number": number, "file": str(file), "changed": changed, **about, **progress})
    if as_json:
        print_json(listed)
    elif listed:
        keys = ("number", "changed", "name", "format", "game")
        rows = [[*(str(each[key]) for key in keys), _standing(each)] for each in listed]
        print(in_columns(["No.", "Changed", "Name", "Format", "Game", "Standing"], rows))
    else:
        say("There is no competition yet. Make one with `chalker competition new`.")


def _standing(listed: Json) -> str:
    return (
        f"Won by {' and '.join(listed['winners'])}"
        if listed["winners"]
        else f"{listed['done']} of {listed['fixtures']} done"
    )


def show(
    fixture: Annotated[str | None, typer.Argument(metavar="[FIXTURE]", help="Show only this, with its card.")] = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Show the draw, the tables, and who is on each board."""
    view = view_of(open_competition(find_competition(which), presets))
    found = None if fixture is None else find_fixture(view, fixture).fixture
    if as_json:
        print_json(found or view)
    elif found:
        print_card(view, found)
    else:
        print_draw(view)


def fixtures(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Only this entrant's.")] = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """List every fixture, with its id, date and score."""
    view = view_of(open_competition(find_competition(which), presets))
    entrant = None if name is None else require_entrant(view, name)
    listed = [each for each in view["fixtures"] if entrant is None or entrant in each["sides"]]
    if as_json:
        print_json(listed)
    else:
        print_fixtures(view, listed)


def export(
    results: Annotated[Path | None, typer.Option(metavar="FILE", help="Fixtures and their scores, as CSV.")] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The tables, or a bracket's places, as CSV.")
    ] = None,
    cards: Annotated[Path | None, typer.Option(metavar="FILE", help="Each match of the team cards, as CSV.")] = None,
    html: Annotated[Path | None, typer.Option("--page", metavar="FILE", help="A page to print, as HTML.")] = None,
    fixture: Annotated[str | None, typer.Option(metavar="ID", help="With --page: only this fixture's card.")] = None,
    which: Which = None,
    presets: Presets = None,
) -> None:
    """Write results or tables as CSV, or a page to print. A FILE of - is standard output."""
    outputs = {"--results": results, "--table": table, "--cards": cards, "--page": html}
    if not any(outputs.values()):
        raise ChalkerError(f"say what to write, with any of {', '.join(outputs)}")
    if fixture and not html:
        raise ChalkerError("--fixture goes with --page")
    check_outputs(outputs, reads=[file := find_competition(which)])
    view = view_of(open_competition(file, presets))
    if html:
        write_output(html, page(view, None if fixture is None else find_fixture(view, fixture).fixture["id"]))
    for path, rows in ((results, result_rows), (table, table_rows), (cards, card_rows)):
        if path:
            write_output(path, csv_text(rows(view)), "utf-8-sig")
