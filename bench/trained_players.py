"""`hard` against release 0.1.0's `hard`, which is taken from this repository's history and runs in another process.

Half the sides play each way, and they change places after each game, which is then played again with the same throws.
Each throw's luck, by the trained player's estimate, is taken off the result. That averages zero however good the
estimate is, and removes most of the noise. With `--table` the luck is exact, and only the mistakes are left.
"""

import argparse
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from race_players import open_judge
from simulate_speed import unpack_release

from chalker import Match
from chalker.analysis.compiled.hard import ROOM_FOR_HARD, best_move
from chalker.analysis.compiled.network import estimate, new_mind
from chalker.analysis.compiled.position import MOVE, copy, load_state, new_positions
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.compiled.turn import throw
from chalker.analysis.native import lean_kernel
from chalker.race import rulebook
from chalker.race.computer.players import choose
from chalker.race.computer.trained import player_for
from chalker.race.referee.engine import engine_for

MOST_THROWS = 3000
STUDENT = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57, 6: 2.45, 8: 2.31, 10: 2.23, 15: 2.13, 30: 2.04, 60: 2.0}
"""By degrees of freedom, the standard errors in half of a 95% interval."""
OLD_HARD = """
import sys
from chalker import Match, __version__

assert __version__ == "0.1.0"
seats = len(Match(sys.argv[1]).view()["players"])
for line in map(str.strip, sys.stdin):
    if line == "start":
        match = Match(sys.argv[1], computers=["hard"] * seats, seed=1)
    elif line == "choose":
        print(match.computer_action(), flush=True)
    else:
        match.play(line)
"""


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


class OldHard:
    """It is told each action, and answers with its own when it is asked."""

    def __init__(self, source, game):
        command = [sys.executable, "-c", OLD_HARD, game]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(source)}, text=True, **pipes)

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def choose(self):
        self.tell("choose")
        return self.process.stdout.readline().strip()


class Duel:
    def __init__(self, spec, old, judge):
        self.judge = judge
        self.engine, self.rules, self.old = engine_for(spec), compile_rules(spec), old
        self.rng = random.Random(1)
        self.position, after = new_positions(self.rules, 2)
        mind, room = new_mind(self.rules, player_for(spec)), new_positions(self.rules, ROOM_FOR_HARD)
        self.tools = (self.rules, self.position, after, mind, room, np.zeros(1, np.bool_))

    def pair(self, seed):
        """The new sides' share of two games, in which a draw counts a half."""
        sides = self.rules.sides
        return 0.5 + sum(self.lead(np.array([(-1.0) ** (side + n) for side in range(sides)]), seed) for n in (0, 1)) / 4

    def lead(self, stakes, seed):
        """1 if a new side wins and -1 if another does, less the luck."""
        engine, state, luck = self.engine, self.engine.start(), 0.0
        dice = [random.Random(f"{seed} {seat}") for seat in range(self.rules.seats)]
        self.old.tell("start")
        for _ in range(MOST_THROWS):
            thrown = engine.random_throw(dice[state.turn].random())
            luck += self.luck(state, thrown, stakes)
            state = engine.throw(state, thrown)
            self.old.tell(thrown.action)
            while state.moves:
                state = self.move(state, is_new=bool(stakes[self.rules.side[state.turn]] > 0))
            if state.winners is not None:
                break
        return (stakes[self.rules.side[state.winners[0]]] if state.winners else 0) - luck

    def luck(self, state, thrown, stakes):
        if self.judge:
            before, after = map(self.judge.win_chances, (state, self.engine.throw(state, thrown)))
            return stakes @ np.subtract(after, before)
        load_state(self.rules, self.position, state)
        return luck_of(*self.tools, stakes, self.engine.throws.index(thrown))

    def move(self, state, is_new):
        options = dict(self.engine.options(state, test_for_draw=True))
        if len(options) == 1:
            (action,) = options
        else:
            action = choose(self.engine, state, "hard", self.rng) if is_new else self.old.choose()
        self.old.tell(action)
        return options[action]


def summary(shares):
    errors = STUDENT[max(degrees for degrees in STUDENT if degrees < len(shares))]
    margin = errors * statistics.stdev(shares) / math.sqrt(len(shares))
    return f"wins {statistics.fmean(shares):.1%} ± {100 * margin:.1f} of {2 * len(shares)} games"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="each a game that 0.1.0 has")
    parser.add_argument("--seconds", type=float, default=240, help="for each")
    parser.add_argument("--table", help="from chalker solve, for one game")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source = unpack_release(Path(folder))
        for game in args.games:
            judge = args.table and open_judge(args.table, Match(game))
            duel, shares = Duel(rulebook.load(game).spec, OldHard(source, game), judge), []
            luck_of.prepare(*duel.tools, np.zeros(1), 0)
            end = time.monotonic() + args.seconds
            with duel.old.process:
                while len(shares) < 2 or time.monotonic() < end:
                    shares.append(duel.pair(f"{args.seed} {len(shares)}"))
            print(f"{game}: {summary(shares)}", flush=True)


if __name__ == "__main__":
    main()
