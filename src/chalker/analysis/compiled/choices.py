"""What a seat may do when a move is due: each move, and then no move, which declines, where the rules allow that."""

from chalker.analysis.compiled.moves import Move, first_move, next_move
from chalker.analysis.compiled.position import Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.turn import decline, play
from chalker.analysis.native import inlined


@inlined
def is_choice(rules: Rules, move: Move) -> bool:
    """Whether what `next_move` has found may be played."""
    return move.origin != NO_PLACE or rules.may_decline


@inlined
def is_forced(rules: Rules, position: Position) -> bool:
    return not is_choice(rules, next_move(rules, position, first_move(rules, position)))


@inlined
def act(rules: Rules, position: Position, move: Move) -> bool:
    """Return whether it hit an opponent."""
    if rules.may_decline and move.origin == NO_PLACE:
        decline(rules, position)
        return False
    return play(rules, position, move)
