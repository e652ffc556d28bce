"""Where rule sets come from: this package, other packages' entry points, and users' files."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.text import fold, quote, suggest
from chalker.darts.loading.rule_set import RuleSet

BUILT_IN = {
    "X01": "chalker.darts.games.x01",
    "AroundTheClock": "chalker.darts.games.around_the_clock",
    "Cricket": "chalker.darts.games.cricket",
    "Shanghai": "chalker.darts.games.shanghai",
}
ENTRY_POINT_GROUP = "chalker.darts.rule_sets"


def names() -> list[str]:
    return [*BUILT_IN, *_installed(tuple(sys.path))]


def find(base: str | Path) -> RuleSet:
    if isinstance(base, str) and base in BUILT_IN:
        return RuleSet.from_module(base, import_module(BUILT_IN[base]))
    from chalker.darts.loading import user_modules

    if isinstance(base, Path):
        return user_modules.from_file(base)
    installed = _installed(tuple(sys.path))
    if base not in installed:
        raise SetupError(f"no rule set called {quote(base)} is installed; {suggest(base, names())}")
    return user_modules.from_package(base, installed[base])


@cache
def _installed(search_path: tuple[str, ...]) -> Mapping[str, str]:
    """Each entry point's module. A glance at the files spares most runs the slow import of importlib.metadata."""
    if not any(map(_mentions_our_group, search_path)):
        return {}
    from importlib.metadata import entry_points

    taken = set(map(fold, BUILT_IN))
    return {
        point.name: point.module for point in entry_points(group=ENTRY_POINT_GROUP) if fold(point.name) not in taken
    }


def _mentions_our_group(folder: str) -> bool:
    with suppress(OSError), os.scandir(folder or ".") as entries:
        for entry in entries:
            if entry.name.endswith((".dist-info", ".egg-info")):
                with suppress(OSError):
                    if f"[{ENTRY_POINT_GROUP}]".encode() in Path(entry.path, "entry_points.txt").read_bytes():
                        return True
    return False
