"""Typed sheets: a match written down as its actions."""

import re
from collections.abc import Callable
from itertools import islice
from typing import Any

from chalker.core.errors import ChalkerError, IllegalAction, UnreadableAction
from chalker.core.rules import Rules
from chalker.core.sheet.rows import WORD, words
from chalker.core.text import quote
from chalker.core.timeline import MAX_ACTION_LENGTH, MAX_ACTIONS, Timeline

MAX_SHEET_SIZE = 4 << 20

_COMMENT = re.compile("#.*")
_CURSOR_STEPS = {"undo": -1, "redo": 1}


def play_sheet(timeline: Timeline[Any], text: str, source: str, note: Callable[[str], None]) -> None:
    """Play every action, without times. Only a leading title line is ever skipped, and `note` is told."""
    _check_length(text, source)
    first = True
    for number, line in enumerate(text.split("\n"), 1):
        if not line or not any(words(line)):
            continue
        if first and not any(_looks_like_action(timeline.rules, word) for word in words(line)):
            note(f"{source}, line {number}: skipped {quote(line.strip())} as a title")
        else:
            _play_line(timeline, line, f"{source}, line {number}", may_be_title=first)
        first = False


def _check_length(text: str, source: str) -> None:
    if any(islice(WORD.finditer(_COMMENT.sub("", text)), MAX_ACTIONS, None)):
        raise ChalkerError(f"{source} holds more than the limit of {MAX_ACTIONS:,} actions")


def _play_line(timeline: Timeline[Any], line: str, place: str, may_be_title: bool) -> None:
    for count, word in enumerate(words(line), 1):
        try:
            if step := _CURSOR_STEPS.get(word.lower()):
                if not timeline.seek(timeline.cursor + step):
                    raise IllegalAction(f"there is nothing to {word.lower()}")
            else:
                timeline.play(word, None)
        except IllegalAction as refusal:
            message = f"{place}, action {count}, {quote(word)}: {refusal}"
            if may_be_title and isinstance(refusal, UnreadableAction):
                message += " (if this line is a title, start it with #)"
            raise type(refusal)(message, code=refusal.code) from None


def _looks_like_action(rules: Rules[Any], word: str) -> bool:
    if len(word) > MAX_ACTION_LENGTH:
        return False
    try:
        rules.read(word)
    except IllegalAction as refusal:
        return not isinstance(refusal, UnreadableAction)
    return True
