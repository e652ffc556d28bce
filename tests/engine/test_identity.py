"""A match's id, its copies, and the habits that Python programs expect of it."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from chalker import IllegalAction, Match, SaveError

OLD_JOURNAL = (Path(__file__).parents[1] / "release" / "saves" / "darts-journal.save").read_text()


@pytest.fixture(params=["X01_501", "Snooker3", "Ur"])
def match(request):
    match = Match(request.param, seed=3)
    for _ in range(6):
        match.play(match.legal_actions()[0])
    match.undo()
    return match


def test_a_match_keeps_its_id_through_saving_and_pickling(match):
    for again in (Match.loads(match.dumps()), pickle.loads(pickle.dumps(match))):
        assert (again.id, again.dumps()) == (match.id, match.dumps())
        assert again.redo()


@pytest.mark.parametrize("make_copy", [Match.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_another_match(match, make_copy):
    before, twin = match.dumps(), make_copy(match)
    assert twin.view() == match.view()
    assert twin.id != match.id
    twin.play(twin.legal_actions()[-1])
    assert match.dumps() == before


def test_an_old_save_has_the_same_id_however_far_it_was_played():
    lines = OLD_JOURNAL.splitlines(keepends=True)
    ids = {Match.loads("".join(lines[:count])).id for count in range(2, len(lines) + 1)}
    assert len(ids) == 1
    assert Match.loads(OLD_JOURNAL.replace("1800000000.0", "1800000000")).id in ids
    assert Match.loads(OLD_JOURNAL.replace("1800000000.0", "1800000001.0")).id not in ids


def test_an_export_that_is_cut_anywhere_is_refused_but_may_grow():
    promised = OLD_JOURNAL.count("\n") - 2
    export = OLD_JOURNAL.replace("{", f'{{"records":{promised},', 1)
    whole = export.rindex("\n", 0, -1)
    for length in range(1, whole, 7):
        with pytest.raises(SaveError, match="cut short") as refusal:
            Match.loads(export[:length])
        assert refusal.value.reason == "cut-short"
    assert len(Match.loads(export[: whole + 20]).history()) == 4
    assert len(Match.loads(export).history()) == 3


def test_a_save_says_which_revision_played_each_action():
    match = Match.loads(OLD_JOURNAL)
    match.play("S4")
    today = json.loads(Match("AroundTheClock").dumps())["revision"]
    saved = json.loads(Match.loads(match.dumps()).dumps())
    assert (saved["earlier"], saved["revision"]) == ([[3, 1]], today)


@pytest.mark.parametrize(
    ("key", "value"), [("id", 7), ("earlier", [[99, 1]]), ("people", {"Ann": 1}), ("records", "2")]
)
def test_a_damaged_label_is_named(match, key, value):
    with pytest.raises(SaveError, match=key):
        Match.loads(json.dumps(json.loads(match.dumps()) | {key: value}))


def test_a_value_for_each_player_may_be_typed_with_commas():
    match = Match("X01_501", ["Ann", "Bo", "Cy"], start_scores="301, ,401")
    assert [player["score"] for player in match.view()["players"]] == [301, 501, 401]


def test_numpy_values_serve_as_plain_ones():
    starts = np.array([301, 401])
    match = Match("X01_501", np.array(["Ann", "Bo"]), seed=np.int64(1), legs_to_win=np.int32(1), start_scores=starts)
    match.play("T20", at=np.int64(5))
    assert [player["score"] for player in Match.loads(match.dumps()).view()["players"]] == [241, 401]


def test_a_refusal_keeps_its_code_and_reason_through_pickling():
    match = Match("X01_501")
    match.play("abandon")
    with pytest.raises(IllegalAction) as refusal:
        match.play("T20")
    again = pickle.loads(pickle.dumps(refusal.value))
    assert (again.code, again.reason) == ("illegal-action", "match-over")
