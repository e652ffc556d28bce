"""A rulebook's file, open for changes. It need not be playable, but its YAML must be readable."""

from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from chalker.core.errors import SetupError
from chalker.core.text import read_text
from chalker.race.rulebook import limits
from chalker.race.rulebook.board import Board, read_board
from chalker.race.rulebook.editing.rewriting import rewrite
from chalker.race.rulebook.keys.seating import read_seats
from chalker.race.rulebook.layers import RULES, tidy
from chalker.race.rulebook.loader import merged
from chalker.race.rulebook.reader import Reader
from chalker.race.rulebook.sources import lineage, split_file
from chalker.race.rulebook.tree import Node

Place = tuple[str, ...]
"""The keys that lead to a value, as they are properly spelt."""


def rule(*keys: str) -> Place:
    return (*RULES, *keys)


class Draft:
    def __init__(self, path: Path) -> None:
        self.sources = lineage(path)
        self._own = tidy(Reader(), self.sources[0].data)
        self._inherited = merged(Reader(), self.sources[1:])
        self._whole = merged(Reader(), self.sources)
        self._data = self.sources[0].data.plain()

    @cached_property
    def board(self) -> Board | None:
        return read_board(Reader(), self.node(("engine", "topology")))

    @property
    def seats(self) -> tuple[str, ...]:
        return read_seats(Reader(), self.node(("engine", "players")))

    def node(self, place: Place) -> Node:
        """The value in effect when the file was opened, which may be a parent's."""
        return reduce(Node.get, place, self._whole)

    def is_own(self, place: Place) -> bool:
        holder = reduce(Node.get, place[:-1], self._own).value
        return isinstance(holder, dict) and place[-1] in holder

    def is_inherited(self, place: Place) -> bool:
        return reduce(Node.get, place, self._inherited).value is not None

    def set(self, place: Place, value: object) -> None:
        *path, last = self._as_written(place)
        holder = self._data
        for key in path:
            if not isinstance(holder.get(key), dict):
                holder[key] = {}
            holder = holder[key]
        holder[last] = value

    def reset(self, place: Place) -> None:
        """Leave the value to the parent or the default. A mapping that this empties goes too."""
        if not self.is_own(place):
            return
        path = self._as_written(place)
        while path:
            holder = reduce(dict.__getitem__, path[:-1], self._data)
            del holder[path[-1]]
            path = () if holder else path[:-1]

    def clear(self, place: Place) -> None:
        """Go back to the default, whatever the parent says."""
        if self.is_inherited(place):
            self.set(place, None)
        else:
            self.reset(place)

    def text(self) -> str:
        """The file's text with the changes made."""
        path = self.sources[0].path
        text = read_text(path, limits.FILE_SIZE, SetupError)
        start, end, _ = split_file(path, text)
        return text[:start] + rewrite(text[start:end], self._data) + text[end:]

    def _as_written(self, place: Place) -> tuple[Any, ...]:
        return reduce(Node.get, place, self._own).path
