"""How a leg goes, exactly, for a player who follows a given policy."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming.kernel import Game
from chalker.analysis.aiming.model import Chances, Floats

_NEGLIGIBLE = 1e-7


class Average(NamedTuple):
    mean: float
    spread: float
    """The standard error of an average over n legs is this over the square root of n."""


@dataclass(frozen=True)
class Course:
    """What one visit does, by the score on which it starts."""

    ends: Floats
    """[start, end]: the chance of ending the visit on a score, without having finished."""
    finishes: Floats
    """[start, dart]: the chance of finishing with the visit's first, second or third dart."""
    lowest: int

    def darts(self) -> Floats:
        """Expected darts to finish from each score, with a bust counted as three."""
        return self._total(3 - self.finishes @ np.array([2, 1, 0]))

    def visits(self) -> Floats:
        return self._total(np.ones(len(self.ends)))

    def _total(self, each_visit: Floats) -> Floats:
        total = np.zeros(len(self.ends))
        for score in range(self.lowest, len(total)):
            total[score] = (each_visit[score] + self.ends[score] @ total) / (1 - self.ends[score, score])
        return total

    def averages(self, most_players: int) -> list[Average]:
        """The scoreboard's average from the top score, among 1, 2, ... equal players who take turns to start.

        It rises with their number, because the loser of a leg is spared some of their darts at a double.
        """
        top = len(self.ends) - 1
        standing = [np.eye(top + 1)[top]]
        while standing[-1].sum() > _NEGLIGIBLE:
            standing.append(standing[-1] @ self.ends)
        before, after = np.array(standing[:-1]), np.array(standing[1:])
        visits = np.arange(1, len(after) + 1)[:, None]
        # Each row is a visit; its columns are the ways for the leg to stop there: won with a dart, or lost on a score.
        points = np.concatenate([[top] * 3, top - np.arange(top + 1)])
        darts = 3 * visits - np.concatenate([[2, 1, 0], np.zeros(top + 1)])
        averages = []
        for players in range(1, most_players + 1):
            gets_visit = np.mean(
                [after.sum(1) ** seat * before.sum(1) ** (players - 1 - seat) for seat in range(players)], axis=0
            )
            is_last_visit = -np.diff(gets_visit, append=0)
            chances = np.hstack([gets_visit[:, None] * (before @ self.finishes), is_last_visit[:, None] * after])
            mean_darts = (chances * darts).sum()
            mean = 3 * (chances * points).sum() / mean_darts
            spread = np.sqrt((chances * np.square(3 * points - mean * darts)).sum()) / mean_darts
            averages.append(Average(float(mean), float(spread)))
        return averages


def course_of(policy: NDArray[np.int32], chances: Chances, game: Game) -> Course:
    """`policy[start, darts in hand, scored]` is a row of `chances`."""
    size = len(policy)
    ends, finishes = np.zeros((size, size)), np.zeros((size, 3))
    exact = chances / chances.sum(axis=1, keepdims=True, dtype=np.float64)
    for start in range(game.lowest, size):
        standing = np.eye(1, start + 1, start)[0]
        for thrown in range(3):
            scores = np.flatnonzero(standing)
            landing = standing[scores, None] * exact[policy[start, 3 - thrown, start - scores]]
            left = scores[:, None] - game.points
            won, going = (left == 0) & game.finishes, left >= game.lowest
            finishes[start, thrown] = landing[won].sum()
            ends[start, start] += landing[~won & ~going].sum()
            standing = np.bincount(left[going], landing[going], start + 1).astype(np.float64)
        ends[start, : start + 1] += standing
    return Course(ends, finishes, game.lowest)
