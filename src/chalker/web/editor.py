"""The worker's calls for the rulebook editor. Each brings the draft as a file, beside any that it may extend."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypedDict

from chalker.core.errors import SetupError
from chalker.core.rules import Json
from chalker.core.text import read_text
from chalker.race.display.drafts import board_alone, with_holes
from chalker.race.display.types import Layout
from chalker.race.rulebook import SUFFIXES, Problem, RulebookError, limits, load
from chalker.race.rulebook.check import check
from chalker.race.rulebook.editing import form, starting
from chalker.race.rulebook.editing.draft import Draft
from chalker.race.rulebook.editing.tapping import BoardTool, DraftRoute, Tapping
from chalker.race.rulebook.sources import Source, is_built_in, lineage
from chalker.race.rulebook.yaml_reader import Slip
from chalker.race.trials import Play, Trial, TrialFigures
from chalker.web.bridge import without_folders

_SECONDS_AT_A_TIME = 0.15


class Finding(TypedDict):
    severity: Literal["error", "warning"]
    file: str | None
    """None for the draft itself."""
    line: int | None
    key: str | None
    message: str
    mended: str | None
    """The line as it should be."""


class Editable(TypedDict):
    fields: list[form.FormField]
    tools: list[BoardTool]
    routes: list[DraftRoute]
    seats: list[str]
    parents: dict[str, str]
    """The text of each that is not built in, by its file's name."""


class DraftReport(TypedDict):
    findings: list[Finding]
    editable: Editable | None
    """None while the YAML is broken."""
    layout: Layout | None
    """With errors there is one only if the cells have changed, and it has no rules."""
    cells: str
    """The same for every board with the same cells."""
    seatings: list[int]
    """The numbers of players, the usual one first; none if there is an error."""


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder = folder
        self._trial: tuple[int, Trial] | None = None

    def start(self, base: str | None, title: str, how: Literal["copy", "variant", "itself"], taken: list[str]) -> Json:
        """A draft's `name`, `text` and `parents`. `base` is a built-in game or a file, and `taken` other files."""
        sources = lineage(starting.NEW_GAME if base is None else base if is_built_in(base) else self._folder / base)
        first, parents = sources[0], self._own(sources if how == "variant" else sources[1:])
        if how == "itself":
            return {"name": first.path.name, "text": _text(first.path), "parents": parents}
        slug = starting.slug_for(title, [*(Path(name).stem for name in taken), *(each.slug for each in sources)])
        if how == "variant":
            return {"name": f"{slug}.md", "text": starting.variant_of(first, title, slug), "parents": parents}
        return {"name": slug + first.path.suffix, "text": starting.copy_of(first, title, slug), "parents": parents}

    def read(self, file: str) -> str:
        if Path(file).suffix.lower() not in SUFFIXES:
            raise SetupError(f"a rulebook's name must end in one of {', '.join(SUFFIXES)}")
        return _text(self._folder / file)

    def check(self, file: str, drawn: str = "") -> DraftReport:
        """`drawn` is the `cells` of the report whose layout is on show."""
        path, draft, mended = self._folder / file, None, None
        try:
            draft = Draft(path)
            rulebook, errors, warnings = check(path)
        except RulebookError as refusal:
            rulebook, errors, warnings = None, refusal.errors, refusal.warnings
            mended = refusal.mended if isinstance(refusal, Slip) else None

        def finding(severity: Literal["error", "warning"], problem: Problem) -> Finding:
            other = Path(problem.file).name if problem.file not in (None, str(path)) and problem.file else None
            message = without_folders(problem.message, self._folder)
            cure = None if other else mended
            return Finding(
                severity=severity, file=other, line=problem.line, key=problem.key, message=message, mended=cure
            )

        cells = sha256(repr(draft.board.cells).encode()).hexdigest() if draft and draft.board else drawn
        shown = rulebook or (board_alone(draft) if draft and cells != drawn else None)
        return {
            "findings": [
                *(finding("error", each) for each in errors),
                *(finding("warning", each) for each in warnings),
            ],
            "editable": self._editable(draft) if draft else None,
            "layout": with_holes(shown) if shown else None,
            "cells": cells,
            "seatings": [len(seating) for seating in rulebook.seatings] if rulebook else [],
        }

    def fill_in(self, file: str, key: str, value: bool | int | str | None) -> str:
        """This and the taps give the draft's new text."""
        return self._changed(file, lambda draft: form.fill_in(draft, key, value))

    def tap(self, file: str, how: str, details: Json) -> str:
        """`how` is a method of `Tapping`."""
        return self._changed(file, lambda draft: getattr(Tapping(draft), how)(**details))

    def trial(self, file: str, players: int, play: Play, seed: int, games: int) -> TrialFigures:
        """Play on for a moment. A new `seed` starts a new trial."""
        if self._trial is None or self._trial[0] != seed:
            self._trial = seed, Trial(load(self._folder / file, {"seats": players}).spec, play, seed)
        self._trial[1].play(games, _SECONDS_AT_A_TIME)
        return self._trial[1].figures()

    def _changed(self, file: str, change: Callable[[Draft], None]) -> str:
        try:
            draft = Draft(self._folder / file)
        except RulebookError:
            raise SetupError("the text cannot be read; mend its error first") from None
        change(draft)
        return draft.text()

    def _editable(self, draft: Draft) -> Editable:
        tapping = draft.board and Tapping(draft)
        return {
            "fields": form.fields(draft),
            "tools": tapping.tools() if tapping else [],
            "routes": tapping.routes() if tapping else [],
            "seats": list(draft.seats),
            "parents": self._own(draft.sources[1:]),
        }

    def _own(self, sources: Sequence[Source]) -> dict[str, str]:
        return {each.path.name: _text(each.path) for each in sources if each.path.is_relative_to(self._folder)}


def _text(path: Path) -> str:
    return read_text(path, limits.FILE_SIZE, SetupError)
