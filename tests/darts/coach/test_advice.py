import random
import statistics
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.advice_worth import charted
from bench.darts_legs import advised, darts_to_finish
from chalker import Match
from chalker.darts.coach import Position, advise, scatter_for
from chalker.darts.coach.board import bed_at
from chalker.darts.coach.tables import OUT_RULES
from chalker.darts.coach.threat import THREATS
from chalker.darts.dart import BY_NAME
from chalker.darts.finishes import is_finishing_dart, lowest_score


@pytest.mark.parametrize(
    ("x", "y", "bed"),
    [
        (0, 0, "DB"),
        (0, 6.4, "SB"),
        (0, 16, "S20"),
        (0, 103, "T20"),
        (166, 0, "D6"),
        (0, -135, "S3"),
        (-103, 0, "T11"),
        (22, 135, "S1"),
        (-22, 135, "S5"),
        (0, 170.1, "MISS"),
    ],
)
def test_the_board(x, y, bed):
    assert bed_at(x, y).name == bed


@pytest.mark.parametrize(
    ("average", "position", "out", "text"),
    [
        (90, Position(501), "double", "Treble 20 to score"),
        (45, Position(501), "double", "Treble 19 (7 side) to score"),
        (45, Position(9001), "double", "Treble 19 (7 side) to score"),
        (45, Position(41), "double", "Big 9, then double 16"),
        (45, Position(50, 1, 90), "double", "Big 18, to leave 32"),
        (45, Position(3, 1, 32), "double", "Bust on purpose in the 11s, to go back to 32"),
        (45, Position(3, 1, 100), "double", "Big 1, to leave 2"),
        (45, Position(301, opened=False), "double", "Double 20 to open"),
        (25, Position(32), "double", "Double 16 (aim just outside)"),
        (60, Position(17), "straight", "Big 17"),
        (100, Position(57, 1), "master", "Treble 19"),
    ],
)
def test_advice_in_words(average, position, out, text):
    assert advise(scatter_for(average), position, out).text == text


threats = st.none() | st.integers(0, len(THREATS) - 1)


@given(
    st.floats(2, 150), st.integers(2, 220), st.integers(1, 3), st.integers(0, 60), st.sampled_from(OUT_RULES), threats
)
def test_a_route_never_busts_unless_it_says_so(sigma, score, darts, scored, out, threat):
    advice = advise(sigma, Position(score, darts, score + scored * (3 - darts)), out, threat)
    left = score - sum(BY_NAME[dart].points for dart in advice.route)
    assert advice.dart == advice.route[0]
    assert len(advice.route) <= darts
    busts = left < lowest_score(out) and not (left == 0 and is_finishing_dart(BY_NAME[advice.route[-1]], out))
    assert busts == advice.text.startswith("Bust on purpose")


def test_advice_saves_a_weak_player_darts():
    sigma, rng = scatter_for(30), random.Random(1)
    throwers = (charted(sigma, rng), advised(sigma, rng))
    chart, advice = (statistics.fmean(darts_to_finish(thrower) for _ in range(1500)) for thrower in throwers)
    assert chart - advice > 4


def test_the_scoreboard_advises_each_player_at_their_own_level():
    match = Match("X01_501", ["Ann", "Bo"], averages=[95, 35])
    assert match.view()["advice"]["action"] == "T20"
    match.play("V60")
    assert match.view()["advice"]["action"] == "T19"


def test_the_coach_needs_no_numpy():
    code = "import sys, chalker; print(chalker.Match('X01_501').view()['advice']['text'], 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip().endswith("to score False")
