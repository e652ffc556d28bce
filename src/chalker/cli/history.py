"""The user's saved matches as a season, and the flags that choose part of it."""

import contextlib
import gc
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from chalker import ChalkerError, SaveError
from chalker.cli.arguments import preset_sources
from chalker.cli.roster_file import read_roster
from chalker.cli.save_index import SaveIndex
from chalker.cli.terminal import note
from chalker.club.ledger import Ledger
from chalker.club.record import Record
from chalker.club.season import Season, season_of
from chalker.folders import competitions_folder, saves_folder

Sources = Annotated[
    list[Path] | None,
    typer.Option("--saves", metavar="PATH", help="Read this save or folder instead of your own saves. Repeatable."),
]
OneGame = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="Only this game, such as X01_501, or kind, such as X01.")
]
Since = Annotated[str | None, typer.Option("--since", metavar="DATE", help="From this day, month or year: 2026-09.")]
Until = Annotated[str | None, typer.Option("--until", metavar="DATE", help="To the end of this day, month or year.")]
OneCompetition = Annotated[
    str | None, typer.Option("--competition", metavar="NAME", help="Only the matches of this competition.")
]


@contextlib.contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Records hold no cycles, and searching many thousands of them for one doubles the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def read_season(sources: Sequence[Path] | None, presets: Sequence[Path] | None) -> tuple[Season, list[str]]:
    ledger, skipped = read_ledger(sources, presets)
    return season_of(ledger), skipped


def read_ledger(
    sources: Sequence[Path] | None, presets: Sequence[Path] | None, latest: int | None = None
) -> tuple[Ledger, list[str]]:
    """The matches in those files and folders (by default, the user's own), and why any save was skipped.

    Only a save found in a folder is skipped. One that was asked for by name must open.
    `latest` reads only that many of each folder's, the last played.
    """
    if missing := [source for source in sources or () if not source.exists()]:
        raise ChalkerError(f"there is no save or folder {missing[0]}")
    index, roster = SaveIndex(preset_sources(presets)), read_roster()
    records: list[Record] = []
    skipped, own = [], [saves_folder(), competitions_folder()]
    with garbage_collection_paused():
        for source in {source.resolve(): source for source in sources or own}.values():
            by_name = source.exists() and not source.is_dir()
            found = index.contents(source.parent, source.name) if by_name else index.contents(source, latest=latest)
            if by_name and found.faulty:
                raise SaveError(found.faulty[0])
            records += found.records
            skipped += [*found.faulty, *(f"{file}: it no longer replays as it was played" for file in found.distrusted)]
        ledger = Ledger.of(records, index.groups, roster)
    for problem in sorted(skipped) if latest is None else ():
        note(f"skipped {problem}")
    return ledger, sorted(skipped)
