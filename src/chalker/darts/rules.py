"""A configured darts match, as the core sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from chalker.core.errors import IllegalAction
from chalker.core.rules import Entry, Json, Rules
from chalker.darts.coaching import coaching_for
from chalker.darts.dart import BY_NAME
from chalker.darts.engine.distance import Distance
from chalker.darts.engine.lineup import Lineup, name_teams
from chalker.darts.engine.mend import apply_mend, visits_from
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.loading.rule_set import RuleSet
from chalker.darts.notation import Abandon, Mend, Notation, Start
from chalker.darts.view import report, scoreboard
from chalker.darts.view.questions import questions


class DartsRules(Rules[State]):
    family = "darts"
    revision = 1
    seen_keys = ("score", "legs", "sets", "target", "marks", "ending")

    def __init__(self, game: str, rule_set: RuleSet, players: tuple[str, ...], options: Mapping[str, Any]) -> None:
        self.game, self.players, self.rule_set = game, players, rule_set
        self.options = {**options, "pairs": False, "teams": name_teams(players, options)}
        lineup = Lineup(players, self.options["teams"])
        self.referee = Referee(rule_set, lineup, Distance.from_options(options), options)
        self.notation = Notation(players, rule_set.apply_total is not None, options.get("entry") == "totals")
        self.coaching = coaching_for(rule_set.name)(self.referee, options)
        self.computers = frozenset(self.coaching.levels)
        self.title = rule_set.summary(self.referee.options[0]) if rule_set.summary else rule_set.title

    def config(self) -> Json:
        options = {key: dict(value) if isinstance(value, dict) else value for key, value in self.options.items()}
        return {"ruleSet": self.rule_set.name, "options": options}

    def start(self) -> State:
        return self.referee.start()

    def read(self, text: str) -> str:
        return text if text in BY_NAME else self.notation.read(text).name

    def apply(self, state: State, action: str, at: float | None) -> State:
        move = BY_NAME.get(action) or self.notation.read(action)
        if state.mend_notes:
            state = state._replace(mend_notes=())
        if isinstance(move, Mend):
            return apply_mend(self.referee, state, move)
        if state.standing.ending:
            raise IllegalAction("the match is over")
        if isinstance(move, Abandon):
            return state._replace(standing=state.standing._replace(ending="abandoned"))
        if isinstance(move, Start):
            return self.referee.choose_opener(state, self.referee.lineup.order.index(move.player))
        return self.referee.throw(state, move)

    def turn(self, state: State) -> int | None:
        return self.referee.turn(state)

    def actor(self, state: State, action: str) -> int | None:
        """Only darts are a computer's own actions: undo steps over those, and must stop at any other."""
        move = BY_NAME.get(action) or self.notation.read(action)
        if isinstance(move, Mend):
            player = visits_from(state, move.visit)[0].player
        elif isinstance(move, Start):
            player = move.player
        else:
            return None if isinstance(move, Abandon) else self.turn(state)
        return None if player in self.computers else player

    def legal_actions(self, state: State) -> list[str]:
        if state.standing.ending:
            return []
        return [*BY_NAME, "bust"] if self.notation.takes_totals else list(BY_NAME)

    def view(self, state: State) -> Json:
        board = scoreboard.scoreboard(self.referee, state)
        chances = None if board["over"] else self.coaching.leg_chances(state)
        for number, player in enumerate(board["players"]):
            player["computer"] = self.coaching.levels.get(number)
            player["win_chance"] = round(chances[player["side"]], 3) if chances else None
        return {
            "game": self.game,
            "family": self.family,
            "rule_set": self.rule_set.name,
            "title": self.title,
            "format": self.referee.distance.describe(),
            "one_leg": self.referee.distance.is_one_leg,
            **board,
            "advice": None if board["turn"] in self.computers else self.hint(state),
            "entry": self.options.get("entry"),
            "questions": questions(self.referee, state),
            "score_label": self.rule_set.score_label,
            "stat_labels": dict(self.rule_set.stat_labels),
        }

    def computer_action(self, state: State, rng: Random) -> str:
        return self.coaching.throw(state, rng)

    def hint(self, state: State) -> Json | None:
        return None if state.standing.ending else self.coaching.advice(state)

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        return report.report(self.referee, states[-1])
