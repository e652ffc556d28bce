"""What a move does to the pieces."""

from chalker.race.referee.track import Track
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, Board, Move, Moved, Piece, Pieces, Stack


def board_of(track: Track, pieces: Pieces) -> Board:
    return {
        track.cell(piece): Stack(seat, piece, own.count(piece))
        for seat, own in enumerate(pieces)
        for piece in own
        if track.cell(piece) != NOWHERE and track.cell(piece) not in track.shared
    }


def count_movers(spec: RaceSpec, board: Board, move: Move) -> int:
    return board[move.origin].size if spec.stacks_move and move.origin != NOWHERE else 1


def consequences(track: Track, board: Board, seat: int, move: Move) -> Moved:
    """All that a legal move will do."""
    spec = track.spec
    size = count_movers(spec, board, move)
    victim = board.get(move.cell)
    swapped_to = sent_to = None
    if victim:
        if victim.seat == seat:
            victim = None
        elif spec.swaps and move.origin != NOWHERE:
            home, route, _ = victim.piece
            swapped_to = Piece(home, route, track.first_step[route][move.origin])
    if move.cell in track.eventful:
        leaves_origin_empty = move.origin in board and board[move.origin].size == size and not swapped_to
        sent_to = _refuge(track, board, move, leaves_origin_empty)
    return Moved(seat, move, size, victim, swapped_to, sent_to)


def _refuge(track: Track, board: Board, move: Move, leaves_origin_empty: bool) -> Piece | None:
    for refuge in track.refuges(move.target):
        cell = track.cell(refuge)
        if cell != move.cell and (cell not in board or (cell == move.origin and leaves_origin_empty)):
            return refuge
    return None


def lone_step(seat: int, move: Move) -> tuple[Moved, Stack]:
    """The commonest move: a lone piece goes to an empty cell, and nothing else happens. Also what then stands there."""
    return Moved(seat, move), Stack(seat, move.target, 1)


def step_alone(pieces: Pieces, board: Board, move: Move, stack: Stack) -> tuple[Pieces, Board]:
    """A quicker `carry_out`, for a `lone_step`."""
    seats, own, board = [*pieces], [*pieces[stack.seat]], board.copy()
    own[own.index(move.piece)] = move.target
    own.sort()
    seats[stack.seat] = tuple(own)
    if move.origin != NOWHERE:
        del board[move.origin]
    if move.cell != NOWHERE:
        board[move.cell] = stack
    return tuple(seats), board


def carry_out(track: Track, pieces: Pieces, board: Board, moved: Moved) -> tuple[Pieces, Board]:
    seat, move, size, victim, swapped_to, sent_to = moved
    origin, cell, rest = move.origin, move.cell, sent_to or move.target
    seats, own, board = [*pieces], [*pieces[seat]], board.copy()
    first = own.index(move.piece)
    own[first : first + size] = [rest] * size
    if origin in board and (stay := board.pop(origin).size - size):
        board[origin] = Stack(seat, move.piece, stay)
    if victim:
        theirs = victim.piece
        fate = swapped_to or track.after_capture(theirs.home)
        seats[victim.seat] = tuple(sorted([fate if each == theirs else each for each in pieces[victim.seat]]))
        del board[cell]
        if swapped_to and origin not in track.shared:
            board[origin] = Stack(victim.seat, swapped_to, victim.size)
    elif cell in board:
        joined = board.pop(cell)
        own = [rest if each == joined.piece else each for each in own]
        size += joined.size
    cell = track.cell(sent_to) if sent_to else cell
    if cell != NOWHERE and cell not in track.shared:
        board[cell] = Stack(seat, rest, size)
    own.sort()
    seats[seat] = tuple(own)
    return tuple(seats), board
