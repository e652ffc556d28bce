"""How soon the opponents will finish, reduced to the nearest of the few cases that the tables hold."""

import math
from collections.abc import Iterable, Sequence

from chalker.darts.coach.outlook import Outlook

_VISITS_COMPARED = 4

_STILL_SCORING = ((0, 0, 0, 0.4), (0, 0, 0.25), (0, 0, 0.6))
_SETTING_UP = ((0, 0.1, 0.25), (0, 0.25, 0.6), (0, 0.55, 0.75), (0, 0.8, 0.85))
_ON_A_FINISH = (
    *((0.12, later) for later in (0.15, 0.3, 0.55, 0.85)),
    *((0.25, later) for later in (0.3, 0.55, 0.85)),
    *((0.45, later) for later in (0.55, 0.85)),
    *((now, 0.85) for now in (0.7, 0.9)),
)
THREATS = tuple(map(Outlook, (*_STILL_SCORING, *_SETTING_UP, *_ON_A_FINISH)))
"""Each is the chance that some opponent finishes in their next visit, in the one after if it is reached, and so on."""


def nearest_threat(opponents: Iterable[Outlook]) -> int | None:
    """A place in `THREATS`, or None if the opponents are too far off to matter."""
    unfinished = [math.prod(column) for column in zip(*map(_still_playing, opponents), strict=True)]
    if not unfinished:
        return None
    return min(_CASES, key=lambda threat: math.dist(_CASES[threat], unfinished))


def _still_playing(outlook: Outlook) -> Sequence[float]:
    return outlook.unfinished(_VISITS_COMPARED)[1:]


_CASES: dict[int | None, Sequence[float]] = {None: _still_playing(Outlook([0.0]))}
_CASES.update(enumerate(map(_still_playing, THREATS)))
