"""Writing to the terminal, where users' text must stay text."""

import json
import os
import re
import shlex
import shutil
import sys
from typing import TYPE_CHECKING, TextIO

from rich.console import Console
from rich.text import Text

from chalker.cli.streams import silence
from chalker.core.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_PIPED_WIDTH = 100


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup, and styles nothing when piped or under NO_COLOR."""
    stream: TextIO = sys.stderr if stderr else sys.stdout
    on_screen = stream.isatty()
    return Console(
        file=stream,
        force_terminal=on_screen,
        color_system="auto" if on_screen and not os.environ.get("NO_COLOR") else None,
        width=None if on_screen else shutil.get_terminal_size((_PIPED_WIDTH, 24)).columns,
        markup=False,
        emoji=False,
        highlight=False,
    )


def plain(text: str, style: str = "") -> Text:
    """Users' text, with no markup and no control characters."""
    return Text(printable(text), style=style)


def note(text: str) -> None:
    """A message on standard error, never wrapped."""
    try:
        print("\n".join(map(printable, text.split("\n"))), file=sys.stderr, flush=True)
    except OSError:  # With nowhere to say so, carry on.
        silence(sys.stderr.fileno())


def shell_word(text: str) -> str:
    """The text as one argument that a user can paste. Windows' command prompt takes single quotes literally."""
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def progress() -> "Progress":
    """A progress bar on standard error, shown only on a screen and cleared when done."""
    from rich.progress import (
        BarColumn,
        Progress,
        TaskProgressColumn,
        TextColumn,
        TimeElapsedColumn,
        TimeRemainingColumn,
    )

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
