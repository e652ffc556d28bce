"""A match of snooker: frame after frame, for two players or three."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from chalker.core.errors import IllegalAction
from chalker.core.rules import Entry, Json, Rules
from chalker.snooker.actions import (
    Action,
    Concede,
    Correction,
    Foul,
    OutOfTurn,
    Position,
    Pot,
    Starter,
    StartOrder,
    Word,
)
from chalker.snooker.corrections import correct
from chalker.snooker.figures import Card
from chalker.snooker.frame import Frame, rack
from chalker.snooker.notation import START_ORDERS, parse
from chalker.snooker.position import set_position
from chalker.snooker.referee import Referee
from chalker.snooker.report import report_of
from chalker.snooker.state import State, Tallies, stroke_of
from chalker.snooker.table import BALL_NAMES, BLACK, COLOURS, LEAST_PENALTY
from chalker.snooker.view import concession_view, frame_view, player_view

_AFTER_A_FOUL = (Word.AGAIN, Word.FREE, Word.MISS, Word.FULL_BALL_MISS, Word.REPLACE)
_BETWEEN_FRAMES = (Word.NEW_FRAME, Word.END_MATCH)
_ABOVE_THE_REFEREE = (*_BETWEEN_FRAMES, Word.END_MATCH_NOW, Word.RERACK)


@dataclass(frozen=True)
class Terms:
    """What the players agreed before the first frame."""

    reds: int
    frames_to_win: int | None = None
    handicap: Mapping[str, int] = field(default_factory=dict)
    opening: Position | None = None
    """Where an imported match begins, if not at a fresh rack."""


class SnookerRules(Rules[State]):
    family = "snooker"
    revision = 1
    seen_keys = ("frame", "reds", "remaining", "score", "place", "places")

    def __init__(self, game: str, players: tuple[str, ...], terms: Terms) -> None:
        self.game = game
        self.players = players
        self._terms = terms
        self._two_player = len(players) == 2
        self._referee = Referee(players)

    def config(self) -> Json:
        terms = self._terms
        options: Json = {"reds": terms.reds, "handicap": dict(terms.handicap)}
        if self._two_player:
            options["frames_to_win"] = terms.frames_to_win
        config: Json = {"rules": "Snooker" if self._two_player else "Snooker3", "options": options}
        return config | {"opening": str(terms.opening)} if terms.opening else config

    def start(self) -> State:
        count = len(self.players)
        state = State(self._rack(rotation=0), (Card(),) * count, ((0,) * count,) * count)
        return set_position(state, self._terms.opening, timed=False) if self._terms.opening else state

    def read(self, text: str) -> str:
        return str(self._parse(text))

    def settle(self, state: State, action: str, draw: object) -> str:
        if self._two_player and action == "concede" and self._allows(state, Concede()):
            return str(Concede(state.frame.ranking[0]))
        return action

    def apply(self, state: State, action: str, at: float | None) -> State:
        return self._apply(state._replace(clock=state.clock.advanced_to(at)), self._parse(action), at is not None)

    def turn(self, state: State) -> int | None:
        return state.frame.striker if state.in_play else None

    def actor(self, state: State, action: str) -> int | None:
        frame = state.frame
        match self._parse(action):
            case OutOfTurn(player) | Starter(player) | Concede(int(player)):
                return player
            case Concede():
                return frame.ranking[0]
            case Word.WINNER:
                return frame.ranking[-1]
            case Word.MISS | Word.FULL_BALL_MISS:
                return frame.previous
            case Position(after=after) if stroke_of(frame, after) or after == Word.AGAIN:
                return frame.striker
            case Correction() | Position() | StartOrder() | Word.RERACK | Word.END_MATCH_NOW:
                return None
        return self.turn(state)

    def legal_actions(self, state: State) -> list[str]:
        legal = [action for action in self._candidates(state.frame) if self._allows(state, action)]
        with_reds_lost = [
            f"{action}:reds={lost}"
            for action in legal
            if isinstance(action, Foul)
            for lost in range(1, state.frame.table.reds + 1)
        ]
        return [*map(str, legal), *with_reds_lost]

    def view(self, state: State) -> Json:
        over = self._is_over(state)
        return {
            "game": self.game,
            "family": self.family,
            "turn": self.turn(state),
            "over": over,
            "winners": _leaders(state.tallies) if over else [],
            "frames_to_win": self._terms.frames_to_win,
            "max_balls": self._terms.reds + COLOURS,
            **frame_view(state),
            "concessions": [
                concession_view(state.frame, action) for action in self._concessions() if self._allows(state, action)
            ],
            "players": [
                {"name": name, "handicap": self._terms.handicap.get(name, 0), **player_view(state, player)}
                for player, name in enumerate(self.players)
            ],
        }

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return report_of(self.players, entries, states)

    def _parse(self, text: str) -> Action:
        return parse(text, len(self.players))

    def _is_over(self, state: State) -> bool:
        needed = self._terms.frames_to_win
        won = needed is not None and any(tally[0] >= needed for tally in state.tallies)
        return state.ended or (won and state.frame.over)

    def _rack(self, rotation: int) -> Frame:
        order = (rotation % 2, 1 - rotation % 2) if self._two_player else START_ORDERS[rotation]
        scores = tuple(self._terms.handicap.get(name, 0) for name in self.players)
        return rack(self._terms.reds + COLOURS, scores, order)

    def _apply(self, state: State, action: Action, timed: bool) -> State:
        frame = state.frame
        if isinstance(action, Position):
            return set_position(self._next_frame(state) if action.after == Word.NEW_FRAME else state, action, timed)
        if isinstance(action, Correction):
            if (action.balls or 0) > max(self._terms.reds + COLOURS, frame.table.balls):
                reds = self._terms.reds
                raise IllegalAction(f"this game is played with {reds} red{'s' * (reds > 1)} and six colours")
            return state.moved_to(correct(frame, action), None, timed)
        self._check_moment(state, action)
        if action == Word.NEW_FRAME:
            return self._next_frame(state)
        if action in (Word.END_MATCH, Word.END_MATCH_NOW):
            return state.stopped()
        if action == Word.RERACK:
            return state.with_fresh_rack(self._rack(state.rotation))
        played = self._referee.play(frame, action)
        if self._two_player and isinstance(action, Starter | StartOrder) and not frame.respotted:
            state = state._replace(rotation=played.striker)
        return state.moved_to(played, stroke_of(frame, action), timed)

    def _check_moment(self, state: State, action: Action) -> None:
        frame = state.frame
        if self._is_over(state):
            raise IllegalAction("the match is over")
        if frame.over and action not in (*_BETWEEN_FRAMES, Word.END_MATCH_NOW):
            raise IllegalAction("the frame is over; start a new frame or end the match")
        if action == Word.NEW_FRAME and not frame.over:
            raise IllegalAction("the frame is not over; play it out or concede it first")
        if action == Word.END_MATCH and not frame.over:
            raise IllegalAction("the frame is not over; finish it, or leave it uncounted with endmatch:now")
        if action == Word.RERACK and not self._two_player:
            raise IllegalAction("only a two-player frame can be re-racked")
        if action == Word.RERACK and frame.untouched and not frame.respotted:
            raise IllegalAction("no stroke has been played, so there is nothing to re-rack")

    def _next_frame(self, state: State) -> State:
        rotation = (state.rotation + 1) % len(START_ORDERS)
        following = state._replace(
            earlier=state.latest_result(), frame_number=state.frame_number + 1, rotation=rotation, ended=False
        )
        return following.with_fresh_rack(self._rack(rotation))

    def _allows(self, state: State, action: Action) -> bool:
        try:
            self._check_moment(state, action)
            if action not in _ABOVE_THE_REFEREE:
                self._referee.play(state.frame, action)
        except IllegalAction:
            return False
        return True

    def _concessions(self) -> tuple[Concede | Word, ...]:
        return (Concede(0), Concede(1)) if self._two_player else (Concede(), Word.WINNER)

    def _candidates(self, frame: Frame) -> Iterator[Action]:
        """Whatever might be legal, leaving out choices that would change nothing."""
        if frame.over:
            yield from _BETWEEN_FRAMES
            return
        others = frame.rivals_of(frame.striker)
        yield from map(Pot, BALL_NAMES)
        yield Word.END
        yield from map(Foul, range(LEAST_PENALTY, BLACK + 1))
        yield from _AFTER_A_FOUL if frame.foul else ()
        yield from map(OutOfTurn, others)
        yield from self._concessions()
        yield from (Word.RERACK, Word.END_MATCH_NOW)
        if frame.untouched:
            yield from map(Starter, others)
            yield from (StartOrder(order) for order in START_ORDERS if not self._two_player and order != frame.order)


def _leaders(tallies: Tallies) -> list[int]:
    """Most firsts, and then most seconds. Nobody leads until a frame has been won."""
    best = max(tally[:2] for tally in tallies)
    return [player for player, tally in enumerate(tallies) if tally[0] and tally[:2] == best]
