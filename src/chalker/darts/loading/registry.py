"""Where rule sets come from: this package, other packages' entry points, and users' files."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.text import fold, quote, suggest
from chalker.darts.loading.rule_set import RuleSet

BUILT_IN = {
    "X01": "x01",
    "AroundTheClock": "around_the_clock",
    "Cricket": "cricket",
    "Shanghai": "shanghai",
    "Killer": "killer",
    "HalveIt": "halve_it",
    "Bermuda": "bermuda",
    "Gotcha": "gotcha",
    "CountUp": "count_up",
    "Baseball": "baseball",
    "Golf": "golf",
    "Legs": "legs",
    "Tactics": "tactics",
    "MickeyMouse": "mickey_mouse",
    "Bobs27": "bobs_27",
    "Checkout121": "checkout_121",
    "ScoreAt20": "score_at_20",
    "JDC": "jdc",
    "DoublesRound": "doubles_round",
}
"""Each game's module in `chalker.darts.games`."""
RESERVED = ("X01", "AroundTheClock", "Cricket", "Shanghai")
"""Other packages were free to take any other name, so their games hide ours."""
ENTRY_POINT_GROUP = "chalker.darts.rule_sets"


def names() -> list[str]:
    installed = _installed(tuple(sys.path))
    hidden = set(map(fold, installed))
    return [*(name for name in BUILT_IN if fold(name) not in hidden), *installed]


def is_installed(name: str) -> bool:
    """Whether the name leads to another package's rule set."""
    return name in _installed(tuple(sys.path))


def find(base: str | Path) -> RuleSet:
    if isinstance(base, Path):
        from chalker.darts.loading import user_modules

        return user_modules.from_file(base)
    return installed(base) if is_installed(base) else built_in(base)


@cache
def built_in(name: str) -> RuleSet:
    if name not in BUILT_IN:
        raise SetupError(f"no rule set is called {quote(name)}; {suggest(name, names())}", reason="missing-rule-set")
    return replace(RuleSet.from_module(name, import_module(f"chalker.darts.games.{BUILT_IN[name]}")), built_in=True)


def installed(name: str) -> RuleSet:
    from chalker.darts.loading import user_modules

    if not is_installed(name):
        hint = "it came from another package" if name in BUILT_IN else suggest(name, names())
        raise SetupError(f"no rule set called {quote(name)} is installed; {hint}", reason="missing-rule-set")
    return user_modules.from_package(name, _installed(tuple(sys.path))[name])


@cache
def _installed(search_path: tuple[str, ...]) -> Mapping[str, str]:
    """Each entry point's module. A glance at the files spares most runs the slow import of importlib.metadata."""
    if not any(map(_mentions_our_group, search_path)):
        return {}
    from importlib.metadata import entry_points

    taken = set(map(fold, RESERVED))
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
