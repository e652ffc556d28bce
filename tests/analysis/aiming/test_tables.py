"""If these fail after a change to the model, run `python -m chalker.analysis.aiming.make_tables`."""

import numpy as np
import pytest

from chalker.analysis.aiming import x01
from chalker.analysis.aiming.make_tables import make_level
from chalker.analysis.aiming.named_spots import named_spots
from chalker.darts.coach import Position, tables
from chalker.darts.coach.spots import SPOTS
from chalker.darts.dart import DARTS


@pytest.mark.slow
@pytest.mark.parametrize("level", [0, 7, 13, 19])
def test_the_shipped_tables_match_the_code(level):
    """Another processor may round a last digit, or settle a tie, the other way."""
    fresh = make_level(level)
    for out in tables.OUT_RULES:
        policy, hazards = (
            np.frombuffer(fresh.blocks[tables.block_name(kind, level, out)], np.uint8) for kind in ("policy", "hazards")
        )
        assert (policy != np.frombuffer(tables.block("policy", level, out), np.uint8)).mean() < 0.002
        shipped = np.frombuffer(tables.block("hazards", level, out), np.uint8)
        assert (np.abs(hazards.cumsum(dtype=np.uint8).astype(int) - shipped.cumsum(dtype=np.uint8)) > 1).mean() < 0.005
        threats, visits = (fresh.blocks[tables.block_name(kind, level, out)] for kind in ("threats", "visits"))
        shipped = np.frombuffer(tables.block("threats", level, out), np.uint8)
        assert (np.frombuffer(threats, np.uint8) != shipped).sum() < 0.05 * np.count_nonzero(shipped)
        shipped = np.frombuffer(tables.block("visits", level, out), "<f2")
        assert np.isclose(np.frombuffer(visits, "<f2"), shipped, rtol=0.01, atol=0.001).mean() > 0.99
    for players, average in enumerate(fresh.averages, 1):
        assert tables.averages(players)[level] == pytest.approx(average, abs=0.02)


@pytest.mark.slow
def test_every_level_has_the_hit_chances_of_every_spot():
    for level, sigma in enumerate(tables.SIGMAS):
        shipped = [[tables.hit_chances(level, spot).get(bed, 0) for bed in DARTS] for spot in range(len(SPOTS))]
        assert np.abs(shipped - named_spots(sigma).chances).max() < 0.01


def test_every_position_is_looked_up_where_it_was_stored():
    level = 10
    policy = x01.solve(named_spots(tables.SIGMAS[level]), 200, "double").policy
    same = [
        tables.spot_index(level, "double", Position(start - scored, darts, start)) == policy[start, darts, scored]
        for start in range(2, 201)
        for darts in (1, 2, 3)
        for scored in range(min(60 * (3 - darts), start - 2) + 1)
    ]
    assert np.mean(same) > 0.998
