"""Putting a trained player's file to use."""

import os
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.text import printable, quote
from chalker.match import Match, timeline_of


def use_player(file: str | os.PathLike[str], match: Match | None = None) -> None:
    """From now on in this process, let the file serve `hard`, hints, review and `simulate` in the games that it knows.

    With a `match`, refuse a player that does not know its rules.
    """
    from chalker.race.computer.player_file import read_player
    from chalker.race.computer.trained import adopt
    from chalker.race.rules import RaceRules

    if not isinstance(file, str | os.PathLike):
        raise SetupError(f"a trained player is named by a file's path, not {quote(file)}")
    player = read_player(Path(file))
    if match is not None:
        if not isinstance(rules := timeline_of(match).rules, RaceRules):
            raise SetupError(f"only a race game has a trained player, and {printable(rules.game)} is {rules.family}")
        player.check(rules.spec, printable(str(file)))
    adopt(player)
