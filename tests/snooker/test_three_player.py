import pytest

from tests.snooker.frames import COLOURS, MAXIMUM, at, expect, play, read, refuse, three

WON_BY_CY = f"end end red black {COLOURS} black "


class TestBallOn:
    def test_a_red_earns_one_colour_which_comes_back(self):
        match = expect(three("red"), ball_on="colour", reds=14, remaining=146, respot=None)
        expect(play(match, "pink"), ball_on="red", balls=20, remaining=139, respot="pink")
        refuse(match, "pink", "a red is on")

    @pytest.mark.parametrize("shot", ["blue", "end", "foul4"])
    def test_yellow_is_on_whatever_came_of_the_last_reds_colour(self, shot):
        match = three("red", reds=1)
        refuse(match, "red", "no red is left")
        expect(play(match, shot), ball_on="yellow", remaining=27)
        refuse(match, "green", "yellow is on")

    def test_several_reds_earn_one_colour(self):
        expect(three("1 1 1 7"), score=[10, 0, 0], reds=12, ball_on="red", stats__strokes=[2, 0, 0])

    def test_a_maximum(self):
        match = expect(three(MAXIMUM), score=[147, 0, 0], place=[1, None, None], respot="black")
        assert read(match, "last_break")[0] == {"points": 147, "balls": [1, 7] * 15 + [2, 3, 4, 5, 6, 7]}


class TestOrder:
    def test_each_round_is_sorted_lowest_first_and_then_holds(self):
        match = expect(three("red black end red end"), order=[0, 1, 2], next=2)
        expect(play(match, "end"), order=[2, 1, 0], turn=2)
        expect(play(match, "red black red black end"), order=[2, 1, 0], turn=1, next=0)

    def test_level_players_stay_as_they_stood(self):
        expect(three("order:210 end red end end"), order=[2, 0, 1])

    def test_two_visits_running_have_separate_breaks(self):
        match = three("red black end red black end red end red")
        expect(match, turn=2, score=[8, 8, 2], stats__high_break=[8, 8, 1], stats__visits=[1, 1, 2])

    @pytest.mark.parametrize(
        ("picked", "cycle"), [("", "012 120 201 021 102 210 012"), ("order:102", "102 210 012 120 201 021 102")]
    )
    def test_start_orders_go_on_from_the_one_that_was_picked(self, picked, cycle):
        match = three(picked)
        for order in cycle.split():
            expect(match, order=list(map(int, order)))
            play(match, "correct:score0=2:score1=1:balls=0 newframe")

    def test_the_order_is_picked_before_the_first_stroke(self):
        expect(three("order:201"), turn=2, next=0)
        refuse(three("end"), "order:201", "before the frame's first stroke")
        refuse(three(), "starter:1", "order:102")

    def test_after_going_out_the_table_passes_down_the_unsorted_order(self):
        expect(three(at("5/0/30", 1, striker=2) + "end"), place=[None, None, 1], turn=0, order=[0, 1])


class TestFouls:
    @pytest.mark.parametrize(
        ("before", "paid"),
        [
            ("", [1, 2]),
            ("end", [0]),
            ("end red", [0, 2]),
            ("end foul4 again", [0, 2]),
            ("end foul4 again end", [1]),
            ("red end red end end", [0, 1]),
            ("red end red concede end", [1]),
        ],
    )
    def test_who_is_paid(self, before, paid):
        match = expect(three(before), foul_pays=paid)
        scores = [score + 6 * (player in paid) for player, score in enumerate(read(match, "score"))]
        expect(play(match, "foul6"), score=scores)

    @pytest.mark.parametrize(("balls", "least"), [(7, 4), (6, 4), (4, 4), (3, 5), (2, 6), (1, 7)])
    def test_a_foul_costs_at_least_the_ball_on(self, balls, least):
        match = expect(three(at("0/0/0", balls)), least_foul=least)
        fouls = [action for action in match.legal_actions() if action.startswith("foul") and ":" not in action]
        assert fouls == [f"foul{points}" for points in range(least, 8)]

    def test_a_refusal_names_the_ball_on(self):
        refuse(three(at("0/0/0", 3)), "foul4", "blue is on, so a foul costs at least 5")

    def test_reds_lost_stay_down_and_the_break_stands(self):
        match = three("red", reds=3)
        refuse(match, "foul4:reds=3", "only 2 reds are left")
        expect(play(match, "foul4:reds=2"), score=[1, 4, 4], ball_on="yellow", stats__high_break=[1, 0, 0])
        assert read(match, "last_break")[0] == {"points": 1, "balls": [1, -4]}


