import contextlib
import csv
import json
import os
import re

import pytest

from chalker import Match

PLAY = ("play", "X01_501", "--players", "Ann,Bo")


def actions(file):
    return [entry["action"] for entry in Match.loads(file.read_text()).history()]


def test_play_then_resume_keeps_the_redo_tail(chalker):
    assert "381" in chalker(*PLAY, typed="T20 T20\nS1\nundo\nquit\nT19\n").stdout
    [file] = (chalker.home / "saves").glob("*.json")
    assert json.loads(file.read_text())["cursor"] == 2
    chalker("resume", typed="redo S5")
    assert actions(file) == ["T20", "T20", "S1", "S5"]


def test_a_refusal_drops_the_rest_of_its_line_and_play_goes_on(chalker):
    result = chalker(*PLAY, "--save", "m.json", typed="T20 T21 T19\nS1\n")
    assert "Not entered, 'T21'" in result.stderr
    assert actions(chalker.folder / "m.json") == ["T20", "S1"]


@pytest.mark.parametrize("game", ["X01_501", "Snooker3", "Senet"])
def test_help_and_stats_answer_in_every_family(chalker, game):
    board = chalker("play", game, typed="\n").stdout
    assert "Take back your last action" in chalker("play", game, typed="help\n").stdout
    assert len(chalker("play", game, typed="stats\n").stdout) > len(board)


@pytest.mark.parametrize(("game", "played"), [("X01_301", ["V180", "V26"]), ("Senet", ["throw:2"])])
def test_hint_gives_the_library_s_advice(chalker, game, played):
    match = Match(game, seed=1)
    for action in played:
        match.play(action)
    output = chalker("play", game, "--seed", 1, typed=" ".join([*played, "hint"])).stdout
    assert f"Hint: {match.hint()['text']}" in " ".join(output.split())


def test_hint_says_when_it_has_no_advice(chalker):
    assert "There is no hint here." in chalker("play", "Cricket", typed="abandon hint").stdout


def test_undo_steps_back_past_the_computer(chalker):
    chalker(*PLAY, "--computer", "Bo=60", "--save", "m.json", typed="T20 T20 T20")
    assert len(actions(chalker.folder / "m.json")) == 6
    chalker("resume", "m.json", typed="undo")
    assert actions(chalker.folder / "m.json") == ["T20", "T20"]
    chalker("resume", "m.json", typed="redo")
    assert len(actions(chalker.folder / "m.json")) == 6


def test_two_computers_play_a_race_to_its_end(chalker):
    seats = ("--players", "A,B", "--computer", "A=easy", "--computer", "B=easy")
    assert re.search("Match over: [AB] wins", chalker("play", "Ur", *seats, "--set", "pieces=2", "--seed", 1).stdout)


def test_saves_are_listed_and_opened_by_number(chalker):
    chalker(*PLAY, typed="T20")
    chalker("play", "Cricket", typed="T19")
    damaged = chalker.home / "saves" / "damaged.json"
    damaged.write_text("{")
    os.utime(damaged, (0, 0))
    listed = json.loads(chalker("saves", "--json").stdout)
    assert [row["game"] for row in listed] == ["Cricket", "X01_501", None]
    assert "cut short" in listed[2]["error"]
    assert "Ann, Bo" in chalker("saves").stdout
    assert json.loads(chalker("show", 2, "--json").stdout)["game"] == "X01_501"


def test_no_command_overwrites_a_save(chalker):
    chalker("score", "X01_501", "--save", "m.json", typed="T20")
    before = (chalker.folder / "m.json").read_bytes()
    assert "exists already" in chalker(*PLAY, "--save", "m.json", exits=2).stderr
    assert "exists already" in chalker("score", "Cricket", "--save", "m.json", exits=2).stderr
    assert "is a save" in chalker("show", "m.json", "--csv", "m.json", exits=2).stderr
    assert (chalker.folder / "m.json").read_bytes() == before


@pytest.mark.parametrize(
    ("change", "message"), [({"version": 99}, "newer Chalker"), ({"log": [["T19", 0, None]]}, "not played on")]
)
def test_resume_leaves_a_save_that_it_cannot_play_untouched(chalker, change, message):
    chalker("score", "X01_501", "--save", "m.json", typed="T20")
    file = chalker.folder / "m.json"
    text = json.dumps(json.loads(file.read_text()) | change)
    file.write_text(text)
    assert message in chalker("resume", "m.json", typed="T20", exits=2).stderr
    assert file.read_text() == text


