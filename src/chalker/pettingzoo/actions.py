"""Numbers for moves, which mean the same in every position.

A move is the values that it spends, smallest first, and then the piece that it moves. Each is an action, so the
numbers stay few even where banked dice can be combined without limit. Where a throw is played whole, a move is
only its piece.
"""

from typing import NamedTuple

from chalker.race.referee.engine import Engine
from chalker.race.referee.routes import Routes
from chalker.race.state import PASS, RESERVE, Piece, State

Values = tuple[int, ...]


class Take(NamedTuple):
    """Puts a value of the hand towards the next move."""

    value: int


def places_of(routes: Routes, seat: int) -> list[Piece]:
    """Wherever a seat's piece can be. For each starting route: in reserve, each step, and borne off."""
    return [
        piece
        for home in routes.spec.seat_routes[seat]
        for piece in (Piece(home, home, RESERVE), *routes.places_on_board(home), routes.borne_off(home))
    ]


def hand_values(engine: Engine) -> list[int]:
    return sorted({value for throw in engine.throws for value in throw.hand})


class Actions:
    """First each place with each route on from it, then each value if a hand can hold several, then any pass."""

    def __init__(self, engine: Engine) -> None:
        spec = engine.spec
        self._departures = [_number_departures(engine.track, seat) for seat in range(len(spec.seats))]
        first_value = max(map(len, self._departures))
        self.values = hand_values(engine) if spec.throw.holds_several else []
        self._takes = {value: number for number, value in enumerate(self.values, first_value)}
        self.count = first_value + len(self._takes) + engine.may_pass
        self._pass = self.count - 1 if engine.may_pass else None

    def legal(self, state: State, taken: Values) -> dict[int, Take | str]:
        """What each legal number does once these values are taken: it takes another, or it is a match's action."""
        legal: dict[int, Take | str] = {}
        for move in state.moves:
            if not self._takes or move.spent == taken:
                legal[self._departures[state.turn][move.piece, move.via]] = move.action
            elif move.spent[: len(taken)] == taken:
                value = move.spent[len(taken)]
                legal[self._takes[value]] = Take(value)
        if self._pass is not None and not taken:
            legal[self._pass] = PASS
        return legal


def _number_departures(routes: Routes, seat: int) -> dict[tuple[Piece, int], int]:
    movable = (piece for piece in places_of(routes, seat) if not routes.is_off(piece))
    departures = ((piece, departure.route) for piece in movable for departure in routes.departures(piece))
    return {departure: number for number, departure in enumerate(departures)}
