"""Quick legs of X01 for the coach's measurements. A thrower is a function from a position to a dart's name."""

from functools import cache

from chalker.darts import coach
from chalker.darts.coach import Position
from chalker.darts.coach.throwers import throw_at
from chalker.darts.dart import BY_NAME
from chalker.darts.finishes import is_finishing_dart, lowest_score


def advised(sigma, rng, out="double"):
    """Aims wherever the advice says when no opponent threatens."""
    advice = cache(lambda position: coach.advise(sigma, position, out))
    return lambda position: throw_at(advice(position).x, advice(position).y, sigma, rng)


def logged(thrower, actions):
    """The same thrower, who also adds each dart to `actions`."""

    def throw(position):
        actions.append(thrower(position))
        return actions[-1]

    return throw


def visit(thrower, position, out="double", watch=None):
    """The position for the next visit, and the darts that the scoreboard counts."""
    start, was_open = position.score, position.opened
    for darts in (3, 2, 1):
        position = Position(position.score, darts, start, position.opened)
        if watch:
            watch(position)
        bed = BY_NAME[thrower(position)]
        if not position.opened and bed.ring != 2:
            continue
        left = position.score - bed.points
        if left == 0 and is_finishing_dart(bed, out):
            return Position(0), 4 - darts
        if left < lowest_score(out):
            return Position(start, opened=was_open), 3
        position = Position(left)
    return Position(position.score, opened=position.opened), 3


def darts_to_finish(thrower, score=501):
    position, darts = Position(score), 0
    while position.score:
        position, used = visit(thrower, position)
        darts += used
    return darts


def leg(throwers, start=501, out="double", double_in=False, turn=0, watch=None):
    """The winner, each player's scores visit by visit, and their darts. `watch(positions, turn)` precedes each dart."""
    positions = [Position(start, opened=not double_in)] * len(throwers)
    scores, darts = [[start] for _ in throwers], [0] * len(throwers)

    def before_dart(position):
        watch([*positions[:turn], position, *positions[turn + 1 :]], turn)

    while True:
        positions[turn], used = visit(throwers[turn], positions[turn], out, watch and before_dart)
        scores[turn].append(positions[turn].score)
        darts[turn] += used
        if not positions[turn].score:
            return turn, scores, darts
        turn = (turn + 1) % len(throwers)
