"""The user's roster, in one file beside their saves."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from chalker import Roster, SaveError
from chalker.cli.files import replace_file
from chalker.core.json_reader import MAX_SAVE_SIZE
from chalker.core.text import read_text, reason
from chalker.folders import saves_folder


def roster_path() -> Path:
    return saves_folder().with_name("roster.json")


def read_roster(file: Path | None = None) -> Roster:
    if file is None and not roster_path().exists():
        return Roster()
    text = read_text(file := file or roster_path(), MAX_SAVE_SIZE, SaveError)
    try:
        return Roster.loads(text)
    except SaveError as problem:
        raise SaveError(f"{file}: {problem}", code=problem.code, reason=problem.reason) from None


@contextlib.contextmanager
def changing_roster() -> Iterator[Roster]:
    """The roster is written when the block ends, and not at all if the block raises."""
    from chalker.cli.claims import claim  # It is slow to import, and most commands only read the roster.

    with claim(file := roster_path(), new=False):
        yield (roster := read_roster())
        try:
            replace_file(file, roster.dumps().encode())
        except OSError as problem:
            raise SaveError(f"cannot save to {file}: {reason(problem)}", code="not-saved") from None
