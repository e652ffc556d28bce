"""The flow of a match: visits, turns, rounds and legs. What a dart is worth is the rule set's business."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from chalker.core.errors import IllegalAction
from chalker.darts.dart import DARTS_IN_A_VISIT, Dart
from chalker.darts.engine.distance import Distance, Standing
from chalker.darts.engine.lineup import Lineup
from chalker.darts.engine.state import Leg, State, Tally, Visit
from chalker.darts.engine.tally import add_counts, add_leg_won, add_visit
from chalker.darts.interface import Context, Outcome, Throw, Total
from chalker.darts.loading.rule_set import RuleSet


class Referee:
    def __init__(self, rule_set: RuleSet, lineup: Lineup, distance: Distance, options: Mapping[str, Any]) -> None:
        self.rule_set, self.lineup, self.distance = rule_set, lineup, distance
        self.sides = range(len(lineup.sides))
        self.options = [lineup.options_of(side, rule_set.options, options) for side in self.sides]
        self._first_states = tuple(map(rule_set.new_player_state, self.options))

    def start(self) -> State:
        nothing = (0,) * len(self.sides)
        return State(self._new_leg(0), Standing(nothing, nothing), (Tally(),) * len(self.lineup.players))

    def turn(self, state: State) -> int | None:
        return None if state.standing.ending else self.lineup.order[state.leg.slot]

    def context(self, leg: Leg, side: int, visit: Visit | None = None) -> Context:
        """`visit` is the one in progress, whoever's it is; only darts can be in such a visit."""
        throws = visit.throws if visit and side == self.lineup.side_at(visit.slot) else ()
        others = leg.states[side + 1 :] + leg.states[:side]
        return Context(self.options[side], others, cast(tuple[Dart, ...], throws), leg.round)

    def choose_opener(self, state: State, slot: int) -> State:
        if state.leg.begun:
            raise IllegalAction("who starts can be chosen only before the leg's first dart")
        set_opener = slot if state.standing.leg == 1 else state.set_opener
        return state._replace(leg=state.leg._replace(opener=slot, slot=slot, bulled_up=True), set_opener=set_opener)

    def new_visit(self, state: State) -> Visit:
        number, slot = state.latest.number + 1 if state.latest else 1, state.leg.slot
        return Visit(state, number, self.lineup.order[slot], slot, opens_leg=not state.leg.begun)

    def throw(self, state: State, throw: Throw) -> State:
        visit = state.open_visit or self.new_visit(state)
        side = self.lineup.side_at(visit.slot)
        outcome = self._ask_rule_set(state.leg, side, visit, throw)
        leg = self._after_outcome(state.leg, side, outcome, visit)
        darts = visit.darts + (throw.darts if isinstance(throw, Total) else 1)
        visit = visit._replace(
            throws=(*visit.throws, throw),
            darts=DARTS_IN_A_VISIT if outcome.bust else darts,
            points=0 if outcome.bust else visit.points + outcome.points,
            counts=add_counts(visit.counts, outcome.counts),
            score=self.rule_set.public_state(leg.states[side], self.context(leg, side))["score"],
            bust=outcome.bust,
        )
        winners: tuple[int, ...] | None = (side,) if outcome.won and not outcome.bust else None
        if winners is None and outcome.others is not None and self.rule_set.react:
            leg, winners = self._judge(leg, self.rule_set.react, [each for each in self.sides if each != side])
        if winners is None:
            winners = self._survivors(leg)
        state = state._replace(leg=leg, latest=visit)
        if winners is not None or outcome.out or visit.darts == DARTS_IN_A_VISIT or isinstance(throw, Total):
            return self.end_visit(state, winners)
        return state

    def end_visit(self, state: State, winners: tuple[int, ...] | None = None) -> State:
        assert state.latest
        visit, leg = state.latest._replace(ended=True), state.leg
        side = self.lineup.side_at(visit.slot)
        tallies = _with(state.tallies, visit.player, add_visit(state.tallies[visit.player], visit))
        leg = leg._replace(darts=_with(leg.darts, side, leg.darts[side] + visit.darts))
        state = state._replace(leg=leg, tallies=tallies, latest=visit)
        return self.pass_turn(state) if winners is None else self._end_leg(state, winners)

    def pass_turn(self, state: State) -> State:
        """On to the next side that is still in, judging the round if that ends one."""
        leg = state.leg
        while True:
            slot = self.lineup.after(leg.slot)
            if self.lineup.side_at(slot) == self.lineup.side_at(leg.opener):
                if self.rule_set.end_round:
                    leg, winners = self._judge(leg, self.rule_set.end_round, self.sides)
                    if winners is not None:
                        return self._end_leg(state._replace(leg=leg), winners)
                leg = leg._replace(round=leg.round + 1)
            leg = leg._replace(slot=slot)
            if self.lineup.side_at(slot) not in leg.out:
                return state._replace(leg=leg)

    def drop_leg(self, state: State) -> State:
        """Leave a leg that nobody has won. It does not count towards a fixed number of legs."""
        standing = state.standing._replace(leg=state.standing.leg + 1)
        return state._replace(leg=self._new_leg(self.lineup.after(state.leg.opener)), standing=standing)

    def _ask_rule_set(self, leg: Leg, side: int, visit: Visit, throw: Throw) -> Outcome:
        context = self.context(leg, side, visit)
        if isinstance(throw, Dart):
            return self.rule_set.apply_throw(leg.states[side], throw, context)
        if visit.throws and throw.points is not None:
            raise IllegalAction("a total stands for a whole visit, and this one has begun; enter its other darts")
        assert self.rule_set.apply_total, "the notation reads totals only for a rule set that takes them"
        return self.rule_set.apply_total(leg.states[side], throw, context)

    def _after_outcome(self, leg: Leg, side: int, outcome: Outcome, visit: Visit) -> Leg:
        if outcome.bust:
            states = visit.before.leg.states
        elif outcome.others is None:
            states = _with(leg.states, side, outcome.state)
        else:
            from_thrower = (outcome.state, *outcome.others)
            states = from_thrower[-side:] + from_thrower[:-side]
        return leg._replace(states=states, out=leg.out | {side} if outcome.out else leg.out, begun=True)

    def _judge(
        self, leg: Leg, judge: Callable[[Any, Context], Outcome], sides: Sequence[int]
    ) -> tuple[Leg, tuple[int, ...] | None]:
        """Ask about each side that is still in, all from the same position."""
        outcomes = {side: judge(leg.states[side], self.context(leg, side)) for side in sides if side not in leg.out}
        leg = leg._replace(
            states=tuple(outcomes[side].state if side in outcomes else leg.states[side] for side in self.sides),
            out=leg.out.union(side for side, outcome in outcomes.items() if outcome.out),
        )
        return leg, tuple(side for side, outcome in outcomes.items() if outcome.won) or self._survivors(leg)

    def _survivors(self, leg: Leg) -> tuple[int, ...] | None:
        """The winner, or nobody, once the others are out; None while the leg goes on."""
        if not leg.out or len(self.sides) - len(leg.out) > 1:
            return None
        return tuple(side for side in self.sides if side not in leg.out)

    def _end_leg(self, state: State, winners: tuple[int, ...]) -> State:
        assert state.latest
        visit, tallies = state.latest._replace(leg_winners=winners), list(state.tallies)
        for side in winners:
            for player in self.lineup.sides[side]:
                finish = visit.points if player == visit.player else None
                tallies[player] = add_leg_won(tallies[player], state.leg.darts[side], finish)
        standing = self.distance.after_leg(state.standing, winners)
        state = state._replace(standing=standing, tallies=tuple(tallies), latest=visit)
        if standing.ending:
            return state
        if standing.leg == 1:
            opener = self.lineup.after(state.set_opener)
            return state._replace(leg=self._new_leg(opener), set_opener=opener)
        return state._replace(leg=self._new_leg(self.lineup.after(state.leg.opener)))

    def _new_leg(self, opener: int) -> Leg:
        return Leg(self._first_states, (0,) * len(self.sides), opener, opener)


def _with(values: tuple[Any, ...], index: int, value: object) -> tuple[Any, ...]:
    return (*values[:index], value, *values[index + 1 :])
