"""The keys that say who goes where: routes, each seat's routes, start cells and teams."""

import unicodedata
from collections import Counter

from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.kinds import Cell, Context, Kind, Numbering, RouteName, array_of, defined
from chalker.race.rulebook.reader import Reader, is_off, whole_number
from chalker.race.rulebook.tree import Node
from chalker.race.spec import RaceSpec, Route

_USUAL_SEATS = ("white", "black")

BySeat = tuple[tuple[int, ...], ...]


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


def read_seat(node: Node, reader: Reader, seats: tuple[str, ...]) -> int | None:
    """A seat, given by its number or its name."""
    if not seats:
        return None
    if (number := whole_number(node.value)) is None:
        return reader.named(node, "seat", seats)
    if 0 <= number < len(seats):
        return number
    reader.error(node, f"there is no seat {number}; the seats are numbered 0 to {len(seats) - 1}")
    return None


class Routes(Kind):
    reads_absence = True

    def read(self, node: Node, context: Context) -> tuple[Route, ...]:
        reader = context.reader
        given = reader.mapping(node, "{main: [[0, 0], [0, 1]]}")
        if not given and isinstance(node.value, dict):
            reader.error(node, "is empty; a race needs at least one route")
        if not reader.within(node, len(given), "routes", limits.ROUTES):
            return ()
        routes = []
        for index, (name, entry) in enumerate(given.items()):
            reader.name(entry.holding(name))
            cells = [Cell().read(each, context) for each in reader.listed(entry, "cells", limits.ROUTE_LENGTH, 1)]
            if not cells or None in cells:
                context.broken_routes.add(index)
            routes.append(Route(name, tuple(cell for cell in cells if cell is not None)))
        return tuple(routes)

    def schema(self) -> Json:
        route = array_of(defined("cell"), limits.ROUTE_LENGTH, 1) | {"type": ["array", "null"]}
        return {"type": "object", "maxProperties": limits.ROUTES, "additionalProperties": route}

    def plain(self, value: tuple[Route, ...], numbering: Numbering) -> list[list[int | None]]:
        return [[numbering.get(cell) for cell in route.cells] for route in value]


def _for_each_seat(node: Node, things: str, context: Context) -> list[Node]:
    entries = context.reader.listed(node, f"{things}, one for each seat", limits.VALUES)
    if entries and context.seats and len(entries) != len(context.seats):
        seats = ", ".join(map(quote, context.seats))
        context.reader.error(node, f"needs one entry for each of the seats ({seats}), but has {len(entries)}")
    return entries[: limits.SEATS]


class SeatRoutes(Kind):
    reads_absence = True

    def read(self, node: Node, context: Context) -> BySeat:
        """A seat whose entry is wrong has no routes."""
        seats = len(context.seats)
        if node.value is None:
            return ((0,) if context.routes else (),) * seats
        if isinstance(node.value, dict):
            context.reader.expected(node, "a list of routes, in the order of `engine.players`")
            return ((),) * seats
        if not isinstance(node.value, list):
            return (self._of_seat(node, context),) * seats
        if not node.value:
            context.reader.error(node, "is empty; name a route for all seats, or one for each")
        return tuple(self._of_seat(entry, context) for entry in _for_each_seat(node, "routes", context))

    def _of_seat(self, node: Node, context: Context) -> tuple[int, ...]:
        is_list = isinstance(node.value, list)
        names = context.reader.listed(node, "routes", limits.HOME_ROUTES, 1) if is_list else [node]
        routes = [route for name in names if (route := RouteName().read(name, context)) is not None]
        if len(set(routes)) < len(routes):
            context.reader.error(node, "names a route twice; raise `pieces` to give a seat more pieces")
        return tuple(routes) if len(routes) == len(names) else ()

    def schema(self) -> Json:
        name = defined("name")
        return {"anyOf": [name, array_of({"anyOf": [name, array_of(name, limits.HOME_ROUTES, 1)]}, limits.SEATS, 1)]}


class Start(Kind):
    def read(self, node: Node, context: Context) -> BySeat:
        seat_routes = context.read["seat_routes"]
        holders: dict[int, int] = {}
        start = []
        for seat, entry in enumerate(_for_each_seat(node, "lists of cells", context)):
            start.append(self._of_seat(entry, seat_routes[seat] if seat < len(seat_routes) else (), context))
            for cell in dict.fromkeys(start[seat]):
                if holders.setdefault(cell, seat) != seat and cell not in context.shared:
                    context.reader.error(
                        entry, f"seats {holders[cell]} and {seat} both start on {context.describe(cell)}"
                    )
        return tuple(start) if any(start) else ()

    def _of_seat(self, node: Node, homes: tuple[int, ...], context: Context) -> tuple[int, ...]:
        reader, routes = context.reader, context.routes
        pieces = context.read.get("pieces", RaceSpec.pieces) or limits.PIECES
        placed: Counter[int] = Counter()
        kept = []
        for entry in reader.listed(node, "cells", limits.PIECES * limits.HOME_ROUTES):
            cell = Cell().read(entry, context)
            if cell is None or not homes or context.broken_routes.intersection(homes):
                continue
            home = next((route for route in homes if cell in routes[route].cells), None)
            if home is None:
                names = " or ".join(quote(routes[route].name) for route in homes)
                reader.error(entry, f"{context.describe(cell)} is not on this seat's route {names}")
                continue
            placed[home] += 1
            if placed[home] <= pieces:
                kept.append(cell)
        for home, count in placed.items():
            if count > pieces and not context.cut_start:
                route = quote(routes[home].name)
                reader.error(node, f"more start cells ({count}) than pieces ({pieces}) on route {route}")
        return tuple(kept)

    def schema(self) -> Json:
        cells = array_of(defined("cell"), limits.PIECES * limits.HOME_ROUTES) | {"type": ["array", "null"]}
        return array_of(cells, limits.SEATS)

    def plain(self, value: BySeat, numbering: Numbering) -> None:
        """Where play starts is no part of the rules."""


class Teams(Kind):
    def read(self, node: Node, context: Context) -> BySeat:
        reader = context.reader
        teams: list[list[int]] = []
        for team in [] if is_off(node) else reader.listed(node, "teams", limits.SEATS):
            teams.append([])
            for member in reader.listed(team, "seat numbers", limits.SEATS, 1):
                if (seat := read_seat(member, reader, context.seats)) is None:
                    continue
                if any(seat in each for each in teams):
                    reader.error(member, f"seat {seat} ({quote(context.seats[seat])}) is in a team already")
                teams[-1].append(seat)
        return tuple(map(tuple, teams))

    def schema(self) -> Json:
        team = array_of(defined("seat"), limits.SEATS, 1)
        return {"anyOf": [array_of(team, limits.SEATS), {"enum": [False, "off"]}]}
