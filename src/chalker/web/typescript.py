"""The app's types, written from the Python ones: `python -m chalker.web.typescript`.

Each public TypedDict of a package becomes an interface in that package's namespace, such as `Darts.Visit`, and so
does each dataclass that one of them holds.
"""

import dataclasses
import json
import pkgutil
import types
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints, is_typeddict

from chalker.catalogue.games import FAMILIES
from chalker.core.result import Result
from chalker.core.stats import StatGroup

FOLDER = Path(__file__).with_name("static") / "generated"
_PACKAGES = ("core", *FAMILIES, "club", "web", "host")
_SENT_AS_JSON = (Result, StatGroup)
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    object: "unknown",
    Any: "Json",
}


def declarations() -> dict[str, str]:
    """The text of each file in `FOLDER`, by its name."""
    shapes: list[type] = [*_SENT_AS_JSON, *(shape for package in _PACKAGES for shape in _typed_dicts(package))]
    interfaces: dict[str, dict[str, str]] = {}
    for shape in shapes:  # It grows as it is read.
        known = interfaces.setdefault(_package(shape), {})
        if shape.__name__ in known:
            raise TypeError(f"chalker.{_package(shape)} has two types called {shape.__name__}; rename one")
        known[shape.__name__] = _interface(shape, shapes)
    return {
        f"{package}.d.ts": f"// Written from chalker.{package} by `python -m chalker.web.typescript`. Do not edit.\n"
        f"declare namespace {package.title()} {{\n" + "\n".join(known[name] for name in sorted(known)) + "}\n"
        for package, known in interfaces.items()
    }


def _typed_dicts(package: str) -> Iterator[type]:
    root = import_module(f"chalker.{package}")
    for found in pkgutil.walk_packages(root.__path__, f"{root.__name__}."):
        for name, value in vars(import_module(found.name)).items():
            if is_typeddict(value) and (value.__module__, value.__name__) == (found.name, name) and name[0] != "_":
                yield value


def _package(shape: type) -> str:
    return shape.__module__.split(".")[1]


def _interface(shape: type, shapes: list[type]) -> str:
    lines = []
    for key, hint in get_type_hints(shape, include_extras=True).items():
        optional = get_origin(hint) is NotRequired or key in getattr(shape, "__optional_keys__", ())
        name = key if key.isidentifier() else json.dumps(key)
        lines.append(f"    {name}{'?' if optional else ''}: {_type(hint, shapes)};\n")
    return f"  interface {shape.__name__} {{\n{''.join(lines)}  }}\n"


def _type(hint: Any, shapes: list[type]) -> str:
    """A hint in TypeScript. Any shape that it names is added to `shapes`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    inner = [_type(part, shapes) for part in parts if part is not ...]
    if origin in (Required, NotRequired):
        return inner[0]
    if origin in (Union, types.UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin in (dict, Mapping):
        return f"Record<string, {inner[1]}>"
    if origin is tuple and ... not in parts:
        return f"[{', '.join(inner)}]"
    if origin in (list, tuple, Sequence):
        return f"({inner[0]})[]" if " | " in inner[0] else f"{inner[0]}[]"
    if hasattr(hint, "__supertype__"):
        return _type(hint.__supertype__, shapes)
    if isinstance(hint, type) and (is_typeddict(hint) or dataclasses.is_dataclass(hint)):
        if hint not in shapes:
            shapes.append(hint)
        return f"{_package(hint).title()}.{hint.__name__}"
    if hint not in _PLAIN:
        raise TypeError(f"{hint} has no form in JSON; if its TypedDict is not for the app, start its name with _")
    return _PLAIN[hint]


if __name__ == "__main__":
    texts = declarations()
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.iterdir():
        old.unlink()
    for file, text in texts.items():
        (FOLDER / file).write_text(text, newline="\n")
