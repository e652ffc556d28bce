import pytest

from chalker import Match, SetupError
from chalker.match import session_of
from tests.snooker.frames import MAXIMUM, at, expect, play, read, refuse, two

TWO_MISSES = "foul4 miss:fullball replace " * 2


def test_visits_alternate_whatever_the_scores():
    expect(two("red black end end"), turn=0, next=1, foul_pays=[1], order=[0, 1])


def test_a_match_is_won_by_reaching_the_frames_to_win():
    match = expect(two(MAXIMUM, frames_to_win=2), over=False, places=[[1, 0], [0, 1]])
    expect(play(match, "newframe"), turn=1)
    expect(play(match, "concede:0 newframe"), turn=0, frame=3)
    expect(play(match, "concede:0"), over=True, winners=[1], places=[[1, 2], [2, 1]])
    assert match.legal_actions() == []


def test_a_match_that_stops_level_is_a_draw():
    expect(two("concede:0 newframe concede:1 endmatch", frames_to_win=3), over=True, winners=[], draw=True)


def test_the_break_off_alternates_from_whoever_was_chosen():
    match = expect(two("starter:1", frames_to_win=3), turn=1)
    expect(play(match, "concede:0 newframe"), turn=0)
    expect(play(match, at("0/7", 1) + "black starter:1 black newframe"), turn=1)


@pytest.mark.parametrize("handicap", [[0, 21], {"bo": 21}])
def test_a_handicap_starts_every_frame_and_is_no_break(handicap):
    match = expect(two(handicap=handicap, frames_to_win=2), score=[0, 21], stats__high_break=[0, 0])
    expect(Match.loads(play(match, "red concede:0 newframe").dumps()), score=[0, 21], handicap=[0, 21])


@pytest.mark.parametrize("options", [{"reds": 0}, {"reds": 16}, {"frames_to_win": 0}, {"handicap": [1]}, {"legs": 1}])
def test_a_bad_option_is_named(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        two(**options)


@pytest.mark.parametrize(("balls", "penalty"), [(21, 4), (6, 4), (3, 5), (2, 6)])
def test_out_of_turn_is_an_ordinary_foul(balls, penalty):
    match = expect(two(at("0/0", balls) + "outofturn:1"), score=[penalty, 0], turn=0, stats__fouls=[0, 1])
    refuse(match, "miss", "not a miss")
    expect(play(match, "again"), turn=1, next=0)


def test_out_of_turn_ends_the_break_and_on_the_black_the_frame():
    expect(two("red outofturn:1"), score=[5, 0], turn=0, ball_on="red", stats__high_break=[1, 0])
    expect(two(at("0/5", 1) + "outofturn:1"), score=[7, 5], winners=[0])


@pytest.mark.parametrize(("action", "winner"), [("black", 0), ("foul7", 1)])
def test_the_final_black_ends_the_frame(action, winner):
    expect(two(at("3/0", 1) + action), winners=[winner], turn=None)


@pytest.mark.parametrize(("scores", "action"), [("0/7", "black"), ("7/0", "foul7")])
def test_level_scores_respot_the_black_and_either_may_start(scores, action):
    match = expect(two(at(scores, 1) + action), over=False, turn=1, respot="black")
    refuse(match, "again", "re-spotted black")
    expect(play(match, "starter:0 end black"), winners=[1])


def test_a_gap_over_seven_ends_the_frame_only_when_the_visit_ends():
    match = expect(two(at("2/0", 2) + "pink"), turn=0, next=None)
    expect(play(match, "end"), winners=[0])
    expect(two(at("1/0", 2) + "pink end"), turn=1)


def test_either_player_may_concede_at_any_score():
    expect(two("red black concede:0"), winners=[1], score=[8, 0])
    assert two("red").play("concede") == "concede:1"
    refuse(two(), "concede", "say who concedes")
    refuse(two("red end"), "winner", "three players")


def test_a_miss_adds_a_third_choice():
    match = two("foul4")
    refuse(match, "replace", "after a foul and a miss")
    assert {"again", "free", "replace", "red"} <= set(play(match, "miss").legal_actions())
    refuse(match, "miss", "already")


def test_replacing_returns_the_reds_and_the_ball_on_and_starts_a_new_break():
    match = expect(two("red foul5:reds=2 miss", reds=3), reds=0, ball_on="yellow")
    expect(play(match, "replace"), reds=2, ball_on="colour", turn=0, score=[1, 5], remaining=50, play_again=True)
    refuse(match, "red", "a colour is on")
    refuse(match, "free", "only after a foul")
    assert read(play(match, "black"), "break")[0] == {"points": 7, "balls": [7]}
    expect(play(match, "end"), turn=1)


def test_playing_again_after_a_miss_leaves_the_balls_where_they_lie():
    expect(two("red foul5:reds=2 miss again"), reds=12, ball_on="red", turn=0)


def test_the_second_miss_warns_and_the_third_loses_the_frame():
    expect(two("foul4 miss:fullball replace"), misses=1, miss_warning=False)
    match = expect(two(TWO_MISSES, handicap=[50, 0]), misses=2, miss_warning=True)
    expect(play(match, "foul4 miss:fullball"), winners=[1], score=[50, 12])


def test_misses_from_a_snooker_have_no_limit():
    expect(two("foul4 miss replace " * 9), over=False, misses=0, score=[0, 36])


@pytest.mark.parametrize("change", ["red", "end", "foul4", "foul4 again", "outofturn:1"])
def test_the_count_of_misses_is_for_one_position(change):
    expect(two(f"{TWO_MISSES} {change} foul4 miss:fullball"), over=False, misses=1)


def test_after_a_foul_before_the_replay_the_balls_go_back_and_the_count_stands():
    match = expect(two(f"red {TWO_MISSES} foul5:reds=1 replace"), turn=0, reds=14, ball_on="colour", miss_warning=True)
    expect(play(match, "foul4 replace foul4 miss:fullball"), winners=[1], score=[1, 21])


@pytest.mark.parametrize("since", ["red", "end", "foul4", "foul4 again", "outofturn:1"])
def test_once_play_has_moved_on_a_plain_foul_puts_no_balls_back(since):
    refuse(two(f"foul4 miss replace {since} foul4"), "replace", "after a foul and a miss")


@pytest.mark.parametrize(
    ("scores", "cautioned"),
    [("0/0", False), ("0/23", False), ("0/24", True), ("28/0", True), ("27/0", False)],
    ids=["level", "just within reach after", "needed after", "needed before", "just within reach before"],
)
def test_a_miss_is_cautioned_when_either_player_needs_snookers(scores, cautioned):
    match = two(at(scores, 6) + "foul4")
    assert read(match, "foul")["confirm_miss"] is cautioned
    assert (session_of(match).question("miss") is not None) is cautioned
    assert "replace" in play(match, "miss").legal_actions()


def test_a_rerack_restarts_the_same_frame():
    match = two("concede:0 newframe", frames_to_win=2, handicap=[7, 0])
    refuse(match, "rerack", "nothing to re-rack")
    expect(play(match, "red black end foul4 rerack"), frame=2, turn=1, score=[7, 0], reds=15, foul=None)
    expect(match, places=[[0, 1], [1, 0]], frame_stats__high_break=[0, 0])
