"""The turn: throwing, spending the hand, and ending the game."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from chalker.core.errors import IllegalAction
from chalker.race.effects import board_of, carry_out, foresee
from chalker.race.hopeless import Outlook
from chalker.race.legality import Legality
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Move, Moved, Piece, Position, State, Throw, Thrown
from chalker.race.throws import amounts, hand_size, outcomes, without
from chalker.race.track import Track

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
        self._thresholds = list(accumulate(throw.chance for throw in self.throws[:-1]))
        self._next_seat = (*range(1, len(spec.seats)), 0)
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
        state = State(pieces, board_of(self.track, pieces), turn, captured)
        for side in self.spec.sides:
            if all(pieces[seat] == self.legality.finished[seat] for seat in side):
                return state._replace(winners=tuple(sorted(side)))
        return self.judged(state)

    def random_throw(self, draw: float) -> Throw:
        return self.throws[bisect(self._thresholds, draw)]

    def throw(self, state: State, throw: Throw) -> State:
        spec, rule = self.spec, self.spec.throw
        pieces, board, seat, captured, hand, _, _, streak, quiet, _, _, _ = state
        quiet += 1
        if quiet % STALL == 0 and self.outlook.goes_round_in_circles(
            pieces, board, captured, min(quiet, MAX_STALL_BUDGET)
        ):
            return State(pieces, board, seat, captured, winners=())
        hand = tuple(sorted(hand + throw.hand)) if hand else throw.hand
        if rule.forfeit_after:
            streak = streak + 1 if throw.again else 0
            if streak == rule.forfeit_after:
                thrown = Thrown(seat, throw, "forfeit")
                return State(pieces, board, self._next_seat[seat], captured, quiet=quiet, thrown=thrown)
        if throw.again and rule.bank:
            if hand_size(rule, hand) > MAX_HAND_SIZE:
                raise IllegalAction(f"a banked hand is limited to {MAX_HAND_SIZE:,} scores or sets of dice")
            return state._replace(hand=hand, streak=streak, quiet=quiet, thrown=Thrown(seat, throw, "bank"), moved=None)
        if moves := self.legality.moves(pieces, board, captured, seat, hand):
            thrown = Thrown(seat, throw, "move")
            return State(pieces, board, seat, captured, hand, moves, throw.again, streak, quiet, None, thrown, None)
        thrown = Thrown(seat, throw, "blocked")
        if not (throw.again and spec.blocked_rethrow and pieces[seat] != self.legality.finished[seat]):
            seat, streak = self._next_seat[seat], 0
        return State(pieces, board, seat, captured, (), (), False, streak, quiet, None, thrown, None)

    def move(self, state: State, move: Move) -> State:
        return self.judged(self.try_move(state, move))

    def try_move(self, state: State, move: Move) -> State:
        """The move without the test for a draw, which a search can spare itself."""
        pieces, board, seat, captured, hand, _, owed, streak, quiet, _, thrown, _ = state
        moved = foresee(self.track, board, seat, move)
        pieces, board = carry_out(self.track, pieces, board, moved)
        if moved.victim and not captured[seat]:
            captured = (*captured[:seat], True, *captured[seat + 1 :])
        if move.cell == NOWHERE:
            quiet, side, finished = 0, self.legality.side_of[seat], self.legality.finished
            if all(pieces[each] == finished[each] for each in side):
                return State(pieces, board, seat, captured, winners=tuple(sorted(side)), thrown=thrown, moved=moved)
        owed = owed or self.earns_throw(moved)
        if hand != move.spent:
            hand = without(hand, move.spent)
            if moves := self.legality.moves(pieces, board, captured, seat, hand):
                return State(pieces, board, seat, captured, hand, moves, owed, streak, quiet, None, thrown, moved)
        if not owed:
            seat, streak = self._next_seat[seat], 0
        return State(pieces, board, seat, captured, (), (), False, streak, quiet, None, thrown, moved)

    def earns_throw(self, moved: Moved) -> bool:
        return moved.move.cell in self.spec.rethrow or (self.spec.capture_rethrow and moved.victim is not None)

    def decline(self, state: State) -> State:
        seat, streak = (state.turn, state.streak) if state.owed else (self._next_seat[state.turn], 0)
        return state._replace(turn=seat, hand=(), moves=(), owed=False, streak=streak, moved=None)

    def judged(self, state: State) -> State:
        """The state, as a draw if no side can win from it."""
        if state.winners is not None:
            return state
        outlook = self.outlook
        if (outlook.has_dead_ends and outlook.all_hopeless(state.pieces, state.captured)) or (
            not state.moves and outlook.is_deadlock(state.pieces, state.board, state.captured)
        ):
            return state._replace(hand=(), moves=(), owed=False, winners=())
        return state


@lru_cache(maxsize=32)
def engine_for(spec: RaceSpec) -> Engine:
    return Engine(spec)
