import json
import os
from unittest import mock

import pytest

from chalker import Competition, Match
from tests.club.playing import JUNE, beats, played, save


def listed(chalker, *arguments):
    return [(row["players"], row["result"]) for row in json.loads(chalker("saves", "--json", *arguments).stdout)]


def test_added_changed_and_deleted_saves_are_noticed(chalker):
    first, second = save(chalker, beats("Ann", "Bo"), beats("Cy", "Di"))
    assert len(listed(chalker)) == 2
    before = first.stat()
    first.write_text(first.read_text().replace("Ann", "Amy"))
    os.utime(first, ns=(before.st_atime_ns, before.st_mtime_ns))
    second.unlink()
    save(chalker, played("Cricket", ["Ed", "Flo"], "T20"))
    assert listed(chalker) == [(["Ed", "Flo"], "In play."), (["Amy", "Bo"], "Amy wins.")]
    assert listed(chalker, "--search", "bo 301") == [(["Amy", "Bo"], "Amy wins.")]


def test_an_unchanged_save_is_not_replayed(chalker, monkeypatch):
    save(chalker, beats("Ann", "Bo"))
    expected = chalker("stats", "Ann", "--json").stdout
    monkeypatch.setattr(Match, "loads", None)
    assert chalker("stats", "Ann", "--json").stdout == expected


@pytest.mark.parametrize(
    "damage", [lambda data: b"no database" * 99, lambda data: data[:5000], lambda data: data.replace(b'["', b"}{")]
)
@pytest.mark.parametrize("command", [["saves"], ["stats", "Ann"]])
def test_a_damaged_index_is_made_again(chalker, damage, command):
    save(chalker, beats("Ann", "Bo"))
    expected = chalker(*command).stdout
    (index,) = (chalker.home / "cache").glob("saves-*")
    index.write_bytes(damage(index.read_bytes()))
    assert chalker(*command).stdout == expected


def test_an_index_that_cannot_be_written_only_costs_time(chalker):
    save(chalker, beats("Ann", "Bo"))
    (chalker.home / "cache").write_text("not a folder")
    assert listed(chalker) == [(["Ann", "Bo"], "Ann wins.")]


def test_reading_many_saves_is_announced_once(chalker):
    save(chalker, *(beats("Ann", "Bo", JUNE + number) for number in range(200)))
    assert "Reading 200" in chalker("saves").stderr
    assert chalker("saves").stderr == ""


def test_the_list_gives_each_match_in_its_own_unit_and_under_its_own_title(chalker):
    frames = "red end concede newframe red end concede newframe red end concede"
    save(chalker, played("Snooker", ["Ann", "Bo"], frames, frames_to_win=2))
    save(chalker, played("X01_501", ["Cy", "\x1b[2JDi"], "V60 abandon", start_score=701))
    shown = chalker("saves").stdout
    assert all(text in shown for text in ("Ann wins 2-1.", "701", "Abandoned."))
    assert "\x1b" not in shown


@pytest.mark.parametrize("order", [("backup", "cup"), ("cup", "backup")])
def test_a_corrected_result_counts_whichever_copy_is_read_first(chalker, tmp_path, order):
    cup = Competition("league", ["Ann", "Bo"], game="X01_501", options={"legsToWin": 1})
    (fixture,) = cup.view()["fixtures"]
    texts = {}
    for name, score, at in (("backup", [1, 0], JUNE), ("cup", [0, 1], JUNE + 60)):
        with mock.patch("time.time", return_value=at):
            cup.record(fixture["id"], score)
        texts[name] = cup.dumps()
    (folder := tmp_path / "copies").mkdir()
    for name in order:
        (folder / f"{name}.json").write_text(texts[name])
        form = json.loads(chalker("stats", fixture["sides"][1], "--saves", folder, "--json").stdout)
    assert [row["won"] for row in form["head_to_head"]] == [1]
