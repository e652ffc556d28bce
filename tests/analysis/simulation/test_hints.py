"""What only spares the compiled rules work changes no game."""

from collections import Counter

import pytest

from chalker.analysis import simulate
from chalker.analysis.compiled import hints
from chalker.analysis.compiled.chance import any_bit
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.native import kernel
from chalker.analysis.simulation import course
from chalker.race import supported
from chalker.race.referee.engine import STALL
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


@pytest.mark.parametrize("dice", [[[0, 1, 3], [0, 1, 3]], [[1, 2]] * 4, [[1, 2, 3], [2, 5], [1, 4]]])
def test_split_dice_are_spent_alike_whether_or_not_their_hands_are_listed(dice, monkeypatch):
    def figures():
        return simulate("Chaupar", 50, seed=1, throw={"dice": dice, "split": True}, max_throws=1100)

    rules = load("Chaupar", {"throw": {"dice": dice, "split": True}})
    assert compile_rules(rules.spec).hand_dealt.any()
    listed = figures()
    monkeypatch.setattr(hints, "fill_hand_tables", lambda rules, engine: None)
    assert figures() == listed


@pytest.mark.parametrize("seeds", mostly_slow([range(30), range(RICHER, RICHER + 150)]))
def test_games_end_at_the_same_throw_whether_or_not_they_are_watched(seeds, monkeypatch):
    """Only a watched game looks at the limit and for a stall before every throw."""

    def counts():
        results = [simulate(config, 20, seed=1, max_throws=1100, workers=1) for config in configs]
        return [(result.wins, result.draws, result.capped, result.lengths) for result in results]

    usual = compile_rules(load("Senet").spec).sizes
    configs = [config for config in map(any_rulebook, seeds) if compile_rules(from_config(config).spec).sizes == usual]
    watched = counts()
    assert any(capped for _, _, capped, _ in watched)
    assert any(draws and STALL in lengths for _, draws, _, lengths in watched)
    monkeypatch.setattr(course, "WATCHED_GAMES", 0)
    assert counts() == watched


@kernel
def bit_drawn(half, byte):
    return any_bit(half, byte)


def test_each_candidate_is_as_likely_as_another():
    halves = [((2 * n + 1) << 32) // (2 * 840) for n in range(840)]  # Evenly spread, and 1 to 8 all divide 840.
    for byte in range(1, 256):
        bits = [bit for bit in range(8) if byte >> bit & 1]
        assert Counter(bit_drawn(half, byte) for half in halves) == dict.fromkeys(bits, 840 // len(bits))
