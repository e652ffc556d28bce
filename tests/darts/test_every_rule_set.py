"""What every built-in darts game must do."""

import ast
import sys
from pathlib import Path
from random import Random

import pytest

from chalker import IllegalAction, Match
from chalker.darts import __all__ as PUBLIC
from chalker.darts import games
from chalker.darts.loading.registry import BUILT_IN
from chalker.match import timeline_of
from tests.darts.chalking import NAMES, each

pytestmark = pytest.mark.parametrize("game", BUILT_IN)

SHORT = {
    "X01": {"start_score": 101, "double_out": True},
    "Cricket": {"lowest": 19},
    "Tactics": {"lowest": 19, "cut_throat": True},
    "MickeyMouse": {"lowest": 19},
    "Gotcha": {"goal": 101},
    "Checkout121": {"attempts": 2},
    "Killer": {"lives": 1},
    "Legs": {"lives": 1},
    **{game: {"rounds": 3} for game in ("CountUp", "Baseball", "Golf", "ScoreAt20")},
}


def by_computers(game, levels, seed, **options):
    match = Match(game, NAMES[: len(levels)], computers=levels, seed=seed, **options)
    while action := match.computer_action():
        match.play(action)
    return match


def test_the_better_computer_wins(game):
    winners = [by_computers(game, [20, 110], seed, **SHORT.get(game, {})).view()["winners"] for seed in range(3)]
    assert winners.count([1]) >= 2


def test_it_plays_the_same_as_a_users_own_file(game):
    """So the engine knows no game by its name, and every hook passes the checks on users' modules."""
    options = {"computers": [70, 90, 80], "seed": 1, **SHORT.get(game, {})}
    ours = Match(game, NAMES[:3], **options)
    theirs = Match(Path(games.__file__).with_name(f"{BUILT_IN[game]}.py"), NAMES[:3], **options)
    names = {"game": "", "rule_set": ""}
    assert timeline_of(theirs).rules.details() == timeline_of(ours).rules.details()
    while action := ours.computer_action():
        ours.play(action)
        theirs.play(action)
        if len(ours.history()) % 25 == 1:
            assert theirs.view() | names == ours.view() | names
    assert timeline_of(theirs).report() == timeline_of(ours).report()


def test_it_imports_only_the_public_interface_and_other_games(game):
    source = Path(games.__file__).with_name(f"{BUILT_IN[game]}.py").read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            assert {each.name for each in node.names} <= sys.stdlib_module_names
        elif isinstance(node, ast.ImportFrom) and node.module == "chalker.darts":
            assert {each.name for each in node.names} <= set(PUBLIC)
        elif isinstance(node, ast.ImportFrom):
            assert node.module.partition(".")[0] in sys.stdlib_module_names or node.module.startswith(games.__name__)


def test_any_mend_can_be_viewed_undone_and_saved(game):
    rng = Random(game)
    match = Match(game, NAMES[:4], teams=[1, 1, 2, 3], legs_to_win=3, **SHORT.get(game, {}))

    def darts():
        likely = [key["action"] for key in match.view()["pad"]] or ["T20", "D20", "S1", "D10", "V41"]
        return [rng.choice([*likely, *likely, "end", "MISS"]) for _ in range(3)]

    mends = 0
    for _ in range(40):
        view, thrown = match.view(), darts()
        visit = rng.randint(1, view["last_visit"]["number"]) if view["last_visit"] else 1
        whole = "+".join(thrown)
        forms = [f"mend:{visit}={whole}", f"mend:{visit}.2={thrown[0]}", f"insert:{visit}={whole}", f"remove:{visit}"]
        for action in [rng.choice(forms)] if rng.random() < 0.3 else thrown:
            try:
                match.play(action)
            except IllegalAction:
                continue
            if action in forms:
                mends += 1
                numbers = [each["number"] for each in timeline_of(match).report()["visits"]]
                assert numbers == list(range(1, len(numbers) + 1))
    assert mends
    assert Match.loads(match.dumps()).view() == match.view()


def test_a_mend_that_changes_nothing_changes_nothing(game):
    match = by_computers(game, [60, 80], 2, fixed_legs=2, **SHORT.get(game, {}))
    before = each(match, "stats"), match.result()
    first = "+".join(timeline_of(match).report()["visits"][0]["darts"])
    for actions in ([f"mend:1={first}"], ["insert:1=MISS+end", "remove:1"]):
        for action in actions:
            match.play(action)
        assert (each(match, "stats"), match.result()) == before
