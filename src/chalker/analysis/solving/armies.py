"""The general index: every way to place one seat's pieces is an *army*, and a position is a pair of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations, combinations_with_replacement, product, takewhile
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.solving.identity import start_pile
from chalker.race import supported
from chalker.race.referee.routes import Routes
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Piece, State

MINE, THEIRS = 0, 1


class Army(NamedTuple):
    pieces: tuple[Piece, ...]
    captured: bool
    """Always false where it makes no difference."""
    skips: int


class ArmyIndex:
    """Values are by the seat to throw, the waiter's army, the mover's army, the run, and MINE or THEIRS.

    A *run* is the tries used times the number of streaks, plus the streak. Armies that differ only in their skip count
    are neighbours, in the order of that count.

    Seats with the same home routes are interchangeable, so only the first is stored. `extra` is a state to make
    room for that no game from the start could lead to.
    """

    name = "armies"
    dtype = "<f8"
    marks = 1

    def __init__(self, spec: RaceSpec, extra: State | None = None) -> None:
        self.spec = spec
        self._routes = Routes(spec)
        self.turns = 1 if set(spec.seat_routes[0]) == set(spec.seat_routes[1]) else 2
        self.streaks = 1 if spec.throw.bank else max(1, spec.throw.forfeit_after)
        self.tries = max(1, spec.tries)
        self.runs = self.streaks * self.tries
        self.skip_counts = 1 + max([0, *(turns for _, turns in spec.skips), *(extra.skips if extra else ())])
        set_up = sum(extra.pieces, ()) if extra else ()
        self._places = {home: _places(self._routes, home, set_up) for homes in spec.seat_routes for home in homes}
        self._tallest = spec.pieces if spec.stack else max(1, start_pile(spec))
        self._may_pile = self._tallest > 1 or bool(spec.shared)
        self.counts_captures = spec.needs_capture
        self._flags = (True, False) if self.counts_captures else (False,)

    @property
    def most_positions(self) -> int:
        """Quick at any size. It is too high where routes meet, since two pieces may then want one cell."""
        return self.turns * self.runs * self._most_armies(0) * self._most_armies(1)

    def _most_armies(self, seat: int) -> int:
        pieces = self.spec.pieces

        def ways(places: int) -> int:
            if self._may_pile:
                return comb(places + 1 + pieces, pieces)
            return sum(comb(places, on) * (pieces - on + 1) for on in range(pieces + 1))

        placings = prod(ways(len(self._places[home])) for home in self.spec.seat_routes[seat])
        return len(self._flags) * self.skip_counts * placings

    @cached_property
    def armies(self) -> tuple[list[Army], list[Army]]:
        """By seat, those that have won and then those with the least way to go."""
        first = self._list_armies(0)
        return first, first if self.turns == 1 else self._list_armies(1)

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return self.turns, len(self.armies[0]) * len(self.armies[1]), self.runs, 2

    @cached_property
    def won(self) -> list[int]:
        """By seat, how many armies have won."""
        return [
            sum(1 for _ in takewhile(partial(self._has_won, seat), armies)) for seat, armies in enumerate(self.armies)
        ]

    def _has_won(self, seat: int, army: Army) -> bool:
        return self._routes.has_finished(seat, army.pieces)

    @cached_property
    def states(self) -> int:
        waiters = ((turn, waiter) for turn in range(self.turns) for waiter in range(len(self.armies[1 - turn])))
        return self.runs * sum(int(self.apart(turn, waiter)[self.won[turn] :].sum()) for turn, waiter in waiters)

    def apart(self, turn: int, waiter: int) -> NDArray[np.bool_]:
        """Which of the mover's armies leave the waiter's cells free."""
        return np.asarray(~self._occupied[turn][self._occupied[1 - turn][:, waiter]].any(axis=0))

    @cached_property
    def slots(self) -> list[NDArray[np.int64]]:
        """By the seat to throw: counts the waiting armies that a capture or swap can leave; -1 for the others."""
        swaps, hit = self.spec.swaps, self.spec.step_after_capture
        left = [
            np.array([swaps or any(piece.step == hit for piece in army.pieces) for army in armies])
            for armies in self.armies[::-1]
        ]
        return [np.where(each, each.cumsum(dtype=np.int64) - 1, -1) for each in left]

    @cached_property
    def most_moves(self) -> list[int]:
        """By seat: the most moves that its armies can have between them for one amount."""
        forks = self._routes.forks

        def moves(piece: Piece) -> int:
            cell = self._routes.cell(piece)
            return int(piece.step == RESERVE) if cell == NOWHERE else 1 + len(forks.get(cell, ()))

        return [sum(moves(piece) for army in armies for piece in set(army.pieces)) for armies in self.armies]

    @cached_property
    def _occupied(self) -> list[NDArray[np.bool_]]:
        """By seat, cell and army."""
        grids = [np.zeros((len(self.spec.cells), len(armies)), np.bool_) for armies in self.armies]
        for grid, armies in zip(grids, self.armies, strict=True):
            for number, army in enumerate(armies):
                grid[[cell for cell in map(self._cell_held, army.pieces) if cell is not None], number] = True
        return grids

    @property
    def values(self) -> int:
        return prod(self.shape)

    def read(self, values: NDArray[np.floating], state: State) -> tuple[float, float] | None:
        """The chances of the seat that is about to throw, and of the other; None if there is no such position."""
        mover, waiter = (self._number(state, seat) for seat in (state.turn, 1 - state.turn))
        if mover is None or waiter is None:
            return None
        place = waiter * len(self.armies[state.turn]) + mover
        run = state.tries * self.streaks + state.streak
        mine, theirs = values.reshape(self.shape)[state.turn % self.turns, place, run].tolist()
        return mine, theirs

    def _number(self, state: State, seat: int) -> int | None:
        captured, skips = self.counts_captures and state.captured[seat], state.skips[seat] if state.skips else 0
        return self._numbers[seat].get(Army(state.pieces[seat], captured, skips))

    @cached_property
    def _numbers(self) -> list[dict[Army, int]]:
        return [{army: number for number, army in enumerate(armies)} for armies in self.armies]

    def _cell_held(self, piece: Piece) -> int | None:
        """The cell that the piece keeps others from."""
        cell = self._routes.cell(piece)
        return None if cell == NOWHERE or cell in self._routes.shared else cell

    def _way_to_go(self, army: Army) -> int:
        return sum(len(self.spec.routes[piece.route].cells) - piece.step for piece in army.pieces)

    def _list_armies(self, seat: int) -> list[Army]:
        by_home = [list(self._placings(home)) for home in self.spec.seat_routes[seat]]
        placings = (tuple(sorted(sum(parts, ()))) for parts in product(*by_home))
        armies = map(Army._make, product(filter(self._fits, placings), self._flags, range(self.skip_counts)))
        return sorted(armies, key=lambda army: (not self._has_won(seat, army), self._way_to_go(army), army))

    def _placings(self, home: int) -> Iterator[tuple[Piece, ...]]:
        pieces, choose = self.spec.pieces, combinations_with_replacement if self._may_pile else combinations
        reserve, off = Piece(home, home, RESERVE), Piece(home, home, len(self.spec.routes[home].cells))
        for on in range(pieces + 1):
            for placed in choose(self._places[home], on):
                for gone in range(1 if self.spec.pieces_stay else pieces - on + 1):
                    yield *placed, *[reserve] * (pieces - on - gone), *[off] * gone

    def _fits(self, pieces: tuple[Piece, ...]) -> bool:
        """Pieces share a cell only with their exact like."""
        stacks = Counter(piece for piece in pieces if self._cell_held(piece) is not None)
        return (
            len(set(map(self._cell_held, stacks))) == len(stacks) and max(stacks.values(), default=0) <= self._tallest
        )


def _places(routes: Routes, home: int, extra: Sequence[Piece]) -> list[Piece]:
    """Where on the board a piece of this home route can ever be."""
    spec = routes.spec
    goes_back = spec.keys_beyond(supported.FORWARD_ONLY)
    first_step: dict[int, int] = {}
    pending = [(home, 0), *((piece.route, piece.step) for piece in extra if piece.home == home and piece.route != home)]
    while pending:
        route, step = pending.pop()
        cells = spec.routes[route].cells
        step = 0 if goes_back else step
        if step < first_step.get(route, len(cells)):
            first_step[route] = step
            pending += [
                (take, routes.first_step[take][at] + 1) for at in cells[step:] for take in routes.takes(route, at)
            ]
    return [
        Piece(home, route, step)
        for route, first in sorted(first_step.items())
        for step in range(first, len(spec.routes[route].cells))
    ]
