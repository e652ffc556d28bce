"""What the terminal scorer has acknowledged survives a crash, a full disk and a second process."""

import json
import os
import time
from random import Random

import pytest

from chalker import Match
from tests.playing import random_action

resource = pytest.importorskip("resource")

KILLS = int(os.environ.get("CHALKER_KILLS", 12))
PLAY = ("play", "X01_501", "--players", "Ann,Bo", "--set", "legsToWin=99", "--json", "--save")


def send(process, line):
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()


def acknowledged(process):
    return json.loads(process.stdout.readline())


def opened(file):
    return Match.loads(file.read_text())


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_nothing_that_was_shown(chalker):
    rng = Random(8)
    file = chalker.folder / "m.json"
    chalker(*PLAY, file)
    for _ in range(KILLS):
        model = opened(file)
        process = chalker.start("resume", file, "--json")
        views, lines = [model.view()], []
        if rng.random() < 0.85:
            assert acknowledged(process) == views[0]
            for _ in range(25):
                undo = rng.random() < 0.3 and model.undo()
                lines.append("undo" if undo else model.play(rng.choice(["S20", "S1", "T20", "D5", "MISS"])))
                views.append(model.view())
            send(process, "\n".join(lines))
        time.sleep(rng.uniform(0, 0.03 if lines else 0.5))
        process.kill()
        shown = process.communicate()[0].count(b"\n") if lines else 0
        assert opened(file).view() in views[shown : shown + 2]


def test_a_full_disk_refuses_the_action_and_play_goes_on_when_there_is_room(chalker):
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs prlimit")
    file = chalker.folder / "m.json"
    process = chalker.start(*PLAY, file)
    acknowledged(process)
    send(process, "T20")
    before = acknowledged(process)
    hard_limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (file.stat().st_size + 20, hard_limit))
    for refused in ("T19", "undo"):
        send(process, refused)
        assert acknowledged(process) == before == opened(file).view()
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (hard_limit, hard_limit))
    send(process, "S5")
    acknowledged(process)
    process.kill()
    assert b"Not entered, 'T19': cannot save" in process.communicate()[1]
    assert [entry["action"] for entry in opened(file).history()] == ["T20", "S5"]


def test_resuming_on_a_full_disk_leaves_the_save_whole(chalker):
    chalker(*PLAY, "m.json", typed="T20")
    before = (chalker.folder / "m.json").read_bytes()
    result = chalker("resume", "m.json", exits=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)))
    assert "cannot save" in result.stderr
    assert (chalker.folder / "m.json").read_bytes() == before
    assert not list(chalker.folder.glob("*.tmp"))


def lose_root_s_power_over_files():
    import ctypes

    drop_from_bounding_set, override_permissions = 24, 1
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions, 0, 0, 0)


@pytest.mark.slow
def test_a_read_only_folder_is_reported_before_play_and_its_saves_still_show(chalker):
    folder = chalker.folder / "locked"
    chalker(*PLAY, folder / "old.json", typed="T20")
    folder.chmod(0o555)
    as_user = {"preexec_fn": lose_root_s_power_over_files}
    for arguments in ([*PLAY, folder / "new.json"], ["resume", folder / "old.json"]):
        result = chalker(*arguments, typed="T20", exits=2, **as_user)
        assert "permission denied" in result.stderr
        assert result.stdout == ""
    assert "441" in chalker("show", folder / "old.json", **as_user).stdout


def test_a_second_process_is_turned_away_but_may_look(chalker):
    first = chalker.start(*PLAY, "m.json")
    acknowledged(first)
    send(first, "T20")
    acknowledged(first)
    assert "another window" in chalker("resume", "m.json", typed="S1", exits=2).stderr
    assert "441" in chalker("show", "m.json").stdout
    first.communicate(b"T19")
    assert [entry["action"] for entry in opened(chalker.folder / "m.json").history()] == ["T20", "T19"]


def test_a_save_deleted_during_play_is_written_again(chalker):
    file = chalker.folder / "m.json"
    process = chalker.start(*PLAY, file)
    acknowledged(process)
    file.unlink()
    send(process, "T20")
    shown = acknowledged(process)
    process.kill()
    process.communicate()
    assert opened(file).view() == shown


@pytest.mark.parametrize("game", ["X01_501", "Snooker3", "Ur"])
def test_a_clock_that_jumps_back_changes_no_score_and_shows_no_negative_time(game):
    rng = Random(3)
    steady, jumpy = Match(game, seed=1), Match(game, seed=1)
    for number in range(60):
        action = random_action(steady, rng)
        steady.play(action, at=1e9 + 10 * number)
        jumpy.play(action, at=1e9 + 10 * number - 3600 * (number // 7))
        assert negative_numbers(jumpy.view()) == negative_numbers(steady.view())
    saves = [json.loads(Match.loads(match.dumps()).dumps()) for match in (steady, jumpy)]
    assert saves[0]["seen"] == saves[1]["seen"]


def negative_numbers(data):
    if isinstance(data, dict | list):
        parts = data.values() if isinstance(data, dict) else data
        return [number for part in parts for number in negative_numbers(part)]
    return [data] if isinstance(data, int | float) and data < 0 else []
