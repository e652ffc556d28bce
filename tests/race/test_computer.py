from random import Random

import pytest

from chalker import Match, SetupError
from chalker.match import timeline_of
from chalker.race.computer import players
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import STALL
from chalker.race.rulebook import BUILT_IN
from tests.race.generated import write_document, write_rulebook
from tests.race.playing import play
from tests.race.test_rules import DIE


def play_out(match, rng):
    while actions := match.legal_actions():
        match.play(match.computer_action() or rng.choice(actions))
    return match.view()["winners"]


def estimate(match):
    timeline = timeline_of(match)
    return players.best_estimate(timeline.rules.engine)(timeline.state)


def test_medium_beats_easy_and_easy_beats_random_play():
    def wins(*computers):
        return sum(play_out(Match("Ur", seed=seed, computers=computers), Random(seed)) == [1] for seed in range(60))

    assert wins(None, "easy") > 42
    assert wins("easy", "medium") > 42


@pytest.mark.slow
def test_hard_beats_random_play():
    assert all(play_out(Match("Ur", seed=seed, computers={"black": "hard"}), Random(seed)) == [1] for seed in range(2))


@pytest.mark.parametrize(
    "name", [name for name in BUILT_IN if name not in ("Snakes", "Goose")]
)  # Those have no choice.
def test_a_seeded_computer_plays_the_same_after_loading(name):
    match = Match(name, seed=3, computers=["hard"] * len(Match(name).view()["players"]))
    for _ in range(14):
        match.play(match.computer_action())
    while len(match.legal_actions()) < 2:
        match.play(match.computer_action())
    assert Match.loads(match.dumps()).computer_action() == match.computer_action()


def test_a_level_follows_its_player_through_a_shuffle():
    views = [Match("Ur", ["Ann", "Bo"], seed=seed, shuffle=True, computers={"bo": "Hard"}).view() for seed in range(8)]
    assert {view["players"][0]["name"] for view in views} == {"Ann", "Bo"}
    assert all({p["name"]: p["computer"] for p in view["players"]} == {"Ann": None, "Bo": "hard"} for view in views)
    with pytest.raises(SetupError, match="easy, medium, hard"):
        Match("Ur", computers=["perfect", None])


def test_a_hint_plans_the_whole_hand(game):
    match = game("d1/j1", pieces=1, mustStop=["f1"], throw={"dice": [DIE, DIE], "split": True})
    match.play("throw:2+5")
    assert match.hint() == {"text": "Play d1-f1:2, which moves from d1 to f1.", "action": "d1-f1:2"}
    match = game("e1+i1/j1+off", pieces=2, throw={"dice": [DIE] * 3, "split": True})
    match.play("throw:1+2+5")
    while not match.view()["over"]:
        match.play(match.hint()["action"])
    assert (match.view()["winners"], match.hint()) == ([0], None)


def test_a_hint_takes_a_piece_that_is_nearly_home(game):
    match = game("f1/i1+off+off")
    match.play("throw:3")
    assert match.hint()["action"] == "f1-i1"


def test_the_estimate_of_ur_is_near_the_solved_value():
    assert estimate(Match("Ur"))[0] == pytest.approx(0.515405, abs=0.01)


def test_partners_share_their_chance(game):
    match = game("i1//j1/a1", seats=4, pieces=1, teams=[[0, 2], [1, 3]])
    chances = estimate(match)
    assert chances[0] == chances[2] == pytest.approx(1 - chances[1])
    assert chances[0] > 0.5


def test_a_network_goes_with_the_rules_and_not_with_the_name(tmp_path):
    def has_network(game, **options):
        return player_for(timeline_of(Match(game, **options)).rules.spec) is not None

    lanes = {
        side: [*([row, n] for n in range(4)), *([1, n] for n in range(8)), [row, 4], [row, 5]]
        for side, row in {"x": 0, "y": 2}.items()
    }
    flowers = [route[step] for route in lanes.values() for step in (3, 7, 13)]
    keys = {"routes": lanes, "seatRoutes": ["x", "y"], "safe": flowers, "rethrow": flowers, "pieces": 5}
    engine = {"plugin": "race", "topology": {"type": "grid", "rows": 3, "cols": 8}, "plugins": {"twenty": keys}}
    assert has_network(write_document({"engine": engine}, tmp_path / "twenty.yaml"))
    assert has_network("Ur", captureRethrow=True, easyFinish=True, pieces=3)
    assert not has_network("Ur", enterWith=[2])
    assert not has_network("Ur", pieces=8)


@pytest.mark.parametrize("seed", [32, 67])
def test_hard_computers_end_a_standoff(seed, tmp_path, monkeypatch):
    """In these rulebooks each would rather capture on the entry cell than make headway."""
    monkeypatch.setattr(players, "WORK", 400)
    match = Match(write_rulebook(seed, tmp_path), seed=seed, computers=["hard", "hard"])
    for _ in range(4000):
        if action := match.computer_action():
            match.play(action)
    assert len(match.history()) > 2 * STALL
    assert match.view()["over"]


def test_a_computer_does_not_pass_for_ever(game):
    match = game(pieces=1, mayDecline=True, sendBack={"from": "f1", "to": "a1"}, enterWith=[1])
    rules, rng = timeline_of(match).rules, Random(1)

    def choices():
        return {rules.computer_action(timeline_of(match).state, rng) for _ in range(4)}

    play(match, "set:1/d1/ throw:2")
    assert choices() == {"pass"}
    play(match, "pass throw:2 throw:2 " * 300)
    assert "d1-f1" in choices()
