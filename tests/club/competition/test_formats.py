from collections import Counter
from itertools import pairwise

import pytest

from chalker import SetupError
from tests.club.competition.nights import beat, between, competition, fixture, play_by_seed, refused, table


def opening(cup, stage="main", round=1):
    return [f["sides"] for f in cup.view()["fixtures"] if (f["stage"], f["round"]) == (stage, round)]


def test_a_bracket_keeps_the_top_seeds_apart_and_gives_them_the_byes():
    assert opening(competition("knockout", "12345678")) == [["1", "8"], ["4", "5"], ["2", "7"], ["3", "6"]]
    cup = competition("knockout", "12345")
    assert opening(cup) == [["4", "5"]]
    assert opening(cup, round=2) == [["1", None], ["2", "3"]]
    assert fixture(cup, "K2-1")["awaiting"] == [None, "Winner of K1-2"]


@pytest.mark.parametrize(
    ("format", "settings", "places"),
    [
        ("knockout", {}, [1, 2, 3, 3, 5, 5, 5, 5, 9]),
        ("knockout", {"thirdPlace": True}, [1, 2, 3, 4, 5, 5, 5, 5, 9]),
        ("double", {}, [1, 2, 3, 4, 5, 5, 7, 7, 9]),
        ("league", {}, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("groups", {"groups": 2}, [1, 2, 3, 3, 5, 5, 5, 5, 5]),
        ("groups", {"groups": 2, "plate": True}, [1, 2, 3, 3, 5, 6, 7, 7, 9]),
    ],
)
def test_places(format, settings, places):
    view = play_by_seed(competition(format, 9, **settings))
    assert (view["over"], view["winners"], list(view["places"].values())) == (True, ["P1"], places)


def test_the_final_is_played_again_only_if_the_unbeaten_finalist_loses_it():
    cup = competition("double", 4)
    play_by_seed(cup, ["main", "losers"])
    cup.record("F1", (0, 1))
    assert (fixture(cup, "F2")["sides"], cup.view()["over"]) == (["P1", "P2"], False)
    cup.record("F2", (0, 1))
    assert "P1 v P2" in str(refused(cup, "record", "F1", (1, 0)))
    cup.undo()
    cup.record("F1", (1, 0))
    assert (len(cup.view()["fixtures"]), cup.view()["winners"]) == (6, ["P1"])


@pytest.mark.parametrize(("entrants", "rounds"), [(8, 2), (16, 3), (32, 4), (64, 4)])
def test_no_rematch_comes_early_in_the_losers_bracket(entrants, rounds):
    fixtures = play_by_seed(competition("double", entrants))["fixtures"]
    early = [frozenset(f["sides"]) for f in fixtures if f["stage"] == "main" or f["round"] <= rounds]
    assert len(set(early[:-1])) == len(early) - 1  # The last is the final.


def test_a_losers_bracket_counts_its_rounds_from_one_whatever_the_byes():
    for entrants in range(3, 20):
        fixtures = competition("double", entrants).view()["fixtures"]
        assert len(fixtures) == 2 * entrants - 2
        assert min(f["round"] for f in fixtures if f["stage"] == "losers") == 1


def test_a_league_follows_bergers_tables_and_shares_out_home_fixtures():
    cup = competition("league", "123456")
    assert ["".join(sides) for sides in opening(cup, "league") + opening(cup, "league", 2)] == [
        *("16", "25", "34"),
        *("64", "53", "12"),
    ]
    fixtures = competition("league", 7, meetings=2).view()["fixtures"]
    assert set(Counter(tuple(f["sides"]) for f in fixtures).values()) == {1}
    assert len(fixtures) == 42


@pytest.mark.parametrize("groups", range(2, 12))
@pytest.mark.parametrize("advance", [2, 3, 4])
def test_nobody_opens_the_knockout_against_their_own_group(groups, advance):
    cup = competition("groups", groups * 4, groups=groups, advance=advance)
    view = play_by_seed(cup, ["group"])
    group_of = {row["name"]: each["title"] for each in view["tables"] for row in each["rows"]}
    assert all(group_of[home] != group_of[away] for home, away in opening(cup))


def test_groups_are_filled_in_a_snake():
    cup = competition("groups", 13, groups=3)
    seeds = [[int(name[1:]) for name in table(cup, group)] for group in range(3)]
    assert seeds == [[1, 6, 7, 12, 13], [2, 5, 8, 11], [3, 4, 9, 10]]


def test_a_plate_for_one_has_no_fixture():
    view = play_by_seed(competition("groups", 5, groups=2, plate=True))
    assert ([each["title"] for each in view["brackets"]], view["places"]["P5"]) == (["Knockout"], 5)


def test_the_organiser_chooses_among_those_level_at_the_cut():
    cup = competition("groups", "ABC", groups=1)
    assert refused(cup, "choose", "C").reason == "not-level"
    for winner, loser in ("AB", "BC", "CA"):
        beat(cup, winner, loser)
    group = cup.view()["tables"][0]
    assert (group["level"], group["chosen"], fixture(cup, "K1")["sides"]) == (list("ABC"), False, ["A", "B"])
    cup.choose("C", "B")
    assert (cup.view()["tables"][0]["chosen"], fixture(cup, "K1")["sides"]) == (True, ["C", "B"])
    assert table(cup, keys=("name", "place", "advances")) == [("C", 1, True), ("B", 1, True), ("A", 1, False)]
    cup.start("K1")
    assert "C v B" in str(refused(cup, "choose", "A"))
    assert refused(cup, "adjust", "A", 1).reason == "later-fixture"


def test_whoever_withdrew_during_the_groups_advances_last():
    cup = competition("groups", "ABC", groups=1)
    beat(cup, "A", "B")
    beat(cup, "A", "C")
    cup.withdraw("A")
    beat(cup, "B", "C")
    assert (table(cup), fixture(cup, "K1")["sides"]) == (list("ABC"), ["B", "C"])


def test_head_to_head_counts_only_fixtures_among_those_who_are_level():
    cup = competition("league", "ABCD", tieBreaks=["head-to-head", "difference"])
    beat(cup, "B", "A")
    beat(cup, "A", "C", (9, 0))
    beat(cup, "D", "C")
    beat(cup, "D", "B")
    assert table(cup) == list("DBAC")


def test_striking_an_entrant_removes_their_fixtures_and_frees_their_place():
    cup = competition("league", "ABCD", points=[3, 1, 0], pointsFor=1)
    beat(cup, "A", "B", (2, 1))
    beat(cup, "A", "C", (2, 0))
    cup.start(between(cup, "B", "D")["id"])
    cup.withdraw("B", strike=True)
    assert table(cup, keys=("name", "played", "points")) == [("A", 1, 5), ("D", 0, 0), ("C", 1, 0)]
    cup.enter("E")
    cup.start(between(cup, "E", "D")["id"])
    assert len(cup.view()["fixtures"]) == 6


def test_a_late_entrant_takes_a_bye_whose_next_fixture_has_not_started():
    cup = competition("knockout", "ABCDE")
    ids = [f["id"] for f in cup.view()["fixtures"]]
    assert cup.view()["byes"] == ["C", "B", "A"]
    cup.start(between(cup, "B", "C")["id"])
    assert cup.view()["byes"] == ["A"]
    assert "B v C" in str(refused(cup, "enter", "F", against="B"))
    assert refused(cup, "enter", "a").reason == "duplicate-name"
    cup.enter("F")
    assert [f["id"] for f in cup.view()["fixtures"]] == [between(cup, "A", "F")["id"], *ids]
    assert refused(cup, "enter", "G").reason == "no-bye"


def test_a_late_entrant_plays_in_both_brackets_or_takes_a_leagues_rest():
    double, league = competition("double", 6), competition("league", 5)
    for cup in (double, league):
        cup.enter("Late")
    assert min(f["round"] for f in double.view()["fixtures"] if f["stage"] == "losers") == 1
    assert [len(play_by_seed(cup)["fixtures"]) for cup in (double, league)] == [12, 15]


@pytest.mark.parametrize("format", ["knockout", "double", "groups"])
def test_no_two_fixtures_are_drawn_in_one_place(format):
    extras = {"knockout": {"thirdPlace": True}, "groups": {"plate": True, "thirdPlace": True}}.get(format, {})
    for entrants in [*range(4, 20), 33, 64]:
        view = competition(format, entrants, **extras).view()
        drawn = [cell["fixture"] for bracket in view["brackets"] for cell in bracket["cells"]]
        assert sorted(drawn) == sorted(f["id"] for f in view["fixtures"] if f["stage"] != "group")
        for bracket in view["brackets"]:
            cells = sorted((cell["column"], cell["row"]) for cell in bracket["cells"])
            assert all(a[0] < b[0] or a[1] + 1 <= b[1] for a, b in pairwise(cells))
            assert max(row for _, row in cells) + 1 <= bracket["rows"]


@pytest.mark.parametrize(
    ("format", "entrants", "settings", "words"),
    [
        ("cup", 4, {}, "unknown format 'cup'"),
        ("league", ["Ann", "Bo", " ann"], {}, "'ann' is entered twice"),
        ("league", 513, {}, "2 to 512"),
        ("league", 512, {"meetings": 2}, "261,632 fixtures"),
        ("league", 100, {"card": [{"count": 50}]}, "247,500 matches"),
        ("league", 4, {"thirdPlace": True}, "thirdPlace is for the format knockout or groups"),
        ("league", 4, {"legsToWin": 2}, "no key 'legsToWin'"),
        ("league", 4, {"points": [2, 1]}, "three numbers"),
        ("league", 4, {"tieBreaks": ["diference"]}, "did you mean 'difference'"),
        ("league", 4, {"walkoverScore": [0, 0]}, "winning score"),
        ("league", 4, {"dates": ["2026-02-30"]}, "a date is written as"),
        ("league", 4, {"dates": {9: "2026-02-03"}}, "no round '9'"),
        ("groups", 5, {"groups": 3}, "a group of 1"),
        ("knockout", 4, {"game": "Snooker3", "options": {}}, "cannot be played as two sides"),
        ("knockout", 4, {"game": None}, "needs a game"),
        ("knockout", 4, {"roundOptions": {"final": {"legsToWin": 0}}}, "whole number"),
        ("knockout", 4, {"options": {"startScores": {"Zed": 301}}}, "nobody is called 'Zed'"),
        ("knockout", 4, {"options": {"startScores": {"P1": "x"}}}, "for 'P1'"),
        ("knockout", [["Ann", "Bo"], ["Cy", "Ann"]], {}, r"'Ann' is entered twice \(in 'Ann & Bo' and 'Cy & Ann'\)"),
    ],
)
def test_a_wrong_setup_is_refused_with_its_cause(format, entrants, settings, words):
    with pytest.raises(SetupError, match=words):
        competition(format, entrants, **settings)
