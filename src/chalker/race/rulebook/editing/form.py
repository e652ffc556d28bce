"""A form for a rulebook, made from the table of rule keys."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from chalker.core.errors import SetupError
from chalker.race.rulebook import RulebookError, limits
from chalker.race.rulebook.editing.draft import Draft, Place, rule
from chalker.race.rulebook.editing.rewriting import flow
from chalker.race.rulebook.keys import kinds
from chalker.race.rulebook.keys.key import Key
from chalker.race.rulebook.keys.seating import Routes, SeatRoutes, Start, Teams
from chalker.race.rulebook.keys.table import KEY_GROUPS
from chalker.race.rulebook.keys.throw import Dice, Scores, Throw
from chalker.race.rulebook.layers import KINDS_OF_THROW
from chalker.race.rulebook.reader import Reader, name_of
from chalker.race.rulebook.tree import Node
from chalker.race.rulebook.yaml_reader import read_value
from chalker.race.spec import RaceSpec


class FormField(TypedDict):
    key: str
    """As a problem names it."""
    group: str
    label: str
    help: str
    control: Literal["switch", "number", "choice", "words", "yaml"]
    value: bool | int | str
    choices: list[str]
    lowest: int
    highest: int
    example: str
    is_own: bool
    """Whether this file gives it, and not a parent or the default."""


class _Words(kinds.Kind):
    pass


class _Names(kinds.Kind):
    pass


class _Row(NamedTuple):
    name: str
    group: str
    place: Place
    key: Key
    default: Any = None


_EXAMPLES = {
    kinds.Cells: "a1, b2",
    kinds.Amounts: "1, 6",
    Dice: "2d6, or [0, 1, 2]",
    SeatRoutes: "upper, lower",
    Scores: "0: 5",
    Start: "[a1, b1], [a3, b3]",
    Teams: "[0, 2], [1, 3]",
    _Names: "white, black",
}
_LISTS = (kinds.Cells, kinds.Amounts, kinds.ListOf, Dice, Start, Teams, _Names)
_MAPPINGS = (kinds.Record, Scores, Routes)
_SIDE = kinds.Number(1, limits.CELLS)
_OUTLINE = (
    (("title",), Key("title", _Words(), "Title", "")),
    (("summary",), Key("summary", _Words(), "Summary", "")),
    (("engine", "players"), Key("players", _Names(), "Seats", "Their names, in throwing order.")),
    (("engine", "topology", "rows"), Key("rows", _SIDE, "Rows", "")),
    (("engine", "topology", "cols"), Key("cols", _SIDE, "Columns", "")),
)


def _rule_rows(group: str, keys: Sequence[Key], above: Place, defaults: object) -> Iterator[_Row]:
    for key in keys:
        path, default = (*above, key.name), getattr(defaults, key.attribute, None)
        if isinstance(key.kind, Throw):
            yield from _rule_rows(group, key.kind.table, path, default)
        else:
            yield _Row(".".join(path), group, rule(*path), key, default)


_ROWS = (
    *(_Row(".".join(place), "The game", place, key) for place, key in _OUTLINE),
    *(row for group, keys in KEY_GROUPS.items() for row in _rule_rows(group, keys, (), RaceSpec)),
)


def fields(draft: Draft) -> list[FormField]:
    has_sides = draft.node(("engine", "topology", "rows")).value is not None
    return [_field(draft, row) for row in _ROWS if has_sides or row.key.kind is not _SIDE]


def _field(draft: Draft, row: _Row) -> FormField:
    kind, node = row.key.kind, draft.node(row.place)
    field = FormField(
        key=row.name,
        group=row.group,
        label=row.key.label,
        help=row.key.help,
        control="yaml",
        value=_as_typed(kind, node),
        choices=[],
        lowest=0,
        highest=0,
        example=_example(kind),
        is_own=draft.is_own(row.place),
    )

    def read() -> Any:
        found = None if node.value is None else kind.read(node, kinds.Context(Reader(), None, ()))
        return row.default if found is None else found

    match kind:
        case kinds.Switch():
            field.update({"control": "switch", "value": read()})
        case kinds.Choice():
            field.update({"control": "choice", "value": read() or "off", "choices": list(kind.choices)})
        case kinds.Number() if not isinstance(kind, kinds.NumberOrOff) and read() is not None:
            if not (row.name == "throw.lots" and draft.node(rule("throw", "dice")).value):
                field.update({"control": "number", "value": read(), "lowest": kind.lowest, "highest": kind.highest})
        case _Words():
            field.update({"control": "words", "value": name_of(node.value) or ""})
    return field


def _example(kind: kinds.Kind) -> str:
    match kind:
        case kinds.Number():
            return f"{kind.lowest} to {kind.highest}"
        case kinds.Record():
            return kind.example[1:-1]
        case kinds.ListOf(entry=kinds.Record() as entry):
            return entry.example
        case kinds.ListOf(entry=kinds.Choice() as entry):
            return ", ".join(entry.choices)
    return next((example for each, example in _EXAMPLES.items() if isinstance(kind, each)), "")


def _as_typed(kind: kinds.Kind, node: Node) -> str:
    """Without its outer brackets, which a phone's keyboard hides."""
    text = "" if node.value is None else flow(node.plain())
    is_bare = isinstance(node.value, list if isinstance(kind, _LISTS) else dict)
    return text[1:-1].strip() if is_bare else text


