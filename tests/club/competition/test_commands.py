"""A secretary's evening at the command line."""

import json

import pytest

from chalker import Competition, Match

SHORT = ("--set", "startScore=40", "--set", "legsToWin=1")


@pytest.fixture
def cup(chalker):
    def run(*arguments, **how):
        return chalker("competition", *arguments, **how)

    run.view = lambda *arguments: json.loads(run("show", "--json", *arguments).stdout)
    return run


def test_a_knockout_from_pasted_names_to_its_winner(chalker, cup):
    pasted = "1. Ann\n2. Bo\n3. Cy\n4. Di D\n5. Ed"
    drawn = cup("new", "knockout", "X01_501", "--names", "-", "--boards", "1", "--name", "Friday", *SHORT, typed=pasted)
    assert "Board 1: Di D v Ed (K1-2; Ann marks)" in drawn.stdout
    assert "Semi-finals" in drawn.stdout
    assert "K1-4: Cy v Flo" in cup("enter", "Flo").stdout

    assert "not finished" in cup("play", "ed", typed="1 1 1\nquit\n").stderr
    assert "K1-2: Di D 0-1 Ed" in cup("play", "K1-2", typed="D20\n").stdout
    [save] = (chalker.home / "saves").glob("*.json")
    assert str(Match.loads(save.read_text()).result()) == "Ed wins."

    cup("result", "flo", "2-1", "cy")
    assert "Cy 2-0 Flo, which was 1-2" in cup("result", "Cy", "v", "Flo", "2-0").stdout
    cup("result", "Ed 3-0")
    assert "Ann v Ed, which has been played" in cup("result", "Di D 1-0 Ed", exits=2).stderr
    cup("walkover", "Cy")
    assert "Friday is won by Ed." in cup("withdraw", "Cy").stdout
    cup("undo")
    assert not cup.view()["over"]
    cup("redo")
    assert cup.view()["places"] == {"Ed": 1, "Cy": 2, "Ann": 3, "Bo": 3, "Di D": 5, "Flo": 5}
    assert "Won by Ed" in cup("list").stdout


def test_a_team_night(chalker, cup):
    card = ("--card", "2 singles", "--card", "pairs X01_301 startScore=50 legsToWin=1")
    cup("new", "league", "X01_501", "--names", "-", *card, *SHORT, typed="Lion: A, B\nCrown: X, Y, Z")
    cup("line-up", "R1-1", "lion", "A,B")
    assert "forfeit" in cup("line-up", "Lion", "Crown", "X").stdout
    cup("line-up", "R1-1/3", "Crown", "X,Z")
    assert "which match of the card" in cup("play", "R1-1", exits=2).stderr
    cup("result", "Crown/1", "2-1")
    assert "won by Lion" in cup("play", "R1-1/3", typed="BULL").stdout
    assert cup("export", "--cards", "-").stdout.splitlines()[1:] == [
        "R1-1/1,,Lion,Crown,Singles 1,A,X,1,2,typed",
        "R1-1/2,,Lion,Crown,Singles 2,B,,1,0,forfeit",
        "R1-1/3,,Lion,Crown,Pairs,A & B,X & Z,1,0,match",
    ]
    assert "X &amp; Z" in cup("export", "--page", "-", "--fixture", "R1-1").stdout


def test_a_league_with_the_rosters_handicaps_dates_and_return_fixtures(chalker, cup):
    chalker("people", "add", "Ann", "Bo")
    chalker("people", "handicap", "Ann", "Snooker", "14")
    shown = cup("new", "league", "Snooker", "--names", "-", "--rule", "meetings=2", typed="Ann\nBo\nCy, 21\nDi").stdout
    assert "Handicaps: Ann 14, Cy 21" in shown
    cup("result", "Ann 2-1 Di")
    assert "R1-1 (Ann v Di), R4-1 (Di v Ann)" in cup("result", "Ann 2-0 Di", exits=2).stderr
    cup("result", "Di 2-0 Ann")
    cup("adjust", "Di", "-1")
    cup("date", "2", "2026-01-12")
    cup("date", "Ann v Cy", "2026-02-01 19:30")
    assert [(row["name"], row["points"]) for row in cup.view()["tables"][0]["rows"][:2]] == [("Ann", 2), ("Di", 1)]
    listed = cup("fixtures", "Cy").stdout
    assert ("2026-01-12" in listed, "2026-02-01 19:30" in listed, "Ann" in listed) == (True, True, True)


def test_ratings_seed_a_draw_and_typed_results_reach_the_season(chalker, cup):
    cup("new", "league", "X01_501", "--players", "Ann,Bo,Cy", "--name", "Winter")
    for result in ("Cy 3-0 Ann", "Cy 3-0 Bo", "Bo 3-0 Ann"):
        cup("result", result)
    cup("new", "knockout", "X01_501", "--players", "Ann,Bo,Cy", "--by-rating", "--handicaps", "fair")
    starts = {each["name"]: next(iter(each["options"].values())) for each in cup.view()["entrants"]}
    assert list(starts) == ["Cy", "Bo", "Ann"]
    assert 501 == starts["Cy"] > starts["Bo"] > starts["Ann"]
    assert cup.view("-c", "winter")["winners"] == ["Cy"]


def test_overrides(cup):
    cup("new", "groups", "Ur", "--players", "A,B,C", "--rule", "groups=1", "--boards", "1")
    assert "Board 1: A v B (GA2-1; Pat marks)" in (cup("call", "A v B", "1") and cup("mark", "A", "Pat")).stdout
    cup("result", "A 1-0 B")
    cup("result", "B 1-0 C")
    assert "leaves A, B, C level" in cup("result", "C 1-0 A").stdout
    assert "K1: C v A" in cup("choose", "C").stdout
    assert "Board 2: free" in cup("boards", "2").stdout


def test_a_torn_last_line_is_dropped_and_a_damaged_file_is_left_alone(chalker, cup):
    cup("new", "knockout", "Ur", "--players", "A,B,C", "--save", "cup.json")
    file = chalker.folder / "cup.json"
    file.write_text(file.read_text() + '{"play":["{\\"do')
    cup("result", "B 1-0 C", "-c", "cup.json")
    assert Competition.loads(file.read_text()).view()["done"] == 1
    file.write_text(damaged := file.read_text().replace("K1-2", "K9-9"))
    assert "cup.json: the competition is damaged: action 1" in cup("undo", "-c", "cup.json", exits=2).stderr
    assert "exists already" in cup("new", "league", "Ur", "-p", "A,B", "--save", "cup.json", exits=2).stderr
    assert "no output replaces" in cup("export", "--page", "cup.json", "-c", "cup.json", exits=2).stderr
    assert file.read_text() == damaged


def test_boards_that_finish_together_lose_no_result(chalker, cup):
    cup("new", "knockout", "Ur", "--players", "A,B,C,D,E,F")
    windows = [chalker.start("competition", "result", id, "1-0") for id in ("K1-2", "K1-4")]
    assert [(window.communicate()[1], window.returncode) for window in windows] == [(b"", 0)] * 2
    assert cup.view()["done"] == 2
