"""What a rulebook's routes and throws are worth, worked out once: the way still to go, and the reach of a piece."""

from collections import defaultdict
from functools import partial

from chalker.race.engine import Engine
from chalker.race.state import NOWHERE, RESERVE, Move, Piece
from chalker.race.track import Memo

WASTE = 0.3
"""The share of a value that is lost when one piece cannot use it, given that another piece often can."""
RETHROW = 0.6
"""The worth of landing on a rethrow cell, in throws."""
HAZARD = 0.1
"""The chance of a capture on each exposed landing, if every contested cell had an opponent's piece to itself."""
_SWEEPS = 4


class Distances:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.spec = engine.spec
        self.track = engine.track
        self._values: dict[int, float] = defaultdict(float)
        self._amounts: dict[int, float] = defaultdict(float)
        for throw in engine.throws:
            for value in throw.hand:
                self._values[value] += throw.chance
            for amount in {sum(spent) for spent in self.track.spends[throw.hand]}:
                self._amounts[amount] += throw.chance
        self.throw = sum(value * chance for value, chance in self._values.items()) or 1.0
        """The steps in an average throw."""
        self._throws_a_turn = 1 / max(0.1, 1 - sum(throw.chance for throw in engine.throws if throw.again))
        self.pace = self.throw * self._throws_a_turn
        """The steps in an average turn."""
        self.to_go = [Memo(partial(self._to_go, seat)) for seat in range(len(self.spec.seats))]
        """By seat, home route and place: the steps still to be thrown, allowing for waits, setbacks and rethrows."""
        self.threats = Memo(self._threats)
        """By piece, its chance of landing on each cell that is not safe in one turn."""

    def _to_go(self, seat: int, home: int) -> dict[Piece, float]:
        track, reserve = self.track, Piece(home, home, RESERVE)
        places = [*reversed(track.places_on_board(home)), reserve]
        never = 20 * (len(track.cells[home]) + self.throw)
        to_go = {piece: float(len(track.cells[piece.route]) - piece.step) for piece in places}
        to_go[track.borne_off(home)] = 0.0
        options = {piece: self._options(piece) for piece in places}
        contested, hazard = self.engine.outlook.contested[seat], self._hazard(seat)
        for _ in range(_SWEEPS):
            on_arrival = dict(to_go)
            for piece in places:
                to_go[piece] = on_arrival[piece] = min(never, self._with_best_waits(options[piece], on_arrival))
                if piece != reserve and contested >> track.cell(piece) & 1:
                    on_arrival[piece] += hazard * max(0.0, to_go[reserve] - to_go[piece])
        return to_go

    def _hazard(self, seat: int) -> float:
        spec, side = self.spec, self.engine.legality.side_of[seat]
        opposing = sum(spec.pieces * len(homes) for other, homes in enumerate(spec.seat_routes) if other not in side)
        crowding = opposing / max(1, self.engine.outlook.contested[seat].bit_count())
        return HAZARD * min(1.0, crowding) if spec.contact == "capture" else 0.0

    def _options(self, piece: Piece) -> list[tuple[int, float, Piece]]:
        """Each value that the piece can use, with its price in steps and where it leads."""
        return [
            (value, value - RETHROW * self.throw * (move.cell in self.spec.rethrow), self._resting_place(move))
            for value in self._values
            for move in self.track.forward(piece, (value,))
        ]

    def _resting_place(self, move: Move) -> Piece:
        send_back, (home, route, step) = self.spec.send_back, move.target
        if send_back and move.cell == send_back.source:
            step = self.track.first_step[route].get(send_back.target, step)
        return Piece(home, route, step)

    def _with_best_waits(self, options: list[tuple[int, float, Piece]], to_go: dict[Piece, float]) -> float:
        """The expected cost when the piece takes its best few values and lets the others go by."""
        costs: dict[int, float] = {}
        for value, price, target in options:
            costs[value] = min(price + to_go[target], costs.get(value, float("inf")))
        best, total, taken = float("inf"), WASTE * self.throw, 0.0
        for value in sorted(costs, key=lambda value: costs[value] - WASTE * value):
            total += self._values[value] * (costs[value] - WASTE * value)
            taken += self._values[value]
            best = min(best, total / taken)
        return best

    def _threats(self, piece: Piece) -> dict[int, float]:
        chances: dict[int, float] = {}
        for amount, chance in self._amounts.items():
            for cell in {move.cell for move in self.track.forward(piece, (amount,))} - self.spec.safe - {NOWHERE}:
                chances[cell] = min(0.9, chances.get(cell, 0.0) + chance * self._throws_a_turn)
        return chances
