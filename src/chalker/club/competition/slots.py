"""An immutable list that is cheap to change, so that the log can keep every state of a large competition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Slots(Generic[Item]):
    """A tree of tuples, three deep. A changed copy shares all but one tuple of each level."""

    _root: tuple[tuple[tuple[Item, ...], ...], ...]
    _width: int

    @classmethod
    def of(cls, items: Sequence[Item]) -> "Slots[Item]":
        width = int(len(items) ** (1 / 3)) + 1
        return Slots(_chunks(_chunks(items, width), width), width)

    def __getitem__(self, index: int) -> Item:
        width = self._width
        return self._root[index // width // width][index // width % width][index % width]

    def __iter__(self) -> Iterator[Item]:
        return chain.from_iterable(chain.from_iterable(self._root))

    def with_item(self, index: int, item: Item) -> "Slots[Item]":
        width = self._width
        top, middle = divmod(index // width, width)
        branch = self._root[top]
        leaf = replaced(branch[middle], index % width, item)
        return Slots(replaced(self._root, top, replaced(branch, middle, leaf)), width)


def replaced(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _chunks(items: Sequence[Item], width: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))
