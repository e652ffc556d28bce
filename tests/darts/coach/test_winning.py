"""The coach plays to win the leg, by the customary route unless another is clearly better."""

import random
from collections import Counter

import pytest

from bench.legs_won import exact_gain, simulated_gain, todays_policy
from chalker import Match
from chalker.darts.coach import Position, advise, scatter_for
from chalker.darts.coach.threat import THREATS
from chalker.darts.finishes import checkout_route
from chalker.match import timeline_of


def one_dart_at_50(*others, **options):
    names = ["Ann", *(f"Rival {number}" for number in range(len(others)))]
    match = Match("X01_501", names, start_scores=[90, *others], **options)
    match.play("S20")
    match.play("S20")
    return match


@pytest.mark.parametrize(
    ("others", "bed"), [([8], "DB"), ([501], "S18"), ([], "S18"), ([501, 8], "DB"), ([501, 400, 1001], "S18")]
)
def test_the_bull_is_for_when_an_opponent_is_about_to_finish(others, bed):
    assert one_dart_at_50(*others, averages=[60] * (1 + len(others))).view()["advice"]["action"] == bed


def test_a_weak_opponent_on_a_double_is_less_of_a_threat():
    beds = [one_dart_at_50(40, averages=[60, rival]).hint()["action"] for rival in (20, 100)]
    assert beds == ["S18", "DB"]


def test_a_partner_is_no_threat():
    match = Match("X01_501", ["Ann", "Al", "Bo", "Bea"], pairs=True, start_scores=[50, 50, 501, 501], averages=[60] * 4)
    match.play("MISS")
    match.play("MISS")
    assert match.hint()["action"] == "S18"


@pytest.mark.parametrize(("other", "at_the_bull"), [(8, True), (501, False)])
def test_computers_follow_the_advice(other, at_the_bull):
    match = one_dart_at_50(other, computers=[60, 60])
    rules, rng = timeline_of(match).rules, random.Random(1)
    landed = Counter(rules.computer_action(timeline_of(match).state, rng) for _ in range(200))
    assert (landed["SB"] + landed["DB"] > 50) == at_the_bull
    assert (landed["S18"] > 100) != at_the_bull


@pytest.mark.parametrize("threat", [None, *range(len(THREATS))])
def test_a_professional_starts_141_on_treble_20(threat):
    assert advise(scatter_for(95), Position(141), threat=threat).route == ("T20", "T19", "D12")


def test_a_professional_is_mostly_told_the_customary_dart():
    routes = {score: checkout_route(score) for score in range(2, 171)}
    same = [advise(scatter_for(95), Position(score)).dart == route[0].name for score, route in routes.items() if route]
    assert sum(same) / len(same) > 0.9


def test_only_a_last_dart_sets_up_on_the_bull():
    told = {advise(scatter_for(95), Position(score, darts)).dart for score in range(181, 502) for darts in (2, 3)}
    assert not told & {"SB", "DB"}


@pytest.mark.slow
def test_watching_the_opponent_wins_more_legs():
    sigma = scatter_for(60)
    plain = todays_policy(sigma, None)
    assert exact_gain(sigma, plain, watching=False) == pytest.approx(0, abs=1e-7)
    assert exact_gain(sigma, plain) > 0.002


@pytest.mark.slow
def test_darts_thrown_at_the_board_gain_what_was_calculated():
    sigma = scatter_for(95)
    plain = todays_policy(sigma, None)
    gain, margin = simulated_gain(sigma, plain, 30_000)
    assert 0 < gain - margin < exact_gain(sigma, plain) < gain + margin