def _from_typed(kind: kinds.Kind, text: str) -> Any:
    """The outer brackets may be given or not, and so may the space after a colon."""
    if isinstance(kind, (*_MAPPINGS, kinds.ListOf)):
        text = re.sub(r"""("[^"]*"|'[^']*')|:(?=\S)""", lambda found: found[1] or ": ", text)
    is_word = text.lower() == "off" or (text.lower() == "all" and isinstance(kind, kinds.CellsOrAll))
    if is_word or (isinstance(kind, _MAPPINGS) and text.startswith(("{", "["))):
        return read_value(text)
    if isinstance(kind, _MAPPINGS):
        return read_value(f"{{{text}}}")
    if isinstance(kind, Dice) and (named := re.fullmatch(r"([1-9]?)d(\d{1,3})", text.lower())):
        return [list(range(1, int(named[2]) + 1)) for _ in range(int(named[1] or 1))]
    if isinstance(kind, Dice) and (span := re.fullmatch(r"(\d{1,3}) *- *(\d{1,3})", text)):
        return [list(range(int(span[1]), int(span[2]) + 1))]
    if isinstance(kind, kinds.Cells | kinds.Amounts | Dice | _Names) and not re.search(r"[,\[\"']", text):
        text = ",".join(text.split())
    value = read_value(f"[{text}]")
    if not isinstance(kind, _LISTS):
        return value[0] if len(value) == 1 else value
    is_nested = isinstance(kind, Dice | Start | Teams)
    if is_nested and not any(isinstance(each, list) for each in value):
        return [value]
    if len(value) == 1 and isinstance(inner := value[0], list):
        is_cell = isinstance(kind, kinds.Cells) and all(isinstance(each, int) for each in inner) and len(inner) == 2
        if not is_cell and (not is_nested or any(isinstance(each, list) for each in inner)):
            return inner
    return value


def fill_in(draft: Draft, name: str, value: bool | int | str | None) -> None:
    """Give a field a value. None takes it out of the file."""
    row = next(row for row in _ROWS if row.name == name)
    kind, place = row.key.kind, row.place
    if value is None:
        return draft.reset(place)
    value = value.strip() if isinstance(value, str) else value
    if value is False or value == "" or (value == "off" and isinstance(kind, kinds.Choice)):
        return draft.clear(place)
    if isinstance(value, str) and not isinstance(kind, _Words | kinds.Choice):
        try:
            value = _from_typed(kind, value)
        except RulebookError:
            example = f", as in {example}" if (example := _example(kind)) else ""
            raise SetupError(f"{row.key.label} cannot be read: check its brackets and commas{example}") from None
    if isinstance(value, dict) and isinstance(old := draft.node(place).value, dict):
        dropped = (key for key in old if key not in value and draft.is_inherited((*place, key)))
        value |= dict.fromkeys(dropped)
    draft.set(place, value)
    for replaced in KINDS_OF_THROW.get(place[-1], ()):
        draft.reset((*place[:-1], replaced))
    return None
