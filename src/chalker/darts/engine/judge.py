"""Puts a leg to its rule set, and applies the answer."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import compress
from typing import Any, TypeVar

from chalker.darts.dart import Dart
from chalker.darts.engine.lineup import Lineup
from chalker.darts.engine.state import Leg, Visit
from chalker.darts.interface import REVISION, Context, Outcome
from chalker.darts.loading.rule_set import RuleSet

Winners = tuple[int, ...] | None
"""The sides that take the leg, which may be none. None while the leg goes on."""

_NOBODY: frozenset[int] = frozenset()
_Value = TypeVar("_Value")


class Judge:
    def __init__(self, rule_set: RuleSet, lineup: Lineup, options: Mapping[str, Any], revision: int = REVISION) -> None:
        self.rule_set, self.lineup, self.revision = rule_set, lineup, revision
        self.sides = range(len(lineup.sides))
        self.options = [lineup.options_of(side, rule_set.options, options) for side in self.sides]
        self.first_states = tuple(map(rule_set.new_player_state, self.options))
        self.round_names = tuple(rule_set.round_names(self.options[0])) if rule_set.round_names else ()
        self._other_names = [lineup.names[side + 1 :] + lineup.names[:side] for side in self.sides]

    def context(self, leg: Leg, side: int, visit: Visit | None = None) -> Context:
        """`visit` is the one in progress, whoever's it is."""
        own = visit if visit and side == self.lineup.side_at(visit.slot) else None
        darts, points = (own.landed, own.points) if own else ((), 0)
        others = leg.states[side + 1 :] + leg.states[:side]
        out = frozenset((each - side - 1) % len(self.sides) for each in leg.out if each != side) if leg.out else _NOBODY
        return Context(
            self.options[side], others, darts, leg.round, points, out, self._other_names[side], self.revision
        )

    def score(self, leg: Leg, side: int) -> Any:
        return self.rule_set.public_state(leg.states[side], self.context(leg, side))["score"]

    def awaiting_set_up(self, leg: Leg) -> Leg:
        """The leg, with the turn given to the first side from the opener that is not ready for it."""
        if not (needs_set_up := self.rule_set.needs_set_up):
            return leg
        slots = [(leg.opener + step) % len(self.lineup.order) for step in self.sides]
        sides = map(self.lineup.side_at, slots)
        needs = [needs_set_up(leg.states[side], self.context(leg, side)) for side in sides]
        return leg._replace(setting_up=next(compress(slots, needs), None))

    def set_up(self, leg: Leg, side: int, dart: Dart) -> Leg:
        outcome = self.rule_set.apply_throw(leg.states[side], dart, self.context(leg, side))
        return self.awaiting_set_up(leg._replace(states=with_item(leg.states, side, outcome.state)))

    def apply(self, leg: Leg, side: int, outcome: Outcome, before: Leg) -> tuple[Leg, Winners]:
        """The thrower's outcome, in a visit that began at `before`."""
        if outcome.bust:
            states = with_item(leg.states, side, before.states[side]) if outcome.others_stand else before.states
        elif outcome.others is None:
            states = with_item(leg.states, side, outcome.state)
        else:
            from_thrower = (outcome.state, *outcome.others)
            states = from_thrower[-side:] + from_thrower[:-side]
        leg = leg._replace(states=states, begun=True, done=leg.done | {side} if outcome.done else leg.done)
        if outcome.out:
            leg = _put_out(leg, [side])
        if outcome.won and not outcome.bust:
            return leg, (side,)
        if outcome.others is not None and self.rule_set.react:
            return self._ask_each(leg, self.rule_set.react, [each for each in self.sides if each != side])
        return leg, self._survivors(leg)

    def end_round(self, leg: Leg) -> tuple[Leg, Winners]:
        if self.rule_set.end_round:
            leg, winners = self._ask_each(leg, self.rule_set.end_round, self.sides)
            if winners is not None:
                return leg, winners
        all_done = len(leg.done | leg.out) == len(self.sides)
        if all_done or (0 < len(self.round_names) <= leg.round and not self.rule_set.end_round):
            return self._compare_scores(leg, may_play_on=not (all_done or self.rule_set.is_practice))
        return leg, None

    def _compare_scores(self, leg: Leg, may_play_on: bool) -> tuple[Leg, Winners]:
        scores = {side: self.score(leg, side) for side in self.sides if side not in leg.out}
        best = (min if self.rule_set.lowest_wins else max)(scores.values())
        leaders = tuple(side for side, score in scores.items() if score == best)
        if not may_play_on:
            return leg, leaders
        return _put_out(leg, scores.keys() - leaders), leaders if len(leaders) == 1 else None

    def _ask_each(self, leg: Leg, hook: Callable[[Any, Context], Outcome], sides: Sequence[int]) -> tuple[Leg, Winners]:
        """About each side that is still in, all from the same position."""
        outcomes = {side: hook(leg.states[side], self.context(leg, side)) for side in sides if side not in leg.out}
        states = tuple(outcomes[side].state if side in outcomes else leg.states[side] for side in self.sides)
        leg = _put_out(leg._replace(states=states), [side for side, outcome in outcomes.items() if outcome.out])
        return leg, tuple(side for side, outcome in outcomes.items() if outcome.won) or self._survivors(leg)

    def _survivors(self, leg: Leg) -> Winners:
        """The last side in wins, except in practice, where it plays on alone."""
        if not leg.out or len(self.sides) - len(leg.out) > (0 if self.rule_set.is_practice else 1):
            return None
        return tuple(side for side in self.sides if side not in leg.out)


def with_item(values: tuple[_Value, ...], index: int, value: _Value) -> tuple[_Value, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _put_out(leg: Leg, sides: Collection[int]) -> Leg:
    if not sides:
        return leg
    return leg._replace(out=leg.out.union(sides), out_in_order=(*leg.out_in_order, frozenset(sides)))
