"""Rulings that were once wrong: today's are right, and the actions of old saves keep theirs."""

import json
from itertools import product

import pytest

from chalker import Match
from chalker.darts import DARTS
from tests.darts.chalking import BLANK, each, play, played, question, refusal, report, stat, x01


def saved_by_revision_1(rule_set, options, log, seen):
    players = ["Ann", "Bo"][: len(seen["players"])]
    head = {"format": "chalker", "version": 1, "family": "darts", "game": "Old", "players": players, "revision": 1}
    config, entries = {"ruleSet": rule_set, "options": options}, [[action, player, None] for action, player in log]
    seen = {"over": False, "winners": [], **seen}
    return json.dumps(head | {"seed": None, "cursor": len(log), "seen": seen, "config": config, "log": entries})


def test_an_opening_total_is_one_that_a_double_can_begin():
    possible = {0} | {a.points + b.points + c.points for a, b, c in product(DARTS, repeat=3) if a.ring == 2}
    match = x01(501, double_in=True)
    for total in range(181):
        if total in possible:
            match.play(f"V{total}")
            assert each(match, "note")[0] is None or total == 0
            match.undo()
        else:
            assert refusal(match, f"V{total}").reason == "impossible-total"


def test_a_total_that_opens_and_finishes_needs_a_double_at_each_end():
    assert refusal(x01(110, double_in=True), "V110/2").reason == "impossible-finish"
    assert refusal(x01(170, double_in=True), "V170").reason == "impossible-finish"
    assert each(x01(160, "V160", double_in=True), "legs") == [1, 0]


@pytest.mark.parametrize(
    ("start", "actions", "master_out", "attempts"),
    [
        (50, "S10 D20", False, 1),
        (50, "V50/2", False, 1),
        (50, "MISS MISS MISS", False, 1),
        (50, "V0", False, 1),
        (50, "SB", False, 1),
        (50, "DB", False, 1),
        (57, "S17 D20", True, 1),
        (57, "T19", True, 1),
        (97, "S20 S20 S19", True, 1),
        (36, "S12", True, 1),
    ],
)
def test_setting_up_a_double_is_no_attempt(start, actions, master_out, attempts):
    assert stat(x01(start, actions, master_out=master_out), "checkout_attempts")[0] == attempts


def test_two_darts_from_50_raise_no_question():
    assert question(x01(50), "V50/2") is None


def test_cut_throats_chart_has_points_given_after_a_players_last_visit():
    match = played("Cricket", BLANK + "T20 T20", cut_throat=True)
    assert [series["points"] for series in report(match)["chart"]["series"]] == [[[0, 0], [1, 60]], [[0, 0], [1, 0]]]


def test_an_old_opening_total_stands_even_after_a_new_mend():
    log = [("V1", 0), ("V180", 1), ("V1", 0), ("V50/2@2", 1)]
    seen = {"turn": 1, "players": [{"score": 230, "legs": 0}, {"score": 230, "legs": 1}]}
    options = {"startScore": 230, "doubleIn": True, "doubleOut": True, "legsToWin": 3}
    match = Match.loads(saved_by_revision_1("X01", options, log, seen))
    assert ("notice" in match.view(), stat(match, "checkout_attempts")) == (False, [0, 1])
    assert refusal(match, "V180").reason == "impossible-total"
    assert each(play(match, "mend:1=V2 V40"), "legs") == [0, 1]
    assert Match.loads(match.dumps()).view() == match.view()


def test_a_lone_player_can_now_lose(tmp_path):
    (tmp_path / "sudden.py").write_text(
        "from chalker.darts import Outcome\n"
        "def new_player_state(options): return 0\n"
        "def apply_throw(state, dart, context): return Outcome(state, out=not dart.ring)\n"
        "def public_state(state, context): return {'score': state}\n"
    )
    save = saved_by_revision_1("sudden.py", {}, [("MISS", 0)], {"turn": 0, "players": [{"score": 0}]})
    match = Match.loads(save, presets=tmp_path / "sudden.py")
    assert ("notice" in match.view(), match.view()["leg"]) == (False, 2)
    assert (play(match, "MISS").result().ending, match.view()["winners"]) == ("lost", [])
