import json

import pytest

from chalker import IllegalAction, Match, SaveError


@pytest.fixture
def save():
    match = Match("X01_501", ["Ann", "Bo"])
    for action in ("T20", "T20", "T20", "S5"):
        match.play(action, at=None)
    return json.loads(match.dumps())


def scores(match):
    return [player["score"] for player in match.view()["players"]]


def with_journal(save, *steps):
    """The save's text with a record for each step, written as docs/saves.md describes."""
    text = json.dumps(save) + "\n"
    match = Match.loads(text)
    for step in steps:
        if step == "undo":
            match.undo()
            record = {"cursor": len(match.history())}
        else:
            match.play(step, at=None)
            record = {"play": list(match.history()[-1].values())}
        text += json.dumps(record | {"seen": json.loads(match.dumps())["seen"]}) + "\n"
    return text


def test_a_save_opens_however_an_editor_left_it(save):
    assert scores(Match.loads("\ufeff\n" + json.dumps(save, indent=2).replace("\n", "\r\n"))) == [321, 496]


def test_a_save_needs_no_preset_file(tmp_path):
    presets = tmp_path / "presets.toml"
    presets.write_text('Long = { ruleSet = "X01", startScore = 1001 }')
    text = Match("Long", presets=presets).dumps()
    presets.unlink()
    assert scores(Match.loads(text)) == [1001, 1001]


def test_a_journal_adds_actions_and_moves_the_cursor(save):
    match = Match.loads(with_journal(save, "undo", "S1", "S2", "undo"))
    assert scores(match) == [321, 500]
    assert match.redo()
    assert scores(match) == [321, 498]


def test_a_journal_cut_anywhere_opens_with_its_whole_records(save):
    text = with_journal(save, "S1", "S1")
    for length in range(text.index("\n"), len(text) + 1):
        whole_records = (text[: length + 1]).count("\n") - 1
        assert scores(Match.loads(text[:length])) == [321, 496 - whole_records]


def test_damage_within_a_journal_is_reported_not_skipped(save):
    lines = with_journal(save, "S1", "S1").split("\n")
    lines[1] = lines[1][:20]
    with pytest.raises(SaveError, match="journal record 1"):
        Match.loads("\n".join(lines))


def test_a_newer_save_is_refused(save):
    with pytest.raises(SaveError, match="newer Chalker") as refusal:
        Match.loads(json.dumps(save | {"version": 2}))
    assert refusal.value.code == "newer-save"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("T20 T20", "not a save"),
        ('{"format": "chalker", "vers', "cut short"),
        ('{"name": "a package"}', "not a save of Chalker"),
        ("[1, 2]", "not a save"),
        ("[" * 5000 + "]" * 5000, "nested"),
        ('{"a": NaN}', "out of range"),
        ('{"a": 1e999}', "out of range"),
        ('{"a": ' + "9" * 5000 + "}", "out of range"),
        (" " * (33 << 20), "limit of 32 MB"),
        (b"{}", "text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_is_no_save_is_refused(text, cause):
    with pytest.raises(SaveError, match=cause):
        Match.loads(text)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("cursor", 5, "cursor"),
        ("log", [["T20", 2, None]], "action 1"),
        ("log", [["T20", 0, None]] * 100_001, "100,000 actions"),
        ("players", ["Ann", "Ann"], "two players"),
        ("seen", {}, "seen"),
        ("seed", "x", "seed"),
        ("family", "chess", "chess"),
        ("family", "competition", "not a match"),
        ("config", {}, "cannot set up"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_field_is_named(save, key, value, cause):
    with pytest.raises(SaveError, match=cause):
        Match.loads(json.dumps(save | {key: value}))


@pytest.mark.parametrize(
    ("entry", "difference"),
    [
        (["T19", 0, None], "'score' comes out differently"),
        (["T21", 0, None], "action 2, 'T21', is refused"),
        (["T20", 1, None], "falls to another player"),
    ],
)
def test_a_log_that_replays_differently_shows_what_its_players_saw(save, entry, difference):
    save["log"][1] = entry
    match = Match.loads(json.dumps(save))
    assert scores(match) == [321, 496]
    assert difference in match.view()["notice"]
    assert match.legal_actions() == []
    assert len(match.history()) == 4
    for change in (match.undo, match.redo, lambda: match.play("T20")):
        with pytest.raises(IllegalAction, match="cannot be changed"):
            change()
    assert json.loads(match.dumps()) == save


def test_an_older_revision_that_replays_alike_plays_on(save):
    match = Match.loads(json.dumps(save | {"revision": 0}))
    match.play("S1")
    assert scores(match) == [321, 495]
