"""What `hard` gains on each choice over an older `hard`, in games that are too large to solve.

Both choose in positions from games between `medium` players. Where they differ, both moves are played out to the end
many times in native code, with the same throws. Each throw's luck, by the trained player's estimate, is taken off the
result: that averages zero however good the estimate is, and removes most of the noise.
"""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys

import numpy as np

from chalker import Match
from chalker.analysis.compiled.chance import STRIDE, scramble, stream_of, weighted
from chalker.analysis.compiled.draws import judge, new_scratch
from chalker.analysis.compiled.hard import ROOM_FOR_HARD, best_move, make
from chalker.analysis.compiled.network import estimate, new_mind
from chalker.analysis.compiled.position import MOVE, OVER, copy, load_state, new_positions
from chalker.analysis.compiled.tables import compile_rules
from chalker.analysis.compiled.turn import throw
from chalker.analysis.native import lean_kernel
from chalker.match import timeline_of
from chalker.race.computer.judgement import Judgement
from chalker.race.computer.players import WORK, best_plan
from chalker.race.computer.search import Search
from chalker.race.computer.trained import player_for

MOST_THROWS = 3000
ASK_RELEASE = """
import json, sys, chalker
game, logs = json.load(sys.stdin)
for log in logs:
    match = chalker.Match(game)
    for action in log:
        match.play(action)
    print(match.hint()["action"])
"""


@lean_kernel
def play_out(rules, positions, mind, scratch, room, stop, side, key, game):
    """The side's result from the first of the positions, less its luck."""
    position, after = positions[1], positions[2]
    copy(rules, position, positions[0])
    stream, luck = stream_of(key, game), 0.0
    for _ in range(MOST_THROWS):
        while position.phase == MOVE:
            make(rules, position, best_move(rules, position, mind, room, stop))
            judge(rules, position, scratch)
        if position.phase == OVER:
            return (position.winner == side) - luck
        stream += STRIDE
        thrown = weighted(scramble(stream), rules.throws, rules.threshold, rules.outcome)
        for tried in range(rules.throws):
            copy(rules, after, position)
            throw(rules, after, tried)
            if after.phase == MOVE:
                best_move(rules, after, mind, room, stop)
                chance = mind.network.best_chances[side]
            else:
                estimate(rules, after, mind.facts, mind.sight, mind.network)
                chance = mind.network.chances[side]
            luck += chance * ((tried == thrown) - rules.chance[tried])
        throw(rules, position, thrown)
    return -luck


def sample(game, seats, count, rng):
    """States with a choice, each with the actions that led to it."""
    found = []
    while len(found) < 8 * count:
        players = [f"P{seat}" for seat in range(seats or len(Match(game).view()["players"]))]
        match = Match(game, players, computers=["medium"] * len(players), seed=rng.getrandbits(32))
        timeline = timeline_of(match)
        while action := match.computer_action():
            if len(match.legal_actions()) > 1:
                found.append((timeline.state, [entry.action for entry in timeline.entries]))
            match.play(action)
    return timeline.rules, rng.sample(found, count)


def older_choices(game, engine, choices, release):
    if release is None:
        judgement = Judgement(engine).chances
        return [Search(engine, judgement, WORK).best(state).action for state, _ in choices]
    question = json.dumps([game, [log for _, log in choices]])
    environment = os.environ | {"PYTHONPATH": release}
    return subprocess.check_output(
        [sys.executable, "-c", ASK_RELEASE], input=question, env=environment, text=True
    ).split()


def gains(game, args):
    rng = random.Random(args.seed)
    plain, choices = sample(game, args.seats, args.choices, rng)
    rules = compile_rules(plain.spec)
    mind, positions = new_mind(rules, player_for(plain.spec)), new_positions(rules, 3)
    tools = (rules, positions, mind, new_scratch(rules), new_positions(rules, ROOM_FOR_HARD), np.zeros(1, np.bool_))

    def result(state, action, key, number):
        load_state(rules, positions[0], plain.apply(state, action, None))
        return play_out(*tools, int(rules.side[state.turn]), key, number)

    for (state, _), old in zip(choices, older_choices(game, plain.engine, choices, args.release), strict=True):
        new, key, pairs = best_plan(plain.engine, state).action, np.uint64(rng.getrandbits(64)), []
        mind.network.work = 0
        while new != old and mind.network.work < args.work and len(pairs) < 1000:
            pairs.append(result(state, new, key, len(pairs)) - result(state, old, key, len(pairs)))
        yield new != old, 100 * statistics.fmean(pairs or [0])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    older = parser.add_mutually_exclusive_group()
    older.add_argument("--release", help="an older release's src folder; by default, today's hard without its training")
    older.add_argument("--seats", type=int)
    parser.add_argument("--choices", type=int, default=150)
    parser.add_argument("--work", type=float, default=1e7, help="for playing out each pair of moves")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game in args.games:
        differs, gained = zip(*gains(game, args), strict=True)
        margin = 1.96 * statistics.stdev(gained) / math.sqrt(len(gained))
        print(
            f"{game}: differs in {sum(differs)} of {len(gained)} choices, "
            f"and gains {statistics.fmean(gained):+.3f} ± {margin:.3f} points a choice",
            flush=True,
        )


if __name__ == "__main__":
    main()
