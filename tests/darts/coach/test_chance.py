import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.coach_accuracy import CONTESTS, calibration
from chalker import Match
from chalker.darts.coach import Position, leg_chances, scatter_for
from chalker.darts.coach.tables import OUT_RULES
from tests.marks import mostly_slow

PUB = scatter_for(45)


@pytest.mark.parametrize("contest", mostly_slow(CONTESTS))
def test_chances_come_true(contest):
    tenths = [tenth for tenth in calibration(1200, **CONTESTS[contest]) if tenth[0] >= 30]
    surprises = [(won - forecast) / math.sqrt(forecast * (1 - forecast) / count) for count, forecast, won in tenths]
    assert len(tenths) >= 5
    assert sum(surprise**2 for surprise in surprises) / len(tenths) < 2.5


@st.composite
def contests(draw):
    scores = st.one_of(st.integers(4, 200), st.integers(4, 1_000_000))
    waiting = st.builds(Position, scores, st.just(3), st.none(), opened=st.booleans())
    positions = draw(st.lists(waiting, min_size=1, max_size=8))
    turn, darts = draw(st.integers(0, len(positions) - 1)), draw(st.integers(1, 3))
    score, _, _, opened = positions[turn]
    positions[turn] = Position(score, darts, score + opened * draw(st.integers(0, 60 * (3 - darts))), opened)
    return [draw(st.floats(2, 150)) for _ in positions], positions, turn, draw(st.sampled_from(OUT_RULES))


@given(contests())
def test_chances_are_shares_of_one(contest):
    chances = leg_chances(*contest)
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1)


def test_throwing_first_matters_less_in_a_longer_leg():
    first = [leg_chances([PUB] * 2, [Position(start)] * 2, 0)[0] for start in (301, 1001, 3001, 10_001, 1_000_000)]
    assert first == sorted(first, reverse=True)
    assert 0.5 < first[-1] < 0.505


@pytest.mark.parametrize("around", [501, 6000])
def test_the_chance_falls_steadily_across_a_change_of_method(around):
    step = around // 50
    scores = range(around - 8 * step, around + 9 * step, step)
    chances = [leg_chances([PUB] * 2, [Position(score), Position(around)], 0)[0] for score in scores]
    assert chances == sorted(chances, reverse=True)


def test_the_scoreboard_follows_the_leg():
    match = Match("X01_501", ["Ann", "Bo"], averages=[45, 45])
    seen = []
    for action in ("T20", "T20", "T20", "V180"):
        seen.append(match.view()["players"][0]["win_chance"])
        match.play(action)
    assert 0.53 < seen[0] < seen[1] < seen[2] < seen[3]
    assert match.view()["players"][0]["win_chance"] == pytest.approx(seen[0], abs=0.02)
