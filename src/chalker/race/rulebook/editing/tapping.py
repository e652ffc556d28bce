"""Routes and special cells, set by tapping a board. Each rule key that names cells gives a tool."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Literal, NamedTuple, TypedDict

from chalker.core.errors import SetupError
from chalker.race.rulebook.board import Board
from chalker.race.rulebook.editing.draft import Draft, Place, rule
from chalker.race.rulebook.keys import kinds
from chalker.race.rulebook.keys.key import Key
from chalker.race.rulebook.keys.seating import Routes, Start
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.rulebook.reader import find_name, name_of
from chalker.race.rulebook.tree import Node

_ROUTES, _SEAT_ROUTES, _START = rule("routes"), rule("seatRoutes"), rule("start")
_VOIDS = ("engine", "render", "zones", "voids")


class BoardTool(TypedDict):
    key: str
    label: str
    help: str
    kind: Literal["route", "start", "cells", "record"]
    taps: int
    """The cells that one entry takes."""
    may_end_off: bool
    asks: dict[str, Literal["number", "route"]]
    """An entry's other keys."""
    entries: list[list[str]]
    """The labels of its cells: for each route, each seat or each entry."""


class DraftRoute(TypedDict):
    name: str
    seats: list[int]


class _Tool(NamedTuple):
    key: Key
    place: Place

    @property
    def record(self) -> kinds.Record | None:
        kind = self.key.kind.entry if isinstance(self.key.kind, kinds.ListOf) else self.key.kind
        return kind if isinstance(kind, kinds.Record) else None

    @property
    def fields(self) -> Mapping[str, kinds.Kind]:
        return self.record.required if self.record else {}

    @property
    def cell_fields(self) -> list[str]:
        return [name for name, kind in self.fields.items() if isinstance(kind, kinds.Cell)]


_HOLES = _Tool(Key("voids", kinds.Cells(), "Holes", "Cells that are not drawn."), _VOIDS)
_TOOLS = {
    tool.key.name: tool
    for tool in (*(_Tool(key, rule(key.name)) for key in RULE_KEYS), _HOLES)
    if tool.cell_fields or isinstance(tool.key.kind, Routes | Start | kinds.Cells)
}


