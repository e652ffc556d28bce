"""The search of a trained player, whose estimate is good at any point of a turn and so can be cut off anywhere."""

from collections import defaultdict
from dataclasses import replace
from math import sqrt

from chalker.race.computer.search import Estimate, OutOfWork, Plan, Search
from chalker.race.referee.engine import STALL, Engine
from chalker.race.state import State

_MOST_PLANS = 5
_DOUBT = 0.12
"""How far behind the best a plan may look, before any search, and still be looked into."""
_LEAST_LIKELY = 1e-4
_PRICE_OF_A_SEAT = 4
"""The work that the network adds to each estimate."""

_Leaf = tuple[int, State, float]
"""A plan's number, a state that can follow it, and the estimate of the searching seat's chance there."""


class LikeliestFirst(Search):
    """Replaces the estimate of each state by the mean of those after its throws, the likeliest states first.

    Plans are compared only when all have been searched down to the same likelihood.
    """

    def __init__(self, engine: Engine, estimate: Estimate, work: int) -> None:
        super().__init__(engine, estimate, work)
        self._price += _PRICE_OF_A_SEAT * len(engine.spec.seats)

    def best(self, state: State) -> Plan:
        seat, plans = state.turn, self.plans(state)[:_MOST_PLANS]
        chances = {number: plan.chances[seat] for number, plan in enumerate(plans)}
        leaves: dict[float, list[_Leaf]] = defaultdict(list)
        leaves[1.0] = [(number, plans[number].end, chance) for number, chance in chances.items()]
        known: dict[object, list[tuple[State, float]]] = {}
        while leaves and (likelihood := max(leaves)) > _LEAST_LIKELY:
            bar = max(chances.values()) - _DOUBT * sqrt(likelihood)
            chances = {number: chance for number, chance in chances.items() if chance > bar}
            if len({plans[number].action for number in chances}) == 1:
                break
            deeper = dict(chances)
            try:
                for number, leaf, chance in leaves.pop(likelihood):
                    if number not in chances or leaf.winners is not None:
                        continue
                    if (key := (leaf.position, leaf.hand, leaf.owed, leaf.streak, bool(leaf.moves))) not in known:
                        known[key] = self._after_each_throw(leaf, seat)
                    self._spend(len(known[key]))
                    deeper[number] -= likelihood * chance
                    for throw, (after, chance_after) in zip(self._engine.throws, known[key], strict=True):
                        deeper[number] += likelihood * throw.chance * chance_after
                        leaves[round(likelihood * throw.chance, 12)].append((number, after, chance_after))
            except OutOfWork:
                break
            chances = deeper
        return plans[max(chances, key=chances.__getitem__)]

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise OutOfWork

    def _after_each_throw(self, state: State, seat: int) -> list[tuple[State, float]]:
        if state.moves:
            state, chances = self._play_hand(state)
            if state.winners is not None:
                return [(state, chances[seat])] * len(self._engine.throws)
        if (state.quiet + 1) % STALL == 0:
            state = replace(state, quiet=0)  # A search has no time to look for endless games.
        found = []
        for throw in self._engine.throws:
            self._spend(self._price // 2)
            after = self._engine.throw(state, throw)
            after, chances = self._play_hand(after) if after.moves else (after, self.estimate(after))
            found.append((after, chances[seat]))
        return found
