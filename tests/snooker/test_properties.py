"""What holds in every position that seeded random play, corrections included, can reach."""

from random import Random

import pytest

from chalker import Match
from chalker.match import session_of, timeline_of
from tests.marks import mostly_slow
from tests.playing import random_action
from tests.snooker.frames import at, read

pytestmark = [pytest.mark.parametrize("players", [2, 3, 4]), pytest.mark.parametrize("seed", mostly_slow(range(4)))]

BALLS = ("red", "yellow", "green", "brown", "blue", "pink", "black")


def next_action(match, rng):
    view = match.view()
    if rng.random() < 0.08 or view["over"]:
        # Copying a score makes ties, and so re-spots, common.
        score = rng.choice(view["players"])["score"] + rng.choice([0, 0, 1, 7, 8])
        balls = rng.choice(["", f":balls={rng.choice([0, 1, 1, 2, view['max_balls']])}"])
        return f"correct:score{rng.randrange(len(view['players']))}={score}{balls}"
    pots = [action for action in match.legal_actions() if action in BALLS]
    return rng.choice(pots) if pots and rng.random() < 0.4 else random_action(match, rng)


def positions(players, seed, length=250):
    rng = Random(seed)
    game, options = ("Snooker3", {}) if players == 3 else ("Snooker", {"frames_to_win": 50, "pairs": players == 4})
    match = Match(game, list("ABCD"[:players]), reds=rng.choice([1, 2, 4]), **options)
    for _ in range(length):
        match.play(next_action(match, rng), at=rng.choice([None, rng.randrange(1000)]))
        yield match


def best_pot(match):
    return next((ball for ball in reversed(BALLS) if ball in match.legal_actions()), None)


def test_every_frame_can_be_finished(players, seed):
    for match in positions(players, seed, length=100):
        cursor = timeline_of(match).cursor
        for _ in range(2 * 4 + 6 + 3):
            if pot := best_pot(match):
                match.play(pot)
        assert sorted(read(match, "place")) == {2: [1, 2], 3: [1, 2, 3], 4: [1, 1, 2, 2]}[players]
        timeline_of(match).seek(cursor)


def test_a_player_who_is_out_never_scores_or_plays_again(players, seed):
    for match in positions(players, seed, length=150):
        out = {number: each for number, each in enumerate(match.view()["players"]) if each["place"]}
        for action in match.legal_actions() if out and not read(match, "frame_over") else ():
            match.play(action)
            view = match.view()
            assert view["turn"] not in out
            for number, before in out.items():
                now = view["players"][number]
                assert (now["score"], now["place"]) == (before["score"], before["place"])
            match.undo()


def test_points_remaining_never_understates_what_can_be_potted(players, seed):
    """No pot is worth more than it takes off the figure, so no run of pots can exceed it."""
    for match in positions(players, seed):
        before = match.view()
        for ball in set(BALLS) & set(match.legal_actions()):
            match.play(ball)
            after = match.view()
            still_to_pot = 0 if after["respotted_black"] else after["remaining"]
            assert BALLS.index(ball) + 1 + still_to_pot <= before["remaining"]
            match.undo()


def test_a_correction_that_is_made_twice_changes_nothing_more(players, seed):
    for match in positions(players, seed):
        action = match.history()[-1]["action"]
        if action.startswith("correct") and "balls=0" not in action:
            once = match.view()
            match.play(action, at=None)
            assert match.view() == once
            match.undo()


def test_whatever_is_typed_a_question_offers_only_legal_actions(players, seed):
    for match in positions(players, seed, length=60):
        typed = ["outofturn", "order", "concede", "winner", "miss", "correct:balls=1", at("0/0", 3), "newframe", "?"]
        questions = [*map(session_of(match).question, typed), *match.view()["questions"].values()]
        for choice in (choice for question in questions if question for choice in question["choices"]):
            match.play(choice["action"])
            match.undo()


def test_the_view_foretells_a_foul_and_the_next_player(players, seed):
    for match in positions(players, seed):
        view = match.view()
        if view["turn"] is None:
            continue
        match.play("foul7")
        paid = [number for number, score in enumerate(read(match, "score")) if score > view["players"][number]["score"]]
        match.undo()
        match.play("end")
        assert (paid, read(match, "turn")) == (view["foul_pays"], view["next"])
        match.undo()


def test_each_result_is_tallied_once_and_no_time_is_negative(players, seed):
    for match in positions(players, seed):
        view = match.view()
        for number, player in enumerate(view["players"]):
            taken = [frame["places"][number] for frame in view["frames"]]
            assert player["places"] == [taken.count(place) for place in range(1, len(view["sides"]) + 1)]
            times = [player["since_pot"], player["stats"]["average_shot_time"], *view["clock"].values()]
            assert all(time is None or time >= 0 for time in times)
    assert len(timeline_of(match).report()["log"]) > 50
