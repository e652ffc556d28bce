"""The routes: where a piece is, where it can be, and what those places are called."""

import re

from chalker.race.referee.memo import Memo
from chalker.race.spec import RaceSpec, Shortcut
from chalker.race.state import NOWHERE, RESERVE, Piece


class Routes:
    def __init__(self, spec: RaceSpec) -> None:
        self.spec = spec
        self.cells = tuple(route.cells for route in spec.routes)
        self.cell_by_label = {label: cell for cell, label in enumerate(spec.cells)}
        self.route_labels = _route_labels(spec)
        self.first_step = tuple({cell: step for step, cell in reversed(list(enumerate(cells)))} for cells in self.cells)
        """For each route, where it first visits each of its cells."""
        self.places = Memo(self._places_along)
        """By home route and route, the piece at each step and then the one borne off."""
        self.shared, self.sheltered = spec.shared, spec.sheltered
        self.goals = tuple(
            frozenset(cell for home in homes if spec.pieces_stay for cell in self.cells[home][-spec.pieces :])
            for homes in spec.seat_routes
        )
        """By seat, the cells that it has to fill, in a game where pieces stay on the board."""
        self._routes_from: dict[int, list[int]] = {}
        self.forks: dict[int, list[Shortcut]] = {}
        """By cell, the shortcuts that start there."""
        for shortcut in spec.shortcuts:
            self.forks.setdefault(shortcut.at, []).append(shortcut)

    def _places_along(self, key: tuple[int, int]) -> list[Piece]:
        home, route = key
        return [*(Piece(home, route, step) for step in range(len(self.cells[route]))), self.borne_off(home)]

    def cell(self, piece: Piece) -> int:
        cells = self.cells[piece.route]
        return cells[piece.step] if 0 <= piece.step < len(cells) else NOWHERE

    def borne_off(self, home: int) -> Piece:
        return Piece(home, home, len(self.cells[home]))

    def after_capture(self, home: int) -> Piece:
        return Piece(home, home, self.spec.step_after_capture)

    def is_off(self, piece: Piece) -> bool:
        return piece.step == len(self.cells[piece.route])

    def has_finished(self, seat: int, own: tuple[Piece, ...]) -> bool:
        goal = self.goals[seat]
        return goal.issubset(map(self.cell, own)) if goal else all(map(self.is_off, own))

    def takes(self, route: int, cell: int) -> list[int]:
        """The other routes that a piece of this route is offered on the cell."""
        offered = (each for each in self.forks.get(cell, ()) if each.only_from is None or route in each.only_from)
        return [take for take in dict.fromkeys(each.take for each in offered) if take != route]

    def routes_from(self, home: int) -> list[int]:
        """The home route, then each route that shortcuts lead on to."""
        if home not in self._routes_from:
            routes = self._routes_from[home] = [home]
            for route in routes:
                for cell in self.first_step[route]:
                    if cell in self.forks:
                        routes += [take for take in self.takes(route, cell) if take not in routes]
        return self._routes_from[home]

    def cells_by_seat(self) -> list[set[int]]:
        """The cells of every route that each seat can walk."""
        return [
            {cell for home in homes for route in self.routes_from(home) for cell in self.cells[route]}
            for homes in self.spec.seat_routes
        ]

    def places_on_board(self, home: int) -> list[Piece]:
        return [piece for route in self.routes_from(home) for piece in self.places[home, route][:-1]]

    def departures(self, piece: Piece) -> list[Piece]:
        """Where a piece may count from: its own step, or its cell on a shortcut."""
        if (cell := self.cell(piece)) not in self.forks:
            return [piece]
        return [
            piece,
            *(Piece(piece.home, take, self.first_step[take][cell]) for take in self.takes(piece.route, cell)),
        ]

    def rejoined(self, piece: Piece) -> Piece:
        """A piece that has gone back, on the first route that has run the same way so far."""
        home, route, step = piece
        so_far = self.cells[route][: step + 1]
        routes = (home, *sorted(self.routes_from(home)))
        return (
            piece
            if route == home
            else self.places[home, next(r for r in routes if self.cells[r][: step + 1] == so_far)][step]
        )

    def usual_route(self, seat: int, cell: int) -> int | None:
        homes = self.spec.seat_routes[seat]
        routes = (*homes, *(route for home in homes for route in self.routes_from(home)))
        return next((route for route in routes if cell in self.first_step[route]), None)

    def place(self, piece: Piece) -> str:
        """Where the piece is, as it is typed."""
        cell = self.cell(piece)
        return self.spec.cells[cell] if cell != NOWHERE else "in" if piece.step == RESERVE else "off"

    def exact_place(self, seat: int, piece: Piece) -> str:
        """The shortest spelling that `set:` reads back as this piece, which is not in reserve."""
        homes, labels, place = self.spec.seat_routes[seat], self.route_labels, self.place(piece)
        if self.is_off(piece):
            return place if len(homes) == 1 else f"{place}.{labels[piece.home]}"
        if sum(piece.route in self.routes_from(home) for home in homes) > 1:
            return f"{place}.{labels[piece.route]}.{piece.step}.{labels[piece.home]}"
        cell = self.cell(piece)
        if piece.step != self.first_step[piece.route][cell]:
            return f"{place}.{labels[piece.route]}.{piece.step}"
        return place if piece.route == self.usual_route(seat, cell) else f"{place}.{labels[piece.route]}"


def _route_labels(spec: RaceSpec) -> tuple[str, ...]:
    """A route is typed by its name if that is a plain word of its own, else by its number."""
    names = [route.name.lower() for route in spec.routes]
    return tuple(
        name if re.fullmatch(r"[a-z][a-z0-9_-]{0,23}", name) and names.count(name) == 1 else str(number)
        for number, name in enumerate(names, 1)
    )
