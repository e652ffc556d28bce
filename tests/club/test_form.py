import json

import pytest

from chalker import ChalkerError, Match, Season
from tests.club.playing import DAY, JUNE, beats, played


@pytest.fixture(scope="module")
def matches():
    return [
        played("X01_301", ["Bo", "ann "], "V60 V100 V45 V100 V26 T20 S1 D20", JUNE + DAY, legs_to_win=1),
        played("X01_301", ["Ann", "Bo"], "V180 V26 T20 S20 S1 V26 MISS S20 D10", legs_to_win=1),
        played("Cricket", ["Ann", "Bo"], "T20 S20 MISS S19 S19 S1"),
        played("Shanghai", ["Ann", "Cy"], "S1 D1 T1", JUNE + 2 * DAY),
    ]


def sections(name, matches):
    form = Season(matches).form(name)
    assert json.loads(json.dumps(form)) == form
    return {section["key"]: section for section in form["sections"]}


def test_x01_figures_are_pooled_over_matches_in_order_of_time(matches):
    x01 = sections("ANN", matches)["x01"]
    expected = {"average": 100.33, "checkout_rate": 50, "highest_finish": 101, "visits_180": 1, "matches": 2, "won": 2}
    assert x01["figures"].items() >= expected.items()
    assert x01["doubles"] == {
        "D20": {"attempts": 3, "hits": 1, "rate": 33.33},
        "D10": {"attempts": 1, "hits": 1, "rate": 100},
    }
    assert [(match["at"], match["figures"]["checkout_rate"]) for match in x01["history"]] == [
        (JUNE, 33.33),
        (JUNE + DAY, 100),
    ]
    assert x01["scatter"]["low"] < x01["scatter"]["sigma"] < sections("Bo", matches)["x01"]["scatter"]["sigma"]


def test_a_long_match_weighs_more_than_a_short_one():
    short, long = played("X01_501", ["Ann"], "V100"), played("X01_501", ["Ann"], "V20 V20 V20 V40")
    figures = sections("Ann", [short, long])["x01"]["figures"]
    assert (figures["average"], figures["first_nine"]) == (40, 40)


def test_cricket_and_other_games(matches):
    ann = sections("Ann", matches)
    assert ann["cricket"]["figures"]["mpr"] == 4
    assert ann["cricket"]["history"][0]["result"] == "unfinished"
    assert ann["other"]["figures"] == {"matches": 1, "won": 1}


def test_snooker_high_breaks_and_places():
    three = played("Snooker3", ["Ann", "Bo", "Cy"], "red black red black end red concede concede")
    two = played("Snooker", ["Bo", "Ann"], "red pink end concede", JUNE + DAY)
    snooker = sections("Ann", [three, two])["snooker"]
    assert snooker["places"] == [1, 1, 0]
    assert [match["figures"]["high_break"] for match in snooker["history"]] == [16, 0]
    assert snooker["figures"].items() >= {"high_break": 16, "frames": 2, "frames_won_rate": 50}.items()


def test_computers_undone_darts_and_empty_matches_do_not_count():
    against_computer = played("X01_501", ["Ann", "Robot"], "V60 T20 T20 T20 V180", computers={"Robot": 50})
    against_computer.undo()
    season = Season([against_computer, Match("Cricket", ["Cy"])])
    assert [(each["name"], each["matches"], each["last_played"]) for each in season.players()] == [("Ann", 1, JUNE)]
    (section,) = season.form("Ann")["sections"]
    assert (section["figures"]["average"], section["practice"]) == (60, True)


def test_a_partner_is_no_opponent_and_a_shared_score_gives_no_scatter():
    x01 = sections("Ann", [played("X01_501", ["Ann", "Bo", "Cy", "Di"], "V60 V45 V100 V26 V60", pairs=True)])["x01"]
    assert (x01["history"][0]["opponents"], x01["figures"]["average"], x01["scatter"]) == (["Cy", "Di"], 60, None)


def test_a_partner_in_a_race_game_is_no_opponent():
    match = played("Chaupar", ["Ann", "Bo", "Cy", "Di"], "throw", seed=1)
    (section,) = sections("Ann", [match]).values()
    assert section["history"][0]["opponents"] == ["Bo", "Di"]


def test_only_those_who_drew_have_a_draw():
    legs = "V180 V0 V0 T20 T7 D20 " * 2
    match = played("X01_301", ["Ann", "Bo", "Cy"], legs, fixed_legs=2)
    results = [sections(name, [match])["x01"]["history"][0]["result"] for name in ("Ann", "Bo", "Cy")]
    assert results == ["drawn", "drawn", "lost"]


