"""Which moves the other pieces allow."""

from collections.abc import Iterable
from typing import Literal

from chalker.race.referee.track import Track
from chalker.race.state import NOWHERE, Board, Move, Pieces, Stack

Obstacle = Literal[
    "blockade",
    "block",
    "capture-first",
    "team-order",
    "own-piece",
    "other-way",
    "partner",
    "safe",
    "immune",
    "pair",
    "swap-off-route",
    "swap-companions",
]


class Legality:
    def __init__(self, track: Track) -> None:
        spec = track.spec
        self.spec = spec
        self.track = track
        seats = range(len(spec.seats))
        self.side_of = tuple(next(side for side in spec.sides if seat in side) for seat in seats)
        self.finished = tuple(
            tuple(track.borne_off(home) for home in sorted(homes) for _ in range(spec.pieces))
            for homes in spec.seat_routes
        )
        """Each seat's pieces once they are all borne off."""
        self.only_landing_matters = not (spec.blockade or spec.block_size or spec.capture_to_finish or spec.team_order)

    def moves(
        self, pieces: Pieces, board: Board, captured: tuple[bool, ...], seat: int, hand: tuple[int, ...]
    ) -> tuple[Move, ...]:
        candidates = self.track.candidates[hand]
        only_landing_matters, stacks = self.only_landing_matters, self.spec.stack
        moves = []
        previous = None
        for piece in pieces[seat]:
            if piece == previous:
                continue
            previous = piece
            for cell, move in candidates[piece]:
                if cell not in board:
                    if only_landing_matters:
                        moves.append(move)
                        continue
                elif not stacks and board[cell].seat == seat:
                    continue
                if self.obstacle(pieces, board, captured, seat, move) is None:
                    moves.append(move)
        if not moves and self.spec.when_blocked:
            return tuple(self._retreats(pieces, board, seat, hand))
        if self.spec.shortcuts:
            # Bearing off is one move, whichever route it counts along.
            return tuple({move.action: move for move in moves}.values())
        return tuple(moves)

    def _retreats(self, pieces: Pieces, board: Board, seat: int, hand: tuple[int, ...]) -> Iterable[Move]:
        for piece in dict.fromkeys(pieces[seat]):
            for spent in self.track.spends[hand]:
                if move := self.track.backward(board, piece, spent):
                    yield move

    def obstacle(
        self, pieces: Pieces, board: Board, captured: tuple[bool, ...], seat: int, move: Move
    ) -> Obstacle | None:
        """What forbids a forward move, if anything does."""
        spec = self.spec
        if (spec.blockade or spec.block_size) and (found := self._on_the_way(board, seat, move)):
            return found
        if move.cell == NOWHERE:
            return self._on_leaving(pieces, captured, seat)
        there = board.get(move.cell)
        if there is None:
            return None
        if there.seat == seat:
            return self._on_own(there, move)
        if there.seat in self.side_of[seat]:
            return "partner"
        if move.cell in spec.safe:
            return "safe"
        return self._on_opponent(board, there, move)

    def _on_the_way(self, board: Board, seat: int, move: Move) -> Obstacle | None:
        spec, side = self.spec, self.side_of[seat]
        holder, run = None, 0
        for cell in move.crossed:
            there = board.get(cell)
            if there is None or there.seat in side:
                holder = None
                continue
            if 0 < spec.block_size <= there.size:
                return "block"
            run = run + 1 if there.seat == holder else 1
            holder = there.seat
            if run == spec.blockade:
                return "blockade"
        return None

    def _on_leaving(self, pieces: Pieces, captured: tuple[bool, ...], seat: int) -> Obstacle | None:
        if self.spec.capture_to_finish and not captured[seat]:
            return "capture-first"
        if self.spec.team_order:
            side = self.side_of[seat]
            if any(pieces[partner] != self.finished[partner] for partner in side[: side.index(seat)]):
                return "team-order"
        return None

    def _on_own(self, there: Stack, move: Move) -> Obstacle | None:
        stack, theirs, mine = self.spec.stack, there.piece, move.target
        if stack is None:
            return "own-piece"
        joins_by_shortcut = stack == "together" and theirs.home == mine.home and theirs.route != mine.route
        return None if theirs == mine or joins_by_shortcut else "other-way"

    def _on_opponent(self, board: Board, there: Stack, move: Move) -> Obstacle | None:
        spec = self.spec
        if 0 < spec.block_size <= there.size:
            return "block"
        left = board.get(move.origin)
        if spec.immunity and (left.size if left and spec.stack == "together" else 1) < there.size:
            return "immune"
        if spec.pairs_safe and self.has_neighbour(board, there):
            return "pair"
        if spec.contact == "swap" and left:
            if move.origin not in self.track.first_step[there.piece.route]:
                return "swap-off-route"
            if spec.stack != "together" and left.size > 1:
                return "swap-companions"
        return None

    def has_neighbour(self, board: Board, there: Stack) -> bool:
        cells, step = self.track.cells[there.piece.route], there.piece.step
        for beside in (step - 1, step + 1):
            neighbour = board.get(cells[beside]) if 0 <= beside < len(cells) else None
            if neighbour and neighbour.seat == there.seat:
                return True
        return False