def test_csv_holds_actions_and_statistics_and_no_formula(chalker):
    chalker("play", "X01_501", "--players", "=1+1,Zo\u00eb;@x", "--save", "m.json", typed="V100 T20")
    chalker("show", "m.json", "--csv", "actions.csv", "--stats-csv", "stats.csv")
    played, stats = (
        list(csv.DictReader((chalker.folder / name).read_text("utf-8-sig").splitlines()))
        for name in ("actions.csv", "stats.csv")
    )
    assert [(row["player"], row["action"]) for row in played] == [("'=1+1", "V100"), ("Zo\u00eb;'@x", "T20")]
    assert played[0]["time"].endswith("+00:00")
    assert [float(row["average"]) for row in stats] == [100, 180]


def test_show_draws_a_rulebook_with_no_save(chalker, tmp_path):
    (tmp_path / "mine.yaml").write_text("parent: royal-ur\ntitle: My <Ur>\n")
    chalker("show", "mine.yaml", "--svg", "mine.svg")
    assert "<title>My &lt;Ur&gt;</title>" in (tmp_path / "mine.svg").read_text()
    assert "is a rulebook" in chalker("show", "mine.yaml", "--svg", "mine.yaml", exits=2).stderr
    view = json.loads(chalker("show", "Ludo", "--players", "A,B,C", "--set", "pieces=2", "--json").stdout)
    assert [len(player["pieces"]) for player in view["players"]] == [2, 2, 2]
    (tmp_path / "mine.yaml").write_text("parent: royal-ur\ntitle: [\n")
    assert "mine.yaml" in (said := chalker("show", "mine.yaml", exits=2).stderr) and "save" not in said


def test_show_prefers_a_save_to_a_game_of_its_name(chalker, tmp_path):
    chalker("score", "Cricket", "--save", "Ludo")
    assert json.loads(chalker("show", "Ludo", "--json").stdout)["family"] == "darts"
    assert "is a saved match" in chalker("show", "Ludo", "--set", "pieces=2", exits=2).stderr
    (tmp_path / "Ludo").write_text("{")
    assert "Ludo:" in chalker("show", "Ludo", exits=2).stderr
    assert "there is no save" in chalker("show", "Lodu", exits=2).stderr


def test_show_draws_a_race_position_and_only_that(chalker):
    chalker("score", "Ur", "--save", "ur.json")
    assert chalker("show", "ur.json", "--svg", "-").stdout.lstrip().startswith("<svg")
    chalker("score", "Cricket", "--save", "darts.json")
    assert "only race games" in chalker("show", "darts.json", "--svg", "-", exits=2).stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_screen_gets_colour_unless_asked_not_to(chalker, no_colour):
    chalker.env |= {"NO_COLOR": no_colour, "TERM": "xterm-256color"}
    screen, terminal = os.openpty()
    process = chalker.start("score", "X01_501", stdout=terminal)
    process.communicate(b"T20")
    shown = os.read(screen, 1 << 16)
    os.close(screen), os.close(terminal)
    assert b"441" in shown
    assert (b"\x1b[" in shown) == (not no_colour)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_keyboard_is_asked_what_a_total_leaves_open(chalker):
    screen, terminal = os.openpty()
    options = ("--set", "startScore=40", "--save", "m.json")
    with chalker.start(*PLAY, *options, stdin=terminal, stdout=terminal) as process:
        os.close(terminal)
        os.write(screen, b"V40\n7\nV40\n3\n2\nV40\n\nquit\n")
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 1 << 16):
                shown += chunk
        assert process.wait() == 0
    os.close(screen)
    assert b"not '7'" in shown
    assert actions(chalker.folder / "m.json") == ["V40@2", "V40"]


def test_play_gives_people_their_handicaps_from_the_roster(chalker):
    chalker("people", "add", "Ann", "Bo")
    chalker("people", "handicap", "Bo", "X01_501", 401)

    def starts(*flags):
        return [player["score"] for player in json.loads(chalker(*PLAY, "--json", *flags).stdout)["players"]]

    assert "Handicaps from the roster: Bo 401" in chalker(*PLAY, "--save", "m.json").stderr
    assert sorted(json.loads((chalker.folder / "m.json").read_text())["people"]) == ["Ann", "Bo"]
    assert [starts(), starts("--scratch"), starts("--set", "start_scores.Ann=301")] == [
        [501, 401],
        [501, 501],
        [301, 501],
    ]
