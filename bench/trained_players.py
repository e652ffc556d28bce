"""`hard` with its trained player against `hard` without, which is how release 0.1.0 played all games but Ur.

Half the sides play each way, and they change places after each game, which is then played again with the same throws.
Each throw's luck, by the trained player's estimate, is taken off the result. That averages zero however good the
estimate is, and removes most of the noise.
"""

import argparse
import math
import random
import statistics
import time

import numpy as np

from chalker.analysis.compiled.hard import ROOM_FOR_HARD, best_move
from chalker.analysis.compiled.network import estimate, new_mind
from chalker.analysis.compiled.position import MOVE, copy, load_state, new_positions
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.compiled.turn import throw
from chalker.analysis.native import lean_kernel
from chalker.race import rulebook
from chalker.race.computer.judgement import Judgement
from chalker.race.computer.likeliest_first import LikeliestFirst
from chalker.race.computer.players import WORK, best_estimate
from chalker.race.computer.search import Search
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import engine_for

MOST_THROWS = 3000
STUDENT = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57, 6: 2.45, 8: 2.31, 10: 2.23, 15: 2.13, 30: 2.04, 60: 2.0}
"""By degrees of freedom, the standard errors in half of a 95% interval."""


@lean_kernel
def luck_of(rules, position, after, mind, room, stop, stakes, thrown):
    luck = 0.0
    for tried in range(rules.throws):
        copy(rules, after, position)
        throw(rules, after, tried)
        if after.phase == MOVE:
            best_move(rules, after, mind, room, stop)
            chances = mind.network.best_chances
        else:
            estimate(rules, after, mind.facts, mind.sight, mind.network)
            chances = mind.network.chances
        for side in range(rules.sides):
            luck += stakes[side] * chances[side] * ((tried == thrown) - rules.chance[tried])
    return luck


class Duel:
    def __init__(self, spec, searches):
        self.engine, self.rules, self.searches = engine_for(spec), compile_rules(spec), searches
        self.players = (Search, Judgement(self.engine).chances), (LikeliestFirst, best_estimate(self.engine))
        self.position, after = new_positions(self.rules, 2)
        mind, room = new_mind(self.rules, player_for(spec)), new_positions(self.rules, ROOM_FOR_HARD)
        self.tools = (self.rules, self.position, after, mind, room, np.zeros(1, np.bool_))

    def pair(self, seed):
        """The trained sides' share of two games, in which a draw counts a half."""
        sides = self.rules.sides
        return 0.5 + sum(self.lead(np.array([(-1.0) ** (side + n) for side in range(sides)]), seed) for n in (0, 1)) / 4

    def lead(self, stakes, seed):
        """1 if a trained side wins and -1 if another does, less the luck."""
        engine, state, luck = self.engine, self.engine.start(), 0.0
        dice = [random.Random(f"{seed} {seat}") for seat in range(self.rules.seats)]
        for _ in range(MOST_THROWS):
            thrown = engine.random_throw(dice[state.turn].random())
            load_state(self.rules, self.position, state)
            luck += luck_of(*self.tools, stakes, engine.throws.index(thrown))
            state = engine.throw(state, thrown)
            while state.moves:
                state = self.move(state, is_trained=bool(stakes[self.rules.side[state.turn]] > 0))
            if state.winners is not None:
                break
        return (stakes[self.rules.side[state.winners[0]]] if state.winners else 0) - luck

    def move(self, state, is_trained):
        moves = {move.action: move for move in state.moves}
        if len(moves) == 1 and not self.engine.spec.may_decline:
            return self.engine.move(state, state.moves[0])
        kind, chances = self.players[is_trained]
        search = kind(self.engine, chances, WORK)
        action = (search.best(state) if self.searches else search.plans(state)[0]).action
        return self.engine.move(state, moves[action]) if action in moves else self.engine.decline(state)


def summary(shares):
    errors = STUDENT[max(degrees for degrees in STUDENT if degrees < len(shares))]
    margin = errors * statistics.stdev(shares) / math.sqrt(len(shares))
    return f"wins {statistics.fmean(shares):.1%} ± {100 * margin:.1f} of {2 * len(shares)} games"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="each a name, or NAME:OPTION=NUMBER, as in Ludo:seats=2")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time for each")
    parser.add_argument("--search", action=argparse.BooleanOptionalAction, default=True, help="beyond the hand")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game in args.games:
        name, *settings = game.split(":")
        options = {key: int(value) if value else True for key, _, value in (each.partition("=") for each in settings)}
        duel, shares = Duel(rulebook.load(name, options).spec, args.search), []
        luck_of.prepare(*duel.tools, np.zeros(1), 0)
        end = time.process_time() + args.seconds
        while len(shares) < 2 or time.process_time() < end:
            shares.append(duel.pair(f"{args.seed} {len(shares)}"))
        print(f"{game}: {summary(shares)}", flush=True)


if __name__ == "__main__":
    main()
