"""Topologies: which cells exist, what they are called and where they lie."""

import math
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from chalker.core.text import fold, nearest, printable, quote, suggest
from chalker.race.rulebook import limits, outline
from chalker.race.rulebook.reader import Reader, name_of, whole_number
from chalker.race.rulebook.slips import NO_COMMAS
from chalker.race.rulebook.tree import Node

_WORDS_OF_THE_NOTATION = ("in", "off", "pass", "throw", "back", "set")
_LONGEST_LABEL = 16
_FARTHEST = 1_000_000
_NEIGHBOURS = 15

Point = tuple[float, float]


class Cell(NamedTuple):
    label: str
    """As it is typed in an action."""
    name: str
    """As the rulebook writes it."""
    x: float
    y: float


@dataclass(frozen=True)
class Board:
    kind: Literal["grid", "cross", "graph"]
    cells: tuple[Cell, ...]
    edges: tuple[tuple[int, int], ...] = ()
    rows: int = 0
    cols: int = 0

    @cached_property
    def _by_name(self) -> dict[str, int]:
        numbered = list(enumerate(self.cells))
        loose = {fold(name): index for index, cell in reversed(numbered) for name in (cell.label, cell.name)}
        return loose | {name: index for index, cell in numbered for name in (cell.label, cell.name)}

    def find(self, node: Node) -> int | None:
        """The cell that a value names: `[row, col]`, a node's name or a label."""
        if isinstance(node.value, list) and self.kind != "graph":
            return self._by_name.get(str([whole_number(part.value) for part in node.value]))
        name = name_of(node.value)
        return None if name is None else self._by_name.get(name, self._by_name.get(fold(name)))

    def why_not(self, node: Node) -> str:
        """Why `find` found nothing."""
        written = quote(node.plain())
        words = node.value.replace(",", " ").replace(";", " ").split() if isinstance(node.value, str) else []
        if len(words) > 1 and all(self.find(Node(word)) is not None for word in words):
            return f"{written} is not one cell; {NO_COMMAS}"
        if self.kind == "graph":
            if (name := name_of(node.value)) is None:
                return f"a cell of this board is a node's name, such as {quote(self.cells[0].name)}, not {written}"
            return f"node {written} is not on the board; {suggest(name, self._names_near(name))}"
        numbers = [whole_number(part.value) for part in node.items()]
        if not isinstance(node.value, str) and (len(numbers) != 2 or None in numbers):
            return f"a cell is [row, col] or a label such as a1, and a list of cells is [[0, 1], [0, 2]]; not {written}"
        extent = f"rows 0 to {self.rows - 1} and columns 0 to {self.cols - 1}"
        if isinstance(node.value, str):
            extent = f"labels a1 to {column_letters(self.cols - 1)}{self.rows}"
        if self.kind == "cross":
            extent += ", but only in its three middle rows and three middle columns"
        return f"cell {written} is off the board, which has {extent}"

    def _names_near(self, name: str) -> list[str]:
        """On a large board, only its neighbours in the alphabet: comparing it with every name would take seconds."""
        names = [cell.name for cell in self.cells]
        if len(names) <= 4 * _NEIGHBOURS:
            return names
        names.sort(key=str.casefold)
        place = bisect(names, name.casefold(), key=str.casefold)
        return names[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]

    def describe(self, index: int) -> str:
        cell = self.cells[index]
        return cell.label if cell.label == cell.name else f"{printable(cell.name)} ({cell.label})"


