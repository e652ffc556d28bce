import gc
import tracemalloc

import pytest

from chalker import Match, SetupError
from tests.darts.chalking import NAMES, each, play, played, refusal, report, stat, x01


def legs_to(winners, **options):
    """A match in which each leg goes to the player with that initial."""
    match = x01(40, **options)
    for initial in winners:
        while NAMES[match.view()["turn"]][0] != initial:
            match.play("V0")
        match.play("D20")
    return match


def openers(match):
    first_visits = {visit["section"]: visit["player"] for visit in reversed(report(match)["visits"])}
    return list(first_visits.values())[::-1]


def test_the_opener_rotates_whoever_wins():
    match = legs_to("AAAA", players=3, legs_to_win=4)
    assert openers(match) == [0, 1, 2, 0]
    assert (match.view()["result"], each(match, "score")) == ("Ann wins 4-0-0.", [0, 40, 40])
    assert "over" in str(refusal(match, "S1"))


def test_sets_rotate_their_own_opener():
    match = legs_to("AA" + "BAB" + "AA", legs_to_win=2, sets_to_win=2)
    assert openers(match) == [0, 1, 1, 0, 1, 0, 1]
    assert (match.view()["result"], each(match, "legs")) == ("Ann wins 2-1 in sets.", [2, 0])
    assert stat(match, "legs_won") == [5, 2]


@pytest.mark.parametrize(
    ("winners", "options", "result"),
    [
        ("ABABA", {"two_clear": True}, None),
        ("ABABAA", {"two_clear": True}, "Ann wins 4-2."),
        ("ABABABAB", {"two_clear": True, "sudden_death": 4}, None),
        ("ABABABA", {"two_clear": True, "sudden_death": 4}, None),
        ("ABABABABB", {"two_clear": True, "sudden_death": 4}, "Bo wins 5-4."),
        ("ABABA" + "ABABB" + "ABABA", {"two_clear": True, "sets_to_win": 2}, None),
        ("ABABA" + "ABABB" + "ABABAA", {"two_clear": True, "sets_to_win": 2}, "Ann wins 2-1 in sets."),
        ("AAA", {"fixed_legs": 4}, None),
        ("AAAB", {"fixed_legs": 4}, "Ann wins 3-1."),
        ("ABBA", {"fixed_legs": 4}, "Ann and Bo draw 2-2."),
    ],
)
def test_match_lengths(winners, options, result):
    assert legs_to(winners, **options).view()["result"] == result


def test_draws_and_abandoned_matches_have_no_winner():
    drawn, abandoned = legs_to("AB", fixed_legs=2).view(), play(legs_to("BB"), "S1 abandon").view()
    assert (drawn["over"], drawn["winners"], drawn["ending"]) == (True, [], "drawn")
    assert (abandoned["over"], abandoned["winners"], abandoned["result"]) == (True, [], "Abandoned at 0-2.")
    assert play(legs_to("A"), "abandon").view()["result"] == "Abandoned at 1-0."


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"fixed_legs": 4, "sets_to_win": 2}, "cannot go with"),
        ({"sudden_death": 5}, "needs twoClear"),
        ({"two_clear": True, "sudden_death": 1}, "2 or more"),
        ({"players": 3, "pairs": True}, "even number"),
        ({"pairs": True, "teams": [1, 2]}, "not both"),
        ({"pairs": True, "start_scores": [301, 401]}, "the same startScores"),
        ({"position": {"turn": 0}}, "no position"),
        ({"computers": {"Bo": 111}}, "20 to 110"),
    ],
)
def test_senseless_options_are_refused(options, why):
    with pytest.raises(SetupError, match=why):
        x01(501, **options)


def test_one_to_sixteen_players():
    assert x01(501, "V1 " * 15, players=16).view()["turn"] == 15
    with pytest.raises(SetupError, match="1 to 16"):
        Match("Cricket", [*NAMES, "Quin"])


def test_the_bull_up_chooses_the_opener_and_the_rotation_follows():
    match = x01(40, "start:3 D20", players=3)
    assert (each(match, "legs"), match.view()["turn"]) == ([0, 0, 1], 0)
    assert "before the leg's first dart" in str(refusal(play(match, "MISS"), "start:2"))


def test_pairs_share_a_score_and_keep_their_own_darts():
    match = x01(301, "V100 V26 V161 V45 V40/1", players=4, pairs=True, legs_to_win=1)
    assert [entry["player"] for entry in match.history()] == [0, 2, 1, 3, 0]
    assert (match.view()["winners"], match.view()["result"]) == ([0, 1], "Ann & Bo win.")
    assert stat(match, "points") == [140, 161, 26, 45]
    assert (stat(match, "best_leg"), stat(match, "highest_finish")) == ([7, 7, None, None], [40, None, None, None])


def test_uneven_teams_take_turns():
    match = x01(501, "V1 " * 6, players=3, teams={"Ann": 1, "Cy": 1})
    assert [entry["player"] for entry in match.history()] == [0, 1, 2, 1, 0, 1]


def test_partners_and_handicaps_follow_their_players_through_a_shuffle():
    for seed in range(5):
        view = x01(501, players=4, pairs=True, start_scores={"Di": 301}, shuffle=True, seed=seed).view()
        scores = {player["name"]: player["score"] for player in view["players"]}
        assert scores == {"Ann": 501, "Bo": 501, "Cy": 301, "Di": 301}


@pytest.mark.parametrize("game", ["X01_301", "AroundTheClock", "Cricket", "Shanghai"])
def test_computers_play_a_match_out(game):
    match = played(game, players=3, computers=[30, 60, 100], seed=1)
    while action := match.computer_action():
        match.play(action)
    assert match.view()["winners"] == [2]
    assert Match.loads(match.dumps()).view() == match.view()


def test_advice_and_chances_follow_the_players_own_level():
    pub, professional = (x01(501, averages={"Ann": average, "Bo": 60}) for average in (45, 100))
    assert (pub.hint()["action"] != "T20", professional.view()["advice"]["action"]) == (True, "T20")
    assert each(pub, "win_chance")[0] < 0.5 < each(professional, "win_chance")[0]
    assert sum(each(pub, "win_chance")) == pytest.approx(1, abs=0.002)


def test_each_action_keeps_as_little_late_in_a_match_as_early():
    match, kept = x01(501, legs_to_win=1000), []
    for _ in range(3):
        gc.collect()  # Empties the free lists, whose reuse tracemalloc does not see.
        tracemalloc.start()
        play(match, "T20 T20 T20 V60 V180 V60 T20 T19 D12 " * 50)
        kept.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
    assert kept[2] < 1.2 * kept[0]
    assert len(match.view()["visits"]) <= 16
