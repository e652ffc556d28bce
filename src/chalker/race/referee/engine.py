"""The turn: throwing, spending the hand, and ending the game."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate

from chalker.core.errors import IllegalAction
from chalker.race.referee.effects import board_of, carry_out, consequences, lone_step, step_alone
from chalker.race.referee.hopeless import Outlook
from chalker.race.referee.legality import Legality
from chalker.race.referee.memo import Memo
from chalker.race.referee.throws import hand_size, outcomes, without
from chalker.race.referee.track import Track, Values
from chalker.race.spec import RaceSpec
from chalker.race.state import (
    NOWHERE,
    PASS,
    RESERVE,
    Board,
    Move,
    Moved,
    MoveEffect,
    Piece,
    Pieces,
    Position,
    State,
    Throw,
    Thrown,
)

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
        self.throws = outcomes(spec)
        self.throw_by_action = {throw.action: throw for throw in self.throws}
        self.outlook = Outlook(self.legality, self.throws)
        single = all(len(throw.hand) == 1 and not throw.again for throw in self.throws)
        self.strict_turns = single and not (spec.may_decline or spec.skips)
        """Whether a seat that can move must, exactly once for each throw, and none is passed over."""
        self.may_pass = spec.may_decline
        self._thresholds = list(accumulate(throw.chance for throw in self.throws[:-1]))
        self._next_seat = (*range(1, len(spec.seats)), 0)
        self._lone_steps = [Memo(partial(lone_step, seat)) for seat in range(len(spec.seats))]
        self._ends = {NOWHERE}.union(*self.track.goals, self.track.eventful - self.track.shared)
        """The cells on which a move can win."""
        self.rethrows = spec.rethrow | ({NOWHERE} if spec.off_rethrow else set())
        """The cells on which a move earns another throw."""
        self.turns_missed_on: dict[int, int] = dict(spec.skips)
        self._no_skips = (0,) * len(spec.seats) if spec.skips else ()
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
        pieces, turn, captured, skips, tries = position
        board = board_of(self.track, pieces)
        winners = next(filter(None, (self._winners(pieces, seat) for seat in range(len(pieces)))), None)
        if winners is None and self.outlook.is_draw(pieces, board, captured):
            winners = ()
        return State(pieces, board, turn, captured, skips or self._no_skips, tries=tries, winners=winners)

    def random_throw(self, draw: float) -> Throw:
        return self.throws[bisect(self._thresholds, draw)]

    def throw(self, state: State, throw: Throw) -> State:
        rule, seat, quiet = self.spec.throw, state.turn, state.quiet + 1
        pieces, board, captured, skips = state.pieces, state.board, state.captured, state.skips
        if quiet % STALL == 0 and self.goes_round_in_circles(state, min(quiet, MAX_STALL_BUDGET)):
            return State(pieces, board, seat, captured, skips, winners=())
        streak = state.streak + 1 if throw.again and rule.forfeit_after else 0
        hand = tuple(sorted(state.hand + throw.hand)) if state.hand else throw.hand
        if streak and streak == rule.forfeit_after:
            thrown = Thrown(seat, throw, "forfeit")
            return self._next_turn(pieces, board, seat, captured, skips, quiet, thrown, None, hand)
        if throw.banked:
            self._check_size(hand)
            return State(
                pieces, board, seat, captured, skips, streak, quiet, Thrown(seat, throw, "bank"), None, (), hand
            )
        if moves := self.legality.moves(pieces, board, captured, seat, hand, throw.faces):
            thrown = Thrown(seat, throw, "move")
            return State(
                pieces, board, seat, captured, skips, streak, quiet, thrown, None, (), hand, moves, throw.again
            )
        thrown = Thrown(seat, throw, "blocked")
        earns_throw = throw.again and self.spec.blocked_rethrow and not self.track.has_finished(seat, pieces[seat])
        if earns_throw or (state.tries + 1 < self.spec.tries and self._can_only_enter(state)):
            tries = state.tries + (not earns_throw)
            return State(pieces, board, seat, captured, skips, streak, quiet, thrown, dropped=hand, tries=tries)
        return self._next_turn(pieces, board, seat, captured, skips, quiet, thrown, None, hand)

    def _can_only_enter(self, state: State) -> bool:
        """Whether the seat has a piece in reserve, and none on the board that any throw could move."""
        pieces, seat = state.pieces, state.turn
        return any(piece.step == RESERVE for piece in pieces[seat]) and all(
            move.kind == "enter"
            for hand, faces in self.outlook.trials
            for move in self.legality.moves(pieces, state.board, state.captured, seat, hand, faces, refined=False)
        )

    def _check_size(self, hand: tuple[int, ...]) -> None:
        if hand_size(self.spec.throw, hand) > MAX_HAND_SIZE:
            limit = f"a banked hand is limited to {MAX_HAND_SIZE:,} scores or sets of dice"
            raise IllegalAction(limit, reason="hand-too-large")

    def move(self, state: State, move: Move, *, test_for_draw: bool = True) -> State:
        seat, board, captured, skips, thrown = state.turn, state.board, state.captured, state.skips, state.thrown
        is_alone = move.origin == NOWHERE or (move.origin in board and board[move.origin].size == 1)
        if is_alone and move.cell not in board and move.cell not in self.track.eventful:
            moved, stack = self._lone_steps[seat][move]
            pieces, board = step_alone(state.pieces, board, move, stack)
            earns_throw = move.cell in self.rethrows
        else:
            moved = consequences(self.track, board, seat, move)
            pieces, board = carry_out(self.track, state.pieces, board, moved)
            earns_throw = self.earns_throw(move.cell, hits=bool(moved.victim))
            if moved.victim:
                captured = (*captured[:seat], True, *captured[seat + 1 :])
        if skips and move.cell in self.turns_missed_on:
            skips = (*skips[:seat], self.turns_missed_on[move.cell], *skips[seat + 1 :])
        if move.cell in self._ends and (winners := self._winners(pieces, seat)):
            return State(pieces, board, seat, captured, skips, thrown=thrown, moved=moved, winners=winners)
        if test_for_draw and self.outlook.is_draw(pieces, board, captured):
            return State(pieces, board, seat, captured, skips, thrown=thrown, moved=moved, winners=())
        owed, streak = state.owed or earns_throw, state.streak
        quiet = 0 if move.cell == NOWHERE else state.quiet
        hand = () if state.hand == move.spent else without(state.hand, move.spent)
        if hand and (moves := self.legality.moves(pieces, board, captured, seat, hand)):
            return State(pieces, board, seat, captured, skips, streak, quiet, thrown, moved, (), hand, moves, owed)
        if owed:
            return State(pieces, board, seat, captured, skips, streak, quiet, thrown, moved, hand)
        return self._next_turn(pieces, board, seat, captured, skips, quiet, thrown, moved, hand)

    def _next_turn(
        self,
        pieces: Pieces,
        board: Board,
        seat: int,
        captured: tuple[bool, ...],
        skips: tuple[int, ...],
        quiet: int,
        thrown: Thrown | None,
        moved: Moved | None,
        dropped: Values,
    ) -> State:
        seat = self._next_seat[seat]
        if not skips:
            return State(pieces, board, seat, captured, skips, 0, quiet, thrown, moved, dropped, ended_turn=True)
        left, skipped = [*skips], []
        while left[seat]:
            left[seat] -= 1
            skipped.append(seat)
            seat = self._next_seat[seat]
        skips, passed = tuple(left), tuple(skipped)
        return State(
            pieces, board, seat, captured, skips, 0, quiet, thrown, moved, dropped, skipped=passed, ended_turn=True
        )

    def _winners(self, pieces: Pieces, seat: int) -> tuple[int, ...] | None:
        """The seat's side, if it has won."""
        side = self.legality.side_of[seat]
        return tuple(sorted(side)) if all(self.track.has_finished(each, pieces[each]) for each in side) else None

    def earns_throw(self, cell: int, *, hits: bool) -> bool:
        """Whether a move to the cell does."""
        return cell in self.rethrows or (hits and self.spec.capture_rethrow)

    def effects(self, moved: Moved) -> list[MoveEffect]:
        cell = moved.move.cell
        happens: dict[MoveEffect, object] = {
            "capture": moved.victim and not moved.swapped_to,
            "swap": moved.swapped_to,
            "sent_back": moved.sent_to,
            "home": cell == NOWHERE,
            "again": self.earns_throw(cell, hits=bool(moved.victim)),
            "skip": cell in self.turns_missed_on,
            "trap": self.legality.is_trap(cell),
        }
        return [effect for effect, does in happens.items() if does]

    def options(self, state: State, *, test_for_draw: bool = False) -> Iterator[tuple[str, State]]:
        """Each legal action when a move is due, and the state after it."""
        for move in state.moves:
            yield move.action, self.move(state, move, test_for_draw=test_for_draw)
        if state.moves and self.may_pass:
            yield PASS, self.decline(state)

    def has_choice(self, state: State) -> bool:
        """Moves between the same two cells are no choice."""
        return len({(move.origin, move.cell) for move in state.moves}) > (0 if self.may_pass else 1)

    def decline(self, state: State) -> State:
        if state.owed:
            return replace(state, hand=(), moves=(), owed=False, moved=None, dropped=state.hand)
        pieces, board, seat, captured = state.pieces, state.board, state.turn, state.captured
        return self._next_turn(pieces, board, seat, captured, state.skips, state.quiet, state.thrown, None, state.hand)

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
            for hand, faces in self.outlook.trials:
                moves = self.legality.moves(pieces, board, captured, seat, hand, faces)
                must_move = must_move and bool(moves)
                for move in moves:
                    yield self.move(State(pieces, board, seat, captured, (), hand=hand), move, test_for_draw=False)
            if must_move:
                return


@lru_cache(maxsize=32)
def engine_for(spec: RaceSpec) -> Engine:
    return Engine(spec)
