import pytest

from chalker import IllegalAction
from chalker.core.errors import UnreadableAction
from tests.snooker.frames import at, expect, play, read, refuse, three, two


def test_changes_made_together_are_one_action():
    match = expect(three("red correct:score0=9:score2=4:reds=3"), score=[9, 0, 4], reds=3, ball_on="colour")
    assert read(match, "break")[0]["points"] == 1
    match.undo()
    expect(match, score=[1, 0, 0], reds=14)


def test_only_the_confirmed_values_are_judged():
    expect(three(at("0/0/0", 1) + "correct:score0=30:score1=30:score2=30"), place=[None] * 3)


def test_no_colour_is_due_once_the_yellow_has_gone():
    expect(three("red correct:balls=5"), ball_on="green", remaining=25)


def test_an_open_foul_survives():
    assert "again" in three("foul4 correct:score1=5").legal_actions()
    refuse(three("foul4 correct:balls=1"), "free", "only the black")


def test_between_visits_anybody_can_go_out_at_once():
    expect(three(at("0/0/0", 1) + "correct:score0=8"), place=[1, None, None], turn=1)
    expect(two(at("0/0", 2) + "correct:score1=8:balls=1"), winners=[1])


def test_in_mid_break_the_striker_may_still_try_the_black():
    expect(three(at("0/0/0", 2) + "pink correct:score0=30:score1=10"), place=[None, None, 3], turn=0)
    expect(two(at("0/0", 2) + "pink correct:score0=30"), turn=0)


def test_taking_off_the_last_ball_ends_the_frame_or_respots_it():
    expect(two("red correct:balls=0"), winners=[0])
    expect(two("correct:balls=0"), respot="black", balls=1, turn=1)


ANN_OUT = "end red black yellow green brown end blue pink end "


@pytest.mark.parametrize(
    ("correction", "places", "turn"),
    [("score0=30", [1, None, None], 1), ("score0=13", [None] * 3, 2), ("score0=1", [3, None, None], 1)],
)
def test_a_place_taken_in_mid_frame_is_decided_afresh(correction, places, turn):
    match = expect(three(ANN_OUT, reds=1), score=[0, 17, 11], place=[3, None, None])
    expect(play(match, f"correct:{correction}"), place=places, turn=turn)


def test_the_frame_is_recorded_with_the_corrected_winner():
    expect(three(ANN_OUT + "correct:score0=30 black", reds=1), places=[[1, 0, 0], [0, 1, 0], [0, 0, 1]])


def test_a_ball_put_back_brings_a_player_back():
    expect(three(ANN_OUT + "correct:balls=2", reds=1), place=[None] * 3, order=[0, 2, 1], turn=0)


def test_a_player_brought_back_in_mid_break_waits_for_it_to_end():
    match = expect(three(at("10/10/0", 2) + "pink"), place=[None, None, 3])
    expect(play(match, "correct:score2=9"), place=[None] * 3, turn=0, next=1)


def test_a_player_brought_back_in_mid_round_has_the_visit_that_was_due():
    match = expect(three(at("20/0/20", 1) + "end"), turn=2)
    expect(play(match, "correct:score1=20"), turn=1, order=[0, 1, 2])


def test_a_conceded_place_stands_in_mid_frame():
    expect(three("red end red concede correct:score2=50"), place=[None, None, 3], turn=1)


@pytest.mark.parametrize(
    ("actions", "order", "turn"),
    [
        ("red end end end correct:score1=9", [2, 0, 1], 2),
        ("red end end end correct:score0=0", [0, 1, 2], 0),  # Level players stand as in the round just played.
        ("red end end end red correct:score1=9", [1, 2, 0], 1),
        ("red end end end end correct:score2=9", [1, 2, 0], 2),
        ("correct:score0=9", [0, 1, 2], 0),  # The first round has the start order.
        ("end end foul4 again correct:score0=9:score2=5", [1, 2, 0], 2),
    ],
)
def test_a_round_is_sorted_again_only_before_its_first_stroke(actions, order, turn):
    expect(three(actions), order=order, turn=turn)


def test_ending_a_frame_by_mistake_costs_the_striker_no_visit():
    expect(two(at("0/0", 1) + "correct:score1=80 correct:score1=0"), turn=0)


