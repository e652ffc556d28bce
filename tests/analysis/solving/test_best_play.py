"""The solvers against published figures, an independent brute force, and each other."""

from random import Random

import pytest

from chalker import Match
from chalker.analysis import solve
from tests.analysis.solving.brute_force import BruteForce
from tests.analysis.solving.rulebooks import LINE, mirrored, write
from tests.marks import mostly_slow
from tests.race.generated import RICHER, write_rulebook

FORK = {"line": LINE, "cut": [*LINE[:3], [1, 3], LINE[5]]}
OWN_ENDS = {"routes": {"one": LINE[:4], "two": [*LINE[:3], [1, 3]]}, "seatRoutes": ["one", "two"]}
KINDS = {
    "ludo": {
        "throw": {"dice": [[1, 2, 3]], "again": [3], "forfeitAfter": 3},
        "blockedRethrow": True,
        "enterWith": [3],
        "enterAt": "first",
        "stack": "share",
        "blockSize": 2,
        "routes": {"line": LINE[:4]},
    },
    "senet": {
        "start": [[LINE[0], LINE[2]], [LINE[1], LINE[3]]],
        "contact": "swap",
        "pairsSafe": True,
        "blockade": 2,
        "whenBlocked": "backward",
        "sendBack": {"from": LINE[4], "to": LINE[1]},
        "throw": {"lots": 2, "scores": {"0": 3}, "again": [1]},
    },
    "banked stacks": {
        "routes": {"line": LINE[:3]},
        "throw": {"dice": [[1] * 10 + [2] * 9 + [3]], "again": [3], "bank": True},
        "stack": "together",
        "immunity": "size",
        "captureRethrow": True,
        "bearOff": "over",
    },
    "banked run with a limit": {"pieces": 1, "throw": {"lots": 2, "again": [0, 2], "bank": True, "forfeitAfter": 3}},
    "shortcut": {"routes": FORK, "shortcuts": [{"at": LINE[2], "take": "cut"}], "bearOff": "over", "stack": "together"},
    "split dice": {"throw": {"dice": [[0, 1, 2], [1, 3]], "split": True}, "routes": {"line": LINE[:5]}},
    "several home routes": {"routes": FORK, "seatRoutes": [["line", "cut"], "line"], "pieces": 1},
    "capture to finish": {"captureToFinish": True, **OWN_ENDS},
    "standoff": {"mayDecline": True, "safe": [LINE[1]], "mustStop": [LINE[1]], "routes": {"line": LINE[:4]}},
    "dead end in a lane": {"throw": {"dice": [[2, 3]]}, **OWN_ENDS},
    "skips": {"skips": [{"at": LINE[1], "turns": 2}, {"at": LINE[3], "turns": 1}], "rethrow": [LINE[3]], "pieces": 1},
    "tries": {
        "throw": {"dice": [[0, 1, 2, 3]], "again": [3], "forfeitAfter": 2},
        "enterWith": [2],
        "blockedRethrow": True,
        "tries": 3,
        "routes": {"line": LINE[:4]},
    },
    "duties with split dice": {
        "must": ["clearStart", "enter"],
        "throw": {"dice": [[1, 2], [1, 3]], "split": True},
        "bearOff": "over",
        "routes": {"line": LINE[:4]},
    },
    "fill": {
        "routes": {"one": LINE[:4], "two": [*LINE[:2], [1, 2], [1, 3]]},
        "seatRoutes": ["one", "two"],
        "bearOff": "fill",
    },
    "restart at a gate": {
        "routes": {"line": LINE[:4]},
        "share": [LINE[0]],
        "contact": "restart",
        "captureGate": {"step": 3, "loopTo": 0},
    },
    "leap by faces": {
        "throw": {"dice": [[1, 2, 3], [1, 2]]},
        "leaps": [{"from": LINE[1], "with": [2, 2], "to": "off"}],
        "bearOff": "bounce",
        "pieces": 1,
    },
    "start pile": {"start": [[LINE[1], LINE[1]], []]},
}


def check_every_state(game, **options):
    solution = solve(game, **options)
    truth = BruteForce(Match(game, **options), solution.win_chances, most_states=20_000)
    assert truth.worst_error() <= solution.error + 1e-9
    assert solution.error < 2e-6
    return solution


def test_two_piece_ur_gives_the_published_figure():
    assert solve("Ur", pieces=2).win_chances(Match("Ur", pieces=2)) == pytest.approx([0.518573, 0.481427], abs=1e-6)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_rule_agrees_with_brute_force(kind, tmp_path):
    solution = check_every_state(write(tmp_path, **KINDS[kind]))
    assert solution.draws == (kind in ("capture to finish", "standoff", "dead end in a lane"))


@pytest.mark.parametrize("seed", mostly_slow(range(16), slice(3)))
def test_games_of_urs_kind_agree_with_brute_force(seed, tmp_path):
    check_every_state(write(tmp_path, **mirrored(seed)))


@pytest.mark.parametrize("seed", mostly_slow([1, 2, 3, 7, 8, 10, 11, 13, 14, 18, 20, 22, 23, 25, 28], slice(5)))
def test_generated_rulebooks_agree_with_brute_force(seed, tmp_path):
    check_every_state(write_rulebook(seed, tmp_path, seats=2, pieces=1 + (seed % 3 == 0)))


