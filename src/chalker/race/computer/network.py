"""A small neural network, fitted to a solved table, for the rules that have one in `networks/`.

A network belongs to the shape of the rules, so it serves any rulebook with that shape, whatever its names, its board,
its start cells and (up to the number it was fitted for) its pieces. `bench/fit_network.py` makes one.
"""

import hashlib
import json
from collections.abc import Iterable
from math import exp
from operator import add, mul
from pathlib import Path

from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.rulebook.keys.key import plain_keys
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.spec import RaceSpec
from chalker.race.state import RESERVE, Piece, State

FOLDER = Path(__file__).with_name("networks")
_SUPPORTED = {
    *("throw.again", "blockedRethrow", "rethrow", "captureRethrow", "mayDecline", "start: piled"),
    *("enterWith", "enterAt: first", "mustStop", "bearOff: over", "bearOffFrom", "lastStepWith"),
    *("safe", "stack: share", "stack: together", "immunity: size", "blockSize", "blockade", "pairsSafe"),
    *("contact: swap", "whenBlocked: backward", "sendBack"),
}
_NOT_SHAPE = ("routes", "seatRoutes", "pieces", "throw")


def can_have_network(spec: RaceSpec) -> bool:
    """Whether the places of two seats' pieces, on one route each, are all that matters between throws."""
    return [len(homes) for homes in spec.seat_routes] == [1, 1] and not spec.keys_beyond(_SUPPORTED)


def fingerprint(engine: Engine, seat: int) -> str:
    """The shape of the rules, as the seat sees them."""
    spec = engine.spec
    routes = [engine.track.cells[spec.seat_routes[each][0]] for each in (seat, 1 - seat)]
    number = {cell: index for index, cell in enumerate(dict.fromkeys(routes[0] + routes[1]))}
    shape = plain_keys([key for key in RULE_KEYS if key.name not in _NOT_SHAPE], spec, number) | {
        "routes": [[number[cell] for cell in route] for route in routes],
        "throws": [(throw.hand, throw.again, round(throw.chance, 9)) for throw in engine.throws],
    }
    return hashlib.sha256(json.dumps(shape, sort_keys=True).encode()).hexdigest()[:16]


class Inputs:
    """One input for each step of each seat's route, and one for each further piece that can wait or stand there."""

    def __init__(self, engine: Engine, seat: int, pieces: int) -> None:
        self._numbers: dict[tuple[bool, int], range] = {}
        self.count = 0
        for is_mover, each in ((True, seat), (False, 1 - seat)):
            for step in range(RESERVE, len(engine.track.cells[engine.spec.seat_routes[each][0]])):
                room = pieces if step == RESERVE or engine.spec.stack else 1
                self._numbers[is_mover, step] = range(self.count, self.count + room)
                self.count += room

    def of(self, is_mover: bool, own: tuple[Piece, ...]) -> Iterable[int]:
        for piece in dict.fromkeys(own):
            yield from self._numbers.get((is_mover, piece.step), range(0))[: own.count(piece)]


class _ForSeat:
    def __init__(self, engine: Engine, seat: int, file: Path) -> None:
        data = json.loads(file.read_text(encoding="utf-8"))
        self.pieces: int = data["pieces"]
        self._inputs = Inputs(engine, seat, self.pieces)
        self._rows: list[list[float]] = data["hidden"]
        self._biases: list[float] = data["hidden_bias"]
        self._output: list[float] = data["output"]
        self._output_bias: float = data["output_bias"]
        self._movers = Memo[tuple[Piece, ...], list[float]](lambda own: self._sums(True, own), limit=1024)
        self._others = Memo[tuple[Piece, ...], list[float]](lambda own: self._sums(False, own), limit=1024)

    def _sums(self, is_mover: bool, own: tuple[Piece, ...]) -> list[float]:
        first = self._biases if is_mover else [0.0] * len(self._biases)
        return [*map(sum, zip(first, *(self._rows[number] for number in self._inputs.of(is_mover, own)), strict=True))]

    def chance(self, mover: tuple[Piece, ...], other: tuple[Piece, ...]) -> float:
        hidden = map(abs, map(add, self._movers[mover], self._others[other]))
        return 1 / (1 + exp(-self._output_bias - sum(map(mul, hidden, self._output))))


class Network:
    """One hidden layer, whose activation is the absolute value: that is the quickest one in plain Python."""

    def __init__(self, seats: list[_ForSeat]) -> None:
        self._seats = seats

    def chances(self, state: State) -> list[float]:
        """By seat, when a throw is due."""
        turn, pieces = state.turn, state.pieces
        chance = self._seats[turn].chance(pieces[turn], pieces[1 - turn])
        return [1 - chance, chance] if turn else [chance, 1 - chance]


def network_for(engine: Engine) -> Network | None:
    if not can_have_network(engine.spec):
        return None
    files = [FOLDER / f"{fingerprint(engine, seat)}.json" for seat in (0, 1)]
    if not all(file.exists() for file in files):
        return None
    seats = [_ForSeat(engine, seat, file) for seat, file in enumerate(files)]
    return Network(seats) if all(engine.spec.pieces <= each.pieces for each in seats) else None
