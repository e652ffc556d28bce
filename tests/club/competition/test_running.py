"""Results, corrections, absences, boards, markers and dates."""

import datetime

import pytest

from tests.club.competition.nights import beat, between, competition, fixture, refused


def boards(cup):
    on = {f["board"]: ("".join(f["sides"]), f["marker"]) for f in cup.view()["fixtures"] if f["board"]}
    return [on.get(board["number"]) for board in cup.view()["boards"]]


@pytest.mark.parametrize("score", [(1,), (1, 2, 3), (-1, 0), (1.5, 0), (True, False), "2-1", None, (10**5000, 0), {1}])
def test_a_score_is_two_whole_numbers(score):
    refused(competition("league", 2), "record", "R1-1", score)


def test_a_correction_moves_the_winner_until_the_next_fixture_begins():
    cup = competition("knockout", "ABCD")
    beat(cup, "A", "D")
    beat(cup, "B", "C")
    cup.walkover("K2", "A")
    beat(cup, "D", "A")
    assert (fixture(cup, "K2")["sides"], fixture(cup, "K2")["state"]) == (["D", "B"], "ready")
    cup.start("K2")
    assert str(refused(cup, "record", "K1-1", (1, 0))) == "that would change D v B, which has started"
    cup.record("K1-1", (3, 5))
    cup.put_back("K2")
    cup.put_back("K1-1")
    assert [f["state"] for f in cup.view()["fixtures"]] == ["ready", "done", "waiting"]
    assert refused(cup, "put_back", "K1-1").reason == "not-started"


def test_a_withdrawn_entrant_gives_walkovers_in_both_brackets():
    cup = competition("double", "ABCD", walkoverScore=[3, 0])
    cup.withdraw("A")
    beat(cup, "B", "C")
    assert [(f["sides"], f["score"], f["how"]) for f in cup.view()["fixtures"] if "A" in f["sides"]] == [
        (["A", "D"], [0, 3], "walkover"),
        (["A", "C"], [0, 3], "walkover"),
    ]
    assert cup.view()["places"] == {"A": 4}


def test_a_reinstated_entrant_plays_the_walkovers_that_are_put_back():
    cup = competition("league", "ABC")
    cup.withdraw("A")
    cup.reinstate("A")
    cup.put_back(between(cup, "A", "B")["id"])
    assert [between(cup, "A", other)["state"] for other in "BC"] == ["ready", "done"]


def test_the_loser_marks_and_the_longest_rested_play_first():
    cup = competition("knockout", "ABCDEFGH", boards=1)
    assert boards(cup) == [("AH", "B")]
    for winner, loser in ("BG", "CF", "DE", "HA"):
        beat(cup, winner, loser)
    assert boards(cup) == [("BC", "A")]


def test_starting_an_uncalled_fixture_cancels_the_calls_in_its_way():
    cup = competition("league", "ABCD", boards=2)
    cup.start(between(cup, "A", "B")["id"])
    assert boards(cup) == [("AB", None), ("DC", None)]
    assert refused(cup, "start", between(cup, "A", "C")["id"]).reason == "player-busy"
    cup = competition("league", "ABCD", boards=1)
    cup.start("R1-1")
    assert refused(cup, "start", "R1-2").reason == "no-board"


def test_the_organiser_overrides_boards_and_markers():
    cup = competition("knockout", "ABCDEFGH", boards=2)
    cup.call(between(cup, "C", "F")["id"], 1)
    assert [board[0] for board in boards(cup)] == ["CF", "DE"]
    cup.mark("K1-4", "g")
    cup.mark("K1-2", "The landlord")
    cup.start("K1-4")
    assert boards(cup) == [("CF", "G"), ("DE", "The landlord")]
    assert refused(cup, "mark", "K1-2", "C").reason == "player-busy"
    assert refused(cup, "mark", "K1-1", "B").reason == "no-board"
    assert str(refused(cup, "call", "K1-1", 1)) == "C v F is playing on board 1"
    cup.call("K1-4", 2)
    assert [board[0] for board in boards(cup)] == ["AH", "CF"]
    assert boards(cup)[1][1] == "G"


def test_boards_come_and_go_without_stopping_play():
    cup = competition("knockout", "ABCDEFGH", boards=3)
    cup.start("K1-3")
    cup.set_boards(1)
    assert [board[0] for board in boards(cup)] == ["BG"]
    cup.set_boards(0)
    cup.start("K1-1")
    assert refused(cup, "set_boards", 1).reason == "no-board"
    cup.set_boards(3)
    assert [board[0] for board in boards(cup)] == ["AH", "BG", "DE"]


def test_a_fixture_has_its_rounds_date_until_it_is_moved():
    cup = competition("league", 4, dates=[datetime.date(2026, 1, 5), "2026-01-12T19:30:00"])
    cup.schedule("2026-02-01", fixture="R1-2")
    cup.schedule("2026-01-06", round=1)
    cup.schedule(datetime.datetime(2026, 1, 19, 20), round="r3")
    dates = [f["date"] for f in cup.view()["fixtures"]]
    assert dates == ["2026-01-06", "2026-02-01", *["2026-01-12 19:30"] * 2, *["2026-01-19 20:00"] * 2]
    cup.schedule(None, fixture="R1-2")
    assert fixture(cup, "R1-2")["date"] == "2026-01-06"
    assert refused(cup, "schedule", "5/1/26", round=1).reason == "bad-date"
    assert refused(cup, "schedule", "2026-01-05", round=4).reason == "unknown-round"


def test_a_name_can_be_mended():
    cup = competition("knockout", ["Ann", "Bp", "Cy"])
    beat(cup, "Bp", "Cy")
    cup.change("Bp", name="Bo")
    assert [f["sides"] for f in cup.view()["fixtures"]] == [["Bo", "Cy"], ["Ann", "Bo"]]
    assert refused(cup, "change", "Bo", name="ANN").reason == "duplicate-name"
    cup.start("K2")
    assert refused(cup, "change", "Bo", name="Bob").reason == "player-busy"


@pytest.mark.parametrize(("format", "words"), [("groups", "groups take no"), ("league", "odd"), ("knockout", "no bye")])
def test_a_late_entrant_is_told_why_there_is_no_place(format, words):
    assert words in str(refused(competition(format, 4), "enter", "Zed"))


def test_someone_who_gave_a_walkover_is_the_last_to_be_asked_to_mark():
    cup = competition("league", "ABCD", boards=1)
    cup.walkover(between(cup, "A", "D")["id"], "D")
    assert boards(cup) == [("BC", "D")]
    cup.withdraw("D")
    assert boards(cup) == [("BC", "A")]
