"""The worker's calls about trained players."""

import base64
from collections.abc import Sequence
from pathlib import Path

from chalker.core.rules import Json
from chalker.race.computer.player_file import player_from
from chalker.race.computer.trained import adopt
from chalker.race.rulebook import load


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder = folder

    def use(self, data: str, name: str, rulebook: Json | str | None = None) -> Json:
        """Use a player's file, given in base64, until the worker ends.

        With a `rulebook`, which is a mapping or the name of a file, refuse a player that does not know its rules.
        """
        player = player_from(base64.b64decode(data), name)
        if rulebook is not None:
            player.check(load(self._folder / rulebook if isinstance(rulebook, str) else rulebook).spec, name)
        adopt(player)
        return {"game": player.game}
