"""How well each level of computer player plays: its wins against a weaker side, and its loss against a solved table."""

import argparse
import random
import statistics
import time
from dataclasses import dataclass, field

from chalker import Match
from chalker.match import timeline_of
from chalker.race.computer import choose
from chalker.race.family import LEVELS


@dataclass
class Record:
    wins: int = 0
    losses: list[float] = field(default_factory=list)
    """Win chance given away, for each move where there was a choice."""
    seconds: list[float] = field(default_factory=list)


def play(engine, level, side, opponent, judge, rng, record):
    """One game, with `side` played at `level` and every other seat by `opponent`."""
    state = engine.start()
    while state.winners is None:
        if not state.moves:
            state = engine.throw(state, engine.random_throw(rng.random()))
            continue
        moves = {move.action: move for move in state.moves}
        player = level if state.turn in side else opponent
        start = time.process_time()
        forced = len(moves) == 1 and not engine.spec.may_decline
        action = rng.choice(list(moves)) if forced or player == "random" else choose(engine, state, player, rng)
        if state.turn in side and not forced:
            record.seconds.append(time.process_time() - start)
            if judge:
                chances = dict(judge.rank(state))
                record.losses.append(max(chances.values()) - chances[action])
        state = engine.move(state, moves[action]) if action in moves else engine.decline(state)
    record.wins += side[0] in state.winners


def open_judge(table, match):
    from chalker.analysis import open_table
    from chalker.analysis.solving.solution import judge_of

    return judge_of(open_table(table), match)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="Ur")
    parser.add_argument("--table", help="from chalker solve")
    parser.add_argument("--pieces", type=int)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--levels", nargs="+", choices=("random", *LEVELS), default=LEVELS)
    parser.add_argument("--against", choices=("random", *LEVELS), default="random")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    match = Match(args.game, options={"pieces": args.pieces} if args.pieces else {})
    engine = timeline_of(match).rules.engine
    judge = open_judge(args.table, match) if args.table else None
    sides = engine.spec.sides
    for level in args.levels:
        rng, record = random.Random(args.seed), Record()
        for game in range(args.games):
            play(engine, level, sides[game % len(sides)], args.against, judge, rng, record)
        loss = ""
        if judge:
            mean, choices = 100 * statistics.fmean(record.losses), len(record.losses)
            margin = 196 * statistics.stdev(record.losses) / choices**0.5
            loss = f", loses {mean:.4f} ± {margin:.4f} points in each of {choices} choices"
        print(
            f"{args.game} {level}: wins {record.wins} of {args.games} against {args.against}{loss}; "
            f"a choice takes {1000 * statistics.fmean(record.seconds):.1f} ms, at most {1000 * max(record.seconds):.0f}"
        )


if __name__ == "__main__":
    main()
