import csv
import json
import random
from datetime import date
from statistics import NormalDist

import pytest

from chalker import ChalkerError, Competition, Match, Season
from tests.club.playing import DAY, JUNE, beats, played, save


def boards(season, **options):
    return {
        (game["key"], board["key"]): [(row["place"], row["name"], row["value"]) for row in board["rows"]]
        for game in season.leaderboards(**options)
        for board in game["boards"]
    }


def ratings(season):
    return {row["name"]: row["rating"] for game in season.ratings() for row in game["rows"]}


@pytest.fixture(scope="module")
def matches():
    return [
        beats("Ann", "Bo"),
        beats("Ann", "Cy", JUNE + DAY),
        beats("Bo", "Ann", JUNE + 30 * DAY),
        beats("Cy", "Di", JUNE + 31 * DAY),
        played("Snooker", ["Di", "Ann"], "red black red pink end concede", JUNE + 2 * DAY, frames_to_win=1),
    ]


def test_leaderboards_rank_wins_and_each_games_own_figures(matches):
    found = boards(Season(matches))
    assert found["x01", "wins"] == [(1, "Ann", 2), (2, "Bo", 1), (2, "Cy", 1)]
    assert found["x01", "visits_180"] == found["x01", "wins"]
    assert found["x01", "average"] == [(1, "Ann", 132.4), (2, "Bo", 120.33), (2, "Cy", 120.33), (4, "Di", 60)]
    assert found["x01", "highest_finish"][0] == (1, "Ann", 121)
    assert found["snooker", "high_break"] == [(1, "Di", 15)]
    assert boards(Season(matches), fewest_matches=3)["x01", "average"] == [(1, "Ann", 132.4)]


@pytest.mark.parametrize(
    ("part", "winners"),
    [
        ({"since": "2025-07", "game": "x01"}, ["Bo", "Cy"]),
        ({"until": "2025-06", "game": "X01_301"}, ["Ann"]),
        ({"since": date(2025, 6, 1), "until": "2025", "game": "snooker"}, ["Di"]),
        ({"until": JUNE}, ["Ann"]),
        ({"since": "2026"}, []),
        ({"since": 2026}, []),
    ],
)
def test_part_of_a_season(matches, part, winners):
    found = boards(Season(matches).only(**part))
    assert [name for (_, key), rows in found.items() if key == "wins" for _, name, _ in rows] == winners


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ({"since": "30/09/2026"}, "2026-09-30"),
        ({"until": "2026-13"}, "2026-09-30"),
        ({"game": "snoker"}, "did you mean 'Snooker'"),
        ({"competition": "Cup"}, "no saved match was played for 'Cup'"),
    ],
)
def test_a_part_that_makes_no_sense_is_refused(matches, part, cause):
    with pytest.raises(ChalkerError, match=cause):
        Season(matches).only(**part)


def test_head_to_head(matches):
    rows = Season(matches).head_to_head("ann")
    assert [(row["name"], row["won"], row["lost"]) for row in rows] == [("Bo", 1, 1), ("Cy", 1, 0), ("Di", 0, 1)]


def test_legs_and_frames_are_not_added_together(matches):
    scores = {
        row["name"]: (row["for"], row["against"]) for row in Season([*matches, beats("Di", "Ann")]).head_to_head("Ann")
    }
    assert scores == {"Bo": (1, 1), "Cy": (1, 0), "Di": (None, None)}


def test_practice_and_computers_touch_no_rating_or_average(matches):
    alone = played("X01_301", ["Di"], "V180 T20 T7 D20", legs_to_win=1)
    against_computer = played(
        "X01_301", ["Di", "Robot"], "V180 S1 S1 S1 T20 T7 D20", legs_to_win=1, computers={"Robot": 30}
    )
    with_practice, without = Season([*matches, alone, against_computer]), Season(matches)
    assert boards(with_practice) == boards(without)
    assert with_practice.ratings() == without.ratings()


