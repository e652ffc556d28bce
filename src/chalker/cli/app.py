"""The `chalker` command: gathers the commands, and turns bad input into one message and exit code 2."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from chalker import ChalkerError, __version__
from chalker.cli.own_players import use_own_players
from chalker.cli.streams import standard_streams
from chalker.cli.terminal import note
from chalker.core.text import reason

COMMANDS = {
    "Score a match": ("serve", "play", "resume", "score", "games", "site"),
    "Look back": ("saves", "show", "stats", "review"),
    "Run a club": ("host", "competition", "table", "people", "season", "ratings", "handicaps"),
    "Darts advice": ("checkout", "aim"),
    "Design a race game": ("check", "simulate", "solve", "train"),
}
_WITH_COMPUTERS = {"serve", "play", "resume", "score", "site", "review", "host", "simulate"}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"chalker {__version__}")
        raise typer.Exit


def _chalker(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Referee and score darts, snooker and race games.

    Start with `chalker serve` for the tablet app, or `chalker play X01_501 --players Ann,Bo` to score here.
    """
    if context.invoked_subcommand in _WITH_COMPUTERS:
        use_own_players()


def build_app(only: str | None = None) -> typer.Typer:
    """Every command or, so that a run imports no more than it needs, only the one named."""
    app = typer.Typer(
        name="chalker",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_chalker)
    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [only] if only in panels else panels:
        command = getattr(import_module(f"chalker.cli.commands.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panels[name])
        else:
            app.command(name, rich_help_panel=panels[name])(command)
    return app


def main() -> None:
    try:
        with standard_streams():
            build_app(only=sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="chalker")
    except ChalkerError as problem:
        note(f"error: {problem}")
        sys.exit(2)
    except OSError as problem:
        note(f"error: {reason(problem)}" + (f": {problem.filename}" if problem.filename else ""))
        sys.exit(2)
