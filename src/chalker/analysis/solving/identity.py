"""Which rules a table was solved under."""

import hashlib
import json
from dataclasses import asdict, fields

from chalker.core.errors import ChalkerError
from chalker.core.rules import Json
from chalker.core.text import printable
from chalker.match import Match, timeline_of
from chalker.race.rules import RaceRules
from chalker.race.spec import RaceSpec

_NOT_RULES = ("cells", "seats", "start")
_CELL_SETS = ("safe", "rethrow", "must_stop", "bear_off_from")


def race_rules(match: Match, needed_for: str) -> RaceRules:
    rules = timeline_of(match).rules
    if not isinstance(rules, RaceRules):
        raise ChalkerError(f"only a race game can be {needed_for}, and {printable(rules.game)} is {rules.family}")
    return rules


def start_pile(spec: RaceSpec) -> int:
    """In a game without stacks, the most pieces that start on one cell; 0 if each starts alone."""
    most = max((cells.count(cell) for cells in spec.start for cell in cells), default=0)
    return most if most > 1 and not spec.stack else 0


def rule_keys(spec: RaceSpec) -> Json:
    """All that a position's value depends on, as JSON. Names, drawing and the start position are no part of it."""
    visited = dict.fromkeys(cell for route in spec.routes for cell in route.cells)
    number = {cell: place for place, cell in enumerate(visited)}
    keys = {key.name: getattr(spec, key.name) for key in fields(spec) if key.name not in _NOT_RULES}
    keys["routes"] = [[number[cell] for cell in route.cells] for route in spec.routes]
    keys["shortcuts"] = sorted([number[at], take] for at, take in spec.shortcuts)
    keys["send_back"] = spec.send_back and [number.get(cell) for cell in spec.send_back]
    keys["start_pile"] = start_pile(spec)
    keys["throw"] = asdict(spec.throw)
    for name in _CELL_SETS:
        keys[name] = None if keys[name] is None else {number[cell] for cell in keys[name] if cell in number}
    plain: Json = json.loads(json.dumps(keys, default=sorted))
    plain["throw"] = _switched_on(plain["throw"])
    return _switched_on(plain)


def _switched_on(keys: Json) -> Json:
    """Without the keys that are off, so that a later release can add one and still read today's tables."""
    empty_means_never = ("enter_with", "bear_off_from")
    return {
        _camel_case(name): value for name, value in keys.items() if value or (value == [] and name in empty_means_never)
    }


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)


def fingerprint(keys: Json) -> str:
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:12]


def differences(solved: Json, wanted: Json) -> str:
    """In words, or empty if there are none."""

    def describe(key: str) -> str:
        was, now = solved.get(key), wanted.get(key)
        return f"{key} is {was} in the table and {now} here" if type(was) is type(now) is int else f"{key} differs"

    keys = [key for key in {**wanted, **solved} if solved.get(key) != wanted.get(key)]
    return printable(", ".join(map(describe, keys[:4]))) + (", and more" if len(keys) > 4 else "")
