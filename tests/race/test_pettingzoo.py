import copy
import pickle
import subprocess
import sys
from itertools import count
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

from chalker import IllegalAction, Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.match import timeline_of
from chalker.pettingzoo import RaceEnv, env
from tests.marks import mostly_slow
from tests.race.generated import RICHER, any_rulebook

BUILT_IN = ["Ur", *(name for name in Catalogue().names() if name != "Ur" and Catalogue().find(name).family == "race")]
SEEDS = [seed for pair in zip(range(RICHER, RICHER + 20), range(20), strict=True) for seed in pair]

# PettingZoo gives this advice to every environment with a mask, but for its own, which it lists by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


def started(game, seed=0, **settings):
    made = RaceEnv(game, **settings)
    made.reset(seed=seed)
    return made


def generated(seed):
    """The first from this seed on that is not drawn at the start."""
    return next(document for document in map(any_rulebook, count(seed, 100)) if Match(document).legal_actions())


def decisions(made, rng):
    """Plays at random, pausing before each action."""
    while names := made.action_names():
        yield
        made.step(rng.choice(list(names)))


def finish(made, rng):
    for _ in decisions(made, rng):
        pass
    return made


def part(made, name, agent=None):
    return made.observe(agent or made.agent_selection)["observation"][made.observation_parts[name]].tolist()


def passes_the_tests_of_pettingzoo(game, **settings):
    api_test(env(game, **settings), num_cycles=100)
    seed_test(lambda: env(game, **settings), num_cycles=30)


@pytest.mark.parametrize("game", mostly_slow(BUILT_IN))
def test_built_in_games_pass_the_tests_of_pettingzoo(game):
    passes_the_tests_of_pettingzoo(game)


@pytest.mark.parametrize("seed", mostly_slow(SEEDS))
def test_generated_games_pass_the_tests_of_pettingzoo(seed):
    passes_the_tests_of_pettingzoo(generated(seed))


def moves_offered(made):
    """Every move that some run of actions leads to."""
    moves = []
    for number, name in made.action_names().items():
        if name.startswith("take:"):
            twin = copy.deepcopy(made)
            twin.step(number)
            moves += moves_offered(twin)
        else:
            moves.append(name)
    return moves


@pytest.mark.parametrize("game", mostly_slow(["Chaupar", "Yut", *SEEDS]))
def test_each_legal_move_is_offered_exactly_once(game):
    made, seen = started(game if isinstance(game, str) else generated(game), max_throws=15), set()
    for _ in decisions(made, Random(0)):
        if (place := len(made.match.history())) not in seen:
            seen.add(place)
            assert sorted(moves_offered(made)) == sorted(made.match.legal_actions())
        assert np.flatnonzero(made.last()[0]["action_mask"]).tolist() == list(made.action_names())


@pytest.mark.parametrize("seed", mostly_slow(SEEDS))
def test_positions_that_look_the_same_are_the_same(seed):
    made, known, rng = RaceEnv(generated(seed), max_throws=30), {}, Random(seed)
    for episode in range(10):
        made.reset(seed=episode)
        for _ in decisions(made, rng):
            timeline, seen = timeline_of(made.match), made.observe(made.agent_selection)
            state, spec = timeline.state, timeline.rules.spec
            captured = state.captured if spec.capture_gate or spec.capture_to_finish else None
            facts = state.pieces, state.turn, captured, state.skips, state.hand, state.owed, state.streak, state.tries
            truth = facts, made.action_names()
            assert known.setdefault(seen["observation"].tobytes(), truth) == truth
            assert made.observation_space(made.agent_selection).contains(seen)


def test_each_seat_sees_itself_first():
    made = started("Ur", pieces=2)
    while len(made.match.history()) < 8:
        made.step(min(made.action_names()))
    rows = [[0] * 16, [0] * 16]
    for row, player in zip(rows, made.match.view()["players"], strict=True):
        for _, step in player["pieces"]:
            row[step + 1] += 1
    assert rows[0] != rows[1]
    assert part(made, "pieces", "player_0") == rows[0] + rows[1]
    assert part(made, "pieces", "player_1") == rows[1] + rows[0]
    waiting = next(agent for agent in made.agents if agent != made.agent_selection)
    assert (part(made, "turn"), part(made, "turn", waiting)) == ([1, 0], [0, 1])
    assert not made.observe(waiting)["action_mask"].any()


