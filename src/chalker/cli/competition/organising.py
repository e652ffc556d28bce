"""The organiser's commands: on entrants, points, boards, dates and the log."""

from typing import Annotated

import typer

from chalker import IllegalAction, SetupError
from chalker.cli.arguments import AsJson, Presets, Settings, read_names, read_settings
from chalker.cli.competition.finding import find_fixture
from chalker.cli.competition.flags import Fixture, Name, Which
from chalker.cli.competition.reporting import change
from chalker.cli.roster_file import read_roster
from chalker.club.competition.field import late_entrant
from chalker.club.competition.sheets.names import read_list
from chalker.core.text import quote


def withdraw(
    name: Name,
    strike: Annotated[bool, typer.Option("--strike", help="In a league: remove all their results too.")] = False,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Withdraw an entrant, who gives a walkover in every fixture not yet done."""
    with change(which, presets, as_json) as (competition, _):
        competition.withdraw(name, strike=strike)


def reinstate(name: Name, which: Which = None, presets: Presets = None, as_json: AsJson = False) -> None:
    """End a withdrawal. Its walkovers stand until each is put back."""
    with change(which, presets, as_json) as (competition, _):
        competition.reinstate(name)


def enter(
    entrant: Annotated[str, typer.Argument(metavar="ENTRANT", help="`Ann`, `Ann, 14` or `Lion: Ann, Bo`.")],
    against: Annotated[str | None, typer.Option(metavar="NAME", help="Take this entrant's bye.")] = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Add a late entrant in place of a bye."""
    if len(listed := read_list(entrant)) != 1:
        raise SetupError(f"enter one at a time, not {quote(entrant)}")
    with change(which, presets, as_json) as (competition, _):
        competition.enter(late_entrant(competition, listed[0], read_roster()), against=against)


def change_entrant(
    entrant: Name,
    name: Annotated[str | None, typer.Option(help="A mended name.")] = None,
    squad: Annotated[str | None, typer.Option(metavar="A,B", help="The team's whole squad.")] = None,
    settings: Settings = None,
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Change an entrant's name, squad or handicap.

    Example: `chalker competition change Ann --set handicap=14`
    """
    if name is None and squad is None and not settings:
        raise SetupError("say what to change, with --name, --squad or --set")
    with change(which, presets, as_json) as (competition, _):
        competition.change(entrant, name=name, squad=read_names(squad), options=read_settings(settings))


def adjust(
    name: Name,
    points: Annotated[int, typer.Argument(metavar="POINTS", help="Negative to dock them.")],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Add or dock table points."""
    with change(which, presets, as_json) as (competition, _):
        competition.adjust(name, points)


def choose(
    names: Annotated[list[str], typer.Argument(metavar="NAME...")],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Say who advances, among those whom a group leaves level."""
    with change(which, presets, as_json) as (competition, _):
        competition.choose(*names)


def call(
    fixture: Fixture,
    board: Annotated[int, typer.Argument(metavar="BOARD")],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Call or move a fixture to a board."""
    with change(which, presets, as_json) as (competition, view):
        competition.call(find_fixture(view, fixture).fixture["id"], board)


def mark(fixture: Fixture, name: Name, which: Which = None, presets: Presets = None, as_json: AsJson = False) -> None:
    """Name a fixture's marker."""
    with change(which, presets, as_json) as (competition, view):
        competition.mark(find_fixture(view, fixture).fixture["id"], name)


def boards(
    count: Annotated[int, typer.Argument(metavar="COUNT")],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Change the number of boards."""
    with change(which, presets, as_json) as (competition, _):
        competition.set_boards(count)


def date(
    what: Annotated[str, typer.Argument(metavar="ROUND|FIXTURE", help="A round, such as 3 or K2, or a fixture.")],
    when: Annotated[str, typer.Argument(metavar="DATE", help="2026-01-31, `2026-01-31 19:30`, or `none`.")],
    which: Which = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Give or move the date of a round or a fixture."""
    given = None if when.strip().casefold() == "none" else when
    with change(which, presets, as_json) as (competition, view):
        if what.isdecimal() or any(each["id"] == what.upper() for each in view["rounds"]):
            competition.schedule(given, round=what)
        else:
            competition.schedule(given, fixture=find_fixture(view, what).fixture["id"])


def undo(which: Which = None, presets: Presets = None, as_json: AsJson = False) -> None:
    """Take back the last step."""
    with change(which, presets, as_json) as (competition, _):
        if not competition.undo():
            raise IllegalAction("there is nothing to undo")


def redo(which: Which = None, presets: Presets = None, as_json: AsJson = False) -> None:
    """Repeat the step last taken back."""
    with change(which, presets, as_json) as (competition, _):
        if not competition.redo():
            raise IllegalAction("there is nothing to redo")
