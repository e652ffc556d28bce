"""The turn: throwing, spending the hand, and ending the game."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from chalker.core.errors import IllegalAction
from chalker.race.referee.effects import board_of, carry_out, consequences, step_alone
from chalker.race.referee.hopeless import Outlook
from chalker.race.referee.legality import Legality
from chalker.race.referee.throws import amounts, hand_size, outcomes, without
from chalker.race.referee.track import Track
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Move, Moved, Piece, Pieces, Position, State, Throw, Thrown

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
        self._single_file = not (spec.stack or spec.start_pile > 1 or self.track.sends_back)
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
        rule, seat, quiet = self.spec.throw, state.turn, state.quiet + 1
        pieces, board, captured = state.pieces, state.board, state.captured
        if quiet % STALL == 0 and self.goes_round_in_circles(state, min(quiet, MAX_STALL_BUDGET)):
            return State(pieces, board, seat, captured, winners=())
        streak = state.streak + 1 if throw.again and rule.forfeit_after else 0
        if streak and streak == rule.forfeit_after:
            return State(pieces, board, self._next_seat[seat], captured, 0, quiet, Thrown(seat, throw, "forfeit"))
        hand = tuple(sorted(state.hand + throw.hand)) if state.hand else throw.hand
        if throw.again and rule.bank:
            self._check_size(hand)
            return State(pieces, board, seat, captured, streak, quiet, Thrown(seat, throw, "bank"), hand=hand)
        if moves := self.legality.moves(pieces, board, captured, seat, hand):
            thrown = Thrown(seat, throw, "move")
            return State(pieces, board, seat, captured, streak, quiet, thrown, None, hand, moves, throw.again)
        thrown = Thrown(seat, throw, "blocked")
        if throw.again and self.spec.blocked_rethrow and pieces[seat] != self.legality.finished[seat]:
            return State(pieces, board, seat, captured, streak, quiet, thrown)
        return State(pieces, board, self._next_seat[seat], captured, 0, quiet, thrown)

    def _check_size(self, hand: tuple[int, ...]) -> None:
        if hand_size(self.spec.throw, hand) > MAX_HAND_SIZE:
            limit = f"a banked hand is limited to {MAX_HAND_SIZE:,} scores or sets of dice"
            raise IllegalAction(limit, reason="hand-too-large")

    def move(self, state: State, move: Move, *, test_for_draw: bool = True) -> State:
        seat, captured, quiet, thrown = state.turn, state.captured, state.quiet, state.thrown
        if self._single_file and move.cell not in state.board:
            moved = Moved(seat, move)
            pieces, board = step_alone(state.pieces, state.board, seat, move)
        else:
            moved = consequences(self.track, state.board, seat, move)
            pieces, board = carry_out(self.track, state.pieces, state.board, moved)
            if moved.victim:
                captured = (*captured[:seat], True, *captured[seat + 1 :])
        if move.cell == NOWHERE:
            quiet = 0
            if winners := self._winners(pieces, seat):
                return State(pieces, board, seat, captured, thrown=thrown, moved=moved, winners=winners)
        if test_for_draw and self.outlook.is_draw(pieces, board, captured):
            return State(pieces, board, seat, captured, thrown=thrown, moved=moved, winners=())
        owed = state.owed or self.earns_throw(moved)
        if state.hand != move.spent:
            hand = without(state.hand, move.spent)
            if moves := self.legality.moves(pieces, board, captured, seat, hand):
                return State(pieces, board, seat, captured, state.streak, quiet, thrown, moved, hand, moves, owed)
        if owed:
            return State(pieces, board, seat, captured, state.streak, quiet, thrown, moved)
        return State(pieces, board, self._next_seat[seat], captured, 0, quiet, thrown, moved)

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
        return replace(state, turn=seat, hand=(), moves=(), owed=False, streak=streak, moved=None)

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
        pieces, board, turn, captured = state.pieces, state.board, state.turn, state.captured
        for seat in (*range(turn, len(pieces)), *range(turn)):
            must_move = self.strict_turns
            for amount in self.outlook.amounts:
                moves = self.legality.moves(pieces, board, captured, seat, (amount,))
                must_move = must_move and bool(moves)
                for move in moves:
                    yield self.try_move(State(pieces, board, seat, captured, hand=(amount,)), move)
            if must_move:
                return


@lru_cache(maxsize=32)
def engine_for(spec: RaceSpec) -> Engine:
    return Engine(spec)
