"""A rule key is read in few places. Other code asks the engine, or reads the tables that the key is compiled to."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import chalker
from chalker.race.rulebook.keys.table import RULE_KEYS, THROW_KEYS

MOST_FILES = 10
SOURCE = Path(chalker.__file__).parent
EVERY_GAME_HAS = {"routes", "seatRoutes", "pieces", "start", "throw", "lots", "scores", "dice"}
KEYS = {key.name: key for key in (*RULE_KEYS, *THROW_KEYS) if key.name not in EVERY_GAME_HAS}
HOLDERS = re.compile(r"(spec|spec\.throw|\brule|\brules|\bhands)$")
"""What the source calls a `RaceSpec`, a `ThrowSpec`, and native code's copies of them."""


@cache
def uses_by_file():
    """The fields of a holder that each file reads, and the keys that it spells as a rulebook does."""
    uses = {}
    for folder in ("race", "analysis", "pettingzoo", "cli", "web"):
        for path in (SOURCE / folder).rglob("*.py"):
            name, nodes = path.relative_to(SOURCE).as_posix(), [*ast.walk(ast.parse(path.read_text("utf-8")))]
            fields = [node for node in nodes if isinstance(node, ast.Attribute)]
            declares = name.endswith(("race/spec.py", "/keys.py", "/wording.py", "keys/throw.py"))
            uses[name] = {node.attr for node in fields if declares or HOLDERS.search(ast.unparse(node.value))}
            if name == "race/spec.py":
                uses[name] |= {node.target.id for node in nodes if isinstance(node, ast.AnnAssign)}
            if name.startswith(("race/rulebook/", "race/supported")) and name != "race/rulebook/artwork.py":
                texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
                uses[name] |= {text.removeprefix("throw.").partition(":")[0] for text in texts}
    return uses


@pytest.mark.parametrize("name", KEYS)
def test_a_key_touches_at_most_ten_files(name):
    files = sorted(file for file, used in uses_by_file().items() if {name, KEYS[name].attribute} & used)
    assert {"race/spec.py", "race/rulebook/keys/table.py", "race/supported.py"} <= set(files)
    assert len(files) <= MOST_FILES, files
