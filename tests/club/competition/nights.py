"""Short ways to set up and play competitions."""

import json

import pytest

from chalker import ChalkerError, Competition

ONE_DART = {"startScore": 40, "legsToWin": 1}
"""D20 wins the match."""


def competition(format, entrants, **settings):
    names = [f"P{seed}" for seed in range(1, entrants + 1)] if isinstance(entrants, int) else list(entrants)
    return Competition(format, names, **{"game": "X01_501", "options": ONE_DART, **settings})


def fixture(cup, id):
    return next(each for each in cup.view()["fixtures"] if each["id"] == id)


def between(cup, *names):
    return next(each for each in cup.view()["fixtures"] if set(each["sides"]) == set(names))


def beat(cup, winner, loser, score=(1, 0)):
    found = between(cup, winner, loser)
    cup.record(found["id"], score if found["sides"][0] == winner else score[::-1])


def play_by_seed(cup, stages=None):
    """The better seed wins every fixture of these stages."""
    while True:
        view = cup.view()
        seeds = {each["name"]: each["seed"] for each in view["entrants"]}
        ready = [f for f in view["fixtures"] if f["state"] == "ready" and (not stages or f["stage"] in stages)]
        if not ready:
            return view
        for each in ready:
            cup.record(each["id"], (1, 0) if seeds[each["sides"][0]] < seeds[each["sides"][1]] else (0, 1))


def play(match, actions):
    for action in actions.split():
        match.play(action)
    return match


def table(cup, group=0, keys=("name",)):
    rows = cup.view()["tables"][group]["rows"]
    return [row[keys[0]] if len(keys) == 1 else tuple(row[key] for key in keys) for row in rows]


def refused(cup, method, *arguments, **keywords):
    """The refusal, having checked that it changed nothing."""
    before = cup.dumps(), json.dumps(cup.view())
    with pytest.raises(ChalkerError) as caught:
        getattr(cup, method)(*arguments, **keywords)
    assert (cup.dumps(), json.dumps(cup.view())) == before
    return caught.value
