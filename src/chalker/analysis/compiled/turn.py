"""The turn: throwing, moving, and passing it on."""

from chalker.analysis.compiled.hand import count_spends, pay, take
from chalker.analysis.compiled.moves import Move, empty_place_before, first_move, first_visit, movers_at
from chalker.analysis.compiled.position import ABANDONED, MOVE, OVER, THROW, Position, lift, put
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.native import inlined, routine
from chalker.race.referee.engine import MAX_HAND_SIZE


@routine
def throw(rules: Rules, position: Position, outcome: int) -> None:
    again = bool(rules.again[outcome])
    position.quiet += 1
    if rules.forfeits:
        position.streak = position.streak + 1 if again else 0
        if position.streak == rules.forfeit_after:
            _end_hand(rules, position, False)
            return
    for die in range(rules.thrown.shape[1] if rules.split else 1):
        if rules.thrown[outcome, die] > 0:
            take(rules, position, rules.thrown[outcome, die])
    if rules.bank and again:
        if _hand_work(rules, position) > MAX_HAND_SIZE:
            position.phase, position.winner = OVER, ABANDONED
    elif _can_move(rules, position):
        position.phase, position.owed = MOVE, again
    else:
        _end_hand(rules, position, rules.blocked_rethrow and again and position.left[position.turn] > 0)


@inlined
def _hand_work(rules: Rules, position: Position) -> int:
    if rules.split:
        return count_spends(rules, position) + 1
    values = 0
    for index in range(position.hand_size):
        values += position.hand_copies[index]
    return values


@inlined
def _can_move(rules: Rules, position: Position) -> bool:
    position.backward = False
    if first_move(rules, position).origin != NO_PLACE:
        return True
    position.backward = rules.backward
    return rules.backward and first_move(rules, position).origin != NO_PLACE


@inlined
def open_hand(rules: Rules, position: Position) -> None:
    """Offer the moves that the hand allows, or discard it."""
    if position.hand_size > 0 and _can_move(rules, position):
        position.phase = MOVE
    else:
        decline(rules, position)


@inlined
def decline(rules: Rules, position: Position) -> None:
    _end_hand(rules, position, position.owed)


@inlined
def _end_hand(rules: Rules, position: Position, throws_again: bool) -> None:
    position.phase, position.hand_size, position.owed = THROW, 0, False
    position.streak *= throws_again
    seat = position.turn + (not throws_again)
    position.turn = seat if seat < rules.seats else 0


@routine
def play(rules: Rules, position: Position, move: Move) -> bool:
    """Make a legal move, and say whether it hit an opponent. It finds a win, but draws are for `draws.judge`."""
    hit = carry_out(rules, position, move)
    if move.target == rules.off[move.target]:
        position.quiet = 0
        if position.left[position.turn] == 0 and has_finished(rules, position, rules.side[position.turn]):
            position.phase, position.winner = OVER, rules.side[position.turn]
            position.hand_size, position.owed = 0, False
            return hit
    position.owed |= bool(rules.rethrow[rules.cell[move.target]]) | (rules.capture_rethrow & hit)
    pay(rules, position, move.spend)
    open_hand(rules, position)
    return hit


@inlined
def has_finished(rules: Rules, position: Position, side: int) -> bool:
    left = 0
    for seat in range(rules.seats):
        left += position.left[seat] * (rules.side[seat] == side)
    return left == 0


@inlined
def carry_out(rules: Rules, position: Position, move: Move) -> bool:
    """What a move does to the pieces."""
    movers = movers_at(rules, position, move.origin)
    lift(rules, position, move.origin, movers)
    cell = rules.cell[move.target]
    other = position.occupant[cell]
    hit = bool(other != NO_PLACE and rules.seat[other] != position.turn)
    if hit:
        _displace(rules, position, other, move.origin)
    put(rules, position, move.target, movers)
    if rules.sends_back and cell == rules.send_from:
        _send_back(rules, position, move.target)
    return hit


@routine
def _displace(rules: Rules, position: Position, victim: int, origin: int) -> None:
    victims = position.count[rules.cell[victim]]
    lift(rules, position, victim, victims)
    swapped = rules.swap and rules.step[origin] >= 0
    put(rules, position, first_visit(rules, victim, rules.cell[origin]) if swapped else rules.reserve[victim], victims)
    position.captured[position.turn] = True


@routine
def _send_back(rules: Rules, position: Position, place: int) -> None:
    refuge = first_visit(rules, place, rules.send_to)
    if refuge != NO_PLACE and position.occupant[rules.send_to] != NO_PLACE:
        refuge = empty_place_before(rules, position, refuge)
    if refuge != NO_PLACE:
        pieces = position.count[rules.send_from]
        lift(rules, position, place, pieces)
        put(rules, position, refuge, pieces)
