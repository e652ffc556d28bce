"""The moves that the routes allow on an empty board, and their names."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, TypeVar

from chalker.race.referee.throws import spends
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Board, Kind, Move, Piece

Key = TypeVar("Key")
Value = TypeVar("Value")
Barrier = Literal["enter-with", "past-end", "must-stop", "bear-off-from"]


class Memo(dict[Key, Value]):
    """A cache whose hits cost no more than a dict's. It starts afresh when it is full."""

    def __init__(self, compute: Callable[[Key], Value], limit: int = 4096) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Track:
    def __init__(self, spec: RaceSpec) -> None:
        self.spec = spec
        self.cells = tuple(route.cells for route in spec.routes)
        self.cell_by_label = {label: cell for cell, label in enumerate(spec.cells)}
        self.route_labels = _route_labels(spec)
        self.first_step = tuple({cell: step for step, cell in reversed(list(enumerate(cells)))} for cells in self.cells)
        """For each route, where it first visits each of its cells."""
        self.sends_back: dict[int, int] = dict([spec.send_back] if spec.send_back else [])
        self.spends: Memo[tuple[int, ...], tuple[tuple[int, ...], ...]] = Memo(
            lambda hand: tuple(spends(spec.throw, hand)), limit=256
        )
        self.candidates: Memo[tuple[int, ...], Memo[Piece, tuple[tuple[int, Move], ...]]] = Memo(
            lambda hand: Memo(partial(self._candidates, hand)), limit=256
        )
        """By hand and piece, the forward moves that only other pieces can prevent, each after its target cell."""
        self._forward: Memo[tuple[Piece, tuple[int, ...]], tuple[Move, ...]] = Memo(
            lambda key: tuple(move for move in self.attempts(*key) if isinstance(move, Move)), limit=1 << 15
        )
        self._shared_entries = {home for homes in spec.seat_routes if len(homes) > 1 for home in homes}
        self._places = Memo(self._places_along)
        self._routes_from: dict[int, list[int]] = {}
        self._shortcuts: dict[int, list[int]] = {}
        for at, take in dict.fromkeys(spec.shortcuts):
            self._shortcuts.setdefault(at, []).append(take)

    def cell(self, piece: Piece) -> int:
        cells = self.cells[piece.route]
        return cells[piece.step] if 0 <= piece.step < len(cells) else NOWHERE

    def place(self, piece: Piece) -> str:
        """Where the piece is, as it is typed."""
        cell = self.cell(piece)
        return self.spec.cells[cell] if cell != NOWHERE else "in" if piece.step == RESERVE else "off"

    def borne_off(self, home: int) -> Piece:
        return Piece(home, home, len(self.cells[home]))

    def is_off(self, piece: Piece) -> bool:
        return piece.step == len(self.cells[piece.route])

    def routes_from(self, home: int) -> list[int]:
        """The home route, then each route that shortcuts lead on to."""
        if home not in self._routes_from:
            routes = self._routes_from[home] = [home]
            for route in routes:
                for cell in self.first_step[route]:
                    routes += [take for take in self._shortcuts.get(cell, ()) if take not in routes]
        return self._routes_from[home]

    def places_on_board(self, home: int) -> list[Piece]:
        return [piece for route in self.routes_from(home) for piece in self._places[home, route][:-1]]

    def refuges(self, piece: Piece) -> list[Piece]:
        """Where a piece that lands here is sent back to: the first of these that is empty, if any."""
        cell = self.cell(piece)
        if cell not in self.sends_back:
            return []
        last = self.first_step[piece.route].get(self.sends_back[cell], -1)
        return self._places[piece.home, piece.route][: last + 1][::-1]

    def forward(self, piece: Piece, spent: tuple[int, ...]) -> tuple[Move, ...]:
        return self._forward[piece, spent]

    def _candidates(self, hand: tuple[int, ...], piece: Piece) -> tuple[tuple[int, Move], ...]:
        return tuple((move.cell, move) for spent in self.spends[hand] for move in self._forward[piece, spent])

    def departures(self, piece: Piece) -> list[Piece]:
        """Where a piece may count from: its own step, or its cell on a shortcut."""
        cell = self.cell(piece)
        takes = (take for take in self._shortcuts.get(cell, ()) if take != piece.route)
        return [piece, *(Piece(piece.home, take, self.first_step[take][cell]) for take in takes)]

    def attempts(self, piece: Piece, spent: tuple[int, ...]) -> Iterator[Move | Barrier]:
        """For each way forward, the move or the rule that forbids it."""
        for departure in () if self.is_off(piece) else self.departures(piece):
            step = self._reach(departure, sum(spent))
            if isinstance(step, str):
                yield step
            else:
                crossed = self.cells[departure.route][departure.step + 1 : step]
                target = self._places[piece.home, departure.route][step]
                kind: Kind = "enter" if piece.step == RESERVE else "off" if self.is_off(target) else "advance"
                yield self._move(kind, piece, target, spent, crossed)

    def targets(self, piece: Piece, amounts: Iterable[int]) -> Iterator[tuple[int, Piece]]:
        """Where each amount can take the piece, without the cost of naming a move."""
        for departure in () if self.is_off(piece) else self.departures(piece):
            places = self._places[piece.home, departure.route]
            for amount in amounts:
                step = self._reach(departure, amount)
                if not isinstance(step, str):
                    yield amount, places[step]

    def _reach(self, departure: Piece, amount: int) -> int | Barrier:
        """The step that the amount leads to. Bearing off is the route's length."""
        _, route, origin = departure
        spec, cells, step = self.spec, self.cells[route], origin + amount
        length = len(cells)
        if origin == RESERVE:
            if spec.enter_with is not None and amount not in spec.enter_with:
                return "enter-with"
            step = 0 if spec.enter_at == "first" else step
            if step >= length:
                return "past-end"
        elif step > length:
            if spec.bear_off == "exact" and not (origin == length - 1 and amount in spec.last_step_with):
                return "past-end"
            step = length
        if spec.must_stop and not spec.must_stop.isdisjoint(cells[origin + 1 : step]):
            return "must-stop"
        if step == length and spec.bear_off_from is not None and cells[origin] not in spec.bear_off_from:
            return "bear-off-from"
        return step

    def _places_along(self, key: tuple[int, int]) -> list[Piece]:
        home, route = key
        return [*(Piece(home, route, step) for step in range(len(self.cells[route]))), self.borne_off(home)]

    def backward(self, board: Board, piece: Piece, spent: tuple[int, ...]) -> Move | None:
        """The retreat to the nearest empty cell, if the piece is on the board and has one behind it."""
        if self.cell(piece) == NOWHERE:
            return None
        cells = self.cells[piece.route]
        for step in range(piece.step - 1, -1, -1):
            if cells[step] not in board:
                crossed = cells[step + 1 : piece.step][::-1]
                return self._move("back", piece, Piece(piece.home, piece.route, step), spent, crossed)
        return None

    def _move(self, kind: Kind, piece: Piece, target: Piece, spent: tuple[int, ...], crossed: tuple[int, ...]) -> Move:
        action = f"{self.place(piece)}-{self.place(target)}"
        takes_shortcut = kind == "advance" and target.route != piece.route
        if takes_shortcut or (kind == "enter" and piece.home in self._shared_entries):
            action += f"/{self.route_labels[target.route]}"
        if self.spec.throw.split or self.spec.throw.bank:
            action += ":" + "+".join(map(str, spent))
        return Move(action, piece, target, spent, kind, self.cell(piece), self.cell(target), crossed)


def _route_labels(spec: RaceSpec) -> tuple[str, ...]:
    """A route is typed by its name if that is a plain word of its own, else by its number."""
    names = [route.name.lower() for route in spec.routes]
    return tuple(
        name if re.fullmatch(r"[a-z][a-z0-9_-]{0,23}", name) and names.count(name) == 1 else str(number)
        for number, name in enumerate(names, 1)
    )
