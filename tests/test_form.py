import json

import pytest

from chalker import ChalkerError, Match
from chalker.form import form_of, players_of, records_of

DAY = 86_400
JUNE = 1_750_000_000


def played(game, players, actions, at=JUNE, **options):
    match = Match(game, players, **options)
    for action in actions.split():
        match.play(action, at=at)
    return match


@pytest.fixture(scope="module")
def matches():
    return [
        played("X01_301", ["Bo", "ann "], "V60 V100 V45 V100 V26 T20 S1 D20", JUNE + DAY, legs_to_win=1),
        played("X01_301", ["Ann", "Bo"], "V180 V26 T20 S20 S1 V26 MISS S20 D10", legs_to_win=1),
        played("Cricket", ["Ann", "Bo"], "T20 S20 MISS S19 S19 S1"),
        played("Shanghai", ["Ann", "Cy"], "S1 D1 T1", JUNE + 2 * DAY),
    ]


def sections(name, matches):
    form = form_of(name, [record for match in matches for record in records_of(match)])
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
    records = [*records_of(against_computer), *records_of(Match("Cricket", ["Cy"]))]
    assert players_of(records) == [{"name": "Ann", "matches": 1, "last_played": JUNE}]
    assert form_of("Ann", records)["sections"][0]["figures"]["average"] == 60


def test_a_partner_is_no_opponent_and_a_shared_score_gives_no_scatter():
    x01 = sections("Ann", [played("X01_501", ["Ann", "Bo", "Cy", "Di"], "V60 V45 V100 V26 V60", pairs=True)])["x01"]
    assert (x01["history"][0]["opponents"], x01["figures"]["average"], x01["scatter"]) == (["Cy", "Di"], 60, None)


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