def test_partners_win_together():
    made = started("Ludo", pieces=1, teams=[[0, 2], [1, 3]])
    assert part(made, "partners", "player_1") == [1, 0, 1, 0]
    winners = finish(made, Random(0)).match.view()["winners"]
    assert len(winners) == 2
    assert list(made.rewards.values()) == [1 if seat in winners else -1 for seat in range(4)]
    assert all(made.terminations.values()) and not any(made.truncations.values())


def test_a_long_game_is_truncated_with_no_reward():
    made = finish(started("Ur", max_throws=9), Random(0))
    assert sum(entry["action"].startswith("throw") for entry in made.match.history()) == 9
    assert made.last()[1:4] == (0, False, True)


def test_a_match_at_its_limit_is_truncated(monkeypatch):
    monkeypatch.setattr("chalker.core.timeline.MAX_ACTIONS", 7)
    assert finish(started("Ur"), Random(0)).last()[1:4] == (0, False, True)


def test_a_pass_is_the_last_action():
    made = started("Ur", mayDecline=True)
    made.step(made.action_space("player_0").n - 1)
    assert "pass" in [entry["action"] for entry in made.match.history()]


def test_computer_seats_are_played_for_the_agent():
    settings = {"players": ["Robo", "Agent"], "computers": {"Robo": "easy"}, "pieces": 2}
    made = finish(started("Ur", **settings), Random(0))
    assert made.agents == ["player_1"]
    assert made.rewards == {"player_1": 1 if made.match.view()["winners"] == [1] else -1}
    passes_the_tests_of_pettingzoo("Ur", **settings)


def test_one_seed_gives_a_run_of_different_games():
    def two_games(seed):
        made = started("Ur", seed, pieces=2)
        first = finish(made, Random(0)).match.history()
        made.reset()
        return first, finish(made, Random(0)).match.history()

    first, second = two_games(np.int64(5))
    assert first != second
    assert two_games(5) == (first, second) != two_games(6)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda made: pickle.loads(pickle.dumps(made))])
def test_a_copy_plays_on_alike_and_apart(duplicate):
    made = env("Yut", pieces=2)
    made.reset(seed=1)
    twin = duplicate(made)
    made.match.play(made.match.legal_actions()[0])
    assert finish(made, Random(0)).match.history() == finish(twin, Random(0)).match.history()


@pytest.mark.parametrize("action", [5, -1, 99, None, False, 0.0, "in-a1", np.array([0, 0])])
def test_an_illegal_action_changes_nothing(action):
    made = started("Ur")
    before = made.match.history()
    with pytest.raises(IllegalAction, match=r"The mask allows 0 \(in-"):
        made.step(action)
    assert made.match.history() == before


def test_an_illegal_action_can_be_made_to_lose():
    made = TerminateIllegalWrapper(env("Ur"), illegal_reward=-1)
    made.reset(seed=0)
    agent = made.agent_selection
    made.step(5)
    assert made.rewards[agent] == -1 and made.terminations[agent]


def test_it_renders(capsys):
    assert "[red]Ann" in started("Ur", players=["[red]Ann", "Bo"], render_mode="ansi").render()
    started("Ur", render_mode="human")
    assert "Royal Game of Ur" in capsys.readouterr().out
    render_test(lambda render_mode: env("Ur", render_mode=render_mode))


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("X01_501", {}, "only race games"),
        ("Ur", {"computers": ["easy", "easy"]}, "at least one for an agent"),
        ("Ur", {"render_mode": "rgb_array"}, "ansi"),
        ("Ur", {"max_throws": 0}, "max_throws"),
        ("Ur", {"seed": 1}, "reset"),
    ],
)
def test_bad_settings_are_named(game, settings, message):
    with pytest.raises(SetupError, match=message):
        env(game, **settings)


@pytest.mark.slow
def test_the_missing_extra_is_named():
    program = "import sys; sys.modules['pettingzoo'] = None; import chalker.pettingzoo"
    assert (
        "chalker[pettingzoo]" in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
