"""The oldest versions that pyproject.toml allows, with the newest of whatever they need in turn."""

import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the oldest versions have no wheels for newer Pythons"),
]


@pytest.fixture(scope="module")
def oldest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oldest")
    venv.create(folder / "env")
    python = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    extras = PROJECT["optional-dependencies"]
    allowed = [*PROJECT["dependencies"], *extras["analysis"], *extras["pettingzoo"]]
    pins = [re.fullmatch(r"([\w-]+)>=([\w.]+).*", each).expand(r"\1==\2") for each in allowed]
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--only-binary", ":all:", *pins], check=True)
    env = {**os.environ, "PYTHONPATH": str(ROOT / "src")}

    def run(command=None, typed="", exits=0):
        """With no command, what is typed is a Python program."""
        arguments = [python, "-m", "chalker", *command.split()] if command else [python]
        result = subprocess.run(arguments, cwd=folder, env=env, input=typed, capture_output=True, encoding="utf-8")
        assert (result.returncode, "Traceback" in result.stderr) == (exits, False), result.stderr
        return result.stdout + result.stderr

    return run


def test_the_command_line_works(oldest):
    assert "simulate" in oldest("--help")
    assert "SCORE" in oldest("checkout", exits=2)
    assert "T20" in oldest("checkout 170 --out double")
    assert "--players" in oldest("play --help")
    assert "Ann wins" in oldest("play Practice --players Ann,Bo --set startScore=60 --save m.json", "T20")
    assert "Ann" in oldest("ratings --saves m.json")
    assert "no errors" in oldest("check Ur --set pieces=3")


def test_analysis_works(oldest):
    assert "1,000 games" in oldest("simulate Ur --games 1000 --html report.html")
    assert "positions" in oldest("solve Ur --set pieces=1 --table ur.table")
    assert "19" in oldest("aim --sigma 27 --heat-map aim.png")


def test_the_environment_works(oldest):
    program = """
from pettingzoo.test import api_test, seed_test
from chalker.pettingzoo import env
seed_test(lambda: env("Yut"))
api_test(env("Yut"))
"""
    assert "Passed API test" in oldest(typed=program)
