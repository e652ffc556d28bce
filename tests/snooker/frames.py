"""Short ways to play and inspect a match of snooker."""

import pytest

from chalker import IllegalAction, Match

COLOURS = "yellow green brown blue pink black"
MAXIMUM = "red black " * 15 + COLOURS


def play(match, actions):
    for action in actions.split():
        match.play(action, at=None)
    return match


def three(actions="", **options):
    return play(Match("Snooker3", ["Ann", "Bo", "Cy"], **options), actions)


def two(actions="", **options):
    return play(Match("Snooker", ["Ann", "Bo"], **options), actions)


def four(actions="", **options):
    return play(Match("Snooker", ["Ann", "Bo", "Cy", "Di"], pairs=True, **options), actions)


def at(scores, balls, striker=0, more=""):
    """An action that jumps into a frame, with the players in their own order."""
    order = "012"[: scores.count("/") + 1]
    previous = (striker - 1) % len(order)
    return f"position:scores={scores}:balls={balls}:striker={striker}:order={order}:previous={previous}{more} "


def read(match, key):
    """A key of the view, else that key of every player; `stats__fouls` looks inside."""
    view = match.view()
    if key in view:
        return view[key]
    values = view["players"]
    for part in key.split("__"):
        values = [value[part] for value in values]
    return values


def expect(match, **wanted):
    assert {key: read(match, key) for key in wanted} == wanted
    return match


def refuse(match, action, because):
    assert action not in match.legal_actions()
    with pytest.raises(IllegalAction, match=because):
        match.play(action)
