"""From a merged rulebook's rule keys to a `RaceSpec` that the engine can trust."""

import unicodedata
from collections import Counter
from typing import Literal

from chalker.core.text import fold, quote
from chalker.race.rulebook import keys, limits
from chalker.race.rulebook.board import Board
from chalker.race.rulebook.reader import Reader, is_off, whole_number
from chalker.race.rulebook.throw_keys import read_count_or_off, read_throw
from chalker.race.rulebook.tree import Node
from chalker.race.spec import RaceSpec, Route, SendBack, Shortcut

_USUAL_SEATS = ("white", "black")
_USUAL_PIECES = 7


def read_seats(reader: Reader, node: Node) -> tuple[str, ...]:
    """Empty if the list itself is wrong."""
    if node.value is None:
        return _USUAL_SEATS
    seats: list[str] = []
    for entry in reader.listed(node, "seats", limits.SEATS, 1):
        name = unicodedata.normalize("NFC", (reader.name(entry) or "").strip())
        if name and name in seats:
            reader.error(entry, f"two seats are called {quote(name)}")
        seats.append(name)
    return tuple(seats)


class RuleKeys:
    """Reads each key. A check that rests on something already found wrong is left out, as it could only mislead."""

    def __init__(self, reader: Reader, rules: Node, board: Board | None, seats: tuple[str, ...]) -> None:
        self._reader = reader
        self._rules = rules
        self._board = board
        self._seats = seats
        self._broken_routes: set[int] = set()
        reader.mapping(rules, "{routes: ...}", keys.RULES)
        self._routes = self._read_routes(rules.get("routes"))
        self._route_names = [route.name for route in self._routes]

    def spec(self, *, cut_start: bool) -> RaceSpec:
        """With `cut_start`, start cells past the number of pieces are dropped instead of refused."""
        reader, key = self._reader, self._rules.get
        pieces = reader.number(key("pieces"), 1, limits.PIECES, _USUAL_PIECES) or limits.PIECES
        seat_routes = self._seat_routes(key("seatRoutes"))
        return RaceSpec(
            cells=tuple(cell.label for cell in self._board.cells) if self._board else (),
            seats=self._seats,
            routes=self._routes,
            seat_routes=seat_routes,
            pieces=pieces,
            start=self._start(key("start"), seat_routes, pieces, cut_start),
            shortcuts=self._shortcuts(key("shortcuts")),
            throw=read_throw(reader, key("throw")),
            enter_with=None if key("enterWith").value is None else reader.amounts(key("enterWith")),
            enter_at="first" if reader.choice(key("enterAt"), ("throw", "first")) == "first" else "throw",
            bear_off="over" if reader.choice(key("bearOff"), ("exact", "over")) == "over" else "exact",
            bear_off_from=None if key("bearOffFrom").value is None else self._cell_set(key("bearOffFrom")),
            last_step_with=reader.amounts(key("lastStepWith")),
            contact="swap" if reader.choice(key("contact"), ("capture", "swap")) == "swap" else "capture",
            safe=self._cell_set(key("safe")),
            rethrow=self._cell_set(key("rethrow")),
            must_stop=self._cell_set(key("mustStop")),
            send_back=self._send_back(key("sendBack")),
            blockade=read_count_or_off(reader, key("blockade"), 1, limits.RUN),
            block_size=read_count_or_off(reader, key("blockSize"), 2, limits.RUN),
            stack=self._stack(key("stack")),
            immunity="size" if self._is_on(key("immunity"), "size") else None,
            when_blocked="backward" if self._is_on(key("whenBlocked"), "backward") else None,
            teams=self._teams(key("teams")),
            capture_rethrow=reader.switch(key("captureRethrow")),
            blocked_rethrow=reader.switch(key("blockedRethrow")),
            pairs_safe=reader.switch(key("pairsSafe")),
            team_order=reader.switch(key("teamOrder")),
            capture_to_finish=reader.switch(key("captureToFinish")),
            may_decline=reader.switch(key("mayDecline")),
        )

    def _is_on(self, node: Node, word: str) -> bool:
        return not is_off(node) and self._reader.choice(node, (word, "off")) == word

    def _stack(self, node: Node) -> Literal["share", "together"] | None:
        if is_off(node):
            return None
        if node.value is True or (isinstance(node.value, str) and fold(node.value) in ("true", "yes", "on")):
            return "together"
        return "share" if self._reader.choice(node, ("share", "together", "off")) == "share" else "together"

    def _cell(self, node: Node) -> int | None:
        if self._board is None:
            return None
        if node.value is None:
            self._reader.expected(node, "a cell")
            return None
        if (cell := self._board.find(node)) is None:
            self._reader.error(node, self._board.why_not(node))
        return cell

    def _cell_set(self, node: Node) -> frozenset[int]:
        if isinstance(node.value, str) and self._board and self._board.find(node) is not None:
            self._reader.error(node, f"must be a list of cells; put {quote(node.value)} in square brackets")
            return frozenset()
        cells = map(self._cell, self._reader.listed(node, "cells", limits.CELLS))
        return frozenset(cell for cell in cells if cell is not None)

    def _describe(self, cell: int) -> str:
        return self._board.describe(cell) if self._board else ""

    def _read_routes(self, node: Node) -> tuple[Route, ...]:
        given = self._reader.mapping(node, "{main: [[0, 0], [0, 1]]}")
        if not given and isinstance(node.value, dict):
            self._reader.error(node, "is empty; a race needs at least one route")
        if not self._reader.within(node, len(given), "routes", limits.ROUTES):
            return ()
        routes = []
        for index, (name, entry) in enumerate(given.items()):
            self._reader.name(entry.holding(name))
            cells = [self._cell(each) for each in self._reader.listed(entry, "cells", limits.ROUTE_LENGTH, 1)]
            if not cells or None in cells:
                self._broken_routes.add(index)
            routes.append(Route(name, tuple(cell for cell in cells if cell is not None)))
        return tuple(routes)

    def _route(self, node: Node) -> int | None:
        return self._reader.named(node, "route", self._route_names) if self._routes else None

    def _for_each_seat(self, node: Node, things: str) -> list[Node]:
        entries = self._reader.listed(node, f"{things}, one for each seat", limits.VALUES)
        if entries and self._seats and len(entries) != len(self._seats):
            seats = ", ".join(map(quote, self._seats))
            self._reader.error(node, f"needs one entry for each of the seats ({seats}), but has {len(entries)}")
        return entries[: limits.SEATS]

    def _seat_routes(self, node: Node) -> tuple[tuple[int, ...], ...]:
        """A seat whose entry is wrong has no routes."""
        if node.value is None:
            return ((0,) if self._routes else (),) * len(self._seats)
        if isinstance(node.value, dict):
            self._reader.expected(node, "a list of routes, in the order of `engine.players`")
            return ((),) * len(self._seats)
        if not isinstance(node.value, list):
            return (self._home_routes(node),) * len(self._seats)
        if not node.value:
            self._reader.error(node, "is empty; name a route for all seats, or one for each")
        return tuple(map(self._home_routes, self._for_each_seat(node, "routes")))

    def _home_routes(self, node: Node) -> tuple[int, ...]:
        names = self._reader.listed(node, "routes", limits.HOME_ROUTES, 1) if isinstance(node.value, list) else [node]
        routes = [route for route in map(self._route, names) if route is not None]
        if len(set(routes)) < len(routes):
            self._reader.error(node, "names a route twice; raise `pieces` to give a seat more pieces")
        return tuple(routes) if len(routes) == len(names) else ()

    def _start(
        self, node: Node, seat_routes: tuple[tuple[int, ...], ...], pieces: int, cut: bool
    ) -> tuple[tuple[int, ...], ...]:
        holders: dict[int, int] = {}
        start = []
        for seat, entry in enumerate(self._for_each_seat(node, "lists of cells")):
            homes = seat_routes[seat] if seat < len(seat_routes) else ()
            start.append(self._seat_start(entry, homes, pieces, cut))
            for cell in dict.fromkeys(start[seat]):
                if holders.setdefault(cell, seat) != seat:
                    self._reader.error(entry, f"seats {holders[cell]} and {seat} both start on {self._describe(cell)}")
        return tuple(start) if any(start) else ()

    def _seat_start(self, node: Node, homes: tuple[int, ...], pieces: int, cut: bool) -> tuple[int, ...]:
        placed: Counter[int] = Counter()
        kept = []
        for entry in self._reader.listed(node, "cells", limits.PIECES * limits.HOME_ROUTES):
            cell = self._cell(entry)
            if cell is None or not homes or self._broken_routes.intersection(homes):
                continue
            home = next((route for route in homes if cell in self._routes[route].cells), None)
            if home is None:
                names = " or ".join(quote(self._route_names[route]) for route in homes)
                self._reader.error(entry, f"{self._describe(cell)} is not on this seat's route {names}")
                continue
            placed[home] += 1
            if placed[home] <= pieces:
                kept.append(cell)
        for home, count in placed.items():
            if count > pieces and not cut:
                route = quote(self._route_names[home])
                self._reader.error(node, f"more start cells ({count}) than pieces ({pieces}) on route {route}")
        return tuple(kept)

    def _shortcuts(self, node: Node) -> tuple[Shortcut, ...]:
        shortcuts = []
        for entry in self._reader.listed(node, "shortcuts", limits.SHORTCUTS):
            self._reader.mapping(entry, "{at: cell, take: route}", keys.SHORTCUT)
            if not isinstance(entry.value, dict):
                continue
            at, take = self._cell(entry.get("at")), self._route(entry.get("take"))
            if at is None or take is None or take in self._broken_routes:
                continue
            if at not in self._routes[take].cells:
                route = quote(self._route_names[take])
                self._reader.error(
                    entry.get("at"), f"the shortcut's cell {self._describe(at)} is not on its route {route}"
                )
            shortcuts.append(Shortcut(at, take))
        return tuple(dict.fromkeys(shortcuts))

    def _send_back(self, node: Node) -> SendBack | None:
        if is_off(node) or not self._reader.mapping(node, "{from: cell, to: cell}", keys.SEND_BACK):
            return None
        source, target = self._cell(node.get("from")), self._cell(node.get("to"))
        return None if source is None or target is None else SendBack(source, target)

    def _teams(self, node: Node) -> tuple[tuple[int, ...], ...]:
        teams: list[list[int]] = []
        for team in [] if is_off(node) else self._reader.listed(node, "teams", limits.SEATS):
            teams.append([])
            for member in self._reader.listed(team, "seat numbers", limits.SEATS, 1):
                if (seat := self._seat(member)) is None:
                    continue
                if any(seat in each for each in teams):
                    self._reader.error(member, f"seat {seat} ({quote(self._seats[seat])}) is in a team already")
                teams[-1].append(seat)
        return tuple(map(tuple, teams))

    def _seat(self, node: Node) -> int | None:
        if not self._seats:
            return None
        if (number := whole_number(node.value)) is None:
            return self._reader.named(node, "seat", self._seats)
        if 0 <= number < len(self._seats):
            return number
        self._reader.error(node, f"there is no seat {number}; the seats are numbered 0 to {len(self._seats) - 1}")
        return None
