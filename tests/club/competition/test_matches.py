"""Fixtures that are scored as matches: their players, options and statistics, and what a season sees of them."""

import pytest

from chalker import Competition, Match
from chalker.club.competition.season import records_of
from chalker.club.ledger import Ledger
from chalker.club.record import record_of
from chalker.club.season import season_of
from chalker.match import session_of
from tests.club.competition.nights import (
    ONE_DART,
    beat,
    between,
    competition,
    fixture,
    play,
    play_by_seed,
    refused,
    table,
)


def sides(match):
    return [side.name for side in match.result().sides]


def test_a_match_is_recorded_in_the_fixtures_order_and_is_an_ordinary_save():
    cup = competition("league", "AB", options={"startScore": 40, "legsToWin": 2}, name="Winter")
    match = Match.loads(cup.start("R1-1").dumps())
    assert (sides(match), fixture(cup, "R1-1")["match"]) == (["A", "B"], match.id)
    assert session_of(match).fixture == {"competition": cup.id, "name": "Winter", "fixture": "R1-1"}
    assert refused(cup, "record", "R1-1", match).reason == "match-unfinished"
    cup.record("R1-1", play(Match("X01_501", ["b", "a"], startScore=40, legsToWin=2), "D20 D20 D20"))
    assert (fixture(cup, "R1-1")["score"], fixture(cup, "R1-1")["how"]) == ([1, 2], "match")


@pytest.mark.parametrize(
    ("game", "players", "actions", "reason"),
    [
        ("X01_501", "AC", "D20", "wrong-players"),
        ("X01_501", "ABC", "D20", "wrong-players"),
        ("X01_501", "AB", "abandon", "match-unfinished"),
        ("Snooker", "AB", "concede:0", "wrong-game"),
    ],
)
def test_the_wrong_match_is_refused(game, players, actions, reason):
    match = play(Match(game, list(players), options=ONE_DART if game == "X01_501" else {}), actions)
    assert refused(competition("league", "AB"), "record", "R1-1", match).reason == reason


def test_a_player_who_concedes_while_ahead_loses():
    cup = competition("knockout", "AB", options={"startScore": 40, "legsToWin": 3})
    cup.record("K1", play(cup.start("K1"), "D20 concede:A"))
    assert Competition.loads(cup.dumps()).view()["winners"] == ["B"]


def test_each_fixture_takes_the_handicaps_of_its_own_players():
    cup = Competition("league", ["A", "B", "C"], game="Snooker", options={"handicap": {"a": 14, "C": 7}})
    cup.enter({"name": "D", "options": {"handicap": 21}})
    cup.change("C", options={"Handicap": 28})
    cup = Competition.loads(cup.dumps())
    started = [cup.start(id).view()["players"] for id in ("R1-1", "R1-2")]
    assert [[(each["name"], each["score"]) for each in players] for players in started] == [
        [("A", 14), ("D", 21)],
        [("B", 0), ("C", 28)],
    ]
    assert refused(cup, "change", "B", options={"handicap": 9999}).reason == "bad-option"


def test_options_in_a_list_follow_their_entrants_through_a_shuffle():
    cup = competition("knockout", "ABCD", options={"startScores": [101, 201, 301, 401]}, shuffle=True, seed=3)
    entrants = cup.view()["entrants"]
    assert [each["name"] for each in entrants] != list("ABCD")
    assert {each["name"]: [*each["options"].values()] for each in entrants}["C"] == [301]


@pytest.mark.parametrize(
    ("entrants", "game", "options"),
    [
        ([("Ann", "Bo"), ("Cy", "Di")], "X01_501", {}),
        (["Ann & Bo", "Cy/Di"], "X01_501", {"pairs": True}),
        ([("Ann", "Bo"), ("Cy", "Di")], "Chaupar", {}),
        ([("Ann", "Bo"), ("Cy", "Di")], "Snooker", {}),
        (["Ann & Bo", "Cy and Di"], "Snooker", {"pairs": "yes"}),
    ],
)
def test_an_entrant_may_be_a_pair(entrants, game, options):
    match = Competition("knockout", entrants, game=game, options=options).start("K1")
    names = [player["name"] for player in match.view()["players"]]
    assert [[names[seat] for seat in side.players] for side in match.result().sides] == [["Ann", "Bo"], ["Cy", "Di"]]


