"""The worker's calls for the Form page."""

from collections.abc import Sequence
from pathlib import Path

from chalker.core.rules import Json
from chalker.form import Record, form_of, players_of, records_of
from chalker.match import Match


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._own_files = own_files
        self._records: dict[str, list[Record]] = {}

    def lacks(self, keys: list[str]) -> list[str]:
        """Which saves `add` has not been given yet."""
        return [key for key in keys if key not in self._records]

    def add(self, key: str, text: str, at: float) -> None:
        self._records[key] = records_of(Match.loads(text, presets=self._own_files), at)

    def page(self, keys: list[str], player: str | None) -> Json:
        """Everyone in these saves, and the form of the one named or else of the latest to play."""
        records = [record for key in keys for record in self._records.get(key, ())]
        players = players_of(records)
        return {"players": players, "form": form_of(player or players[0]["name"], records) if players else None}
