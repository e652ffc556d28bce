import json
import random

import pytest

from bench.darts_legs import advised
from chalker import Match
from chalker.darts import coach
from chalker.darts.coach.throwers import throw_at


@pytest.fixture
def chalker(chalker, home):
    chalker.env["CHALKER_HOME"] = str(home)  # Shares the compiled code.
    return chalker


def test_json_and_a_heat_map(chalker):
    best = json.loads(chalker("aim", "--sigma", 26.9, "--json", "--heat-map", "board.SVG").stdout)
    assert (best["bed"], best["x"], best["y"]) == ("T19", -40, -98)
    assert best["points_per_dart"] == pytest.approx(15.33, abs=0.1)
    assert best["darts_for_501"] == pytest.approx(44.86, rel=0.01)
    assert "aim at T19" in (chalker.folder / "board.SVG").read_text()


def test_a_position_from_an_average(chalker):
    text = chalker("aim", "--average", 45, "--legs", 20, "--score", 41, "--darts", 2, "--start", 61).stdout
    assert "from an average of 45 over 20 legs" in text
    assert "Aim at S9 (the big single)" in text


def test_straight_out_is_named_as_in_checkout(chalker):
    text = chalker("aim", "--sigma", 20, "--score", 20, "--out", "Straight").stdout
    assert "Aim at S20 (the big single): 132 mm above the centre." in text
    assert "501, straight out" in text


@pytest.mark.parametrize("title", ["Darts at treble 20", "Practice\r\ndart1;dart2;dart3"])
def test_throws_as_a_spreadsheet_saves_them(chalker, title):
    rng = random.Random(3)
    rows = [";".join(throw_at(0, 103, 20, rng).lower() for _ in range(3)) for _ in range(100)]
    (chalker.folder / "darts.csv").write_text("\r\n".join([title, "", *rows]), encoding="utf-16")
    low, high = json.loads(chalker("aim", "--throws", "darts.csv", "--target", "T20", "--json").stdout)[
        "sigma_interval"
    ]
    assert 17 < low < 20 < high < 23


def test_a_player_of_saved_matches(chalker, home):
    sigma, rng = coach.scatter_for(70), random.Random(4)
    match = Match("X01_501", ["Ann"], legs_to_win=12)
    while not (view := match.view())["over"]:
        match.play(advised(sigma, rng)(coach.Position(view["players"][0]["score"], view["darts_left"])))
    (home / "saves").mkdir(exist_ok=True)
    save = home / "saves" / "aim.json"
    save.write_text(match.dumps())
    try:
        low, high = json.loads(chalker("aim", "--player", "ann", "--json").stdout)["sigma_interval"]
    finally:
        save.unlink()
    assert 9 < low < sigma < high < 17


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "one of --sigma"),
        ("--sigma 9 --average 50", "one of --sigma"),
        ("--sigma 9 --legs 5", "describe an --average"),
        ("--sigma 9 --heat-map board.gif", ".png or .svg"),
        ("--average 170", "--average must be from"),
        ("--average nan", "--average must be from"),
        ("--average 45 --legs 0", "--legs must be from"),
        ("--throws nowhere.txt", "cannot read nowhere.txt"),
        ("--player Nobody", "no saved match has a player called 'Nobody'"),
    ],
)
def test_bad_input_exits_with_2(chalker, arguments, message):
    assert message in chalker("aim", *arguments.split(), exits=2).stderr
