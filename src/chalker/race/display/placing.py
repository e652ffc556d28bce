"""Where the cells lie in a drawing, in which a cell is one unit wide."""

import math
from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from chalker.race.rulebook.board import Board, Point
from chalker.race.spec import RaceSpec

_NODE_SPACING, _SPACING_FOR_WORDS = 1.3, 1.75
_WIDEST_GRAPH = 120
_FULL_ENOUGH = 0.75
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Placing(NamedTuple):
    points: list[Point]
    """The centre of each of the board's cells."""
    square: bool
    finish: Point | None
    """Where the track ends, if the board has a place for that."""


def place_cells(board: Board, spec: RaceSpec, voids: Set[int], *, has_words: bool) -> Placing:
    """`has_words` leaves room for a name under each node."""
    points = [(cell.x, cell.y) for cell in board.cells]
    square = board.kind != "graph"
    if not square and len(points) > 1:
        spans = [max(axis) - min(axis) for axis in zip(*points, strict=True)]
        pitch = max(_closest(points, spans), max(spans) / _WIDEST_GRAPH)
        left, top = map(min, zip(*points, strict=True))
        points = [((x - left) / pitch, (y - top) / pitch) for x, y in points]
        square = not has_words and _is_lattice(spec, points)
        spacing = _SPACING_FOR_WORDS if has_words else _NODE_SPACING
        points = [(round(x), round(y)) if square else (x * spacing, y * spacing) for x, y in points]
    return Placing(points, square, _finish(board, spec, points, voids, square))


def _closest(points: Sequence[Point], spans: Sequence[float]) -> float:
    along = sorted(point if spans[0] >= spans[1] else point[::-1] for point in points)
    closest = math.inf
    for index, point in enumerate(along):
        for other in range(index + 1, len(along)):
            if along[other][0] - point[0] >= closest:
                break
            closest = min(closest, math.dist(point, along[other]))
    return closest


def _is_lattice(spec: RaceSpec, points: Sequence[Point]) -> bool:
    """Whether the nodes nearly fill a grid, and every step leads to the square next door."""
    if any(abs(value - round(value)) > 0.01 for point in points for value in point):
        return False
    columns, rows = (round(max(axis)) + 1 for axis in zip(*points, strict=True))
    steps = (step for route in spec.routes for step in pairwise(route.cells))
    full = min(columns, rows) > 1 and len(points) >= _FULL_ENOUGH * columns * rows
    return full and all(math.dist(points[first], points[second]) < 1.1 for first, second in steps)


def _finish(board: Board, spec: RaceSpec, points: Sequence[Point], voids: Set[int], square: bool) -> Point | None:
    """A cell on no route, or a gap among a graph's squares, that lies just beyond the end of every route."""
    if any(len(route.cells) < 2 for route in spec.routes):
        return None
    used = {cell for route in spec.routes for cell in route.cells}
    spare = [point for cell, point in enumerate(points) if cell not in used and cell not in voids]
    ends = [(points[route.cells[-2]], points[route.cells[-1]]) for route in spec.routes]
    (before_x, before_y), (last_x, last_y) = ends[0]
    if square and board.kind == "graph":
        right, bottom = map(max, zip(*points, strict=True))
        beside = ((last_x + across, last_y + down) for across, down in _SIDES)
        spare += [(x, y) for x, y in beside if 0 <= x <= right and 0 <= y <= bottom and (x, y) not in points]

    def follows(point: Point, before: Point, last: Point) -> bool:
        return math.dist(point, last) <= (1.01 if square else 2 * math.dist(before, last))

    straight_on = (2 * last_x - before_x, 2 * last_y - before_y)
    found = (point for point in spare if all(follows(point, *end) for end in ends))
    return min(found, key=lambda point: math.dist(point, straight_on), default=None)
