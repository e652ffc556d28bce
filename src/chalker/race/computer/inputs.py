"""What a trained player sees of a position. Each input is a row of its weights, and an amount of that row.

Every seat is described by the same rows, so that what one seat learns serves them all. `network.py` here and in
`analysis/compiled/` both follow this file. Released players must keep working, so a change to it or to
`Distances` needs a new `player_file.VERSION`, with the old inputs kept for the old one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chalker.race.computer.distances import Distances
from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.spec import RaceSpec
from chalker.race.state import Piece

WIDTH = 32
"""Hidden units for each seat. A row has two weights for each: one for the seat's own, and one for its opponents'."""
MOST_ROWS = 1024
UNIT = 0.25
"""What a hidden unit's absolute value adds to its seat's score, in the first half, or takes from it, in the second."""
RACE_WEIGHT = 0.8
"""The units only correct a first guess at the score: this many times the root of the turns still to go, negated."""
RACE_SCALE = 0.25
FLEEING = 0.3
"""The share of a threat that remains when its target moves first."""
DRAW_HANDICAP = 4.0
"""Where a game can be drawn, a draw's score is this far below the seats' mean first guess."""

LAST_IN_ORDER, MOST_COUNTED, HAND_ROWS, MOST_THREATS = 3, 8, 16, 24
ALWAYS, RACE, NEEDS_CAPTURE, HUNTING_GROUND, SKIPS, FOLLOWS, MOVING, OWED, STREAK, TRIES = range(10)
RISK, EXPOSURE, THREAT, COMPANY = range(10, 18, 2)
"""The turns that hits may cost, and the chances of being hit, of hitting, and of reaching one's own pieces.

Each is followed by the same for the seat whose turn it is."""
ORDER = 18
LEFT = ORDER + LAST_IN_ORDER + 1
WAITING = LEFT + MOST_COUNTED + 1
HAND = WAITING + MOST_COUNTED + 1
_FIRST_PLACE = HAND + HAND_ROWS
HELD, HELD_IN_TURN, STACKED, EXPOSED = range(4)
"""A place's rows: its first piece, the same if its seat has the turn, each further piece, and the chance of a hit."""
_PLACE_ROWS = 4
MOST_CONDITIONS = 64


class Layout(NamedTuple):
    """Which rows stand for which places. Routes that are alike share theirs, as do neighbours on a very long route."""

    first_rows: tuple[int, ...]
    """By route."""
    stride: int
    first_condition: int
    """The rows from here on each stand for a rule key's value."""

    def row(self, piece: Piece) -> int:
        return self.first_rows[piece.route] + _PLACE_ROWS * ((piece.step + 1) // self.stride)

    def fits(self, spec: RaceSpec) -> bool:
        return len(self.first_rows) == len(spec.routes) and all(
            first >= _FIRST_PLACE and first + _rows_of(len(route.cells), self.stride) <= self.first_condition
            for first, route in zip(self.first_rows, spec.routes, strict=True)
        )


def _rows_of(steps: int, stride: int) -> int:
    return _PLACE_ROWS * (steps // stride + 1)


def layout_of(spec: RaceSpec) -> Layout:
    shapes = _shapes(spec)
    distinct, stride = list(dict.fromkeys(shapes)), 1
    while _FIRST_PLACE + sum(_rows_of(len(shape), stride) for shape in distinct) > MOST_ROWS - MOST_CONDITIONS:
        stride += 1
    first_rows, row = {}, _FIRST_PLACE
    for shape in distinct:
        first_rows[shape], row = row, row + _rows_of(len(shape), stride)
    return Layout(tuple(first_rows[shape] for shape in shapes), stride, row)


def _shapes(spec: RaceSpec) -> list[tuple[object, ...]]:
    """For each route, step by step: what its cell does, and the steps at which any route comes there."""
    visits: dict[int, list[int]] = {}
    for route in spec.routes:
        for step, cell in enumerate(route.cells):
            visits.setdefault(cell, []).append(step)
    arrivals = {cell: tuple(sorted(steps)) for cell, steps in visits.items()}
    kinds = (spec.safe, spec.rethrow, spec.must_stop, spec.repeat, spec.share, spec.traps, spec.bear_off_from or ())
    sources = [{link[0] for link in links} for links in (spec.links, spec.skips, spec.shortcuts)]
    return [
        tuple((arrivals[cell], *(cell in cells for cells in (*kinds, *sources))) for cell in route.cells)
        for route in spec.routes
    ]


class Threat(NamedTuple):
    cell: int
    chance: float
    setback: float
    """The turns that a swap there would cost the piece that is hit; 0 if it would be captured."""


class Place(NamedTuple):
    row: int
    turns: float
    """That a piece there has still to go."""
    loss: float
    """The turns that it loses if it is captured."""
    threats: Sequence[Threat]


class Inputs:
    """The inputs' facts about one game."""

    def __init__(self, engine: Engine, layout: Layout) -> None:
        self._engine, self._layout, self._distances = engine, layout, Distances(engine)
        spec = engine.spec
        self.pace = self._distances.pace
        self.needs_capture = spec.needs_capture
        self.passenger = self._distances.passenger
        self.followers = {seat for side in spec.sides for seat in side[1:]} if spec.team_order else set()
        self.places = Memo(self._place, limit=1 << 17)
        """By piece, but for those borne off."""
        self.hunting_grounds = Memo(self._hunting_ground, limit=1 << 17)
        """By seat and piece, the share of the contested cells that it has still to come to."""

    def _place(self, piece: Piece) -> Place:
        track, to_go = self._engine.track, self._distances.to_go[piece.home]
        swaps = self._engine.spec.swaps and piece.step >= 0
        threats = []
        for cell, chance in sorted(self._distances.threats[piece].items(), key=lambda threat: -threat[1]):
            step = track.first_step[piece.route].get(cell, piece.step + 1)
            threats.append(Threat(cell, chance, max(1, step - piece.step) / self.pace if swaps else 0.0))
        turns = to_go[piece] / self.pace
        loss = to_go[Piece(piece.home, piece.home, -1)] / self.pace - turns
        return Place(self._layout.row(piece), turns, loss, threats[:MOST_THREATS])

    def _hunting_ground(self, key: tuple[int, Piece]) -> float:
        (seat, piece), outlook = key, self._engine.outlook
        return outlook.hunting_ground(seat, piece) / max(1, outlook.contested[seat].bit_count())
