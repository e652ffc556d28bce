"""The share of games that one side wins by each policy, when all the other seats play by another.

    python bench/policy_strength.py [GAMES]

The policy plays for each side in turn. Games that nobody wins are left out.
"""

import sys

from chalker import Match
from chalker.analysis import simulate
from chalker.match import timeline_of
from chalker.race.rulebook import BUILT_IN

PAIRS = (("greedy", "random"), ("search", "random"), ("search", "greedy"), ("hard", "greedy"))
WITHOUT_CHOICES = ("Snakes", "Goose")
SLOW = {"Chaupar": 10, "PachisiTwoPlayer": 4}
"""`search` plays this many times fewer games."""


def share(game, spec, policy, others, games):
    won = decided = 0
    games //= SLOW.get(game, 1) if policy == "search" else 1
    for seed, side in enumerate(spec.sides):
        policies = [policy if seat in side else others for seat in range(len(spec.seats))]
        result = simulate(game, max(1, games // len(spec.sides)), seed=seed, policies=policies)
        won, decided = won + result.wins[side[0]], decided + result.games - result.unfinished
    return won / decided


def main(games=1000):
    print("| Game | Even share |", *(f"`{policy}` v `{others}` |" for policy, others in PAIRS))
    for game in BUILT_IN:
        if game not in WITHOUT_CHOICES:
            spec = timeline_of(Match(game)).rules.spec
            shares = [1 / len(spec.sides), *(share(game, spec, *pair, int(games)) for pair in PAIRS)]
            print(f"| {game} |", *(f"{each:.0%} |" for each in shares), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
