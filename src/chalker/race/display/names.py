"""What a drawn board calls its cells and jumps. Labels are for typing, and these are for reading."""

import re
from typing import Literal, NamedTuple

from chalker.core.text import printable
from chalker.race.rulebook import Rulebook, limits
from chalker.race.spec import RaceSpec

_NUMBERED = re.compile(r"[a-z]?([0-9]{1,4})")


class Naming(NamedTuple):
    cells: tuple[str, ...]
    kind: Literal["numbers", "labels", "words"] = "labels"
    has_ladders: bool = False
    """Whether a jump that always applies is a ladder or a snake, and not an arrow."""


def naming_of(rulebook: Rulebook) -> Naming:
    spec, board = rulebook.spec, rulebook.board
    has_ladders = rulebook.document.get("engine").get("render").get("jumps").value != "arrows"
    if numbers := _own_numbers(rulebook) if board.kind == "graph" else _step_numbers(spec):
        names = tuple(str(numbers.get(cell, label)) for cell, label in enumerate(spec.cells))
        return Naming(names, "numbers", has_ladders)
    if board.kind != "graph":
        return Naming(spec.cells, "labels", has_ladders)
    return Naming(tuple(_in_words(cell.name) or cell.label for cell in board.cells), "words", has_ladders)


def _own_numbers(rulebook: Rulebook) -> dict[int, int]:
    """The numbers in names such as n12, if every node has one and no seat meets one of them twice."""
    spec, numbers = rulebook.spec, {}
    for cell in {cell for route in spec.routes for cell in route.cells}:
        if not (found := _NUMBERED.fullmatch(rulebook.board.cells[cell].name)):
            return {}
        numbers[cell] = int(found[1])
    walked = [{cell for home in homes for cell in spec.routes[home].cells} for homes in spec.seat_routes]
    if spec.shortcuts:
        walked = [set(numbers)]
    return numbers if all(len({numbers[cell] for cell in cells}) == len(cells) for cells in walked) else {}


def _step_numbers(spec: RaceSpec) -> dict[int, int]:
    """Each cell's step, if it is the same for everyone. A first cell that all the pieces start on is 0."""
    if spec.shortcuts or any(len(homes) > 1 for homes in spec.seat_routes):
        return {}
    firsts = [(spec.routes[homes[0]].cells[0],) * spec.pieces for homes in spec.seat_routes]
    numbers: dict[int, int] = {}
    for route in spec.routes:
        for number, cell in enumerate(route.cells, 0 if list(spec.start) == firsts else 1):
            if numbers.setdefault(cell, number) != number:
                return {}
    return numbers


def _in_words(name: str) -> str:
    words = " ".join(printable(name[: limits.NAME_LENGTH]).replace("_", " ").split())
    return words[:1].upper() + words[1:]
