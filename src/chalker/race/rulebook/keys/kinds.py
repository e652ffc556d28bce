"""The kinds of value that a rule key can have. Each kind reads itself, words its errors and gives its JSON Schema."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from chalker.core.rules import Json
from chalker.core.text import fold, quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.board import Board
from chalker.race.rulebook.reader import Reader, is_off, whole_number
from chalker.race.rulebook.tree import Node
from chalker.race.spec import OFF, Route

Numbering = Mapping[int, int]
"""New numbers for the cells that matter."""


@dataclass
class Context:
    """What a value is read against. A check that rests on something already found wrong is left out."""

    reader: Reader
    board: Board | None
    seats: tuple[str, ...]
    cut_start: bool = False
    """Start cells past the number of pieces are dropped instead of refused."""
    read: dict[str, Any] = field(default_factory=dict)
    """The keys above this one in the table, by their fields in the spec. A wrong one is None."""
    broken_routes: set[int] = field(default_factory=set)

    @property
    def shared(self) -> frozenset[int]:
        return frozenset().union(*(self.read.get(key) or () for key in ("share", "traps")))

    @property
    def routes(self) -> tuple[Route, ...]:
        routes: tuple[Route, ...] = self.read["routes"]
        return routes

    def describe(self, cell: int) -> str:
        return self.board.describe(cell) if self.board else ""


class Kind:
    reads_absence = False
    """Whether `read` is called for a key that is not given. Otherwise the spec's default stands."""

    def read(self, node: Node, context: Context) -> Any:
        """The value as the spec holds it. None after an error, or for the default."""
        raise NotImplementedError

    def schema(self) -> Json:
        raise NotImplementedError

    def respelt(self, node: Node, reader: Reader) -> Node:
        """With the keys inside it spelt properly."""
        return node

    def plain(self, value: Any, numbering: Numbering) -> Any:
        """The value as JSON, with its cells renumbered. Solved tables hold this, so it must never change."""
        return [self.plain(each, numbering) for each in value] if isinstance(value, tuple) else value

    def cells_in(self, node: Node) -> Iterator[Node]:
        """The cells named, where it would be pointless to name one that is on no route."""
        return iter(())


def defined(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def array_of(items: Json, most: int, fewest: int = 0) -> Json:
    return {"type": "array", "items": items, "maxItems": most, **({"minItems": fewest} if fewest else {})}


class Switch(Kind):
    def read(self, node: Node, context: Context) -> bool:
        return context.reader.switch(node)

    def schema(self) -> Json:
        return defined("switch")


@dataclass
class Number(Kind):
    lowest: int
    highest: int

    def read(self, node: Node, context: Context) -> int | None:
        return context.reader.number(node, self.lowest, self.highest)

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.lowest, "maximum": self.highest}


@dataclass
class NumberOrOff(Number):
    """The spec holds 0 for off."""

    off: int = 0
    """The number that also means off."""

    def read(self, node: Node, context: Context) -> int | None:
        if is_off(node) or whole_number(node.value) == self.off:
            return 0
        lowest = self.off if self.off + 1 == self.lowest else self.lowest
        return context.reader.number(node, lowest, self.highest)

    def schema(self) -> Json:
        return {"anyOf": [super().schema(), {"enum": [self.off, False, "off"]}]}


class Amounts(Kind):
    """A list of amounts, or just one."""

    def __init__(self, lowest: int = 0) -> None:
        self._amount = Number(lowest, limits.AMOUNT)

    def read(self, node: Node, context: Context) -> frozenset[int]:
        alone = whole_number(node.value) is not None
        given = [node] if alone else context.reader.listed(node, "amounts", limits.AMOUNT)
        return frozenset(amount for each in given if (amount := self._amount.read(each, context)) is not None)

    def schema(self) -> Json:
        return {"anyOf": [array_of(self._amount.schema(), limits.AMOUNT), self._amount.schema()]}

    def plain(self, value: frozenset[int], numbering: Numbering) -> list[int]:
        return sorted(value)


class EnteringAmounts(Amounts):
    def __init__(self) -> None:
        super().__init__(-limits.AMOUNT)

    def read(self, node: Node, context: Context) -> frozenset[int]:
        amounts = super().read(node, context)
        if min(amounts, default=0) < 0:
            context.reader.warn(node, "an amount below 0 never brings a piece on")
        return frozenset(amount for amount in amounts if amount >= 0)


class Choice(Kind):
    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def read(self, node: Node, context: Context) -> str | None:
        if node.value is None:
            context.reader.expected(node, " or ".join(self.choices))
        return context.reader.choice(node, self.choices)

    def schema(self) -> Json:
        return {"enum": list(self.choices)}


class ChoiceOrOff(Choice):
    def __init__(self, *choices: str, true: str | None = None) -> None:
        super().__init__(*choices, "off")
        self._true = true

    def read(self, node: Node, context: Context) -> str | None:
        is_true = node.value is True or (isinstance(node.value, str) and fold(node.value) in ("true", "yes", "on"))
        if self._true and is_true:
            return self._true
        return None if is_off(node) else super().read(node, context)

    def schema(self) -> Json:
        return {"enum": [*self.choices, *([True] if self._true else []), False]}


class Cell(Kind):
    def read(self, node: Node, context: Context) -> int | None:
        if context.board is None:
            return None
        if node.value is None:
            context.reader.expected(node, "a cell")
            return None
        if (cell := context.board.find(node)) is None:
            context.reader.error(node, context.board.why_not(node))
        return cell

    def schema(self) -> Json:
        return defined("cell")

    def plain(self, value: int, numbering: Numbering) -> int | None:
        return numbering.get(value)

    def cells_in(self, node: Node) -> Iterator[Node]:
        yield node


