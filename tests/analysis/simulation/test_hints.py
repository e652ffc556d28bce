"""What only spares the compiled rules work changes no game."""

from collections import Counter

import pytest

from chalker.analysis import simulate
from chalker.analysis.compiled.chance import any_bit
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.native import kernel
from chalker.race import supported
from chalker.race.rulebook import from_config, load
from tests.marks import mostly_slow
from tests.race.generated import RICHER, any_rulebook

FROM_FIRST_RELEASE = [
    ("Senet", [136, 164], 57346, [4670, 4542]),
    ("Nyout", [147, 153], 16622, [830, 877]),
    ("Pachisi", [91, 56, 87, 66], 209091, [803, 727, 727, 677]),
    ("PachisiTwoPlayer", [158, 142], 180046, [997, 937]),
    ("Chaupar", [142, 140, 142, 140], 37431, [771, 711, 705, 703]),
    ("Ludo", [68, 72, 92, 68], 124675, [1313, 1413, 1247, 1343]),
]


@pytest.mark.parametrize(("game", "wins", "throws", "captures"), FROM_FIRST_RELEASE)
def test_a_seed_gives_the_games_that_it_gave_in_the_first_release(game, wins, throws, captures):
    result = simulate(game, 300, seed=1)
    assert (result.wins, round(result.mean_throws * 300), result.captures) == (wins, throws, captures)


@pytest.mark.parametrize("seeds", mostly_slow([range(8), range(8, 40), range(RICHER, RICHER + 60)]))
def test_the_games_are_the_same_without_hints(seeds, monkeypatch):
    def figures():
        return [simulate(config, 50, seed=1, max_throws=1100, workers=1) for config in configs]

    def are_alike(rules):
        """Under a duty the marks draw a move another way; and tables of another size need compiling."""
        return rules.has_marks and not rules.duties and rules.sizes == compile_rules(load("Senet").spec).sizes

    configs = [config for config in map(any_rulebook, seeds) if are_alike(compile_rules(from_config(config).spec))]
    with_hints = figures()
    monkeypatch.setattr(supported, "MARKED_MOVES", set())
    monkeypatch.setattr(supported, "DOORWAYS", set())
    assert with_hints
    assert figures() == with_hints


@kernel
def bit_drawn(half, byte):
    return any_bit(half, byte)


def test_each_candidate_is_as_likely_as_another():
    halves = [((2 * n + 1) << 32) // (2 * 840) for n in range(840)]  # Evenly spread, and 1 to 8 all divide 840.
    for byte in range(1, 256):
        bits = [bit for bit in range(8) if byte >> bit & 1]
        assert Counter(bit_drawn(half, byte) for half in halves) == dict.fromkeys(bits, 840 // len(bits))
