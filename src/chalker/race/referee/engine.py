"""The turn: throwing, spending the hand, and ending the game."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from chalker.core.errors import IllegalAction
from chalker.race.referee.effects import board_of, carry_out, foresee, step_alone
from chalker.race.referee.hopeless import Outlook
from chalker.race.referee.legality import Legality
from chalker.race.referee.throws import amounts, hand_size, outcomes, without
from chalker.race.referee.track import Track
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Move, Moved, Piece, Pieces, Position, State, Throw, Thrown, make

MAX_HAND_SIZE = 4096
STALL = 512
"""After each run of this many throws with nothing borne off, look for a game that can only go round in circles."""
MAX_STALL_BUDGET = 4096


class Engine:
    """The rules of one spec, with no players or notation. Its methods trust that a throw is due or a move legal."""

    def __init__(self, spec: RaceSpec) -> None:
        self.spec = spec
        self.track = Track(spec)
        self.legality = Legality(self.track)
        self.throws = outcomes(spec.throw)
        self.throw_by_action = {throw.action: throw for throw in self.throws}
        enough = 1 + max(*map(len, self.track.cells), *(spec.enter_with or ()), *spec.last_step_with, 0)
        self.outlook = Outlook(self.legality, amounts(spec.throw, self.throws, enough))
        self.strict_turns = not spec.may_decline and all(len(each.hand) == 1 and not each.again for each in self.throws)
        """Whether a seat that can move must, and exactly once for each throw."""
        self._thresholds = list(accumulate(throw.chance for throw in self.throws[:-1]))
        self._next_seat = (*range(1, len(spec.seats)), 0)
        piles = spec.stack or any(len(set(cells)) < len(cells) for cells in spec.start)
        self._single_file = not piles and not spec.send_back
        self._start: State | None = None

    def start(self) -> State:
        if self._start is None:
            seats = range(len(self.spec.seats))
            self._start = self.at(Position(tuple(map(self._start_pieces, seats)), 0, (False,) * len(seats)))
        return self._start

    def _start_pieces(self, seat: int) -> tuple[Piece, ...]:
        spec, first_step = self.spec, self.track.first_step
        homes = spec.seat_routes[seat]
        pieces = [Piece(home, home, RESERVE) for home in homes for _ in range(spec.pieces)]
        for cell in spec.start[seat] if spec.start else ():
            home = next(home for home in homes if cell in first_step[home])
            pieces[pieces.index(Piece(home, home, RESERVE))] = Piece(home, home, first_step[home][cell])
        return tuple(sorted(pieces))

    def at(self, position: Position) -> State:
        pieces, turn, captured = position
        board = board_of(self.track, pieces)
        winners = next(filter(None, (self._winners(pieces, seat) for seat in range(len(pieces)))), None)
        if winners is None and self.outlook.is_draw(pieces, board, captured):
            winners = ()
        return State(pieces, board, turn, captured, winners=winners)

    def random_throw(self, draw: float) -> Throw:
        return self.throws[bisect(self._thresholds, draw)]

    def throw(self, state: State, throw: Throw) -> State:
        rule, again = self.spec.throw, throw.again
        pieces, board, seat, captured, hand, _, _, streak, quiet, _, _, _ = state
        quiet += 1
        if quiet % STALL == 0 and self.goes_round_in_circles(state, min(quiet, MAX_STALL_BUDGET)):
            return State(pieces, board, seat, captured, winners=())
        hand = tuple(sorted(hand + throw.hand)) if hand else throw.hand
        if rule.forfeit_after:
            streak = streak + 1 if again else 0
            if streak == rule.forfeit_after:
                thrown = Thrown(seat, throw, "forfeit")
                return State(pieces, board, self._next_seat[seat], captured, quiet=quiet, thrown=thrown)
        if again and rule.bank:
            if hand_size(rule, hand) > MAX_HAND_SIZE:
                raise IllegalAction(f"a banked hand is limited to {MAX_HAND_SIZE:,} scores or sets of dice")
            return state._replace(hand=hand, streak=streak, quiet=quiet, thrown=Thrown(seat, throw, "bank"), moved=None)
        if moves := self.legality.moves(pieces, board, captured, seat, hand):
            thrown = make(Thrown, (seat, throw, "move"))
            return make(State, (pieces, board, seat, captured, hand, moves, again, streak, quiet, None, thrown, None))
        thrown = Thrown(seat, throw, "blocked")
        if not (again and self.spec.blocked_rethrow and pieces[seat] != self.legality.finished[seat]):
            seat, streak = self._next_seat[seat], 0
        return make(State, (pieces, board, seat, captured, (), (), False, streak, quiet, None, thrown, None))

    def move(self, state: State, move: Move, *, test_for_draw: bool = True) -> State:
        pieces, board, seat, captured, hand, _, owed, streak, quiet, _, thrown, _ = state
        cell = move.cell
        if self._single_file and cell not in board:
            moved = make(Moved, (seat, move, 1, None, None, None))
            pieces, board = step_alone(pieces, board, seat, move)
        else:
            moved = foresee(self.track, board, seat, move)
            pieces, board = carry_out(self.track, pieces, board, moved)
            if moved.victim:
                captured = (*captured[:seat], True, *captured[seat + 1 :])
                owed = owed or self.spec.capture_rethrow
        if cell == NOWHERE:
            quiet = 0
            if winners := self._winners(pieces, seat):
                return State(pieces, board, seat, captured, winners=winners, thrown=thrown, moved=moved)
        if test_for_draw and self.outlook.is_draw(pieces, board, captured):
            return State(pieces, board, seat, captured, winners=(), thrown=thrown, moved=moved)
        owed = owed or cell in self.spec.rethrow
        if hand != move.spent:
            hand = without(hand, move.spent)
            if moves := self.legality.moves(pieces, board, captured, seat, hand):
                return State(pieces, board, seat, captured, hand, moves, owed, streak, quiet, None, thrown, moved)
        if not owed:
            seat, streak = self._next_seat[seat], 0
        return make(State, (pieces, board, seat, captured, (), (), False, streak, quiet, None, thrown, moved))

    def try_move(self, state: State, move: Move) -> State:
        """The move without the test for a draw, which a search can spare itself."""
        return self.move(state, move, test_for_draw=False)

    def _winners(self, pieces: Pieces, seat: int) -> tuple[int, ...] | None:
        """The seat's side, if it has won."""
        side = self.legality.side_of[seat]
        for each in side:
            if pieces[each] != self.legality.finished[each]:
                return None
        return tuple(sorted(side))

    def earns_throw(self, moved: Moved) -> bool:
        return moved.move.cell in self.spec.rethrow or (self.spec.capture_rethrow and moved.victim is not None)

    def decline(self, state: State) -> State:
        seat, streak = (state.turn, state.streak) if state.owed else (self._next_seat[state.turn], 0)
        return state._replace(turn=seat, hand=(), moves=(), owed=False, streak=streak, moved=None)

    def goes_round_in_circles(self, state: State, budget: int) -> bool:
        """Whether `budget` moves are enough to visit every position still to come, and none of them is a win."""

        def key(state: State) -> Position:
            return Position(state.pieces, state.turn if self.strict_turns else 0, state.captured)

        seen, waiting = {key(state)}, [state]
        while waiting:
            for after in self._one_move_on(waiting.pop()):
                budget -= 1
                if budget < 0 or after.winners:
                    return False
                if key(after) not in seen:
                    seen.add(key(after))
                    waiting.append(after)
        return True

    def _one_move_on(self, state: State) -> Iterator[State]:
        """What each amount can lead to, for each seat that could be the next to move."""
        pieces, board, turn, captured = state[:4]
        for seat in (*range(turn, len(pieces)), *range(turn)):
            must_move = self.strict_turns
            for amount in self.outlook.amounts:
                moves = self.legality.moves(pieces, board, captured, seat, (amount,))
                must_move = must_move and bool(moves)
                for move in moves:
                    yield self.try_move(State(pieces, board, seat, captured, (amount,)), move)
            if must_move:
                return


@lru_cache(maxsize=32)
def engine_for(spec: RaceSpec) -> Engine:
    return Engine(spec)
