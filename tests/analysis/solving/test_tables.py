"""Saving, resuming and refusing."""

import json
import os
import pickle
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from chalker import ChalkerError, Match
from chalker.analysis import open_table, solve
from tests.analysis.solving.rulebooks import LINE, write

BOTH_SOLVERS = pytest.mark.parametrize(
    "options", [{"pieces": 2}, {"pieces": 2, "blockade": 9}], ids=["lanes", "armies"]
)


@pytest.fixture
def table(tmp_path):
    solve("Ur", pieces=2, table=tmp_path / "ur.table")
    return tmp_path / "ur.table"


class Stop(Exception):
    pass


def stop_at(limit):
    def progress(stage, done):
        if stage == "Solving" and done >= limit:
            raise Stop

    return progress


@BOTH_SOLVERS
def test_a_saved_table_gives_the_same_answers_and_is_reused(options, tmp_path):
    file, match = tmp_path / "ur.table", Match("Ur", **options)
    solved = solve("Ur", table=file, **options)
    assert list(tmp_path.iterdir()) == [file]
    again = solve("Ur", table=file, progress=stop_at(0), **options)
    assert solved.seconds > 0 == again.seconds
    assert open_table(file).win_chances(match) == again.win_chances(match) == solved.win_chances(match)
    assert solve("Ur", table=file, force=True, **options).seconds > 0


def test_the_file_is_as_documented(table):
    data = table.read_bytes()
    magic, version, length, checksum = struct.unpack_from("<16sIII", data)
    header = json.loads(data[28 : 28 + length])
    assert (magic, version, checksum) == (b"CHALKER TABLE\r\n\x1a", 1, zlib.crc32(data[28 : 28 + length]))
    assert (header["layout"], header["states"], header["checksum"]) == (
        "lanes",
        12_990,
        zlib.crc32(data[28 + length :]),
    )
    assert np.memmap(table, header["dtype"], "r", 28 + length, header["values"])[0] == pytest.approx(0.518573, abs=1e-6)


@BOTH_SOLVERS
def test_an_interrupted_solve_resumes(options, tmp_path):
    file, match = tmp_path / "ur.table", Match("Ur", **options)
    with pytest.raises(Stop):
        solve("Ur", table=file, progress=stop_at(0.5), workers=1, **options)
    with pytest.raises(ChalkerError, match="unfinished"):
        open_table(file)
    with pytest.raises(ChalkerError, match="unfinished table for other rules"):
        solve("Ur", table=file, pieces=1)
    assert solve("Ur", table=file, **options).win_chances(match)[0] == pytest.approx(0.518573, abs=1e-6)
    assert list(tmp_path.iterdir()) == [file]


def test_a_resumed_solve_keeps_its_work(tmp_path):
    def reports(**how):
        seen = []
        solve("Ur", pieces=2, blockade=9, progress=lambda *report: seen.append(report), **how)
        return len(seen)

    with pytest.raises(Stop):
        solve("Ur", pieces=2, blockade=9, table=tmp_path / "t", progress=stop_at(0.7))
    assert reports(table=tmp_path / "t") < reports() / 2


@BOTH_SOLVERS
def test_damage_to_unfinished_work_is_not_trusted(options, tmp_path):
    file, draft = tmp_path / "ur.table", tmp_path / "ur.table.part"
    with pytest.raises(Stop):
        solve("Ur", table=file, progress=stop_at(0.5), **options)
    data = bytearray(draft.read_bytes())
    data[5000:50_000] = b"\xff" * 45_000
    draft.write_bytes(data)
    assert solve("Ur", table=file, **options).win_chances(Match("Ur", **options))[0] == pytest.approx(
        0.518573, abs=1e-6
    )


@pytest.mark.slow
def test_a_killed_solve_resumes_to_the_same_table(tmp_path):
    script = """
import os, sys
from chalker.analysis import solve
solve("Ur", pieces=3, table=sys.argv[1], progress=lambda stage, done: done > 0.3 and os.kill(os.getpid(), 9))
"""
    solve("Ur", pieces=3, table=tmp_path / "whole")
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "killed"], check=False).returncode
    assert not (tmp_path / "killed").exists()
    solve("Ur", pieces=3, table=tmp_path / "killed")
    assert (tmp_path / "killed").read_bytes() == (tmp_path / "whole").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="no file locks")
def test_two_solves_cannot_share_a_file(tmp_path):
    def second(stage, done):
        solve("Ur", pieces=1, table=tmp_path / "t")

    with pytest.raises(ChalkerError, match="being solved by another process"):
        solve("Ur", pieces=1, table=tmp_path / "t", progress=second)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the open files in /proc")
