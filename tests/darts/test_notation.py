import pytest

from chalker import IllegalAction, Match
from chalker.darts import Dart
from chalker.darts.dart import INNER_SINGLES
from chalker.match import timeline_of
from tests.darts.chalking import each, play, played, question, refusal, stat, x01

SPELLINGS = {
    "T20": ["T-20", "t\u201320", "treble 20", "Triple20", "T020"],
    "S5": ["s-5", "IS5", "os5", "single 5"],
    "SB": ["OB", "outer bull", "S-25"],
    "DB": ["Bullseye", "bull's-eye", "IB", "D-B"],
    "end": ["No score", "no-score", "NOSCORE", "\u2205", "End"],
    "bust": ["X", "x", "\u00d7"],
    "V100": ["ton", "TON", "left:401", "Left 401"],
    "V140": ["ton 40", "Ton-40", "ton40"],
    "S19x2": ["s19X2", "S-19*2", "2xS19", "S19\u00d72"],
}


@pytest.mark.parametrize(("typed", "logged"), [(each, logged) for logged, all in SPELLINGS.items() for each in all])
def test_peoples_spellings(typed, logged):
    assert x01(501).play(typed) == logged


@pytest.mark.parametrize("typed", ["T2O", "19x2", "Week1", "L1", "tons", "ton 4x", "x2", "T-", "-20", "boxx2"])
def test_what_is_not_an_action_is_unreadable(typed):
    assert refusal(x01(501), typed).code == "unreadable-action"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("T-21", "no-such-dart"), ("ISB", "no-such-dart"), ("ton 79", "impossible-total"), ("T20:any", "not-in-game")],
)
def test_what_can_never_be_thrown_is_named(typed, reason):
    assert refusal(x01(501), typed).reason == reason


def test_words_are_joined_and_repeats_written_out():
    split = timeline_of(x01(501)).rules.notation.split
    assert split(["No", "score", "ton", "40", "ton", "100", "S19x2", "ton", "ton", "5", "Ann"]) == [
        *("No score", "ton 40", "ton", "100", "S19", "S19", "ton", "ton 5", "Ann")
    ]


def test_a_repeat_never_reaches_the_next_player():
    assert "only 2 darts in hand" in str(refusal(x01(501, "T20"), "T20x3"))
    assert (each(x01(100, "T20x3"), "score"), x01(100, "T20x3").view()["darts_left"]) == ([100, 100], 3)
    assert each(x01(501, "S1 S1 S1 mend:1=T20x2+S5"), "score") == [376, 501]


def test_no_score_ends_the_visit_with_misses():
    match = x01(501, "T20 end")
    assert (each(match, "score"), stat(match, "darts"), match.view()["turn"]) == ([441, 501], [3, 0], 1)
    assert each(play(match, "mend:1.3=T19"), "score") == [384, 501]
    assert stat(x01(501, "T20 end mend:1.2=S5"), "darts") == [3, 0]


def test_x_is_a_bust_or_a_blank_but_never_two_marks():
    assert each(x01(501, "T20 X"), "score") == [501, 501]
    assert played("Shanghai").play("X") == "end"
    for game in ("Cricket", "Tactics", "MickeyMouse"):
        assert "two marks" in str(refusal(played(game), "X"))


def test_what_is_left_is_logged_as_its_total():
    match = x01(501, "441 456 301", entry="left")
    assert [entry["action"] for entry in match.history()] == ["V60", "V45", "V140"]
    assert match.play("mend:3=341") == "mend:3=V100"
    assert x01(40).play("left:0/2@2") == "V40/2@2"
    assert question(x01(40), "left:20")["choices"][1]["action"] == "V20@2"
    for start, typed in ((501, "left:502"), (501, "left:322"), (40, "left:1"), (501, "left:0")):
        assert refusal(x01(start), typed).reason == "impossible-total"
    with pytest.raises(IllegalAction, match="has no LEFT:20"):
        played("CountUp", "left:20")


def test_an_inner_single_is_still_two_values():
    number, ring = inner = INNER_SINGLES["IS7"]
    assert (number, ring, inner.inner, inner.name, inner == Dart(7, 1)) == (7, 1, True, "IS7", True)


@pytest.mark.parametrize("spelling", ["No score", "\u2205", "X"])
def test_no_score_in_golf_is_three_misses(spelling):
    match = Match("Golf", ["Ann", "Bo"])
    match.play(spelling)
    match.play("D1")
    with pytest.raises(IllegalAction, match="2 darts in hand"):
        match.play(spelling)
    assert [player["score"] for player in Match.loads(match.dumps()).view()["players"]] == [5, 0]
