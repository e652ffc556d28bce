"""Which moves the other pieces allow."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from chalker.race.referee.effects import count_movers
from chalker.race.referee.memo import Memo
from chalker.race.referee.track import Track, Values
from chalker.race.spec import OFF, Jump
from chalker.race.state import NOWHERE, RESERVE, Board, Move, Piece, Pieces, Stack

Obstacle = Literal[
    "trapped",
    "jump",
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
        ways = (spec.blockade, spec.block_size, spec.capture_to_finish, spec.team_order, spec.traps)
        self.only_landing_matters = not any((*ways, *(jump.when for jump in spec.jumps)))
        self._gated = spec.capture_gate is not None
        self._refines = bool(track.forks or spec.must or track.shared)
        self._named_exactly = Memo(self._name_exactly)

    def moves(
        self,
        pieces: Pieces,
        board: Board,
        captured: tuple[bool, ...],
        seat: int,
        hand: Values,
        faces: Values = (),
        *,
        refined: bool = True,
    ) -> tuple[Move, ...]:
        """Unless they are `refined`, they ignore `must`, and one move may be there twice, by different routes."""
        candidates = self.track.candidates[hand, self._gated and not captured[seat], faces]
        only_landing_matters, stacks = self.only_landing_matters, self.spec.stack
        moves = []
        previous = None
        for piece in pieces[seat]:
            if piece == previous:
                continue
            previous = piece
            for move in candidates[piece]:
                if move.cell not in board:
                    if only_landing_matters:
                        moves.append(move)
                        continue
                elif not stacks and board[move.cell].seat == seat and move.cell != move.origin:
                    continue
                if self.obstacle(pieces, board, captured, seat, move) is None:
                    moves.append(move)
        if not moves and self.spec.when_blocked:
            moves += self._retreats(pieces, board, seat, hand)
        return tuple(self._refined(moves, seat, pieces[seat]) if self._refines and refined and moves else moves)

    def _retreats(self, pieces: Pieces, board: Board, seat: int, hand: Values) -> Iterable[Move]:
        for piece in dict.fromkeys(pieces[seat]):
            for spent in self.track.spends[hand]:
                if move := self.track.retreat(board, piece, spent):
                    yield move

    def _refined(self, moves: list[Move], seat: int, own: tuple[Piece, ...]) -> list[Move]:
        """Each distinct move once, under a name of its own, and only those that `must` leaves."""
        if self.track.forks and len(moves) > 1:
            moves = _distinct(moves)
        for duty in self.spec.must:
            if dutiful := [move for move in moves if _meets(duty, move.piece, own)]:
                moves = dutiful
                break
        if self.track.shared and len(own) > 1:
            cells = [*map(self.track.cell, set(own))]
            mixed = {cell for cell in self.track.shared.intersection(cells) if cells.count(cell) > 1}
            moves = [self._named_exactly[seat, move] if move.origin in mixed else move for move in moves]
        return moves

    def _name_exactly(self, key: tuple[int, Move]) -> Move:
        seat, move = key
        return replace(move, action=f"{self.track.exact_place(seat, move.piece)}-{move.action.partition('-')[2]}")

    def obstacle(
        self, pieces: Pieces, board: Board, captured: tuple[bool, ...], seat: int, move: Move
    ) -> Obstacle | None:
        """What forbids one of the track's moves, if anything does."""
        spec = self.spec
        if spec.traps and self._is_trapped(pieces, seat, move.origin):
            return "trapped"
        if move.condition and self._holds(move.condition.jump, pieces, board, seat, move) != move.condition.holds:
            return "jump"
        if (spec.blockade or spec.block_size) and (found := self._on_the_way(board, seat, move)):
            return found
        if move.cell == NOWHERE:
            return self._on_leaving(pieces, captured, seat)
        there = board.get(move.cell)
        if there is None:
            return None
        if there.seat == seat:
            return None if move.target == move.piece else self._on_own(there, move)
        if there.seat in self.side_of[seat]:
            return "partner"
        if move.cell in self.track.sheltered:
            return "safe"
        return self._on_opponent(board, there, move)

    def _seats_on(self, pieces: Pieces, cell: int) -> list[int]:
        """The seat of each piece on the cell, shared or not."""
        return [seat for seat, own in enumerate(pieces) for piece in own if self.track.cell(piece) == cell]

    def is_trap(self, cell: int) -> bool:
        return cell in self.spec.traps

    def _is_trapped(self, pieces: Pieces, seat: int, cell: int) -> bool:
        return self.is_trap(cell) and all(each == seat for each in self._seats_on(pieces, cell))

    def count_trapped(self, pieces: Pieces, seat: int) -> int:
        if not self.spec.traps:
            return 0
        return sum(self._is_trapped(pieces, seat, self.track.cell(piece)) for piece in pieces[seat])

    def _holds(self, jump: Jump, pieces: Pieces, board: Board, seat: int, move: Move) -> bool:
        if jump.when == "opponent":
            return any(each not in self.side_of[seat] for each in self._seats_on(pieces, jump.source))
        ends = {jump.source, jump.target} - {OFF}
        movers = count_movers(self.spec, board, move) if move.origin in ends else 0
        return sum(len(self._seats_on(pieces, cell)) for cell in ends) == movers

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
        if found := self.protection(board, there, count_movers(spec, board, move)):
            return found
        if spec.swaps and move.origin != NOWHERE:
            if move.origin not in self.track.first_step[there.piece.route]:
                return "swap-off-route"
            if not spec.stacks_move and move.origin in board and board[move.origin].size > 1:
                return "swap-companions"
        return None

    def protection(self, board: Board, there: Stack, movers: int) -> Obstacle | None:
        """What keeps this many pieces from hitting the stack, its cell aside."""
        spec = self.spec
        if 0 < spec.block_size <= there.size:
            return "block"
        if spec.immunity and movers < there.size:
            return "immune"
        return "pair" if spec.pairs_safe and self._has_neighbour(board, there) else None

    def _has_neighbour(self, board: Board, there: Stack) -> bool:
        cells, step = self.track.cells[there.piece.route], there.piece.step
        for beside in (step - 1, step + 1):
            neighbour = board.get(cells[beside]) if 0 <= beside < len(cells) else None
            if neighbour and neighbour.seat == there.seat:
                return True
        return False


def _meets(duty: str, piece: Piece, own: tuple[Piece, ...]) -> bool:
    if duty == "enter":
        return piece.step == RESERVE
    return piece.step == 0 and Piece(piece.home, piece.home, RESERVE) in own


def _distinct(moves: list[Move]) -> list[Move]:
    """A shortcut that ends where an earlier way does, as in bearing off, is no other move."""
    for move in moves:
        if move.via != move.piece.route:
            firsts: dict[object, Move] = {}
            for each in moves:
                firsts.setdefault((each.piece, each.target, each.spent), each)
            return [*firsts.values()]
    return moves
