"""Referee and score darts, snooker and race games, and run a club's competitions and season."""

from importlib import import_module
from typing import TYPE_CHECKING

from chalker._version import __version__
from chalker.core.errors import ChalkerError, IllegalAction, SaveError, SetupError, UnreadableAction
from chalker.core.result import Result
from chalker.match import Match
from chalker.own_player import use_player

if TYPE_CHECKING:
    from chalker.club.competition import Competition
    from chalker.club.roster import Roster
    from chalker.club.season import Season

__all__ = [
    "ChalkerError",
    "Competition",
    "IllegalAction",
    "Match",
    "Result",
    "Roster",
    "SaveError",
    "Season",
    "SetupError",
    "UnreadableAction",
    "__version__",
    "use_player",
]

# Imported when first used, so that starting a plain match never waits for them.
_CLUB = {"Competition": "competition", "Roster": "roster", "Season": "season"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _CLUB:
            raise AttributeError(f"module 'chalker' has no attribute {name!r}")
        return getattr(import_module(f"chalker.club.{_CLUB[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
