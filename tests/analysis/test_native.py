"""Numba's internals are used in one folder, and everything works without it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chalker
from chalker import Match
from chalker.analysis import simulate, solve

PUBLIC = {"from numba import njit", "from numba import njit, typeof", "import numba"}
PUBLIC |= {"from numba.extending import overload, register_jitable"}
BREAK_THE_INTERNALS = """
import sys
sys.modules["chalker.analysis.native.tuned.cache"] = None
from chalker.analysis import native
assert native.kernel is native.plain.kernel
"""


def test_only_the_tuned_folder_uses_the_internals():
    files = [file for file in Path(chalker.__file__).parent.rglob("*.py") if file.parent.name != "tuned"]
    text = "\n".join(file.read_text("utf-8") for file in files)
    found = set(re.findall(r"(?:from|import) (?:numba|llvmlite)\b.*", text))
    assert found
    assert found <= PUBLIC


def figures():
    games = [simulate(game, 200, seed=1) for game in ("Ur", "Senet")]
    chances = [solve(game, pieces=1).win_chances(Match(game, pieces=1))[0] for game in ("Ur", "Senet")]
    return [*(each.mean_throws for each in games), *chances]


@pytest.mark.slow
def test_the_plain_fallback_gives_the_same_figures():
    program = f"{BREAK_THE_INTERNALS}from tests.analysis.test_native import figures\nprint(figures())"
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, env=os.environ, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == pytest.approx(figures(), abs=1e-6)
