"""Which rules a table was solved under."""

import hashlib
import json

from chalker.core.rules import Json
from chalker.core.text import printable
from chalker.race.rulebook.keys.key import plain_keys
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.spec import RaceSpec


def start_pile(spec: RaceSpec) -> int:
    """In a game without stacks, the most pieces that start on one cell; 0 if each starts alone."""
    return spec.start_pile if spec.start_pile > 1 and not spec.stack else 0


def rule_keys(spec: RaceSpec) -> Json:
    """All that a position's value depends on, as JSON. Names, drawing and the start position are no part of it."""
    visited = dict.fromkeys(cell for route in spec.routes for cell in route.cells)
    keys = plain_keys(RULE_KEYS, spec, {cell: number for number, cell in enumerate(visited)})
    return keys | ({"startPile": pile} if (pile := start_pile(spec)) else {})


def fingerprint(keys: Json) -> str:
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:12]


def differences(solved: Json, wanted: Json) -> str:
    """In words, or empty if there are none."""

    def describe(key: str) -> str:
        was, now = solved.get(key), wanted.get(key)
        return f"{key} is {was} in the table and {now} here" if type(was) is type(now) is int else f"{key} differs"

    keys = [key for key in {**wanted, **solved} if solved.get(key) != wanted.get(key)]
    return printable(", ".join(map(describe, keys[:4]))) + (", and more" if len(keys) > 4 else "")
