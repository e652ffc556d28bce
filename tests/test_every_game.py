"""What every game in the catalogue must do, in positions reached by seeded random play.

Seed 0 plays a game as it comes, and the others change some of its declared options.
"""

import contextlib
import json
import re
from random import Random

import pytest

from chalker import IllegalAction, Match
from chalker.catalogue.games import Catalogue
from chalker.core.result import Result
from tests.marks import mostly_slow
from tests.playing import GAMES, match_with_options, new_match, play_randomly, random_action

pytestmark = pytest.mark.parametrize("game", mostly_slow(GAMES, slice(None, None, 5)))
seeds = pytest.mark.parametrize("seed", mostly_slow([1, 0, 2]))

ACTIONS_OF_ALL_GAMES = [
    *("T20", "D25", "T21", "V180", "V179", "V40/2", "bust", "26", "red", "black", "foul4", "foul7:reds=3", "again"),
    *("free", "newframe", "outofturn:9", "throw", "throw:3", "throw:99", "throw:1+2+5", "a1-b1", "pass"),
    *("", " ", "?", "T20 T20", "=1", "\x1b[2J", "\u0663", "\u00b2", "9" * 5000, "throw:" + "9" * 5000),
]


def set_up(game, seed, rng):
    return match_with_options(game, rng) if seed else new_match(game, rng)


def positions(game, seed, length=150, every=1):
    rng = Random(f"{game}{seed}")
    match = set_up(game, seed, rng)
    for number in range(length):
        over = match.view()["over"]
        if over or number % every == 0:
            yield match
        if over:
            return
        match.play(random_action(match, rng), at=1_800_000_000 + 10 * number)


@seeds
def test_each_legal_action_is_accepted_and_undo_restores_the_view(game, seed):
    for match in positions(game, seed, every=5):
        before = match.view()
        actions = match.legal_actions()
        assert len(set(actions)) == len(actions)
        assert actions or before["over"]
        # The quick run tries some of the 60 and more darts in each position, and the slow runs try them all.
        for action in Random(len(match.history())).sample(actions, min(8, len(actions))) if seed == 1 else actions:
            logged = match.play(action)
            assert re.fullmatch(r"[^\s,;#\"=+@-][^\s,;#\"]*", logged)
            after = match.view()
            assert match.undo()
            assert match.view() == before
            assert match.redo()
            assert match.view() == after
            match.undo()


@seeds
def test_actions_ignore_letter_case(game, seed):
    for match in positions(game, seed, every=25):
        for action in match.legal_actions():
            logged = match.play(action)
            match.undo()
            assert match.play(action.swapcase()) == logged
            match.undo()


@seeds
def test_a_refused_action_changes_nothing(game, seed):
    for match in positions(game, seed, every=15):
        refusals = 0
        for action in ACTIONS_OF_ALL_GAMES:
            view, save = match.view(), match.dumps()
            try:
                match.play(action)
            except IllegalAction as refusal:
                refusals += 1
                assert 0 < len(str(refusal)) < 500
                assert "\x1b" not in str(refusal)
                assert (match.view(), match.dumps()) == (view, save)
            else:
                match.undo()
        assert refusals > len(ACTIONS_OF_ALL_GAMES) / 2


@seeds
def test_a_save_loads_to_the_same_match(game, seed):
    rng = Random(seed)
    match = play_randomly(set_up(game, seed, rng), rng, 150)
    for _ in range(rng.randrange(20)):
        match.undo()
    loaded = Match.loads(match.dumps())
    assert loaded.dumps() == match.dumps()
    for step in ("redo", "undo"):
        while True:
            assert (loaded.view(), loaded.legal_actions()) == (match.view(), match.legal_actions())
            moved = getattr(match, step)()
            assert getattr(loaded, step)() == moved
            if not moved:
                break


@seeds
def test_the_view_is_plain_json_that_belongs_to_the_caller(game, seed):
    for match in positions(game, seed, every=10):
        view = match.view()
        text = json.dumps(view, allow_nan=False)
        assert json.loads(text) == view
        assert view["turn"] in (None, *range(len(view["players"])))
        assert view["winners"] == sorted(set(view["winners"]))
        assert view["turn"] is None if view["over"] else view["winners"] == []
        empty(view)
        empty(match.legal_actions())
        assert json.dumps(match.view()) == text
        assert match.legal_actions() or match.view()["over"]


@seeds
def test_the_result_agrees_with_the_view(game, seed):
    for match in positions(game, seed, length=600, every=30):
        check_result(match)
    for action in ("abandon", "concede", "endmatch"):
        with contextlib.suppress(IllegalAction):
            match.play(action)
        check_result(match)


def test_each_declared_option_can_be_set_played_and_saved(game):
    for option in Catalogue().find(game).describe().options:
        rng = Random(f"{game}{option.name}")
        match = play_randomly(match_with_options(game, rng, including=option), rng, 20)
        check_result(match)
        loaded = Match.loads(match.dumps())
        assert (loaded.view(), loaded.result()) == (match.view(), match.result()), option.name


def check_result(match):
    result, view = match.result(), match.view()
    assert Result.from_json(json.loads(json.dumps(result.to_json()))) == result
    assert sorted(player for side in result.sides for player in side.players) == list(range(len(view["players"])))
    assert (result.ending != "playing") == view["over"]
    assert sorted(player for side in result.winners for player in side.players) == view["winners"]
    ranks = [side.rank for side in result.sides]
    if not result.finished:
        assert set(ranks) == {None}
    elif result.ending != "lost":
        assert ranks == [1 + sum(other < rank for other in ranks) for rank in ranks]
        assert result.ending == "won" or ranks.count(1) > 1


def empty(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            empty(part)
        data.clear()
