import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from chalker import ChalkerError, Match
from chalker.analysis import solve, train
from chalker.analysis.compiled.network import ROW, estimate, new_mind
from chalker.analysis.compiled.position import load_state, new_positions
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.native import lean_kernel
from chalker.analysis.training.api import player_to_simulate
from chalker.match import timeline_of
from chalker.race import rulebook
from chalker.race.computer.inputs import MOST_ROWS, layout_of
from chalker.race.computer.network import Network
from chalker.race.computer.player_file import KnownRules, TrainedPlayer
from chalker.race.computer.search import Search
from chalker.race.computer.trained import forget_own, player_for
from chalker.race.referee.engine import engine_for
from chalker.race.spec import Route
from tests.race.generated import RICHER, any_rulebook

slow = pytest.mark.slow
SMALL = {"pieces": 2, "enterWith": [1, 2, 3]}
"""A form of Ur that no shipped player knows."""


@pytest.fixture(autouse=True)
def no_own_players():
    yield
    forget_own()


def random_states(engine, count):
    rng, state = Random(1), engine.start()
    for _ in range(count):
        if state.winners is not None:
            state = engine.start()
        elif state.moves:
            state = engine.move(state, rng.choice(state.moves))
        else:
            state = engine.throw(state, engine.random_throw(rng.random()))
        if state.winners is None:
            yield state


@lean_kernel
def estimate_natively(rules, position, mind):
    estimate(rules, position, mind.facts, mind.sight, mind.network)


@slow
def test_native_code_and_plain_python_give_the_same_estimate():
    games = [rulebook.load(name).spec for name in rulebook.BUILT_IN if name != "Snakes"]
    games += [rulebook.load(any_rulebook(seed)).spec for seed in (*range(12), *range(RICHER, RICHER + 24))]
    for spec in games:
        layout, engine, rules = layout_of(spec), engine_for(spec), compile_rules(spec, tuple(games))
        weights = np.random.default_rng(1).integers(-60, 60, layout.first_condition * ROW).astype("<i2")
        player = TrainedPlayer("Noise", KnownRules.of([spec]), layout, weights.tobytes())
        mind, network, (position,) = new_mind(rules, player), Network(engine, player), new_positions(rules, 1)
        for state in random_states(engine, 150):
            load_state(rules, position, state)
            estimate_natively(rules, position, mind)
            native = mind.network.chances[rules.side[: rules.seats]]
            assert network.chances(state) == pytest.approx(native, abs=1e-3), (spec, state)


@slow
def test_training_comes_near_to_perfect_play():
    match = Match("Ur", options=SMALL)
    rules, solution = timeline_of(match).rules, solve("Ur", options=SMALL)
    choices = [state for state in random_states(rules.engine, 4000) if len(state.moves) > 1]

    def loss(effort):
        train("Ur", options=SMALL, effort=effort, variants=False)
        network, total = Network(rules.engine, player_for(rules.spec)), 0
        for state in choices:
            worth = dict(solution._judge(match).rank(state))
            total += max(worth.values()) - worth[Search(rules.engine, network.chances, 1000).plans(state)[0].action]
        return total / len(choices)

    assert loss(0.02) < 0.0012 < loss(1e-9)


@slow
def test_the_seed_decides_the_player_and_the_threads_do_not():
    def content(**how):
        return train("Ludo", effort=0.003, **how).content

    assert content(workers=1) == content(workers=3) != content(seed=1)


@slow
@pytest.mark.parametrize("seed", [0, 3, 32, RICHER + 1, RICHER + 5])
def test_any_rulebook_is_learnt_and_played(seed):
    document, stages = any_rulebook(seed, seats=2), []
    train(document, effort=0.001, progress=lambda *stage: stages.append(stage))
    assert (stages[0], stages[-1]) == (("Compiling", 0), ("Training", 1))
    match = Match(document, seed=1)
    assert player_for(timeline_of(match).rules.spec)
    for _ in range(12):
        if hint := match.hint():
            match.play(hint["action"])


@slow
def test_a_simulation_gets_a_player_for_rules_that_have_none(monkeypatch):
    monkeypatch.setattr("chalker.analysis.training.api._EFFORT_TO_SIMULATE", 0.001)
    spec = rulebook.load("Ur", SMALL | {"pieces": 9}).spec
    assert player_to_simulate(spec).knows(spec)
    assert player_for(spec) is None


def test_very_long_routes_share_rows():
    routes = tuple(Route(str(length), tuple(range(length))) for length in range(993, 1001))
    spec = replace(rulebook.load("Ur").spec, routes=routes)
    layout = layout_of(spec)
    assert layout.stride > 1 and layout.fits(spec) and layout.first_condition < MOST_ROWS


@pytest.mark.parametrize(
    ("game", "how", "message"),
    [
        ("X01_501", {}, "only a race game can be trained"),
        ("Snakes", {"seats": 1}, "needs two sides"),
        ("Ur", {"effort": 0}, "effort must be"),
        ("Ur", {"effort": float("nan")}, "effort must be"),
        ("Ur", {"effort": "1"}, "effort must be"),
        ("Ur", {"seed": 0.5}, "seed must be"),
        ("Ur", {"workers": 0}, "workers must be"),
    ],
)
def test_bad_arguments_are_refused(game, how, message):
    with pytest.raises(ChalkerError, match=message):
        train(game, **how)


@slow
def test_the_command_saves_a_player_that_later_commands_use(chalker):
    (chalker.folder / "mine.yaml").write_text(
        "parent: royal-ur\nengine: {plugins: {royal-ur: {enterWith: [1, 2, 3]}}}\n"
    )
    answer = json.loads(chalker("train", "mine.yaml", "--effort", "0.001", "--json").stdout)
    assert (answer["file"], answer["variants"]) == (str(chalker.home / "players" / "mine.player"), 9)
    forget_own()
    chalker("score", "mine.yaml", typed="throw:2\n")
    assert player_for(rulebook.load(chalker.folder / "mine.yaml").spec).game == "mine"


def test_the_command_replaces_no_rulebook(chalker):
    (chalker.folder / "mine.md").write_text("---\nparent: royal-ur\n---\n")
    assert "no output replaces" in chalker("train", "Ur", "--output", "mine.md", exits=2).stderr
