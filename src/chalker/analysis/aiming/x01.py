"""The best way to play X01 for one skill level."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming import model
from chalker.analysis.aiming.aims import Aims
from chalker.analysis.aiming.kernel import Game, solve_scores
from chalker.analysis.aiming.model import Floats
from chalker.darts.coach.position import Position
from chalker.darts.dart import DARTS
from chalker.darts.finishes import OutRule, is_finishing_dart, lowest_score


@dataclass(frozen=True)
class Strategy:
    """Expected darts to finish, and the aim that gives them, by [start of the visit, darts in hand, scored]."""

    game: Game
    values: Floats
    policy: NDArray[np.int32]

    def darts_from(self, score: int) -> float:
        return float(self.values[score, 0, 0])

    def costs(self, position: Position) -> Floats:
        """For each bed, the expected darts to finish if the next dart lands there, that dart included."""
        game, start, darts = self.game, position.began_on, position.darts
        points = game.points if position.opened else game.points * game.opens
        left = position.score - points
        costs: Floats = np.full(len(DARTS), self.darts_from(start) + (darts - 1) * game.bust_costs_visit)
        costs[(left == 0) & game.finishes] = 0
        for bed in np.flatnonzero(left >= game.lowest):
            costs[bed] = self._after(start, darts - 1, int(left[bed]))
        return costs + 1

    def _after(self, start: int, darts: int, score: int) -> float:
        return float(self.values[start, darts, start - score]) if darts else self.darts_from(score)


def solve(
    aims: Aims, top: int, out: OutRule, *, closed_from: int | None = None, bust_costs_visit: bool = True
) -> Strategy:
    """Solve every score up to `top`. From `closed_from` up, a visit begins with the player yet to double in.

    A bust costs the rest of the visit, as on the scoreboard, or else only the darts really thrown.
    """
    game = game_of(out, bust_costs_visit)
    values, policy = solve_scores(aims, game, top, top + 1 if closed_from is None else closed_from)
    return Strategy(game, values, policy)


def game_of(out: OutRule, bust_costs_visit: bool = True) -> Game:
    may_finish = np.array([is_finishing_dart(bed, out) for bed in DARTS])
    opens = np.array([bed.ring == 2 for bed in DARTS])
    return Game(model.POINTS.astype(np.int64), may_finish, opens, lowest_score(out), bust_costs_visit)
