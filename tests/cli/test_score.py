import json

import pytest

from chalker import __version__
from tests.playing import GAMES

SCORE = ("score", "X01_501", "--players", "Ann,Bo")
SHEET = "T20 T20 T20\n20 1 5\nT19 BULL miss\n"


def scores(result):
    return [player["score"] for player in json.loads(result.stdout)["players"]]


@pytest.mark.parametrize(
    "typed",
    [
        SHEET,
        SHEET.replace(" ", ","),
        SHEET.replace(" ", "; ").lower(),
        SHEET.replace(" ", "\t").replace("\n", "\r"),
        SHEET.replace(" ", "\u00a0"),
        '"T20","T20","T20"\n,,\n"20","1","5"\n"T19","BULL","miss"',
        "# League night\n\n" + SHEET.replace("\n", " # a visit; T20\n"),
        SHEET + "S1 undo",
        *(SHEET.replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("# Caf\u00e9\n" + SHEET).encode("cp1252"),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_typed(chalker, typed):
    result = chalker(*SCORE, "--json", typed=typed)
    assert (scores(result), result.stderr) == ([214, 475], "")


def test_a_title_is_skipped_with_a_note(chalker):
    (chalker.folder / "sheet.txt").write_text("\nFriday league, December 2026\n" + SHEET)
    result = chalker(*SCORE, "sheet.txt", "--json")
    assert scores(result) == [214, 475]
    assert "sheet.txt, line 2: skipped 'Friday league, December 2026' as a title" in result.stderr


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("T20\n\nT20 T2O", "line 3, action 2, 'T2O'"),
        ("Title\nSubtitle\nT20", "line 2, action 1, 'Subtitle'"),
        ("T21", "line 1, action 1, 'T21'"),
        ("Zed 17\nT20", "start it with #"),
        ("26 60\n45", "entry=totals"),
        ("T20 redo", "nothing to redo"),
        (" " * (5 << 20), "limit of 4 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_action_stops_the_run(chalker, typed, message):
    result = chalker(*SCORE, typed=typed, exits=2)
    assert message in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "Darts"], "unknown game 'Darts'"),
        ([*SCORE, "nowhere.txt"], "cannot read nowhere.txt"),
        ([*SCORE, "."], "cannot read ."),
        ([*SCORE, "--set", "legsToWin"], "KEY=VALUE"),
        ([*SCORE, "--set", "legsToWin=[1"], "--set 'legsToWin'"),
        ([*SCORE, "--presets", "nowhere.toml"], "nowhere.toml"),
        (["score", "Cricket", "--players", "Ann,,Bo"], "name is empty"),
        (["score", "Ur", "--position", "{turn: 9}"], "position"),
        (["show", "nowhere"], "no save 'nowhere'"),
        (["show", "x" * 5000], "too long"),
        (["resume"], "no saves"),
        (["play", "Ur", "--computer", "hard"], "NAME=LEVEL"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_arguments_get_one_clear_message(chalker, arguments, message):
    result = chalker(*arguments, exits=2)
    assert message in result.stderr
    assert result.stderr.count("\n") == 1


def test_settings_take_yaml_values_and_dotted_keys(chalker):
    result = chalker("score", "Ur", "--set", "throw.lots=2", "--set", "pieces=3", typed="throw:3", exits=2)
    assert "'throw:3'" in result.stderr
    assert scores(chalker(*SCORE, "--set", "entry=totals", "--json", typed="26 60")) == [475, 441]


def test_presets_come_from_the_config_folder_and_the_flag(chalker):
    chalker.home.mkdir(exist_ok=True)
    (chalker.home / "presets.toml").write_text('Home = { ruleSet = "X01", startScore = 701 }')
    (chalker.folder / "more.toml").write_text('Away = { ruleSet = "Home", doubleIn = true }')
    assert scores(chalker("score", "Away", "--presets", "more.toml", "--json", typed="T20 D20")) == [661, 701]
    listed = [game["name"] for game in json.loads(chalker("games", "--json").stdout)]
    assert (listed[0], listed[-1]) == ("Practice", "Home")


def test_games_shows_a_game_s_options(chalker):
    assert "legsToWin" in chalker("games", "x01_501").stdout
    assert all("--set" in chalker("games", game).stdout for game in GAMES)
    assert "Snooker3" in chalker("games").stdout


@pytest.mark.parametrize("game", ["X01_501", "Cricket", "Snooker", "Ur"])
def test_names_stay_text_and_a_pipe_gets_no_colour(chalker, game):
    chalker.env["FORCE_COLOR"] = "1"
    output = chalker("score", game, "--players", "[red]A[/] :x:,\x1b[2JB").stdout
    assert "[red]A[/] :x:" in output
    assert "\x1b" not in output


def test_version_and_help(chalker):
    assert chalker("--version").stdout == f"chalker {__version__}\n"
    assert "typed sheet" in chalker("--help").stdout
