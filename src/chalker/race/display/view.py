"""A state as a scoreboard shows it."""

from collections import Counter
from collections.abc import Sequence

from chalker.race import supported
from chalker.race.display.dropped import Dropped
from chalker.race.display.names import Naming, naming_of
from chalker.race.display.sentences import message, move_in_words, throw_in_words
from chalker.race.display.types import (
    LegView,
    MoveView,
    RaceView,
    RouteAndStep,
    SeatView,
    StackView,
    ThrowView,
)
from chalker.race.referee.effects import consequences
from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.referee.throws import marked_lots
from chalker.race.rulebook import Rulebook
from chalker.race.state import RESERVE, Move, Moved, Piece, State, Thrown


class Viewer:
    """A view is fresh data that its caller may change. Seats and moves recur, so each is described once and copied."""

    def __init__(
        self, engine: Engine, game: str, rulebook: Rulebook, players: Sequence[str], levels: Sequence[str | None]
    ) -> None:
        self.engine = engine
        self.spec = spec = engine.spec
        self.players = players
        self._game = game
        self._title = rulebook.title
        self._labels, self._names = Naming(spec.cells), naming_of(rulebook)
        self._dropped = Dropped(engine)
        self._has_twins = bool(engine.track.forks) and not spec.keys_beyond(supported.LOOKING_ONLY_AHEAD)
        self._levels = levels
        self._routes = [route.name for route in spec.routes]
        self._lengths = [len(route.cells) for route in spec.routes]
        self._teams = {seat: number for number, team in enumerate(spec.teams) for seat in team}
        self._lots = {score: marked_lots(spec.throw, score) for score in spec.throw.totals if spec.throw.lots}
        self._known_seats = Memo(self._describe_seat, limit=4096 * len(players))
        self._known_moves = Memo(self._describe_move)

    def view(self, state: State) -> RaceView:
        rule, winners = self.spec.throw, state.winners
        return {
            "game": self._game,
            "family": "race",
            "title": self._title,
            "turn": state.turn if winners is None else None,
            "over": winners is not None,
            "winners": [*winners] if winners else [],
            "draw": winners == (),
            "phase": "move" if state.moves else "throw",
            "message": message(self.engine, self.players, state),
            "note": self._note(state) if state.dropped else "",
            "hand": [*state.hand],
            "owed": state.owed,
            "can_pass": self.engine.may_pass and bool(state.moves),
            "skips": [*state.skips] or [0] * len(self.players),
            "skipped": [*state.skipped],
            "tries": state.tries,
            "players": self._seats(state),
            "board": self._stacks(state),
            "moves": self._moves(state) if state.moves else [],
            "last_throw": self._throw(state.thrown) if state.thrown else None,
            "last_move": self.move(state.moved) if state.moved else None,
            "throw_with": {
                "lots": rule.lots,
                "scores": [*rule.scores],
                "signed": rule.signed,
                "dice": [*map(list, rule.dice)] if rule.dice else [],
            },
        }

    def _note(self, state: State) -> str:
        return self._dropped.in_words(state, self.players[state.thrown.seat]) if state.thrown else ""

    def _seats(self, state: State) -> list[SeatView]:
        seats = []
        for seat, own in enumerate(state.pieces):
            shown = self._known_seats[seat, own].copy()
            shown["pieces"] = [*map(list.copy, shown["pieces"])]
            shown["homes"] = shown["homes"].copy()
            shown["captured"] = state.captured[seat]
            if self.engine.track.shared:
                shown["trapped"] = self.engine.legality.count_trapped(state.pieces, seat)
            seats.append(shown)
        if not state.winners:
            drawn = state.winners == ()
            for side in self.spec.sides if drawn else self.engine.outlook.hopeless_sides(state.pieces, state.captured):
                for seat in side:
                    seats[seat]["hopeless"] = True
        return seats

    def _describe_seat(self, key: tuple[int, tuple[Piece, ...]]) -> SeatView:
        seat, own = key
        routes, lengths = self._routes, self._lengths
        pieces: list[RouteAndStep] = []
        homes = []
        reserve = off = steps_left = 0
        for start, route, step in own:
            pieces.append([routes[route], step])
            homes.append(routes[start])
            steps_left += lengths[route] - step
            reserve += step == RESERVE
            off += step == lengths[route]
        home = off
        if goal := self.engine.track.goals[seat]:
            home = len(goal.intersection(map(self.engine.track.cell, own)))
            steps_left = max(0, steps_left - len(own) * (self.spec.pieces + 1) // 2)
        return {
            "name": self.players[seat],
            "seat": self.spec.seats[seat],
            "computer": self._levels[seat],
            "team": self._teams.get(seat),
            "pieces": pieces,
            "homes": homes,
            "reserve": reserve,
            "off": off,
            "home": home,
            "trapped": 0,
            "steps_left": steps_left,
            "captured": False,
            "hopeless": False,
        }

    def steps_left(self, state: State, seat: int) -> int:
        return self._known_seats[seat, state.pieces[seat]]["steps_left"]

    def _stacks(self, state: State) -> list[StackView]:
        labels, routes, board = self.spec.cells, self._routes, state.board
        stacks: list[StackView] = []
        for cell in sorted(board):
            stack = board[cell]
            piece: RouteAndStep = [routes[stack.piece.route], stack.piece.step]
            stacks.append({"cell": labels[cell], "seat": stack.seat, "count": stack.size, "piece": piece})
        return stacks + self._shared_stacks(state) if self.engine.track.shared else stacks

    def _shared_stacks(self, state: State) -> list[StackView]:
        track = self.engine.track
        return [
            {"cell": track.place(piece), "seat": seat, "count": count, "piece": [self._routes[piece.route], piece.step]}
            for seat, own in enumerate(state.pieces)
            for piece, count in Counter(own).items()
            if track.cell(piece) in track.shared
        ]

    def _throw(self, thrown: Thrown) -> ThrowView:
        throw = thrown.throw
        score, of_dice = sum(throw.values), bool(self.spec.throw.dice)
        return {
            "seat": thrown.seat,
            "action": throw.action,
            "score": score,
            "lots": None if of_dice else [*self._lots[score]],
            "dice": [*throw.values] if of_dice else None,
            "again": throw.again,
            "result": thrown.result,
            "text": throw_in_words(thrown),
        }

    def _moves(self, state: State) -> list[MoveView]:
        track, board, seat = self.engine.track, state.board, state.turn
        shown = [self.move(consequences(track, board, seat, move)) for move in state.moves]
        if self._has_twins:
            first: dict[object, str] = {}
            for move, each in zip(state.moves, shown, strict=True):
                if (action := first.setdefault(self._outcome(move), move.action)) != move.action:
                    each["same_as"] = action
        return shown

    def _outcome(self, move: Move) -> object:
        ahead = self.engine.track.cells[move.target.route][move.target.step :]
        return move.piece, move.spent, move.crossed, ahead

    def move(self, moved: Moved) -> MoveView:
        shown = self._known_moves[moved].copy()
        shown["piece"] = shown["piece"].copy()
        shown["target"] = shown["target"].copy()
        shown["path"] = shown["path"].copy()
        shown["legs"] = (
            [{"kind": leg["kind"], "path": leg["path"].copy()} for leg in legs] if (legs := shown["legs"]) else []
        )
        shown["spent"] = shown["spent"].copy()
        shown["effects"] = shown["effects"].copy()
        shown["victim"] = shown["victim"] and shown["victim"].copy()
        return shown

    def _describe_move(self, moved: Moved) -> MoveView:
        move, victim, place = moved.move, moved.victim, self.engine.track.place
        places = [*(self.spec.cells[cell] for cell in self.engine.track.cells[move.via]), "off"]
        legs: list[LegView] = [{"kind": leg.kind, "path": [places[step] for step in leg.steps]} for leg in move.legs]
        return {
            "seat": moved.seat,
            "action": move.action,
            "kind": move.kind,
            "piece": [self._routes[move.piece.route], move.piece.step],
            "target": [self._routes[move.target.route], move.target.step],
            "count": moved.size,
            "from": place(move.piece),
            "to": place(move.target),
            "path": [label for leg in legs for label in leg["path"] if label != "off"],
            "legs": legs if len(legs) > 1 or legs[0]["kind"] == "leap" else [],
            "spent": list(move.spent),
            "effects": self.engine.effects(moved),
            "victim": {"seat": victim.seat, "count": victim.size} if victim else None,
            "sent_to": place(moved.sent_to) if moved.sent_to else None,
            "text": move_in_words(self.engine, self.players, moved, self._labels),
            "caption": move_in_words(self.engine, self.players, moved, self._names),
            "same_as": None,
        }
