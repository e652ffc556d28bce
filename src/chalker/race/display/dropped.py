"""Why a turn ended with values unplayed."""

from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.rulebook.wording import entering_amounts
from chalker.race.state import Move, Piece, State
from chalker.race.words import listed

_IN_THE_WAY = "another piece is in the way"
_REASONS = {
    "trapped": "a piece is trapped",
    "capture-first": "no piece goes home before a hit",
    "team-order": "the partner must finish first",
    "gate": "no piece goes further before a hit",
    "must-stop": "a piece may not pass a stop",
    "bear-off-from": "a piece cannot go home from there",
    "past-end": "it would go past the end",
    "before-start": "it would go back past the start",
}


class Dropped:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._attempts = Memo(self._attempt)

    def in_words(self, state: State, name: str) -> str:
        """`name` is the player who threw last."""
        thrown, values = state.thrown, state.dropped
        if not thrown or thrown.result == "forfeit":
            return f"The {listed(values, 'and')} cannot be played." if len(values) > 1 else ""
        if thrown.result == "move" and not state.moved:
            return f"{name} passes, and gives up {listed(values, 'and')}."
        why = self._why(state, thrown.seat)
        if why == _REASONS["trapped"] and len(state.pieces[thrown.seat]) == 1:
            return ""  # The message says so.
        if thrown.result == "blocked" and values == thrown.throw.hand:
            return f"{why[0].upper()}{why[1:]}."
        return f"The {listed(values, 'and')} cannot be played: {why}."

    def _why(self, state: State, seat: int) -> str:
        spec, legality = self._engine.spec, self._engine.legality
        gated = not state.captured[seat]
        for piece in sorted(set(state.pieces[seat]), key=lambda piece: -piece.step):
            for attempt in self._attempts[piece, state.dropped, gated]:
                if isinstance(attempt, Move):
                    obstacle = legality.obstacle(state.pieces, state.board, state.captured, seat, attempt)
                    return _REASONS.get(obstacle or "", _IN_THE_WAY)
                if attempt != "enter-with":
                    return _REASONS[attempt]
                if entries := entering_amounts(spec):
                    return f"a piece comes on only with {entries}"
        return "no piece is on the board"

    def _attempt(self, key: tuple[Piece, tuple[int, ...], bool]) -> list[Move | str]:
        piece, values, gated = key
        return [
            each for value in sorted(set(values)) for each in self._engine.track.attempts(piece, (value,), gated, ())
        ]
