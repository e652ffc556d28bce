import pytest

from chalker import Match, SetupError
from tests.darts.chalking import each, news, pad, play, played, question, refusal, sides, stat


def test_killer_claims_are_thrown_for_and_are_no_visits():
    match = played("Killer", "start:2 DB MISS MISS MISS T9 S9", players=3)
    assert (match.view()["phase"], match.view()["turn"], "S9" in pad(match)) == ("set-up", 2, False)
    assert refusal(match, "end").reason == "setting-up"
    view = play(match, "D4 S11").view()
    assert (view["phase"], view["turn"], view["task"]["value"]) == ("play", 1, "D9")
    assert (sides(match, "number"), sides(match, "badge")) == (["11", "9", "4"], [None] * 3)
    assert stat(match, "darts") == [0, 0, 0]


def test_a_killer_takes_lives_from_the_next_dart():
    match = played("Killer", "D2 D1 D2", players=3, numbers=[1, 2, 3], lives={"Bo": 2})
    assert sides(match, "lives")[1] == {"left": 1, "start": 2}
    assert [key["hint"] for key in match.view()["pad"]] == ["Ann", "Own", "Cy"]
    assert news(play(match, "D2 D2")) == "Own life lost: Bo is out"
    assert match.view()["turn"] == 2
    result = play(match, "end D3 D3 D3").result()
    assert ([side.rank for side in result.sides], stat(match, "kills")) == ([1, 3, 2], [1, 0, 0])


def test_killer_needs_two_sides_and_different_numbers():
    for options, message in (({"numbers": [7, 7]}, "must all differ"), ({"pairs": True}, "2 or more sides")):
        with pytest.raises(SetupError, match=message):
            played("Killer", **options)


def test_a_mend_keeps_each_legs_claims():
    match = played("Killer", "S1 S2 D1 D2  S5 S6 D5 S1 S1 mend:2.2=D6", lives=1, legs_to_win=3)
    assert each(match, "legs") == [1, 1]
    match = played("Killer", "S1 S2 S3 D1 D2  S5 mend:1.1=S4", lives=1, legs_to_win=3)
    assert (sides(match, "number"), match.view()["turn"]) == ([None, "5"], 0)


def test_halve_it_halves_as_a_blank_visit_ends():
    match = played("HalveIt", "S15 T15 S1 S1 S1", start_points=41)
    assert each(match, "score") == [101, 41]
    assert (news(play(match, "S1")), match.view()["card"]["rows"][1][:2]) == ("Halved: Bo", [-21, None])
    assert each(played("HalveIt", "end", start_points=41, round_up=True), "score") == [21, 41]


def test_halve_it_takes_targets_as_people_list_them():
    for targets in ([20, "D7", "bull"], "20, double 7, Bull", "20 d7 25"):
        card = played("HalveIt", targets=targets).view()["card"]
        assert [column["label"] for column in card["columns"]] == ["20", "D7", "Bull"]
    for targets in ([], ["21"], ["MISS"], ["T25"]):
        with pytest.raises(SetupError, match="target"):
            played("HalveIt", targets=targets)


def test_level_leaders_play_on_whatever_those_who_are_out_have():
    match = played("HalveIt", "T20 end T20 end S20 S20 end  end end", players=3, targets=[20], start_points=0)
    assert (each(match, "score"), each(match, "out")) == ([30, 30, 40], [False, False, True])
    assert [column["label"] for column in match.view()["card"]["columns"]] == ["20", "+1", "+2"]
    assert play(match, "end S20 end").view()["winners"] == [1]


def test_bermuda_ends_on_the_inner_bull():
    match = played("Bermuda", "end " * 11 + "SB end", players=1)
    assert (pad(match), each(play(match, "SB end"), "score"), match.view()["over"]) == (["DB"], [12], True)


def test_gotcha_resets_stand_after_a_bust():
    match = played("Gotcha", "S20 end T20 end D20", goal=90)
    assert (each(match, "score"), news(match)) == ([60, 0], "Gotcha: Ann")
    assert each(play(match, "T20"), "score") == [20, 0]
    assert each(played("Gotcha", "T20 T20 end T20 T20 X"), "score") == [0, 0]
    assert played("Gotcha", "T20 T20 end T20 S20 S20 end").hint()["text"] == "S20 sends Ann back to 0"


def test_count_up_takes_only_whole_totals():
    match = played("CountUp", "60 45 26", entry="totals", rounds=2)
    for action in ("bust", "V40/2", "V40@1"):
        refusal(match, action)
    assert play(match, "T20 end").view()["result"] == "Bo wins."


def test_baseball_counts_rings():
    visit = played("Baseball", "T1 D1 T20").view()["last_visit"]
    assert (visit["score"], visit["worth"], visit["call"]) == (5, "5 runs", "Five runs")


def test_golf_counts_the_last_dart():
    match = played("Golf", rounds=2)
    assert (refusal(match, "end").reason, "end" in match.legal_actions()) == ("no-dart-yet", False)
    play(match, "IS1 end D1 OS1 end D2 D2 MISS T2 end")
    assert (match.view()["card"]["rows"], match.view()["winners"]) == ([[3, 5], [4, 2]], [1])
    assert stat(match, "darts") == [4, 3]
    assert play(match, "mend:1.2=D1").view()["card"]["rows"][0] == [1, 5, None]


def test_legs_costs_a_life_for_no_more_than_the_last_total():
    match = played("Legs", "V0 V45 S20 S20", players=3, lives=1)
    assert (match.view()["task"], each(match, "note")[2]) == ({"label": "To beat", "value": "45"}, "Needs 6 more")
    assert news(play(match, "S5")) == "Life lost: Cy is out"
    assert play(match, "V46 V46").view()["winners"] == [0]


def test_tactics_is_cricket_from_ten():
    view = played("Tactics", "T10 D10 T9").view()
    assert (view["title"], view["players"][0]["score"], view["last_visit"]["call"]) == ("Tactics", 20, "Five marks")
    assert [row["label"] for row in view["mark_rows"]] == [*map(str, range(20, 9, -1)), "Bull"]


def test_mickey_mouse_asks_only_when_both_ways_count():
    match = played("MickeyMouse", scoring=False)
    assert [choice["action"] for choice in question(match, "t20")["choices"]] == ["T20", "T20:any"]
    assert [question(match, dart) for dart in ("T5", "DB", "S20", "T20:any")] == [None] * 4
    for action in ("DB:any", "S20:any", "T20:all"):
        refusal(match, action)
    marks = play(match, "T20 T20 D19:any").view()["players"][0]["marks"]
    assert (marks["20"], marks["trebles"], marks["19"], marks["doubles"]) == (3, 1, 0, 1)
    assert (question(match, "mend:1.2=T20"), question(match, "mend:1.2=T19")["choices"][1]["action"]) == (
        None,
        "mend:1.2=T19:any",
    )
    assert Match.loads(match.dumps()).view() == match.view()


def test_a_spare_treble_scores_its_face_value():
    assert each(played("MickeyMouse", "T1 T1 T1 end T19:any T7"), "score") == [78, 0]
