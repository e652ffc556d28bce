"""What a rulebook's routes and throws are worth, worked out once: the way still to go, and the reach of a piece.

Trained players see these figures, so see `inputs.py` before changing one.
"""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import partial

from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.state import NOWHERE, RESERVE, Piece

WASTE = 0.1
"""The share of a value that is lost when one piece cannot use it, given that another piece often can."""
RETHROW = 0.8
"""The worth of landing on a rethrow cell, in throws."""
TRAP = 4
"""The turns that a trap is taken to cost."""
PASSENGER = 0.5
"""What a piece that travels in a stack adds to the way to go, against travelling alone."""
_SWEEPS = 4
"""One sweep back from the end of a route is exact, unless a piece can be sent back or change its route."""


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
        self.throw = sum(abs(value) * chance for value, chance in self._values.items()) or 1.0
        """The steps in an average throw."""
        self._throws_a_turn = 1 / max(0.1, 1 - sum(throw.chance for throw in engine.throws if throw.again))
        self.pace = self.throw * self._throws_a_turn
        """The steps in an average turn."""
        self.hit_bonus = self.throw * engine.spec.capture_rethrow
        """The steps that a hit earns, besides the setback to the other."""
        self.passenger = PASSENGER if engine.spec.stacks_move else 1.0
        self.to_go = Memo(partial(self._to_go, WASTE))
        """By home route and place: the steps still to be thrown, allowing for waits, setbacks and rethrows."""
        self.to_go_alone = Memo(partial(self._to_go, 1.0))
        """The same for a seat's last piece, which wastes every value that it cannot use."""
        self.threats = Memo(self._threats)
        """By piece, its chance of landing on each cell that is not safe in one turn."""

    def posts(self, seat: int, cells_by_seat: Sequence[Set[int]]) -> frozenset[int]:
        """The safe cells among those that the seat's opponents walk."""
        side = self.engine.legality.side_of[seat]
        opposed = (cells for other, cells in enumerate(cells_by_seat) if other not in side)
        return self.spec.safe & set[int]().union(*opposed)

    def _to_go(self, waste: float, home: int) -> dict[Piece, float]:
        track = self.track
        places = [*reversed(track.places_on_board(home)), Piece(home, home, RESERVE)]
        never = 20 * (len(track.cells[home]) + self.throw)
        to_go = {piece: float(len(track.cells[piece.route]) - piece.step) for piece in places}
        to_go[track.borne_off(home)] = 0.0
        goal = frozenset[int]().union(*track.goals)
        places = [piece for piece in places if track.cell(piece) not in goal]
        options = {piece: self._options(piece) for piece in places}
        for _ in range(_SWEEPS if track.winds else 1):
            for piece in places:
                to_go[piece] = min(never, self._with_best_waits(options[piece], to_go, waste))
        return to_go

    def _options(self, piece: Piece) -> list[tuple[int, float, Piece]]:
        """Each value that the piece can use, with its price in steps and where it leads."""
        options = []
        for value, target in self.track.targets(piece, self._values):
            cell = self.track.cell(target)
            target = next(iter(self.track.refuges(target)), target)
            turns_lost = self.engine.turns_missed_on.get(cell, 0) + TRAP * self.engine.legality.is_trap(cell)
            gain = RETHROW * self.throw * (cell != NOWHERE and cell in self.engine.rethrows) - turns_lost * self.pace
            options.append((value, value - gain, target))
        return options

    def _with_best_waits(
        self, options: list[tuple[int, float, Piece]], to_go: dict[Piece, float], waste: float
    ) -> float:
        """The expected cost when the piece takes its best few values and lets the others go by."""
        costs: dict[int, float] = {}
        for value, price, target in options:
            costs[value] = min(price + to_go[target], costs.get(value, float("inf")))
        best, total, taken = float("inf"), waste * self.throw, 0.0
        for value in sorted(costs, key=lambda value: costs[value] - waste * value):
            total += self._values[value] * (costs[value] - waste * value)
            taken += self._values[value]
            best = min(best, total / taken)
        return best

    def _threats(self, piece: Piece) -> dict[int, float]:
        chances: dict[int, float] = {}
        for amount, target in self.track.targets(piece, self._amounts):
            cell = self.track.cell(target)
            if cell != NOWHERE and cell not in self.spec.safe:
                chances[cell] = min(0.9, chances.get(cell, 0.0) + self._amounts[amount] * self._throws_a_turn)
        return chances
