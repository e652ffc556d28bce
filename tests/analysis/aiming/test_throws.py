import random

import pytest

from bench.coach_accuracy import coverage, from_throws
from chalker import SetupError
from chalker.analysis import scatter_from_throws
from chalker.darts.coach.throwers import throw_at
from chalker.darts.dart import BY_NAME


@pytest.mark.parametrize("sigma", [4, 15, 50])
@pytest.mark.parametrize(("target", "x", "y"), [("BULL", 0, 0), ("t20", 0, 103), ("D6", 166, 0), ("3", 0, -135)])
def test_the_scatter_is_recovered(sigma, target, x, y):
    if (sigma, target) == (4, "3"):
        sigma = 10  # Finer than this, every dart is in the big 3.
    rng = random.Random(1)
    estimate = scatter_from_throws([throw_at(x, y, sigma, rng) for _ in range(4000)], target)
    assert estimate.sigma == pytest.approx(sigma, rel=0.06)
    assert estimate.low < estimate.sigma < estimate.high < 1.2 * estimate.low


def test_bare_numbers_are_points():
    rng = random.Random(2)
    points = [BY_NAME[throw_at(0, 0, 70, rng)].points for _ in range(4000)]
    assert scatter_from_throws(points).sigma == pytest.approx(70, rel=0.06)


@pytest.mark.slow
@pytest.mark.parametrize("average", [30, 90])
def test_the_interval_covers_the_truth(average):
    assert 0.92 <= coverage(from_throws, average, 400) <= 0.98


def test_a_perfect_round_gives_only_an_upper_bound():
    estimate = scatter_from_throws(["BULL"] * 20)
    assert estimate.low == 1
    assert 2 < estimate.high < 4


@pytest.mark.parametrize(
    ("throws", "target", "message"),
    [
        ("20 5 1", "BULL", "at least 10 darts"),
        ("MISS " * 12, "BULL", "every dart missed"),
        ("20 " * 12 + "T21", "BULL", "throw 13: .* not 'T21'"),
        ("20 " * 12 + "abandon", "BULL", "not 'abandon'"),
        ("20 " * 12 + "100", "BULL", "one dart cannot score 100"),
        ("20 " * 12, "MISS", "a bed on the board"),
        ("20 " * 12, "tops", "the target must be"),
    ],
)
def test_bad_throws_are_refused(throws, target, message):
    with pytest.raises(SetupError, match=message):
        scatter_from_throws(throws, target)