def test_a_competition_adds_its_typed_results_but_no_bye_or_walkover(matches, chalker):
    cup = Competition("knockout", ["Ann", "Bo", "Cy", "Di", "Ed"], game="X01_301", options={"legsToWin": 1}, name="Cup")

    def ready():
        return next(each["id"] for each in cup.view()["fixtures"] if each["state"] == "ready")

    cup.walkover(ready(), "Di")
    scored = cup.start(fixture := ready())
    for action in ["V180", "V60", "T20", "T7", "D20"]:
        scored.play(action)
    cup.record(fixture, scored)
    cup.record(fixture, (0, 1))  # Ann and Di were the wrong way round.
    cup.record(ready(), (1, 0))
    found = boards(Season([*matches, cup, scored]).only(competition="cup"))
    assert found["x01", "wins"] == [(1, "Bo", 1), (1, "Di", 1)]
    assert found["x01", "visits_180"] == [(1, "Ann", 1)]
    assert Season([cup, scored]).form("Ann")["matches"] == 1

    save(chalker, scored)
    (chalker.home / "competitions").mkdir()
    (chalker.home / "competitions" / "cup.json").write_text(cup.dumps())
    (game,) = json.loads(chalker("season", "--competition", "Cup", "--json").stdout)["games"]
    assert [row["name"] for row in game["boards"][0]["rows"]] == ["Bo", "Di"]


def test_three_player_snooker_and_pairs_are_rated():
    three = played("Snooker3", ["Ann", "Bo", "Cy"], "red black red black end red concede concede endmatch")
    assert list(ratings(Season([three]))) == ["Ann", "Bo", "Cy"]
    pairs = played("X01_301", ["Ann", "Bo", "Cy", "Di"], "V180 V60 T20 T7 D20", legs_to_win=1, pairs=True)
    found = ratings(Season([pairs]))
    assert found["Ann"] == found["Bo"] > 1500 > found["Cy"] == found["Di"]


def test_ratings_find_the_true_order_and_seed_a_draw():
    strengths, rng = {"Di": 1, "Ann": 27, "Cy": 3, "Bo": 9}, random.Random(1)
    results = []
    for number in range(200):
        one, other = rng.sample(list(strengths), 2)
        first_wins = rng.random() < strengths[one] / (strengths[one] + strengths[other])
        results.append(beats(*((one, other) if first_wins else (other, one)), JUNE + number))
    season = Season(results)
    assert list(ratings(season)) == ["Ann", "Bo", "Cy", "Di"]
    assert season.seed("X01_501", ["New", "di", "Bo", "Ann"]) == ["Ann", "Bo", "di", "New"]
    fair = season.fair_handicaps("X01_501", ["Bo", "Cy", "Di", "New"])
    starts = fair["startScores"]
    assert 501 == starts["Bo"] > starts["Cy"] > starts["Di"]
    assert starts["Cy"] == pytest.approx(501 - 175 * NormalDist().inv_cdf(3 / 4), abs=60)
    assert Match("X01_501", ["Bo", "Cy", "Di", "New"], options=fair).view()["players"][1]["score"] == starts["Cy"]


def test_a_win_with_a_start_is_worth_less():
    with_start = played("X01_501", ["Ann", "Bo"], "V180 V60 T20 T7 D20", legs_to_win=1, start_scores={"Ann": 301})
    assert 1500 < ratings(Season([with_start]))["Ann"] < ratings(Season([beats("Ann", "Bo")]))["Ann"]


def test_a_game_without_handicaps_says_so():
    with pytest.raises(ChalkerError, match="no handicaps"):
        Season().fair_handicaps("Ur", ["Ann", "Bo"])


def test_the_commands(chalker, matches):
    assert "No saved matches" in chalker("season").stdout
    save(chalker, *matches, beats("=1+1", "[red]\x1b[2JEd"))
    shown = chalker("season", "--since", "2025", "--csv", "season.csv").stdout
    assert all(text in shown for text in ("X01: 5 played", "132.40", "High break", "[red]"))
    assert "\x1b" not in shown
    rows = list(csv.reader((chalker.folder / "season.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert ["X01", "Wins", "2", "'=1+1", "1", "1"] in rows
    rated = json.loads(chalker("ratings", "--game", "Snooker", "--json").stdout)["games"]
    assert [[row["name"] for row in game["rows"]] for game in rated] == [["Di", "Ann"]]
    assert "provisional" in chalker("ratings").stdout
    assert "head to head" in chalker("stats", "Ann", "--game", "X01", "--matches").stdout
    assert "2026-09-30" in chalker("season", "--since", "Friday", exits=2).stderr
