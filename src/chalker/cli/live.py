"""Scoring at the keyboard: show the board, read a line, play it."""

import contextlib
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from rich.console import RenderableType
from rich.table import Table

from chalker import ChalkerError, IllegalAction, Match
from chalker.cli.live_save import saving
from chalker.cli.questions import answer
from chalker.cli.scoreboard import display_of, scoreboard
from chalker.cli.terminal import console, note, plain
from chalker.core.rules import Json
from chalker.core.sheet.actions import Reader
from chalker.core.text import quote
from chalker.match import session_of

_COMMAND_HELP = [
    ("undo, redo", "Take back your last action, or repeat it"),
    ("hint", "Advice for the player whose turn it is"),
    ("stats", "The statistics so far"),
    ("quit", "Leave; `chalker resume` goes on from here"),
]
_QUIT = ("quit", "exit", "q")
_RECENT_LINES = 8


class Adviser(Protocol):
    """Who chooses the computer's actions and gives hints: the match's own rules, or a solved table."""

    def computer_action(self) -> str | None: ...

    def hint(self) -> Json | None: ...


def play_live(match: Match, file: Path, adviser: Adviser, as_json: bool) -> None:
    """Score until the player quits or the input ends. The caller holds the claim on `file`."""
    with saving(file, session_of(match)), contextlib.suppress(EOFError, KeyboardInterrupt):
        _Scorer(match, adviser, as_json).run()
    note(f"Saved as {file}")


class _Scorer:
    def __init__(self, match: Match, adviser: Adviser, as_json: bool) -> None:
        self._match, self._adviser, self._as_json = match, adviser, as_json
        self._session = session_of(match)
        self._timeline, self._reader = self._session.timeline, Reader(self._session.rules)
        self._console = console()
        self._at_keyboard = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
        self._played: list[tuple[int | None, list[str]]] = []
        self._messages: list[RenderableType] = []
        self._commands: dict[str, Callable[[], None]] = {
            "undo": lambda: self._move_cursor(self._timeline.take_back, "undo", "Undone."),
            "redo": lambda: self._move_cursor(self._timeline.put_back, "redo", "Redone."),
            "hint": self._hint,
            "stats": self._stats,
            "help": self._help,
            "?": self._help,
        }

    def run(self) -> None:
        if self._at_keyboard:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (importing it gives `input` line editing and history)
            self._messages.append(plain("Type actions and press Enter; `help` lists them.", "dim"))
        self._attempt("the computer's turn", self._let_computers_play)
        while True:
            self._show()
            line = input(self._prompt() if self._at_keyboard else "")
            for word in self._reader.actions(line.partition("#")[0]) or self._default_action(line):
                if word.lower() in _QUIT:
                    if self._played or self._messages:
                        self._show()
                    return
                if not self._attempt(quote(word), partial(self._obey, word)):
                    break

    def _attempt(self, what: str, step: Callable[[], None]) -> bool:
        try:
            step()
        except ChalkerError as refusal:
            message = f"Not entered, {what}: {refusal}"
            if self._at_keyboard:
                self._messages.append(plain(message, "bold red"))
            else:
                note(message)
            return False
        return True

    def _obey(self, word: str) -> None:
        if command := self._commands.get(word.lower()):
            command()
        else:
            question = self._session.question(word) if self._at_keyboard else None
            self._play(answer(question, input) if question else word)
            self._let_computers_play()

    def _play(self, action: str) -> None:
        logged = self._match.play(action)
        player = self._timeline.entries[-1].player
        if not self._played or self._played[-1][0] != player:
            self._played.append((player, []))
        self._played[-1][1].append(logged)

    def _let_computers_play(self) -> None:
        while action := self._adviser.computer_action():
            self._play(action)

    def _default_action(self, line: str) -> list[str]:
        """Enter alone throws, or lets a waiting computer player go on."""
        if line.strip() or not self._at_keyboard:
            return []
        if action := self._adviser.computer_action():
            return [action]
        return ["throw"] if self._match.chances() else []

    def _move_cursor(self, move: Callable[[], bool], verb: str, done: str) -> None:
        if not move():
            raise IllegalAction(f"there is nothing to {verb}")
        self._played.clear()
        self._messages.append(plain(done))

    def _hint(self) -> None:
        hint = self._adviser.hint()
        self._messages.append(plain(f"Hint: {hint['text']}" if hint else "There is no hint here.", "cyan"))

    def _stats(self) -> None:
        self._messages.append(display_of(self._match).statistics(self._match) or plain("No statistics yet."))

    def _help(self) -> None:
        table = Table.grid(padding=(0, 2))
        for action, meaning in [*display_of(self._match).notation(self._match), *_COMMAND_HELP]:
            table.add_row(plain(action, "bold"), plain(meaning))
        self._messages.append(table)

    def _prompt(self) -> str:
        turn = self._session.rules.turn(self._timeline.state)
        name = "" if turn is None else plain(self._session.rules.players[turn]).plain
        return f"{name} (Enter throws)> " if self._match.chances() else f"{name}> "

    def _show(self) -> None:
        view = self._match.view()
        if self._as_json:
            print(json.dumps(view), flush=True)
        else:
            if self._at_keyboard:
                self._console.clear()
            self._console.print(scoreboard(self._match, statistics=view["over"]))
            for player, actions in self._played[-_RECENT_LINES:]:
                name = "Entered" if player is None else self._session.rules.players[player]
                self._console.print(plain(f"{name}: {' '.join(actions)}", "dim"))
        for message in self._messages:
            console(stderr=self._as_json).print(message)
        self._played.clear()
        self._messages.clear()