def column_letters(col: int) -> str:
    return (column_letters(col // 26 - 1) if col >= 26 else "") + chr(ord("a") + col % 26)


def read_board(reader: Reader, topology: Node) -> Board | None:
    """None if an error leaves its cells in doubt."""
    errors = len(reader.errors)
    reader.mapping(topology, "{type: grid, rows: 3, cols: 8}")
    if len(reader.errors) > errors:
        return None
    for key, entry in topology.value.items():
        if key not in outline.TOPOLOGY and (close := nearest(key, outline.TOPOLOGY)):
            reader.warn(entry, f"unknown key {quote(key)} is ignored; did you mean {quote(close)}?")
    if topology.get("type").value is None:
        reader.expected(topology.get("type"), "grid or graph")
    board = None
    match reader.choice(topology.get("type"), ("grid", "graph")):
        case "grid":
            board = _grid(reader, topology)
        case "graph" if topology.get("nodes").value is not None:
            return _plain_graph(reader, topology)  # A wrong edge need not hide the errors in the routes.
        case "graph" if reader.choice(topology.get("structure"), ("perimeter-cross",)):
            board = _perimeter_cross(reader, topology.get("params"))
        case "graph" if topology.get("structure").value is None:
            reader.error(topology, "a graph needs either `nodes` or `structure: perimeter-cross`")
    return board if len(reader.errors) == errors else None


def _grid(reader: Reader, topology: Node) -> Board | None:
    cross = reader.choice(topology.get("layout"), ("cross", "cells", "intersections")) == "cross"
    rows, cols = (reader.number(topology.get(key), 3 if cross else 1, limits.CELLS) for key in ("rows", "cols"))
    if rows is None or cols is None or not reader.within(topology, rows * cols, "cells", limits.CELLS):
        return None
    if cross and not rows % 2 == cols % 2 == 1:
        reader.error(topology, f"a cross needs an odd number of rows and of columns, not {rows} and {cols}")
    cells = tuple(
        Cell(f"{column_letters(col)}{row + 1}", str([row, col]), col, row)
        for row in range(rows)
        for col in range(cols)
        if not cross or abs(row - rows // 2) <= 1 or abs(col - cols // 2) <= 1
    )
    return Board("cross" if cross else "grid", cells, rows=rows, cols=cols)


def _perimeter_cross(reader: Reader, params: Node) -> Board | None:
    """A ring clockwise from the bottom right, then the centre, then each diagonal towards its lower corner."""
    if params.value is not None:
        reader.mapping(params, "{nodesPerSide: 5}", outline.PARAMS)
    sides = reader.number(params.get("sides"), 3, limits.SIDES, 4)
    per_side = reader.number(params.get("nodesPerSide"), 1, limits.NODES_PER_SIDE, 5)
    between = reader.number(params.get("intermediatesPerDiagonal"), 0, limits.NODES_PER_SIDE, 2)
    diagonals = reader.switch(params.get("diagonals"), True)
    if sides is None or per_side is None or between is None:
        return None
    corners = _ring(sides)
    points = [
        point
        for side, corner in enumerate(corners)
        for point in (corner, *_between(corner, corners[(side + 1) % sides], per_side - 1))
    ]
    centre = len(points)
    edges = [(index, (index + 1) % centre) for index in range(centre)]
    points.append((0, 0))
    for diagonal in range(sides // 2 if diagonals else 0):
        for first, last in pairwise(((diagonal + sides // 2) * per_side, centre, diagonal * per_side)):
            edges += pairwise((first, *range(len(points), len(points) + between), last))
            points += _between(points[first], points[last], between)
    return Board("graph", _nodes([f"n{number + 1}" for number in range(len(points))], points), tuple(edges))


def _ring(count: int) -> list[Point]:
    angles = (math.pi / 2 + math.pi * (2 * index - 1) / count for index in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def _between(first: Point, last: Point, count: int) -> list[Point]:
    shares = (index / (count + 1) for index in range(1, count + 1))
    return [(first[0] + (last[0] - first[0]) * share, first[1] + (last[1] - first[1]) * share) for share in shares]


def _plain_graph(reader: Reader, topology: Node) -> Board | None:
    nodes, errors = topology.get("nodes"), len(reader.errors)
    if isinstance(nodes.value, list):
        written = reader.listed(nodes, "nodes", limits.CELLS, 1)
        points = _ring(len(written))
    else:
        placed = reader.mapping(nodes, "{gate: [0, 0], well: [1, 0]}")
        if not reader.within(nodes, len(placed), "nodes", limits.CELLS):
            return None
        written = [entry.holding(name) for name, entry in placed.items()]
        points = [_point(reader, entry) for entry in placed.values()]
    names = [reader.name(entry) or "" for entry in written]
    if len(reader.errors) == errors:
        _refuse_repeats(reader, written, names, "this node has the same name as")
        _refuse_repeats(reader, written, points, "this node lies in the same place as")
        if not names:
            reader.error(nodes, "is empty; list its nodes")
    if len(reader.errors) > errors:
        return None
    board = Board("graph", _nodes(names, points))
    return Board("graph", board.cells, _edges(reader, topology.get("edges"), board))


def _refuse_repeats(reader: Reader, written: Sequence[Node], values: Iterable[object], message: str) -> None:
    first: dict[object, Node] = {}
    for entry, value in zip(written, values, strict=True):
        if first.setdefault(value, entry) is not entry:
            reader.error(entry, f"{message} {quote(first[value].value)}")


def _point(reader: Reader, node: Node) -> Point:
    parts = [part.value for part in node.items()]
    if len(parts) == 2 and all(type(part) in (int, float) and abs(part) <= _FARTHEST for part in parts):
        return round(parts[0], 6), round(parts[1], 6)
    reader.expected(node, f"a position [x, y], each within {_FARTHEST:,} of 0")
    return 0, 0


def _edges(reader: Reader, node: Node, board: Board) -> tuple[tuple[int, int], ...]:
    """Each entry joins two nodes, or a longer chain of them."""
    edges: list[tuple[int, int]] = []
    for chain in reader.listed(node, "edges", limits.EDGES):
        if len(chain.items()) < 2:
            reader.expected(chain, "a list of two or more nodes to join")
        joined = []
        for end in chain.items():
            if (cell := board.find(end)) is None:
                reader.error(end, board.why_not(end))
            else:
                joined.append(cell)
        edges += pairwise(joined)
    reader.within(node, len(edges), "edges", limits.EDGES)
    return tuple(edges)


def _nodes(names: Sequence[str], points: Sequence[Point]) -> tuple[Cell, ...]:
    """Cells whose labels can stand in an action. A name that already can keeps it."""
    plain = [_plain_label(name) for name in names]
    kept = {name for name, label in zip(names, plain, strict=True) if name == label} - {*_WORDS_OF_THE_NOTATION}
    taken = {*kept, *_WORDS_OF_THE_NOTATION}
    cells = []
    for number, (name, label, point) in enumerate(zip(names, plain, points, strict=True), 1):
        if name not in kept:
            label = label or f"n{number}"
            while label in taken:
                label += f"_{number}"
            taken.add(label)
        cells.append(Cell(label, name, *point))
    return tuple(cells)


def _plain_label(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode().lower()
    label = re.sub(r"[^a-z0-9]+", "_", letters).strip("_")[:_LONGEST_LABEL]
    return f"n{label}" if label[:1].isdigit() else label
