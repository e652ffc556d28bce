"""Commands lose no file and leave none behind, whatever state their streams are in."""

import csv
import json
import os
import signal
from datetime import datetime
from random import Random
from types import SimpleNamespace

import pytest

from chalker import Match
from chalker.cli import saves
from tests.playing import play_randomly

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX descriptors, links and signals")

SAVE = Match("Cricket").dumps()
PRECIOUS = {
    "other.json": SAVE,
    "renamed.csv": SAVE,
    "utf16.bak": SAVE.encode("utf-16"),
    "cut.json": "\0\0\0",
    "piste.txt": '"{\\"version\\": 1}"',
    "mine.md": "---\nparent: royal-ur\n---\n",
    "mine.txt": "---\nparent: royal-ur\n---\n",
    "half-written.YAML": "title: Mine",
    "league.toml": "# Soon",
    "league.cfg": 'Long = { ruleSet = "X01" }',
    "rules.py": "TITLE = 'Mine'",
}
WRITERS = [
    ("show", "ur.json", "--csv"),
    ("show", "ur.json", "--stats-csv"),
    ("show", "ur.json", "--svg"),
    ("simulate", "Ur", "--csv"),
    ("simulate", "Ur", "--html"),
    ("solve", "Ur", "--set", "pieces=1", "--force", "--table"),
]


@pytest.fixture(autouse=True)
def race_save(tmp_path):
    (tmp_path / "ur.json").write_text(Match("Ur").dumps())


def hidden_files(folder):
    return [file.name for file in folder.rglob(".*")]


@pytest.mark.parametrize("command", WRITERS, ids=lambda command: f"{command[0]} {command[-1]}")
def test_no_output_replaces_a_save_rulebook_or_presets_file(chalker, command):
    for name, content in PRECIOUS.items():
        data = content.encode() if isinstance(content, str) else content
        (chalker.folder / name).write_bytes(data)
        assert "no output replaces" in chalker(*command, name, exits=2).stderr
        assert (chalker.folder / name).read_bytes() == data


@posix_only
def test_a_link_does_not_get_round_the_guard(chalker):
    (chalker.folder / "out.csv").symlink_to("ur.json")
    assert "is a save" in chalker("simulate", "Ur", "--csv", "out.csv", exits=2).stderr
    (chalker.folder / "here").symlink_to(".")
    assert "same place" in chalker("show", "ur.json", "--csv", "a", "--svg", "here/a", exits=2).stderr


@pytest.mark.parametrize("names", [("out", "./out"), ("-", "-")])
def test_two_outputs_of_one_run_need_two_places(chalker, names):
    result = chalker("show", "ur.json", "--csv", names[0], "--svg", names[1], exits=2)
    assert "--csv and --svg would write to the same place" in result.stderr
    assert (result.stdout, list(chalker.folder.glob("out"))) == ("", [])


def test_an_export_replaces_an_earlier_export_but_no_solved_table(chalker):
    for _ in range(2):
        chalker("show", "ur.json", "--csv", "out.csv", "--svg", "out.svg")
    (chalker.folder / "ur.table").write_bytes(b"CHALKER TABLE\r\n\x1a" + bytes(range(1, 255)) + bytes(4000))
    assert "solved table" in chalker("show", "ur.json", "--csv", "ur.table", exits=2).stderr


def test_matches_started_in_one_second_get_a_save_each(chalker, monkeypatch):
    monkeypatch.setenv("CHALKER_HOME", str(chalker.home))
    monkeypatch.setattr(saves, "datetime", SimpleNamespace(now=lambda: datetime(2026, 1, 2)))
    with saves.new_save("Cricket") as claimed_but_unwritten:
        for dart in ("T20", "T19"):
            chalker("play", "Cricket", typed=dart)
    written = list(claimed_but_unwritten.parent.iterdir())
    assert sorted(json.loads(file.read_text())["log"][0][0] for file in written) == ["T19", "T20"]
    assert claimed_but_unwritten not in written


def test_no_lock_or_draft_is_left(chalker):
    chalker("play", "Cricket", typed="T20")
    chalker("resume", typed="T20")
    chalker("score", "Cricket", "--save", "m.json")
    chalker("score", "Cricket", "--save", "m.json", exits=2)
    assert hidden_files(chalker.folder) == []


def test_what_a_killed_process_left_is_cleared_but_a_held_lock_is_not(chalker, monkeypatch):
    monkeypatch.setenv("CHALKER_HOME", str(chalker.home))
    with saves.new_save("Ur") as held:
        for name in (".old.json.lock", ".chalker-0123456789ab.tmp", f".{held.name}.lock"):
            (held.parent / name).touch()
            os.utime(held.parent / name, (0, 0))
        chalker("play", "Cricket")
        assert hidden_files(held.parent) == [f".{held.name}.lock"]


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_leaves_the_save_and_nothing_else(chalker, name):
    with chalker.start("play", "Cricket", "--json", "--save", "m.json") as process:
        process.stdin.write(b"T20\n")
        process.stdin.flush()
        process.stdout.readline(), process.stdout.readline()
        process.send_signal(getattr(signal, name))
        process.wait()
        assert b"Traceback" not in process.stderr.read()
    assert hidden_files(chalker.folder) == []
    assert len(Match.loads((chalker.folder / "m.json").read_text()).history()) == 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_does_not_stop_a_match_or_reach_its_save(chalker, descriptor):
    chalker("play", "Cricket", "--save", "m.json", typed="T20 T21", preexec_fn=lambda: os.close(descriptor))
    assert len(Match.loads((chalker.folder / "m.json").read_text()).history()) == (descriptor != 0)


@posix_only
def test_a_sheet_cannot_come_from_closed_input(chalker):
    assert "input is closed" in chalker("score", "Cricket", exits=2, preexec_fn=lambda: os.close(0)).stderr


@posix_only
def test_a_reader_that_has_gone_is_no_error_worth_a_message(chalker):
    reader, writer = os.pipe()
    os.close(reader)
    assert chalker("show", "ur.json", "--csv", "-", exits=1, stdout=writer).stderr == ""
    chalker("show", "nowhere", exits=2, stderr=writer)
    os.close(writer)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
def test_output_that_cannot_be_written_is_reported_once(chalker):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        assert chalker("show", "ur.json", "--json", exits=2, stdout=full).stderr == "error: no space left on device\n"


@pytest.mark.parametrize("game", ["Ur", "Snooker", "Cricket"])
def test_every_family_has_statistics_to_export(chalker, game):
    rng = Random(1)
    (chalker.folder / "m.json").write_text(play_randomly(Match(game, seed=1), rng, 60).dumps())
    _, *rows = csv.reader(chalker("show", "m.json", "--stats-csv", "-").stdout.splitlines())
    assert [any(cell not in ("", "0") for cell in row[1:]) for row in rows] == [True, True]
