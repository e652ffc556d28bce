"""A match of snooker: frame after frame, for two players, three, or two pairs."""

import copy
from collections.abc import Iterator, Sequence

from chalker.core.errors import IllegalAction
from chalker.core.question import Question
from chalker.core.result import Ending, Result, Side, ranks
from chalker.core.rules import Entry, Json, Rules
from chalker.snooker import corrections, revision_1
from chalker.snooker.actions import (
    Action,
    Concede,
    Correction,
    Foul,
    OutOfTurn,
    Pot,
    SetPosition,
    Starter,
    StartOrder,
    Word,
)
from chalker.snooker.format import Format, lineup_of, starting_scores
from chalker.snooker.frame import Frame, rack
from chalker.snooker.lineup import Order, side_name
from chalker.snooker.notation import parse
from chalker.snooker.position import set_position
from chalker.snooker.questions import Questions
from chalker.snooker.records import PlayerRecord
from chalker.snooker.referee import Referee
from chalker.snooker.report import report_of
from chalker.snooker.sheet_style import SnookerSheetStyle
from chalker.snooker.state import State, stroke_of
from chalker.snooker.statistics import SCOREBOARD_STATS, STATS, counts_of
from chalker.snooker.table import BALL_NAMES, BLACK, COLOURS, LEAST_PENALTY
from chalker.snooker.view import concession_view, frame_view, player_view
from chalker.snooker.view_types import SnookerDetails, SnookerView

_AFTER_A_FOUL = (Word.AGAIN, Word.FREE, Word.MISS, Word.FULL_BALL_MISS, Word.REPLACE)
_BETWEEN_FRAMES = (Word.NEW_FRAME, Word.END_MATCH)
_ABOVE_THE_REFEREE = (*_BETWEEN_FRAMES, Word.END_MATCH_NOW, Word.RERACK)


