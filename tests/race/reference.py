"""The rules of race games again, written to be plainly right and sharing no code with the engine.

It reads a rulebook's raw keys, and keeps each piece as a dict in one list.
"""

from itertools import combinations, product


class Reference:
    def __init__(self, keys, seats):
        self.keys = keys
        self.seats = seats
        self.routes = keys["routes"]
        self.throw_rule = keys["throw"]

    def start(self):
        pieces = [
            {"seat": seat, "home": home, "route": home, "step": -1}
            for seat, homes in enumerate(self.keys["seatRoutes"])
            for home in homes
            for _ in range(self.keys["pieces"])
        ]
        for seat, cells in enumerate(self.keys.get("start", [])):
            for cell in cells:
                home = next(home for home in self.keys["seatRoutes"][seat] if cell in self.routes[home])
                piece = next(p for p in pieces if (p["seat"], p["home"], p["step"]) == (seat, home, -1))
                piece["step"] = self.routes[home].index(cell)
        game = {"pieces": pieces, "turn": 0, "captured": set(), "hand": [], "owed": False, "run": 0, "moving": False}
        return game | {"skips": [0] * self.seats, "tries": 0, "faces": None}

    def cell(self, piece):
        route = self.routes[piece["route"]]
        return route[piece["step"]] if 0 <= piece["step"] < len(route) else None

    def all_on(self, game, cell):
        return [piece for piece in game["pieces"] if cell is not None and self.cell(piece) == cell]

    def on(self, game, cell):
        """A shared cell counts as empty."""
        return [] if cell in self.keys.get("share", []) + self.keys.get("traps", []) else self.all_on(game, cell)

    def team(self, seat):
        return next((team for team in self.keys.get("teams", []) if seat in team), [seat])

    def is_done(self, game, seat):
        if self.keys.get("bearOff") == "fill":
            goal = [
                cell for home in self.keys["seatRoutes"][seat] for cell in self.routes[home][-self.keys["pieces"] :]
            ]
            return all(self.on(game, cell) for cell in goal)
        return all(p["step"] == len(self.routes[p["route"]]) for p in game["pieces"] if p["seat"] == seat)

    def winners(self, game):
        return [seat for seat in range(self.seats) if all(self.is_done(game, each) for each in self.team(seat))]

    def throw(self, game, values):
        rule, game = self.throw_rule, copy(game)
        again = sum(values) in rule.get("again", [])
        game["run"] = game["run"] + 1 if again else 0
        if again and game["run"] == rule.get("forfeitAfter"):
            return self.end_hand(game)
        game["hand"] += values if rule.get("split") else [sum(values)]
        game["faces"] = sorted(values)
        if again and rule.get("bank"):
            return game
        if self.moves(game):
            return game | {"moving": True, "owed": again, "tries": 0}
        keeps_throw = again and self.keys.get("blockedRethrow") and not self.is_done(game, game["turn"])
        if not keeps_throw and game["tries"] < self.keys.get("tries", 1) - 1 and self.can_only_enter(game):
            return self.end_hand(game | {"owed": True, "tries": game["tries"] + 1})
        return self.end_hand(game | {"owed": keeps_throw})

    def every_throw(self):
        rule = self.throw_rule
        if "dice" in rule:
            return [sorted(faces) for faces in product(*rule["dice"])]
        scores = [rule.get("scores", {}).get(str(marked), marked) for marked in range(rule["lots"] + 1)]
        return [[score] for score in scores + ([rule["signed"]] if "signed" in rule else [])]

    def can_only_enter(self, game):
        tried = (
            game | {"hand": faces if self.throw_rule.get("split") else [sum(faces)], "faces": faces}
            for faces in self.every_throw()
        )
        waiting = any(piece["seat"] == game["turn"] and piece["step"] == -1 for piece in game["pieces"])
        return waiting and all(
            game["pieces"][move[0]]["step"] == -1 for each in tried for move in self.free_moves(each)
        )

    def end_hand(self, game):
        after = copy(game) | {"hand": [], "owed": False, "moving": False}
        while not game["owed"]:
            after |= {"turn": (after["turn"] + 1) % self.seats, "run": 0, "tries": 0}
            if not after["skips"][after["turn"]]:
                break
            after["skips"][after["turn"]] -= 1
        return after

    def results(self, game):
        """The game after each choice."""
        results = [self.end_hand(game)] if self.keys.get("mayDecline") else []
        for move in self.moves(game):
            after = self.play(game, *move)
            results.append(after if self.moves(after) and not self.winners(after) else self.end_hand(after))
        return results

    def moves(self, game):
        """Each as (the piece's index, route, step, values spent)."""
        moves, pieces = self.free_moves(game), game["pieces"]
        waiting = [piece["home"] for piece in pieces if piece["seat"] == game["turn"] and piece["step"] == -1]
        duties = {
            "enter": [move for move in moves if pieces[move[0]]["step"] == -1],
            "clearStart": [
                move for move in moves if pieces[move[0]]["step"] == 0 and pieces[move[0]]["home"] in waiting
            ],
        }
        return next((duties[duty] for duty in self.keys.get("must", []) if duties[duty]), moves)

    def free_moves(self, game):
        hand = sorted(game["hand"])
        sizes = range(1, len(hand) + 1) if self.throw_rule.get("split") else [1]
        spends = {spent for size in sizes for spent in combinations(hand, size) if sum(spent)}
        mine = [(index, piece) for index, piece in enumerate(game["pieces"]) if piece["seat"] == game["turn"]]
        moves = [
            (index, route, step, spent)
            for index, piece in mine
            for spent in spends
            for route, step in self.ends(game, piece, sum(spent))
            if self.may_end(game, piece, route, step)
        ]
        if not moves and self.keys.get("whenBlocked"):
            for index, piece in mine:
                step = self.nearest_empty(game, piece["route"], piece["step"] - 1)
                if self.cell(piece) and step is not None:
                    moves += [(index, piece["route"], step, spent) for spent in spends]
        return moves

    def nearest_empty(self, game, route, step):
        empty = [each for each, cell in enumerate(self.routes[route]) if each <= step and not self.on(game, cell)]
        return max(empty, default=None)

    def ends(self, game, piece, amount):
        """The route and step at which each way of moving the piece ends."""
        keys, here = self.keys, self.cell(piece)
        if here in keys.get("traps", []) and all(other["seat"] == piece["seat"] for other in self.all_on(game, here)):
            return
        for leap in keys.get("leaps", []):
            fits = sorted(leap["with"]) == game["faces"] if isinstance(leap["with"], list) else leap["with"] == amount
            if fits and leap["from"] == here and (step := self.step_of(piece["route"], leap["to"])) is not None:
                yield self.rejoin(piece, piece["route"], piece["step"], step)
                return
        enters = piece["step"] == -1 and amount > 0 and amount in keys.get("enterWith", [amount])
        origins = [(piece["route"], piece["step"])] if here or enters else []
        for shortcut in keys.get("shortcuts", []) if amount > 0 else []:
            if shortcut["at"] == here and self.is_offered(shortcut, piece["route"]):
                origins.append((shortcut["take"], self.routes[shortcut["take"]].index(here)))
        for route, origin in origins:
            step = self.count(game, piece, self.routes[route], origin, amount)
            if step is not None and (step := self.jump(game, piece, route, step)) is not None:
                yield self.rejoin(piece, route, origin, step)

    def is_offered(self, shortcut, route):
        return (
            shortcut["take"] != route and shortcut["at"] in self.routes[route] and route in shortcut.get("for", [route])
        )

    def step_of(self, route, to):
        places = [*self.routes[route], "off"]
        return places.index(to) if to in places else None

    def count(self, game, piece, cells, origin, amount):
        keys, way, distance = self.keys, 1 if amount > 0 else -1, abs(amount)
        graced = origin == len(cells) - 1 and amount in keys.get("lastStepWith", [])
        if graced or (origin == -1 and keys.get("enterAt") == "first"):
            distance = 1
        step, way, crossed = self.walk(game, cells, origin, way, distance)
        if step is None or not self.may_pass(game, piece, crossed):
            return None
        while step is not None and step < len(cells) and cells[step] in keys.get("repeat", []):
            step, way, _ = self.walk(game, cells, step, way, abs(amount))
        return step

    def walk(self, game, cells, step, way, distance):
        """One step at a time. Gives where it ends, or None; the way that it then faces; and the cells crossed."""
        finish, gate = self.keys.get("bearOff"), self.keys.get("captureGate")
        entering, bounced, crossed = step == -1, False, []
        for left in reversed(range(distance)):
            step += way
            if gate and way > 0 and step == gate["step"] and game["turn"] not in game["captured"]:
                step = gate.get("loopTo", -1)
            if step < 0 or (step == len(cells) and (entering or finish == "fill")):
                return None, way, crossed
            if step == len(cells):
                if not left or finish == "over":
                    break
                if finish != "bounce":
                    return None, way, crossed
                way, bounced = -1, True
            elif left and not bounced:
                crossed.append(cells[step])
        return step, way, crossed

    def jump(self, game, piece, route, step):
        cell = self.cell({"route": route, "step": step})
        for jump in self.keys.get("jumps", []):
            if jump["from"] == cell and self.step_of(route, jump["to"]) is not None:
                there = self.all_on(game, cell) + self.all_on(game, jump["to"])
                holds = {
                    None: True,
                    "opponent": any(other["seat"] not in self.team(piece["seat"]) for other in self.all_on(game, cell)),
                    "clear": all(any(other is mover for mover in self.movers(game, piece)) for other in there),
                }
                if holds[jump.get("when")]:
                    return self.step_of(route, jump["to"])
                return None if "else" in jump else step
        return step

    def rejoin(self, piece, route, origin, step):
        if step >= origin:
            return route, step
        reached = [piece["home"]]
        for each in reached:
            reached += [
                s["take"]
                for s in self.keys.get("shortcuts", [])
                if self.is_offered(s, each) and s["take"] not in reached
            ]
        tried = [piece["home"], *(name for name in self.routes if name in reached)]
        return next(name for name in tried if self.routes[name][: step + 1] == self.routes[route][: step + 1]), step

    def may_pass(self, game, piece, cells):
        keys = self.keys
        if any(cell in keys.get("mustStop", []) for cell in cells):
            return False
        for opponent in set(range(self.seats)) - set(self.team(piece["seat"])):
            counts = [sum(other["seat"] == opponent for other in self.on(game, cell)) for cell in cells]
            if "blockade" in keys and "x" * keys["blockade"] in "".join("x" if count else "." for count in counts):
                return False
            if "blockSize" in keys and any(count >= keys["blockSize"] for count in counts):
                return False
        return True

    def may_end(self, game, piece, route, step):
        keys, seat = self.keys, piece["seat"]
        if step == len(self.routes[route]):
            before = self.team(seat)[: self.team(seat).index(seat)] if keys.get("teamOrder") else []
            return (
                self.cell(piece) in keys.get("bearOffFrom", [self.cell(piece)])
                and (seat in game["captured"] or not keys.get("captureToFinish"))
                and all(self.is_done(game, partner) for partner in before)
            )
        there = self.on(game, self.routes[route][step])
        if not there:
            return True
        if (route, step) == (piece["route"], piece["step"]):
            return True
        if there[0]["seat"] != seat:
            return there[0]["seat"] not in self.team(seat) and self.may_hit(game, piece, there)
        if "stack" not in keys or there[0]["home"] != piece["home"]:
            return False
        return there[0]["step"] == step if there[0]["route"] == route else keys["stack"] == "together"

    def may_hit(self, game, piece, there):
        keys, victim, here = self.keys, there[0], self.cell(piece)
        movers = self.movers(game, piece)
        beside = [self.cell(victim | {"step": victim["step"] + way}) for way in (-1, 1)]
        paired = any(other["seat"] == victim["seat"] for cell in beside for other in self.on(game, cell))
        swaps = keys.get("contact") == "swap" and here
        return not (
            self.cell(victim) in keys.get("safe", [])
            or (keys.get("immunity") and len(movers) < len(there))
            or (keys.get("blockSize") and len(there) >= keys["blockSize"])
            or (keys.get("pairsSafe") and paired)
            or (swaps and here not in self.routes[victim["route"]])
            or (swaps and len(self.on(game, here)) > len(movers))
        )

    def movers(self, game, piece):
        together = self.keys.get("stack") == "together" and self.cell(piece)
        return self.on(game, self.cell(piece)) if together else [piece]

    def play(self, game, index, route, step, spent):
        keys, game = self.keys, copy(game)
        piece = game["pieces"][index]
        for value in spent:
            game["hand"].remove(value)
        movers, left = self.movers(game, piece), self.cell(piece)
        if step == len(self.routes[route]):
            for mover in movers:
                mover.update(route=mover["home"], step=len(self.routes[mover["home"]]))
            game["owed"] |= keys.get("offRethrow", False)
            return game
        cell = self.routes[route][step]
        for other in self.on(game, cell):
            if other["seat"] == piece["seat"]:
                movers.append(other)
                continue
            if keys.get("contact") == "swap" and left:
                other["step"] = self.routes[other["route"]].index(left)
            else:
                other.update(route=other["home"], step=0 if keys.get("contact") == "restart" else -1)
            game["captured"].add(piece["seat"])
            game["owed"] |= keys.get("captureRethrow", False)
        for mover in movers:
            mover.update(route=route, step=step)
        game["owed"] |= cell in keys.get("rethrow", [])
        for skip in keys.get("skips", []):
            if skip["at"] == cell:
                game["skips"][piece["seat"]] = skip["turns"]
        send_back = keys.get("sendBack")
        if send_back and cell == send_back["from"] and send_back["to"] in self.routes[route]:
            refuge = self.nearest_empty(game, route, self.routes[route].index(send_back["to"]))
            for mover in movers:
                mover["step"] = step if refuge is None else refuge
        return game


def copy(game):
    pieces = [dict(piece) for piece in game["pieces"]]
    return game | {
        "pieces": pieces,
        "captured": set(game["captured"]),
        "hand": [*game["hand"]],
        "skips": [*game["skips"]],
    }
