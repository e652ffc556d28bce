import dataclasses
import random
from pathlib import Path

import pytest

from chalker import Match
from chalker.race.rulebook import BUILT_IN, load

SAMPLES = Path(__file__).parents[4] / "shared" / "conformance" / "race"


def route(name, number=0):
    spec = load(name).spec
    return [spec.cells[cell] for cell in spec.routes[number].cells]


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_has_its_own_words_and_comes_to_an_end(name):
    book, match, rng = load(name), Match(name, seed=1), random.Random(1)
    assert book.summary
    assert len(book.text) > 400
    for _ in range(20_000):
        if actions := match.legal_actions():
            match.play(rng.choice(actions))
    assert match.view()["over"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.md")), ids=lambda path: path.stem)
def test_each_differs_from_its_outside_sample_only_on_purpose(sample):
    ours, theirs = load(sample.stem).spec, load(sample).spec
    if sample.stem == "nyout":
        ours = dataclasses.replace(ours, routes=tuple(each._replace(cells=each.cells[:-1]) for each in ours.routes))
    assert dataclasses.replace(ours, last_step_with=frozenset()) == theirs


def test_every_nyout_route_ends_on_the_starting_corner():
    assert [route("Nyout", number)[-1] for number in range(4)] == ["n1"] * 4


@pytest.mark.parametrize("name", ["Pachisi", "PachisiTwoPlayer", "PachisiSevenShell"])
def test_a_grace_frees_the_last_square(name):
    spec = load(name).spec
    assert spec.last_step_with == spec.enter_with == spec.throw.again


@pytest.mark.parametrize(
    ("name", "pieces", "scores", "capture_rethrow"),
    [("UrMasters", 7, (4, 1, 2, 3), False), ("UrBlitz", 5, (0, 1, 2, 3, 4), True)],
)
def test_the_ur_variants(name, pieces, scores, capture_rethrow):
    spec = load(name).spec
    assert (spec.pieces, spec.throw.scores, spec.capture_rethrow, spec.safe) == (pieces, scores, capture_rethrow, set())
    for each in spec.routes:
        assert [step for step, cell in enumerate(each.cells, 1) if cell in spec.rethrow] == [4, 8, 12, 16]
    assert route(name, 0)[11:] == route(name, 1)[11:][::-1]


def test_ludo_has_a_track_of_52_and_four_private_columns():
    routes = [route("Ludo", number) for number in range(4)]
    track = {cell for each in routes for cell in each[:51]}
    assert len(track) == 52
    assert len({cell for each in routes for cell in each[51:]} - track) == 20
    assert [routes[0].index(each[0]) for each in routes] == [0, 13, 26, 39]


@pytest.mark.parametrize(("name", "seats"), [("LudoTwoPlayer", "red yellow"), ("LudoThreePlayer", "red green yellow")])
def test_ludo_for_fewer_keeps_each_colour_on_its_own_route(name, seats):
    players = Match(name).view()["players"]
    assert [player["seat"] for player in players] == [player["homes"][0] for player in players] == seats.split()
