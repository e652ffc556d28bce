"""Who can no longer win.

Every test here allows more than the rules do (any amount at any time, and no piece in the way), so a side that it
calls hopeless truly is.
"""

from collections.abc import Container, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from chalker.race.referee.legality import Legality
from chalker.race.referee.memo import Memo
from chalker.race.referee.throws import amounts
from chalker.race.referee.track import Values
from chalker.race.state import NOWHERE, RESERVE, Board, Piece, Pieces, Throw

_FEW_AMOUNTS = 6
"""Enough to find a free cell nearly always, and so to spare the full test for a deadlock."""


class Prospect(NamedTuple):
    """What lies ahead of a piece that is never hit. Sets of cells are bit masks."""

    finishes: bool
    stands: int
    lands: int

    def either(self, other: "Prospect") -> "Prospect":
        return Prospect(self.finishes or other.finishes, self.stands | other.stands, self.lands | other.lands)


@dataclass
class _Reach:
    seat: int
    piece: Piece
    prospect: Prospect


class Outlook:
    def __init__(self, legality: Legality, throws: Sequence[Throw]) -> None:
        self.legality = legality
        self.track = legality.track
        self.spec = legality.spec
        self.amounts = amounts(self.spec, throws)
        self.trials: list[tuple[Values, Values]] = [((amount,), ()) for amount in self.amounts]
        """Each hand of one amount, with the faces that it came from where they matter."""
        if any(throw.faces for throw in throws):
            self.trials = sorted({(throw.hand, throw.faces) for throw in throws if throw.hand})
        self.prospects: Memo[int, dict[Piece, Prospect]] = Memo(self._prospects)
        """By home route, for each place where one of its pieces can be."""
        self._target_cells = Memo(self._cells_in_reach)
        self._free_cell_suffices = legality.only_landing_matters and not self.spec.capture_gate
        self.sheltered = _mask(self.track.sheltered)

    @cached_property
    def has_dead_ends(self) -> bool:
        """Whether a side can lose its chance by where its pieces stand, even with the way clear."""
        homes = {home for homes in self.spec.seat_routes for home in homes}
        return self.spec.capture_to_finish or any(map(self.dead_ends, homes))

    def dead_ends(self, home: int) -> list[Piece]:
        """The places from which no run of throws bears a piece off. Step -1 means that it never gets round."""
        return [piece for piece, prospect in self.prospects[home].items() if not prospect.finishes]

    def reachable(self, home: int) -> set[Piece]:
        """The places that a piece can get to from reserve or the start cells without being hit."""
        first_step = self.track.first_step[home]
        found = {Piece(home, home, RESERVE)}
        for homes, cells in zip(self.spec.seat_routes, self.spec.start, strict=False):
            found.update(Piece(home, home, first_step[cell]) for cell in cells if home in homes and cell in first_step)
        waiting = list(found)
        while waiting:
            piece = waiting.pop()
            new = {*self._targets(piece), *self._setbacks(piece)} - found
            found |= new
            waiting += new
        return found

    def hopeless_sides(self, pieces: Pieces, captured: tuple[bool, ...]) -> list[tuple[int, ...]]:
        if not self.has_dead_ends:
            return []
        doubtful = [side for side in self.spec.sides if not self._plainly_hopeful(side, pieces, captured)]
        if not doubtful:
            return []
        reaches = self._reaches(pieces)
        return [
            side for side in doubtful if not all(self._can_finish(seat, reaches, pieces, captured) for seat in side)
        ]

    def all_hopeless(self, pieces: Pieces, captured: tuple[bool, ...]) -> bool:
        sides = self.spec.sides
        if any(self._plainly_hopeful(side, pieces, captured) for side in sides):
            return False
        return len(self.hopeless_sides(pieces, captured)) == len(sides)

    def _plainly_hopeful(self, side: tuple[int, ...], pieces: Pieces, captured: tuple[bool, ...]) -> bool:
        if self.spec.capture_to_finish and not all(captured[seat] for seat in side):
            return False
        return all(self.prospects[piece.home][piece].finishes for seat in side for piece in pieces[seat])

    def _reaches(self, pieces: Pieces) -> list[_Reach]:
        """Each piece's prospect, widened for as long as an opponent could hit it and so give it a new start."""
        reaches = [
            _Reach(seat, piece, self.prospects[piece.home][piece])
            for seat, own in enumerate(pieces)
            for piece in set(own)
        ]
        unhit = reaches
        while True:
            lands = [0] * len(pieces)
            for reach in reaches:
                lands[reach.seat] |= reach.prospect.lands
            threats = [self._of_opponents(seat, lands) for seat in range(len(pieces))]
            still_unhit = []
            for reach in unhit:
                if reach.prospect.stands & threats[reach.seat]:
                    reach.prospect = reach.prospect.either(self.after_hit[reach.piece.home])
                else:
                    still_unhit.append(reach)
            if len(still_unhit) == len(unhit):
                return reaches
            unhit = still_unhit

    def _of_opponents(self, seat: int, cells_by_seat: list[int]) -> int:
        side, cells = self.legality.side_of[seat], 0
        for other, each in enumerate(cells_by_seat):
            if other not in side:
                cells |= each
        return cells & ~self.sheltered

    @cached_property
    def after_hit(self) -> dict[int, Prospect]:
        """By home route, the prospect of a piece that is captured or swapped."""
        found = {}
        for home in {home for homes in self.spec.seat_routes for home in homes}:
            found[home] = self.prospects[home][self.track.after_capture(home)]
            if self.spec.swaps:
                for piece, prospect in self.prospects[home].items():
                    if not self.track.is_off(piece):
                        found[home] = found[home].either(prospect)
        return found

    def _can_finish(self, seat: int, reaches: list[_Reach], pieces: Pieces, captured: tuple[bool, ...]) -> bool:
        own = [reach.prospect for reach in reaches if reach.seat == seat]
        if not all(prospect.finishes for prospect in own):
            return False
        if self.spec.capture_to_finish and not captured[seat] and pieces[seat] != self.legality.finished[seat]:
            return any(prospect.stands & self.contested[seat] for prospect in own)
        return True

    @cached_property
    def contested(self) -> tuple[int, ...]:
        """By seat, the cells that are not safe and lie on an opponent's routes: the only places for a capture."""
        cells = [*map(_mask, self.track.cells_by_seat())]
        return tuple(self._of_opponents(seat, cells) for seat in range(len(cells)))

    def hunting_ground(self, seat: int, piece: Piece) -> int:
        """How many of the seat's contested cells the piece has still to come to."""
        return (self.prospects[piece.home][piece].stands & self.contested[seat]).bit_count()

    def _prospects(self, home: int) -> dict[Piece, Prospect]:
        track = self.track
        places = [Piece(home, home, RESERVE), *track.places_on_board(home)]
        found = {track.borne_off(home): Prospect(True, 0, 0)}
        bits = {piece: _mask({track.cell(piece)}) for piece in (*places, *found)}
        resting, sweep = self._resting_cells(home), []
        for piece in reversed(places):
            targets = set(self._targets(piece))
            found[piece] = Prospect(
                track.cell(piece) in resting, bits[piece], reduce(or_, map(bits.__getitem__, targets), 0)
            )
            sweep.append((piece, [*targets, *self._setbacks(piece)]))
        # Most moves go forward, so a sweep from the end settles nearly everything at once.
        changed = True
        while changed:
            changed = False
            for piece, next_places in sweep:
                finishes, stands, lands_on = found[piece]
                for place in next_places:
                    ahead = found[place]
                    finishes, stands, lands_on = finishes or ahead[0], stands | ahead[1], lands_on | ahead[2]
                if (finishes, stands, lands_on) != found[piece]:
                    found[piece] = Prospect(finishes, stands, lands_on)
                    changed = True
            sweep.reverse()
        return found

    def _resting_cells(self, home: int) -> Container[int]:
        """Where a piece may stay while its seat wins: in the goal, or anywhere if the goal needs only some pieces."""
        for homes, goal in zip(self.spec.seat_routes, self.track.goals, strict=True):
            if goal and home in homes:
                return goal if len(goal) == self.spec.pieces * len(homes) else range(NOWHERE, len(self.spec.cells))
        return ()

    def _cells_in_reach(self, piece: Piece) -> list[int]:
        """Some of the cells that a throw takes the piece to on an empty board."""
        candidates = self.track.candidates
        return [
            move.cell for hand, faces in self.trials[:_FEW_AMOUNTS] for move in candidates[hand, False, faces][piece]
        ]

    def _targets(self, piece: Piece) -> Iterator[Piece]:
        return (target for _, target in self.track.targets(piece, self.amounts))

    def _setbacks(self, piece: Piece) -> Iterator[Piece]:
        """Where else its own seat's moves can put a piece: back along its route, or on another's as part of a stack."""
        spec, track = self.spec, self.track
        home, route, step = piece
        cell = track.cell(piece)
        if cell == NOWHERE:
            return
        if spec.when_blocked and step:
            yield Piece(home, route, step - 1)
        yield from track.refuges(piece)
        if spec.stacks_move and track.forks:
            yield from (other for other in self._visits[home][cell] if other.route != route)

    @cached_property
    def _visits(self) -> Memo[int, dict[int, list[Piece]]]:
        def by_cell(home: int) -> dict[int, list[Piece]]:
            visits: dict[int, list[Piece]] = {}
            for piece in self.track.places_on_board(home):
                visits.setdefault(self.track.cell(piece), []).append(piece)
            return visits

        return Memo(by_cell)

    def is_draw(self, pieces: Pieces, board: Board, captured: tuple[bool, ...]) -> bool:
        """Whether every side is hopeless, or no throw would let anyone move."""
        if self.has_dead_ends and self.all_hopeless(pieces, captured):
            return True
        if self._free_cell_suffices:
            for piece in pieces[0]:
                for cell in self._target_cells[piece]:
                    if cell not in board:
                        return False
        moves = self.legality.moves
        for hand, faces in self.trials:
            for seat in range(len(pieces)):
                if moves(pieces, board, captured, seat, hand, faces):
                    return False
        return True


def _mask(cells: Set[int]) -> int:
    return sum(1 << cell for cell in cells if cell != NOWHERE)
