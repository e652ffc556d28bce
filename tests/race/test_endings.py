from random import Random

import pytest

from chalker import Match
from chalker.match import timeline_of
from chalker.race.rulebook import BUILT_IN
from tests.race.playing import play, refused


def play_out(match, rng, limit):
    """The number of throws."""
    throws = 0
    while actions := match.legal_actions():
        throws += match.play(rng.choice(actions), at=None).startswith("throw")
        assert throws < limit
    return throws


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_game_ends(name):
    for seed in range(6):
        match = Match(name, seed=seed)
        play_out(match, Random(seed), 10_000)
        view = match.view()
        assert (view["over"], view["turn"], match.chances()) == (True, None, {})
        assert view["draw"] == (not view["winners"])
        refused(match, "throw", "the game is over")


@pytest.mark.slow
def test_random_ur_agrees_with_the_published_figures():
    """Within three standard errors. The length is the sharp test; `bench/random_ur.py` plays enough for the wins."""
    games, rng, wins, throws = 2000, Random(1), 0, 0
    for seed in range(games):
        match = Match("Ur", seed=seed)
        throws += play_out(match, rng, 1000)
        wins += match.view()["winners"] == [0]
    assert wins / games == pytest.approx(0.5118, abs=0.034)
    assert throws / games == pytest.approx(156.5, abs=1.7)


def position(match, steps, captured=False):
    routes = [player["homes"][0] for player in match.view()["players"]]
    pieces = [[[route, step] for step in own] for route, own in zip(routes, steps, strict=True)]
    return {"turn": 0, "pieces": pieces, "captured": [captured] * len(steps)}


def test_chaupar_is_drawn_when_the_second_team_can_no_longer_capture():
    steps = [[75, 82, 82, 82], [82] * 4, [20, 21, 22, 23], [5, 6, 7, 9]]
    match = Match("Chaupar", position=position(Match("Chaupar"), steps))
    assert [player["hopeless"] for player in match.view()["players"]] == [False, True, False, True]
    match.play("throw:1+1+1")
    view = play(match, next(move["action"] for move in match.view()["moves"] if move["piece"][1] == 75))
    assert (view["over"], view["draw"], view["winners"]) == (True, True, [])


@pytest.mark.parametrize(("options", "drawn"), [({}, False), ({"lastStepWith": None}, True)])
def test_pachisi_needs_its_last_step(options, drawn):
    stuck = position(Match("Pachisi"), [[-1, 30, 82, 83]] * 4)
    assert Match("Pachisi", position=stuck, options=options).view()["draw"] == drawn


def test_a_stranded_piece_has_hope_while_it_can_be_captured(game):
    match = game("j1/h1", pieces=1, throw={"dice": [[2, 3]]})
    assert [player["hopeless"] for player in match.view()["players"]] == [False, False]
    assert play(match, "set:1/j1/i1")["players"][0]["hopeless"]


def test_a_deadlock_is_a_draw(game):
    routes = {"east": ["a1", "b1", "c1"], "west": ["c1", "b1", "a1"]}
    keys = {"routes": routes, "seatRoutes": ["east", "west"], "safe": routes["east"], "mustStop": routes["east"]}
    match = game(pieces=1, **keys)
    assert not play(match, "throw:1 in throw:1 in")["over"]
    assert play(match, "throw:1 a1-b1")["draw"]


def test_a_game_that_can_only_go_round_in_circles_is_drawn(game):
    routes = {"east": ["a1", "b1", "c1", "d1"], "west": ["d1", "c1", "b1", "a1"]}
    keys = {"routes": routes, "seatRoutes": ["east", "west"], "safe": routes["east"], "mustStop": routes["east"]}
    match = game(pieces=1, whenBlocked="backward", **keys)
    play_out(match, Random(1), 600)
    assert match.view()["draw"]


@pytest.mark.parametrize(
    "keys",
    [
        {"pieces": 1, "throw": {"dice": [[1]]}},
        {"pieces": 2, "enterAt": "first", "seats": 3},
        {"pieces": 1, "enterAt": "first", "throw": {"dice": [[2, 4]], "split": True}},
    ],
)
def test_seats_that_must_capture_each_other_in_turn_are_drawn(game, keys):
    match = game(**keys)
    play_out(match, Random(1), 600)
    assert match.view()["draw"]


@pytest.mark.parametrize(
    "escape",
    [
        {"mayDecline": True},
        {"captureRethrow": True},
        {"rethrow": ["a1"]},
        {"enterWith": [1]},
        {"throw": {"dice": [[0, 1]]}},
        {"throw": {"dice": [[1, 2]], "again": [2]}},
        {"throw": {"dice": [[1], [1]], "split": True}},
    ],
)
def test_any_way_out_of_the_turn_order_keeps_such_a_game_alive(game, escape):
    engine = timeline_of(game(pieces=1, enterAt="first", **escape)).rules.engine
    assert not engine.goes_round_in_circles(engine.start(), 4096)


def test_a_team_wins_together_and_a_finished_seat_still_throws(game):
    match = game("off//j1/", seats=4, pieces=1, teams=[[2, 0], [1, 3]])
    assert play(match, "throw:3")["turn"] == 1
    view = play(match, "throw:1 in throw:1 off")
    assert (view["winners"], view["message"]) == ([0, 2], "Ann and Cy win.")
