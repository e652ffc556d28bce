"""A race position as an SVG picture, with its players and legend below the board."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any, NamedTuple

from chalker.core.text import printable
from chalker.race.display.types import CellLayout, Layout, LegendEntry, SeatLayout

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
        *(_piece(layout["seats"][pile.seat], pile, count) for pile, count in _piles(view, layout).items()),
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
    cells = {cell["label"]: cell for cell in layout["cells"]}
    x: float
    y: float
    for first, second in ((cells[a], cells[b]) for a, b in layout["edges"] if a in cells and b in cells):
        line = f"M{first['x']} {first['y']}L{second['x']} {second['y']}"
        yield _tag("path", d=line, stroke=layout["line"], stroke_width=0.05)
    for cell in layout["cells"]:
        x, y, anchor = (0, 42, "middle") if cell["shape"] == "circle" else (-42, -30, "start")
        label = _tag("text", cell["label"], x=x, y=y, text_anchor=anchor, font_size=15, fill=cell["ink"], opacity=0.8)
        yield _at(cell["x"], cell["y"], 1, _cell(cell, layout, cell["shape"]) + (label if cell["used"] else ""))
    for x, y, degrees in layout["seats"][seat]["arrows"]:
        arrow = _tag("path", d="M-6-9L8 0L-6 9Z", fill=layout["line"], transform=f"rotate({degrees})")
        yield _at(x, y, 1, arrow)
    for yard in layout["yards"]:
        for tray in (yard["reserve"], yard["home"]):
            points = " ".join(f"{x},{y}" for x, y in tray["outline"])
            yield _tag("polygon", points=points, fill=tray["fill"], stroke=tray["rim"], stroke_width=tray["rim_width"])
        home = yard["home"]
        mark = _tag("path", d=layout["marks"]["home"], fill="none", stroke=home["ink"], stroke_width=7, opacity=0.5)
        x, y = home["slots"][-1]
        yield _at(x, y, home["size"] * 0.8, mark)


def _cell(look: CellLayout | LegendEntry, layout: Layout, shape: str) -> str:
    radius = 48 if shape == "circle" else 7
    face = _tag("rect", x=-48, y=-48, width=96, height=96, rx=radius, fill=look["fill"])
    if not look["mark"]:
        return face
    return face + _tag("path", d=layout["marks"][look["mark"]], fill="none", stroke=look["ink"], stroke_width=4.5)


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
