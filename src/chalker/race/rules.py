"""A rulebook's game between named players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import attrgetter
from random import Random

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.result import Result
from chalker.core.rules import Entry, Json, Rules
from chalker.core.text import fold
from chalker.race.computer.players import best_plan, choose
from chalker.race.display.report import report
from chalker.race.display.statistics import STATS, result, tallies
from chalker.race.display.types import RaceDetails, RaceView
from chalker.race.display.view import Viewer
from chalker.race.notation.actions import SET, THROW, standard_spelling
from chalker.race.notation.choosing import choose_move
from chalker.race.notation.positions import position_data, read_position, read_setup, setup_action
from chalker.race.referee.effects import consequences
from chalker.race.referee.engine import Engine, engine_for
from chalker.race.referee.memo import Memo
from chalker.race.rulebook import Rulebook
from chalker.race.state import PASS, Move, State
from chalker.race.words import listed

_action_of = attrgetter("action")


class RaceRules(Rules[State]):
    family = "race"
    revision = 1
    seen_keys = ("off", "steps_left", "pieces")

    def __init__(
        self, game: str, rulebook: Rulebook, players: tuple[str, ...], levels: Mapping[str, str], position: object
    ) -> None:
        self.game = game
        self.title = rulebook.title
        self.stats = replace(STATS, key=fold(game), title=rulebook.title)
        self.seat_names = rulebook.spec.seats
        self.rulebook = rulebook
        self.spec = rulebook.spec
        self.engine = engine_for(rulebook.spec)
        self.players = players
        self.levels = tuple(levels.get(name) for name in players)
        self.computers = frozenset(seat for seat, level in enumerate(self.levels) if level)
        self._position = None if position is None else read_position(self.engine.track, position)
        self._spellings = _spellings(self.engine)

    def config(self) -> Json:
        return {
            "rulebook": self.rulebook.config(),
            "computers": {name: level for name, level in zip(self.players, self.levels, strict=True) if level},
            "position": self._position and position_data(self.engine.track, self._position),
        }

    def start(self) -> State:
        return self.engine.at(self._position) if self._position else self.engine.start()

    def read(self, text: str) -> str:
        return self._spellings[text]

    def settle(self, state: State, action: str, draw: Callable[[], float]) -> str:
        if action == THROW:
            return self.engine.random_throw(draw()).action
        for move in state.moves:
            if move.action == action:
                return action
        if action.startswith(SET):
            return setup_action(self.engine.track, self._set_up(action).position)
        if action == PASS or action in self.engine.throw_by_action:
            return action
        return self._choose(state, action).action

    def apply(self, state: State, action: str, at: float | None) -> State:
        engine, moves = self.engine, state.moves
        for move in moves:
            if move.action == action:
                return engine.move(state, move)
        if throw := engine.throw_by_action.get(action):
            if moves or state.winners is not None:
                raise self._not_now(state)
            return engine.throw(state, throw)
        if action.startswith(SET):
            return self._set_up(action)
        if action == PASS:
            return self._pass(state)
        return engine.move(state, self._choose(state, action))

    def _choose(self, state: State, action: str) -> Move:
        if not state.moves:
            raise self._not_now(state)
        return choose_move(self.engine, state, action)

    def _pass(self, state: State) -> State:
        if not state.moves:
            raise self._not_now(state)
        if not self.engine.may_pass:
            raise IllegalAction(
                f"you must move when you can: play {listed(self.legal_actions(state), 'or')}", reason="must-move"
            )
        return self.engine.decline(state)

    def _set_up(self, action: str) -> State:
        try:
            return self.engine.at(read_setup(self.engine.track, action))
        except SetupError as problem:
            raise IllegalAction(str(problem), reason="bad-position") from None

    def _not_now(self, state: State) -> IllegalAction:
        if state.winners is not None:
            return IllegalAction("the game is over", reason="match-over")
        if state.moves:
            legal = listed(self.legal_actions(state), "or")
            return IllegalAction(
                f"there is {listed(state.hand, 'and')} to play before the next throw: play {legal}", reason="move-first"
            )
        return IllegalAction(f"throw {'again ' if state.hand else ''}before you move", reason="throw-first")

    def turn(self, state: State) -> int | None:
        return state.turn if state.winners is None else None

    def actor(self, state: State, action: str) -> int | None:
        return None if action.startswith(SET) else state.turn

    def legal_actions(self, state: State) -> list[str]:
        moves = state.moves
        if not moves:
            return [THROW] if state.winners is None else []
        actions = [*map(_action_of, moves)]
        return [*actions, PASS] if self.engine.may_pass else actions

    def chances(self, state: State) -> Mapping[str, float]:
        due = not state.moves and state.winners is None
        return {throw.action: throw.chance for throw in self.engine.throws} if due else {}

    @cached_property
    def _viewer(self) -> Viewer:
        return _viewer(self.engine, self.game, self.rulebook, self.players, self.levels)

    def view(self, state: State) -> RaceView:
        return self._viewer.view(state)

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return report(self._viewer, entries, states)

    def result(self, state: State) -> Result:
        return result(self.spec, self.view(state))

    def counts(self, entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
        players = self.view(states[-1])["players"]
        return [
            tally | {"home": player["home"], "pieces": len(player["pieces"])}
            for tally, player in zip(tallies(entries, states), players, strict=True)
        ]

    def details(self) -> RaceDetails:
        from chalker.race.display.details import details

        return details(self.rulebook, self.engine.track)

    def svg(self, state: State) -> str:
        from chalker.race.display.layout import layout
        from chalker.race.display.svg import render

        return render(self.view(state), layout(self.rulebook, named=True))

    def computer_action(self, state: State, rng: Random) -> str:
        if not state.moves:
            return THROW
        if len(actions := self.legal_actions(state)) == 1:
            return actions[0]
        return choose(self.engine, state, self.levels[state.turn] or "hard", rng)

    def hint(self, state: State) -> Json | None:
        if state.winners is not None:
            return None
        if not state.moves:
            return {"text": f"Throw the {'dice' if self.spec.throw.dice else 'lots'}.", "action": THROW}
        action = best_plan(self.engine, state).action
        if action == PASS:
            return {"text": "Pass: every move would make things worse.", "action": PASS}
        move = next(move for move in state.moves if move.action == action)
        moved = consequences(self.engine.track, state.board, state.turn, move)
        return {"text": f"Play {action}, which {self._viewer.move(moved)['text']}.", "action": action}


@lru_cache(maxsize=32)
def _spellings(engine: Engine) -> Memo[str, str]:
    return Memo(lambda text: standard_spelling(engine, text))


_viewer = lru_cache(maxsize=8)(Viewer)
