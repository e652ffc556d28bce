"""Native code between runs, each in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import chalker.analysis

pytestmark = pytest.mark.slow

PROGRAM = """
from chalker.analysis import simulate
from chalker.analysis.simulation.kernels import play_duels
wins = simulate("Ur", 500, seed=1).wins
print("loaded" if play_duels.stats.cache_hits else "compiled", wins)
"""


def start(home, **variables):
    env = {**os.environ, "CHALKER_HOME": str(home), **variables}
    return subprocess.Popen([sys.executable, "-c", PROGRAM], env=env, stdout=subprocess.PIPE, text=True)


def finish(process):
    how, wins = process.communicate(timeout=200)[0].split(" ", 1)
    assert (process.returncode, wins.strip()) == (0, str(chalker.analysis.simulate("Ur", 500, seed=1).wins))
    return how


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A cache that two processes filled at once."""
    home = tmp_path_factory.mktemp("filled")
    assert "compiled" in [finish(process) for process in [start(home), start(home)]]
    return home


def test_a_later_run_loads_what_two_runs_compiled_at_once(filled):
    assert [file.suffix for file in (filled / "cache" / "native").iterdir()] == [".bin"]
    assert finish(start(filled)) == "loaded"


def test_a_damaged_file_is_compiled_again_and_mended(filled, tmp_path):
    home = shutil.copytree(filled, tmp_path / "home")
    (file,) = home.glob("cache/native/*")
    content = bytearray(file.read_bytes())
    content[1000] ^= 1
    file.write_bytes(content)
    assert [finish(start(home)) for _ in range(2)] == ["compiled", "loaded"]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "cache").write_text("in the way, even for root")
    assert finish(start(tmp_path)) == "compiled"


def test_changed_sources_are_compiled_again(filled, tmp_path):
    home = shutil.copytree(filled, tmp_path / "home")
    package = shutil.copytree(Path(chalker.__file__).parent, tmp_path / "src" / "chalker")
    with (package / "analysis" / "compiled" / "chance.py").open("a") as source:
        source.write("# A routine that the kernel calls has changed.\n")
    assert finish(start(home, PYTHONPATH=str(package.parent))) == "compiled"


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is found another way")
def test_without_a_home_the_users_cache_folder_is_used(tmp_path):
    finish(start("", XDG_CACHE_HOME=str(tmp_path)))
    assert len(list(tmp_path.glob("chalker/native/*.bin"))) == 1
