"""One row of the table of rule keys, and reading a mapping by such a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from chalker.core.rules import Json
from chalker.race.rulebook.keys.kinds import Context, Kind, Numbering
from chalker.race.rulebook.reader import Reader
from chalker.race.rulebook.tree import Node


@dataclass(frozen=True)
class Key:
    name: str
    """As a rulebook spells it. Its field in the spec, which has its default, is the same in snake case."""
    kind: Kind
    label: str
    help: str
    alias: str | None = None
    needs: tuple[str, ...] = ()
    """It does nothing without one of these, which are written as `keys_in_use` gives them."""
    idle_with: tuple[str, ...] = ()
    """It does nothing with any of these."""
    on_landing: bool = False
    """Whether it is pointless on a cell where no move ends."""
    excludes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For the key, or one of its values, those that it is an error to use with it. All are written in the same way."""

    @property
    def attribute(self) -> str:
        return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", self.name)


def read_keys(table: Sequence[Key], node: Node, context: Context, into: dict[str, Any]) -> dict[str, Any]:
    """The spec's fields that the mapping sets. Each is also put `into` as it is read, as None if it is wrong."""
    for key in table:
        if (entry := node.get(key.name)).value is not None or key.kind.reads_absence:
            into[key.attribute] = key.kind.read(entry, context)
    return {name: value for name, value in into.items() if value is not None}


def respell_keys(table: Sequence[Key], node: Node, reader: Reader) -> Node:
    """The mapping with its keys, and those inside them, spelt properly."""
    node = reader.respell(node, [name for key in table for name in (key.name, key.alias) if name])
    if not isinstance(node.value, dict):
        return node
    entries = dict(node.value)
    for key in table:
        if key.alias in entries:
            if key.name in entries:
                reader.error(entries[key.alias], f"is another name for `{key.name}`; give only one of them")
            entries[key.name] = entries.pop(key.alias)
        if key.name in entries:
            entries[key.name] = key.kind.respelt(entries[key.name], reader)
    return node.holding(entries)


def schema_of_keys(table: Sequence[Key]) -> Json:
    """Any key may be null, which puts it back to its default."""
    properties = {
        name: {"title": key.label, "description": key.help, "anyOf": [key.kind.schema(), {"type": "null"}]}
        for key in table
        for name in (key.name, key.alias)
        if name
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def plain_keys(table: Sequence[Key], spec: Any, numbering: Numbering) -> Json:
    """The spec's keys as JSON. Those that are off are left out, so that adding a key changes no old result."""
    plain = {}
    for key in table:
        if (value := getattr(spec, key.attribute)) is not None:
            value = key.kind.plain(value, numbering)
            # Where the default is None, an empty list or a 0 says something.
            if value or getattr(type(spec), key.attribute, ()) is None:
                plain[key.name] = value
    return plain
