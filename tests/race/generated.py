"""Small, crowded rulebooks drawn at random, so that every key meets every other."""

import json
from random import Random

COLUMNS = 4
SWITCHES = ("captureRethrow", "blockedRethrow", "pairsSafe", "teamOrder", "captureToFinish", "mayDecline")


def rulebook(seed, *, seats=None, pieces=None):
    """A whole rulebook document. Its rule keys are `rule_keys(document)`."""
    rng = Random(seed)
    rows = rng.randint(2, 4)
    cells = [[row, column] for row in range(rows) for column in range(COLUMNS)]
    seats = seats or rng.choice([2, 2, 2, 3, 4])
    routes = _routes(rng, cells)
    keys = {"routes": routes, "pieces": pieces or rng.randint(1, 4), "throw": _throw(rng)}
    homes = [rng.sample(list(routes), min(len(routes), rng.choice([1, 1, 1, 2]))) for _ in range(seats)]
    keys["seatRoutes"] = homes
    used = [cell for cell in cells if any(cell in route for route in routes.values())]

    def some_cells(most):
        return rng.sample(used, rng.randint(1, min(most, len(used))))

    def some_amounts():
        return rng.sample(range(1, 6), rng.randint(2, 4))

    optional = {
        "start": (0.3, lambda: _start(rng, routes, homes, keys["pieces"])),
        "shortcuts": (0.4, lambda: _shortcuts(rng, routes)),
        "enterWith": (0.2, some_amounts),
        "enterAt": (0.3, lambda: "first"),
        "bearOff": (0.5, lambda: "over"),
        "bearOffFrom": (0.2, lambda: [cell for cell in used if rng.random() < 0.7] or used),
        "lastStepWith": (0.2, some_amounts),
        "contact": (0.4, lambda: "swap"),
        "safe": (0.4, lambda: some_cells(3)),
        "rethrow": (0.4, lambda: some_cells(3)),
        "mustStop": (0.2, lambda: some_cells(1)),
        "sendBack": (0.3, lambda: dict(zip(("from", "to"), rng.sample(used, 2), strict=True))),
        "blockade": (0.3, lambda: rng.choice([1, 2, 2, 3])),
        "stack": (0.65, lambda: rng.choice(["share", "together"])),
        "immunity": (0.3, lambda: "size"),
        "whenBlocked": (0.25, lambda: "backward"),
        **dict.fromkeys(SWITCHES, (0.25, lambda: True)),
    }
    keys.update({key: value() for key, (chance, value) in optional.items() if rng.random() < chance})
    if "stack" in keys and rng.random() < 0.3:
        keys["blockSize"] = 2
    if seats > 2 and rng.random() < 0.6:
        order = rng.sample(range(seats), seats)
        keys["teams"] = [order[:2], order[2:]]
    return {
        "title": f"Generated {seed}",
        "engine": {
            "plugin": "race",
            "players": [f"seat{seat}" for seat in range(seats)],
            "topology": {"type": "grid", "rows": rows, "cols": COLUMNS},
            "plugins": {"generated": keys},
        },
    }


def rule_keys(document):
    return document["engine"]["plugins"]["generated"]


def write_rulebook(seed, folder, **choices):
    return write_document(rulebook(seed, **choices), folder / f"generated-{seed}.yaml")


def write_document(document, path):
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def _routes(rng, cells):
    """Routes that mostly run along one trunk, and sometimes double back over a cell."""
    trunk = rng.sample(cells, len(cells))
    routes = {}
    for name in ("red", "green", "blue")[: rng.randint(1, 3)]:
        first, length = rng.randrange(len(trunk) // 2), rng.randint(4, 10)
        route = [cell for cell in trunk[first:] + trunk[:first] if rng.random() < 0.85][:length]
        route = route if len(route) > 2 else trunk[:4]
        if rng.random() < 0.2:
            route.reverse()
        routes[name] = route + route[: rng.randint(1, 2)][::-1] if rng.random() < 0.25 else route
    return routes


def _throw(rng):
    if rng.random() < 0.55:
        lots = rng.randint(2, 4)
        throw = {"lots": lots, "scores": rng.choice([{}, {"0": lots + 1}, {"1": 5}])}
        scores = {throw["scores"].get(str(marked), marked) for marked in range(lots + 1)}
    else:
        dice = [rng.sample(range(5), rng.randint(2, 3)) for _ in range(rng.randint(1, 3))]
        throw = {"dice": dice, "split": rng.random() < 0.6}
        scores = {0}
        for die in dice:
            scores = {score + face for score in scores for face in die}
    if len(scores) > 2 and rng.random() < 0.6:
        throw["again"] = [rng.choice([min(scores), max(scores), max(scores)])]
        throw["bank"] = rng.random() < 0.4
        if rng.random() < 0.3:
            throw["forfeitAfter"] = rng.randint(2, 3)
    return throw


def _start(rng, routes, homes, pieces):
    start = []
    for own in homes:
        free = [cell for name in own for cell in routes[name] if not any(cell in taken for taken in start)]
        cells = [rng.choice(free) for _ in range(rng.randint(0, pieces))] if free else []
        start.append(cells)
    return start


def _shortcuts(rng, routes):
    takes = rng.choices(list(routes), k=rng.randint(1, 3))
    return [{"at": rng.choice(routes[take]), "take": take} for take in takes]
