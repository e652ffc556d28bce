"""A race position as an SVG picture, with its players and legend below the board."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from typing import Any, NamedTuple

from chalker.core.text import printable
from chalker.race.display.types import CellLayout, Layout, LegendEntry, SeatLayout, Shape
from chalker.race.rulebook.board import Point

_WIDTH = 800
_ROW = 30
_LINE_LENGTH = 84


class Pile(NamedTuple):
    seat: int
    x: float
    y: float
    size: float


def render(view: Mapping[str, Any], layout: Layout) -> str:
    """`view` is a race match's view, and `layout` is `chalker.race.display.layout.layout` of its rulebook."""
    scale = min(_WIDTH / layout["width"], 1.5 * _WIDTH / layout["height"])
    top = layout["height"] * scale + 12
    rows = list(_captions(view, layout))
    height = round(top + len(rows) * _ROW + 12)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" height="{height}" '
        'role="img" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_text(layout['title'])}</title>",
        _tag("rect", width=_WIDTH, height=height, rx=14, fill=layout["background"]),
        f'<g transform="translate({(_WIDTH - layout["width"] * scale) / 2:g}) scale({scale:g})">',
        *_board(layout, view["turn"] or 0),
        *(_piece(layout["seats"][pile.seat], pile, count) for pile, count in _side_by_side(_piles(view, layout))),
        "</g>",
    ]
    for number, (picture, text) in enumerate(rows):
        y = top + (number + 0.5) * _ROW
        parts.append(f'<g transform="translate(34 {y:g}) scale(26)">{picture}</g>')
        parts.append(_tag("text", _text(text), x=58, y=y + 5, font_size=15, fill=layout["ink"]))
    return "\n".join([*parts, "</svg>\n"])


def _text(text: str) -> str:
    return escape(printable(text))


def _tag(name: str, content: str = "", **attributes: object) -> str:
    values = {key: f"{value:g}" if isinstance(value, float) else str(value) for key, value in attributes.items()}
    written = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in values.items())
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def _at(x: float, y: float, size: float, content: str) -> str:
    """Content drawn in a square from -50 to 50, as marks are."""
    return _tag("g", content, transform=f"translate({x:g} {y:g}) scale({size / 100:g})")


def _board(layout: Layout, seat: int) -> Iterator[str]:
    cells = [*layout["cells"], *filter(None, [layout["finish"]])]
    x: float
    y: float
    yield from _shapes(layout["lanes"])
    yield from (_at(cell["x"], cell["y"], 1, _cell(cell, layout, cell["shape"])) for cell in cells)
    yield from _shapes(layout["walls"])
    for x, y, degrees in layout["seats"][seat]["arrows"]:
        arrow = _tag("path", d="M-6-9L8 0L-6 9Z", fill=layout["line"], transform=f"rotate({degrees})")
        yield _at(x, y, 1, arrow)
    for yard in layout["yards"]:
        for tray in (tray for tray in (yard["reserve"], yard["home"]) if tray["shown"]):
            points = " ".join(f"{x},{y}" for x, y in tray["outline"])
            yield _tag("polygon", points=points, fill=tray["fill"], stroke=tray["rim"], stroke_width=tray["rim_width"])
        if (home := yard["home"])["shown"]:
            mark = _tag("path", d=layout["marks"]["home"], fill="none", stroke=home["ink"], stroke_width=7, opacity=0.5)
            x, y = home["slots"][-1]
            yield _at(x, y, home["size"] * 0.8, mark)
    for link in layout["links"]:
        title = _tag("title", _text(link["text"]))
        yield _tag("g", title + "".join(_shapes(link["shapes"])), **{"class": link["look"]})
    yield from (_at(cell["x"], cell["y"], 1, "".join(_name(cell))) for cell in cells if cell["caption"])


