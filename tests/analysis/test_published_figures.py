"""The built-in games of chance against figures that were worked out elsewhere."""

import math

import pytest

from chalker import Match
from chalker.analysis import simulate, solve


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options", "chances"),
    [
        ("Snakes", {}, [0.507911594, 0.492088406]),
        ("Goose", {}, [0.39362514, 0.37998531]),
        ("Hounds", {"pieces": 1}, [0.522849316, 0.477150684]),
    ],
)
def test_win_chances(game, options, chances):
    solution = solve(game, **options)
    assert solution.win_chances(Match(game, **options)) == pytest.approx(chances, abs=1e-7)
    assert solution.draws == (game == "Goose")


@pytest.mark.parametrize(
    ("game", "options", "throws", "margin"),
    [
        # Althoen, King and Schilling (1993). Its tables have a size of their own, and so need another compilation.
        pytest.param("Snakes", {"seats": 1}, 39.225122308, 0, marks=pytest.mark.slow),
        ("Snakes", {}, 52.154002, 0),
        ("Goose", {}, 40.212418, 0),
        ("Mensch", {"oneTry": True}, 436.8, 1.0),  # OpenSpiel's maedn
    ],
)
def test_lengths(game, options, throws, margin):
    result = simulate(game, 10_000 if margin else 100_000, seed=1, **options)
    error = result.throws_deviation / math.sqrt(result.games)
    assert result.mean_throws == pytest.approx(throws, abs=3 * error + margin)
    assert result.draws / result.games == pytest.approx(0.2264 if game == "Goose" else 0, abs=0.004)
    assert sum(result.landings_by_cell.values()) > 10 * result.games
