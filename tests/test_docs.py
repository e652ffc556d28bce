"""The examples in the README and the manual run, and their links lead somewhere.

On each page, in an empty folder: a block with `title="NAME"` is written to that file, `python` blocks run in
one namespace, and each `$ ` line of a `console` block must succeed.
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

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
def test_examples_run(page, tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("CHALKER_HOME", str(tmp_path / "home"))
    (home / "cache").mkdir(exist_ok=True)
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
            for command in re.findall(r"^\$ (.*)", text.replace("\\\n", ""), re.MULTILINE):
                result = subprocess.run(command, shell=True, input="", capture_output=True, text=True, timeout=600)
                assert result.returncode == 0, f"{command}\n{result.stderr}"


def test_links_lead_to_files_and_headings(page):
    for target, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
