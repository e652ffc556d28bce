from tests.darts.chalking import BLANK, each, play, played, stat

CLOSE_NUMBERS = "T20 T19 T18 {0} T17 T16 T15 {0}"


def test_around_the_clock():
    match = played("AroundTheClock", "T1 S3 D2")
    assert (each(match, "target"), stat(match, "hit_rate")) == ([3, 1], [200 / 3, None])
    match = played("AroundTheClock", " ".join(map(str, range(1, 21))), players=1)
    assert each(match, "target") == [25]
    assert play(match, "S20 SB").view()["winners"] == [0]


def test_cricket_scores_only_while_an_opponent_is_open():
    match = played("Cricket", "D20 T20 S14 T20 T20 DB")
    assert (each(match, "score"), stat(match, "mpr")) == ([40, 0], [5, 5])
    assert each(match, "dead") == [["20"], ["20"]]
    assert each(played("Cricket", "T20 T20", players=1), "score") == [0]


def test_cricket_is_won_level_but_not_behind():
    assert played("Cricket", CLOSE_NUMBERS.format(BLANK) + "DB SB").view()["winners"] == [0]
    behind = played("Cricket", BLANK + "T20 S20 MISS " + CLOSE_NUMBERS.format(BLANK) + "DB SB")
    assert not behind.view()["over"]
    assert play(behind, "SB").view()["winners"] == [0]


def test_cut_throat_gives_points_to_those_still_open():
    match = played("Cricket", "T20 MISS MISS T20 D20 MISS", players=3, cut_throat=True)
    assert each(match, "score") == [0, 0, 40]


def test_cut_throat_can_be_won_by_another_players_dart():
    ann_and_bo_take_20 = BLANK * 2 + "T20 S20 MISS " + BLANK + "T15 S15 MISS " + BLANK
    match = played("Cricket", ann_and_bo_take_20, players=3, cut_throat=True)
    assert each(match, "score") == [35, 20, 15]
    play(match, CLOSE_NUMBERS.format(BLANK * 2) + "DB SB MISS  S15 S15 MISS")
    assert (each(match, "score"), match.view()["over"]) == ([35, 20, 45], False)
    assert play(match, "S20").view()["winners"] == [0]


def test_a_shanghai_wins_at_once():
    match = played("Shanghai", "T1 T1 T1 D1 T1 S1")
    assert (match.view()["winners"], stat(match, "shanghais")) == ([1], [0, 1])
    assert not played("Shanghai", "S1 D1 T2").view()["over"]


def test_shanghai_ends_after_seven_full_rounds_whoever_opened():
    match = played("Shanghai", "start:2 S1 MISS MISS" + " MISS" * 38)
    assert not match.view()["over"]
    assert play(match, "MISS").view()["winners"] == [1]
    assert played("Shanghai", BLANK * 7, players=1).view()["winners"] == [0]


def test_shanghai_leaders_play_on_alone_and_start_again_after_20():
    match = played("Shanghai", BLANK + "S1 MISS MISS " * 2 + BLANK * 18, players=3)
    assert (each(match, "out"), match.view()["turn"], each(match, "target")[1]) == ([True, False, False], 1, 8)
    assert each(play(match, BLANK * 26), "target")[1] == 1
    assert play(match, BLANK + "S1 MISS MISS").view()["winners"] == [2]
