import pytest

RULEBOOK = """\
---
title: Lanes
slug: lanes
engine:
  plugin: race
  players: [north, south]
  topology: { type: grid, rows: 2, cols: 4 }
  plugins:
    lanes:
      pieces: 2
      routes:
        top: [[0, 0], [0, 1], [0, 2], [0, 3]]
        bottom: [[1, 0], [0, 1], [0, 2], [1, 3]]
      seatRoutes: [top, bottom]
      throw: { lots: 2 }
---

Two lanes that meet in the middle.
"""


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def lanes(write):
    """Writes a small rulebook. Added rule keys start on line 16, and `swap` replaces pieces of its text."""

    def write_lanes(*rule_keys, swap=None, name="lanes.md"):
        added = "".join(f"      {line}\n" for line in rule_keys)
        text = RULEBOOK.replace("lots: 2 }\n", "lots: 2 }\n" + added)
        for old, new in (swap or {}).items():
            assert old in text
            text = text.replace(old, new)
        return write(name, text)

    return write_lanes
