"""What a move does to the pieces."""

from chalker.race.state import NOWHERE, RESERVE, Board, Move, Moved, Piece, Pieces, Stack
from chalker.race.track import Track


def board_of(track: Track, pieces: Pieces) -> Board:
    return {
        track.cell(piece): Stack(seat, piece, own.count(piece))
        for seat, own in enumerate(pieces)
        for piece in own
        if track.cell(piece) != NOWHERE
    }


def foresee(track: Track, board: Board, seat: int, move: Move) -> Moved:
    """All that a legal move will do."""
    spec = track.spec
    size = board[move.origin].size if spec.stack == "together" and move.origin != NOWHERE else 1
    victim = board.get(move.cell)
    swapped_to = sent_to = None
    if victim and victim.seat == seat:
        victim = None
    if victim and spec.contact == "swap" and move.origin != NOWHERE:
        home, route, _ = victim.piece
        swapped_to = Piece(home, route, track.first_step[route][move.origin])
    if spec.send_back and move.cell == spec.send_back.source:
        leaves_origin_empty = move.origin != NOWHERE and board[move.origin].size == size and not swapped_to
        sent_to = _refuge(track, board, move, spec.send_back.target, leaves_origin_empty)
    return Moved(seat, move, size, victim, swapped_to, sent_to)


def _refuge(track: Track, board: Board, move: Move, target: int, leaves_origin_empty: bool) -> Piece | None:
    home, route, _ = move.target
    for step in range(track.first_step[route].get(target, -1), -1, -1):
        cell = track.cells[route][step]
        if cell != move.cell and (cell not in board or (cell == move.origin and leaves_origin_empty)):
            return Piece(home, route, step)
    return None


def carry_out(track: Track, pieces: Pieces, board: Board, moved: Moved) -> tuple[Pieces, Board]:
    seat, move, size, victim, swapped_to, sent_to = moved
    seats, after = list(pieces), dict(board)
    own = list(pieces[seat])
    first = own.index(move.piece)
    del own[first : first + size]
    if move.origin != NOWHERE:
        stay = after.pop(move.origin).size - size
        if stay:
            after[move.origin] = Stack(seat, move.piece, stay)
    there = after.pop(move.cell, None)
    if victim:
        fate = swapped_to or Piece(victim.piece.home, victim.piece.home, RESERVE)
        seats[victim.seat] = tuple(sorted([fate if each == victim.piece else each for each in pieces[victim.seat]]))
        if swapped_to:
            after[move.origin] = Stack(victim.seat, swapped_to, victim.size)
    elif there:
        own = [each for each in own if each != there.piece]
        size += there.size
    rest = sent_to or move.target
    if move.cell != NOWHERE:
        after[track.cell(sent_to) if sent_to else move.cell] = Stack(seat, rest, size)
    own += [rest] * size
    own.sort()
    seats[seat] = tuple(own)
    return tuple(seats), after
