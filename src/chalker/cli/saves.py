"""Finding and opening saves."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from chalker import Match, SaveError
from chalker.cli.arguments import preset_sources
from chalker.cli.claims import claim
from chalker.core.json_reader import MAX_SAVE_SIZE
from chalker.core.text import quote, read_text
from chalker.folders import saves_folder


def list_saves(folder: Path | None = None) -> list[Path]:
    """The saves in a folder (the user's own by default), the last played first."""
    files = filter(Path.is_file, (folder or saves_folder()).glob("*.json"))
    return sorted(files, key=lambda file: (file.stat().st_mtime, file.name), reverse=True)


def find_save(name: str | None) -> Path:
    """A save by its path, its name in the saves folder or its number in the list; else the latest."""
    if name is not None:
        for file in (Path(name), saves_folder() / name, saves_folder() / f"{name}.json"):
            if file.exists():
                return file
        if not re.fullmatch(r"[0-9]{1,9}", name):
            raise SaveError(f"there is no save {quote(name)}; `chalker saves` lists them")
    saves = list_saves()
    if not saves:
        raise SaveError(f"there are no saves in {saves_folder()}; start a match with `chalker play`")
    if not 1 <= (number := int(name or 1)) <= len(saves):
        raise SaveError(f"there is no save number {number}; `chalker saves` lists {len(saves)}")
    return saves[number - 1]


def read_save_text(file: Path) -> str:
    return read_text(file, MAX_SAVE_SIZE, SaveError)


def open_save(file: Path, presets: Sequence[Path] | None = None) -> Match:
    text = read_save_text(file)
    try:
        return Match.loads(text, presets=preset_sources(presets))
    except SaveError as problem:
        raise SaveError(f"{file}: {problem}", code=problem.code, reason=problem.reason) from None


@contextlib.contextmanager
def new_save(game: str, file: Path | None = None) -> Iterator[Path]:
    """Claim this new file or, by default, an unused name in the saves folder."""
    with contextlib.ExitStack() as held:
        for candidate in [file] if file else _names_for(game):
            try:
                held.enter_context(claim(candidate, new=True))
                break
            except SaveError as problem:
                if file or problem.reason not in ("in-use", "save-exists"):
                    raise
        yield candidate


def _names_for(game: str) -> Iterator[Path]:
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-" + re.sub(r"[^A-Za-z0-9_]+", "-", game)[:40].strip("-")
    names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in itertools.count(1))
    return (file for name in names if not (file := saves_folder() / name).exists())
