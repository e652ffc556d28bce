"""Short ways to play a darts match and read its view."""

import pytest

from chalker import IllegalAction, Match
from chalker.match import timeline_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
BLANK = "MISS MISS MISS "


def played(game, actions="", players=2, **options):
    return play(Match(game, NAMES[:players], **options), actions)


def x01(start, actions="", players=2, **options):
    return played("X01_501", actions, players, start_score=start, **options)


def play(match, actions):
    for action in actions.split():
        match.play(action)
    return match


def each(match, key):
    return [player[key] for player in match.view()["players"]]


def stat(match, key):
    return [stats[key] for stats in each(match, "stats")]


def report(match):
    return timeline_of(match).report()


def refusal(match, action):
    before = match.dumps()
    with pytest.raises(IllegalAction) as refused:
        match.play(action)
    assert match.dumps() == before
    return refused.value
