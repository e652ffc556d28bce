"""The public names, arguments, options and flags. A released line of surface.txt stays for good.

`python -m tests.release.test_surface` adds what is new to it.
"""

import dataclasses
import enum
import inspect
from importlib import import_module
from pathlib import Path

import typer.main

from chalker.catalogue.games import Catalogue
from chalker.cli.app import build_app

CONSTRUCTED = (
    "chalker.Match",
    "chalker.Competition",
    "chalker.Roster",
    "chalker.Season",
    "chalker.darts.Option",
    "chalker.pettingzoo.RaceEnv",
)
LISTED = Path(__file__).with_name("surface.txt")


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name == "self":
            continue
        kind = f"argument {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        needed = each.default is each.empty and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
        yield f"{name}({each.name}): {kind}{', required' if needed else ''}"


def members(name, kind):
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    ours = [base for base in kind.__mro__ if base.__module__.startswith("chalker") and not issubclass(base, Exception)]
    for member in sorted({*vars(kind), *fields, *(member for base in ours for member in vars(base))}):
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isroutine(value := getattr(kind, member, None)):
                yield from parameters(f"{name}.{member}", value)
    if issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__bases__)


def python_names():
    for module in map(import_module, ("chalker", "chalker.darts", "chalker.analysis", "chalker.pettingzoo")):
        for short_name in sorted(module.__all__):
            name, value = f"{module.__name__}.{short_name}", getattr(module, short_name)
            yield name
            if inspect.isfunction(value) or name in CONSTRUCTED:
                yield from parameters(name, value)
            if inspect.isclass(value) and not issubclass(value, enum.Enum):
                yield from members(name, value)


def commands(name, command):
    yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", each)


def command_line():
    for name, command in commands("chalker", typer.main.get_command(build_app())):
        yield name
        for each in command.params:
            if each.param_type_name == "argument":
                yield f"{name} {each.name.upper() if each.required else f'[{each.name.upper()}]'}"
            else:
                yield from (f"{name} {flag}" for flag in (*each.opts, *each.secondary_opts))


def games():
    catalogue = Catalogue()
    for name in catalogue.names():
        yield f"game {name}"
        yield from (f"game {name} option {option.name}" for option in catalogue.find(name).describe().options)


def surface():
    return [*python_names(), *command_line(), *games()]


def test_nothing_released_is_gone_or_changed():
    assert set(LISTED.read_text().splitlines()) - set(surface()) == set()


def test_nothing_becomes_public_unnoticed():
    assert set(surface()) - set(LISTED.read_text().splitlines()) == set(), "add these to surface.txt, or hide them"


if __name__ == "__main__":
    LISTED.write_text("".join(f"{line}\n" for line in dict.fromkeys([*surface(), *LISTED.read_text().splitlines()])))
