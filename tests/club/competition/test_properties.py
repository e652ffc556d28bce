"""Seeded random evenings, with every action, and damaged files."""

import contextlib
import copy
import json
import pickle
import random
from collections import Counter

import pytest

from chalker import ChalkerError, Competition, Match, SaveError
from chalker.club.competition.competition import log_of
from tests.club.competition.nights import competition, play, play_by_seed
from tests.marks import mostly_slow

FORMATS = {
    "knockout": {"thirdPlace": True},
    "double": {},
    "league": {"tieBreaks": ["headToHead", "wins"]},
    "groups": {"plate": True, "groups": 2},
}


def random_competition(format, rng):
    size, settings = rng.randint(4, 11), {"boards": rng.choice([0, 1, 2, 5]), **FORMATS[format]}
    if rng.random() < 0.3:
        teams = [{"name": f"T{team}", "squad": [f"T{team}{each}" for each in "abc"]} for team in range(min(size, 5))]
        return competition(format, teams, card=[{"count": 2}, {"players": 2}], **settings)
    return competition(format, size, **settings)


def random_step(cup, view, rng):
    live = [f for f in view["fixtures"] if f["state"] in ("ready", "playing")]
    fixture, anyone = (
        rng.choice(live if live and rng.random() < 0.7 else view["fixtures"]),
        rng.choice(view["entrants"]),
    )
    id, name, side = fixture["id"], anyone["name"], rng.choice(fixture["sides"])
    part = rng.choice([None, 1, 2, 3, 3]) if view["card"] else None
    level = [each for table in view["tables"] for each in table["level"]]
    steps = [
        (8, lambda: cup.record(id, (rng.randint(0, 2), rng.randint(0, 2)), part=part)),
        (3, lambda: cup.start(id, part=part)),
        (1, lambda: cup.walkover(id, side, part=part)),
        (1, lambda: cup.put_back(id, part=part)),
        (4 * bool(view["card"]), lambda: cup.line_up(id, side, [f"{side}{x}" for x in "abc"[: rng.randint(1, 3)]])),
        (0.3, lambda: cup.withdraw(name, strike=rng.random() < 0.3)),
        (0.5, lambda: cup.reinstate(name)),
        (0.5, lambda: cup.enter(f"Late {rng.random()}", against=rng.choice([None, name]))),
        (0.3, lambda: cup.change(name, name=name + "'") if not view["card"] else cup.change(name)),
        (0.5, lambda: cup.adjust(name, rng.choice([-2, 1]))),
        (2 * bool(level), lambda: cup.choose(rng.choice(level))),
        (1, lambda: cup.call(id, rng.randint(1, 3))),
        (1, lambda: cup.mark(id, name)),
        (0.3, lambda: cup.set_boards(rng.randint(0, 4))),
        (0.3, lambda: cup.schedule("2026-03-01", fixture=id)),
    ]
    rng.choices([step for _, step in steps], [weight for weight, _ in steps])[0]()


def check(view):
    fixtures, gone = view["fixtures"], {each["name"] for each in view["entrants"] if each["withdrawn"]}
    live = [f for f in fixtures if f["state"] in ("ready", "playing")]
    assert view["done"] == sum(f["state"] == "done" for f in fixtures)
    assert view["over"] == (view["done"] == len(fixtures)) == (not live)
    assert not any(gone & set(f["sides"]) for f in live)
    active = [f for f in live if f["board"] or f["state"] == "playing"]
    busy = [name for f in active for name in f["sides"]]
    assert len(busy) == len(set(busy))
    if view["boards"]:
        assert {f["id"] for f in active} == {board["fixture"] for board in view["boards"]} - {None}
        assert len(active) == len(view["boards"]) or all(set(f["sides"]) & set(busy) for f in live)
    if view["over"]:
        assert set(view["places"]) == {each["name"] for each in view["entrants"]}
        sharing = Counter(view["places"].values())
        assert all(place == 1 + sum(n for other, n in sharing.items() if other < place) for place in sharing)


