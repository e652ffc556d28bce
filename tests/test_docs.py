"""The examples in the README and the manual run, and their links lead somewhere.

On each page, in an empty folder: a block with `title="NAME"` is written to that file, `python` blocks run in
one namespace, and each `$ ` line of a `console` block must succeed. Any lines below it are all that it prints,
spacing aside, with `...` for text or lines left out.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w*)(?: title=\"([^\"]+)\")?\n(.*?)^\1$", re.MULTILINE | re.DOTALL)

COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LONG = re.compile(r"^\$ .*chalker (competition|show|aim|simulate|solve)|^from chalker.analysis", re.MULTILINE)


def marked(page):
    is_slow = LONG.search(page.read_text(encoding="utf-8")) and page.name != "README.md"
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] if is_slow else [])


def is_shown_by(printed, shown):
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(pattern, " ".join(printed.split())) is not None


def test_shown_output_is_compared_in_full():
    assert is_shown_by("Ann   321\nBo 475\nCy 1\n", "Ann 321\n...\nCy 1\n")
    assert not any(is_shown_by("Ann 321\nBo 475\n", shown) for shown in ("Ann 321\n", "Ann 322\n...\n"))


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", list(map(marked, PAGES)))
def test_examples_run(page, tmp_path, monkeypatch, home):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("CHALKER_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "cache").symlink_to(home / "cache")
    namespace = {"__name__": "__main__"}
    for _, language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), namespace)
        elif language == "console":
            for command, shown in COMMAND.findall(text):
                streams = {"input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
                result = subprocess.run(command, shell=True, encoding="utf-8", timeout=600, **streams)
                assert result.returncode == 0, f"{command}\n{result.stdout}"
                assert not shown.strip() or is_shown_by(result.stdout, shown), f"{command}\n{result.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