class SnookerRules(Rules[State]):
    family = "snooker"
    revision = 2
    stats = STATS
    seen_keys = ("frame", "reds", "remaining", "score", "place", "places")

    def __init__(self, game: str, players: tuple[str, ...], agreed: Format) -> None:
        self.game = game
        self.title = agreed.title(game)
        self.players = players
        self._format = agreed
        self._lineup = lineup_of(players, agreed.partners)
        self._handicaps = agreed.handicaps(players, self._lineup)
        self.handicap = agreed.club_handicap(self._handicaps)
        self._referee = Referee(players)

    def at_revision(self, revision: int) -> "SnookerRules":
        older = copy.copy(self)
        older.revision = revision
        return older

    def config(self) -> Json:
        return self._format.config()

    def start(self) -> State:
        count, order = len(self.players), self._lineup.start_orders()[0]
        state = State(self._rack(order), (PlayerRecord(),) * count, ((0,) * self._lineup.side_count,) * count, order)
        return set_position(state, self._format.opening, timed=False) if self._format.opening else state

    def read(self, text: str) -> str:
        return str(self._parse(text))

    def sheet_style(self) -> SnookerSheetStyle:
        return SnookerSheetStyle()

    def question(self, state: State, typed: str) -> Question | None:
        questions = self._questions(state)
        match typed.strip().lower():
            case "outofturn":
                return questions.out_of_turn()
            case "order" | "starter":
                return questions.start()
            case "concede" if self._lineup.two_sides and not self._allows(state, Concede()):
                return questions.who_concedes()
        try:
            return questions.confirmation(self._parse(typed))
        except IllegalAction:
            return None

    def settle(self, state: State, action: str, draw: object) -> str:
        if self._lineup.two_sides and action == "concede" and self._allows(state, Concede()):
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
            case SetPosition(after=after) if stroke_of(frame, after) or after == Word.AGAIN:
                return frame.striker
            case Correction() | SetPosition() | StartOrder() | Word.RERACK | Word.END_MATCH_NOW:
                return None
        return self.turn(state)

    def chooses_who_starts(self, action: str) -> bool:
        return isinstance(self._parse(action), Starter | StartOrder)

    def legal_actions(self, state: State) -> list[str]:
        legal = [action for action in self._candidates(state.frame) if self._allows(state, action)]
        with_reds_lost = [
            f"{action}:reds={lost}"
            for action in legal
            if isinstance(action, Foul)
            for lost in range(1, state.frame.table.reds + 1)
        ]
        return [*map(str, legal), *with_reds_lost]

    def view(self, state: State) -> SnookerView:
        result, questions = self.result(state), self._questions(state)
        return {
            "game": self.game,
            "family": "snooker",
            "turn": self.turn(state),
            "over": result.ending != "playing",
            "winners": [player for side in result.winners for player in side.players],
            "draw": result.ending == "drawn",
            "frames_to_win": self._format.frames_to_win,
            "fixed_frames": self._format.fixed_frames,
            "max_balls": self._format.reds + COLOURS,
            **frame_view(state),  # type: ignore[typeddict-item]  # mypy wants the optional `notice` here.
            "concessions": [
                concession_view(state.frame, action) for action in self._concessions() if self._allows(state, action)
            ],
            "questions": {"out_of_turn": questions.out_of_turn(), "start": questions.start(), "miss": questions.miss()},
            "sides": [{"name": side.name, "players": list(side.players)} for side in result.sides],
            "players": [
                player_view(state, player, name, self._handicaps[player]) for player, name in enumerate(self.players)
            ],
        }

    def result(self, state: State) -> Result:
        """Most firsts wins, and then most seconds. A match that stops before any frame is won is abandoned."""
        sides = self._lineup.sides
        merits = [state.tallies[side[0]][:2] for side in sides]
        places: Sequence[int | None] = [None] * len(sides)
        ending: Ending = "abandoned" if self._is_over(state) else "playing"
        if ending == "abandoned" and any(firsts for firsts, _ in merits):
            places = ranks(merits)
            ending = "won" if places.count(1) == 1 else "drawn"
        standings = (
            Side(side_name(self.players, side), side, place, merit[0], state.frame.scores[side[0]])
            for side, place, merit in zip(sides, places, merits, strict=True)
        )
        return Result(ending, "frames", tuple(standings))

    def counts(self, entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
        return counts_of(states[-1])

    def details(self) -> SnookerDetails:
        return {
            "figures": [
                {"key": stat.key, "label": stat.label, "decimals": int(stat.format != "whole")}
                for stat in SCOREBOARD_STATS
            ]
        }

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return report_of(self.players, entries, states)

    def _parse(self, text: str) -> Action:
        return parse(text, self._lineup)

    def _questions(self, state: State) -> Questions:
        return Questions(self.players, state.frame, lambda action: self._allows(state, action))

    def _is_over(self, state: State) -> bool:
        if state.ended or not state.frame.over:
            return state.ended
        if self._format.fixed_frames:
            return state.frame_number >= self._format.fixed_frames
        needed = self._format.frames_to_win
        return needed is not None and any(tally[0] >= needed for tally in state.tallies)

    def _rack(self, order: Order) -> Frame:
        return rack(self._lineup, self._format.reds + COLOURS, starting_scores(self._handicaps), order)

    def _apply(self, state: State, action: Action, timed: bool) -> State:
        frame = state.frame
        if isinstance(action, SetPosition):
            return set_position(self._next_frame(state) if action.after == Word.NEW_FRAME else state, action, timed)
        if isinstance(action, Correction):
            if (action.balls or 0) > max(self._format.reds + COLOURS, frame.table.balls):
                reds = self._format.reds
                raise IllegalAction(
                    f"this game is played with {reds} red{'s' * (reds > 1)} and six colours", reason="too-many-reds"
                )
            correct = revision_1.correct if self.revision == 1 else corrections.correct
            return state.moved_to(correct(frame, action), None, timed)
        self._check_moment(state, action)
        if action == Word.NEW_FRAME:
            return self._next_frame(state)
        if action in (Word.END_MATCH, Word.END_MATCH_NOW):
            return state.stopped()
        if action == Word.RERACK:
            return state.with_fresh_rack(self._rack(state.start_order))
        played = self._referee.play(frame, action)
        if isinstance(action, Starter | StartOrder) and not frame.respotted:
            state = state._replace(picked_order=played.order)
        return state.moved_to(played, stroke_of(frame, action), timed)

    def _check_moment(self, state: State, action: Action) -> None:
        frame = state.frame
        if self._is_over(state):
            raise IllegalAction("the match is over", reason="match-over")
        if frame.over and action not in (*_BETWEEN_FRAMES, Word.END_MATCH_NOW):
            raise IllegalAction("the frame is over; start a new frame or end the match", reason="frame-over")
        if action == Word.NEW_FRAME and not frame.over:
            raise IllegalAction("the frame is not over; play it out or concede it first", reason="frame-not-over")
        if action == Word.END_MATCH and not frame.over:
            raise IllegalAction(
                "the frame is not over; finish it, or leave it uncounted with endmatch:now", reason="frame-not-over"
            )
        if action == Word.RERACK and not self._lineup.two_sides:
            raise IllegalAction("a three-player frame cannot be re-racked", reason="not-in-this-game")
        if action == Word.RERACK and frame.untouched and not frame.respotted:
            raise IllegalAction("no stroke has been played, so there is nothing to re-rack", reason="nothing-to-rerack")

    def _next_frame(self, state: State) -> State:
        ignores_picked_order = self.revision == 1 and not self._lineup.two_sides
        order = self._lineup.order_after(state.default_order if ignores_picked_order else state.start_order)
        following = state._replace(
            earlier=state.latest_result(),
            frame_number=state.frame_number + 1,
            default_order=order,
            picked_order=None,
            ended=False,
        )
        return following.with_fresh_rack(self._rack(order))

    def _allows(self, state: State, action: Action) -> bool:
        try:
            self._check_moment(state, action)
            if action not in _ABOVE_THE_REFEREE:
                self._referee.check(state.frame, action)
        except IllegalAction:
            return False
        return True

    def _concessions(self) -> tuple[Concede | Word, ...]:
        if self._lineup.two_sides:
            return tuple(Concede(side[0]) for side in self._lineup.sides)
        return Concede(), Word.WINNER

    def _candidates(self, frame: Frame) -> Iterator[Action]:
        """Whatever might be legal, leaving out choices that would change nothing."""
        if frame.over:
            yield from _BETWEEN_FRAMES
            return
        others = [player for player in self._lineup.players if player != frame.striker]
        yield from map(Pot, BALL_NAMES)
        yield Word.END
        yield from map(Foul, range(LEAST_PENALTY, BLACK + 1))
        yield from _AFTER_A_FOUL if frame.foul else ()
        yield from map(OutOfTurn, others)
        yield from self._concessions()
        yield from (Word.RERACK, Word.END_MATCH_NOW)
        if frame.untouched:
            yield from map(Starter, others)
            orders = self._lineup.start_orders() if len(self.players) > 2 else ()
            yield from (StartOrder(order) for order in orders if order != frame.order)