class TestPlayAgain:
    def test_it_uses_no_place_in_the_round_and_can_be_repeated(self):
        match = expect(three("foul4 again"), turn=0, play_again=True, asked_by=1, next=1)
        expect(play(match, "foul4 again foul4 again end"), turn=1, play_again=False, next=2, score=[0, 12, 12])

    def test_the_offender_starts_on_a_red(self):
        expect(three("red foul5 again"), ball_on="red")

    def test_the_new_round_is_fixed_before_the_extra_visit(self):
        match = expect(three("end end foul4 again red black red black"), order=[0, 2, 1], turn=2)
        expect(play(match, "end"), order=[0, 2, 1], turn=0, next=2)

    def test_the_other_player_comes_if_the_asker_has_gone_out(self):
        expect(three("foul4 again red black correct:score1=0 concede end"), turn=2)

    @pytest.mark.parametrize("action", ["again", "free"])
    def test_when_it_is_refused(self, action):
        refuse(three("foul4 red"), action, "only after a foul")
        refuse(three("foul4 again"), action, "only after a foul")
        refuse(three("red end red end foul4"), action, "their own foul")
        refuse(three(at("7/7/0", 1) + "foul7"), action, "re-spotted black")

    def test_an_offender_who_is_out_leaves_only_the_free_ball(self):
        match = three("foul4 concede")
        refuse(match, "again", "Ann is out")
        expect(play(match, "free"), score=[0, 5, 4])

    def test_there_is_no_miss_rule_or_rerack(self):
        refuse(three("foul4"), "miss", "no miss rule")
        refuse(three("foul4"), "replace", "no miss rule")
        refuse(three("foul4"), "rerack", "cannot be re-racked")


class TestFreeBall:
    def test_with_reds_it_scores_one_and_earns_a_colour(self):
        match = expect(three("foul4"), remaining=147)
        expect(play(match, "free"), reds=15, ball_on="colour", remaining=154, respot="free ball", foul_pays=[0, 2])
        expect(play(match, "red"), reds=14, stats__balls_potted=[0, 2, 0], stats__strokes=[1, 1, 0])

    def test_in_the_colours_the_ball_on_stays_on(self):
        expect(three(at("0/0/0", 3) + "foul5 free"), score=[0, 5, 5], ball_on="blue", remaining=18)


class TestOutOfTurn:
    def test_both_others_get_seven_and_nothing_else_changes(self):
        match = expect(three("red outofturn:1"), score=[8, 0, 7], turn=0, ball_on="colour", stats__fouls=[0, 1, 0])
        assert read(match, "break")[0] == {"points": 1, "balls": [1]}
        assert {"again", "free"} <= set(three("foul4 outofturn:2").legal_actions())

    def test_it_does_not_end_the_frame_on_the_black(self):
        expect(three(at("9/0/30", 1, more=":places=0/0/1") + "outofturn:1"), score=[16, 0, 30], turn=0)

    def test_it_can_put_the_offender_out(self):
        expect(three(at("10/10/5", 1) + "outofturn:2"), place=[None, None, 3], turn=0)

    def test_the_striker_cannot(self):
        refuse(three(), "outofturn:0", "Ann's visit")


