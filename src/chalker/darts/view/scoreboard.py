"""All that a scoreboard shows."""

from itertools import islice
from typing import Any, NamedTuple, cast

from chalker.core.rules import Json
from chalker.darts.coach import Coach
from chalker.darts.engine.distance import Standing
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.interface import Display
from chalker.darts.view.cards import card, mark_rows
from chalker.darts.view.questions import darts_with_a_choice, total_questions
from chalker.darts.view.result import result_sentence
from chalker.darts.view.statistics import player_statistics, show
from chalker.darts.view.thrower import finish, pad, task
from chalker.darts.view.types import Advice, Can, DartsPlayer, DartsSide, DartsView
from chalker.darts.view.visits import announcement, describe_visit

_RECENT_VISITS = 16
_FIGURES_ON_A_CARD = 2
_KNOWN_ONLY_AFTER_A_LEG = frozenset(("best_leg", "highest_score", "lowest_score", "average_score"))
_ENGINE_KEYS = frozenset(
    ("name", "side", "legs", "sets", "leg_darts", "out", "stats", "computer", "win_chance", "figures")
)


class Scoreboard(NamedTuple):
    referee: Referee
    coach: Coach
    game: str
    title: str
    entry: Any
    help_hidden: bool

    def view(self, state: State) -> DartsView:
        referee, standing, visit = self.referee, state.standing, state.open_visit
        rule_set, lineup, turn = referee.rule_set, referee.lineup, referee.turn(state)
        chances = self.coach.leg_chances(state) if state.in_play and not self.help_hidden else None
        players = [self._player(state, player, chances) for player in range(len(lineup.players))]
        displays = [self._display(state, side) for side in referee.sides]
        thrower = None if turn is None else players[turn]
        recent = [each for each in islice(state.visits_backwards(), _RECENT_VISITS) if each.ended and each.throws]
        this_leg = [each for each in recent if _same_leg(each.before.standing, standing)]
        winners = standing.leaders if standing.ending == "won" else ()
        return {
            "game": self.game,
            "family": "darts",
            "rule_set": rule_set.name,
            "title": self.title,
            "format": referee.describe_length(),
            "one_leg": referee.distance.is_one_leg,
            "turn": turn,
            "over": turn is None,
            "winners": sorted(player for side in winners for player in lineup.sides[side]),
            "ending": standing.ending,
            "result": result_sentence(referee, state),
            "phase": state.phase,
            "set": standing.set if referee.distance.sets_to_win else None,
            "leg": standing.leg,
            "round": state.leg.round,
            "rounds": len(referee.judge.round_names) or referee.round_limit,
            "round_label": rule_set.round_label,
            "opener": lineup.order[state.leg.opener],
            "sides": [self._side(state, side, display) for side, display in enumerate(displays)],
            "players": players,
            "darts_left": state.darts_in_hand,
            "task": thrower and task(state, displays[thrower["side"]], thrower),
            "finish": finish(referee, state),
            "checkout": list(thrower.get("checkout") or ()) or None if thrower and state.in_play else None,
            "advice": None if turn in self.coach.levels else self.advice(state),
            "help_hidden": self.help_hidden,
            "pad": pad(referee, state, thrower) if thrower else [],
            "splits_singles": rule_set.splits_singles,
            "last_dart_counts": rule_set.last_dart_counts,
            "asks": list(darts_with_a_choice(referee, state)),
            "card": card(referee, state),
            "mark_rows": mark_rows(players[0]),
            "announcement": announcement(referee, state),
            "visit": describe_visit(referee, visit) if visit else None,
            "last_visit": describe_visit(referee, recent[0]) if recent else None,
            "visits": [describe_visit(referee, each) for each in reversed(this_leg)],
            "mended": [note.text for note in state.mend_notes],
            "mend_warnings": [note.text for note in state.mend_notes if note.grave],
            "can": self.can(state),
            "entry": self.entry,
            "questions": total_questions(referee, state),
            "score_label": rule_set.score_label,
            "stat_labels": {stat.key: stat.label for stat in rule_set.stats},
        }

    def advice(self, state: State) -> Advice | None:
        return None if self.help_hidden or state.phase in ("bull", "over") else self.coach.advice(state)

    def can(self, state: State) -> Can:
        rule_set, in_play, over = self.referee.rule_set, state.in_play, state.phase == "over"
        at_start = in_play and not state.open_visit
        return {
            "total": at_start and "total" in rule_set.extra_actions,
            "left": at_start and "left" in rule_set.extra_actions,
            "bust": in_play and "bust" in rule_set.extra_actions,
            "end": in_play and not (at_start and rule_set.last_dart_counts),
            "start": not over and not state.leg.begun and len(self.referee.lineup.players) > 1,
            "bull": state.phase == "bull",
            "concede": not over and len(self.referee.sides) == 2,
            "abandon": not over,
            "mend": state.latest is not None,
        }

    def _player(self, state: State, player: int, chances: list[float] | None) -> DartsPlayer:
        referee, leg, visit = self.referee, state.leg, state.open_visit
        side = referee.lineup.side_of[player]
        in_visit = visit.darts if visit and referee.lineup.side_of[visit.player] == side else 0
        stats = player_statistics(referee, state, player)
        shown = self._public_state(state, side)
        live = (stat for stat in referee.rule_set.stats if stat.key not in _KNOWN_ONLY_AFTER_A_LEG)
        own: DartsPlayer = {
            "name": referee.lineup.players[player],
            "side": side,
            "score": shown["score"],
            "legs": state.standing.legs[side],
            "sets": state.standing.sets[side],
            "leg_darts": leg.darts[side] + in_visit,
            "out": side in leg.out,
            "computer": self.coach.levels.get(player),
            "win_chance": round(chances[side], 3) if chances else None,
            "stats": stats,
            "figures": [
                {"label": stat.label, "text": show(stat, stats[stat.key])} for stat in islice(live, _FIGURES_ON_A_CARD)
            ],
        }
        return cast(DartsPlayer, {**own, **shown})

    def _public_state(self, state: State, side: int) -> Json:
        context = self.referee.context(state.leg, side, state.open_visit)
        shown = self.referee.rule_set.public_state(state.leg.states[side], context)
        shown = {key: value for key, value in shown.items() if key not in _ENGINE_KEYS}
        return shown | {"checkout": None} if self.help_hidden and "checkout" in shown else shown

    def _display(self, state: State, side: int) -> Display:
        if display_state := self.referee.rule_set.display_state:
            return display_state(state.leg.states[side], self.referee.context(state.leg, side, state.open_visit))
        return Display()

    def _side(self, state: State, side: int, display: Display) -> DartsSide:
        lineup = self.referee.lineup
        return {
            "name": lineup.names[side],
            "players": list(lineup.sides[side]),
            "lives": {"left": display.lives[0], "start": display.lives[1]} if display.lives else None,
            "badge": display.badge,
            "number": display.number,
            "done": side in state.leg.done,
        }


def _same_leg(then: Standing, now: Standing) -> bool:
    return (then.set, then.leg) == (now.set, now.leg)
