"""Puts the built-in rule sets' positions to the coach: computer players, advice and the chance of winning the leg."""

from collections.abc import Mapping
from random import Random
from typing import Any

from chalker.core.options import Option
from chalker.core.rules import Json
from chalker.darts import coach
from chalker.darts.coach import old_throwers
from chalker.darts.coach.old_throwers import cricket_target
from chalker.darts.coach.scatter import HIGHEST_LEVEL, LOWEST_LEVEL
from chalker.darts.dart import BULL
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.finishes import OutRule
from chalker.darts.games import around_the_clock, cricket, shanghai, x01
from chalker.darts.interface import Context


def _level(name: str, label: str, help: str) -> Option:
    return Option(name, label, "number", None, LOWEST_LEVEL, HIGHEST_LEVEL, per_player=True, help=help)


_COMPUTERS = _level("computers", "Computer's average", "The computer throws for this player, to this average.")
_AVERAGES = _level("averages", "Own average", "For advice and leg chances. Left empty, it is judged from the match.")


class Coaching:
    """For a rule set that the coach does not know. Every question is about the player whose turn it is."""

    options: tuple[Option, ...] = ()

    def __init__(self, referee: Referee, options: Mapping[str, Any]) -> None:
        self._referee = referee
        self.levels = _by_number(options.get("computers", {}), referee)
        self._averages = _by_number(options.get("averages", {}), referee)

    def throw(self, state: State, rng: Random) -> str:
        raise ValueError("this rule set has no computer players")

    def advice(self, state: State) -> Json | None:
        return None

    def leg_chances(self, state: State) -> list[float] | None:
        """By side."""
        return None

    def _at_oche(self, state: State) -> tuple[Any, Context]:
        side = self._referee.lineup.side_at(state.leg.slot)
        return state.leg.states[side], self._referee.context(state.leg, side, state.open_visit)

    def _computer_scatter(self, state: State) -> float:
        return coach.scatter_for(self.levels[self._referee.lineup.order[state.leg.slot]])


class _X01(Coaching):
    options = (_COMPUTERS, _AVERAGES)

    def throw(self, state: State, rng: Random) -> str:
        return old_throwers.throw_x01(*self._thrower(state), self._out, rng)

    def advice(self, state: State) -> Json:
        advice = coach.advise(*self._thrower(state), self._out)
        return {"text": advice.text, "action": advice.dart, "route": list(advice.route), "x": advice.x, "y": advice.y}

    def leg_chances(self, state: State) -> list[float] | None:
        lineup = self._referee.lineup
        if len(lineup.sides) == 1:
            return None
        scatters = [sum(self._scatter(state, player) for player in team) / len(team) for team in lineup.sides]
        positions = [self._position(state, side) for side in self._referee.sides]
        return coach.leg_chances(scatters, positions, lineup.side_at(state.leg.slot), self._out)

    @property
    def _out(self) -> OutRule:
        return x01.out_rule(self._referee.options[0])

    def _thrower(self, state: State) -> tuple[float, coach.Position]:
        lineup, slot = self._referee.lineup, state.leg.slot
        return self._scatter(state, lineup.order[slot]), self._position(state, lineup.side_at(slot))

    def _scatter(self, state: State, player: int) -> float:
        sides = len(self._referee.sides)
        if player in self.levels:
            return coach.scatter_for(self.levels[player], sides)
        if player in self._averages:
            return coach.scatter_for(self._averages[player])
        return old_throwers.scatter_so_far(state.tallies[player].points, state.tallies[player].darts, sides)

    def _position(self, state: State, side: int) -> coach.Position:
        score, visit = state.leg.states[side], state.open_visit
        darts = self._referee.context(state.leg, side, visit).darts_left
        return coach.Position(score.left, darts, (visit.before if visit else state).leg.states[side].left, score.opened)


class _AroundTheClock(Coaching):
    options = (_COMPUTERS,)

    def throw(self, state: State, rng: Random) -> str:
        hit, _ = self._at_oche(state)
        return old_throwers.throw_clock(self._computer_scatter(state), around_the_clock.TARGETS[hit], rng)

    def advice(self, state: State) -> Json:
        hit, _ = self._at_oche(state)
        return {"text": f"Any part of {_spoken(around_the_clock.TARGETS[hit])}"}


class _Cricket(Coaching):
    options = (_COMPUTERS,)

    def throw(self, state: State, rng: Random) -> str:
        marks, points, cut_throat = self._cards(state)
        return old_throwers.throw_cricket(self._computer_scatter(state), marks, points, 0, rng, cut_throat)

    def advice(self, state: State) -> Json:
        marks, points, cut_throat = self._cards(state)
        number, _ = cricket_target(marks, points, 0, cut_throat)
        return {"text": f"{'Score on' if marks[0][number] == cricket.CLOSED else 'Close'} {_spoken(number)}"}

    def _cards(self, state: State) -> tuple[list[dict[int, int]], list[int], bool]:
        card, context = self._at_oche(state)
        cards = (card, *context.others)
        marks = [dict(zip(cricket.NUMBERS, each.marks, strict=True)) for each in cards]
        return marks, [each.points for each in cards], context.options["cutThroat"]


class _Shanghai(Coaching):
    options = (_COMPUTERS,)

    def throw(self, state: State, rng: Random) -> str:
        number, rings, darts = self._visit(state)
        return old_throwers.throw_shanghai(self._computer_scatter(state), number, rings, darts, rng)

    def advice(self, state: State) -> Json:
        number, rings, _ = self._visit(state)
        missing = [name for ring, name in enumerate(("Single", "Double", "Treble"), 1) if ring not in rings]
        return {"text": f"{missing[0]} {number} for a Shanghai" if len(missing) == 1 else f"Score on {number}"}

    def _visit(self, state: State) -> tuple[int, set[int], int]:
        _, context = self._at_oche(state)
        number = shanghai.target(context.round)
        return number, {dart.ring for dart in context.visit if dart.number == number}, context.darts_left


def coaching_for(rule_set: str) -> type[Coaching]:
    known = {"X01": _X01, "AroundTheClock": _AroundTheClock, "Cricket": _Cricket, "Shanghai": _Shanghai}
    return known.get(rule_set, Coaching)


def _by_number(by_name: Mapping[str, int], referee: Referee) -> dict[int, int]:
    return {referee.lineup.players.index(name): value for name, value in by_name.items()}


def _spoken(number: int) -> str:
    return "the bull" if number == BULL else str(number)