class TestEndOfFrame:
    @pytest.mark.parametrize(
        ("scores", "places"),
        [
            ("0/7/14", [None, None, None]),
            ("0/8/15", [3, None, None]),
            ("0/7/15", [None, None, 1]),
            ("0/8/16", [3, 2, 1]),
        ],
    )
    def test_a_gap_over_seven_puts_a_player_out(self, scores, places):
        expect(three(at(scores, 1) + "end"), place=places)

    @pytest.mark.parametrize(
        ("scores", "in_mid_visit"),
        [
            ("30/0/8", [None, 3, None]),
            ("30/8/8", [None, None, None]),
            ("0/14/30", [None, None, 1]),
            ("10/0/30", [None, None, None]),
        ],
    )
    def test_the_striker_may_always_try_the_black(self, scores, in_mid_visit):
        match = expect(three(at(scores, 2) + "pink"), place=in_mid_visit, turn=0)
        assert "black" in match.legal_actions()

    def test_the_last_black_decides_by_any_margin(self):
        match = expect(three(at("0/6/8", 1) + "black"), place=[2, 3, 1], turn=None, remaining=0, over=False)
        expect(match, places=[[0, 1, 0], [0, 0, 1], [1, 0, 0]], ball_on=None, next=None)
        assert match.legal_actions() == ["newframe", "endmatch"]

    def test_two_level_players_may_change_who_starts_on_the_respot(self):
        match = expect(three(at("0/7/3", 1) + "black"), place=[None, None, 3], turn=1, respot="black", remaining=7)
        refuse(match, "starter:2", "Cy is out")
        expect(play(match, "starter:0 end"), turn=1, respot=None, respotted_black=True)
        refuse(match, "starter:0", "already begun")
        expect(play(match, "foul7"), place=[1, 2, 3])

    def test_three_level_players_can_need_two_respots(self):
        match = expect(three(at("0/7/7", 1) + "black"), order=[0, 1, 2], turn=1)
        refuse(match, "starter:0", "three players level")
        expect(play(match, "black"), place=[None, 1, None], turn=2, respot="black")
        expect(play(match, "black"), score=[7, 14, 14], place=[3, 1, 2])


class TestConceding:
    def test_the_lowest_takes_third_and_the_visit_goes_on(self):
        match = three("red end red")
        assert read(match, "concessions") == [{"action": "concede", "player": 2, "confirm": True}]
        expect(play(match, "concede"), place=[None, None, 3], turn=1, ball_on="colour")
        assert match.history()[-1]["player"] == 2

    def test_with_two_in_the_striker_may(self):
        expect(three("red black end red concede concede"), place=[1, 2, 3], places=[[1, 0, 0], [0, 1, 0], [0, 0, 1]])

    def test_no_confirmation_is_needed_once_snookers_are(self):
        assert read(three(at("30/0/60", 6)), "concessions") == [
            {"action": "concede", "player": 1, "confirm": False},
            {"action": "winner", "player": 2, "confirm": False},
        ]

    def test_when_it_is_refused(self):
        refuse(three("red end"), "concede", "Bo and Cy are level")
        refuse(three("red end red end"), "concede", "Cy is at the table")
        refuse(three("red end red"), "concede:0", "only the lowest")
        refuse(three("red end red end"), "winner", "level in the lead")
        refuse(three("red"), "winner", "Ann is at the table")
        refuse(three("red end winner"), "winner", "three players in")


class TestMatch:
    @pytest.mark.parametrize(
        ("frames", "winners"),
        [(["3/2/1"], [0]), (["3/1/2", "2/3/1"], [0]), (["3/2/1", "2/3/1"], []), (["1/2/3", "3/2/1"], [])],
    )
    def test_most_firsts_win_and_then_most_seconds(self, frames, winners):
        match = three(" newframe ".join(at(scores, 0) + "end" for scores in frames))
        expect(match, over=False, winners=[])
        expect(play(match, "endmatch"), over=True, winners=winners, draw=not winners)
        refuse(match, "newframe", "match is over")

    @pytest.mark.parametrize("action", ["newframe", "endmatch"])
    def test_a_frame_must_be_finished_first(self, action):
        refuse(three("red"), action, "not over")

    @pytest.mark.parametrize("unfinished", ["", "red black", "foul4", "red end winner"])
    def test_stopping_in_mid_frame_leaves_that_frame_uncounted(self, unfinished):
        match = three(f"{WON_BY_CY} newframe {unfinished} endmatch:now", reds=1)
        expect(match, over=True, winners=[2], turn=None, next=None, remaining=0, respot=None, concessions=[])
        expect(match, places=[[0, 1, 0], [0, 0, 1], [1, 0, 0]])
        assert match.legal_actions() == []
        refuse(match, "end", "match is over")

    def test_nobody_wins_a_match_with_no_finished_frame(self):
        match = expect(three("red endmatch:now"), over=True, winners=[])
        expect(play(match, "correct:score0=2"), over=False, turn=0, ball_on="colour")

    def test_a_new_frame_keeps_only_the_match_figures(self):
        match = three(WON_BY_CY + "newframe", reds=1)
        expect(match, frame=2, score=[0, 0, 0], stats__high_break=[7, 0, 35], frame_stats__high_break=[0, 0, 0])
        expect(
            match,
            frames=[
                {"frame": 1, "scores": [7, 0, 35], "places": [2, 3, 1], "high_breaks": [7, 0, 35], "seconds": None}
            ],
        )
