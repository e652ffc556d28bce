"""A rulebook's data as a tree in which every value remembers where it was written."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from chalker.core.text import quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.problems import Problem, RulebookError

KeyPath = tuple[str | int, ...]
_TOO_DEEP = f"nesting is past the limit of {limits.NESTING} levels"
TOO_MANY = f"more than the limit of {limits.VALUES:,} values, with aliases expanded"
_LONGEST_KEY = 80


class Node(NamedTuple):
    """`value` is a dict of nodes by text key, a list of nodes, or a JSON scalar."""

    value: Any
    path: KeyPath = ()
    file: str | None = None
    line: int | None = None

    def holding(self, value: object) -> "Node":
        return Node(value, self.path, self.file, self.line)

    def get(self, key: str) -> "Node":
        """The entry of a mapping; where there is none, a node of None placed at the mapping."""
        found: Node | None = self.value.get(key) if isinstance(self.value, dict) else None
        return found or Node(None, (*self.path, key), self.file, self.line)

    def items(self) -> list["Node"]:
        """The entries of a list; none for anything else."""
        return self.value if isinstance(self.value, list) else []

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def problem(self, message: str) -> Problem:
        """Rule keys are named as `--set` names them, without the `engine.plugins.<family>` before them."""
        path = self.path[3:] if self.path[:2] == ("engine", "plugins") and len(self.path) > 3 else self.path
        key = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:_LONGEST_KEY]}" for part in path)
        return Problem(self.file, self.line, key.removeprefix(".") or None, message)

    def refusal(self, message: str) -> RulebookError:
        return RulebookError([self.problem(message)])


class Budget:
    """Refuses a tree as soon as it grows past a limit."""

    def __init__(self) -> None:
        self._values = self._characters = 0

    def spend(self, node: Node) -> Node:
        self._values += 1
        self._characters += sum(len(text) for text in (node.value, *node.path[-1:]) if isinstance(text, str))
        if len(node.path) > limits.NESTING:
            raise node._replace(path=node.path[:4]).refusal(_TOO_DEEP)
        if self._values > limits.VALUES:
            raise node.refusal(TOO_MANY)
        if self._characters > limits.CHARACTERS:
            raise node.refusal(f"more than the limit of {limits.CHARACTERS:,} characters, with aliases expanded")
        return node


def tree_of(data: object) -> Node:
    """Untrusted Python or JSON data as a tree."""
    return _grow(Node(data), Budget())


def _grow(node: Node, budget: Budget) -> Node:
    value = budget.spend(node).value
    if isinstance(value, Mapping):
        entries = ((_key_text(key, node), each) for key, each in value.items())
        return node.holding({key: _grow(Node(each, (*node.path, key)), budget) for key, each in entries})
    if isinstance(value, list | tuple):
        return node.holding([_grow(Node(each, (*node.path, index)), budget) for index, each in enumerate(value)])
    if isinstance(value, str):
        return node.holding(whole_characters(value))
    if value is None or (isinstance(value, int) and value.bit_length() <= 64):
        return node
    if isinstance(value, float) and math.isfinite(value):
        return node
    raise node.refusal(f"a rulebook cannot hold {quote(value)}")


def _key_text(key: object, mapping: Node) -> str:
    if isinstance(key, str):
        return whole_characters(key)
    if isinstance(key, int) and key.bit_length() <= 64:
        return str(key)
    raise mapping.refusal(f"a key must be text or a whole number, not {quote(key)}")


def whole_characters(text: str) -> str:
    """The text without lone surrogates, which an escape can spell but no file can hold."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def merge(old: Node, new: Node) -> Node:
    """Mappings merge key by key; anything else replaces what was there."""
    if not (isinstance(old.value, dict) and isinstance(new.value, dict)):
        return new
    changed = {key: merge(old.get(key), node) for key, node in new.value.items()}
    return (new if new.file else old).holding({**old.value, **changed})
