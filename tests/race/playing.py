import pytest

from chalker import IllegalAction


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
