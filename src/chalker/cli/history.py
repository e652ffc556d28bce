"""Reading every saved match for its players' form."""

from collections.abc import Sequence
from pathlib import Path

from chalker import ChalkerError
from chalker.catalogue.games import Catalogue
from chalker.cli.arguments import preset_sources
from chalker.cli.saves import list_saves, open_save
from chalker.cli.terminal import note
from chalker.form import Record, records_of


def read_history(sources: Sequence[Path] | None, presets: Sequence[Path] | None) -> tuple[list[Record], list[str]]:
    """The records in those files and folders (by default, the user's saves), and why any save was skipped.

    Only a save found in a folder is skipped. One that was asked for by name must open.
    """
    if missing := [source for source in sources or () if not source.exists()]:
        raise ChalkerError(f"there is no save or folder {missing[0]}")
    Catalogue(preset_sources(presets))  # A fault in these is one error, and no reason to skip every save.
    given = [file for source in sources or () for file in (list_saves(source) if source.is_dir() else [source])]
    files = {file.resolve(): file for file in (given if sources else list_saves())}
    records, skipped = [], []
    for file in sorted(files.values()):
        try:
            records += records_of(open_save(file, presets), at=file.stat().st_mtime)
        except ChalkerError as problem:
            if file in (sources or ()):
                raise
            skipped.append(str(problem))
            note(f"skipped {problem}")
    return records, skipped
