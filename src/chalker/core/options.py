"""Declared options: one description checks a value, documents it and draws its field in the app."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NoReturn

from chalker.core.errors import SetupError
from chalker.core.players import MAX_NAME_LENGTH, find_player
from chalker.core.text import fold, quote, suggest

MAX_OPTION_DEPTH = 16
MAX_LIST_LENGTH = 100
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    """A setting of a game. A default of None means that it may be left unset.

    A `per_player` option is given as a list in the players' order or a mapping by name, and is kept by
    name, so that it follows its player through a shuffle.

    `numbers` and `texts` are lists, given as such or typed with commas. `choices`, if any, limits `texts`.
    """

    name: str
    label: str
    kind: Literal["switch", "number", "choice", "numbers", "texts"]
    default: bool | int | str | tuple[int, ...] | tuple[str, ...] | None = None
    lowest: int = 0
    highest: int = 1_000_000
    choices: tuple[str, ...] = ()
    per_player: bool = False
    help: str = ""

    def read(self, value: object, players: Sequence[str]) -> Any:
        if not self.per_player:
            if value is None:
                return list(self.default) if isinstance(self.default, tuple) else self.default
            return self._read_one(value)
        if value is None:
            return {}
        if isinstance(value, str) and "," in value:
            value = [each.strip() or None for each in value.split(",")]
        if isinstance(value, Mapping):
            named = {players[find_player(name, players, self.name)]: each for name, each in value.items()}
        elif isinstance(value, list | tuple) and len(value) == len(players):
            named = dict(zip(players, value, strict=True))
        else:
            raise SetupError(
                f"{self.name} takes one value for each of the {len(players)} players, as a list or by name, "
                f"not {quote(value)}",
                reason="bad-option",
            )
        return {name: self._read_one(named[name]) for name in players if named.get(name) is not None}

    def _read_one(self, value: object) -> Any:
        if self.kind == "switch":
            switch = _SWITCHES.get(fold(value)) if isinstance(value, str) else value
            if not isinstance(switch, bool):
                self._refuse("true or false", value)
            return switch
        if self.kind == "choice":
            return self._read_text(value)
        if self.kind == "number":
            return self._read_number(value)
        return list(map(self._read_number if self.kind == "numbers" else self._read_text, self._items(value)))

    def _items(self, value: object) -> Sequence[object]:
        if isinstance(value, str):
            separators = r"[,;\s]" if self.kind == "numbers" or self.choices else r"[,;\n]"
            value = [item for item in re.split(separators, value) if item.strip()]
        items = [value] if isinstance(value, int) else value
        if not isinstance(items, list | tuple) or len(items) > MAX_LIST_LENGTH:
            self._refuse(f"a list of at most {MAX_LIST_LENGTH} values", value)
        return items

    def _read_text(self, value: object) -> str:
        text = str(value) if self.kind == "texts" and type(value) is int and abs(value) < 10**9 else value
        if self.kind == "texts" and not self.choices:
            if not isinstance(text, str) or not 0 < len(text.strip()) <= MAX_NAME_LENGTH:
                self._refuse(f"a list of texts, each of 1 to {MAX_NAME_LENGTH} characters", value)
            return text.strip()
        choice = next((each for each in self.choices if isinstance(text, str) and fold(text) == fold(each)), None)
        if choice is None:
            self._refuse(f"one of {', '.join(self.choices)}", value)
        return choice

    def _read_number(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"[-+\u2212]?\d{1,19}", value.strip()):
            value = int(value.replace("\u2212", "-"))
        if isinstance(value, bool) or not isinstance(value, int) or not self.lowest <= value <= self.highest:
            self._refuse(f"a whole number from {self.lowest} to {self.highest}", value)
        return value

    def _refuse(self, wanted: str, value: object) -> NoReturn:
        raise SetupError(f"{self.name} must be {wanted}, not {quote(value)}", reason="bad-option")


def read_options(declared: Sequence[Option], given: Mapping[str, object], players: Sequence[str]) -> dict[str, Any]:
    """Every declared option's value, by its declared name. An unknown key is refused with the nearest one."""
    by_fold = {fold(option.name): option for option in declared}
    values = {}
    for key, value in given.items():
        if fold(key) not in by_fold:
            hint = suggest(key, (option.name for option in declared))
            raise SetupError(f"unknown option {quote(key)}; {hint}", reason="unknown-option")
        values[fold(key)] = value
    return {option.name: option.read(values.get(key), players) for key, option in by_fold.items()}


def combine_options(*layers: Mapping[str, object]) -> dict[str, object]:
    """Later layers win, mappings merge key by key, and `throw.lots` means `lots` inside `throw`."""
    combined: dict[str, object] = {}
    for layer in layers:
        for key, value in layer.items():
            if not isinstance(key, str):
                raise SetupError(f"an option's name must be text, not {quote(key)}")
            first, *inner = key.split(".", MAX_OPTION_DEPTH)
            for part in reversed(inner):
                value = {part: value}
            name = next((known for known in combined if fold(known) == fold(first)), first)
            combined[name] = _merge(combined.get(name), value, name, 0)
    return combined


def _merge(old: object, new: object, name: str, depth: int) -> object:
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return new
    if depth > MAX_OPTION_DEPTH:
        raise SetupError(f"option {quote(name)} is nested more than {MAX_OPTION_DEPTH} deep")
    return {**old, **{key: _merge(old.get(key), value, name, depth + 1) for key, value in new.items()}}
