"""Where no average is given, it is judged from the match."""

import random
from itertools import pairwise

import numpy as np
import pytest

from bench.darts_legs import advised, leg
from bench.live_chances import pooled_gaps, simulated_forecasts, simulated_match, squared_errors
from chalker import Match
from chalker.darts.coach import scatter_for
from chalker.darts.coach.live_average import NO_EVIDENCE, add_visit, judge_averages


def evidence_of(average, legs, out="double", start=501):
    thrower, evidence = advised(scatter_for(average), random.Random(average), out), NO_EVIDENCE
    for _ in range(legs):
        scores = leg([thrower], start, out)[1][0]
        for before, after in pairwise(scores):
            evidence = add_visit(evidence, before, after, out)
    return evidence


def chances(match):
    return [player["win_chance"] for player in match.view()["players"]]


@pytest.mark.parametrize("players", [1, 2, 16])
def test_everyone_starts_at_45(players):
    assert judge_averages((NO_EVIDENCE,) * players) == (45,) * players


@pytest.mark.parametrize(("out", "start"), [("double", 501), ("straight", 1001), ("master", 101)])
def test_a_long_match_finds_each_average(out, start):
    averages = (25, 45, 70, 100)
    judged = judge_averages(tuple(evidence_of(average, 60_000 // start, out, start) for average in averages))
    assert judged == pytest.approx(averages, rel=0.08)


def test_a_professional_is_known_within_a_leg():
    evidence, score = NO_EVIDENCE, 501
    for points in (100, 85, 140, 96):
        evidence, score = add_visit(evidence, score, score - points, "double"), score - points
    professional, opponent = judge_averages((evidence, NO_EVIDENCE))
    assert 45 < opponent < professional > 80


def test_one_lucky_visit_is_soon_forgotten():
    evidence, score = NO_EVIDENCE, 701
    for points in (140, 26, 45, 41, 30, 45):
        evidence, score = add_visit(evidence, score, score - points, "double"), score - points
    assert 40 <= judge_averages((evidence,))[0] <= 52


def test_darts_and_totals_say_the_same():
    darts, totals = Match("X01_501", ["Ann", "Bo"]), Match("X01_501", ["Ann", "Bo"])
    for action in ("T20", "S20", "S20", "S1", "S5", "S20"):
        darts.play(action)
    for action in ("V100", "V26"):
        totals.play(action)
    assert chances(darts) == chances(totals)


def test_the_chances_do_not_depend_on_what_was_looked_at_or_undone():
    actions, rng = simulated_match((30, 60), random.Random(1), 0)[1:], random.Random(2)
    watched, fresh = (Match("X01_501", ["Ann", "Bo"], legs_to_win=9) for _ in range(2))
    for action in actions[:-9]:
        if rng.random() < 0.2:
            for other in ("T20", "S5", "T19", "S1"):
                watched.play(other)
                watched.view()
            for _ in range(4):
                watched.undo()
        watched.play(action)
        watched.view()
        fresh.play(action)
    for _ in range(150):
        assert chances(watched) == chances(fresh)
        watched.undo()
        fresh.undo()


def test_a_mended_visit_is_judged_as_mended():
    mended, clean = Match("X01_501", ["Ann", "Bo"]), Match("X01_501", ["Ann", "Bo"])
    for wrong, right in zip(("V180", "V45", "V60"), ("V18", "V45", "V60"), strict=True):
        mended.play(wrong)
        mended.view()
        clean.play(right)
    mended.play("mend:1=V18")
    assert chances(mended) == chances(clean)


@pytest.mark.slow
def test_equal_professionals_are_forecast_better_than_by_their_averages_so_far():
    rows = np.concatenate([each for match in simulated_forecasts((95, 95), 600) for each in match])
    (old_gap, gap), (old_error, error) = pooled_gaps(rows), squared_errors(rows)
    assert gap < old_gap
    assert error < old_error
