"""Presets: named options for a rule set or rulebook, one TOML entry each."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.text import fold, printable, quote, read_text

MAX_PRESETS_SIZE = 64 << 10
MAX_PRESETS_DEPTH = 16

_STRING_OR_COMMENT = re.compile(r"""(?:"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)""")
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_PRESETS_DEPTH}}}")


@dataclass(frozen=True)
class Preset:
    name: str
    rule_set: str
    options: Mapping[str, object]
    file: Path
    line: int | None

    @property
    def place(self) -> str:
        return _place(self.file, self.line, self.name)


@cache
def built_in_presets() -> tuple[Preset, ...]:
    return read_presets(Path(__file__).with_name("presets.toml"))


def read_presets(file: Path) -> tuple[Preset, ...]:
    text = read_text(file, MAX_PRESETS_SIZE, SetupError)
    _check_depth(text, file)
    try:
        entries = tomllib.loads(text)
    except (ValueError, RecursionError) as problem:
        raise SetupError(f"{printable(str(file))} is not valid TOML: {problem}") from None
    lines = {
        found[1].strip(): number
        for number, line in reversed(list(enumerate(text.split("\n"), 1)))
        if (found := re.match(r"""[\s\["']*+([^=.\]"']+)""", line))
    }
    presets: dict[str, Preset] = {}
    for name, entry in entries.items():
        preset = _preset(name, entry, file, lines.get(name))
        if twin := presets.get(fold(name)):
            raise SetupError(f"{preset.place}: {quote(twin.name)} has the same name, apart from letter case, _ and -")
        presets[fold(name)] = preset
    return tuple(presets.values())


def _preset(name: str, entry: object, file: Path, line: int | None) -> Preset:
    options = dict(entry) if isinstance(entry, dict) else {}
    rule_set = options.pop(next((key for key in options if fold(key) == "ruleset"), None), None)
    if not isinstance(rule_set, str) or not fold(name):
        raise SetupError(
            f'{_place(file, line, name)}: a preset needs a name and a ruleSet, as in X01_701 = {{ ruleSet = "X01" }}'
        )
    return Preset(name, rule_set, options, file, line)


def _place(file: Path, line: int | None, name: str) -> str:
    return f"{printable(str(file))}{f', line {line}' if line else ''}, preset {quote(name)}"


def _check_depth(text: str, file: Path) -> None:
    """The TOML reader recurses on brackets and is quadratic in a key's dots."""
    depth = 0
    for number, line in enumerate(_STRING_OR_COMMENT.sub("", text).split("\n"), 1):
        deepest = depth
        for bracket in re.findall(r"[\[\]{}]", line):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        if deepest > MAX_PRESETS_DEPTH or _LONG_DOTTED_KEY.search(line):
            raise SetupError(f"{printable(str(file))}, line {number}: nested more than {MAX_PRESETS_DEPTH} deep")
