import csv
import json
import os
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser

import pytest

from chalker.analysis import simulate
from tests.race.generated import rulebook, write_document

MARKUP = "<img src=x>[b]$x$\x1b[2J"


@pytest.fixture
def chalker(chalker, home):
    """With the session's cache, so that nothing is compiled twice."""
    chalker.env["CHALKER_HOME"] = str(home)
    return chalker


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_json_has_the_same_figures_as_the_library(chalker):
    printed = json.loads(chalker("simulate", "ur", "--games", 500, "--seed", 3, "--workers", 2, "--json").stdout)
    assert printed.keys() >= {"games", "wins", "unfinished", "mean_throws", "seconds"}
    assert printed == simulate("Ur", 500, seed=3).as_json() | {"seconds": printed["seconds"]}


def test_the_summary_fits_a_terminal_and_warns_of_capped_games(chalker):
    run = chalker("simulate", "Ur", "-n", 2000, "--seed", 1, "--max-throws", 150, "--set", "pieces=7")
    expected = simulate("Ur", 2000, seed=1, max_throws=150)
    assert "Ur with pieces=7: 2,000 games" in run.stdout
    assert f"{expected.wins[0] / 2000:.2%}" in run.stdout
    assert f"Capped     {expected.capped:,}" in run.stdout
    assert max(map(len, run.stdout.splitlines())) <= 80
    assert "--max-throws" in run.stderr


@pytest.mark.slow
def test_a_sweep_splits_at_top_level_commas(chalker, tmp_path):
    sweeps = ("--sweep", "safe=[], [[1,3],[0,0]],", "--sweep", "throw={lots: 3, scores: {0: 4}},{lots: 4}")
    run = chalker("simulate", "Ur", "-n", 300, "--seed", 1, *sweeps, "--csv", "out.csv", "--html", "out.html")
    assert "of each of 4 variants" in run.stdout
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [json.loads(row["safe"]) for row in rows] == [[], [], [[1, 3], [0, 0]], [[1, 3], [0, 0]]]
    assert int(rows[1]["white wins"]) == simulate("Ur", 300, seed=1, safe=[]).wins[0]
    assert (tmp_path / "out.html").read_text("utf-8").count("<details>") == 4


def test_a_rulebooks_text_stays_text(chalker, tmp_path):
    document = rulebook(0, seats=2) | {"title": MARKUP}
    document["engine"]["players"] = [MARKUP.removesuffix("\x1b[2J"), "=1+1"]
    file = write_document(document, tmp_path / "a&b.yaml")
    run = chalker("simulate", file, "-n", 50, "--html", "out.html", "--csv", "out.csv")
    assert "<img src=x>[b]$x$" in run.stdout
    assert "\x1b" not in run.stdout
    page = Page((tmp_path / "out.html").read_text("utf-8"))
    assert "<img src=x>[b]$x$" in page.text
    assert not page.tags & {"script", "link", "iframe"}
    assert [source[:18] for source in page.sources] == ["data:image/svg+xml"]
    header = next(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert "'=1+1 wins" in header


def test_the_heat_map_shows_each_cells_figure():
    result = simulate("Ur", 1000, seed=1)
    assert result.captures_by_cell["d2"] == 0 < result.captures_by_cell["c2"]
    text = Page(result.as_html()).text
    assert f"d2: {result.landings_by_cell['d2'] / 1000:.4g} a game" in text
    assert f"c2: {result.captures_by_cell['c2'] / 1000:.4g} a game" in text


def test_a_policy_file_plays_and_may_print(chalker, tmp_path):
    (tmp_path / "mine.py").write_text("def last(match, rng):\n    print('hm')\n    return match.legal_actions()[-1]\n")
    printed = json.loads(chalker("simulate", "Ur", "-n", 5, "--policy", "black=mine.py:last", "--json").stdout)
    assert printed["policies"] == ["random", "last"]
    assert "did you mean 'last'" in chalker("simulate", "Ur", "--policy", "mine.py:lats", exits=2).stderr
    (tmp_path / "mine.py").write_text("def last(:\n")
    assert "SyntaxError" in chalker("simulate", "Ur", "--policy", "mine.py", exits=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sweep", "pieces"], "KEY=A,B,C"),
        (["--sweep", "safe=[1,2"], "--sweep 'safe'"),
        (["--sweep", "pieces=1", "--sweep", "Pieces=2"], "twice"),
        (["--policy", "white=greedy,search"], "must name the seat"),
        (["--policy", "white=greedy,White=search"], "a seat twice"),
        (["--policy", "absent.py"], "cannot read absent.py"),
        (["--html", "absent/out.html"], "no such folder"),
        (["--csv", "-", "--json"], "the same place"),
    ],
)
def test_bad_flags_are_refused(chalker, arguments, message):
    assert message in chalker("simulate", "Ur", *arguments, exits=2).stderr


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("arguments", [["Ur"], pytest.param(["Chaupar", "--policy", "search"], marks=pytest.mark.slow)])
def test_ctrl_c_stops_a_run_that_shows_its_progress(chalker, arguments):
    screen, terminal = os.openpty()
    process = chalker.start("simulate", *arguments, "-n", 10**10, stderr=terminal, env=chalker.env | {"TERM": "xterm"})
    os.close(terminal)
    try:
        shown = b""
        while b"Playing" not in shown:
            shown += os.read(screen, 4096)
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=10)[0] == b""
        assert process.returncode == 130
    finally:
        process.kill()
        os.close(screen)


@pytest.mark.parametrize(
    ("library", "arguments", "extra"),
    [("numba", [], "analysis"), ("distributed", ["--scheduler", "never-used"], "cluster")],
)
def test_a_missing_extra_names_its_install_command(library, arguments, extra):
    program = f"import sys; sys.modules[{library!r}] = None; from chalker.cli.app import main; main()"
    run = subprocess.run([sys.executable, "-c", program, "simulate", "Ur", *arguments], capture_output=True, text=True)
    assert run.returncode == 2
    assert f'pip install "chalker[{extra}]"' in run.stderr


def test_public_names_are_lazy_and_never_hidden_by_a_submodule():
    program = """
import pkgutil, sys
import chalker.analysis as analysis
assert "numpy" not in sys.modules
assert not {module.name for module in pkgutil.iter_modules(analysis.__path__)} & set(analysis.__all__)
assert all(callable(getattr(analysis, name)) for name in analysis.__all__)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
