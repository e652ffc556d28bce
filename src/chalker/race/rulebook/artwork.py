"""Colours, marks and named cells. This is drawing data, so whatever cannot be used is passed over."""

import math
import re
from typing import NamedTuple

from chalker.core.text import fold, printable
from chalker.race.rulebook import limits
from chalker.race.rulebook.loader import Rulebook
from chalker.race.rulebook.reader import name_of
from chalker.race.rulebook.tree import Node

DARK, LIGHT = "#1b1712", "#fffdf7"
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})")
_NAMED = {
    "white": "#faf6ec",
    "black": "#22201e",
    "red": "#cf3030",
    "blue": "#2467c9",
    "yellow": "#f4c425",
    "green": "#1d8346",
    "purple": "#7d45b5",
    "orange": "#f08524",
    "pink": "#f29ac0",
    "brown": "#7a4a26",
    "teal": "#14808a",
    "grey": "#9aa0a6",
}


def _circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def _polar(radius: float, turns: float) -> str:
    return f"{radius * math.sin(turns * math.tau):.0f} {-radius * math.cos(turns * math.tau):.0f}"


def _star(points: int, outer: float, inner: float) -> str:
    return "M" + "L".join(_polar(inner if i % 2 else outer, i / points / 2) for i in range(2 * points)) + "Z"


def _petal(turns: float) -> str:
    base, tip = _polar(9, turns), _polar(39, turns)
    return f"M{base}Q{_polar(32, turns - 0.065)} {tip}Q{_polar(32, turns + 0.065)} {base}"


MARKS = {
    "rosette": "".join(_petal(petal / 8) for petal in range(8)) + _circle(4),
    "cross": "M-32-32L32 32M32-32L-32 32",
    "shield": "M0-32L26-22V2Q26 22 0 34Q-26 22-26 2V-22Z",
    "again": "M26 8A27 27 0 1 1 19-19L26-12M26-30V-12H8",
    "stop": "M-13-31H13L31-13V13L13 31H-13L-31 13V-13ZM-15 0H15",
    "waves": "".join(f"M-33 {y}l11-9 11 9 11-9 11 9 11-9 11 9" for y in (-15, 4, 23)),
    "ankh": "M0-2C-26-22-10-36 0-36C10-36 26-22 0-2V36M-21 3H21",
    "return": "M-14-28L-28-14L-14 0M-28-14H8A20 20 0 0 1 8 26H-12",
    "fork": "M0 30V4L-22-22M0 4L22-22M-23-6V-23H-7M23-6V-23H7",
    "flag": "M-16 31V-30L26-15L-16 1",
    "home": "M-30 0L0-28L30 0M-21-7V27H21V-7",
    "star": _star(5, 33, 14),
    "one": "M0-22V22",
    "two": "M-10-22V22M10-22V22",
    "three": "M-19-22V22M0-22V22M19-22V22",
    "ring": _circle(22),
    "up": "M0 30V-28M-20-8L0-28L20-8",
    "down": "M0-30V28M-20 8L0 28L20 8",
    "onward": "M-24-22L-2 0L-24 22M4-22L26 0L4 22",
    "bars": "M-28-28H28V28H-28ZM-10-28V28M10-28V28",
    "hourglass": "M-20-30H20L-20 30H20Z",
}
"""SVG paths to be stroked, in a square from -50 to 50."""

EMBLEMS = (
    _circle(13),
    _star(4, 19, 7),
    "M0-17L16 11H-16Z",
    "M-12-12H12V12H-12Z",
    _star(5, 19, 8),
    "M-17-6H17V6H-17Z",
    "M0-18L13 0L0 18L-13 0Z",
    _circle(7, -9) + _circle(7, 9),
    "M0 17L16-11H-16Z",
    "M-6-17H6V17H-6Z",
    _star(8, 18, 10),
    _circle(6, 0, -10) + _circle(6, -9, 6) + _circle(6, 9, 6),
)
"""One filled path for each seat, so that colour is never all that tells pieces apart."""


class Zone(NamedTuple):
    name: str
    mark: str | None
    fill: str | None


class Artwork:
    def __init__(self, rulebook: Rulebook) -> None:
        self._board = rulebook.board
        self._seats = rulebook.spec.seats
        engine = rulebook.document.get("engine")
        self._colors = engine.get("surface").get("colors")
        render = engine.get("render")
        self.lots = render.get("lots").value if render.get("lots").value in ("shells", "pyramids") else "sticks"
        self.zone_nodes = [render.get("zones"), *(step.get("zones") for step in render.get("ops").items())]
        self.voids = {cell for zones in self.zone_nodes for cell in self._cells(zones.get("voids"))}
        self.zones: dict[int, Zone] = {}
        for zones in self.zone_nodes:
            for entry in zones.get("cells").items():
                self._add_zone(entry)
        self.zones = dict.fromkeys(self._cells(render.get("castles")), self._zone("castle", "", "cross")) | self.zones

    def color(self, name: str) -> str | None:
        return read_color(self._colors.get(name).value)

    def seat_colors(self) -> list[str]:
        """The rulebook's own colour for a seat, else the colour that names it, else one that is still free."""
        chosen = [self.color(seat) or _NAMED.get(fold(seat)) for seat in self._seats]
        free = (color for color in _NAMED.values() if color not in chosen)
        return [color or next(free) for color in chosen]

    def _cells(self, node: Node) -> list[int]:
        return [cell for cell in map(self._board.find, node.items()) if cell is not None]

    def _add_zone(self, entry: Node) -> None:
        kind, name, mark = (name_of(entry.get(key).value) or "" for key in ("type", "name", "mark"))
        if kind != "floor":
            self.zones.update(dict.fromkeys(self._cells(entry.get("at")), self._zone(kind, name, mark)))

    def _zone(self, kind: str, name: str, mark: str) -> Zone:
        title = printable((name or kind.capitalize())[: limits.NAME_LENGTH])
        return Zone(title, next((each for each in (mark, kind) if each in MARKS), None), self.color(kind))


def read_color(value: object) -> str | None:
    """`#rrggbb`, which is safe in any attribute."""
    text = value.strip().lower() if isinstance(value, str) else ""
    if not _HEX.fullmatch(text):
        return _NAMED.get(text)
    return text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])


def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` stirred in."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def ink_on(color: str) -> str:
    """Dark or light, whichever reads better on the colour."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(color[1:]))
    return DARK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else LIGHT
