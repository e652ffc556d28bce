"""Replaying what a device has sent, so that whatever is stored opens as an ordinary save."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from chalker.core.errors import ChalkerError, SaveError
from chalker.core.json_reader import split_document
from chalker.core.save import is_ours, is_time
from chalker.core.text import quote
from chalker.match import Match, session_of

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def is_line(line: object) -> bool:
    return isinstance(line, str) and line.isascii() and line.startswith("{") and line.find("\n") == len(line) - 1


def check_id(id: str) -> str:
    """An id goes into addresses and file names."""
    if not _ID.fullmatch(id):
        raise SaveError(f"the save's id must be at most 64 letters, digits and dashes, not {quote(id)}")
    return id


def opened(lines: Sequence[str], own_files: Sequence[Path]) -> Match:
    """A rule set is looked for only among the host's own: a save can name code, and never holds any."""
    if not is_ours(split_document(lines[0])[0]):
        raise SaveError("line 0 is not a save of Chalker")
    match = Match.loads("".join(lines), presets=own_files)
    if session_of(match).read_only:
        raise SaveError(match.view()["notice"], reason="does-not-replay")
    return match


def extended(match: Match, lines: Sequence[str], earlier: Callable[[], list[str]], own_files: Sequence[Path]) -> Match:
    """The match after these journal records. The one passed in is used up, even by a refusal."""
    if all(_replays_exactly(match, line) for line in lines):
        return match
    # It may still be sound, as a record from an earlier revision of the rules is. The whole save decides.
    return opened([*earlier(), *lines], own_files)


def _replays_exactly(match: Match, line: str) -> bool:
    """Whether doing what the record says makes the engine write that very record."""
    session, written = session_of(match), list[str]()
    session.keep_journal(written.append)
    with suppress(ChalkerError, ValueError, RecursionError):
        match json.loads(line):
            case {"play": [str(action), _, at]} if at is None or is_time(at):
                session.timeline.play(action, at)
            case {"cursor": int(cursor)} if not isinstance(cursor, bool):
                session.timeline.seek(cursor)
    return written == [line]
