"""The visit that gives the best chance of finishing before an opponent does.

Policies here are flat, as the shipped tables hold them: one spot for each of `tables.place_in_policy`.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming.course import Course
from chalker.analysis.aiming.kernel import MOST_BEFORE_LAST_DART
from chalker.analysis.aiming.model import Floats
from chalker.analysis.aiming.named_spots import named_spots, off_chart
from chalker.analysis.aiming.x01 import game_of
from chalker.darts.coach.board import MOST_A_DART
from chalker.darts.coach.outlook import Outlook
from chalker.darts.coach.position import Position
from chalker.darts.coach.spots import BUST, SPOTS
from chalker.darts.coach.tables import POLICY_SIZE, TOP, place_in_policy
from chalker.darts.dart import MISS
from chalker.darts.finishes import OutRule, lowest_score

Policy = NDArray[np.uint8]

# What can follow a dart is a place in the policy or, after those, the end of the visit on each score; 0 is a finish.
_VISIT_ENDS = POLICY_SIZE
_VISITS_AHEAD = 60

# What a spot must add to the chance of winning the leg, to replace the one that finishes soonest.
_TO_CHANGE_THE_ADVICE = 0.0003
_TO_LEAVE_THE_CHART = 0.015
_TIE_BREAK = 1e-6


class _Darts(NamedTuple):
    """Every position with one number of darts in hand."""

    in_hand: int
    places: NDArray[np.intp]
    scores: NDArray[np.intp]
    leads_to: NDArray[np.intp]
    """[position, bed]"""
    busts: NDArray[np.bool_]
    """[position, bed]"""


def chances_after_visit(course: Course, threat: Outlook) -> Floats:
    """The chance of winning after a visit that ends on each score, for a player who then keeps to that course."""
    finishes = course.finishes.sum(axis=1)
    chances = np.zeros(TOP + 1)
    for hazard in reversed(threat.hazards_between(0, _VISITS_AHEAD)):
        chances = (1 - hazard) * (finishes + course.ends @ chances)
    chances[0] = 1
    return chances


class VisitSolver:
    """With `margins`, a spot of the `plain` policy stays unless another is clearly better."""

    def __init__(self, sigma: float, out: OutRule, plain: Policy, margins: bool = True) -> None:
        aims, departs = named_spots(sigma, out), off_chart(sigma, out)
        unusual = np.array([bool(spot.detail) or spot is BUST or spot.bed == MISS for spot in SPOTS])
        self._chances, self._plain, self._darts = aims.chances, plain, _positions(out)
        self._penalties = []
        for darts in self._darts:
            rows, kept = np.arange(len(darts.places)), plain[darts.places]
            leaves_chart = departs[darts.in_hand, darts.scores]
            leaves_chart &= ~leaves_chart[rows, kept, None]
            penalty = _TO_CHANGE_THE_ADVICE * (1 + unusual) + _TO_LEAVE_THE_CHART * leaves_chart
            penalty += _TIE_BREAK * np.arange(len(SPOTS))
            penalty[rows, kept] = 0
            misnamed = darts.busts[:, aims.hopes] != aims.meant_to_bust
            self._penalties.append(np.where(misnamed, np.inf, penalty * margins).astype(np.float32))

    def best_policy(self, after_visit: Floats) -> Policy:
        """`after_visit` is the chance of winning once the visit has ended on each score."""
        policy = self._plain.copy()
        values = np.concatenate([np.zeros(POLICY_SIZE), after_visit]).astype(np.float32)
        for darts, penalty in zip(self._darts, self._penalties, strict=True):
            by_spot = values[darts.leads_to] @ self._chances.T
            best = (by_spot - penalty).argmax(axis=1)
            policy[darts.places] = best
            values[darts.places] = by_spot[np.arange(len(best)), best]
        return policy


@cache
def places() -> NDArray[np.intp]:
    """[start of the visit, darts in hand, scored]: the place in a flat policy, so `policy[places()]` unfolds one."""
    table = np.zeros((TOP + 1, 4, MOST_BEFORE_LAST_DART + 1), np.intp)
    for start in range(TOP + 1):
        for darts in (1, 2, 3):
            for scored in range(min(MOST_A_DART * (3 - darts), start) + 1):
                table[start, darts, scored] = place_in_policy(Position(start - scored, darts, start))
    return table


@cache
def _positions(out: OutRule) -> list[_Darts]:
    game, layers = game_of(out), []
    for darts in (1, 2, 3):
        starts, scored = np.indices((TOP + 1, MOST_A_DART * (3 - darts) + 1)).reshape(2, -1)
        playable = starts - scored >= lowest_score(out)
        starts, scored = starts[playable], scored[playable]
        # Where no bust is possible, all starts share one place, and any of them will do.
        where, first = np.unique(places()[starts, darts, scored], return_index=True)
        start, score = starts[first, None], (starts - scored)[first, None]
        left = score - game.points
        won, going = (left == 0) & game.finishes, left >= game.lowest
        onward = places()[start, darts - 1, start - left] if darts > 1 else _VISIT_ENDS + left
        leads_to = np.where(going, onward, _VISIT_ENDS + np.where(won, 0, start))
        layers.append(_Darts(darts, where, score[:, 0], leads_to, ~won & ~going))
    return layers