def test_after_the_last_ball_the_result_is_decided_afresh_and_tallied_once():
    match = expect(three(at("10/12/0", 1) + "end black"), place=[2, 1, 3])
    expect(play(match, "correct:score2=50"), place=[3, 2, 1], places=[[0, 0, 1], [0, 1, 0], [1, 0, 0]])
    assert [frame["scores"] for frame in read(play(match, "newframe"), "frames")] == [[10, 19, 50]]


def test_a_won_match_can_change_hands_or_reopen():
    match = expect(two(at("0/5", 1) + "black"), winners=[0])
    expect(play(match, "correct:score1=8"), winners=[1], places=[[0, 1], [1, 0]])
    expect(play(match, "correct:score1=7"), over=False, respot="black", turn=1, places=[[0, 0], [0, 0]], frames=[])


def test_a_frame_that_ended_on_a_gap_goes_on_if_the_gap_was_wrong():
    expect(two(at("8/0", 1) + "end correct:score0=7"), over=False, turn=1, respotted_black=False)
    expect(three(at("0/8/16", 1, striker=2) + "end correct:score0=20:balls=2"), place=[None] * 3, order=[1, 2, 0])


def test_a_respot_that_should_not_have_been_is_called_off():
    expect(two(at("0/7", 1) + "black correct:score1=8"), winners=[1])
    expect(two(at("0/7", 1) + "black starter:0 correct:score0=9:score1=9"), turn=0, respot="black")
    expect(two(at("0/7", 1) + "black correct:balls=2"), ball_on="pink", respotted_black=False, respot=None)


def test_points_from_a_respot_do_not_unseat_the_winner():
    match = expect(three(at("13/19/19", 1) + "black black"), score=[20, 26, 19], place=[1, 2, 3])
    expect(play(match, "correct:score2=18"), place=[1, 2, 3])
    expect(play(match, "correct:score0=10"), place=[3, 1, 2])


def test_a_conceded_place_owes_nothing_to_the_scores():
    expect(two("red concede:1 correct:score1=50"), winners=[0], score=[1, 50])
    expect(three(at("5/3/0", 1) + "concede black correct:score1=20:score2=50"), place=[2, 1, 3])


def test_no_more_reds_than_the_game_has():
    refuse(three(reds=6), "correct:reds=7", "played with 6 reds")


@pytest.mark.parametrize(
    ("text", "error", "because"),
    [
        ("blu", UnreadableAction, "did you mean 'blue'"),
        ("8", UnreadableAction, "1 to 7"),
        ("foul", UnreadableAction, "4 to 7"),
        ("foul3", IllegalAction, "4 to 7"),
        ("foul4:reds=0", IllegalAction, "1 to 15"),
        ("foul4:red=1", UnreadableAction, "did you mean 'reds'"),
        ("foul4:miss", UnreadableAction, "foul4 miss"),
        ("outofturn:3", IllegalAction, "0 to 2"),
        ("order:112", IllegalAction, "each player once"),
        ("correct", UnreadableAction, "say what"),
        ("correct:score0=-1", UnreadableAction, "score0 must be"),
        ("correct:score0=1:score0=2", UnreadableAction, "twice"),
        ("correct:score0=" + "9" * 5000, IllegalAction, "score0 must be"),
        ("correct:balls=7:reds=1", UnreadableAction, "not both"),
        ("position:balls=3", UnreadableAction, "needs scores, striker, order"),
        (at("0/0/0", 3, more=":places=1/1/0"), IllegalAction, "same place"),
        (at("0/0/0", 3, more=":colour"), IllegalAction, "all six colours"),
        (at("0/0/0", 3, more=":after=position"), UnreadableAction, "plain action"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_notation_is_explained(text, error, because):
    with pytest.raises(error, match=because):
        three().play(text)


def test_actions_are_logged_in_one_spelling():
    match = three()
    spellings = [match.play(text) for text in ("1", "BLACK", "Foul4:Reds=01", "correct:reds=3:score1=07")]
    assert spellings == ["red", "black", "foul4:reds=1", "correct:score1=7:balls=9"]
