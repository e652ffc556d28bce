"""Changing a rulebook's data changes no more of its text than it must."""

import re
from random import Random

import pytest

from chalker import SetupError
from chalker.race.rulebook.editing.rewriting import rewrite
from chalker.race.rulebook.yaml_reader import read_value


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        ("a:   1  # one\nb: 2\n", {"a": 5, "b": 2}, "a:   5  # one\nb: 2\n"),
        ("a: 1 # one\n\n# end\n", {"a": 1, "b": ["x"]}, "a: 1 # one\nb: [x]\n\n# end\n"),
        ("a: 1 # one\nb: 2\n", {"b": 2}, "# one\nb: 2\n"),
        ("a: [x,\n    y] # two\n", {"a": ["x", "y", "z"]}, "a: [x,\n    y, z] # two\n"),
        ("a: [ x,y,z ]", {"a": ["x", "z"]}, "a: [ x,z ]"),
        ("a:\n- x # ex\n- y\nb: 1", {"a": ["x", "w", "y"], "b": 1}, "a:\n- x # ex\n- w\n- y\nb: 1"),
        ("a:\n  - x\nb: 1", {"a": [], "b": 1}, "a: []\nb: 1"),
        ("a: {b: 1}", {"a": {"b": 1, "c": True}}, "a: {b: 1, c: true}"),
        ("a:\nb: 1", {"a": "Go: now", "b": 1}, 'a: "Go: now"\nb: 1'),
        ("a: '#1'\n", {"a": "true"}, 'a: "true"\n'),
        ("a: &r [x]\nb: *r\n", {"a": ["x"], "b": ["x", "y"]}, "a: &r [x]\nb: [x, y]\n"),
        ("a: &r [x]\nb: *r\n", {"a": ["x", "y"], "b": ["x"]}, "a: &r [x, y]\nb: [x]\n"),
        ("a: 🎲\nb: |\n  one\n  two\nc: 1", {"a": "🎲", "b": "x", "c": 1}, "a: 🎲\nb: x\nc: 1"),
    ],
)
def test_only_the_value_changes(before, wanted, after):
    assert rewrite(before, wanted) == after


def test_a_merged_key_cannot_be_removed():
    with pytest.raises(SetupError, match="anchor"):
        rewrite("a: &r {x: 1}\nb: {<<: *r, y: 2}", {"a": {"x": 1}, "b": {"y": 2}})


MIXED = """\
# c1
title: 'A # game' # c2
engine:
    routes:   # c3
        one: [a1, b1, # c4
           c1, d1]
        two:
        - a2 # c5
        # c6
        - [0, 1]
    jumps:
      - from: a1 # c7
        to: b1
      - { from: c1, to: d1 }  # c8
    throw: {lots: 4, again: [1], scores: {0: 5}}
    empty:
# c9
"""
VALUES = [1, True, None, "e5", "a: b", "x, y", "7", [], {}, ["a", "b"], [{"at": "a1"}], {"k": {"deep": [1]}}]


def mutate(data, rng):
    places = list(range(len(data))) if isinstance(data, list) else list(data)
    place, value, draw = rng.choice(places or [None]), read_value(repr(rng.choice(VALUES))), rng.random()
    if place is not None and isinstance(data[place], dict | list) and draw < 0.7:
        mutate(data[place], rng)
    elif place is None or rng.random() < 0.4:
        data.insert(rng.randint(0, len(data)), value) if isinstance(data, list) else data.update({f"k{draw:.2}": value})
    elif rng.random() < 0.5 and len(data) > 1:
        del data[place]
    else:
        data[place] = value


@pytest.mark.parametrize("seed", range(25))
def test_random_changes_give_the_data_and_keep_every_comment(seed):
    rng, text = Random(seed), MIXED
    for _ in range(4):
        data = read_value(text)
        for _ in range(2):
            mutate(data if rng.random() < 0.1 or not isinstance(data.get("engine"), dict) else data["engine"], rng)
        text = rewrite(text, data)
        assert read_value(text) == data
        assert sorted(re.findall(r"# c\d", text)) == re.findall(r"# c\d", MIXED)
