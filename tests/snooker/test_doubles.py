import json

import pytest

from chalker import Match, SaveError, SetupError
from tests.snooker.frames import expect, four, play, read, refuse, two

NAMES = ["Ann", "Bo", "Cy", "Di"]


def turns(match, actions):
    return [read(play(match, action), "turn") for action in actions.split()]


def test_sides_alternate_and_so_do_partners():
    assert turns(expect(four(), turn=0, order=[0, 2, 1, 3]), "end end end end") == [2, 1, 3, 0]


def test_partners_share_a_score_but_not_a_break():
    match = four("red black end end red foul5")
    expect(match, score=[9, 9, 5, 5], stats__high_break=[8, 1, 0, 0], stats__fouls=[0, 1, 0, 0], foul_pays=[0, 1])


@pytest.mark.parametrize("sent_back", ["again", "miss replace"])
def test_playing_again_costs_nobody_a_visit(sent_back):
    match = expect(four(f"end foul4 {sent_back}"), turn=2, asked_by=1)
    assert turns(match, "end end end") == [1, 3, 0]


def test_every_player_breaks_off_in_turn():
    assert turns(four(frames_to_win=9), "concede:0 newframe " * 4)[1::2] == [2, 1, 3, 0]


def test_the_order_can_change_between_frames_but_sides_must_alternate():
    match = four("concede:0 newframe", frames_to_win=3)
    refuse(match, "order:0123", "sides taking turns")
    assert turns(match, "order:3120 end end end end") == [3, 1, 2, 0, 3]
    refuse(match, "order:0213", "before the frame's first stroke")
    expect(play(match, "rerack"), order=[3, 1, 2, 0])
    expect(play(match, "concede:0 newframe"), order=[1, 2, 0, 3])


@pytest.mark.parametrize(
    ("offender", "scores", "following"),
    [(1, [0, 0, 4, 4], [2, 1]), (2, [4, 4, 0, 0], [0, 2]), (3, [4, 4, 0, 0], [0, 2])],
)
def test_out_of_turn_costs_only_the_offending_side_a_visit(offender, scores, following):
    match = four()
    assert turns(match, f"outofturn:{offender} end") == following
    expect(match, score=scores)
    assert turns(four(f"outofturn:{offender}"), "again end end") == [offender, *following]


def test_anybody_may_start_on_a_respotted_black_and_the_order_goes_on():
    match = expect(four("correct:score2=7:balls=1 black"), respot="black")
    assert turns(match, "starter:3 end end") == [3, 0, 2]
    expect(play(match, "black"), winners=[2, 3], place=[2, 2, 1, 1])


def test_a_pair_concedes_or_forfeits_together():
    expect(four("concede:1"), winners=[2, 3], places=[[0, 1], [0, 1], [1, 0], [1, 0]])
    expect(four("foul4 miss:fullball replace " * 2 + "foul4 miss:fullball"), winners=[2, 3])
    assert str(four("red concede").result()) == "Ann & Bo win."


def test_correcting_one_partner_corrects_both():
    expect(four("correct:score1=60:reds=0"), score=[60, 60, 0, 0], snookers=[0, 0, 9, 9])
    refuse(four(), "correct:score0=1:score1=2", "share one score")
    refuse(four(), "position:scores=1/2/3/3:balls=3:striker=0:order=0213", "share one score")


@pytest.mark.parametrize("handicap", [[10, -6], [10, 10, -6, -6], [10, 0, 0, -6], {"Bo": 10, "Cy": -6}])
def test_partners_share_a_handicap(handicap):
    expect(four(handicap=handicap), score=[16, 16, 0, 0], handicap=[10, 10, -6, -6])


def test_a_wrong_lineup_is_explained():
    with pytest.raises(SetupError, match="'Ann' and 'Bo' are partners"):
        four(handicap=[7, 14, 0, 0])
    with pytest.raises(SetupError, match="4 players when pairs is on, not 2"):
        two(pairs=True)
    with pytest.raises(SetupError, match="unless pairs is on"):
        Match("Snooker", NAMES)


@pytest.mark.parametrize("seed", range(6))
def test_a_shuffle_and_a_save_keep_partners_together(seed):
    match = Match.loads(Match("SnookerDoubles", NAMES, shuffle=True, seed=seed).dumps())
    names = read(match, "name")
    assert {"".join(sorted(names[each] for each in side["players"])) for side in read(match, "sides")} == {
        "AnnBo",
        "CyDi",
    }
    assert [read(match, "side")[turn] for turn in turns(match, "end end end end")] == [1, 0, 1, 0]


@pytest.mark.parametrize("partners", [["Ann"], ["Ann", "Zed"], "AnnBo", [[], {}]])
def test_a_save_with_impossible_partners_is_refused(partners):
    text = four().dumps().replace('"partners":["Ann","Bo"]', f'"partners":{json.dumps(partners)}')
    with pytest.raises(SaveError, match="partners"):
        Match.loads(text)