def test_matches_grow_longer_from_a_round_on():
    lengths = {"final": {"legsToWin": 3}, 2: {"legsToWin": 2}}
    cup = competition("knockout", 16, roundOptions=lengths, thirdPlace=True)
    scores = []
    for id in ("K1-1", "K2-1", "K3-1", "T4", "K4"):
        while fixture(cup, id)["state"] != "ready":
            cup.record(next(f["id"] for f in cup.view()["fixtures"] if f["state"] == "ready"), (1, 0))
        match = cup.start(id)
        while not match.view()["over"]:
            match.play("D20")
        cup.record(id, match)
        scores.append(max(fixture(cup, id)["score"]))
    assert scores == [1, 2, 2, 2, 3]


def test_a_statistic_breaks_ties_and_needs_no_game_to_load():
    cup = competition("league", "ABCD", points=[0, 0, 0], tieBreaks=["Average"])
    cup.record("R1-1", play(cup.start("R1-1"), "1 0 0 D20"))
    beat(cup, "B", "C")
    cup.record("R1-1", (0, 2))
    expected = [("D", 1, ["120.00"]), ("A", 2, ["1.00"]), ("B", 3, ["-"]), ("C", 3, ["-"])]
    assert table(Competition.loads(cup.dumps()), keys=("name", "place", "figures")) == expected
    cup.walkover("R1-1", "A")
    assert table(cup, keys=("place",)) == [1] * 4


def test_a_competition_outlives_the_preset_that_it_was_made_with(tmp_path):
    presets = tmp_path / "presets.toml"
    presets.write_text('Short = { ruleSet = "X01_501", startScore = 101 }')
    cup = Competition.loads(Competition("knockout", ["A", "B"], game="Short", presets=presets).dumps())
    assert play(cup.start("K1"), "T20 1 D20").result().sides[0].score == 1


def test_a_game_in_a_file_is_needed_only_to_start_a_match(tmp_path):
    rulebook = tmp_path / "quick.yaml"
    rulebook.write_text("parent: Ur\nengine: {pieces: 2}\n")
    saved = Competition("knockout", ["A", "B"], game=rulebook).dumps()
    assert str(tmp_path) not in saved
    assert refused(Competition.loads(saved), "start", "K1").reason == "unknown-game"
    assert play_by_seed(Competition.loads(saved))["over"]
    assert sides(Competition.loads(saved, presets=rulebook).start("K1")) == ["A", "B"]


def test_a_season_counts_typed_results_as_wins_but_no_bye_or_walkover():
    cup = competition("league", "ABCDE", name="Winter")
    matches = []
    for pair in ("BE", "CD", "AC"):
        matches.append(play(cup.start(id := between(cup, *pair)["id"]), "D20"))
        cup.record(id, matches[-1])
    beat(cup, "D", "C")
    cup.walkover(between(cup, "A", "C")["id"], "A")
    cup.walkover(between(cup, "A", "D")["id"], "A")
    beat(cup, "B", "D")
    typed, groups = records_of(cup)
    season = season_of(Ledger.of([*typed, *(record_of(session_of(each)) for each in matches)], groups, None))
    season = season.only(competition="winter")
    assert {name: sum(row["won"] for row in season.head_to_head(name)) for name in "ABCD"} == {
        "A": 0,
        "B": 2,
        "C": 0,
        "D": 1,
    }


@pytest.mark.parametrize("game", ["Ludo", "Pachisi"])
def test_pairs_are_made_partners_in_a_race_game(game):
    match = competition("knockout", [["Ann", "Bo"], ["Cy", "Di"]], game=game, options={}).start("K1")
    assert [side.name for side in match.result().sides] == ["Ann & Bo", "Cy & Di"]
