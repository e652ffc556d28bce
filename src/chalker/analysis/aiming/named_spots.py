"""The spots among which the advice chooses, and how much better an unusual one must be to be chosen."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming import model
from chalker.analysis.aiming.aims import Aims
from chalker.analysis.aiming.model import Chances, Floats
from chalker.darts.coach.advice import TWO_DART_RANGE, WORTH_PLANNING
from chalker.darts.coach.spots import BUST, SPOTS
from chalker.darts.coach.tables import TOP
from chalker.darts.dart import BULL, BY_NAME, DARTS, MISS
from chalker.darts.finishes import HIGHEST_VISIT, OutRule, checkout_route

# A spot must save this many darts to be advised, so that advice does not wander between spots that are as good.
_TO_LEAVE_THE_SCORING_SPOT = 0.004
_TO_LEAVE_THE_MIDDLE = 0.02
_TO_THROW_AWAY = 0.05
_TO_LEAVE_THE_CHART = 0.09
_WIDEST_AT_FULL_MARGIN = 10
"""Past this scatter the chart's margin shrinks, because a weaker player pays it on many more darts of a leg."""
_TIE_BREAK = 1e-5

_BEDS = np.array([DARTS.index(spot.bed) for spot in SPOTS], np.int64)
_NO_ROUTE = -1


@cache
def spot_chances(sigma: float) -> Chances:
    return model.chances_at(np.array([spot.x for spot in SPOTS]), np.array([spot.y for spot in SPOTS]), sigma)


def named_spots(sigma: float, out: OutRule = "double") -> Aims:
    chances = spot_chances(sigma)
    margin = _TO_LEAVE_THE_CHART * min(_WIDEST_AT_FULL_MARGIN / sigma, 1)
    reluctance = _reluctance(sigma) + margin * off_chart(sigma, out)
    meant_to_bust = np.array([spot is BUST for spot in SPOTS])
    return Aims(chances, np.arange(len(SPOTS), dtype=np.int64), chances, reluctance, _BEDS, meant_to_bust, 0)


def off_chart(sigma: float, out: OutRule) -> NDArray[np.bool_]:
    """[darts in hand, score, spot]: whether the spot departs from a customary way that this player could follow."""
    chart = _chart(out)
    within_reach = (chart != _NO_ROUTE) & (spot_chances(sigma).max(axis=0)[chart] >= WORTH_PLANNING)
    departs: NDArray[np.bool_] = within_reach[..., None] & (chart[..., None] != _BEDS)
    # On a long finish the chart's treble 20 is only a way to score, so the player's own way stands in for it.
    only_scoring = (chart == DARTS.index(BY_NAME["T20"])) & (np.arange(TOP + 1) > TWO_DART_RANGE)
    departs[only_scoring, _reluctance(sigma).argmin()] = False
    # Too high for a finish, only the last dart of a visit is customarily thrown at the bull.
    departs[2:, HIGHEST_VISIT + 1 :, [spot.bed.number == BULL for spot in SPOTS]] = True
    return departs


def _reluctance(sigma: float) -> Floats:
    """By spot, in any position. It is 0 for the spot at which this player scores."""
    reluctance = np.array([_TO_LEAVE_THE_MIDDLE if spot.detail else _TO_LEAVE_THE_SCORING_SPOT for spot in SPOTS])
    reluctance[[spot is BUST or spot.bed == MISS for spot in SPOTS]] = _TO_THROW_AWAY
    reluctance += _TIE_BREAK * np.arange(len(SPOTS))
    # The scoring spot is used for most of a leg, so a smaller gain earns it a detail.
    points = spot_chances(sigma) @ model.POINTS
    reluctance[(points / points.max() - reluctance / 4).argmax()] = 0
    return reluctance


@cache
def _chart(out: OutRule) -> NDArray[np.int64]:
    """[darts in hand, score]: the first bed of the customary finish."""
    beds = np.full((4, TOP + 1), _NO_ROUTE, np.int64)
    for darts in (1, 2, 3):
        for score in range(HIGHEST_VISIT + 1):
            if route := checkout_route(score, darts, out):
                beds[darts, score] = DARTS.index(route[0])
    return beds
