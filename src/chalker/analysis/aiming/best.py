"""The best aim on the whole board: for points, or from a position in X01."""

import math
from dataclasses import dataclass, field
from numbers import Real

import numpy as np

from chalker.analysis.aiming import model
from chalker.analysis.aiming.aims import Aims, whole_board
from chalker.analysis.aiming.leg_length import darts_for_501
from chalker.analysis.aiming.model import Floats
from chalker.core.errors import SetupError
from chalker.core.text import count_of, quote
from chalker.darts.coach.board import EDGE, bed_at
from chalker.darts.coach.position import Position
from chalker.darts.coach.tables import OUT_RULES
from chalker.darts.dart import DARTS, MISS, Dart
from chalker.darts.finishes import OutRule, lowest_score, possible_totals

MOST_SCATTER = 300
HIGHEST_SCORE = 10_001
_AS_GOOD = 2e-6


@dataclass(frozen=True)
class Aim:
    """`x` and `y` are millimetres from the centre, with y upward."""

    sigma: float
    x: float
    y: float
    bed: str
    """The bed at that point; for a point just off the board, the double beside it."""
    points_per_dart: float
    """Expected, from that aim."""
    darts_for_501: float
    """The fewest expected, counting the darts really thrown."""
    darts_to_finish: float | None
    """Expected from the position, if one was given, with a bust costing the rest of its visit."""
    hits: dict[str, float]
    """Where that dart lands, likeliest first."""
    _question: str = field(repr=False)
    _surface: Floats = field(repr=False, compare=False)
    """For each aim by [y, x], from -200 to 200 mm: its expected points or, from a position, darts to finish."""

    def heat_map(self, kind: str = "png") -> bytes:
        """The board coloured by the worth of each aim, as a `png` or `svg` file."""
        from chalker.analysis.aiming.heat_map import draw

        title = f"{self._question}: aim at {self.bed}"
        return draw(self._surface, (self.x, self.y), self.sigma, title, kind, for_points=self.darts_to_finish is None)


def aim(
    sigma: float,
    score: int | None = None,
    darts: int = 3,
    *,
    start: int | None = None,
    out: OutRule = "double",
    double_in: bool = False,
) -> Aim:
    """The aim that scores most or, given a `score`, that finishes it in the fewest darts.

    `darts` are in hand, and `start` is the score when the visit began (`score` by default). With `double_in` the
    player had yet to open at that time.
    """
    if isinstance(sigma, bool) or not isinstance(sigma, Real) or not 0 < sigma <= MOST_SCATTER:
        raise SetupError(f"sigma is a scatter in millimetres, above 0 and at most {MOST_SCATTER}, not {quote(sigma)}")
    if out not in OUT_RULES:
        raise SetupError(f"the out rule must be one of {', '.join(OUT_RULES)}, not {quote(out)}")
    sigma = float(sigma)
    position = _read_position(score, darts, start, out, double_in)
    aims = whole_board(sigma)
    points = np.asarray(aims.chances @ model.POINTS.astype(np.float32), np.float64)
    if position is None:
        surface, best = points, _least(-points, aims)
    else:
        from chalker.analysis.aiming import x01  # Only a position needs Numba, which is slow to load.

        top = position.began_on
        costs = x01.solve(aims, top, out, closed_from=top if double_in else None).costs(position)
        surface = np.asarray(aims.chances @ (costs - costs.min()).astype(np.float32), np.float64) + costs.min()
        best = _least(surface, aims)
    x, y = model.grid_point(best)
    chances = aims.chances[best]
    return Aim(
        sigma=sigma,
        x=x,
        y=y,
        bed=_bed_meant(x, y, sigma).name,
        points_per_dart=float(points[best]),
        darts_for_501=darts_for_501(sigma, aims, out, double_in),
        darts_to_finish=None if position is None else float(surface[best]),
        hits={DARTS[bed].name: float(chances[bed]) for bed in np.argsort(-chances) if chances[bed] >= 0.001},
        _question=_describe(position, out),
        _surface=surface.reshape(len(model.AXIS), -1),
    )


def _describe(position: Position | None, out: OutRule) -> str:
    if position is None:
        return "Most points"
    in_rule = "" if position.opened else "double in, "
    return f"{position.score} left, {count_of(position.darts, 'dart')}, {in_rule}{out} out"


def _least(surface: Floats, aims: Aims) -> int:
    """Of the aims that are as good as the best, the middle of a bed if there is one."""
    as_good = surface <= surface.min() + _AS_GOOD
    middles = aims.seeds[as_good[aims.seeds]]
    if not len(middles):
        return int(surface.argmin())
    return int(middles[aims.chances[middles].max(axis=1).argmax()])


def _bed_meant(x: float, y: float, sigma: float) -> Dart:
    radius = math.hypot(x, y)
    if radius <= EDGE:
        return bed_at(x, y)
    return bed_at(x * (EDGE - 1) / radius, y * (EDGE - 1) / radius) if radius - EDGE < 1.5 * sigma else MISS


def _read_position(score: int | None, darts: int, start: int | None, out: OutRule, double_in: bool) -> Position | None:
    if type(darts) is not int or not 1 <= darts <= 3:
        raise SetupError(f"the darts in hand must be 1, 2 or 3, not {quote(darts)}")
    if score is None:
        if darts != 3 or start is not None:
            raise SetupError("the darts in hand and the visit's start describe a position: give its score too")
        return None
    start, lowest = score if start is None else start, lowest_score(out)
    for name, value in (("the score", score), ("the visit's start", start)):
        if type(value) is not int or not lowest <= value <= HIGHEST_SCORE:
            raise SetupError(
                f"at {out} out, {name} must be a whole number from {lowest} to {HIGHEST_SCORE:,}, not {quote(value)}"
            )
    if start - score not in possible_totals(3 - darts):
        raise SetupError(f"a visit that began on {start} cannot be on {score} with {darts} of its 3 darts in hand")
    if double_in and start != 2 and start - 2 < lowest:
        raise SetupError(f"{start} cannot be won with double in and {out} out")
    return Position(score, darts, start, opened=not double_in or score < start)
