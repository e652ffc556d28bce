"""Any race board in characters. It reads without colour: each seat has a letter, and each special cell a sign."""

import string
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise

from rich.console import RenderableType
from rich.text import Text

from chalker.cli.terminal import plain
from chalker.core.rules import Json
from chalker.race.display.layout import layout
from chalker.race.rulebook import Rulebook
from chalker.race.rulebook.board import Point, column_letters

_WIDTH = 80
_TALLEST = 50
_SCREENFUL = 24
_SIGNS = {
    "rosette": "*",
    "again": "*",
    "cross": "#",
    "shield": "#",
    "waves": "~",
    "stop": "!",
    "fork": "<",
    "up": "^",
    "down": "v",
}
_SPARE_SIGNS = "+=%&$?:@"


class BoardMap:
    def __init__(self, rulebook: Rulebook) -> None:
        self._board = rulebook.board
        self._layout = layout(rulebook)
        self._cells = {cell["label"]: cell for cell in self._layout["cells"] if cell["used"]}
        initials = [seat[0].upper() for seat in rulebook.spec.seats]
        distinct = len({*initials} & {*string.ascii_uppercase}) == len(initials)
        self._letters = initials if distinct else list(string.ascii_uppercase)
        self._signs: dict[str, str] = {}
        spare = cycle(_SPARE_SIGNS)
        for entry in self._layout["legend"]:
            sign = _SIGNS.get(entry["mark"])
            sign = sign if sign and sign not in self._signs.values() else next(spare)
            self._signs.update(dict.fromkeys(entry["cells"], sign))

    def token(self, seat: int, count: int) -> Text:
        look = self._layout["seats"][seat]
        return Text(f"{self._letters[seat]}{count if count > 1 else ''}", f"bold {look['ink']} on {look['color']}")

    def legend(self) -> Iterator[Text]:
        for entry in self._layout["legend"]:
            yield plain(f"{self._signs[entry['cells'][0]]} {entry['name']}. {entry['text']}".rstrip(), "dim")
        if jumps := [f"{link['source']}>{link['target']}" for link in self._layout["links"] if link["kind"] == "jump"]:
            yield plain(f"Jumps: {', '.join(jumps)}", "dim")

    def draw(self, view: Json) -> RenderableType:
        """As it lies if that fits the screen, else turned a quarter clockwise, else route by route."""
        crowds = self._crowds(view)
        tokens = {cell: _together(pieces) for cell, pieces in crowds.items()}
        if self._board.kind == "graph":
            points = {label: (cell["x"], cell["y"]) for label, cell in self._cells.items()}
            turned = {label: (-y, x) for label, (x, y) in points.items()}
            lines = self._graph(points, tokens) or self._graph(turned, tokens)
            lines = lines if 0 < len(lines) <= _SCREENFUL else self._lattice(tokens) or lines
        else:
            lines = self._grid(tokens)
        for line in lines:
            line.rstrip()
        listed = [Text(" ").join([Text(f"On {cell}:"), *pieces]) for cell, pieces in crowds.items() if len(pieces) > 1]
        return Text("\n").join([*(lines or self._routes(tokens)), *listed])

    def _crowds(self, view: Json) -> dict[str, list[Text]]:
        """By cell, a token for each seat that stands there."""
        counts: dict[str, Counter[int]] = {}
        for stack in view["board"]:
            counts.setdefault(stack["cell"], Counter())[stack["seat"]] += stack["count"]
        return {cell: [self.token(*each) for each in seats.items()] for cell, seats in counts.items()}

    def _lattice(self, tokens: dict[str, Text]) -> list[Text]:
        """Nodes that lie on whole numbers, in rows without edges."""
        nodes = self._board.cells
        left, top = min(node.x for node in nodes), min(node.y for node in nodes)
        spots = {(node.y - top, node.x - left): node.label for node in nodes}
        rows, cols = (max(axis) + 1 for axis in zip(*spots, strict=True))
        room = max(map(len, self._cells)) + 5  # A sign, and two letters in brackets.
        if any(row % 1 or col % 1 for row, col in spots) or rows > _TALLEST or cols * room > _WIDTH:
            return []
        lines = [Text() for _ in range(int(rows))]
        for (row, col), label in sorted(spots.items()):
            line = lines[int(row)]
            line.pad_right(int(col) * room - len(line))
            line.append_text(self._node(label, tokens))
        return lines

    def _face(self, label: str, tokens: dict[str, Text], empty: str) -> Text:
        sign = self._signs.get(label, "")
        return (
            Text.assemble(tokens[label], (sign, "yellow"))
            if label in tokens
            else Text(sign or empty, "yellow" if sign else "dim")
        )

    def _grid(self, tokens: dict[str, Text]) -> list[Text]:
        rows, cols = self._board.rows, self._board.cols
        boxed = rows <= 8 and cols <= 15
        width = 5 if boxed else 4 if cols <= 19 else 3
        if 3 + cols * width > _WIDTH or rows > _TALLEST:
            return []
        letters = [column_letters(col) for col in range(cols)]
        lines = [Text(" " * 4 + "".join(letter.ljust(width) for letter in letters).rjust(cols * width + boxed), "dim")]
        for row in range(rows):
            if boxed:
                lines.append(self._border(row))
            line = Text.assemble((f"{row + 1:>2} ", "dim"))
            for col in range(cols + boxed):
                if boxed:
                    line.append("│" if self._has(row, col - 1) or self._has(row, col) else " ", "dim")
                face = Text(" ")
                if self._has(row, col):
                    face += self._face(f"{letters[col]}{row + 1}", tokens, "" if boxed else ".")
                face = face[1:] if len(face) > width - boxed else face
                face.truncate(width - boxed, pad=True)
                line += face
            lines.append(line)
        return [*lines, self._border(rows)] if boxed else lines

    def _has(self, row: int, col: int) -> bool:
        return col >= 0 and f"{column_letters(col)}{row + 1}" in self._cells

    def _border(self, row: int) -> Text:
        """The line above a row."""
        line = "   "
        for col in range(self._board.cols + 1):
            above_left, above, left, here = (self._has(row - up, col - back) for up in (1, 0) for back in (1, 0))
            arms = (above_left or above) + 2 * (left or here) + 4 * (above_left or left) + 8 * (above or here)
            line += "     ┘┐┤ └┌├ ┴┬┼"[arms] + ("─" if above or here else " ") * 4
        return Text(line, "dim")

    def _graph(self, points: dict[str, Point], tokens: dict[str, Text]) -> list[Text]:
        """Each node as its label with its pieces after it, and dots along the edges."""
        room = max(map(len, points)) + 6  # A sign, a stack in brackets and a space.
        xs, ys = zip(*points.values(), strict=True)
        left, top = min(xs), min(ys)
        across = min(room * 0.8, (_WIDTH - room) / max(max(xs) - left, 1))
        spots = {label: (round((y - top) * 2), round((x - left) * across)) for label, (x, y) in points.items()}
        ordered = sorted(spots.values())
        crowded = any(a[0] == b[0] and b[1] - a[1] < room for a, b in pairwise(ordered))
        if crowded or ordered[-1][0] > _TALLEST:
            return []
        canvas = [[" "] * _WIDTH for _ in range(ordered[-1][0] + 1)]
        for first, second in self._layout["edges"]:
            if first in spots and second in spots:
                (row, col), (last_row, last_col) = spots[first], spots[second]
                dots = max(abs(last_row - row) or abs(last_col - col) // 2, 1)
                for dot in range(1, dots):
                    canvas[row + (last_row - row) * dot // dots][col + 1 + round((last_col - col) * dot / dots)] = "·"
        lines = [Text("".join(row), "dim") for row in canvas]
        for label, (row, col) in spots.items():
            node = self._node(label, tokens)
            lines[row] = Text.assemble(lines[row][:col], node, " ", lines[row][col + len(node) + 1 :])
        return lines

    def _node(self, label: str, tokens: dict[str, Text]) -> Text:
        node = Text.assemble(label, (self._signs.get(label, ""), "yellow"))
        return Text.assemble(node, "[", tokens[label], "]") if label in tokens else node

    def _routes(self, tokens: dict[str, Text]) -> list[Text]:
        return [
            plain(f"{route['name']}: ") + Text(" ").join(self._node(label, tokens) for label in route["cells"])
            for route in self._layout["routes"]
        ]


def _together(tokens: list[Text]) -> Text:
    """A cell has room for one seat's pieces, or two single ones."""
    return Text().join(tokens) if len(tokens) == 1 or sum(map(len, tokens)) == 2 else Text("++", "bold")
