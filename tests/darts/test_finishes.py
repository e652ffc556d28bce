import json
from collections import Counter
from functools import cache

import pytest

from chalker import SetupError
from chalker.darts import Context, checkout_route
from chalker.darts.dart import DARTS, MISS
from chalker.darts.games import x01 as rules
from tests.darts.chalking import each, play, x01

OUT_OPTIONS = {"double": {}, "master": {"master_out": True}, "straight": {"double_out": False}}
DOUBLE_OUT = Context({"doubleOut": True, "masterOut": False}, (), (), 1)


@cache
def next_states(state):
    """Each scoring dart that does not bust, by the rule set's own judgement."""
    outcomes = ((dart, rules.apply_throw(state, dart, DOUBLE_OUT)) for dart in DARTS if dart != MISS)
    return [(dart, outcome) for dart, outcome in outcomes if outcome.points and not outcome.bust]


@cache
def finishes(state, darts):
    found = []
    for dart, outcome in next_states(state):
        if outcome.won:
            found.append((dart,))
        elif darts > 1:
            found += [(dart, *rest) for rest in finishes(outcome.state, darts - 1)]
    return found


def test_the_number_of_distinct_finishes():
    count = {
        score: len({(*sorted(route[:-1]), route[-1]) for route in finishes(rules.Score(score, True), 3)})
        for score in range(2, 181)
    }
    assert sum(count.values()) == 42_336
    assert sum(count[score] for score in range(2, 100)) == 38_182
    assert count[6] == 11


@pytest.mark.parametrize(("opened", "ways"), [(True, 3944), (False, 574)])
def test_the_number_of_nine_darters(opened, ways):
    reached = Counter({rules.Score(501, opened): 1})
    for darts_left in range(8, -1, -1):
        before, reached = reached, Counter()
        for state, count in before.items():
            for _, outcome in next_states(state):
                if outcome.state.left <= 60 * darts_left:
                    reached[outcome.state] += count
    assert reached == {rules.Score(0, True): ways}


def test_scores_with_no_finish():
    assert [score for score in range(2, 172) if not checkout_route(score)] == [159, 162, 163, 165, 166, 168, 169, 171]
    assert [score for score in range(2, 112) if not checkout_route(score, 2)] == [99, 102, 103, 105, 106, 108, 109, 111]
    assert [checkout_route(score) for score in (-5, 0, 1, 10**30)] == [None] * 4


@pytest.mark.parametrize("opened", [True, False])
@pytest.mark.parametrize("darts", [1, 2, 3])
def test_there_is_a_route_exactly_when_there_is_a_finish(darts, opened):
    for score in range(2, 181):
        route, possible = checkout_route(score, darts, opened=opened), finishes(rules.Score(score, opened), darts)
        assert route in possible if possible else route is None


@pytest.mark.parametrize("out", ["master", "straight"])
def test_every_route_wins_under_the_other_out_rules(out):
    routes = {score: checkout_route(score, 3, out) for score in range(2, 181)}
    assert [score for score, route in routes.items() if not route] == [163, 166, 169, 172, 173, 175, 176, 178, 179]
    for score, route in routes.items():
        if route:
            assert each(x01(score, " ".join(dart.name for dart in route), **OUT_OPTIONS[out]), "legs") == [1, 0]


@pytest.mark.parametrize(
    ("score", "darts", "route"),
    [
        *[(170, 3, "T20 T20 DB"), (167, 3, "T20 T19 DB"), (164, 3, "T20 T18 DB"), (161, 3, "T20 T17 DB")],
        *[(132, 3, "DB T14 D20"), (125, 3, "SB T20 D20"), (121, 3, "T20 T11 D14"), (119, 3, "T19 T12 D13")],
        *[(110, 3, "T20 S10 D20"), (110, 2, "T20 DB"), (101, 3, "T20 S9 D16"), (101, 2, "T17 DB")],
        *[(82, 3, "DB D16"), (82, 2, "T14 D20"), (81, 3, "T19 D12"), (70, 3, "T18 D8"), (70, 2, "T20 D5")],
        *[(61, 3, "T15 D8"), (61, 2, "T11 D14"), (50, 2, "S10 D20"), (50, 1, "DB"), (39, 3, "S7 D16"), (3, 3, "S1 D1")],
    ],
)
def test_routes_are_the_customary_ones(score, darts, route):
    assert " ".join(dart.name for dart in checkout_route(score, darts)) == route


@pytest.mark.parametrize(("darts", "scores"), [(3, range(61, 131)), (2, range(61, 71))])
def test_a_near_miss_with_the_first_dart_still_leaves_a_finish(darts, scores):
    for score in scores:
        single = checkout_route(score, darts)[0].number
        assert checkout_route(score - single, darts - 1), score


def test_the_view_follows_the_darts_left():
    match = x01(121)
    assert match.view()["checkout"] == ["T20", "T11", "D14"]
    assert play(match, "S20").view()["checkout"] == ["T17", "DB"]
    assert play(match, "S17").view()["checkout"] is None


def test_bad_arguments_are_refused():
    with pytest.raises(SetupError, match="darts left"):
        checkout_route(40, 4)
    with pytest.raises(SetupError, match="out rule"):
        checkout_route(40, 3, "treble")


def test_the_command(chalker):
    assert chalker("checkout", 170).stdout == "T20 T20 DB\n"
    assert json.loads(chalker("checkout", 99, "--darts", 2, "--json").stdout)["route"] is None
    assert chalker("checkout", 180, "--out", "master").stdout == "T20 T20 T20\n"
    assert "--darts" in chalker("checkout", 40, "--darts", 4, exits=2).stderr
