"""Reads single values from a tree, and collects every problem instead of stopping at the first."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from chalker.core.errors import SetupError
from chalker.core.options import Option
from chalker.core.text import fold, quote, suggest
from chalker.race.rulebook import limits
from chalker.race.rulebook.problems import Problem, RulebookError
from chalker.race.rulebook.slips import NO_COMMAS, quiet_slip
from chalker.race.rulebook.tree import Node

MOST_PROBLEMS = 50
_OFF = ("off", "none", "no", "false")
_SWITCH = Option("it", "", "switch")

Choice = TypeVar("Choice", bound=str)


class Reader:
    """After an error a method returns a stand-in, so that the rest can still be read."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def error(self, node: Node, message: str) -> None:
        self.errors.append(node.problem(message))
        if len(self.errors) == MOST_PROBLEMS:
            last = Problem(node.file, None, None, f"stopped after {MOST_PROBLEMS} errors; there may be more")
            raise RulebookError([*in_file_order(self.errors), last], self.warnings)

    def warn(self, node: Node, message: str) -> None:
        if len(self.warnings) < MOST_PROBLEMS:
            self.warnings.append(node.problem(message))

    def expected(self, node: Node, wanted: str) -> None:
        found = f"must be {wanted}, not {quote(node.plain())}{quiet_slip(node.value, wanted)}"
        self.error(node, f"is missing; it must be {wanted}" if node.value is None else found)

    def finish(self) -> None:
        if self.errors:
            raise RulebookError(in_file_order(self.errors), in_file_order(self.warnings))

    def number(self, node: Node, lowest: int, highest: int, default: int | None = None) -> int | None:
        if node.value is None and default is not None:
            return default
        number = whole_number(node.value)
        if number is not None and number > highest:
            self.error(node, f"{number:,} is more than the limit of {highest:,}")
        elif number is None or number < lowest:
            self.expected(node, f"a whole number from {lowest} to {highest:,}")
        else:
            return number
        return None

    def switch(self, node: Node, default: bool = False) -> bool:
        try:
            return default if node.value is None else bool(_SWITCH.read(node.value, ()))
        except SetupError:
            self.expected(node, "true or false")
            return default

    def choice(self, node: Node, choices: Sequence[Choice]) -> Choice | None:
        """None if the key is not given."""
        if not isinstance(node.value, str):
            if node.value is not None:
                self.expected(node, " or ".join(choices))
            return None
        found = next((each for each in choices if fold(each) == fold(node.value)), None)
        if found is None:
            self.error(node, f"unknown value {quote(node.value)}; {suggest(node.value, choices)}")
        return found

    def listed(self, node: Node, things: str, most: int, fewest: int = 0) -> list[Node]:
        """A list's entries. With `fewest`, it is required."""
        if node.value is None and not fewest:
            return []
        if not isinstance(node.value, list):
            self.expected(node, f"a list of {things}")
        elif len(node.value) < fewest:
            self.error(node, f"is empty; list its {things}")
        elif self.within(node, len(node.value), things, most):
            return node.value
        return []

    def within(self, node: Node, count: int, things: str, most: int) -> bool:
        if count > most:
            self.error(node, f"{count:,} {things} are more than the limit of {most:,}")
        return count <= most

    def mapping(self, node: Node, example: str, known: Collection[str] | None = None) -> dict[str, Node]:
        """A mapping's entries, without those that are set to nothing. A key outside `known` is an error."""
        if not isinstance(node.value, dict):
            self.expected(node, f"a mapping such as {example}")
            return {}
        for key, entry in node.value.items():
            if known is not None and key not in known:
                self.error(entry, f"unknown key {quote(key)}{quiet_slip(key) or f'; {suggest(key, known)}'}")
        return {key: entry for key, entry in node.value.items() if entry.value is not None}

    def name(self, node: Node) -> str | None:
        name = name_of(node.value)
        if name is None or not name.strip():
            self.expected(node, "a name")
        elif self.within(node, len(name), "characters", limits.NAME_LENGTH):
            return name
        return None

    def named(self, node: Node, kind: str, names: Sequence[str]) -> int | None:
        """The index of the name that the node gives."""
        if (name := self.name(node)) is None:
            return None
        if (found := find_name(name, names)) is None:
            is_several = " " in name and all(find_name(word, names) for word in name.split())
            self.error(node, f"unknown {kind} {quote(name)}; {NO_COMMAS if is_several else suggest(name, names)}")
            return None
        return names.index(found)

    def respell(self, node: Node, known: Iterable[str]) -> Node:
        """A mapping with each key that folds to a known one spelt as that one."""
        if not isinstance(node.value, dict):
            return node
        spellings = {fold(key): key for key in known}
        entries: dict[str, Node] = {}
        for key, entry in node.value.items():
            proper = spellings.get(fold(key)) or key
            if entry.file and proper in entries:
                self.error(entry, f"{quote(proper)} is given twice, first on line {entries[proper].line}")
            elif entry.file and proper != key:
                self.warn(entry, f"read as {quote(proper)}; other engines need that spelling")
            entries[proper] = entry
        return node.holding(entries)


def whole_number(value: object) -> int | None:
    """A number, or text that is plainly one (`"4"`, `010`)."""
    if isinstance(value, str) and value.isascii() and value.strip().removeprefix("-").isdecimal() and len(value) < 19:
        return int(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e18:
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def name_of(value: object) -> str | None:
    """Any scalar as a name, since a seat or a node may well be called 1 or true."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else None


def find_name(name: str, names: Collection[str]) -> str | None:
    """Letter case matters only where it tells two names apart."""
    if name in names:
        return name
    alike = [each for each in names if fold(each) == fold(name)]
    return alike[0] if len(alike) == 1 else None


def is_off(node: Node) -> bool:
    return node.value is None or node.value is False or (isinstance(node.value, str) and fold(node.value) in _OFF)


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file or "", problem.line or 0))