def test_on_windows_no_open_file_is_renamed_or_deleted(tmp_path, monkeypatch):
    def as_on_windows(change):
        def refuse_if_open(path, *arguments, **how):
            if str(path) in {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()}:
                raise PermissionError("the file is being used by another process")
            return change(path, *arguments, **how)

        return refuse_if_open

    monkeypatch.setattr("chalker.analysis.solving.table.sys", SimpleNamespace(platform="win32"))
    for name in ("unlink", "replace"):
        monkeypatch.setattr(Path, name, as_on_windows(getattr(Path, name)))
    with pytest.raises(ChalkerError, match="too large"):
        solve("Ur", table=tmp_path / "large.table", memory=1000)
    solve("Ur", pieces=1, table=tmp_path / "small.table")
    assert [file.name for file in tmp_path.iterdir()] == ["small.table"]


@pytest.mark.parametrize("file", [None, "ur.table"])
def test_a_solution_pickles_after_use_and_outlives_its_file(file, tmp_path):
    solution = solve("Ur", pieces=np.int64(2), workers=np.int64(1), table=file and tmp_path / file)
    match = Match("Ur", pieces=2)
    chances, pickled = solution.win_chances(match), pickle.dumps(solution)
    del solution
    (tmp_path / "ur.table").unlink(missing_ok=True)
    assert pickle.loads(pickled).win_chances(match) == chances


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


def with_header(data, **changes):
    text = json.dumps(json.loads(data[28:4096]) | changes).encode().ljust(4096 - 28)
    return data[:24] + struct.pack("<I", zlib.crc32(text)) + text + data[4096:]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a table"),
        (lambda data: b'{"format": "chalker"}', "not a table"),
        (lambda data: data[:20], "cut short"),
        (lambda data: data[:1000], "header cannot be read"),
        (lambda data: data[:-1], "should have"),
        (lambda data: data + b"\0", "should have"),
        (lambda data: flipped(data, 60), "header cannot be read"),
        (lambda data: flipped(data, 20_000), "do not match their checksum"),
        (lambda data: data[:16] + struct.pack("<I", 2) + data[20:], "newer release"),
        (lambda data: with_header(data, values="many"), "header cannot be read"),
        (lambda data: with_header(data, dtype="O"), "header cannot be read"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(table, spoil, message):
    data = spoil(table.read_bytes())
    table.write_bytes(data)
    for use in (lambda: open_table(table), lambda: solve("Ur", pieces=2, table=table)):
        with pytest.raises(ChalkerError, match=message):
            use()
    assert table.read_bytes() == data


def test_a_layout_that_does_not_fit_the_rules_is_refused(table):
    table.write_bytes(with_header(table.read_bytes(), layout="armies"))
    with pytest.raises(ChalkerError, match="does not fit"):
        open_table(table).check(Match("Ur", pieces=2))


def test_bad_paths(tmp_path):
    for path, message in ((tmp_path / "none", "no such file"), (tmp_path, "not a file"), (7, "a file's path")):
        with pytest.raises(ChalkerError, match=message):
            open_table(path)
    with pytest.raises(ChalkerError, match="not a file"):
        solve("Ur", pieces=1, table=tmp_path, force=True)
    with pytest.raises(ChalkerError, match="cannot write"):
        solve("Ur", pieces=1, table=tmp_path / "no" / "folder")


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("Ur", {}, "pieces is 2 in the table and 7 here"),
        ("Ur", {"pieces": 2, "bearOff": "over"}, "bearOff differs"),
        ("Senet", {"pieces": 2}, "routes differs"),
        ("X01_501", {"players": ["Ann", "Bo"]}, "only a race game"),
    ],
)
def test_a_match_under_other_rules_is_refused(table, game, options, message):
    with pytest.raises(ChalkerError, match=message):
        open_table(table).win_chances(Match(game, **options))


def test_a_table_for_other_rules_is_not_replaced_unasked(table):
    with pytest.raises(ChalkerError, match="table for other rules"):
        solve("Ur", pieces=1, table=table)
    assert solve("Ur", pieces=1, table=table, force=True).states == open_table(table).states < 1000


def test_names_drawing_and_the_start_are_not_rules(tmp_path):
    solution = solve(write(tmp_path))
    moved = write(tmp_path, "other", routes={"road": [[2, column] for _, column in LINE]}, start=[[[2, 4]], []])
    assert solution.win_chances(Match(moved, ["Ann", "Bo"]))[0] > solution.win_chances(Match(write(tmp_path)))[0]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("Senet", {}, "too large to solve: it has about"),
        ("Pachisi_Two_Player", {}, "too large to solve"),
        ("Ur", {"memory": 10**8}, r"about 138,000,000 positions and needs 55\d.\d MB of memory, where 100.0 MB is"),
        ("Nyout", {"pieces": 2, "memory": 10**8}, "too large to solve"),
        ("Nyout", {"pieces": 1, "throw.again": [1, 2, 3, 4]}, "too many different hands"),
        ("Chaupar", {}, "two seats"),
        ("Snooker", {"players": ["Ann", "Bo"]}, "only a race game"),
        ("Ur", {"workers": 0}, "workers must be"),
    ],
)
def test_what_cannot_be_solved_is_refused_before_any_work(game, options, message, tmp_path):
    with pytest.raises(ChalkerError, match=message):
        solve(game, table=tmp_path / "t", progress=stop_at(0), **options)
    assert not list(tmp_path.iterdir())
