"""The compiled dynamic programme for X01.

A position is the score at the start of the visit, the darts in hand, and the points scored in the visit so far.
Scores are solved from the lowest up. The only loop in the game leads back to the start of the visit, by a bust or
by three misses, so each score has one unknown: its own value. Given a guess at it the visit is solved backward,
and the chance of coming back round gives the exact value of that way of playing, which is the next guess.
"""

from typing import NamedTuple, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from chalker.analysis.aiming.aims import Aims
from chalker.analysis.aiming.model import Chances, Floats
from chalker.analysis.native import kernel
from chalker.analysis.native.plain import Function
from chalker.darts.coach.board import MOST_A_DART

MOST_BEFORE_LAST_DART = 2 * MOST_A_DART
_STARTS_CLIMBED = 4
_MOST_GUESSES = 40
_SETTLED = 1e-5
_RULED_OUT = 1e30


def _part(function: Function) -> Function:
    """Compiled into the kernel. Unlike a shared `routine` it may allocate, and reorder its sums to vectorise them."""
    return cast(Function, njit(function, fastmath={"reassoc", "contract"}, error_model="numpy"))


class Game(NamedTuple):
    """The rules, with one entry for each bed."""

    points: NDArray[np.int64]
    finishes: NDArray[np.bool_]
    opens: NDArray[np.bool_]
    lowest: int
    bust_costs_visit: bool


class Work(NamedTuple):
    """By darts in hand and score: the value, and the chance of returning to the start of the current visit."""

    value: Floats
    returns: Floats
    aim: NDArray[np.int32]


@_part
def _expected(chances: Chances, aim: int, costs: Chances) -> float:
    total = np.float32(0)
    for bed in range(len(costs)):
        total += chances[aim, bed] * costs[bed]
    return float(total)


@_part
def _climb(aims: Aims, aim: int, cost: float, costs: Chances) -> tuple[int, float]:
    width = aims.grid_width
    for step in (4, 1):
        moved = True
        while moved:
            moved = False
            row, column = divmod(aim, width)
            for i in (row - step, row, row + step):
                for j in (column - step, column, column + step):
                    if 0 <= i < width and 0 <= j < width:
                        there = _expected(aims.chances, i * width + j, costs)
                        if there < cost - 1e-7:
                            aim, cost, moved = i * width + j, there, True
    return aim, cost


@_part
def _best_aim(aims: Aims, reluctance: Floats, costs: Chances, busts: NDArray[np.bool_]) -> tuple[int, float]:
    tried = np.full(len(aims.seeds), _RULED_OUT)
    for seed in range(len(tried)):
        if aims.hopes[seed] < 0 or busts[aims.hopes[seed]] == aims.meant_to_bust[seed]:
            tried[seed] = _expected(aims.seed_chances, seed, costs) + reluctance[seed]
    seed = int(tried.argmin())
    best, least = aims.seeds[seed], tried[seed] - reluctance[seed]
    for _ in range(_STARTS_CLIMBED if aims.grid_width else 0):
        seed = int(tried.argmin())
        aim, cost = _climb(aims, aims.seeds[seed], tried[seed], costs)
        tried[seed] = _RULED_OUT
        if cost < least:
            best, least = aim, cost
    return best, least


@_part
def _solve_dart(aims: Aims, game: Game, work: Work, start: int, darts: int, score: int, closed: bool) -> None:
    """Row 0 of `work` holds the value of beginning a visit, with the current guess at `start`."""
    costs, returns = np.zeros(len(game.points)), np.zeros(len(game.points))
    busts = np.zeros(len(game.points), np.bool_)
    for bed in range(len(costs)):
        left = score if closed and not game.opens[bed] else score - game.points[bed]
        if left >= game.lowest:
            costs[bed], returns[bed] = work.value[darts - 1, left], work.returns[darts - 1, left]
        elif left != 0 or not game.finishes[bed]:
            costs[bed], returns[bed] = work.value[0, start] + (darts - 1) * game.bust_costs_visit, 1.0
            busts[bed] = True
    # Single precision is enough once the part common to all beds is taken out.
    common = work.value[0, start]
    reluctance = aims.reluctance[0 if closed else darts, min(score, aims.reluctance.shape[1] - 1)]
    aim, least = _best_aim(aims, reluctance, (costs - common).astype(np.float32), busts)
    work.aim[darts, score] = aim
    work.value[darts, score] = 1 + common + least
    work.returns[darts, score] = 1 + _expected(aims.chances, aim, (returns - 1).astype(np.float32))


@_part
def _solve_score(aims: Aims, game: Game, work: Work, start: int, closed: bool, guess: float) -> None:
    work.returns[0, start] = 1.0
    for _ in range(_MOST_GUESSES):
        work.value[0, start] = guess
        for darts in (1, 2, 3):
            # A score too high to bust in this visit does not depend on where the visit began: it is solved already.
            can_bust = min(start - 1, darts * MOST_A_DART + game.lowest - 1)
            for score in range(max(game.lowest, start - (3 - darts) * MOST_A_DART), can_bust + 1):
                _solve_dart(aims, game, work, start, darts, score, False)
            _solve_dart(aims, game, work, start, darts, start, closed)
        leaves = 1 - work.returns[3, start]
        step = (work.value[3, start] - guess) / leaves if leaves > 1e-6 else guess
        guess += step
        if abs(step) < _SETTLED * guess:
            break
    work.value[0, start] = guess
    work.returns[:, start] = 0.0


@kernel
def solve_scores(aims: Aims, game: Game, top: int, closed_from: int) -> tuple[Floats, NDArray[np.int32]]:
    """The value and aim of each position by [start, darts in hand, scored].

    Visits that start on `closed_from` or more are solved for a player who has yet to open.
    """
    work = Work(np.zeros((4, top + 1)), np.zeros((4, top + 1)), np.zeros((4, top + 1), np.int32))
    values = np.zeros((top + 1, 4, MOST_BEFORE_LAST_DART + 1))
    policy = np.zeros((top + 1, 4, MOST_BEFORE_LAST_DART + 1), np.int32)
    for start in range(game.lowest, top + 1):
        _solve_score(aims, game, work, start, False, work.value[0, start - 1] + 3)
        open_value, open_aim = work.value[:, start].copy(), work.aim[:, start].copy()
        if start >= closed_from:
            _solve_score(aims, game, work, start, True, open_value[0] + 3)
        for darts in range(4):
            for scored in range(min(start - game.lowest, MOST_BEFORE_LAST_DART) + 1):
                values[start, darts, scored] = work.value[darts, start - scored]
                policy[start, darts, scored] = work.aim[darts, start - scored]
        for darts in range(4):
            work.value[darts, start], work.aim[darts, start] = open_value[darts], open_aim[darts]
    return values, policy
