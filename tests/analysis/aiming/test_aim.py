import io
import random
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from bench.aim_speed import every_aim
from chalker import SetupError
from chalker.analysis import aim
from chalker.analysis.aiming import leg_length, model, x01
from chalker.analysis.aiming.aims import whole_board
from chalker.darts.coach.board import EDGE
from chalker.darts.coach.throwers import throw_at
from chalker.darts.dart import DARTS
from tests.marks import mostly_slow


def best_points(sigma):
    points = model.chances_on_grid(sigma) @ model.POINTS.astype(np.float32)
    return points.max(), model.grid_point(int(points.argmax()))


@pytest.mark.parametrize(
    ("sigma", "points", "darts"), mostly_slow([(5, 42.94, 13.03), (15, 21.71, 27.30), (26.9, 15.33, 44.86)])
)
def test_reference_darts_for_501(sigma, points, darts):
    best = aim(sigma)
    assert best.points_per_dart == pytest.approx(points, abs=0.1)
    assert best.darts_for_501 == pytest.approx(darts, rel=0.002)


@pytest.mark.slow
@pytest.mark.parametrize("sigma", [4.1, 7.8, 16.5, 24, 42, 90])
def test_the_table_of_leg_lengths_agrees_with_solving(sigma):
    assert aim(sigma).darts_for_501 == pytest.approx(leg_length.solved(whole_board(sigma)), rel=1e-4)


@pytest.mark.parametrize(("sigma", "points"), [(10, 29.46), (17, 19.76), (40, 13.61), (64.6, 12.21)])
def test_reference_points(sigma, points):
    assert best_points(sigma)[0] == pytest.approx(points, abs=0.1)


@pytest.mark.slow
def test_the_best_aim_leaves_treble_20_for_treble_19():
    assert (aim(16.3).bed, aim(17).bed) == ("T20", "T19")


def test_a_dart_thrown_anywhere_on_the_board_averages_12_82():
    areas = np.array([patch.cover.sum() for patch in model.patches()])
    assert areas.sum() == pytest.approx(np.pi * EDGE**2, rel=1e-4)
    assert areas @ model.POINTS[:-1] / areas.sum() == pytest.approx(12.82, abs=0.005)


def test_hit_chances_match_darts_thrown_at_the_board():
    rng, throws = random.Random(1), 40_000
    landed = Counter(throw_at(-60, 140, 22, rng) for _ in range(throws))
    on_grid = model.chances_on_grid(22)[model.grid_index(-60, 140)]
    assert model.chances_at(np.array([-60.0]), np.array([140.0]), 22)[0] == pytest.approx(on_grid, abs=1e-6)
    assert [landed[bed.name] / throws for bed in DARTS] == pytest.approx(on_grid, abs=0.007)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("out", "double_in", "bust_costs_visit"),
    [
        ("double", False, True),
        ("double", False, False),
        ("double", True, True),
        ("straight", True, True),
        ("master", False, True),
    ],
)
def test_the_search_agrees_with_trying_every_aim(out, double_in, bust_costs_visit):
    aims, top = whole_board(18), 9
    strategy = x01.solve(aims, top, out, closed_from=top if double_in else None, bust_costs_visit=bust_costs_visit)
    plain = every_aim(aims.chances, top, out, double_in, bust_costs_visit)
    assert {score: strategy.darts_from(score) for score in plain} == pytest.approx(plain, abs=0.005)


@pytest.mark.slow
def test_a_bust_goes_back_to_the_start_of_the_visit():
    from_32, from_100 = (aim(20, 3, 1, start=start) for start in (32, 100))
    assert from_100.bed == "S1"
    assert sum(share for bed, share in from_32.hits.items() if bed not in ("S1", "MISS")) > 0.95
    assert from_32.darts_to_finish < from_100.darts_to_finish


@pytest.mark.slow
@pytest.mark.parametrize(
    ("position", "bed"),
    mostly_slow(
        [
            ({"score": 40, "darts": 1}, "D20"),
            ({"score": 20, "out": "straight"}, "S20"),
            ({"score": 57, "out": "master"}, "T19"),
            ({"score": 301, "double_in": True}, "D20"),
        ]
    ),
)
def test_the_in_and_out_rules_choose_the_bed(position, bed):
    assert aim(6, **position).bed == bed


def test_a_perfect_thrower_aims_at_the_middle_and_takes_nine_darts():
    best = aim(0.01)
    assert (best.x, best.y, best.points_per_dart) == (0, 103, 60)
    assert best.darts_for_501 == pytest.approx(9)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"sigma": sigma}, "sigma is a scatter") for sigma in (0, -1, 301, float("nan"), float("inf"), "9", True)),
        ({"score": 1}, "from 2 to 10,001"),
        ({"score": 10**30}, "a huge number"),
        ({"score": 40.0}, "whole number"),
        ({"score": 40, "darts": 0}, "1, 2 or 3"),
        ({"darts": 2}, "give its score too"),
        ({"score": 40, "start": 60}, "cannot be on 40"),
        ({"score": 40, "darts": 2, "start": 99}, "cannot be on 40"),
        ({"score": 40, "darts": 2, "start": 20}, "cannot be on 40"),
        ({"score": 3, "double_in": True}, "cannot be won"),
        ({"out": "treble"}, "straight, double, master"),
    ],
)
def test_bad_values_are_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        aim(**{"sigma": 20, **arguments})


@pytest.mark.slow
def test_heat_maps():
    best = aim(12, 40)
    picture = np.asarray(Image.open(io.BytesIO(best.heat_map("png"))).convert("RGB")).astype(int)
    rows, _ = np.nonzero((picture[:, : picture.shape[1] * 3 // 4] == (0, 229, 255)).all(axis=2))
    assert 0 < rows.mean() < len(picture) / 4, "the mark is on double 20, at the top"
    assert "40 left, 3 darts, double out: aim at D20" in "".join(
        ElementTree.fromstring(best.heat_map("svg")).itertext()
    )
    with pytest.raises(SetupError, match="png or svg"):
        best.heat_map("gif")
