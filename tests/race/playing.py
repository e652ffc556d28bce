import pytest

from chalker import IllegalAction
from chalker.match import timeline_of
from chalker.race.notation.positions import read_position, setup_action


def play(match, actions):
    for action in actions.split():
        match.play(action)
    return match.view()


def board(match):
    """Each occupied cell's seat."""
    return {stack["cell"]: stack["seat"] for stack in match.view()["board"]}


def refused(match, action, reason):
    before = match.dumps()
    with pytest.raises(IllegalAction, match=reason):
        match.play(action)
    assert match.dumps() == before


def action_for(match, position):
    """The `set:` action for a position as `Match` takes it."""
    track = timeline_of(match).rules.engine.track
    return setup_action(track, read_position(track, position))
