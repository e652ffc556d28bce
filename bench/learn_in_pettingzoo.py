"""Shows that an agent can learn in the environment: python bench/learn_in_pettingzoo.py [GAME] [GAMES]

A linear policy learns by REINFORCE, from observations, masks and rewards alone. It takes each seat in turn, and the
others play at random. It is then tested on new throws.
"""

import sys
import time

import numpy as np

from chalker.core.intervals import wilson
from chalker.pettingzoo import RaceEnv

RATE = 0.1
TEST_GAMES = 1000


def play(game, weights, learner, rng):
    """The learner's reward, and the gradient of the log of the chance of its actions."""
    game.reset()
    gradient = np.zeros_like(weights)
    while legal := list(game.action_names()):
        if game.agent_selection != learner or len(legal) == 1:
            game.step(legal[int(rng.random() * len(legal))])
            continue
        seen = game.observe(learner)
        inputs, legal = np.minimum(seen["observation"], 1), np.flatnonzero(seen["action_mask"])
        scores = weights[legal] @ inputs
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        chosen = np.argmax(scores + rng.gumbel(size=len(legal)))
        chances[chosen] -= 1
        gradient[legal] -= np.outer(chances, inputs)
        game.step(legal[chosen])
    return game.rewards[learner], gradient


def win_rate(game, weights, rng):
    agents = game.possible_agents
    wins = sum(play(game, weights, agents[number % len(agents)], rng)[0] > 0 for number in range(TEST_GAMES))
    low, high = wilson(wins, TEST_GAMES)
    return f"wins {wins / TEST_GAMES:.1%} ({low:.1%} to {high:.1%}) of {TEST_GAMES:,} games"


def main(name="Ur", games=3000):
    game, rng = RaceEnv(name), np.random.default_rng(0)
    game.reset(seed=0)
    agents = game.possible_agents
    weights = np.zeros((game.action_space(agents[0]).n, *game.observation_space(agents[0])["observation"].shape))
    print("Untrained, it", win_rate(game, weights, rng))
    started, usual_reward = time.process_time(), 0.0
    for number in range(int(games)):
        reward, gradient = play(game, weights, agents[number % len(agents)], rng)
        weights += RATE * (reward - usual_reward) * gradient / (np.linalg.norm(gradient) or 1)
        usual_reward += 0.02 * (reward - usual_reward)
    print(f"After {int(games):,} games and {time.process_time() - started:.0f} s, it", win_rate(game, weights, rng))


if __name__ == "__main__":
    main(*sys.argv[1:])
