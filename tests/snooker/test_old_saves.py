"""Saves that 0.1.0 wrote, one for each ruling corrected since. Never edit or rewrite one."""

from pathlib import Path

import pytest

from chalker import Match
from chalker.match import session_of
from tests.snooker.frames import expect, play

SAVES = Path(__file__).parent / "saves_0_1_0"
NOBODY = [None] * 3
FINISH = "correct:score0=20:score1=10:balls=0"


@pytest.mark.parametrize(
    ("save", "opens_to", "actions", "plays_to"),
    [
        ("place-kept", {"score": [30, 17, 11], "place": [3, None, None]}, "black", {"place": [3, 1, 2]}),
        ("place-kept", {"turn": 1}, "correct:score0=31", {"place": [1, None, None]}),
        ("frame-won-after-place-kept", {"place": [3, 1, 2]}, "newframe", {"places": [[0, 0, 1], [1, 0, 0], [0, 1, 0]]}),
        ("frame-won-after-place-kept", {"score": [30, 24, 11]}, "correct:score0=31", {"place": [1, 2, 3]}),
        ("round-not-sorted", {"order": [1, 2, 0], "turn": 1}, "red", {"score": [1, 10, 0]}),
        ("round-not-sorted", {"place": NOBODY}, "correct:score1=8", {"order": [2, 0, 1], "turn": 2}),
        ("order-picked", {"frame_over": True}, "newframe", {"order": [2, 0, 1]}),
        ("order-not-rotated", {"order": [1, 2, 0], "score": [0, 1, 0]}, f"{FINISH} newframe", {"order": [2, 0, 1]}),
        ("level-for-two", {"over": True, "winners": [], "draw": True}, "correct:score0=5", {"draw": True}),
        ("level-for-three", {"over": True, "winners": [], "draw": True}, "correct:score0=5", {"winners": [0]}),
        ("foul-before-replay", {"turn": 1, "score": [0, 12]}, "replace", {"turn": 0, "miss_warning": True}),
    ],
)
def test_old_actions_keep_their_effect_and_new_ones_follow_the_corrected_rules(save, opens_to, actions, plays_to):
    text = (SAVES / f"{save}.save").read_text(encoding="utf-8")
    match = expect(Match.loads(text), **opens_to)
    opened = match.view()
    assert Match.loads(match.dumps()).view() == opened

    journal = [text.rstrip() + "\n"]
    session_of(match).keep_journal(journal.append)
    expect(play(match, actions), **plays_to)
    for saved in (match.dumps(), "".join(journal)):
        again = Match.loads(saved)
        assert again.view() == match.view()
        for _ in actions.split():
            assert again.undo()
        assert again.view() == opened
