import subprocess
import sys
from datetime import UTC, datetime

import pytest

from chalker import ChalkerError, IllegalAction, Match, SetupError, UnreadableAction


def names(match):
    return [player["name"] for player in match.view()["players"]]


def scores(match):
    return [player["score"] for player in match.view()["players"]]


def test_importing_loads_neither_numpy_nor_yaml():
    code = "import sys, chalker; chalker.Match('Cricket').view(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "chalker.match" in loaded
    assert not {"numpy", "yaml", "rich", "typer"} & set(loaded)


def test_names_and_option_keys_ignore_case_and_separators():
    match = Match("x01-501", ["Ann"], options={"START-SCORE": 40}, legs_to_win=1)
    assert match.play("d20") == "D20"
    assert (match.view()["game"], match.view()["winners"]) == ("X01_501", [0])


def test_undo_and_redo_say_when_there_is_nothing_to_do():
    match = Match("Practice", ["Ann"])
    assert not match.undo()
    match.play("T20")
    assert not match.redo()
    assert match.undo()
    match.play("S1")
    assert not match.redo()
    assert scores(match) == [500]


def test_each_action_is_logged_with_its_player_and_time():
    match = Match("Practice", ["Ann", "Bo"])
    match.play("V60", at=100.5)
    match.play("T20", at=datetime(2030, 1, 1, tzinfo=UTC))
    match.play("T20", at=None)
    before = datetime.now(UTC).timestamp() - 1
    match.play("MISS")
    *timed, latest = Match.loads(match.dumps()).history()
    assert timed == [
        {"action": "V60", "player": 0, "at": 100.5},
        {"action": "T20", "player": 1, "at": 1893456000},
        {"action": "T20", "player": 1, "at": None},
    ]
    assert latest["at"] > before


@pytest.mark.parametrize("at", [float("nan"), float("inf"), -1, "noon", True, 10**400])
def test_a_time_that_is_no_time_is_refused(at):
    match = Match("Practice")
    with pytest.raises(IllegalAction, match="time"):
        match.play("T20", at=at)
    assert match.history() == []


def test_unreadable_and_illegal_actions_are_told_apart():
    match = Match("Snooker")
    with pytest.raises(UnreadableAction):
        match.play("banana")
    with pytest.raises(UnreadableAction):
        match.play(7)
    with pytest.raises(IllegalAction) as refusal:
        match.play("black")
    assert not isinstance(refusal.value, UnreadableAction)
    assert isinstance(refusal.value, ChalkerError) and isinstance(refusal.value, ValueError)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Ann,Bo", "list of names"),
        (["Ann", " "], "player 2's name is empty"),
        (["Ann", "Ann "], "two players"),
        (["\u00e9", "e\u0301"], "two players"),
        (["Ann", 7], "must be Unicode text"),
        (["\udc80"], "must be Unicode text"),
        (["A" * 201], "200 characters"),
        ([], "not 0"),
        (list("ABCDEFGHIJKLMNOPQ"), "not 17"),
    ],
)
def test_bad_players_are_refused(players, cause):
    with pytest.raises(SetupError, match=cause):
        Match("Cricket", players)


def test_any_unicode_name_survives_a_save():
    players = ["\U0001f3af", "\u05d3\u05df", 'a"b\\c\n', "[[[{{{" * 20]
    assert names(Match.loads(Match("Cricket", players).dumps())) == players


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("Criket", {}, "did you mean 'Cricket'"),
        ("rules.txt", {}, "must end in"),
        ("missing.md", {}, "missing.md"),
        (7, {}, "a game is a name"),
        ("X01_501", {"legs_to_wim": 2}, "did you mean 'legsToWin'"),
        ("X01_501", {"legs_to_win": True}, "whole number"),
        ("X01_501", {"double_in": "perhaps"}, "true or false"),
        ("X01_501", {"seed": "x"}, "seed"),
        ("X01_501", {"options": [1]}, "mapping"),
        ("X01_501", {"options": {1: 2}}, "must be text"),
        ("X01_501", {"presets": 5}, "path"),
        ("X01_501", {"position": {"turn": 0}}, "position"),
    ],
)
def test_a_bad_set_up_names_its_cause(game, options, cause):
    with pytest.raises(SetupError, match=cause):
        Match(game, **options)


def test_a_shuffle_reaches_every_order_and_keeps_each_player_s_options():
    orders = set()
    for seed in range(40):
        match = Match("X01_501", ["A", "B", "C"], shuffle=True, seed=seed, computers=[None, 60, None])
        assert [player["name"] for player in match.view()["players"] if player["computer"]] == ["B"]
        assert names(match) == names(Match("X01_501", ["A", "B", "C"], shuffle=True, seed=seed))
        orders.add("".join(names(match)))
    assert len(orders) == 6


def test_a_seeded_throw_depends_only_on_the_seed_and_its_place():
    def throws(seed, reload):
        match, thrown = Match("Ur", seed=seed), []
        for _ in range(60):
            action = match.legal_actions()[0]
            if reload:
                match.play(action)
                match.undo()
                match = Match.loads(match.dumps())
            thrown.append(match.play(action))
        return thrown

    assert throws(1, reload=True) == throws(1, reload=False) != throws(2, reload=False)
