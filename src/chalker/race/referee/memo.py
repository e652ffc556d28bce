"""A cache for the engine's inner loops."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A cache whose hits cost no more than a dict's. It starts afresh when it is full."""

    def __init__(self, compute: Callable[[Key], Value], limit: int = 4096) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value
