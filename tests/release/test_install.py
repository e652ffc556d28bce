"""Chalker as users get it: built here, and installed in an empty environment outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.web.conftest import new_context
from tests.web.driver import PATIENCE_MS, App

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def run(*command, cwd, typed="", exits=0):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    result = subprocess.run(list(map(str, command)), cwd=cwd, env=env, input=typed, capture_output=True, text=True)
    assert result.returncode == exits, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    return tmp_path_factory.mktemp("outside")


@pytest.fixture(scope="module")
def wheel(outside):
    """Built from the sdist, which proves that too."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", outside / "dist", ROOT, cwd=outside)
    [built] = (outside / "dist").glob("*.whl")
    return built


@pytest.fixture(scope="module")
def scripts(outside, wheel):
    venv.create(outside / "env", with_pip=True)
    folder = outside / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip_install(folder, wheel)
    return folder


def pip_install(scripts, requirement):
    pins = scripts.parent / "pins.txt"
    locked = (ROOT / "requirements" / "analysis.lock").read_text().splitlines()
    pins.write_text("\n".join(line.rstrip("\\") for line in locked if line[:1].isalpha()))
    run(scripts / "python", "-m", "pip", "install", "--no-compile", "-c", pins, requirement, cwd=scripts)


def test_the_installed_wheel_scores_and_plays(scripts, outside):
    scored = run(scripts / "chalker", "score", "X01_301", "--json", cwd=outside, typed="V180 V26 V121")
    assert json.loads(scored.stdout)["players"][0]["legs"] == 1
    computers = ("--players", "A,B", "--computer", "A=easy", "--computer", "B=hard", "--set", "pieces=2")
    assert "wins" in run(scripts / "chalker", "play", "Ur", *computers, "--seed", 1, cwd=outside).stdout


def test_the_installed_wheel_asks_for_its_extra_and_then_simulates(scripts, outside, wheel):
    simulate = (scripts / "chalker", "simulate", "Ur", "--games", 1000, "--json")
    for command in (simulate, (scripts / "chalker", "solve", "Ur"), (scripts / "chalker", "aim", "--sigma", 20)):
        assert "[analysis]" in run(*command, cwd=outside, exits=2).stderr
    pip_install(scripts, f"{wheel}[analysis]")
    assert sum(json.loads(run(*simulate, cwd=outside).stdout)["wins"]) == 1000


def test_the_installed_wheel_serves_an_app_that_plays_offline(scripts, outside, browser):
    command = [scripts / "chalker", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=outside, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            app = App(new_context(browser).new_page(), url).open()
            app.page.wait_for_selector('html[data-offline="ready"]', timeout=PATIENCE_MS)
        finally:
            server.kill()
    app.page.reload()
    app.ready().new_game("Ur", ["Ann", "Bo"])
    assert (app.view()["game"], app.errors) == ("Ur", [])


def test_the_wheel_has_every_file_of_the_package(wheel):
    source = ROOT / "src"
    files = {file for file in (source / "chalker").rglob("*") if file.is_file() and "__pycache__" not in file.parts}
    assert {file.relative_to(source).as_posix() for file in files} <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_a_git_url_installs_a_package_that_can_write_the_app(tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip_install(scripts, f"git+{ROOT.as_uri()}")
    run(scripts / "chalker", "site", "site", cwd=tmp_path)
    assert list((tmp_path / "site").rglob("*.wasm"))
