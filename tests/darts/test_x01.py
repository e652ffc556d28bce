import pytest

from chalker import SetupError, UnreadableAction
from tests.darts.chalking import BLANK, each, play, played, question, refusal, stat, x01


@pytest.mark.parametrize(
    ("start", "darts", "options", "left", "won"),
    [
        (40, "D20", {}, 40, True),
        (50, "BULL", {}, 50, True),
        (60, "S20 T20", {}, 60, False),
        (21, "S20", {}, 21, False),
        (45, "S20 SB", {}, 45, False),
        (60, "T20", {}, 60, False),
        (60, "T20", {"master_out": True}, 60, True),
        (21, "S20", {"master_out": True}, 21, False),
        (20, "S20", {"master_out": True}, 20, False),
        (21, "S20 S1", {"double_out": False}, 21, True),
        (101, "T20 SB D10", {"double_in": True}, 81, False),
    ],
)
def test_one_visit(start, darts, options, left, won):
    match = x01(start, darts, **options)
    assert (each(match, "score")[0], each(match, "legs")[0], match.view()["turn"]) == (left, won, 1)


def test_a_bust_in_the_opening_visit_means_doubling_in_again():
    match = x01(101, "D20 T20 S20 S20 S20", players=1, double_in=True)
    assert each(match, "score") == [101]
    assert each(match, "note") == ["Needs a double to start"]
    assert each(play(match, "V0 S20 S20 S20 V7 S20"), "score") == [74]


@pytest.mark.parametrize(
    ("start", "options"),
    [(1, {}), (3, {"double_in": True}), (1, {"double_in": True, "double_out": False}), (1, {"master_out": True})],
)
def test_a_start_that_cannot_be_won_is_refused(start, options):
    with pytest.raises(SetupError, match="cannot be won"):
        x01(start, **options)
    with pytest.raises(SetupError, match="cannot be won"):
        x01(501, start_scores={"Bo": start}, **options)


def test_the_lowest_starts_can_be_won():
    assert each(x01(2, "D1", double_in=True), "legs") == [1, 0]
    assert each(x01(3, "D1 S1", double_in=True, double_out=False), "legs") == [1, 0]
    assert each(x01(5, "D1 S1 D1", double_in=True), "legs") == [1, 0]


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        *[("t20", "T20"), ("20", "S20"), ("25", "SB"), ("50", "DB"), ("Bull", "DB"), ("0", "MISS"), ("d05", "D5")],
        *[("v060", "V60"), ("V60/3", "V60"), ("BUST", "bust"), ("start:bo", "start:2"), ("Abandon", "abandon")],
    ],
)
def test_spellings(typed, logged):
    assert x01(501).play(typed) == logged


def test_only_totals_that_three_darts_can_make_are_taken():
    impossible = {163, 166, 169, 172, 173, 175, 176, 178, 179, 181, 182}
    for total in range(183):
        if total in impossible:
            assert str(refusal(x01(501), f"V{total}")) == f"3 darts cannot score {total}"
        else:
            assert each(x01(501, f"V{total}"), "score") == [501 - total, 501]


@pytest.mark.parametrize(
    ("start", "action", "why"),
    [
        (159, "V159", "cannot be finished with 3 darts"),
        (99, "V99/2", "cannot be finished with 2 darts"),
        (110, "V110/1", "1 dart cannot score 110"),
        (100, "V60/2", "only a total that finishes"),
        (40, "V40/4", "1 to 3 darts"),
        (40, "V40/1@2", "more than"),
        (170, "V170@2", "at a double must be 1, not 2"),
        (501, "T21", "the board has no T21"),
        (501, "T25", "the board has no T25"),
        (501, "start:3", "from 1 to 2"),
    ],
)
def test_refusals_say_why(start, action, why):
    refused = refusal(x01(start), action)
    assert why in str(refused)
    assert not isinstance(refused, UnreadableAction)


def test_a_total_cannot_follow_a_dart_but_a_bust_can():
    match = x01(100, "T20")
    assert "whole visit" in str(refusal(match, "V60"))
    play(match, "bust")
    assert (each(match, "score"), stat(match, "darts")) == ([100, 100], [3, 0])


def test_bare_numbers_are_totals_only_by_option():
    for score in ("26", "60", "181", "40/2"):
        refused = refusal(x01(501), score)
        assert "entry=totals" in str(refused)
        assert not isinstance(refused, UnreadableAction)
    for title_word in ("501", "2026", "League", "٢٠"):
        assert isinstance(refusal(x01(501), title_word), UnreadableAction)
    assert each(x01(501, "20 0 60 25 T20", entry="totals"), "score") == [361, 476]


