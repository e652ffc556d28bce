from collections.abc import Callable

import typer

from chalker.cli.competition import creating, looking, organising, scoring

competition = typer.Typer(
    no_args_is_help=True,
    help="Run a knockout, a league or a team night.\n\n"
    "Start with `new`. Every other command works on the competition last changed, unless `-c` names another.",
)

_PANELS: dict[str, dict[str, Callable[..., None]]] = {
    "The draw": {
        "new": creating.new,
        "show": looking.show,
        "fixtures": looking.fixtures,
        "export": looking.export,
        "list": looking.list_all,
    },
    "Results": {
        "play": scoring.play,
        "result": scoring.result,
        "walkover": scoring.walkover,
        "line-up": scoring.line_up,
        "put-back": scoring.put_back,
        "undo": organising.undo,
        "redo": organising.redo,
    },
    "Entrants": {
        "enter": organising.enter,
        "change": organising.change_entrant,
        "withdraw": organising.withdraw,
        "reinstate": organising.reinstate,
        "adjust": organising.adjust,
        "choose": organising.choose,
    },
    "Boards and dates": {
        "call": organising.call,
        "mark": organising.mark,
        "boards": organising.boards,
        "date": organising.date,
    },
}

for _panel, _commands in _PANELS.items():
    for _name, _command in _commands.items():
        _settings = {"ignore_unknown_options": _name == "adjust"}  # Points may be -2.
        competition.command(_name, rich_help_panel=_panel, context_settings=_settings)(_command)
