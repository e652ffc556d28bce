"""Where each seat's reserve and home are drawn. A cell is one unit wide."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from chalker.race.display.placing import Placing
from chalker.race.rulebook.board import Board, Point
from chalker.race.spec import RaceSpec

_GAP = 0.25
_NARROWEST = 6
_CLOSEST_SLOTS = 0.42
_SOUTH, _WEST, _NORTH, _EAST = (0, 1), (-1, 0), (0, -1), (1, 0)
_CORNER_OF_ARM = {_SOUTH: (-1, 1), _WEST: (-1, -1), _NORTH: (1, -1), _EAST: (1, 1)}


class Tray(NamedTuple):
    """Pieces take the `slots` in order, and the last slot holds all that are left over."""

    kind: Literal["strip", "corner", "centre", "hidden"]
    outline: list[Point]
    slots: list[Point]
    size: float
    """The width of a slot."""

    def mirrored(self) -> "Tray":
        return self._replace(outline=_mirrored(self.outline), slots=_mirrored(self.slots))


class Yard(NamedTuple):
    """The trays of one of a seat's home routes."""

    seat: int
    route: int
    reserve: Tray
    home: Tray


def place_yards(board: Board, spec: RaceSpec, placing: Placing) -> list[Yard]:
    homes = [(seat, route) for seat, routes in enumerate(spec.seat_routes) for route in routes]
    points, finish = placing.points, placing.finish
    if yards := _round_the_cross(board, spec, homes, finish):
        return yards
    if finish or spec.pieces_stay:
        return _below_the_board(spec, homes, points, finish)
    width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    if width > 1.1 * height or height < _NARROWEST - 2:
        return _in_strips(spec, homes, points)
    # Screens are wider than they are tall, so a square or tall board has its strips at the sides.
    yards = _in_strips(spec, homes, _mirrored(points))
    return [yard._replace(reserve=yard.reserve.mirrored(), home=yard.home.mirrored()) for yard in yards]


def _mirrored(points: Sequence[Point]) -> list[Point]:
    return [(-y, -x) for x, y in points]