def played(view):
    seeds = {each["name"]: each["seed"] for each in view["entrants"]}
    begun = (f for f in view["fixtures"] if f["state"] == "playing" or f["how"] in ("typed", "match"))
    return {f["id"]: [seeds[name] for name in f["sides"]] for f in begun}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("seed", mostly_slow(range(8), slice(2)))
def test_a_random_evening(format, seed):
    rng = random.Random(f"{format} {seed}")
    cup = random_competition(format, rng)
    views, file = [cup.view()], [cup.dumps()]
    log_of(cup).keep_journal(file.append)
    for _ in range(150):
        before = views[-1]
        try:
            random_step(cup, before, rng)
        except ChalkerError:
            assert cup.view() == before
            continue
        views.append(view := cup.view())
        check(view)
        assert all(played(view).get(id, sides) == sides for id, sides in played(before).items())
    assert len(views) > 20
    loaded = Competition.loads("".join(file))
    for view in reversed(views):
        assert loaded.view() == view
        assert loaded.undo() == (view is not views[0])
    while not (view := cup.view())["over"]:
        cup.record(next(f["id"] for f in view["fixtures"] if f["state"] in ("ready", "playing")), (1, 0))
    check(view)


def test_copies_and_pickles_are_independent():
    cup = competition("knockout", 4)
    twins = [copy.copy(cup), copy.deepcopy(cup), pickle.loads(pickle.dumps(cup))]
    play_by_seed(cup)
    assert [twin.view()["done"] for twin in twins] == [0, 0, 0]


def saved_evening():
    teams = [{"name": name, "squad": [name + "1", name + "2"], "people": {name + "1": "id"}} for name in "ABCD"]
    settings = {"tieBreaks": ["average"], "dates": ["2026-01-05"], "roundOptions": {"final": {"legsToWin": 2}}}
    cup = competition("groups", teams, card=[{}, {"players": "all"}], boards=2, **settings)
    for name in "AD":
        cup.line_up("GA1-1", name, [name + "1"])
    cup.record("GA1-1", play(cup.start("GA1-1", part=1), "D20"), part=1)
    cup.change("A", options={"startScores": {"A1": 60}})
    cup.schedule("2026-01-06", round=1)
    cup.mark("GA1-1", "Pat")
    cup.adjust("B", 1)
    cup.withdraw("C")
    return cup.dumps()


def damage(value, rng):
    if isinstance(value, str) and value.startswith('{"do"'):
        return json.dumps(damage(json.loads(value), rng))
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damage(value[key], rng)
        return value
    return rng.choice([None, True, -1, 0, 3, 10**30, 1.5, "", "x", "A", "\ud800", [], [[]], ["x", 1], {}, {"x": {}}])


def test_a_damaged_file_opens_whole_or_gets_a_clear_error():
    text, rng, refusals = saved_evening(), random.Random(1), 0
    for _ in range(600):
        data = json.loads(text)
        key = rng.choice(["config", "config", "log", rng.choice(list(data))])
        data[key] = damage(data[key], rng)
        try:
            cup = Competition.loads(json.dumps(data))
        except SaveError:
            refusals += 1
            continue
        check(cup.view())
        with contextlib.suppress(ChalkerError):
            cup.start("GA1-1", part=2)
    assert refusals > 300


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text + " " * (33 << 20), "larger than the limit"),
        (lambda text: text.replace("withdraw", "[" * 5000), "damaged.*action 9"),
        (lambda text: text.replace('"revision":1', '"revision":2'), "newer Chalker"),
        (lambda text: Match("X01_501").dumps(), "the save of a match"),
        (lambda text: "{}", "not a competition"),
    ],
)
def test_what_is_wrong_with_a_file_is_named(change, words):
    with pytest.raises(SaveError, match=words):
        Competition.loads(change(saved_evening()))


def test_a_save_cannot_name_a_file_to_run(tmp_path):
    (planted := tmp_path / "planted.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    for is_file in (True, False):
        data = json.loads(competition("knockout", 2).dumps())
        data["config"]["game"] |= {"base": str(planted), "is_file": is_file}
        with pytest.raises(ChalkerError, match="is not here"):
            Competition.loads(json.dumps(data)).start("K1")
    assert not (tmp_path / "ran").exists()
