"""The worker's calls for a display in a second window, which has no engine of its own."""

from collections.abc import Sequence
from pathlib import Path

from chalker.club.scorecards import scorecard
from chalker.core.rules import Json
from chalker.core.scorecard import Scorecard


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        """A scorecard needs no file."""

    def card(self, snapshot: Json, details: Json) -> Scorecard:
        return scorecard(snapshot, details, snapshot["fixture"])
