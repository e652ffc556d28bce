from random import Random

import pytest

from tests.darts.chalking import each, play, question, refusal, report, stat, x01


@pytest.mark.parametrize("seed", range(12))
def test_the_leg_is_as_if_it_had_been_entered_right(seed):
    rng = Random(seed)
    options = {"players": rng.randint(1, 4), "legs_to_win": 1}
    options["pairs"] = options["players"] == 4
    visits = [rng.choice(["V60", "V26", "V140", "T20 S5 S1", "S19 end", "bust"]) for _ in range(10)]
    place, opening = rng.randrange(len(visits) - 1), f"start:{options['players']} "
    without = visits[:place] + visits[place + 1 :]
    for wrong, mend, right in (
        (visits, f"remove:{place + 1}", without),
        (without, f"insert:{place + 1}={visits[place].replace(' ', '+')}", visits),
    ):
        mended = x01(2001, f"{opening}{' '.join(wrong)} T20 {mend}", **options).view()
        meant = x01(2001, f"{opening}{' '.join(right)} T20", **options).view()
        assert (mended["players"], mended["turn"], mended["darts_left"]) == (meant["players"], meant["turn"], 2)


def test_later_legs_keep_their_throwers():
    match = x01(101, "V61 V61 V26 V40/2 V45 V60 remove:2")
    assert [visit["player"] for visit in report(match)["visits"]] == [0, 1, 0, 1, 0]
    assert (each(match, "legs"), each(match, "score")) == ([1, 0], [41, 56])
    assert match.view()["mend_warnings"] == ["Visit 3 (Ann) now ends the leg, which goes to Ann."]


def test_removing_the_checkout_reopens_the_match():
    view = x01(40, "D20 remove:1", legs_to_win=1).view()
    assert (view["over"], view["last_visit"], len(view["mend_warnings"])) == (False, None, 1)


def test_visits_after_an_inserted_checkout_are_set_aside_until_it_goes():
    match = x01(101, "V61 V26 V20 V20 insert:3=V40")
    assert (each(match, "legs"), "20 (Bo), 20 (Ann)" in match.view()["mend_warnings"][0]) == ([1, 0], True)
    assert "play had ended" in str(refusal(match, "insert:4=V1"))
    assert each(play(match, "remove:3"), "score") == [20, 55]


@pytest.mark.parametrize("action", ["remove:9", "remove:1=V5", "insert:1", "insert:1.2=T20", "insert:1=V60+T20"])
def test_a_bad_one_is_refused(action):
    refusal(x01(501, "V60"), action)


def test_a_mended_total_keeps_its_darts_at_a_double_or_is_told_them():
    match = x01(40, "V20@3 V0 V20@3 mend:1=V20")
    assert stat(match, "checkout_attempts")[0] == 6
    asked = question(match, "mend:1=V20")
    assert ([choice["label"] for choice in asked["choices"]], asked["skip"]) == (["1", "2", "3"], "mend:1=V20")
    assert stat(play(match, asked["choices"][0]["action"]), "checkout_attempts")[0] == 4
    assert stat(x01(100, "V80@1 mend:1=V20"), "checkout_attempts")[0] == 0


def test_the_opener_can_be_chosen_while_a_computer_is_due():
    match = x01(501, computers={"Ann": 60})
    assert match.view()["can"]["start"]
    assert play(match, "start:Bo").computer_action() is None
