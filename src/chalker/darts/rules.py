"""A configured darts match, as the core sees it."""

import copy
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Self

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.question import Question
from chalker.core.result import Result
from chalker.core.rules import Entry, Json, Rules
from chalker.core.text import count_of, fold
from chalker.darts import form
from chalker.darts.actions import Abandon, Action, End, Left, Mend, Naming, Repeat
from chalker.darts.coach import Coach
from chalker.darts.dart import BY_NAME, INNER_SINGLES, MISS, Dart
from chalker.darts.engine import aims
from chalker.darts.engine.distance import Distance
from chalker.darts.engine.judge import Judge
from chalker.darts.engine.lineup import Lineup, name_teams
from chalker.darts.engine.mend import apply_mend, visits_from
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.interface import REVISION, Total
from chalker.darts.loading.registry import RESERVED
from chalker.darts.loading.rule_set import RuleSet
from chalker.darts.notation import Notation
from chalker.darts.options import engine_options
from chalker.darts.sheet_style import DartsSheet
from chalker.darts.view import questions
from chalker.darts.view.report import report
from chalker.darts.view.result import match_result
from chalker.darts.view.scoreboard import Scoreboard
from chalker.darts.view.types import DartsDetails, DartsView


class DartsRules(Rules[State]):
    family = "darts"
    revision = REVISION
    seen_keys = ("score", "legs", "sets", "target", "marks", "ending")

    def __init__(self, game: str, rule_set: RuleSet, players: tuple[str, ...], options: Mapping[str, Any]) -> None:
        self.game, self.players, self.rule_set = game, players, rule_set
        self.options = {**options, "pairs": False, "teams": name_teams(players, options)}
        engine = engine_options(rule_set, self.options)
        self.referee = referee = _referee(game, rule_set, players, options, engine)
        self.notation = _notation(referee, engine.get("entry"))
        self.coach = Coach(referee, engine)
        self.computers = frozenset(self.coach.levels)
        if self.computers and referee.round_limit:
            raise SetupError("a computer cannot throw for the bull against a person, so it takes no roundLimit")
        self.summary = rule_set.summary(referee.options[0]) if rule_set.summary else rule_set.title
        self.title = _title(game, rule_set, self.summary)
        self.stats = form.stat_group(rule_set, self.summary)
        if rule_set.club_handicap and len(referee.sides) == len(players):
            self.handicap = rule_set.club_handicap(referee.options)
        hidden = engine.get("hideCheckout", False)
        self._scoreboard = Scoreboard(referee, self.coach, game, self.summary, engine.get("entry"), hidden)
        self._last_read: tuple[str, Action] = (MISS.name, MISS)

    def config(self) -> Json:
        config = {"ruleSet": self.rule_set.name, "options": copy.deepcopy(self.options)}
        return config | {"builtIn": True} if self.rule_set.built_in and self.rule_set.name not in RESERVED else config

    def at_revision(self, revision: int) -> Self:
        earlier = copy.copy(self)
        earlier.referee = self.referee.at_revision(revision)
        return earlier

    def start(self) -> State:
        return self.referee.start()

    def read(self, text: str) -> str:
        return text if text in BY_NAME else self._remember(self.notation.read(text))

    def sheet_style(self) -> DartsSheet:
        return DartsSheet(self.referee, self.notation)

    def question(self, state: State, typed: str) -> Question | None:
        try:
            move = self._settled(state, self.notation.read(typed.strip()))
            if isinstance(move, Dart):
                return questions.about_dart(self.referee, state, move)
            if isinstance(move, Total):
                return questions.about_total(self.referee, state, move, "/" in typed)
            if isinstance(move, Mend) and move.throws:
                return self._about_mend(state, move, "/" in typed)
        except IllegalAction:
            pass
        return None

    def settle(self, state: State, action: str, draw: Callable[[], float]) -> str:
        return self._remember(self._settled(state, self._move(action))) if "left:" in action else action

    def apply(self, state: State, action: str, at: float | None) -> State:
        move, referee = self._move(action), self.referee
        if state.mend_notes:
            state = state._replace(mend_notes=())
        if isinstance(move, Mend):
            return apply_mend(referee, state, move)
        if state.standing.ending:
            raise IllegalAction("the match is over", reason="match-over")
        if isinstance(move, Dart | Total | End):
            return referee.throw(state, move)
        if isinstance(move, Abandon):
            return state._replace(standing=state.standing._replace(ending="abandoned"))
        if isinstance(move, Repeat):
            return referee.throw_again(state, move.dart, move.times)
        assert isinstance(move, Naming), "what is left has been settled to a total"
        if move.verb == "start":
            return referee.choose_opener(state, referee.lineup.order.index(move.player))
        decide = referee.concede if move.verb == "concede" else referee.win_on_the_bull
        return decide(state, referee.lineup.side_of[move.player])

    def turn(self, state: State) -> int | None:
        return self.referee.turn(state)

    def actor(self, state: State, action: str) -> int | None:
        """Only darts are a computer's own actions: undo steps over those, and must stop at any other."""
        move = self._move(action)
        if isinstance(move, Mend):
            player = visits_from(state, move.visit)[0].player
        elif isinstance(move, Naming):
            player = move.player
        else:
            return None if isinstance(move, Abandon) else self.turn(state)
        return None if player in self.computers else player

    def chooses_who_starts(self, action: str) -> bool:
        return isinstance(move := self._move(action), Naming) and move.verb == "start"

    def legal_actions(self, state: State) -> list[str]:
        if state.phase in ("bull", "over"):
            sides = self.referee.lineup.sides if state.phase == "bull" else ()
            return [Naming("bull", team[0]).name for side, team in enumerate(sides) if side not in state.leg.out]
        actions = [*BY_NAME, *INNER_SINGLES] if self.rule_set.splits_singles else list(BY_NAME)
        for ways in questions.darts_with_a_choice(self.referee, state).values():
            actions += [action for action in ways if ":" in action]
        can = self._scoreboard.can(state)
        return actions + ["bust"] * can["bust"] + ["end"] * can["end"]

    def view(self, state: State) -> DartsView:
        return self._scoreboard.view(state)

    def details(self) -> DartsDetails:
        how_to_play, description = self.rule_set.how_to_play, self.rule_set.description
        lines = list(how_to_play(self.referee.options[0])) if how_to_play else [description] if description else []
        if limit := self.referee.round_limit:
            lines.append(f"After {count_of(limit, 'round')}, the dart nearest the bull wins the leg.")
        return {"rules": lines}

    def result(self, state: State) -> Result:
        return match_result(self.referee, state)

    def counts(self, entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
        return form.match_counts(self.referee, states[-1])

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return dict(report(self.referee, states[-1]))

    def computer_action(self, state: State, rng: Random) -> str:
        action = self.coach.throw(state, rng)
        dart = self._move(action)
        if not isinstance(dart, Dart):
            return action
        side = self.referee.side_to_throw(state)
        context = self.referee.context(state.leg, side, state.open_visit)
        return aims.best_way_to_take(self.rule_set, state.leg.states[side], dart, context)

    def hint(self, state: State) -> Json | None:
        advice = self._scoreboard.advice(state)
        return None if advice is None else dict(advice)

    def _move(self, action: str) -> Action:
        """An action in its standard spelling. It has mostly just been read, and is not parsed again."""
        name, move = self._last_read
        return move if name == action else BY_NAME.get(action) or self.notation.read(action)

    def _remember(self, move: Action) -> str:
        self._last_read = (name := move.name), move
        return name

    def _settled(self, state: State, move: Action) -> Action:
        if isinstance(move, Mend) and any(isinstance(throw, Left) for throw in move.throws):
            before = visits_from(state, move.visit)[0].before
            throws = (
                self.referee.total_leaving(before, each) if isinstance(each, Left) else each for each in move.throws
            )
            return move._replace(throws=tuple(throws))
        return self.referee.total_leaving(state, move) if isinstance(move, Left) else move

    def _about_mend(self, state: State, mend: Mend, darts_given: bool) -> Question | None:
        """About the last throw that it names, in the position that the throws before that one lead to."""
        visit, (*earlier, last) = visits_from(state, mend.visit)[0], mend.throws
        kept = visit.landed[: (mend.dart or 1) - 1]
        before = visit.before
        for dart in (*kept, *earlier):
            if not isinstance(dart, Dart) or not (before := self.referee.throw(before, dart)).open_visit:
                return None
        start = mend.name.removesuffix(last.name)
        if isinstance(last, Total):
            return questions.about_total(self.referee, before, last, darts_given, start)
        return questions.about_dart(self.referee, before, last, start) if isinstance(last, Dart) else None


def _referee(
    game: str, rule_set: RuleSet, players: tuple[str, ...], options: Mapping[str, Any], engine: Mapping[str, Any]
) -> Referee:
    lineup = Lineup(players, engine["teams"], engine.get("teamNames") or ())
    if len(lineup.sides) < rule_set.fewest_sides:
        raise SetupError(
            f"{game} takes {rule_set.fewest_sides} or more sides, and partners are one side", reason="player-count"
        )
    distance = Distance.from_options(engine, shared_wins=rule_set.is_practice)
    return Referee(Judge(rule_set, lineup, options), distance, engine.get("roundLimit"))


def _notation(referee: Referee, entry: str | None) -> Notation:
    rule_set, leg = referee.rule_set, referee.start().leg
    return Notation(
        referee.lineup.players,
        takes_totals="total" in rule_set.extra_actions,
        bare_totals=entry in ("totals", "left"),
        bare_left=entry == "left",
        takes_bust="bust" in rule_set.extra_actions,
        takes_left="left" in rule_set.extra_actions,
        takes_choices=rule_set.dart_choices is not None,
        splits_singles=rule_set.splits_singles,
        last_dart_counts=rule_set.last_dart_counts,
        has_marks="marks" in rule_set.public_state(leg.states[0], referee.context(leg, 0)),
    )


def _title(game: str, rule_set: RuleSet, summary: str) -> str:
    """A preset keeps its own name, unless that is only its rule set's and a number, like X01_501."""
    own = game.removeprefix(f"{rule_set.name}_")
    if (own.isdecimal() and summary[:1].isdecimal()) or fold(game) == fold(rule_set.name.removesuffix(".py")):
        return summary.partition(",")[0] or rule_set.title
    return own or game
