"""A slow solver that shares nothing with the real ones: it walks every state of a Match, then iterates."""

import math

import numpy as np

from chalker.match import timeline_of


class TooLarge(Exception):
    pass


class BruteForce:
    """`observe(match)` is called once in each state. `pairs()` gives its results beside the true win chances."""

    def __init__(self, match, observe, most_states=4000):
        self.match, self.observe, self.most_states = match, observe, most_states
        self.spec = timeline_of(match).rules.spec
        throw = self.spec.throw
        self.bank = throw.bank
        self.again = {each.action: each.chance for each in timeline_of(match).rules.engine.throws if each.again}
        self.longest_hand = math.inf
        if throw.bank and self.again:
            dice = len(throw.dice) if throw.split else 1
            self.longest_hand = dice * math.ceil(math.log(1e-7) / math.log(sum(self.again.values())))
        self.numbers, self.states, self.links, self.seen = {}, [], [], []
        self._walk()
        self.chances = np.stack([self._sure_chance(seat) for seat in (0, 1)], axis=1)

    def _visit(self):
        state = timeline_of(self.match).state
        captured = state.captured if self.spec.capture_to_finish or self.spec.capture_gate else None
        key = state.pieces, state.turn, captured, state.hand, state.owed, state.streak, bool(state.moves), state.winners
        key += (state.skips, state.tries, state.moves and state.thrown.throw.faces)
        if key in self.numbers:
            return self.numbers[key], None
        if len(self.states) == self.most_states:
            raise TooLarge
        self.numbers[key] = len(self.states)
        self.states.append(state)
        self.links.append([])
        # Longer hands are near enough to the cut for it to show.
        self.seen.append(self.observe(self.match) if not self.bank or len(state.hand) <= 2 else None)
        actions = self.match.chances() or dict.fromkeys(self.match.legal_actions(), 1.0)
        if len(state.hand) >= self.longest_hand:
            actions = {action: chance for action, chance in actions.items() if action not in self.again}
        total = 1 if state.moves else sum(actions.values())
        return self.numbers[key], [(action, chance / total) for action, chance in actions.items()]

    def _walk(self):
        path = [self._visit()]
        while path:
            number, actions = path[-1]
            if not actions:
                path.pop()
                if path:
                    self.match.undo()
                continue
            action, chance = actions.pop()
            self.match.play(action)
            path.append(self._visit())
            self.links[number].append((path[-1][0], chance))

    def _sure_chance(self, seat):
        """The most that the seat can make sure of: the least fixed point, so endless play is no win."""
        links = [each or [(number, 1.0)] for number, each in enumerate(self.links)]
        starts = np.cumsum([0, *map(len, links)])[:-1]
        targets, weights = (np.array([link[part] for each in links for link in each]) for part in (0, 1))
        moving = np.array([bool(state.moves) for state in self.states])
        mine = np.array([state.turn == seat for state in self.states])
        values = np.array([float(seat in (state.winners or ())) for state in self.states])
        while True:
            after = values[targets]
            chosen = np.where(mine, np.maximum.reduceat(after, starts), np.minimum.reduceat(after, starts))
            values, old = np.where(moving, chosen, np.add.reduceat(after * weights, starts)), values
            if np.abs(values - old).max() < 1e-13:
                return values

    def pairs(self):
        return [(seen, truth) for seen, truth in zip(self.seen, self.chances.tolist(), strict=True) if seen is not None]

    def worst_error(self):
        return max(abs(np.subtract(seen, truth)).max() for seen, truth in self.pairs())
