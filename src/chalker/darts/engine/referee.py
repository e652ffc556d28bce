"""The flow of a match: visits, turns, rounds and legs. What a dart is worth is the rule set's business."""

import copy
from typing import Self

from chalker.core.errors import IllegalAction
from chalker.core.text import count_of
from chalker.darts.actions import End, Left, Throw
from chalker.darts.dart import DARTS_IN_A_VISIT, MISS, Dart
from chalker.darts.engine import aims
from chalker.darts.engine.distance import Distance, Standing
from chalker.darts.engine.judge import Judge, Winners, with_item
from chalker.darts.engine.state import Leg, State, Tally, Visit
from chalker.darts.engine.tally import add_counts, add_leg_played, add_leg_won, add_visit
from chalker.darts.finishes import lowest_score, possible_totals
from chalker.darts.interface import Aim, Context, Countdown, Outcome, Total

_FURTHER_ROUNDS_ON_CARD = 10


class Referee:
    def __init__(self, judge: Judge, distance: Distance, round_limit: int | None = None) -> None:
        self.judge, self.distance, self.round_limit = judge, distance, round_limit
        self.rule_set, self.lineup, self.sides, self.options = judge.rule_set, judge.lineup, judge.sides, judge.options

    def at_revision(self, revision: int) -> Self:
        if revision == self.judge.revision:
            return self
        earlier = copy.copy(self)
        earlier.judge = copy.copy(self.judge)
        earlier.judge.revision = revision
        return earlier

    def describe_length(self) -> str:
        limit = f", at most {count_of(self.round_limit, 'round')} a leg" if self.round_limit else ""
        return self.distance.describe() + limit

    def start(self) -> State:
        nothing = (0,) * len(self.sides)
        return State(self._new_leg(0), Standing(nothing, nothing), (Tally(),) * len(self.lineup.players))

    def turn(self, state: State) -> int | None:
        return None if state.standing.ending else self.lineup.order[state.leg.slot_to_throw]

    def side_to_throw(self, state: State) -> int:
        return self.lineup.side_at(state.leg.slot_to_throw)

    def context(self, leg: Leg, side: int, visit: Visit | None = None) -> Context:
        return self.judge.context(leg, side, visit)

    def aim(self, state: State, side: int | None = None) -> Aim | Countdown:
        """What a side's next dart is for, by bed. Without a side, it is the one to throw."""
        side = self.side_to_throw(state) if side is None else side
        return aims.by_bed(self.rule_set, state.leg.states[side], self.context(state.leg, side, state.open_visit))

    def choose_opener(self, state: State, slot: int) -> State:
        if state.leg.begun:
            raise IllegalAction("who starts can be chosen only before the leg's first dart", reason="leg-begun")
        leg = state.leg._replace(opener=slot, slot=slot, bulled_up=True)
        set_opener = slot if state.standing.leg == 1 else state.set_opener
        return state._replace(leg=self.judge.awaiting_set_up(leg), set_opener=set_opener)

    def concede(self, state: State, side: int) -> State:
        if len(self.sides) != 2:
            raise IllegalAction("only a match between two sides can be conceded; abandon it", reason="not-two-sides")
        return state._replace(standing=state.standing._replace(ending="won", leaders=(1 - side,), conceded_by=side))

    def win_on_the_bull(self, state: State, side: int) -> State:
        if not state.leg.at_round_limit:
            raise IllegalAction("the bull decides a leg only at its roundLimit", reason="not-at-round-limit")
        if side in state.leg.out:
            raise IllegalAction(f"{self.lineup.names[side]} went out of this leg before the bull")
        assert state.latest
        return self._end_leg(state._replace(latest=state.latest._replace(on_the_bull=True)), (side,))

    def new_visit(self, state: State) -> Visit:
        number, slot = state.latest.number + 1 if state.latest else 1, state.leg.slot
        set_up = None if state.leg.begun else state.leg.states
        return Visit(state, number, self.lineup.order[slot], slot, set_up, self.judge.revision)

    def throw(self, state: State, throw: Throw) -> State:
        leg = state.leg
        if leg.at_round_limit:
            raise IllegalAction(
                "the round limit is reached, so the bull decides the leg; name its winner, as in bull:1",
                reason="at-round-limit",
            )
        if leg.setting_up is not None:
            if not isinstance(throw, Dart):
                raise IllegalAction("the leg is still being set up, so give a dart", reason="setting-up")
            return state._replace(leg=self.judge.set_up(leg, self.side_to_throw(state), throw))
        visit = state.open_visit or self.new_visit(state)
        if isinstance(throw, End):
            return self._end_early(state, visit._replace(throws=(*visit.throws, throw)))
        return self._score(state, visit, throw, (*visit.throws, throw))

    def throw_again(self, state: State, dart: Dart, times: int) -> State:
        """The same dart more than once. If one of them ends the visit, the rest were never thrown."""
        if times > state.darts_in_hand > 0:
            raise IllegalAction(f"the thrower has only {count_of(state.darts_in_hand, 'dart')} in hand")
        state = self.throw(state, dart)
        return self.throw_again(state, dart, times - 1) if times > 1 and state.open_visit else state

    def total_leaving(self, state: State, entry: Left) -> Total:
        if state.standing.ending:
            raise IllegalAction("the match is over", reason="match-over")
        aim = self.aim(state)
        if not isinstance(aim, Countdown):
            raise IllegalAction("nothing is being counted down now, so give the darts", reason="not-in-game")
        points = aim.left - entry.left
        if 0 < entry.left < lowest_score(aim.out):
            raise IllegalAction(f"nobody can be left on {entry.left}; that visit is a bust", reason="impossible-total")
        if points not in possible_totals(entry.darts):
            raise IllegalAction(
                f"{count_of(entry.darts, 'dart')} cannot leave {entry.left} from {aim.left}", reason="impossible-total"
            )
        return Total(points, entry.darts, entry.at_double)

    def end_visit(self, state: State, winners: Winners = None) -> State:
        assert state.latest
        visit, leg, outright = state.latest, state.leg, bool(winners)
        side = self.lineup.side_at(visit.slot)
        if winners is None and side not in leg.out and self.rule_set.after_visit:
            outcome = self.rule_set.after_visit(leg.states[side], self.context(leg, side, visit))
            leg, winners = self.judge.apply(leg, side, outcome, visit.before.leg)
            visit = self._noting(visit, leg, outcome, visit.darts, visit.throws, visit.landed)
        leg = leg._replace(darts=with_item(leg.darts, side, leg.darts[side] + visit.darts))
        if self.judge.round_names:
            line = (leg.round, side, visit.score - self.judge.score(visit.before.leg, side))
            kept = (len(self.judge.round_names) + _FURTHER_ROUNDS_ON_CARD) * len(self.sides)
            leg = leg._replace(card=(*leg.card[-kept:], line))
        visit = visit._replace(ended=True, won_outright=outright)
        tallies = with_item(state.tallies, visit.player, add_visit(state.tallies[visit.player], visit))
        state = state._replace(leg=leg, tallies=tallies, latest=visit)
        return self.pass_turn(state) if winners is None else self._end_leg(state, winners)

    def pass_turn(self, state: State) -> State:
        """On to the next side that still throws, judging the round if that ends one."""
        leg = state.leg
        while True:
            slot = self.lineup.after(leg.slot)
            if self.lineup.side_at(slot) == self.lineup.side_at(leg.opener):
                leg, winners = self.judge.end_round(leg)
                if winners is not None:
                    return self._end_leg(state._replace(leg=leg), winners)
                at_limit = leg.round == self.round_limit
                leg = leg._replace(at_round_limit=at_limit, round=leg.round + (not at_limit))
            leg = leg._replace(slot=slot)
            side = self.lineup.side_at(slot)
            if side not in leg.out and side not in leg.done:
                return state._replace(leg=leg)

    def drop_leg(self, state: State) -> State:
        """Leave a leg that nobody has won. It does not count towards a fixed number of legs."""
        standing = state.standing._replace(leg=state.standing.leg + 1)
        return state._replace(leg=self._new_leg(self.lineup.after(state.leg.opener)), standing=standing)

    def _end_early(self, state: State, visit: Visit) -> State:
        if self.rule_set.last_dart_counts:
            if not visit.landed:
                raise IllegalAction("the last dart counts here, so give one first, even a MISS", reason="no-dart-yet")
            return self.end_visit(state._replace(latest=visit))
        state = self._score(state, visit, MISS, visit.throws)
        while state.open_visit:
            state = self._score(state, state.open_visit, MISS, visit.throws)
        return state

    def _score(self, state: State, visit: Visit, throw: Dart | Total, throws: tuple[Throw, ...]) -> State:
        leg, side = state.leg, self.lineup.side_at(visit.slot)
        context = self.context(leg, side, visit)
        if isinstance(throw, Dart):
            outcome = self.rule_set.apply_throw(leg.states[side], throw, context)
            darts, landed = visit.darts + 1, (*visit.landed, throw)
        elif visit.landed and throw.points is not None:
            raise IllegalAction(
                "a total stands for a whole visit, and this one has begun; enter its other darts", reason="visit-begun"
            )
        else:
            assert self.rule_set.apply_total, "the notation reads totals only for a rule set that takes them"
            outcome = self.rule_set.apply_total(leg.states[side], throw, context)
            darts, landed = visit.darts + throw.darts, visit.landed
        leg, winners = self.judge.apply(leg, side, outcome, visit.before.leg)
        visit = self._noting(visit, leg, outcome, darts, throws, landed)
        state = state._replace(leg=leg, latest=visit)
        stops = outcome.out or outcome.done or outcome.ends_visit or isinstance(throw, Total)
        if winners is not None or stops or visit.darts == DARTS_IN_A_VISIT:
            return self.end_visit(state, winners)
        return state

    def _noting(
        self, visit: Visit, leg: Leg, outcome: Outcome, darts: int, throws: tuple[Throw, ...], landed: tuple[Dart, ...]
    ) -> Visit:
        bust = outcome.bust or visit.bust
        return visit._replace(
            throws=throws,
            landed=landed,
            darts=DARTS_IN_A_VISIT if bust else darts,
            points=0 if bust else visit.points + outcome.points,
            counts=add_counts(visit.counts, outcome.counts),
            score=self.judge.score(leg, self.lineup.side_at(visit.slot)),
            after=leg,
            call=outcome.call or visit.call,
            bust=bust,
        )

    def _end_leg(self, state: State, winners: tuple[int, ...]) -> State:
        assert state.latest
        visit = state.latest._replace(leg_winners=winners, after=state.leg)
        can_be_lost = self.judge.revision > 1 and (len(self.sides) == 1 or self.rule_set.is_practice)
        if can_be_lost and not winners:
            standing = self.distance.after_leg_lost(state.standing)
        else:
            standing = self.distance.after_leg(state.standing, winners)
        state = state._replace(standing=standing, tallies=self._tallies_after_leg(state, visit), latest=visit)
        if standing.ending:
            return state
        if standing.leg == 1:
            opener = self.lineup.after(state.set_opener)
            return state._replace(leg=self._new_leg(opener), set_opener=opener)
        return state._replace(leg=self._new_leg(self.lineup.after(state.leg.opener)))

    def _tallies_after_leg(self, state: State, last: Visit) -> tuple[Tally, ...]:
        tallies = []
        for player, tally in enumerate(state.tallies):
            side = self.lineup.side_of[player]
            tally = add_leg_played(tally, self.judge.score(state.leg, side))
            if side in (last.leg_winners or ()):
                darts = None if last.on_the_bull else state.leg.darts[side]
                tally = add_leg_won(tally, darts, last.points if darts is not None and player == last.player else None)
            tallies.append(tally)
        return tuple(tallies)

    def _new_leg(self, opener: int) -> Leg:
        return self.judge.awaiting_set_up(Leg(self.judge.first_states, (0,) * len(self.sides), opener, opener))
