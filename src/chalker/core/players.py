"""Who is playing."""

import re
import unicodedata
from collections.abc import Sequence

from chalker.core.errors import SetupError
from chalker.core.text import quote, suggest

MAX_NAME_LENGTH = 200
MAX_PLAYERS = 64


def read_players(names: object) -> tuple[str, ...]:
    """Check that the names are non-empty, distinct text."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise SetupError(f"players must be a list of names, not {quote(names)}")
    if len(names) > MAX_PLAYERS:
        raise SetupError(f"{len(names)} players are more than any game takes")
    seen = set()
    for number, name in enumerate(names, 1):
        if not isinstance(name, str) or any("\ud800" <= char <= "\udfff" for char in name[:MAX_NAME_LENGTH]):
            raise SetupError(f"player {number}'s name must be Unicode text, not {quote(name)}")
        if not name.strip():
            raise SetupError(f"player {number}'s name is empty")
        if len(name) > MAX_NAME_LENGTH:
            raise SetupError(f"player {number}'s name is longer than the limit of {MAX_NAME_LENGTH} characters")
        if (as_seen := unicodedata.normalize("NFC", name.strip())) in seen:
            raise SetupError(
                f"two players are called {quote(name)}; give each a different name", reason="duplicate-name"
            )
        seen.add(as_seen)
    return tuple(names)


def count_players(game: str, players: Sequence[str] | None, fewest: int, most: int) -> tuple[str, ...]:
    """The players, if the game takes that many; with none given, the usual number of placeholders."""
    if players is None:
        return tuple(f"Player {number + 1}" for number in range(min(max(fewest, 2), most)))
    if not fewest <= len(players) <= most:
        wanted = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise SetupError(f"{game} takes {wanted} players, not {len(players)}", reason="player-count")
    return tuple(players)


def is_placeholder(name: str) -> bool:
    return re.fullmatch(r"Player [0-9]{1,2}", name) is not None


def name_key(name: str) -> str:
    """The same for two spellings of one name that differ only in letter case and spacing."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def find_player(name: object, players: Sequence[str], where: str) -> int:
    """The index of a player named in an option. Letter case matters only if it tells two apart."""
    text = name if isinstance(name, str) else quote(name)
    if text in players:
        return players.index(text)
    alike = [index for index, player in enumerate(players) if name_key(player) == name_key(text)]
    if len(alike) != 1:
        raise SetupError(f"{where}: nobody is called {quote(text)}; {suggest(text, players)}")
    return alike[0]