def test_a_snooker_match_that_stopped_in_its_first_frame_is_no_draw():
    match = played("Snooker", ["Ann", "Bo"], "red black endmatch:now")
    assert sections("Ann", [match])["snooker"]["history"][0]["result"] == "unfinished"


def test_names_that_met_are_two_people_whatever_their_case():
    season = Season([beats("Ann", "ann"), beats("Ann", "Bo", JUNE + 1), beats("BO", "Cy", JUNE + 2)])
    assert {each["name"]: each["matches"] for each in season.players()} == {"Ann": 2, "ann": 1, "BO": 2, "Cy": 1}
    assert [row["name"] for row in season.head_to_head("ann")] == ["Ann"]


def test_a_name_that_nobody_gave_is_no_person():
    matches = [played("X01_501", None, "V60 V60"), played("Ur", None, "throw"), beats("Ann", "Player 2")]
    assert [each["name"] for each in Season(matches).players()] == ["Ann"]


def test_a_read_only_save_counts_for_nobody():
    document = json.loads(beats("Ann", "Bo").dumps())
    document["log"][0][0] = "V177"
    assert Season([Match.loads(json.dumps(document))]).players() == []


def test_a_copy_of_a_match_counts_once_unless_the_two_have_parted():
    match = played("X01_501", ["Ann", "Bo"], "V60 V45")
    longer, parted = Match.loads(match.dumps()), Match.loads(match.dumps())
    longer.play("V180", at=JUNE)
    parted.play("V26", at=JUNE)
    assert sections("Ann", [match, longer, match])["x01"]["figures"].items() >= {"matches": 1, "average": 120}.items()
    assert sections("Ann", [match, longer, parted])["x01"]["figures"]["matches"] == 2


def test_practice_has_its_own_section_with_a_best_and_a_trend():
    alone = [
        played("X01_301", ["Ann"], f"{'V0 ' * misses} V180 T20 T7 D20", JUNE + day * DAY, legs_to_win=1)
        for day, misses in enumerate([5, 3, 0, 1])
    ]
    season = Season([*alone, beats("Bo", "Ann")])
    match_play, practice = season.form("Ann")["sections"]
    assert (match_play["figures"]["average"], match_play["figures"]["matches"]) == (60, 1)
    assert (practice["title"], practice["figures"]["matches"]) == ("X01 practice", 4)
    assert practice["progress"].items() >= {"best": 150.5, "latest": 100.33, "trend": "better"}.items()
    assert season.only(practice=True).form("Ann")["sections"] == [practice]
    assert season.only(practice=False).form("Ann")["sections"] == [match_play]


def test_an_unknown_name_suggests_the_nearest(matches):
    with pytest.raises(ChalkerError, match="did you mean 'Ann'"):
        sections("Anne", matches)


def test_the_command_draws_charts_and_skips_a_damaged_save(chalker, matches):
    saves = chalker.home / "saves"
    saves.mkdir(parents=True)
    for number, match in enumerate(matches):
        (saves / f"{number}.json").write_text(match.dumps())
    (saves / "torn.json").write_text(matches[0].dumps()[:200])

    shown = chalker("stats", "ann")
    assert "skipped" in shown.stderr
    assert "torn.json" in shown.stderr
    for text in ("Average 100.33", "Checkout %, match by match", "●", "33% (1 of 3)", "Marks per round 4.00"):
        assert text in shown.stdout
    data = json.loads(chalker("stats", "Ann", "--json").stdout)
    assert (data["matches"], len(data["skipped"])) == (4, 1)
    assert [player["name"] for player in json.loads(chalker("stats", "--json").stdout)["players"]] == [
        "Ann",
        "Cy",
        "Bo",
    ]
    once = chalker("stats", "Bo", "--saves", saves / "0.json", "--saves", saves / "0.json", "--json")
    assert json.loads(once.stdout)["matches"] == 1
    assert "torn.json" in chalker("stats", "--saves", saves / "torn.json", exits=2).stderr
    assert chalker("stats", "--presets", "nowhere.toml", exits=2).stderr.count("nowhere.toml") == 1


def test_the_command_keeps_names_as_text_and_copes_with_no_saves(chalker):
    assert "No saved matches yet" in chalker("stats").stdout
    assert "no save or folder" in chalker("stats", "--saves", "nowhere", exits=2).stderr
    (chalker.folder / "odd.json").write_text(played("X01_501", ["[red]Ann", "\x1b[2JBo"], "V60 V45").dumps())
    shown = chalker("stats", "[red]Ann", "--saves", "odd.json").stdout
    assert "[red]Ann: X01" in shown
    assert "\x1b" not in shown
