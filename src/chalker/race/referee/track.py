"""The moves that the routes and cells allow on an empty board, and their names."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from chalker.race.referee.counting import Barrier, count
from chalker.race.referee.memo import Memo
from chalker.race.referee.routes import Routes
from chalker.race.referee.throws import spends
from chalker.race.spec import OFF, Leap, RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Board, Condition, Kind, Leg, Move, Piece

Values = tuple[int, ...]


class _Way(NamedTuple):
    target: Piece
    via: int
    legs: list[Leg]
    condition: Condition | None = None


class Track(Routes):
    """Below, `gated` says that the seat has yet to pass a capture gate, and `faces` is a throw's `faces`."""

    def __init__(self, spec: RaceSpec) -> None:
        super().__init__(spec)
        self._sends_back: dict[int, int] = dict([spec.send_back] if spec.send_back else [])
        self.eventful = frozenset({*self._sends_back, *self.shared})
        """The cells on which an arriving piece does not simply take its place on the board."""
        self.jumps = {jump.source: jump for jump in spec.jumps}
        self.leaps: dict[int, list[Leap]] = {}
        for leap in spec.leaps:
            self.leaps.setdefault(leap.source, []).append(leap)
        self.spends: Memo[Values, tuple[Values, ...]] = Memo(lambda hand: tuple(spends(spec.throw, hand)), limit=256)
        self.candidates: Memo[tuple[Values, bool, Values], Memo[Piece, tuple[Move, ...]]] = Memo(
            lambda key: Memo(partial(self._candidates, *key)), limit=256
        )
        """By hand, `gated` and `faces`, then by piece: the moves that only other pieces can prevent."""
        self._moves: Memo[tuple[Piece, Values, bool, Values], tuple[Move, ...]] = Memo(
            lambda key: tuple(move for move in self.attempts(*key) if isinstance(move, Move)), limit=1 << 15
        )
        self._shared_entries = {home for homes in spec.seat_routes if len(homes) > 1 for home in homes}

    @property
    def winds(self) -> bool:
        """Whether a throw can take a piece back, or onto another route."""
        spec = self.spec
        turns_back = spec.counts_turn_round or min(spec.throw.totals) < 0
        return bool(turns_back or self._sends_back or self.forks or spec.links)

    def moves(self, piece: Piece, spent: Values) -> tuple[Move, ...]:
        return self._moves[piece, spent, False, ()]

    def _candidates(self, hand: Values, gated: bool, faces: Values, piece: Piece) -> tuple[Move, ...]:
        return tuple(move for spent in self.spends[hand] for move in self._moves[piece, spent, gated, faces])

    def attempts(self, piece: Piece, spent: Values, gated: bool, faces: Values) -> Iterator[Move | Barrier]:
        """For each way to go, the move or the rule that forbids it."""
        for way in self._ways(piece, sum(spent), gated, faces):
            yield way if isinstance(way, str) else self._move(piece, spent, way)

    def targets(self, piece: Piece, amounts: Iterable[int]) -> Iterator[tuple[int, Piece]]:
        """Everywhere that each amount can ever take the piece, without the cost of naming a move."""
        leaps = self.leaps.get(self.cell(piece), ())
        gates = (False, True) if self.spec.capture_gate else (False,)
        for amount in amounts:
            thrown = [leap.thrown for leap in leaps if isinstance(leap.thrown, tuple) and sum(leap.thrown) == amount]
            for faces in ((), *thrown):
                for gated in gates:
                    for way in self._ways(piece, amount, gated, faces):
                        if not isinstance(way, str):
                            yield amount, way.target

    def _ways(self, piece: Piece, amount: int, gated: bool, faces: Values) -> Iterator[_Way | Barrier]:
        if self.is_off(piece):
            return
        for leap in self.leaps.get(self.cell(piece), ()) if self.leaps else ():
            if leap.thrown in (amount, faces) and (step := self.step_of(piece.route, leap.target)) is not None:
                yield self._arrive(piece, [Leg("leap", (step,))])
                return
        gate = self.spec.capture_gate if gated else None
        for departure in self.departures(piece) if amount > 0 else [piece]:
            legs = count(self.spec, self.cells[departure.route], departure.step, amount, gate)
            if isinstance(legs, str):
                yield legs
            elif self.jumps:
                yield from self._after_jump(departure, legs)
            else:
                yield self._arrive(departure, legs)

    def _after_jump(self, departure: Piece, legs: list[Leg]) -> Iterator[_Way | Barrier]:
        jump = self.jumps.get(self.cell(departure._replace(step=legs[-1].steps[-1])))
        if jump is None or (step := self.step_of(departure.route, jump.target)) is None:
            yield self._arrive(departure, legs)
            return
        yield self._arrive(departure, [*legs, Leg("jump", (step,))], Condition(jump, True) if jump.when else None)
        if jump.when and jump.otherwise is None:
            yield self._arrive(departure, legs, Condition(jump, False))

    def step_of(self, route: int, target: int) -> int | None:
        """Where a jump or leap leads on this route; None if the route lacks its target."""
        return len(self.cells[route]) if target == OFF else self.first_step[route].get(target)

    def _arrive(self, departure: Piece, legs: list[Leg], condition: Condition | None = None) -> _Way | Barrier:
        home, route, origin = departure
        step, exits = legs[-1].steps[-1], self.spec.bear_off_from
        if step == len(self.cells[route]) and exits is not None and self.cell(departure) not in exits:
            return "bear-off-from"
        target = self.places[home, route][step]
        return _Way(self.rejoined(target) if step < origin else target, route, legs, condition)

    def refuges(self, piece: Piece) -> list[Piece]:
        """Where a piece that lands here is sent back to: the first of these that is empty, if any."""
        cell = self.cell(piece)
        if cell not in self._sends_back:
            return []
        last = self.first_step[piece.route].get(self._sends_back[cell], -1)
        return self.places[piece.home, piece.route][: last + 1][::-1]

    def retreat(self, board: Board, piece: Piece, spent: Values) -> Move | None:
        """The move to the nearest empty cell behind a piece, if it is on the board and has one."""
        if self.cell(piece) == NOWHERE:
            return None
        for step in range(piece.step - 1, -1, -1):
            if self.cells[piece.route][step] not in board:
                legs = [Leg("back", range(piece.step - 1, step - 1, -1))]
                return self._move(piece, spent, _Way(piece._replace(step=step), piece.route, legs))
        return None

    def _move(self, piece: Piece, spent: Values, way: _Way) -> Move:
        target, via, legs, condition = way
        kind: Kind = "back" if legs[0].kind == "back" else "advance"
        kind = "enter" if piece.step == RESERVE else "off" if self.is_off(target) else kind
        action = f"{self.place(piece)}-{self.place(target)}"
        if (kind == "advance" and via != piece.route) or (kind == "enter" and piece.home in self._shared_entries):
            action += f"/{self.route_labels[via]}"
        if self.spec.throw.holds_several:
            action += ":" + "+".join(map(str, spent))
        crossed = tuple(map(self.cells[via].__getitem__, legs[0].steps[:-1]))
        origin, cell = self.cell(piece), self.cell(target)
        return Move(action, piece, target, spent, kind, origin, cell, crossed, via, tuple(legs), condition)