# The seeds whose games are small enough for brute force, and not over at once.
SMALL = [1, 5, 9, 10, 11, 14, 20, 22, 23, 25, 26, 27, 29, 31, 34, 37, 38, 41, 43, 47, 48, 52, 53, 55, 56, 58, 59, 62]


@pytest.mark.slow
@pytest.mark.parametrize("seed", mostly_slow(SMALL, slice(3)))
def test_richer_rulebooks_agree_with_brute_force(seed, tmp_path):
    check_every_state(write_rulebook(RICHER + seed, tmp_path, seats=2, pieces=1 + (seed % 3 == 0)))


def test_a_skip_count_that_no_game_reaches_is_solved_too(tmp_path):
    game = write(tmp_path, **KINDS["skips"])
    match = Match(game, position={"pieces": [[["line", 0]], [["line", 2]]], "skips": [3, 5]})
    assert BruteForce(match, solve(game).win_chances).worst_error() < 1e-7


@pytest.mark.parametrize("game", mostly_slow(["Ur", "Senet"]))
def test_one_piece_built_in_games_agree_with_brute_force(game):
    check_every_state(game, pieces=1)


def positions_of_random_games(game, count, **options):
    for seed in range(count):
        match, rng = Match(game, seed=seed, **options), Random(seed)
        while actions := match.legal_actions():
            yield match
            match.play(rng.choice(actions))


@pytest.mark.parametrize(("game", "pieces"), mostly_slow([("Ur", 2), ("Ur_Masters", 2), ("Ur_Blitz", 2)]))
def test_the_two_solvers_agree(game, pieces):
    """A blockade longer than any move changes nothing, but only the general solver takes one."""
    lanes, general = solve(game, pieces=pieces), solve(game, pieces=pieces, blockade=9)
    assert 2 * lanes.states == general.states
    games = (positions_of_random_games(game, 5, pieces=pieces, **more) for more in ({}, {"blockade": 9}))
    for one, other in zip(*games, strict=True):
        assert lanes.win_chances(one) == pytest.approx(general.win_chances(other), abs=lanes.error)


@pytest.mark.parametrize(
    ("game", "pieces", "first"), [pytest.param("Senet", 2, 0.506496, marks=pytest.mark.slow), ("Nyout", 1, 0.507475)]
)
def test_each_value_is_the_mean_or_best_of_the_next(game, pieces, first):
    solution = solve(game, pieces=pieces)
    assert solution.win_chances(Match(game, pieces=pieces))[0] == pytest.approx(first, abs=1e-6)

    def after(match, action, seat):
        match.play(action)
        chance = solution.win_chances(match)[seat]
        match.undo()
        return chance

    for match in positions_of_random_games(game, 4, pieces=pieces):
        seat, throws = match.view()["turn"], match.chances()
        expected = (
            sum(chance * after(match, throw, seat) for throw, chance in throws.items())
            if throws
            else max(after(match, action, seat) for action in match.legal_actions())
        )
        assert solution.win_chances(match)[seat] == pytest.approx(expected, abs=1e-6)


def test_a_position_that_no_game_reaches_is_solved_too(tmp_path):
    """A piece stands on the shortcut's route before the fork, so it cannot choose the long way."""
    game = write(tmp_path, **KINDS["shortcut"] | {"pieces": 1})
    match = Match(game, position={"turn": 1, "pieces": [[["cut", 0]], [["line", 1]]]})
    assert BruteForce(match, solve(game).win_chances).worst_error() < 1e-7


def test_one_thread_and_several_agree():
    match = Match("Ur", pieces=3)
    assert solve("Ur", pieces=3, workers=1).win_chances(match) == solve("Ur", pieces=3, workers=4).win_chances(match)


def test_finished_games_and_draws(tmp_path):
    game = write(tmp_path, pieces=1, throw={"dice": [[2, 3]]})
    solution = solve(game)
    # From step 5 a piece never bears off.
    for steps, chances in (((6, 0), [1, 0]), ((0, 6), [0, 1]), ((5, 4), [0, 1])):
        match = Match(game, position={"pieces": [[["line", step]] for step in steps]})
        assert solution.win_chances(match) == pytest.approx(chances)
    stuck = write(tmp_path, pieces=1, throw={"dice": [[2, 4]]})
    assert solve(stuck).win_chances(Match(stuck)) == [0, 0]


def test_moves_are_ranked_and_perfect_play_beats_random_play():
    solution, match = solve("Ur", pieces=2), Match("Ur", pieces=2)
    assert (solution.rank(match), solution.best_action(match)) == ([], "throw")
    for action in ("throw:4", "in", "throw:2"):
        match.play(action)
    best, other = solution.rank(match)
    assert best.win_chance == solution.win_chances(match)[0] > other.win_chance
    wins = 0
    for seed in range(200):
        match, rng = Match("Ur", pieces=2, seed=seed), Random(seed)
        while action := solution.best_action(match):
            assert {choice.action for choice in solution.rank(match)} == set(match.legal_actions()) - {"throw"}
            match.play(action if match.view()["turn"] == 0 else rng.choice(match.legal_actions()))
        wins += match.view()["winners"] == [0]
    assert wins > 120


def test_perfect_play_does_not_dawdle_in_a_won_game(tmp_path):
    game = write(tmp_path, pieces=1, mayDecline=True, safe=[LINE[5]], throw={"dice": [[2, 3]]})
    match = Match(game, position={"pieces": [[["line", 4]], [["line", 5]]]})
    match.play("throw:2")
    assert solve(game).best_action(match) != "pass"
