"""Fit the hard computer player's network to a solved table, and write it into the package.

chalker solve Ur --table ur.table && python bench/fit_network.py Ur ur.table
"""

import argparse
import json
import random

import numpy as np

from chalker import Match
from chalker.analysis import open_table
from chalker.analysis.solving.solution import judge_of
from chalker.match import timeline_of
from chalker.race.computer.network import FOLDER, Inputs, can_have_network, fingerprint
from chalker.race.state import Position

BATCH = 512


def positions(engine, judge, rng):
    """What a search meets, with its value: every option in games played with varying care, some with fewer pieces."""
    while True:
        state = engine.start()
        if rng.random() < 0.3:
            off = rng.randrange(engine.spec.pieces)
            seats = zip(state.pieces, engine.legality.finished, strict=True)
            state = engine.at(Position(tuple(own[off:] + done[:off] for own, done in seats), 0, state.captured))
        whims = [rng.choice([0.05, 0.2, 1]) for _ in state.pieces]
        while state.winners is None:
            if not state.moves:
                state = engine.throw(state, engine.random_throw(rng.random()))
                continue
            seat = state.turn
            options = [engine.move(state, move) for move in state.moves]
            valued = [(after, judge.win_chances(after)) for after in options]
            yield from ((after, chances) for after, chances in valued if after.winners is None)
            best, _ = max(valued, key=lambda option: option[1][seat])
            state = rng.choice(options) if rng.random() < whims[seat] else best


def samples(engine, judge, seats, count, rng):
    inputs = Inputs(engine, seats[0], engine.spec.pieces)
    rows, values = np.zeros((count, inputs.count), np.float32), np.zeros(count, np.float32)
    wanted = (each for each in positions(engine, judge, rng) if each[0].turn in seats)
    for row, (state, chances) in zip(range(count), wanted, strict=False):
        turn = state.turn
        rows[row, [*inputs.of(True, state.pieces[turn]), *inputs.of(False, state.pieces[1 - turn])]] = 1
        values[row] = chances[turn]
    return rows, values


def forward(weights, rows):
    sums = rows @ weights["hidden"] + weights["hidden_bias"]
    return sums, 1 / (1 + np.exp(-(np.abs(sums) @ weights["output"] + weights["output_bias"])))


def gradients(weights, rows, values):
    """Of the cross-entropy."""
    sums, chances = forward(weights, rows)
    errors = (chances - values) / len(values)
    back = np.outer(errors, weights["output"]) * np.sign(sums)
    return {
        "hidden": rows.T @ back,
        "hidden_bias": back.sum(0),
        "output": errors @ np.abs(sums),
        "output_bias": errors.sum(),
    }


def fit(rows, values, width, steps):
    """Adam, with a learning rate that falls to nothing."""
    rng = np.random.default_rng(1)
    shapes = {"hidden": (rows.shape[1], width), "hidden_bias": width, "output": width, "output_bias": ()}
    weights = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    means, squares = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0)
    for step in range(steps):
        batch = rng.integers(len(rows), size=BATCH)
        rate = 0.004 * min(step / 1000, (1 - step / steps) ** 2)
        for name, gradient in gradients(weights, rows[batch], values[batch]).items():
            means[name] = 0.9 * means[name] + 0.1 * gradient
            squares[name] = 0.999 * squares[name] + 0.001 * gradient**2
            weights[name] -= rate * means[name] / (np.sqrt(squares[name]) + 1e-9)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("table")
    parser.add_argument("--samples", type=int, default=500_000)
    parser.add_argument("--steps", type=int, default=80_000)
    parser.add_argument("--width", type=int, default=64)
    args = parser.parse_args()
    match = Match(args.game)
    engine, judge = timeline_of(match).rules.engine, judge_of(open_table(args.table), match)
    if not can_have_network(engine.spec):
        parser.error("a network cannot describe these rules")
    keys = [fingerprint(engine, seat) for seat in (0, 1)]
    FOLDER.mkdir(exist_ok=True)
    for key in dict.fromkeys(keys):
        seats, rng = [seat for seat in (0, 1) if keys[seat] == key], random.Random(1)
        weights = fit(*samples(engine, judge, seats, args.samples, rng), args.width, args.steps)
        rows, values = samples(engine, judge, seats, 30_000, rng)
        error = np.abs(forward(weights, rows)[1] - values).mean()
        data = {name: np.round(np.float64(each), 4).tolist() for name, each in weights.items()}
        about = {"fitted_to": args.game, "pieces": engine.spec.pieces}
        (FOLDER / f"{key}.json").write_text(json.dumps(about | data, separators=(",", ":")) + "\n")
        print(f"{key}.json: mean error on fresh games {100 * error:.2f} percentage points")


if __name__ == "__main__":
    main()
