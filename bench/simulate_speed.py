"""Random games a second under `simulate`, side by side with its peers in alternating rounds.

One core is timed by the processor's clock. Two cores are timed by the wall clock, and need a quiet machine.
OpenSpiel is `pip install open_spiel`. Release 0.1.0 is taken from this repository's history, or from `--release`.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from chalker import Match
from chalker.analysis import simulate
from chalker.analysis.machine import count_cores
from chalker.race.rulebook import BUILT_IN

TARGET_ROYALUR = 1200
TARGET_MATCH = 50
TARGET_TWO_CORES = 1.7
TARGET_OPEN_SPIEL = 8
TARGET_RELEASE = 2
RELEASE = "b165e1a"
RUN = """
import json, sys, time
from chalker.analysis import simulate

game, games, options = json.loads(sys.argv[1])
simulate(game, 1, workers=1, **options)
start = time.process_time()
result = simulate(game, games, seed=1, workers=1, **options)
rate = games / (time.process_time() - start)
counts = result.wins, result.draws, result.lengths, result.captures, result.landings_by_cell, result.captures_by_cell
print(json.dumps([rate, result.mean_throws, counts]))
"""


def one_at_a_time(play, seconds):
    """A peer's rate. It plays whole games until the time is up."""
    rng = random.Random(1)

    def rate():
        start, games = time.process_time(), 0
        while time.process_time() - start < seconds:
            play(rng)
            games += 1
        return games / (time.process_time() - start)

    return rate


def through_match(name):
    def play(rng):
        match = Match(name)
        while actions := match.legal_actions():
            match.play(rng.choice(actions))

    return play


def simulated(name, seconds, workers=1, clock=time.process_time):
    """Our rate, with all that a call to `simulate` costs once its code is compiled."""
    games = int(5000 * seconds / simulate(name, 5000, workers=1).seconds)

    def rate():
        start = clock()
        simulate(name, games, workers=workers)
        return games / (clock() - start)

    return rate


def ordinary_run(game, games, source=None, **options):
    """Games a second, throws a game and all the counts, from a process of its own."""
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, "-c", RUN, json.dumps([game, games, options])]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def open_spiel_playouts(games):
    """The rate of its C++ playouts: one simulation of a search, from after the first throw, plays them all."""
    import pyspiel

    game = pyspiel.load_game("maedn(players=4)")
    state = game.new_initial_state()
    state.apply_action(state.chance_outcomes()[0][0])
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 1), 2.0, 1, 100, False, 1, False)
    start = time.process_time()
    bot.mcts_search(state)
    return games / (time.process_time() - start)


def open_spiel_throws(games=1000):
    """The throws in a game, which its playouts do not report."""
    import pyspiel

    game, rng, throws = pyspiel.load_game("maedn(players=4)"), random.Random(1), 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            throws += state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return throws / games


def against_open_spiel(games, rounds):
    """OpenSpiel gives one try for a six, so its games are a tenth shorter than the usual ones."""
    their_throws = open_spiel_throws()
    for label, options in {"Mensch": {}, "Mensch, one try,": {"oneTry": True}}.items():
        runs = [(ordinary_run("Mensch", games, **options), open_spiel_playouts(games // 20)) for _ in range(rounds)]
        pairs = [(ours[0], theirs) for ours, theirs in runs]
        yield report(f"{label} against OpenSpiel", pairs, TARGET_OPEN_SPIEL)
        report_throws(pairs, runs[0][0][1], their_throws)


def against_release(games, rounds, source):
    with tempfile.TemporaryDirectory() as folder:
        source = source or unpack_release(Path(folder))
        for name in ("Senet", "Pachisi", "Chaupar", "Ludo", "Ur"):
            runs = [(ordinary_run(name, games), ordinary_run(name, games, source)) for _ in range(rounds)]
            pairs = [(ours[0], theirs[0]) for ours, theirs in runs]
            yield report(f"{name} against 0.1.0", pairs, 0 if name == "Ur" else TARGET_RELEASE)
            ours, theirs = runs[0]
            report_throws(pairs, ours[1], theirs[1])
            print(f"  every count is {'the same' if ours[2] == theirs[2] else 'NOT THE SAME'}")
            yield ours[2] == theirs[2]


def unpack_release(folder):
    archive = folder / "release.zip"
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=Path(__file__).parents[1], check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder / "src"


def report_throws(pairs, our_throws, their_throws):
    report("  throws a game", [(our_throws, their_throws)])
    report("  throws a second", [(mine * our_throws, other * their_throws) for mine, other in pairs])


def compare(label, ours, theirs, target, rounds):
    ours(), theirs()  # Both sides' caches fill.
    return report(label, [(ours(), theirs()) for _ in range(rounds)], target)


def report(label, pairs, target=0):
    ratio = statistics.median(mine / other for mine, other in pairs)
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    verdict = f"{target:8}{'' if ratio >= target else '  MISSED'}" if target else ""
    print(f"{label:36}{mine:12,.0f}{other:12,.0f}{ratio:10,.2f}{verdict}", flush=True)
    return ratio >= target


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each side in each round")
    parser.add_argument("--only", choices=["royalur", "match", "cores", "openspiel", "release"], nargs="+")
    parser.add_argument("--games", type=int, default=100_000, help="in each run against OpenSpiel and 0.1.0")
    parser.add_argument("--runs", type=int, default=1, help="of each of those")
    parser.add_argument("--release", type=Path, help="the src folder of release 0.1.0")
    args = parser.parse_args()
    seconds, met = args.seconds, []

    def wants(part):
        return args.only is None or part in args.only

    print(f"{'Games a second':36}{'simulate':>12}{'peer':>12}{'ratio':>10}{'target':>8}")
    if wants("royalur"):
        from match_speed import royalur_game

        sides = simulated("Ur", seconds), one_at_a_time(royalur_game, seconds)
        met.append(compare("Ur against royalur", *sides, TARGET_ROYALUR, args.rounds))
    for name in BUILT_IN if wants("match") else ():
        sides = simulated(name, seconds), one_at_a_time(through_match(name), seconds)
        met.append(compare(f"{name} against Match", *sides, TARGET_MATCH, args.rounds))
    for name in ("Ur", "Senet") if wants("cores") and count_cores() > 1 else ():
        sides = (simulated(name, 4 * seconds, workers, time.perf_counter) for workers in (2, 1))
        met.append(compare(f"{name}, two cores against one", *sides, TARGET_TWO_CORES, args.rounds))
    if wants("openspiel"):
        met += against_open_spiel(args.games, args.runs)
    if wants("release"):
        met += against_release(args.games, args.runs, args.release)
    return 0 if all(met) else "a target was missed"


if __name__ == "__main__":
    sys.exit(main())
