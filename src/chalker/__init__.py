"""Referee and score darts, snooker and race games."""

from chalker._version import __version__
from chalker.club.roster import Roster
from chalker.club.season import Season
from chalker.core.errors import ChalkerError, IllegalAction, SaveError, SetupError, UnreadableAction
from chalker.core.result import Result
from chalker.match import Match

__all__ = [
    "ChalkerError",
    "IllegalAction",
    "Match",
    "Result",
    "Roster",
    "SaveError",
    "Season",
    "SetupError",
    "UnreadableAction",
    "__version__",
]