def test_other_games_take_no_totals():
    assert "dart by dart" in str(refusal(played("Cricket"), "V60"))
    assert "bust" not in played("Cricket").legal_actions()


def test_statistics():
    match = x01(501, "T20 T20 T20 V100 V140 V139 V141 V26 S20 S10 S5 " + BLANK + "S1 D2")
    ann, bo = each(match, "stats")
    assert (ann["darts"], ann["average"], ann["first_nine"]) == (14, 3 * 501 / 14, 461 / 3)
    assert (ann["visits_100"], ann["visits_140"], ann["visits_180"]) == (0, 2, 1)
    assert (ann["highest_finish"], ann["best_leg"], ann["checkouts"], ann["checkout_attempts"]) == (5, 14, 1, 4)
    assert ann["doubles"] == {
        "D2": {"attempts": 1, "hits": 1},
        "D5": {"attempts": 1, "hits": 0},
        "D10": {"attempts": 1, "hits": 0},
        "D20": {"attempts": 1, "hits": 0},
    }
    assert (bo["visits_100"], bo["best_leg"], bo["checkout_rate"]) == (2, None, None)


def test_a_bust_counts_three_darts_no_points_and_its_attempts():
    ann = each(x01(140, "T20 D20 T20"), "stats")[0]
    assert (ann["darts"], ann["points"], ann["visits_100"], ann["checkout_attempts"]) == (3, 0, 0, 1)


def test_first_nine_starts_again_with_each_leg():
    assert stat(x01(100, "V20 V20 V20 V40/1 V100/2", players=1), "first_nine") == [3 * 160 / 11]


def test_there_are_no_checkout_attempts_at_straight_out():
    assert stat(x01(40, "MISS D20", double_out=False), "checkout_attempts") == [0, 0]


def answers(match, total):
    for run in match.view()["questions"]:
        if run["lowest"] is not None and run["lowest"] <= total <= run["highest"]:
            return [answer["suffix"] for answer in run["answers"]]
    return []


@pytest.mark.parametrize(
    ("start", "total", "asked", "unsaid"),
    [
        (501, 60, [], 0),
        (170, 60, [], 0),
        (170, 170, [], 1),
        (40, 0, [], 3),
        (100, 60, ["@0", "@1", "@2"], 0),
        (100, 100, ["/2@1", "@1", "@2"], 1),
        (40, 20, ["@1", "@2", "@3"], 1),
        (40, 60, ["@1", "@2", "@3"], 1),
        (2, 2, ["/1@1", "/2@2", "@3"], 3),
    ],
)
def test_a_question_is_asked_only_when_the_total_leaves_it_open(start, total, asked, unsaid):
    assert answers(x01(start), total) == asked
    assert stat(x01(start, f"V{total}"), "checkout_attempts")[0] == unsaid
    for suffix in asked:
        assert stat(x01(start, f"V{total}{suffix}"), "checkout_attempts")[0] == int(suffix[-1])


@pytest.mark.parametrize(
    ("game", "options", "advice"),
    [
        ("X01_501", {}, "a dart (T20, D16, 5, BULL, MISS) or a visit's total (V60)"),
        ("X01_501", {"entry": "totals"}, "a visit's total (60) or a dart (T20, D16, S5, BULL, MISS)"),
        ("Cricket", {}, "a dart (T20, D16, 5, BULL, MISS)"),
    ],
)
def test_an_unreadable_action_is_told_what_this_match_takes(game, options, advice):
    assert str(refusal(played(game, **options), "26x")) == f"cannot read '26x': give {advice}"


@pytest.mark.parametrize(
    ("start", "typed", "answers", "action"),
    [
        (40, "V20", ["2"], "V20@2"),
        (40, "bust", ["3"], "bust@3"),
        (100, "V100", ["2"], "V100/2"),
        (100, "V100", ["3", "2"], "V100@2"),
        (100, "V100/3", ["1"], "V100@1"),
    ],
)
def test_a_total_is_completed_by_asking(start, typed, answers, action):
    asked = question(x01(start), typed)
    for answer in answers:
        choice = next(choice for choice in asked["choices"] if choice["label"] == answer)
        asked = choice.get("then")
    assert (choice["action"], asked) == (action, None)


def test_nothing_is_asked_that_is_known_or_will_be_refused():
    assert [question(x01(40), typed) for typed in ("T20", "V20@1", "V179", "nonsense")] == [None] * 4
    assert question(x01(501), "V60") is None
