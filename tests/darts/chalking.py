"""Short ways to play a darts match and read its view."""

import pytest

from chalker import IllegalAction, Match
from chalker.match import timeline_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max", "Nan", "Oz", "Pat"]
BLANK = "MISS MISS MISS "

KILLER = '''"""Each double takes a life from the next player."""
from chalker.darts import Option, Outcome

OPTIONS = [Option("lives", "Lives", "number", 2, lowest=1)]
STATISTICS = {"kills": "Lives taken"}

def new_player_state(options):
    return options["lives"]

def apply_throw(lives, dart, context):
    if dart.ring != 2:
        return Outcome(lives)
    victim = next(place for place, other in enumerate(context.others) if other)
    others = tuple(other - (place == victim) for place, other in enumerate(context.others))
    return Outcome(lives, others=others, counts={"kills": 1})

def react(lives, context):
    return Outcome(lives, out=lives == 0)

def public_state(lives, context):
    return {"score": lives}
'''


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


def question(match, typed):
    timeline = timeline_of(match)
    return timeline.rules.question(timeline.state, typed)


def sides(match, key):
    return [side[key] for side in match.view()["sides"]]


def pad(match):
    return [key["action"] for key in match.view()["pad"]]


def news(match):
    announcement = match.view()["announcement"]
    return announcement and f"{announcement['label']}: {announcement['text']}"
