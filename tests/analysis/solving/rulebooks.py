"""Tiny rulebooks for the solver's tests."""

from random import Random

from tests.race.generated import write_document

LINE = [[0, column] for column in range(6)]


def write(folder, name="tiny", **keys):
    """By default, two pieces each on one shared line of six cells."""
    engine = {
        "plugin": "race",
        "players": ["north", "south"],
        "topology": {"type": "grid", "rows": 3, "cols": 8},
        "plugins": {"tiny": {"routes": {"line": LINE}, "pieces": 2, "throw": {"lots": 2}, **keys}},
    }
    return write_document({"title": name, "engine": engine}, folder / f"{name}.yaml")


def mirrored(seed):
    """The rule keys of a game of Ur's kind: each seat's private cells mirror the other's."""
    rng = Random(seed)
    head, shared, tail = rng.choice([(0, 4, 1), (1, 3, 1), (2, 2, 2), (5, 1, 0), (1, 1, 4), (2, 3, 0), (3, 0, 2)])
    detour, head_on = rng.random() < 0.3, rng.random() < 0.3

    def route(row):
        middle = [[1, column] for column in range(shared)][:: -1 if head_on and row else 1]
        if detour:
            middle.insert(len(middle) // 2, [row, 7])
        return [[row, column] for column in range(head)] + middle + [[row, head + column] for column in range(tail)]

    north, south = route(0), route(2)

    def cells(most):
        steps = rng.sample(range(len(north)), rng.randint(1, most))
        return [list(cell) for cell in {tuple(each[step]) for step in steps for each in (north, south)}]

    throws = [{"lots": 2}, {"lots": 3}, {"lots": 2, "scores": {"0": 3}}, {"dice": [[0, 1], [1, 2]]}]
    keys = {"routes": {"north": north, "south": south}, "seatRoutes": ["north", "south"], "throw": rng.choice(throws)}
    if rng.random() < 0.4:
        keys["throw"]["again"] = [rng.choice([1, 2])]
        keys["blockedRethrow"] = rng.random() < 0.5
    optional = {
        "safe": (0.5, lambda: cells(2)),
        "rethrow": (0.6, lambda: cells(3)),
        "mustStop": (0.2, lambda: cells(1)),
        "bearOff": (0.4, lambda: "over"),
        "bearOffFrom": (0.2, lambda: [north[-1], *([south[-1]] if south[-1] != north[-1] else [])]),
        "enterWith": (0.2, lambda: [1, 2]),
        "enterAt": (0.2, lambda: "first"),
        "lastStepWith": (0.3, lambda: [2]),
        "captureRethrow": (0.3, lambda: True),
    }
    return keys | {key: value() for key, (chance, value) in optional.items() if rng.random() < chance}
