"""Finding, opening and changing the files of competitions. They are journalled as the saves of matches are."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from chalker import SaveError
from chalker.cli.arguments import preset_sources
from chalker.cli.claims import claim
from chalker.cli.live_save import saving, write_save
from chalker.cli.saves import list_saves, read_save_text
from chalker.club.competition import Competition
from chalker.club.competition.competition import log_of
from chalker.core.text import quote, suggest
from chalker.folders import competitions_folder

_PATIENCE = 10


def list_competitions() -> list[Path]:
    """The last changed first."""
    return list_saves(competitions_folder())


def find_competition(name: str | None) -> Path:
    """By its path, its name or its number in the list; else the one last changed."""
    files = list_competitions()
    if name is None:
        if not files:
            raise SaveError("there is no competition yet; make one with `chalker competition new`")
        return files[0]
    for file in (Path(name), competitions_folder() / f"{_stem(name)}.json"):
        if os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return file
    if re.fullmatch(r"[0-9]{1,9}", name) and 1 <= int(name) <= len(files):
        return files[int(name) - 1]
    raise SaveError(f"there is no competition {quote(name)}; {suggest(_stem(name), (file.stem for file in files))}")


def open_competition(file: Path, presets: Sequence[Path] | None = None) -> Competition:
    text = read_save_text(file)
    try:
        return Competition.loads(text, presets=preset_sources(presets))
    except SaveError as problem:
        raise SaveError(f"{file}: {problem}", code=problem.code, reason=problem.reason) from None


def write_new(competition: Competition, file: Path | None) -> Path:
    """To this new file or, by default, to one named after the competition."""
    if file is None:
        stem = _stem(log_of(competition).title)
        names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in itertools.count(1))
        file = next(each for name in names if not (each := competitions_folder() / name).exists())
    elif file.exists():
        raise SaveError(f"{file} exists already; choose another name", reason="save-exists")
    with claim(file, new=True):
        write_save(file, log_of(competition))
    return file


@contextlib.contextmanager
def changing(file: Path, presets: Sequence[Path] | None = None) -> Iterator[Competition]:
    """Each step is on the disk before it takes effect. Boards that finish together take turns."""
    with claim(file, new=False, patience=_PATIENCE):
        competition = open_competition(file, presets)
        with saving(file, log_of(competition)):
            yield competition


def _stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.casefold())[:50].strip("-") or "competition"
