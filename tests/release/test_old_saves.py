"""Released saves open whole, for good. Never edit one; add another."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chalker import Competition, Match, Roster
from tests.host.driver import Journal, RunningHost

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("saves/*.save"))

# These keys must stay, but their wording and the coach's opinions are free to improve.
WORDING = {
    *("call", "caption", "format", "label", "message", "note", "prompt", "result", "round_label", "score_label"),
    *("stat_labels", "text", "title"),
}
COACHING = {"advice", "win_chance"}


def as_recorded(now, then):
    """Today's data without the keys that have been added since, and with what is no promise as it was."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: then[key] if is_free_to_change(key, now, then) else as_recorded(now[key], then[key])
            for key in then
            if key in now
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_recorded, now, then))
    return pytest.approx(now) if isinstance(now, float) else now


def is_free_to_change(key, now, then):
    is_code = key == "result" and "action" in then  # A race throw's `result` is no sentence.
    return key in COACHING or (key in WORDING and not is_code and type(now[key]) is type(then[key]))


def each_of(pattern):
    files = sorted(HERE.glob(pattern))
    assert files, pattern
    return pytest.mark.parametrize("file", files, ids=lambda file: file.stem)


def view_beside(file):
    return json.loads(file.with_suffix(".view.json").read_text(encoding="utf-8"))


@each_of("saves/*.save")
def test_a_released_save_opens_to_the_same_view(file):
    recorded = view_beside(file)
    match = Match.loads(file.read_text(encoding="utf-8"))
    assert "notice" not in match.view()
    assert as_recorded(match.view(), recorded) == recorded
    assert Match.loads(match.dumps()).view() == match.view()


def test_every_family_has_a_released_save():
    families = {Match.loads(file.read_text(encoding="utf-8")).view()["family"] for file in SAVES}
    assert families == {"darts", "snooker", "race"}


def test_a_seed_keeps_its_throws():
    saved = Match.loads((HERE / "saves/race-senet.save").read_text(encoding="utf-8"))
    again = Match("Senet", seed=2)
    for entry in saved.history():
        assert again.play("throw" if again.chances() else entry["action"]) == entry["action"]


@each_of("competitions/*.save")
def test_a_released_competition_opens_to_the_same_view(file):
    recorded = view_beside(file)
    assert as_recorded(Competition.loads(file.read_text(encoding="utf-8")).view(), recorded) == recorded


@each_of("clubs/*-roster.json")
def test_a_released_roster_keeps_its_people(file):
    roster = Roster.loads(file.read_text(encoding="utf-8"))
    assert [person.name for person in roster] == ["Anne", "Dave"]
    assert roster.handicaps("Snooker", ["Anne", "Dave"]) == {"handicap": {"Dave": 14}}
    roster.unmerge("Dave S")
    assert [person.name for person in roster] == ["Anne", "Dave", "Dave S"]


@pytest.mark.slow
@each_of("clubs/*-host.sql")
def test_a_released_club_goes_on_with_the_same_keys(file, tmp_path):
    (tmp_path / "club").mkdir()
    with closing(sqlite3.connect(tmp_path / "club/club.sqlite")) as database:
        database.executescript(file.read_text(encoding="utf-8"))
    ((cup, recorded),) = view_beside(file).items()
    with RunningHost(tmp_path / "club") as host:
        assert (host.desk.key, as_recorded(host.view(cup), recorded)) == ("key-of-desk", recorded)
        board = host.client("key-of-two")
        board.send(Journal.of(host.lines(board.sees("duty")["match"])).play("D15"))
        assert host.fixture(cup, "K2")["state"] == "ready"


@pytest.mark.slow
@each_of("tables/*.table")
def test_a_released_table_gives_the_same_chances(file):
    from chalker.analysis import open_table, solve

    old = open_table(file)
    match, new = Match(old.game, pieces=1, seed=1), solve(old.game, pieces=1)
    while actions := match.legal_actions():
        assert old.win_chances(match) == pytest.approx(new.win_chances(match), abs=1e-5)
        match.play(actions[0])
