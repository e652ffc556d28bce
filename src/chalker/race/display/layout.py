"""Any rulebook as drawing data, which the SVG, the terminal and the app all draw from.

A cell is one unit wide, x runs right and y down, and every colour is `#rrggbb`.
"""

import math
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise, takewhile

from chalker.race.display.links import picture
from chalker.race.display.names import Naming, naming_of
from chalker.race.display.placing import place_cells
from chalker.race.display.trays import Tray, place_yards
from chalker.race.display.types import (
    Caption,
    CellLayout,
    Layout,
    LegendEntry,
    LinkLayout,
    LinkLook,
    SeatLayout,
    Shape,
    TrayLayout,
)
from chalker.race.referee.engine import engine_for
from chalker.race.rulebook import Rulebook
from chalker.race.rulebook.artwork import DARK, EMBLEMS, LIGHT, MARKS, Artwork, Zone, ink_on, mix
from chalker.race.rulebook.board import Point
from chalker.race.rulebook.wording import Effect, cell_effects, links, rules_in_brief
from chalker.race.spec import OFF

_MARGIN = 0.25
_BACKGROUND, _FLOOR, _SPECIAL = "#2b3a4a", "#eee2c6", "#dd9f4e"
_GOLD = "#f6c945"
_PAINTS = ("#ffd23f", "#6ec6ff", "#ff9aa2", "#8fdc8a")
_LINK_LEGEND = {
    "ladder": Effect("Ladder", "up", "Land at its foot and climb to the top."),
    "snake": Effect("Snake", "down", "Land on its head and slide down to its tail."),
}
_LONGEST_INSIDE, _LINE_LENGTH = 3, 11


def layout(rulebook: Rulebook, *, named: bool = False) -> Layout:
    """Fresh JSON data that stays the same for a whole match. Its words use labels, or if `named` the cells' names."""
    return _Drawing(rulebook, naming_of(rulebook) if named else Naming(rulebook.spec.cells)).as_json()


