"""Snakes, ladders and arrows as SVG paths. A cell is one unit wide."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chalker.race.display.types import LinkLook, Shape
from chalker.race.rulebook.artwork import DARK, LIGHT, mix
from chalker.race.rulebook.board import Point

_SKINS = ("#2f9e57", "#d9483b", "#8a55c7", "#ef8a1f", "#2387c9", "#d6549a")
_WOOD, _AHEAD, _BACK = "#c98a3c", "#1d8346", "#c23a2e"
_MOST_POINTS = 160


class Picture(NamedTuple):
    way: list[Point]
    """The line that a piece follows along it."""
    shapes: list[Shape]


class _Axis:
    """Measures along the line from one point to another, and across it."""

    def __init__(self, source: Point, target: Point) -> None:
        self._source = source
        self.length = math.dist(source, target) or 1
        self._heading = (target[0] - source[0]) / self.length, (target[1] - source[1]) / self.length

    def at(self, along: float, across: float = 0) -> Point:
        (x, y), (dx, dy) = self._source, self._heading
        return round(x + along * dx - across * dy, 3), round(y + along * dy + across * dx, 3)


def picture(look: LinkLook, source: Point, target: Point, number: int, *, forward: bool, always: bool) -> Picture:
    """`number` makes one snake differ from the next. An arrow is dashed unless it `always` applies."""
    axis = _Axis(source, target)
    if look == "ladder":
        return _ladder(axis)
    return _snake(axis, number) if look == "snake" else _arrow(axis, _AHEAD if forward else _BACK, always)


def _line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def _shape(path: str, stroke: str, width: float, fill: str = "none") -> Shape:
    return {"path": path, "fill": fill, "stroke": stroke, "width": width}


def _dots(points: Iterable[Point], color: str, width: float) -> Shape:
    return _shape("".join(f"{_line([point])}h0.001" for point in points), color, width)


def _ladder(axis: _Axis) -> Picture:
    foot, top, half = 0.05, axis.length - 0.05, 0.15
    count = min(_MOST_POINTS, max(2, round(axis.length / 0.3)))
    heights = (foot + (top - foot) * (rung + 0.5) / count for rung in range(count))
    path = "".join(_line([axis.at(height, -half), axis.at(height, half)]) for height in heights)
    path += "".join(_line([axis.at(foot, side), axis.at(top, side)]) for side in (-half, half))
    return Picture([axis.at(0), axis.at(axis.length)], [_shape(path, "#4a2c10", 0.1), _shape(path, _WOOD, 0.055)])


def _snake(axis: _Axis, number: int) -> Picture:
    """Its head is on the cell that it swallows from."""
    count = min(_MOST_POINTS, round(axis.length * 10) + 8)
    bends, sway = max(2, round(axis.length / 1.1)), min(0.26, axis.length * 0.11) * (-1) ** number
    shares = [step / count for step in range(count + 1)]
    spine = [axis.at(share * axis.length, sway * math.sin(share * bends * math.pi)) for share in shares]
    widths = [0.012 + 0.1 * min(1, 2.4 * (1 - share)) ** 0.8 for share in shares]
    joints = [_Axis(point, after) for point, after in zip(spine, [*spine[1:], axis.at(axis.length + 1)], strict=True)]
    left, right = ([joint.at(0, side * w) for joint, w in zip(joints, widths, strict=True)] for side in (-1, 1))
    skin, head = _SKINS[number % len(_SKINS)], _Axis(spine[0], spine[2])
    rim, skull = mix(skin, DARK, 0.6), _line([head.at(-0.02), head.at(0.08)])
    tongue = "".join(_line([head.at(-0.15), head.at(-0.29), head.at(-0.36, side)]) for side in (-0.05, 0.05))
    return Picture(
        spine,
        [
            _shape(tongue, "#c4162a", 0.03),
            _shape(skull, rim, 0.39),
            _shape(_line([*left, *reversed(right)]) + "Z", rim, 0.03, skin),
            _dots(spine[5 : count * 4 // 5 : 3], mix(skin, LIGHT, 0.65), 0.085),
            _shape(skull, skin, 0.33),
            _dots([head.at(0.02, side) for side in (-0.085, 0.085)], LIGHT, 0.135),
            _dots([head.at(0, side) for side in (-0.085, 0.085)], DARK, 0.07),
        ],
    )


def _arrow(axis: _Axis, color: str, solid: bool) -> Picture:
    """It bows to one side, so that it clears the cells in a line between its ends."""
    count, bow = min(_MOST_POINTS, round(axis.length * 8) + 8), min(0.8, 0.25 + axis.length * 0.14)
    way = [axis.at(axis.length * step / count, -bow * math.sin(math.pi * step / count)) for step in range(count + 1)]
    shaft = [point for point in way if min(math.dist(point, way[0]), math.dist(point, way[-1])) > 0.22]
    shaft = shaft if len(shaft) > 1 else way
    tip = _Axis(shaft[-1], shaft[-2])
    path = _line(shaft) if solid else _dashed(shaft)
    path += _line([tip.at(0.17, -0.12), tip.at(0), tip.at(0.17, 0.12)])
    width = 0.065 if solid else 0.045
    return Picture(way, [_shape(path, LIGHT, width + 0.04), _shape(path, color, width)])


def _dashed(points: Sequence[Point]) -> str:
    return "".join(_line(points[start : start + 2]) for start in range(0, len(points) - 1, 2))
