"""Declared options: one description checks a value, documents it and draws its field in the app."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from chalker.core.errors import SetupError
from chalker.core.players import find_player
from chalker.core.text import fold, quote, suggest

MAX_OPTION_DEPTH = 16
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    """A setting of a game. A default of None means that it may be left unset.

    A `per_player` option is given as a list in the players' order or a mapping by name, and is kept by
    name, so that it follows its player through a shuffle.
    """

    name: str
    label: str
    kind: Literal["switch", "number", "choice"]
    default: bool | int | str | None = None
    lowest: int = 0
    highest: int = 1_000_000
    choices: tuple[str, ...] = ()
    per_player: bool = False
    help: str = ""

    def read(self, value: object, players: Sequence[str]) -> Any:
        if not self.per_player:
            return self.default if value is None else self._read_one(value)
        if value is None:
            return {}
        if isinstance(value, Mapping):
            named = {players[find_player(name, players, self.name)]: each for name, each in value.items()}
        elif isinstance(value, list | tuple) and len(value) == len(players):
            named = dict(zip(players, value, strict=True))
        else:
            raise SetupError(
                f"{self.name} takes one value for each of the {len(players)} players, as a list or by name, "
                f"not {quote(value)}"
            )
        return {name: self._read_one(named[name]) for name in players if named.get(name) is not None}

    def _read_one(self, value: object) -> bool | int | str:
        if self.kind == "switch":
            switch = _SWITCHES.get(fold(value)) if isinstance(value, str) else value
            if not isinstance(switch, bool):
                raise SetupError(f"{self.name} must be true or false, not {quote(value)}")
            return switch
        if self.kind == "choice":
            for choice in self.choices:
                if isinstance(value, str) and fold(value) == fold(choice):
                    return choice
            raise SetupError(f"{self.name} must be one of {', '.join(self.choices)}, not {quote(value)}")
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not self.lowest <= value <= self.highest:
            raise SetupError(
                f"{self.name} must be a whole number from {self.lowest} to {self.highest}, not {quote(value)}"
            )
        return value


def read_options(declared: Sequence[Option], given: Mapping[str, object], players: Sequence[str]) -> dict[str, Any]:
    """Every declared option's value, by its declared name. An unknown key is refused with the nearest one."""
    by_fold = {fold(option.name): option for option in declared}
    values = {}
    for key, value in given.items():
        if fold(key) not in by_fold:
            raise SetupError(f"unknown option {quote(key)}; {suggest(key, (option.name for option in declared))}")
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