class _Drawing:
    def __init__(self, rulebook: Rulebook, naming: Naming) -> None:
        self._rulebook = rulebook
        self._spec, self._board = rulebook.spec, rulebook.board
        self._naming = naming
        self._worded = replace(self._spec, cells=naming.cells)
        self._art = Artwork(rulebook)
        self._background = self._art.color("background") or _BACKGROUND
        self._floor = self._art.color("floor") or _FLOOR
        self._seat_colors = self._art.seat_colors()
        self._has_words = naming.kind == "words" and max(map(len, naming.cells)) > _LONGEST_INSIDE
        placing = place_cells(self._board, self._spec, self._art.voids, has_words=self._has_words)
        self._points, self._square = placing.points, placing.square
        self._yards = place_yards(self._board, self._spec, placing)
        on_finish = not self._spec.pieces_stay and self._yards[0].home.slots == [placing.finish]
        self._finish = placing.finish if on_finish else None
        self._engine = engine_for(self._spec)
        onward = self._engine.track.routes_from
        self._routes_of = [[route for home in homes for route in onward(home)] for homes in self._spec.seat_routes]
        self._used = {cell for route in self._spec.routes for cell in route.cells}
        corners = [(x + side, y + side) for x, y in self._points for side in (-0.5, 0.5)]
        if self._has_words:
            corners += [(x + side, y + 0.9) for x, y in self._points for side in (-0.7, 0.7)]
        corners += [point for yard in self._yards for tray in (yard.reserve, yard.home) for point in tray.outline]
        xs, ys = zip(*corners, strict=True)
        self._left, self._top = min(xs) - _MARGIN, min(ys) - _MARGIN
        self._width, self._height = self._place((max(xs) + _MARGIN, max(ys) + _MARGIN))

    def as_json(self) -> Layout:
        spec, labels = self._spec, self._spec.cells
        drawn_links, owners = self._links(), self._owners()
        cells, legend = self._cells(drawn_links, owners)
        line = self._art.color("line") or mix(self._background, ink_on(self._background), 0 if self._square else 0.55)
        return {
            "title": self._rulebook.title,
            "kind": self._board.kind,
            "width": self._width,
            "height": self._height,
            "background": self._background,
            "ink": ink_on(self._background),
            "line": line,
            "cells": cells,
            "numbered": self._naming.kind == "numbers",
            "finish": self._finish_cell(),
            "edges": [[labels[first], labels[second]] for first, second in self._edges()],
            "lanes": self._lanes(line, owners),
            "walls": self._walls(),
            "links": drawn_links,
            "marks": {mark: MARKS[mark] for mark in ("home", "star", *(entry["mark"] for entry in legend))},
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
            "rules": rules_in_brief(self._worded),
            "needs_capture": spec.needs_capture,
            "may_pass": self._engine.may_pass,
        }

    def _place(self, point: Point) -> list[float]:
        return [round(point[0] - self._left, 3), round(point[1] - self._top, 3)]

    def _links(self) -> list[LinkLayout]:
        spec, drawn = self._spec, list[LinkLayout]()
        conditional = {jump.source for jump in spec.jumps if jump.when}
        for number, link in enumerate(links(self._worded)):
            always = link.kind == "jump" and link.source not in conditional
            look: LinkLook = "arrow"
            if always and self._naming.has_ladders:
                look = "ladder" if link.forward else "snake"
            end = self._way_out(link.source) if link.target == OFF else self._points[link.target]
            (x1, y1), (x2, y2) = self._place(self._points[link.source]), self._place(end)
            way, shapes = picture(look, (x1, y1), (x2, y2), number, forward=link.forward, always=always)
            drawn.append(
                {
                    "kind": link.kind,
                    "source": spec.cells[link.source],
                    "target": "off" if link.target == OFF else spec.cells[link.target],
                    "forward": link.forward,
                    "text": link.text,
                    "look": look,
                    "way": [[*point] for point in way],
                    "shapes": shapes,
                }
            )
        return drawn

    def _way_out(self, cell: int) -> Point:
        """The home of the first seat that comes by this cell."""
        passing = (yard for yard in self._yards if cell in self._spec.routes[yard.route].cells)
        return next(passing, self._yards[0]).home.slots[0]

    def _cells(self, links: list[LinkLayout], owners: dict[int, int]) -> tuple[list[CellLayout], list[LegendEntry]]:
        cells: list[CellLayout] = []
        legend: dict[tuple[str, ...], LegendEntry] = {}
        pictured = {link["source"]: _LINK_LEGEND[link["look"]] for link in links if link["look"] != "arrow"}
        for index, cell in enumerate(self._board.cells):
            used = index in self._used
            if not used and (index in self._art.voids or self._is_centre(index)):
                continue
            zone = self._art.zones.get(index, Zone("", None, None))
            effects = list(cell_effects(self._worded, index)) if used else []
            if cell.label in pictured and effects:
                effects[0] = pictured[cell.label]
            mark = zone.mark or (effects[0].mark if effects else None)
            special = mix(self._floor, _SPECIAL, 0.7)
            plain = not mark or (index in owners and self._square) or cell.label in pictured
            fill = zone.fill or (self._plain_fill(index, owners, painted=bool(pictured)) if plain else special)
            shown_mark = zone.mark if cell.label in pictured else mark
            cells.append(self._cell(cell.label, self._naming.cells[index], self._points[index], fill, shown_mark, used))
            if mark:
                name = zone.name or (effects[0].name if effects else "Marked")
                text = " ".join(effect.text for effect in effects)
                fill = zone.fill or (self._floor if plain else special)
                entry = LegendEntry(name=name, text=text, mark=mark, fill=fill, ink=_soft_ink(fill), cells=[])
                legend.setdefault((name, text, mark, fill), entry)["cells"].append(cell.label)
        return cells, list(legend.values())

    def _cell(self, label: str, name: str, point: Point, fill: str, mark: str | None, used: bool) -> CellLayout:
        x, y = self._place(point)
        return {
            "label": label,
            "name": name,
            "caption": self._caption(name, fill, bool(mark)) if used and name else None,
            "x": x,
            "y": y,
            "shape": "square" if self._square else "circle",
            "used": used,
            "mark": mark,
            "fill": fill,
            "ink": _soft_ink(fill),
        }

    def _caption(self, name: str, fill: str, marked: bool) -> Caption:
        if self._has_words:
            lines = textwrap.wrap(name, max(_LINE_LENGTH, len(name) * 2 // 3), max_lines=2, placeholder="…")
            size, paper = round(min(27, 300 / max(map(len, lines)))), self._background
            return Caption(lines=lines, x=0, y=65, size=size, anchor="middle", color=ink_on(paper), halo=paper)
        if self._square:
            size = 31 if self._naming.kind == "numbers" else 20
            return Caption(lines=[name], x=-43, y=-29, size=size, anchor="start", color=_soft_ink(fill), halo=fill)
        y, size = (31, 26) if marked else (0, 38)
        return Caption(lines=[name], x=0, y=y, size=size, anchor="middle", color=_soft_ink(fill), halo=fill)

    def _finish_cell(self) -> CellLayout | None:
        if not self._finish:
            return None
        lasts = {self._naming.cells[route.cells[-1]] for route in self._spec.routes}
        name = str(int(lasts.pop()) + 1) if self._naming.kind == "numbers" and len(lasts) == 1 else ""
        return self._cell("off", name, self._finish, _GOLD, "star", True)

    def _is_centre(self, index: int) -> bool:
        board, cell = self._board, self._board.cells[index]
        return board.kind == "cross" and max(abs(cell.x - board.cols // 2), abs(cell.y - board.rows // 2)) <= 1

    def _owners(self) -> dict[int, int]:
        """Each seat's own first cell, and the stretch at either end of its route that it has to itself."""
        spec = self._spec
        if len(spec.seats) == 1 or (self._board.kind == "grid" and not self._finish and not spec.pieces_stay):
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

    def _plain_fill(self, index: int, owners: dict[int, int], *, painted: bool) -> str:
        if index not in self._used:
            return mix(self._background, self._floor, 0.12)
        if index in owners:
            return mix(self._floor, self._seat_colors[owners[index]], 0.42 if self._square else 0.22)
        x, y = map(round, self._points[index])
        if not self._square or (x + y) % 2 == 0:
            return self._floor
        return (
            mix(self._floor, _PAINTS[(x + 3 * y) // 2 % len(_PAINTS)], 0.5) if painted else mix(self._floor, DARK, 0.05)
        )

    def _edges(self) -> Sequence[tuple[int, int]]:
        """A graph that lists no edges is joined along its routes."""
        if self._board.kind != "graph" or self._board.edges:
            return self._board.edges
        steps = (step for route in self._spec.routes for step in pairwise(route.cells))
        return list(dict.fromkeys((min(step), max(step)) for step in steps))

    def _lanes(self, line: str, owners: dict[int, int]) -> list[Shape]:
        paths: dict[int | None, str] = {}
        for first, second in () if self._square else self._edges():
            owner = owners.get(first) if owners.get(first) == owners.get(second) else None
            paths[owner] = paths.get(owner, "") + self._path(self._points[first], self._points[second])
        return [
            Shape(path=path, fill="none", stroke=line, width=0.05)
            if owner is None
            else Shape(path=path, fill="none", stroke=_on_dark(self._seat_colors[owner]), width=0.3)
            for owner, path in paths.items()
        ]

    def _walls(self) -> list[Shape]:
        if not self._square or len(self._spec.routes) > 1:
            return []
        track = [*(self._points[cell] for cell in self._spec.routes[0].cells), *filter(None, [self._finish])]
        squares, steps = set(track), {frozenset(step) for step in pairwise(track)}
        path = "".join(
            self._path((x + 0.5 * (across - down), y + 0.5 * (down - across)), (x + 0.5, y + 0.5))
            for x, y in dict.fromkeys(track)
            for across, down in ((1, 0), (0, 1))
            if (beside := (x + across, y + down)) in squares and {(x, y), beside} not in steps
        )
        return [Shape(path=path, fill="none", stroke=self._background, width=0.15)] if path else []

    def _path(self, first: Point, second: Point) -> str:
        return "M{:g} {:g}L{:g} {:g}".format(*self._place(first), *self._place(second))

    def _seat(self, seat: int) -> SeatLayout:
        color = self._seat_colors[seat]
        name = self._spec.seats[seat]
        return {
            "name": name,
            "color": color,
            "ink": ink_on(color),
            "on_dark": _on_dark(color),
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
            if (second, first) not in steps and (not self._square or math.hypot(x2 - x1, y2 - y1) < 1.5):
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
            "hidden": (self._background, self._background, 0),
        }[tray.kind]
        return {
            "shown": tray.kind != "hidden",
            "outline": [self._place(point) for point in tray.outline],
            "slots": [self._place(point) for point in tray.slots],
            "size": round(tray.size, 3),
            "fill": fill,
            "ink": ink_on(fill),
            "rim": rim,
            "rim_width": rim_width,
        }


def _soft_ink(fill: str) -> str:
    return mix(ink_on(fill), fill, 0.25)


def _on_dark(color: str) -> str:
    return color if ink_on(color) == DARK else mix(color, LIGHT, 0.35)
