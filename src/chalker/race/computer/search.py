"""Expectimax over the coming throws, with its work bounded by a count so that its answer never depends on the clock."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from chalker.race.referee.engine import STALL, Engine
from chalker.race.state import State

Estimate = Callable[[State], list[float]]
MAX_DEPTH = 6
_WIDTHS = (6, 4, 3)
"""How many plans stay in the running at depth 1, at depth 2 and from then on."""
_OUT_OF_REACH = 0.08
"""A plan this far behind the best one's chance is not looked into."""
_LONGEST_PLAN = 8
_LONGEST_BANK = 2


class Plan(NamedTuple):
    """A way to play the hand: its first action, where it ends, and each seat's chance of winning from there."""

    action: str
    end: State
    chances: list[float]


class OutOfWork(Exception):
    pass


class Search:
    """Inside the tree each seat takes the move that looks best at once, and only that move is searched on."""

    def __init__(self, engine: Engine, estimate: Estimate, work: int) -> None:
        """A unit of `work` is one piece in one position, and takes one to three microseconds."""
        self._engine = engine
        self._estimate = estimate
        self._work = work
        self._price = 6 + sum(map(len, engine.legality.finished))

    def estimate(self, state: State) -> list[float]:
        self._work -= self._price + len(state.moves)
        if state.winners is None:
            return self._estimate(state)
        return [float(seat in state.winners) for seat in range(len(state.pieces))]

    def first_looks(self, state: State) -> list[Plan]:
        """Each legal action, judged by the position just after it. Only an enormous hand is cut short."""
        plans = []
        for action, after in self._engine.options(state, test_for_draw=True):
            plans.append(Plan(action, after, self.estimate(after)))
            if self._work < 0:
                break
        return _best_first(plans, state.turn)

    def plans(self, state: State) -> list[Plan]:
        """The distinct ways to play the whole hand, best first, as far as the work allows."""
        seat, firsts = state.turn, self.first_looks(state)
        done, going = [plan for plan in firsts if not plan.end.moves], [plan for plan in firsts if plan.end.moves]
        for _ in range(_LONGEST_PLAN):
            found: dict[object, Plan] = {}
            for plan in going:
                if self._work < 0:
                    return _best_first(done + going, seat)
                for _, after in self._engine.options(plan.end):
                    self._work -= self._price // 2
                    if (key := (after.position, after.hand, after.owed)) not in found:
                        found[key] = Plan(plan.action, after, self.estimate(after))
            done += (plan for plan in found.values() if not plan.end.moves)
            going = _best_first([plan for plan in found.values() if plan.end.moves], seat)
            del going[max(1, self._work // (40 * self._price)) :]
        return _best_first(list({plan.end.position: plan for plan in reversed(done + going)}.values())[::-1], seat)

    def best(self, state: State) -> Plan:
        """The best plan, by the deepest search that the work allows."""
        seat, plans = state.turn, self.plans(state)
        for depth in range(1, MAX_DEPTH + 1):
            bar = plans[0].chances[seat] - _OUT_OF_REACH
            plans = [plan for plan in plans[: _WIDTHS[min(depth, len(_WIDTHS)) - 1]] if plan.chances[seat] > bar]
            if len({plan.action for plan in plans}) == 1 or not (deeper := self._deepened(plans, depth)):
                break
            plans = _best_first(deeper, seat)
        return plans[0]

    def _deepened(self, plans: list[Plan], depth: int) -> list[Plan] | None:
        """The plans judged `depth` throws further on; None if the work runs out."""
        try:
            return [plan._replace(chances=self._expected(plan.end, depth)) for plan in plans]
        except OutOfWork:
            return None

    def _expected(self, state: State, depth: int) -> list[float]:
        if state.moves:
            state, _ = self._play_hand(state)
        if state.winners is not None:
            return self.estimate(state)
        if (state.quiet + 1) % STALL == 0:
            state = replace(state, quiet=0)  # A search has no time to look for endless games.
        expected = [0.0] * len(state.pieces)
        for throw in self._engine.throws:
            if self._work < 0:
                raise OutOfWork
            if throw.again and len(state.hand) >= _LONGEST_BANK:
                chances = self.estimate(replace(state, hand=state.hand + throw.hand))
            else:
                chances = self._after_throw(self._engine.throw(state, throw), depth)
            expected = [total + throw.chance * chance for total, chance in zip(expected, chances, strict=True)]
        return expected

    def _after_throw(self, state: State, depth: int) -> list[float]:
        self._work -= self._price // 2
        if state.hand and not state.moves:
            return self._expected(state, depth)
        state, chances = self._play_hand(state) if state.moves else (state, self.estimate(state))
        return self._expected(state, depth - 1) if depth > 1 else chances

    def _play_hand(self, state: State) -> tuple[State, list[float]]:
        seat = state.turn
        while True:
            if self._work < len(state.moves) * self._price:
                raise OutOfWork
            looks = ((after, self.estimate(after)) for _, after in self._engine.options(state))
            state, chances = max(looks, key=lambda look: look[1][seat])
            if not state.moves:
                return state, chances


def _best_first(plans: list[Plan], seat: int) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.chances[seat])
