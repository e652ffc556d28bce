"""Random games of Ur a second through `Match`, against PyPI's `royalur`, in alternating rounds."""

import argparse
import random
import statistics
import sys
import time

import royalur

from chalker import Match

TARGET = 2


def royalur_game(rng):
    game = royalur.Game.create_finkel()
    while not game.is_finished():
        if game.is_waiting_for_roll():
            game.roll_dice()
        else:
            game.make_move(rng.choice(game.find_available_moves()))


def match_game(rng, seed=None):
    match = Match("Ur", seed=seed)
    while actions := match.legal_actions():
        match.play(rng.choice(actions))


def seeded_game(rng):
    match_game(rng, rng.randrange(1 << 32))


def viewed_game(rng):
    match = Match("Ur")
    while not match.view()["over"]:
        match.play(rng.choice(match.legal_actions()))


CONTENDERS = {
    "royalur": royalur_game,
    "Match": match_game,
    "Match, seeded": seeded_game,
    "Match, with view() at every action": viewed_game,
}


def games_a_second(play, games, rng):
    start = time.process_time()
    for _ in range(games):
        play(rng)
    return games / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--games", type=int, default=40, help="for each contender in each round")
    args = parser.parse_args()
    rng = random.Random(1)
    for play in CONTENDERS.values():
        play(rng)
    rounds = [
        {name: games_a_second(play, args.games, rng) for name, play in CONTENDERS.items()} for _ in range(args.rounds)
    ]
    ratios = {name: statistics.median(each[name] / each["royalur"] for each in rounds) for name in CONTENDERS}
    for name, ratio in ratios.items():
        print(f"{name:36}{statistics.median(each[name] for each in rounds):7.0f} games/s {ratio:6.2f}x")
    return 0 if ratios["Match"] >= TARGET else f"Match is under {TARGET} times as fast as royalur"


if __name__ == "__main__":
    sys.exit(main())