class Destination(Cell):
    """A cell that a piece is taken to, if its route has it."""

    def cells_in(self, node: Node) -> Iterator[Node]:
        return iter(())


class DestinationOrOff(Destination):
    def read(self, node: Node, context: Context) -> int | None:
        says_off = isinstance(node.value, str) and fold(node.value) == "off"
        # Other YAML readers, which a mapping may have come through, take `off` for false.
        return OFF if says_off or node.value is False else super().read(node, context)

    def plain(self, value: int, numbering: Numbering) -> Any:
        return "off" if value == OFF else numbering.get(value)


class Cells(Kind):
    def read(self, node: Node, context: Context) -> frozenset[int] | None:
        if isinstance(node.value, str) and context.board and context.board.find(node) is not None:
            context.reader.error(node, f"must be a list of cells; put {quote(node.value)} in square brackets")
            return None
        cells = (Cell().read(each, context) for each in context.reader.listed(node, "cells", limits.CELLS))
        return frozenset(cell for cell in cells if cell is not None)

    def schema(self) -> Json:
        return array_of(defined("cell"), limits.CELLS)

    def plain(self, value: frozenset[int], numbering: Numbering) -> list[int]:
        return sorted(numbering[cell] for cell in value if cell in numbering)

    def cells_in(self, node: Node) -> Iterator[Node]:
        return iter(node.items())


class CellsOrAll(Cells):
    def read(self, node: Node, context: Context) -> frozenset[int] | None:
        if isinstance(node.value, str) and fold(node.value) == "all":
            return frozenset(range(len(context.board.cells))) if context.board else None
        return super().read(node, context)

    def schema(self) -> Json:
        return {"anyOf": [super().schema(), {"const": "all"}]}


class RouteName(Kind):
    def read(self, node: Node, context: Context) -> int | None:
        names = [route.name for route in context.routes]
        return context.reader.named(node, "route", names) if names else None

    def schema(self) -> Json:
        return defined("name")


@dataclass
class ListOf(Kind):
    """An entry that is repeated counts once."""

    entry: Kind
    things: str
    most: int
    fewest: int = 0
    order_matters: bool = False
    check: Callable[[list[tuple[Any, Node]], Context], None] | None = None
    """Looks at the entries together, each beside where it is written."""

    def read(self, node: Node, context: Context) -> tuple[Any, ...]:
        given = context.reader.listed(node, self.things, self.most, self.fewest)
        entries = [(value, each) for each in given if (value := self.entry.read(each, context)) is not None]
        if self.check:
            self.check(entries, context)
        return tuple(dict.fromkeys(value for value, _ in entries))

    def schema(self) -> Json:
        return array_of(self.entry.schema(), self.most, self.fewest)

    def respelt(self, node: Node, reader: Reader) -> Node:
        return node.holding([self.entry.respelt(each, reader) for each in node.items()]) if node.items() else node

    def plain(self, value: tuple[Any, ...], numbering: Numbering) -> list[Any]:
        entries = [self.entry.plain(each, numbering) for each in value]
        return entries if self.order_matters else sorted(entries, key=_sortable)

    def cells_in(self, node: Node) -> Iterator[Node]:
        return (cell for each in node.items() for cell in self.entry.cells_in(each))


def _sortable(entry: Any) -> list[tuple[int, str]]:
    """Numbers in their own order, and the rest as text."""
    return [
        (each, "") if isinstance(each, int) else (-1, str(each))
        for each in (entry if isinstance(entry, list) else [entry])
    ]


@dataclass
class Record(Kind):
    """A small mapping, which the spec holds as a named tuple with its fields in the same order."""

    make: Callable[..., Any]
    example: str
    required: Mapping[str, Kind]
    optional: Mapping[str, Kind] = field(default_factory=dict)
    check: Callable[[Any, Node, Context], None] | None = None
    """Looks at the value against the keys above."""

    @property
    def _fields(self) -> dict[str, Kind]:
        return {**self.required, **self.optional}

    def read(self, node: Node, context: Context) -> Any:
        given = context.reader.mapping(node, self.example, self._fields)
        if not isinstance(node.value, dict):
            return None
        values = [kind.read(node.get(name), context) for name, kind in self.required.items()]
        extras = [kind.read(given[name], context) if name in given else None for name, kind in self.optional.items()]
        if None in values:
            return None
        record = self.make(*values, *extras)
        if self.check:
            self.check(record, node, context)
        return record

    def schema(self) -> Json:
        properties = {name: kind.schema() for name, kind in self.required.items()}
        properties |= {name: {"anyOf": [kind.schema(), {"type": "null"}]} for name, kind in self.optional.items()}
        return {"type": "object", "properties": properties, "required": [*self.required], "additionalProperties": False}

    def respelt(self, node: Node, reader: Reader) -> Node:
        return reader.respell(node, self._fields)

    def plain(self, value: Sequence[Any], numbering: Numbering) -> list[Any]:
        """Without the optional fields at its end that are not given, so that adding one changes no old value."""
        values = list(value)
        while len(values) > len(self.required) and values[-1] is None:
            values.pop()
        kinds = self._fields.values()
        return [
            None if each is None else kind.plain(each, numbering) for kind, each in zip(kinds, values, strict=False)
        ]

    def cells_in(self, node: Node) -> Iterator[Node]:
        return (cell for name, kind in self._fields.items() for cell in kind.cells_in(node.get(name)))


class RecordOrOff(Record):
    """A variant may change just one of its fields, so the schema requires none."""

    def read(self, node: Node, context: Context) -> Any:
        is_empty = isinstance(node.value, dict) and all(each.value is None for each in node.value.values())
        return None if is_off(node) or is_empty else super().read(node, context)

    def schema(self) -> Json:
        return {"anyOf": [super().schema() | {"required": []}, {"enum": [False, "off"]}]}