def _round_the_cross(board: Board, spec: RaceSpec, homes: list[tuple[int, int]], finish: Point | None) -> list[Yard]:
    """Reserves in the corners and homes in the centre, if each route has an arm of its own."""
    corner_size = min(board.rows, board.cols) // 2 - 1
    if board.kind != "cross" or corner_size < 2:
        return []
    middle_x, middle_y = board.cols // 2, board.rows // 2

    def arm(index: int) -> tuple[int, int]:
        across, down = board.cells[index].x - middle_x, board.cells[index].y - middle_y
        return (across > 1) - (across < -1), (down > 1) - (down < -1)

    ends = [(arm(spec.routes[route].cells[0]), arm(spec.routes[route].cells[-1])) for _, route in homes]
    centre_is_used = any(arm(cell) == (0, 0) for route in spec.routes for cell in route.cells)
    first_arms, last_arms = ({*arms} - {(0, 0)} for arms in zip(*ends, strict=True))
    if len(first_arms) < len(homes) or (not finish if centre_is_used else len(last_arms) < len(homes)):
        return []
    side = min(corner_size - 0.7, max(4.2, corner_size * 0.62))
    columns = math.ceil(math.sqrt(min(spec.pieces, 16)))
    rows = math.ceil(min(spec.pieces, 16) / columns)
    pitch = side / (max(columns, 2) + 0.6)
    yards = []
    for (seat, route), (first_arm, (dx, dy)) in zip(homes, ends, strict=True):
        right, down = _CORNER_OF_ARM[first_arm]
        x, y = middle_x + right * (middle_x + 2) / 2, middle_y + down * (middle_y + 2) / 2
        slots = [
            (x + (slot % columns - (columns - 1) / 2) * pitch, y + (slot // columns - (rows - 1) / 2) * pitch)
            for slot in range(min(spec.pieces, 16))
        ]
        reserve = Tray("corner", _box(x - side / 2, y - side / 2, side, side), slots, min(pitch, 1.5))
        base = [(middle_x + 1.5 * (dx + dy * turn), middle_y + 1.5 * (dy + dx * turn)) for turn in (-1, 1)]
        home = Tray("centre", [(middle_x, middle_y), *base], [(middle_x + 0.97 * dx, middle_y + 0.97 * dy)], 0.95)
        yards.append(Yard(seat, route, reserve, _on_cell(finish) if finish and centre_is_used else home))
    return yards


def _on_cell(centre: Point) -> Tray:
    return Tray("hidden", _box(centre[0] - 0.5, centre[1] - 0.5, 1, 1), [centre], 1)


def _below_the_board(
    spec: RaceSpec, homes: list[tuple[int, int]], points: Sequence[Point], finish: Point | None
) -> list[Yard]:
    """Reserves side by side, for a game whose pieces end on the board."""
    xs, ys = zip(*points, strict=True)
    left, top, room = min(xs) - 0.5, max(ys) + 0.5, max(xs) - min(xs) + 1
    shown = _needs_reserve(spec)
    if shown:
        top, room, height = top + _GAP * 0.7, max(room, _NARROWEST), 0.95 * max(1, room / 11)
        across = min(len(homes), int((room + _GAP) / (height * min(spec.pieces, 2) + _GAP)))
    else:
        height, across = 0.3, len(homes)
    width = max(height, min(height * (spec.pieces * 0.9 + 0.1), (room + _GAP) / across - _GAP))
    first_x = points[spec.routes[homes[0][1]].cells[0]][0]
    if spec.pieces == 1:
        left = max(left, min(first_x - 0.5, left + room + _GAP - across * (width + _GAP)))
    pitch = width + _GAP if spec.pieces == 1 else (room - width) / max(1, across - 1)
    leftmost_first = sorted(homes, key=lambda home: points[spec.routes[home[1]].cells[0]][0])
    yards = []
    for seat, route in homes:
        row, column = divmod(leftmost_first.index((seat, route)), across)
        reserve = _strip(left + column * pitch, top + row * (height + _GAP), width, height, spec.pieces)
        hidden = reserve._replace(kind="hidden")
        yards.append(Yard(seat, route, reserve if shown else hidden, _on_cell(finish) if finish else hidden))
    return yards


def _needs_reserve(spec: RaceSpec) -> bool:
    """Whether play ever has a piece in reserve. A position that is set up always may."""
    started = [len(cells) for cells in spec.start] == [spec.pieces * len(homes) for homes in spec.seat_routes]
    return not started or (spec.sends_to_reserve and len(spec.sheltered) < len(spec.cells))


def _in_strips(spec: RaceSpec, homes: list[tuple[int, int]], points: Sequence[Point]) -> list[Yard]:
    """A strip for each route, below the board for those that start lowest and above it for the rest."""
    xs, ys = zip(*points, strict=True)
    width = max(max(xs) - min(xs) + 1, _NARROWEST)
    left = (min(xs) + max(xs) - width) / 2
    height = 0.8 * max(1, width / 11)
    half = (width - _GAP) / 2
    lowest_first = sorted(homes, key=lambda home: -points[spec.routes[home[1]].cells[0]][1])
    below = math.ceil(len(homes) / 2)
    yards = []
    for seat, route in homes:
        rank = lowest_first.index((seat, route))
        if rank < below:
            top = max(ys) + 0.5 + _GAP + rank * (height + _GAP * 0.7)
        else:
            top = min(ys) - 0.5 - _GAP - height - (rank - below) * (height + _GAP * 0.7)
        reserve, home = (_strip(x, top, half, height, spec.pieces) for x in (left, left + half + _GAP))
        yards.append(Yard(seat, route, reserve, home._replace(slots=home.slots[::-1])))
    return yards


def _strip(left: float, top: float, width: float, height: float, pieces: int) -> Tray:
    room = width - height
    count = min(pieces, int(room / (_CLOSEST_SLOTS * height)) + 1)
    pitch = min(height * 0.9, room / max(count - 1, 1))
    first = left + (width - pitch * (count - 1)) / 2
    slots = [(first + slot * pitch, top + height / 2) for slot in range(count)]
    return Tray("strip", _box(left, top, width, height), slots, height * 0.92)


def _box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
