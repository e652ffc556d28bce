import random
from collections import defaultdict

import pytest

from chalker import Match
from chalker.darts.engine import mend
from chalker.match import timeline_of
from tests.darts.chalking import BLANK, each, play, played, refusal, report, stat, x01
from tests.marks import mostly_slow


def notes(match):
    return " ".join(match.view()["mended"])


def test_a_mend_gives_the_match_that_was_meant_and_is_one_undo():
    match = x01(501, "T20 S1 S5 V60 T20")
    before = match.view()
    assert match.play("MEND:1.2=t20") == "mend:1.2=T20"
    assert each(match, "stats") == each(x01(501, "T20 T20 S5 V60 T20"), "stats")
    assert (match.view()["turn"], match.view()["darts_left"], match.history()[-1]["player"]) == (0, 2, 0)
    match.undo()
    assert match.view() == before
    assert notes(play(match, "mend:2=S1+S1+S1 S1")) == ""


def test_a_new_bust_sets_darts_aside_and_a_second_mend_brings_them_back():
    match = x01(60, "S1 S2 S3 S5 S5 S5 mend:1.1=T20")
    assert (each(match, "score"), report(match)["visits"][0]["set_aside"]) == ([60, 45], ["S2", "S3"])
    assert "S2 S3 (Ann)" in notes(match)
    assert each(play(match, "mend:1.1=S10"), "score") == [45, 45]
    assert "count again" in notes(match)


def test_a_removed_bust_takes_no_darts_from_the_next_player():
    match = x01(60, "T20 S5 S5 S5 mend:1.1=S20")
    assert (each(match, "score"), stat(match, "darts"), match.view()["turn"]) == ([40, 45], [1, 3], 0)
    assert each(play(match, "mend:1.2=S8"), "score") == [32, 45]


def test_the_latest_visit_goes_on_when_its_checkout_is_removed():
    match = x01(40, "D20 mend:1.1=S20", legs_to_win=1)
    view = match.view()
    assert (view["over"], view["turn"], view["darts_left"], each(match, "score")) == (False, 0, 2, [20, 40])


def test_a_new_checkout_sets_the_rest_of_its_leg_aside():
    match = x01(40, BLANK + "D20 S1 S1 S2 mend:1.2=D20")
    assert (each(match, "legs"), each(match, "score")) == ([1, 0], [40, 36])
    assert [visit["set_aside"] for visit in report(match)["visits"]] == [["MISS"], ["D20"], []]
    assert "goes to Ann" in notes(match)


def test_a_removed_checkout_leaves_later_legs_alone():
    match = x01(40, "D20 D20 S2 mend:1.1=S20")
    assert (each(match, "legs"), each(match, "score"), match.view()["leg"]) == ([0, 1], [38, 40], 3)
    assert "counts for nobody" in notes(match)
    assert each(play(match, "mend:1.2=D10"), "legs") == [1, 1]


def test_legs_after_a_match_now_won_are_set_aside():
    match = x01(40, "D20 V0 V0 D20 S1 mend:3=V40", legs_to_win=2)
    assert (match.view()["winners"], stat(match, "darts")) == ([0], [4, 3])


def test_later_totals_are_judged_again():
    assert each(x01(200, "V30 V159 mend:1=V41", players=1), "score") == [159]
    assert each(x01(100, "V60 V40/1 mend:1=V20", players=1), "score") == [40]


def test_a_bull_up_and_an_abandonment_outlive_a_mend():
    assert x01(40, "S20 D10 start:1 mend:1=D20").view()["turn"] == 0
    assert x01(501, "V60 abandon mend:1=V100").view()["ending"] == "abandoned"


def test_a_shanghai_tie_that_never_was():
    match = played("Shanghai", BLANK * 14 + "S8 MISS MISS mend:2.1=S1")
    assert (match.view()["winners"], each(match, "score")) == ([1], [0, 1])


def test_undo_stops_at_a_mend_of_the_computers_dart():
    match = x01(501, "V60 S1 S1 S1 mend:2.1=S5", computers={"Bo": 50})
    timeline_of(match).take_back()
    assert each(match, "score") == [441, 498]


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("mend:3=V60", "no visit 3"),
        ("mend:0=V60", "no visit 0"),
        ("mend:1.1=T20", "is a total"),
        ("mend:2.3=T20", "no dart 2"),
        ("mend:2.4=T20", "3 darts"),
        ("mend:2.1=V60", "whole visit"),
        ("mend:2=S1+V60", "whole visit"),
        ("mend:2=S1+S1+S1+S1", "3 darts"),
        ("mend:1=V159", "cannot be finished"),
        ("mend:1", "a mend reads"),
        ("mend:1=abandon", "cannot read"),
    ],
)
def test_refusals(action, why):
    assert why in str(refusal(x01(159, "V60 S1"), action))


def test_the_work_that_mends_can_cause_is_limited(monkeypatch):
    monkeypatch.setattr(mend, "MAX_VISITS_JUDGED_AGAIN", 25)
    match = x01(501, "V1 " * 10 + "mend:1=V2 mend:1=V3")
    assert "at most 25 visits" in str(refusal(match, "mend:1=V4"))


def darts_by_visit(match):
    return {
        visit["number"]: (visit["player"], visit["darts"] + visit["set_aside"]) for visit in report(match)["visits"]
    }


@pytest.mark.parametrize(
    ("game", "options", "likely"),
    [
        ("X01_501", {"start_score": 20, "sets_to_win": 2, "legs_to_win": 2}, "D10 D5 S10 S5 T20 MISS"),
        ("X01_501", {"start_score": 20, "teams": {"Ann": 1, "Bo": 1}}, "D10 D5 S10 S5 T20 MISS"),
        ("Shanghai", {"legs_to_win": 2}, "MISS " * 40 + "S1 S8"),
        ("Cricket", {"cut_throat": True, "legs_to_win": 2}, "T20 T19 T18 T17 T16 T15 DB"),
    ],
)
@pytest.mark.parametrize("seed", mostly_slow(range(5)))
def test_random_mends_lose_no_dart_and_can_be_reversed(game, options, likely, seed):
    rng, match = random.Random(seed), played(game, players=3, **options)
    while not match.view()["over"] and len(match.history()) < 150:
        match.play(rng.choice(likely.split()))
    original, thrown, reversals = match.view(), darts_by_visit(match), defaultdict(str)
    for _ in range(12):
        number = rng.choice(list(thrown))
        place, dart = rng.randrange(len(thrown[number][1])), rng.choice(likely.split())
        reversals[number, place] = reversals[number, place] or f"mend:{number}.{place + 1}={thrown[number][1][place]}"
        match.play(f"mend:{number}.{place + 1}={dart}")
        thrown[number][1][place] = dart
        assert darts_by_visit(match) == thrown
    assert Match.loads(match.dumps()).view() == match.view()
    restored = play(match, " ".join(reversals.values())).view()
    assert (restored["players"], restored["turn"]) == (original["players"], original["turn"])


def test_notes_spell_totals_in_words():
    match = x01(100, "V60@1 V26 V40/2")
    assert play(match, "mend:3=bust").view()["mended"][0] == "Visit 3 (Ann) was 40 in 2 darts and is now bust."
    assert play(match, "mend:1=V45").view()["mended"][0] == "Visit 1 (Ann) was 60 with 1 at a double and is now 45."
