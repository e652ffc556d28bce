import random
from collections import Counter

import pytest

from bench.coach_accuracy import scoreboard_average
from chalker import Match
from chalker.match import timeline_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "players", "legs"), [(20, 2, 300), (55, 2, 400), (110, 2, 500), (45, 1, 400), (80, 4, 250)]
)
def test_a_level_plays_to_its_name(level, players, legs):
    assert scoreboard_average(level, legs, players) == pytest.approx(level, abs=2)


def test_misses_land_in_neighbouring_beds():
    rules, rng = timeline_of(Match("X01_501", ["Robot"], computers=[70])).rules, random.Random(1)
    landed = Counter(rules.computer_action(rules.start(), rng) for _ in range(3000))
    assert {bed for bed, _ in landed.most_common(6)} == {"S20", "T20", "S5", "S1", "T5", "T1"}
    assert sum(count for _, count in landed.most_common(6)) > 2980


def play_out(game, levels, seed, **options):
    match = Match(game, [f"P{seat}" for seat in range(len(levels))], computers=levels, seed=seed, **options)
    while action := match.computer_action():
        match.play(action)
    return match.view()


@pytest.mark.parametrize(
    ("game", "options"),
    [("Practice", {}), ("Cricket", {}), ("Cricket", {"cutThroat": True}), ("AroundTheClock", {}), ("Shanghai", {})],
)
def test_the_better_computer_usually_wins(game, options):
    winners = [play_out(game, [30, 80], seed, **options)["winners"] for seed in range(20)]
    assert winners.count([1]) >= 15


@pytest.mark.parametrize("options", [{}, {"cutThroat": True}])
@pytest.mark.parametrize("levels", [[20], [20, 20, 20], [110, 110, 110, 20]])
def test_cricket_always_ends(levels, options):
    assert all(play_out("Cricket", levels, seed, **options)["over"] for seed in range(5))


@pytest.mark.parametrize(("dart", "stops"), [("D1", True), ("T1", True), ("S20", False)])
def test_golf_stops_on_a_good_dart(dart, stops):
    person, computer = Match("Golf", ["Ann"]), Match("Golf", ["Robot"], computers=[45])
    for match in (person, computer):
        match.play(dart)
    assert (person.hint().get("action") == "end") == stops
    assert (computer.computer_action() == "end") == stops


@pytest.mark.parametrize(("left", "points"), [(-5, 20), (0, 0), (1, -7), (40, 500), (10**6, 20)])
def test_any_countdown_of_a_users_game_can_be_coached(tmp_path, left, points):
    file = tmp_path / "odd.py"
    file.write_text(
        "from chalker.darts import Countdown, Outcome\n"
        "def new_player_state(options): return 0\n"
        f"def apply_throw(state, dart, context): return Outcome(state + 1, {points})\n"
        "def public_state(state, context): return {'score': state}\n"
        f"def aim_for(state, context): return Countdown({left}, 'double')\n"
    )
    match = Match(file, ["Ann", "Robot"], computers={"Robot": 60})
    for _ in range(12):
        assert match.hint()["action"] in match.legal_actions()
        match.play(match.computer_action() or "S1")
