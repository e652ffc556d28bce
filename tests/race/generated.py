"""Small, crowded rulebooks drawn at random, so that every key meets every other."""

import json
from random import Random

COLUMNS = 4
RICHER = 1000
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


def richer_rulebook(seed, **choices):
    """The same with jumps, shared cells and the like, less any key that cannot go with those."""
    document, rng = rulebook(seed, **choices), Random(-seed)
    keys = rule_keys(document)
    if rng.random() < 0.2:
        _give_goals(document, rng)
    routes = keys["routes"]
    used = [list(cell) for cell in sorted({tuple(cell) for route in routes.values() for cell in route})]
    rng.shuffle(used)
    _add_throws(keys, rng)
    _add_detours(keys, rng, used)
    _add_sharing(keys, rng, used)
    _add_turns(keys, rng, used)
    return document


def _drop(keys, *names):
    for name in names:
        keys.pop(name, None)


def _give_goals(document, rng):
    """Each seat gets a route of its own, which ends on a row of its own."""
    keys, topology = rule_keys(document), document["engine"]["topology"]
    trunks, seats = list(keys["routes"].values()), len(keys["seatRoutes"])
    goals = [[[topology["rows"] + seat, column] for column in range(keys["pieces"])] for seat in range(seats)]
    topology["rows"] += seats
    keys["routes"] = {f"own{seat}": rng.choice(trunks)[:6] + goal for seat, goal in enumerate(goals)}
    keys |= {"seatRoutes": [[name] for name in keys["routes"]], "bearOff": "fill"}
    _drop(keys, "start", "shortcuts", "bearOffFrom", "lastStepWith", "captureToFinish", "teamOrder")
    if keys.get("stack") == "together":
        keys["stack"] = "share"


def _add_throws(keys, rng):
    throw = keys["throw"]
    if rng.random() < 0.3 and len(throw.get("dice", ())) < 2:
        _drop(keys, "whenBlocked")
        if "dice" in throw:
            throw["dice"][0].append(-rng.randint(1, 2))
        else:
            throw["signed"] = rng.choice([-1, -1, -2, 0, 7])


def _add_detours(keys, rng, used):
    throw, fills = keys["throw"], keys.get("bearOff") == "fill"
    sources, repeats, ends = used[:2], used[2:3], [*used[3:], *([] if fills else ["off"])]
    if not fills and rng.random() < 0.35:
        keys["bearOff"] = "bounce"
    if ends and rng.random() < 0.6:
        conditions = [{}, {}, {"when": "opponent"}, {"when": "clear"}, {"when": "clear", "else": "illegal"}]
        keys["jumps"] = [{"from": cell, "to": rng.choice(ends), **rng.choice(conditions)} for cell in sources]
    if ends and rng.random() < 0.4:
        faces = [] if throw.get("split") or throw.get("bank") or "dice" not in throw else [None, None]
        thrown = [each or [rng.choice(die) for die in throw["dice"]] for each in rng.choices([-1, 1, 2, *faces], k=5)]
        keys["leaps"] = [{"from": rng.choice(used), "with": each, "to": rng.choice(ends)} for each in thrown]
    for shortcut in keys.get("shortcuts", []):
        if rng.random() < 0.4:
            shortcut["for"] = [rng.choice(list(keys["routes"]))]
    if rng.random() < 0.2:
        _drop(keys, "shortcuts")
        step = rng.randint(1, min(map(len, keys["routes"].values())) - 1)
        keys["captureGate"] = {"step": step, **rng.choice([{}, {"loopTo": 0}, {"loopTo": step // 2}])}
    elif rng.random() < 0.4:
        keys["repeat"] = repeats


def _add_sharing(keys, rng, used):
    if rng.random() < 0.5:
        return
    routes, fills = keys["routes"].values(), keys.get("bearOff") == "fill"
    goals = [cell for route in routes for cell in route[-keys["pieces"] :] if fills]
    free = [cell for cell in used if cell not in goals]
    keys["share"] = rng.sample(free, rng.randint(1, min(4, len(free))))
    if rng.random() < 0.35:
        keys |= {"contact": "restart", "share": keys["share"] + [route[0] for route in routes]}
    if rng.random() < 0.35:
        keys["traps"] = [rng.choice(free)]
        _drop(keys, "whenBlocked")
    if keys.get("stack") == "together":
        keys["stack"] = "share"
    if keys.get("sendBack", {}).get("from") in keys["share"] + keys.get("traps", []):
        _drop(keys, "sendBack")


def _add_turns(keys, rng, used):
    if rng.random() < 0.3:
        keys["skips"] = [{"at": cell, "turns": rng.randint(1, 2)} for cell in rng.sample(used, 2)]
    if rng.random() < 0.3:
        keys["must"] = rng.sample(["enter", "clearStart"], rng.randint(1, 2))
        _drop(keys, "mayDecline")
    if rng.random() < 0.35 and not keys["throw"].get("bank"):
        keys |= {"tries": rng.randint(2, 3), "enterWith": rng.sample([1, 2, 3], 2)}
        _drop(keys, "whenBlocked")
    if rng.random() < 0.25 and keys.get("bearOff") != "fill":
        keys["offRethrow"] = True


def any_rulebook(seed, **choices):
    """Seeds from RICHER on give the richer kind."""
    return (richer_rulebook if seed >= RICHER else rulebook)(seed, **choices)


def rule_keys(document):
    return document["engine"]["plugins"]["generated"]


def write_rulebook(seed, folder, **choices):
    return write_document(any_rulebook(seed, **choices), folder / f"generated-{seed}.yaml")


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
