"""From a sheet's text to actions, and from those to the timeline."""

import re
from typing import Any

from chalker.core.errors import IllegalAction, UnreadableAction
from chalker.core.players import is_placeholder, name_key
from chalker.core.rules import Rules
from chalker.core.sheet.rows import Line
from chalker.core.text import quote
from chalker.core.timeline import MAX_ACTION_LENGTH, Timeline

CURSOR_STEPS = {"undo": -1, "redo": 1}

_CELL = re.compile(r'[^,;\t"\ufeff]+')


class Reader:
    """A game's notation, as a sheet needs it. It remembers its answers, since sheets repeat themselves."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules, self.style = rules, rules.sheet_style()
        are_placeholders = all(map(is_placeholder, rules.players))
        self.names = () if are_placeholders else rules.players
        """The players' names, if somebody gave them."""
        self.sides = {name_key(side.name): frozenset(side.players) for side in rules.result(rules.start()).sides}
        self._spellings: dict[str, str | None] = {}

    def actions(self, text: str) -> list[str]:
        """The actions as typed. Only spaces hold a phrase together, so `ton 40` is one and `ton,40` is two."""
        return [action for cell in _CELL.findall(text) for action in self.style.split(cell.split())]

    def spelling(self, word: str) -> str | None:
        """The standard spelling; empty for what is meant as an action but cannot be one; None for other text."""
        if word not in self._spellings:
            self._spellings[word] = self._read(word)
        return self._spellings[word]

    def _read(self, word: str) -> str | None:
        if word.lower() in CURSOR_STEPS:
            return word.lower()
        try:
            return self.rules.read(word) if len(word) <= MAX_ACTION_LENGTH else None
        except IllegalAction as refusal:
            return None if isinstance(refusal, UnreadableAction) else ""

    def is_action(self, word: str) -> bool:
        return self.spelling(word) is not None

    def holds_only_actions(self, text: str) -> bool:
        actions = self.actions(text)
        return bool(actions) and all(map(self.is_action, actions))

    def is_instruction(self, word: str) -> bool:
        spelling = self.spelling(word)
        return spelling in CURSOR_STEPS or bool(spelling and self.style.is_instruction(spelling))

    def is_single_throw(self, text: str) -> bool:
        spelling = self.spelling(text)
        return bool(spelling and self.style.is_single_throw(spelling))


def enter(timeline: Timeline[Any], word: str) -> None:
    """Play an action without a time, or obey `undo` or `redo`."""
    step = CURSOR_STEPS.get(word.lower())
    if step is None:
        timeline.play(word, None)
    elif not timeline.seek(timeline.cursor + step):
        raise IllegalAction(f"there is nothing to {word.lower()}")


def play_line(timeline: Timeline[Any], reader: Reader, line: Line, source: str, advice: str = "") -> None:
    """Play a line of a plain list. `advice` follows a refusal of something unreadable."""
    for count, word in enumerate(reader.actions(line.text), 1):
        try:
            enter(timeline, word)
        except IllegalAction as refusal:
            place = f"{source}, line {line.number}, action {count}, {quote(word)}"
            raise located(refusal, place, "" if reader.is_action(word) else advice) from None


def located(refusal: IllegalAction, place: str, advice: str = "") -> IllegalAction:
    return type(refusal)(f"{place}: {refusal}{advice}", code=refusal.code, reason=refusal.reason)
