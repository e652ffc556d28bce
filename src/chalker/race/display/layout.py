"""Any rulebook as drawing data, which the SVG, the terminal and the app all draw from.

A cell is one unit wide, x runs right and y down, and every colour is `#rrggbb`.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise, takewhile

from chalker.race.display.trays import Tray, place_yards
from chalker.race.display.types import CellLayout, Layout, LegendEntry, SeatLayout, TrayLayout
from chalker.race.referee.track import Track
from chalker.race.rulebook import Rulebook
from chalker.race.rulebook.artwork import DARK, EMBLEMS, LIGHT, MARKS, Artwork, Zone, ink_on, mix
from chalker.race.rulebook.board import Board, Point
from chalker.race.rulebook.wording import cell_effects, links, rules_in_brief
from chalker.race.spec import OFF

_MARGIN = 0.25
_NODE_SPACING = 1.3
_WIDEST_GRAPH = 120
_BACKGROUND, _FLOOR, _SPECIAL = "#2b3a4a", "#eee2c6", "#dd9f4e"


def layout(rulebook: Rulebook) -> Layout:
    """Fresh JSON data that stays the same for a whole match."""
    return _Drawing(rulebook).as_json()


class _Drawing:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._spec, self._board = rulebook.spec, rulebook.board
        self._art = Artwork(rulebook)
        self._background = self._art.color("background") or _BACKGROUND
        self._floor = self._art.color("floor") or _FLOOR
        self._seat_colors = self._art.seat_colors()
        self._points = _spread(self._board)
        self._yards = place_yards(self._board, self._spec, self._points)
        onward = Track(self._spec).routes_from
        self._routes_of = [[route for home in homes for route in onward(home)] for homes in self._spec.seat_routes]
        self._used = {cell for route in self._spec.routes for cell in route.cells}
        corners = [(x + side, y + side) for x, y in self._points for side in (-0.5, 0.5)]
        corners += [point for yard in self._yards for tray in (yard.reserve, yard.home) for point in tray.outline]
        xs, ys = zip(*corners, strict=True)
        self._left, self._top = min(xs) - _MARGIN, min(ys) - _MARGIN
        self._width, self._height = self._place((max(xs) + _MARGIN, max(ys) + _MARGIN))

    def as_json(self) -> Layout:
        spec, labels = self._spec, self._spec.cells
        cells, legend = self._cells()
        line = mix(self._background, ink_on(self._background), 0.55 if self._board.kind == "graph" else 0)
        return {
            "title": self._rulebook.title,
            "kind": self._board.kind,
            "width": self._width,
            "height": self._height,
            "background": self._background,
            "ink": ink_on(self._background),
            "line": self._art.color("line") or line,
            "cells": cells,
            "edges": [[labels[first], labels[second]] for first, second in self._edges()],
            "links": [
                {
                    "kind": link.kind,
                    "source": labels[link.source],
                    "target": "off" if link.target == OFF else labels[link.target],
                    "forward": link.forward,
                    "text": link.text,
                }
                for link in links(spec)
            ],
            "marks": {mark: MARKS[mark] for mark in ("home", *(entry["mark"] for entry in legend))},
            "legend": legend,
            "routes": [{"name": route.name, "cells": [labels[cell] for cell in route.cells]} for route in spec.routes],
            "seats": [self._seat(seat) for seat in range(len(spec.seats))],
            "yards": [
                {
                    "seat": yard.seat,
                    "route": spec.routes[yard.route].name,
                    "reserve": self._tray(yard.reserve, yard.seat),
                    "home": self._tray(yard.home, yard.seat),
                }
                for yard in self._yards
            ],
            "lots": self._art.lots,
            "rules": rules_in_brief(spec),
            "capture_to_finish": spec.capture_to_finish or spec.capture_gate is not None,
        }

    def _place(self, point: Point) -> list[float]:
        return [round(point[0] - self._left, 3), round(point[1] - self._top, 3)]

    def _cells(self) -> tuple[list[CellLayout], list[LegendEntry]]:
        cells: list[CellLayout] = []
        legend: dict[tuple[str, ...], LegendEntry] = {}
        owners = self._owners()
        for index, cell in enumerate(self._board.cells):
            if index not in self._used and (index in self._art.voids or self._is_centre(index)):
                continue
            zone = self._art.zones.get(index, Zone("", None, None))
            effects = list(cell_effects(self._spec, index)) if index in self._used else []
            mark = zone.mark or (effects[0].mark if effects else None)
            fill = zone.fill or (mix(self._floor, _SPECIAL, 0.7) if mark else self._plain_fill(index, owners))
            x, y = self._place(self._points[index])
            ink = mix(ink_on(fill), fill, 0.25)
            cells.append(
                {
                    "label": cell.label,
                    "x": x,
                    "y": y,
                    "shape": "circle" if self._board.kind == "graph" else "square",
                    "used": index in self._used,
                    "mark": mark,
                    "fill": fill,
                    "ink": ink,
                }
            )
            if mark:
                name = zone.name or (effects[0].name if effects else "Marked")
                text = " ".join(effect.text for effect in effects)
                entry = LegendEntry(name=name, text=text, mark=mark, fill=fill, ink=ink, cells=[])
                legend.setdefault((name, text, mark, fill), entry)["cells"].append(cell.label)
        return cells, list(legend.values())

    def _is_centre(self, index: int) -> bool:
        board, cell = self._board, self._board.cells[index]
        return board.kind == "cross" and max(abs(cell.x - board.cols // 2), abs(cell.y - board.rows // 2)) <= 1

    def _owners(self) -> dict[int, int]:
        """On a cross, each seat's own first cell, and the stretch at either end of its route that it has to itself."""
        if self._board.kind != "cross":
            return {}
        routes = [route.cells for route in self._spec.routes]
        visited = [{cell for route in own for cell in routes[route]} for own in self._routes_of]
        entries = [{routes[home][0] for home in homes} for homes in self._spec.seat_routes]
        visitors, entrants = (Counter(chain.from_iterable(cells)) for cells in (visited, entries))
        owners = {}
        for seat, own in enumerate(self._routes_of):
            for way in (routes[route][::direction] for route in own for direction in (1, -1)):
                owners.update(dict.fromkeys(takewhile(lambda cell: visitors[cell] == 1, way), seat))
            owners.update({cell: seat for cell in entries[seat] if entrants[cell] == 1})
        return owners

    def _plain_fill(self, index: int, owners: dict[int, int]) -> str:
        if index not in self._used:
            return mix(self._background, self._floor, 0.12)
        if index in owners:
            return mix(self._floor, self._seat_colors[owners[index]], 0.42)
        cell = self._board.cells[index]
        chequered = self._board.kind != "graph" and (cell.x + cell.y) % 2
        return mix(self._floor, DARK, 0.05) if chequered else self._floor

    def _edges(self) -> Sequence[tuple[int, int]]:
        """A graph that lists no edges is joined along its routes."""
        if self._board.kind != "graph" or self._board.edges:
            return self._board.edges
        steps = (step for route in self._spec.routes for step in pairwise(route.cells))
        return list(dict.fromkeys((min(step), max(step)) for step in steps))

    def _seat(self, seat: int) -> SeatLayout:
        color = self._seat_colors[seat]
        name = self._spec.seats[seat]
        return {
            "name": name,
            "color": color,
            "ink": ink_on(color),
            "on_dark": color if ink_on(color) == DARK else mix(color, LIGHT, 0.35),
            "emblem": EMBLEMS[seat],
            "arrows": self._arrows(seat),
        }

    def _arrows(self, seat: int) -> list[list[float]]:
        """[x, y, degrees] between neighbouring cells of the seat's routes, unless they are walked both ways."""
        steps = dict.fromkeys(
            step for route in self._routes_of[seat] for step in pairwise(self._spec.routes[route].cells)
        )
        arrows = []
        for first, second in steps:
            (x1, y1), (x2, y2) = self._points[first], self._points[second]
            if (second, first) not in steps and (self._board.kind == "graph" or math.hypot(x2 - x1, y2 - y1) < 1.5):
                degrees = round(math.degrees(math.atan2(y2 - y1, x2 - x1)))
                arrows.append([*self._place(((x1 + x2) / 2, (y1 + y2) / 2)), degrees])
        return arrows

    def _tray(self, tray: Tray, seat: int) -> TrayLayout:
        color = self._seat_colors[seat]
        shaded = mix(mix(self._background, "#000000", 0.1), color, 0.16)
        fill, rim, rim_width = {
            "strip": (shaded, shaded, 0.1),
            "corner": (mix(self._floor, color, 0.22), color, 0.36),
            "centre": (color, self._background, 0.05),
        }[tray.kind]
        return {
            "outline": [self._place(point) for point in tray.outline],
            "slots": [self._place(point) for point in tray.slots],
            "size": round(tray.size, 3),
            "fill": fill,
            "ink": ink_on(fill),
            "rim": rim,
            "rim_width": rim_width,
        }


def _spread(board: Board) -> list[Point]:
    """The cells' centres. A graph is scaled until its closest nodes clear each other."""
    points = [(cell.x, cell.y) for cell in board.cells]
    if board.kind != "graph" or len(points) == 1:
        return points
    spans = [max(axis) - min(axis) for axis in zip(*points, strict=True)]
    along = sorted(point if spans[0] >= spans[1] else point[::-1] for point in points)
    closest = math.inf
    for index, point in enumerate(along):
        for other in range(index + 1, len(along)):
            if along[other][0] - point[0] >= closest:
                break
            closest = min(closest, math.dist(point, along[other]))
    scale = _NODE_SPACING / max(closest, max(spans) / _WIDEST_GRAPH)
    return [(x * scale, y * scale) for x, y in points]
