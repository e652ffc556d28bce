"""Reviewing a game, and the two commands."""

import json
from random import Random
from statistics import fmean, linear_regression

import pytest

from chalker import ChalkerError, Match
from chalker.analysis import estimating, review, solve
from chalker.match import timeline_of


@pytest.fixture(scope="module")
def solution():
    return solve("Ur", pieces=2)


def played(game, choose=None, actions=10_000, **options):
    match, rng = Match(game, seed=4, **options), Random(4)
    for _ in range(actions):
        if legal := match.legal_actions():
            match.play(choose(match) if choose and match.view()["turn"] == 0 else rng.choice(legal))
    return match


@pytest.mark.parametrize(("game", "pieces"), [("Ur", 2), ("Nyout", 1)])
def test_luck_and_cost_account_for_the_whole_result(game, pieces):
    solution, match = solve(game, pieces=pieces), played(game, pieces=pieces)
    first, second = review(match, solution).players
    swing = solution.win_chances(match)[0] - solution.win_chances(Match(game, pieces=pieces))[0]
    assert swing == pytest.approx(first.luck - second.luck - first.cost + second.cost, abs=1e-5)


def test_perfect_play_costs_nothing(solution):
    result = review(played("Ur", solution.best_action, pieces=2), solution)
    perfect, careless = result.players
    assert result.exact
    assert (perfect.cost, perfect.mistakes) == (0, 0)
    assert careless.cost > 0 < careless.mistakes <= careless.decisions


def test_a_move_is_held_against_the_best_one(solution):
    match = Match("Ur", pieces=2)
    for action in ("throw:4", "in", "throw:2"):
        match.play(action)
    best, worst = solution.rank(match)
    match.play(worst.action)
    forced, mistake = review(match, solution).moves
    assert (forced.choices, forced.cost) == (1, 0)
    assert (mistake.number, mistake.player, mistake.hand, mistake.best) == (4, 0, (2,), best.action)
    assert mistake.cost == pytest.approx(best.win_chance - worst.win_chance)
    match.undo()
    assert len(review(match, solution).moves) == 1


def test_setting_up_a_position_is_neither_luck_nor_a_move(solution):
    match = Match("Ur", pieces=2)
    match.play("set:1/off/")
    result = review(match, solution)
    assert (result.moves, [player.luck for player in result.players]) == ((), [0, 0])


@pytest.mark.parametrize("game", ["Ur", "Senet", "Nyout", "Pachisi", "Chaupar", "Ludo"])
def test_any_race_game_gets_an_estimate(game):
    match = played(game, actions=16)
    result = review(match)
    assert not result.exact
    log = [entry["action"] for entry in match.history()]
    assert [move.action for move in result.moves] == [action for action in log if not action.startswith("throw")]
    assert all(0 <= move.win_chance <= move.win_chance + move.cost <= 1 for move in result.moves)
    assert any(player.luck for player in result.players)


def test_estimated_luck_averages_zero():
    match, mean = Match("Ur"), 0
    for throw, chance in match.chances().items():
        match.play(throw)
        mean += chance * review(match).players[0].luck
        match.undo()
    assert mean == pytest.approx(0, abs=1e-9)


def test_estimated_luck_is_its_true_size_and_within_its_stated_error(solution):
    exact, estimated = [], []
    for seed in range(12):
        match, rng = Match("Ur", seed=seed, pieces=2), Random(seed)
        while legal := match.legal_actions():
            match.play(rng.choice(legal))
        exact += review(match, solution).players
        estimated += review(match).players
    assert {player.luck_error for player in exact} == {0}
    slope, _ = linear_regression(*([player.luck for player in players] for players in (exact, estimated)))
    assert slope == pytest.approx(1, abs=0.15)
    misses = [(ours.luck - true.luck) / ours.luck_error for true, ours in zip(exact, estimated, strict=True)]
    assert 0.1 < fmean(miss**2 for miss in misses) < 2


@pytest.mark.slow
def test_a_long_game_of_chaupar_is_judged_from_few_positions(monkeypatch):
    match, judged = played("Chaupar"), []
    estimate = estimating.best_estimate(timeline_of(match).rules.engine)
    monkeypatch.setattr(estimating, "best_estimate", lambda engine: lambda state: judged.append(1) or estimate(state))
    result = review(match)
    assert len(result.moves) < len(judged) < 2 * sum(move.choices for move in result.moves)


def test_a_review_says_when_no_trained_player_knows_the_rules():
    assert review(played("Ur", actions=4)).trained
    assert not review(played("Ur", actions=4, throw={"lots": 7})).trained


def test_other_games_and_other_rules_are_refused(solution):
    with pytest.raises(ChalkerError, match="only a race game can be reviewed"):
        review(Match("Cricket", ["Ann", "Bo"]))
    with pytest.raises(ChalkerError, match="other rules"):
        review(Match("Ur"), solution)


def test_a_file_s_name_is_no_match_or_solution():
    with pytest.raises(ChalkerError, match="only a Match"):
        review("game.json")
    with pytest.raises(ChalkerError, match="a solution comes from"):
        review(Match("Ur"), "ur.table")


def test_the_commands(chalker, home, solution):
    chalker.env["CHALKER_HOME"] = str(home)
    solved = json.loads(chalker("solve", "Ur", "--set", "pieces=2", "--json").stdout)
    assert (solved["states"], round(solved["win_chances"][0], 6)) == (12_990, 0.518573)
    assert solved["seconds"] > 0
    again = chalker("solve", "Ur", "--set", "pieces=2").stdout
    assert "already solved" in again
    assert "0.518573" in again
    assert solved["table"] in again

    match = played("Ur", players=["[b]Ann", "Bo"], pieces=2)
    (chalker.folder / "game.json").write_text(match.dumps())
    exact = json.loads(chalker("review", "game.json", "--table", solved["table"], "--json").stdout)
    assert exact["exact"]
    assert exact["players"][0]["luck"] == pytest.approx(review(match, solution).players[0].luck)
    estimate = chalker("review", "game.json").stdout
    assert "estimate" in estimate
    assert "[b]Ann" in estimate
    assert "standard error" in " ".join(estimate.split())
    assert "estimate" not in chalker("review", "game.json", "--table", solved["table"]).stdout
    assert "not a table" in chalker("review", "game.json", "--table", "game.json", exits=2).stderr
    assert "too large" in chalker("solve", "Senet", exits=2).stderr
