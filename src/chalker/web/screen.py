"""The worker's calls for a display in a second window, which has no engine of its own."""

from collections.abc import Sequence
from pathlib import Path

from chalker.club.scorecards import highlights, scorecard
from chalker.core.rules import Json
from chalker.core.scorecard import Scorecard


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._shown: dict[str, Scorecard] = {}

    def show(self, snapshot: Json, details: Json) -> Json:
        """A match's `card`, and the `highlights` of all that have been shown."""
        card = self._shown[snapshot["id"]] = scorecard(snapshot, details, snapshot["fixture"])
        return {"card": card, "highlights": highlights(self._shown.values())}