class Tapping:
    def __init__(self, draft: Draft) -> None:
        if draft.board is None:
            raise SetupError("the board has an error; mend that in the text first")
        self._draft = draft
        self._board: Board = draft.board
        given = draft.node(_ROUTES).value
        self._routes = {name: node for name, node in given.items() if node.items()} if isinstance(given, dict) else {}

    def tools(self) -> list[BoardTool]:
        return [self._describe(tool) for tool in _TOOLS.values()]

    def routes(self) -> list[DraftRoute]:
        walked = self._seat_routes()
        return [
            DraftRoute(name=name, seats=[seat for seat, own in enumerate(walked) if name in own])
            for name in self._routes
        ]

    def tap_route(self, name: str | None, label: str, *, afresh: bool = False) -> None:
        """Lead a route on to a cell, or take back its last. With no name, begin a new route."""
        cell, place = self._cell(label), (*_ROUTES, name or self._new_route())
        nodes = [] if afresh else self._draft.node(place).items()
        cells, last = [node.plain() for node in nodes], self._board.find(nodes[-1]) if nodes else None
        if last != cell:
            self._draft.set(place, cells + [self._written(each) for each in (*self._between(last, cell), cell)])
        elif len(cells) > 1:
            self._draft.set(place, cells[:-1])

    def remove_route(self, name: str) -> None:
        others = [each for each in self._routes if each != name]
        if not others:
            raise SetupError("a race needs one route; redraw it instead")
        self._draft.clear((*_ROUTES, name))
        if self._draft.node(_SEAT_ROUTES).value is not None:
            self._set_seat_routes([[each for each in own if each != name] or others[:1] for own in self._seat_routes()])

    def give_route(self, name: str, seat: int) -> None:
        self._set_seat_routes([[name] if each == seat else own for each, own in enumerate(self._seat_routes())])

    def tap_start(self, seat: int, label: str) -> None:
        given = self._draft.node(_START).items()
        nodes = [given[each].items() if each < len(given) else [] for each in range(len(self._draft.seats))]
        start = [
            self._toggled(own, label) if each == seat else [n.plain() for n in own] for each, own in enumerate(nodes)
        ]
        self._store(_START, start if any(start) else [])

    def tap_cell(self, key: str, label: str) -> None:
        place = _TOOLS[key].place
        self._store(place, self._toggled(self._cell_nodes(place), label))

    def tap_record(self, key: str, labels: Sequence[str], answers: Mapping[str, object]) -> None:
        """Add or change the entry at the first cell. The same entry again, or one cell tapped twice, removes it."""
        tool = _TOOLS[key]
        cells = dict(zip(tool.cell_fields, labels, strict=True))
        entry = {
            name: answers[name] if name not in cells else "off" if cells[name] == "off" else self._name(cells[name])
            for name in tool.fields
        }
        # A cell can have a leap for each throw and a shortcut for each route, but only one count of turns.
        telling = [name for name, kind in tool.fields.items() if name in answers and not isinstance(kind, kinds.Number)]
        nodes = self._records(tool)
        old = next(
            (
                node
                for node in nodes
                if self._labels([node.get(tool.cell_fields[0])]) == [labels[0]]
                and all(node.get(name).plain() == entry[name] for name in telling)
            ),
            None,
        )
        is_same = old is not None and self._entry_labels(tool, old) == list(labels)
        is_same = is_same and old is not None and all(old.get(name).plain() == answers[name] for name in answers)
        if is_same or len(set(labels)) < len(labels):
            entries = [node.plain() for node in nodes if node is not old]
        else:
            entries = [node.plain() | entry if node is old else node.plain() for node in nodes] + [entry] * (not old)
        is_list = isinstance(tool.key.kind, kinds.ListOf)
        self._store(tool.place, entries if is_list or not entries else entries[-1])

    def _describe(self, tool: _Tool) -> BoardTool:
        kind: Any = "record"
        if isinstance(tool.key.kind, Routes):
            kind, entries = "route", [self._labels(route.items()) for route in self._routes.values()]
        elif isinstance(tool.key.kind, Start):
            kind, entries = "start", [self._labels(own.items()) for own in self._draft.node(_START).items()]
        elif tool.record:
            entries = [self._entry_labels(tool, node) for node in self._records(tool)]
        else:
            kind, entries = "cells", [[label] for label in self._labels(self._cell_nodes(tool.place))]
        return BoardTool(
            key=tool.key.name,
            label=tool.key.label,
            help=tool.key.help,
            kind=kind,
            taps=len(tool.cell_fields) or 1,
            may_end_off=any(isinstance(each, kinds.DestinationOrOff) for each in tool.fields.values()),
            asks={
                name: "route" if isinstance(each, kinds.RouteName) else "number"
                for name, each in tool.fields.items()
                if name not in tool.cell_fields
            },
            entries=entries,
        )

    def _records(self, tool: _Tool) -> list[Node]:
        node = self._draft.node(tool.place)
        return [each for each in node.items() or [node] if isinstance(each.value, dict)]

    def _entry_labels(self, tool: _Tool, node: Node) -> list[str]:
        return [next(iter(self._labels([node.get(name)])), "off") for name in tool.cell_fields]

    def _cell_nodes(self, place: Place) -> list[Node]:
        node = self._draft.node(place)
        if (name_of(node.value) or "").lower() != "all":
            return node.items()
        walked = (label for route in self._routes.values() for label in self._labels(route.items()))
        return [Node(self._name(label)) for label in dict.fromkeys(walked)]

    def _toggled(self, nodes: list[Node], label: str) -> list[Any]:
        kept = [node.plain() for node in nodes if self._board.find(node) != self._cell(label)]
        return kept if len(kept) < len(nodes) else [*kept, self._name(label)]

    def _store(self, place: Place, value: object) -> None:
        if value:
            self._draft.set(place, value)
        else:
            self._draft.clear(place)

    def _between(self, first: int | None, last: int) -> Iterator[int]:
        """The cells between two in one row or column of a grid, unless there is a hole among them."""
        if first is None or self._board.kind == "graph":
            return
        cells, start, end = self._board.cells, self._board.cells[first], self._board.cells[last]
        if start.x == end.x or start.y == end.y:
            step = 1 if last > first else -1
            in_line = (
                cell
                for cell in range(first + step, last, step)
                if (cells[cell].x == start.x if start.x == end.x else cells[cell].y == start.y)
            )
            line, holes = list(in_line), set(map(self._board.find, self._draft.node(_VOIDS).items()))
            yield from line if holes.isdisjoint(line) else ()

    def _new_route(self) -> str:
        """It is named after, and given to, the first seat that has no route of its own."""
        walked, seats = self._seat_routes(), self._draft.seats
        seat = next((seat for seat, own in enumerate(walked) if own in walked[:seat]), None)
        numbered = (f"route{number}" for number in count(len(self._routes) + 1))
        if seat is None or not self._routes or find_name(seats[seat], self._routes):
            return next(name for name in numbered if name not in self._routes)
        self.give_route(seats[seat], seat)
        return seats[seat]

    def _seat_routes(self) -> list[list[str]]:
        node, seats = self._draft.node(_SEAT_ROUTES), range(len(self._draft.seats))
        given = node.items() or [node] * len(seats)

        def names(entry: Node) -> list[str]:
            found = (find_name(name_of(each.value) or "", self._routes) for each in entry.items() or [entry])
            return [name for name in found if name]

        return [(names(given[seat]) if seat < len(given) else []) or [*self._routes][:1] for seat in seats]

    def _set_seat_routes(self, walked: list[list[str]]) -> None:
        self._draft.set(_SEAT_ROUTES, [own[0] if len(own) == 1 else own for own in walked])

    def _cell(self, label: str) -> int:
        if (cell := self._board.find(Node(label))) is None:
            raise SetupError(self._board.why_not(Node(label)))
        return cell

    def _name(self, label: str) -> str:
        return self._written(self._cell(label))

    def _written(self, cell: int) -> str:
        return self._board.cells[cell].name if self._board.kind == "graph" else self._board.cells[cell].label

    def _labels(self, nodes: Sequence[Node]) -> list[str]:
        return [self._board.cells[cell].label for cell in map(self._board.find, nodes) if cell is not None]