def _shapes(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        yield _tag("path", d=shape["path"], fill=shape["fill"], stroke=shape["stroke"], stroke_width=shape["width"])


def _name(cell: CellLayout) -> Iterator[str]:
    if not (caption := cell["caption"]):
        return
    size = caption["size"]
    look = {"font_size": size, "font_weight": 600, "text_anchor": caption["anchor"], "fill": caption["color"]}
    halo = {"stroke": caption["halo"], "stroke_width": size / 5, "paint_order": "stroke"}
    for number, line in enumerate(caption["lines"]):
        yield _tag("text", _text(line), x=caption["x"], y=caption["y"] + size * (number + 0.35), **look, **halo)


def _cell(look: CellLayout | LegendEntry, layout: Layout, shape: str) -> str:
    radius = 48 if shape == "circle" else 7
    face = _tag("rect", x=-48, y=-48, width=96, height=96, rx=radius, fill=look["fill"])
    if not look["mark"]:
        return face
    mark = _tag("path", d=layout["marks"][look["mark"]], fill="none", stroke=look["ink"], stroke_width=4.5)
    clear_of_the_name = "translate(0 -10) scale(0.7)" if shape == "circle" else "translate(7 9) scale(0.8)"
    return face + _tag("g", mark, transform=clear_of_the_name)


def _piles(view: Mapping[str, Any], layout: Layout) -> Counter[Pile]:
    cells = {cell["label"]: cell for cell in layout["cells"]}
    routes = {route["name"]: route["cells"] for route in layout["routes"]}
    yards = {(yard["seat"], yard["route"]): yard for yard in layout["yards"]}
    in_tray: Counter[tuple[int, str, int]] = Counter()
    piles: Counter[Pile] = Counter()
    for seat, player in enumerate(view["players"]):
        for route, step in player["pieces"]:
            if 0 <= step < len(routes[route]):
                cell = cells[routes[route][step]]
                piles[Pile(seat, cell["x"], cell["y"], 1)] += 1
                continue
            tray = yards[seat, route]["reserve" if step < 0 else "home"]
            x, y = tray["slots"][min(in_tray[seat, route, step], len(tray["slots"]) - 1)]
            in_tray[seat, route, step] += 1
            piles[Pile(seat, x, y, tray["size"])] += 1
    return piles


def _side_by_side(piles: Counter[Pile]) -> Iterator[tuple[Pile, int]]:
    """The piles of several seats on one spot shrink, and stand in a ring."""
    crowds: dict[Point, list[Pile]] = {}
    for pile in piles:
        crowds.setdefault((pile.x, pile.y), []).append(pile)
    for crowd in crowds.values():
        radius, size = (0, 1) if len(crowd) == 1 else (0.25, 0.68) if len(crowd) <= 4 else (0.32, 0.5)
        for rank, pile in enumerate(crowd):
            angle = math.tau * (rank / len(crowd) + 3 / 8)
            x, y = pile.x + radius * math.cos(angle), pile.y + radius * math.sin(angle)
            yield Pile(pile.seat, x, y, pile.size * size), piles[pile]


def _piece(seat: SeatLayout, pile: Pile, count: int) -> str:
    ink = seat["ink"]
    disc = _tag("circle", r=38, fill=seat["color"], stroke="#14110d", stroke_width=4)
    disc += _tag("circle", r=31, fill="none", stroke=ink, stroke_width=2.5, opacity=0.6)
    number = _tag("text", str(count), y=15, text_anchor="middle", font_size=42, font_weight=700, fill=ink)
    return _at(pile.x, pile.y, pile.size, disc + (number if count > 1 else _tag("path", d=seat["emblem"], fill=ink)))


def _captions(view: Mapping[str, Any], layout: Layout) -> Iterator[tuple[str, str]]:
    """Each row below the board: a small picture, and its text."""
    for index, (player, seat) in enumerate(zip(view["players"], layout["seats"], strict=True)):
        name = player["name"] if player["name"] == seat["name"] else f"{player['name']} ({seat['name']})"
        state = ": wins" if index in view["winners"] else f": to {view['phase']}" if index == view["turn"] else ""
        yield from _wrapped(_piece(seat, Pile(index, 0, 0, 1), 1), name + state)
    for entry in layout["legend"]:
        text = f"{entry['name']}. {entry['text']}".strip()
        yield from _wrapped(_at(0, 0, 1, _cell(entry, layout, "square")), text)


def _wrapped(picture: str, text: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(textwrap.wrap(text, _LINE_LENGTH)):
        yield "" if number else picture, line
