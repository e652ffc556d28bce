"""The rules of race games again, written to be plainly right and sharing no code with the engine.

It reads a rulebook's raw keys, and keeps each piece as a dict in one list.
"""

from itertools import combinations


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
        return {"pieces": pieces, "turn": 0, "captured": set(), "hand": [], "owed": False, "run": 0, "moving": False}

    def cell(self, piece):
        route = self.routes[piece["route"]]
        return route[piece["step"]] if 0 <= piece["step"] < len(route) else None

    def on(self, game, cell):
        return [piece for piece in game["pieces"] if cell is not None and self.cell(piece) == cell]

    def team(self, seat):
        return next((team for team in self.keys.get("teams", []) if seat in team), [seat])

    def is_done(self, game, seat):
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
        if again and rule.get("bank"):
            return game
        if self.moves(game):
            return game | {"moving": True, "owed": again}
        keeps_throw = again and self.keys.get("blockedRethrow") and not self.is_done(game, game["turn"])
        return self.end_hand(game | {"owed": keeps_throw})

    def end_hand(self, game):
        next_seat = {} if game["owed"] else {"turn": (game["turn"] + 1) % self.seats, "run": 0}
        return game | {"hand": [], "owed": False, "moving": False} | next_seat

    def results(self, game):
        """The game after each choice."""
        results = [self.end_hand(game)] if self.keys.get("mayDecline") else []
        for move in self.moves(game):
            after = self.play(game, *move)
            results.append(after if self.moves(after) and not self.winners(after) else self.end_hand(after))
        return results

    def moves(self, game):
        """Each as (the piece's index, route, step, values spent)."""
        hand = sorted(game["hand"])
        sizes = range(1, len(hand) + 1) if self.throw_rule.get("split") else [1]
        spends = {spent for size in sizes for spent in combinations(hand, size) if sum(spent)}
        mine = [(index, piece) for index, piece in enumerate(game["pieces"]) if piece["seat"] == game["turn"]]
        moves = [
            (index, route, step, spent)
            for index, piece in mine
            for spent in spends
            for route, origin, step in self.jumps(piece, sum(spent))
            if self.may_pass(game, piece, self.routes[route][origin + 1 : step])
            and self.may_end(game, piece, route, step)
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

    def jumps(self, piece, amount):
        keys, here = self.keys, self.cell(piece)
        if piece["step"] == -1 and amount in keys.get("enterWith", [amount]):
            step = 0 if keys.get("enterAt") == "first" else amount - 1
            if step < len(self.routes[piece["home"]]):
                yield piece["home"], -1, step
        if here is None:
            return
        origins = [(piece["route"], piece["step"])]
        for shortcut in keys.get("shortcuts", []):
            if shortcut["at"] == here and shortcut["take"] != piece["route"]:
                origins.append((shortcut["take"], self.routes[shortcut["take"]].index(here)))
        for route, origin in origins:
            length = len(self.routes[route])
            graced = origin == length - 1 and amount in keys.get("lastStepWith", [])
            if origin + amount <= length or keys.get("bearOff") == "over" or graced:
                yield route, origin, min(origin + amount, length)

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
            return game
        cell = self.routes[route][step]
        for other in self.on(game, cell):
            if other["seat"] == piece["seat"]:
                movers.append(other)
                continue
            if keys.get("contact") == "swap" and left:
                other["step"] = self.routes[other["route"]].index(left)
            else:
                other.update(route=other["home"], step=-1)
            game["captured"].add(piece["seat"])
            game["owed"] |= keys.get("captureRethrow", False)
        for mover in movers:
            mover.update(route=route, step=step)
        game["owed"] |= cell in keys.get("rethrow", [])
        send_back = keys.get("sendBack")
        if send_back and cell == send_back["from"] and send_back["to"] in self.routes[route]:
            refuge = self.nearest_empty(game, route, self.routes[route].index(send_back["to"]))
            for mover in movers:
                mover["step"] = step if refuge is None else refuge
        return game


def copy(game):
    pieces = [dict(piece) for piece in game["pieces"]]
    return game | {"pieces": pieces, "captured": set(game["captured"]), "hand": list(game["hand"])}
