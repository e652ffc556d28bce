"""The turn: throwing, moving, and passing it on."""

from chalker.analysis.compiled.hand import hand_work, hold, pay, take_throw
from chalker.analysis.compiled.landing import empty_place_before, first_visit, movers_at
from chalker.analysis.compiled.moves import Move, open_marked_moves, search_moves, target_of
from chalker.analysis.compiled.position import ABANDONED, MOVE, OVER, THROW, Position, lift, put, slide
from chalker.analysis.compiled.rules import NO_DUTY, NO_PLACE, Rules
from chalker.analysis.native import inlined, rare, routine
from chalker.race.referee.engine import MAX_HAND_SIZE


@inlined
def throw(rules: Rules, position: Position, outcome: int) -> None:
    again = bool(rules.again[outcome])
    position.quiet += 1
    if rules.forfeits:
        position.streak = (position.streak + 1) * again
        if position.streak == rules.forfeit_after:
            _waste_throw(rules, position, False)
            return
    if rules.has_marks:
        hold(rules, position, rules.thrown[outcome, 0])
        can_move = open_marked_moves(rules, position)
    else:
        position.faces = rules.faces_thrown[outcome]
        take_throw(rules, position, outcome)
        if rules.banked[outcome]:
            if hand_work(rules, position) > MAX_HAND_SIZE:
                position.phase, position.winner = OVER, ABANDONED
            return
        can_move = search_moves(rules, position)
    if can_move:
        position.phase, position.owed, position.tries = MOVE, again, 0
    elif rules.blocked_rethrow and again and not _seat_has_finished(rules, position, position.turn):
        _waste_throw(rules, position, True)
    elif rules.retries and position.tries + 1 < rules.tries and can_only_enter(rules, position):
        position.tries += 1
        _waste_throw(rules, position, True)
    else:
        _waste_throw(rules, position, False)


@inlined
def _waste_throw(rules: Rules, position: Position, throws_again: bool) -> None:
    if not throws_again:
        position.streak = position.tries = 0
    _end_hand(rules, position, throws_again)


@rare
def can_only_enter(rules: Rules, position: Position) -> bool:
    """Whether the seat has a piece in reserve, and none on the board that any throw could move."""
    position.duty, has_reserve = NO_DUTY, False
    for stack in range(position.stack_count[position.turn]):
        origin = position.stacks[position.turn, stack]
        has_reserve |= bool(rules.step[origin] < 0)
        if rules.step[origin] >= 0 and position.count[rules.doorway[origin]] == 0:
            return False
        for trial in range(rules.trials_from[origin] if rules.step[origin] >= 0 else 0):
            position.faces = rules.faces[trial]
            for branch in range(rules.branches):
                if target_of(rules, position, origin, branch, rules.amount[trial]) != NO_PLACE:
                    return False
    return has_reserve


@inlined
def open_hand(rules: Rules, position: Position) -> None:
    """Offer the moves that the hand allows, or discard it."""
    if position.hand_size > 0 and search_moves(rules, position):
        position.phase = MOVE
    else:
        decline(rules, position)


@inlined
def decline(rules: Rules, position: Position) -> None:
    _end_hand(rules, position, position.owed)


@inlined
def _end_hand(rules: Rules, position: Position, throws_again: bool) -> None:
    """It resets no count: once there is a move `tries` is 0, and so is `streak` unless a throw is owed."""
    position.phase, position.hand_size, position.owed = THROW, 0, False
    position.turns_ended += not throws_again
    position.turn = rules.next_seat[position.turn, int(throws_again)]
    if rules.skipping:
        _pass_over(rules, position, throws_again)


@rare
def _pass_over(rules: Rules, position: Position, throws_again: bool) -> None:
    while not throws_again and position.skips[position.turn] > 0:
        position.skips[position.turn] -= 1
        position.turn = rules.next_seat[position.turn, 0]


@routine
def play(rules: Rules, position: Position, move: Move) -> bool:
    """Make a legal move, and say whether it hit an opponent. It finds a win, but draws are for `draws.judge`."""
    hit = carry_out(rules, position, move)
    if rules.eventful[rules.cell[move.target]]:
        position.quiet *= move.target != rules.off[move.target]
        if has_finished(rules, position, rules.side[position.turn]):
            position.phase, position.winner = OVER, rules.side[position.turn]
            position.hand_size, position.owed = 0, False
            return hit
    if rules.holds_several:
        pay(rules, position, move.spend)
        open_hand(rules, position)
    else:
        decline(rules, position)
    return hit


@rare
def has_finished(rules: Rules, position: Position, side: int) -> bool:
    for seat in range(rules.seats):
        if rules.side[seat] == side and not _seat_has_finished(rules, position, seat):
            return False
    return True


@inlined
def _seat_has_finished(rules: Rules, position: Position, seat: int) -> bool:
    if not rules.fills:
        return bool(position.left[seat] == 0)
    index, size = 0, rules.goal.shape[1]
    while index < size and position.count[rules.goal[seat, index]] > 0:
        index += 1
    return bool(index == size)


@inlined
def carry_out(rules: Rules, position: Position, move: Move) -> bool:
    """What a move does to the pieces, and what it earns or costs. Return whether it hit an opponent."""
    cell = rules.cell[move.target]
    hit = False
    if (position.count[rules.cell[move.origin]] == 1) & (position.count[cell] == 0) & (not rules.eventful[cell]):
        slide(rules, position, move.origin, move.target)
    else:
        hit = _shift(rules, position, move.origin, move.target)
        position.owed |= rules.capture_rethrow & hit
    if rules.eventful[cell]:
        if rules.sends_back and cell == rules.send_from:
            _send_back(rules, position, move.target)
        if rules.skip[cell] > 0:
            position.skips[position.turn] = rules.skip[cell]
        position.owed |= bool(rules.earns_throw[cell])
    if rules.dead_ends:
        _revise_hopes(rules, position, move.target, hit or bool(rules.eventful[cell]))
    return hit


@inlined
def _revise_hopes(rules: Rules, position: Position, target: int, did_more: bool) -> None:
    """Forget `hopeful`, unless the move only took pieces to a place that keeps the hope."""
    may_leave = position.captured[position.turn] | rules.may_capture[target]
    in_doubt = (position.hopeful >> position.turn & 1) > (rules.finishes[target] & may_leave)
    position.hopeful *= not (did_more | in_doubt)


@inlined
def _shift(rules: Rules, position: Position, origin: int, target: int) -> bool:
    movers = movers_at(rules, position, origin)
    lift(rules, position, origin, movers)
    other = position.occupant[rules.cell[target]]
    hit = bool(other != NO_PLACE and rules.seat[other] != position.turn)
    if hit:
        _displace(rules, position, other, origin)
    put(rules, position, target, movers)
    return hit


@routine
def _displace(rules: Rules, position: Position, victim: int, origin: int) -> None:
    victims = position.count[rules.cell[victim]]
    lift(rules, position, victim, victims)
    swapped = rules.swap and rules.step[origin] >= 0
    fate = first_visit(rules, victim, rules.cell[origin]) if swapped else rules.reserve[victim] + rules.restarts
    put(rules, position, fate, victims)
    position.captured[position.turn] = True


@rare
def _send_back(rules: Rules, position: Position, place: int) -> None:
    refuge = first_visit(rules, place, rules.send_to)
    if refuge != NO_PLACE and position.occupant[rules.send_to] != NO_PLACE:
        refuge = empty_place_before(rules, position, refuge)
    if refuge != NO_PLACE:
        pieces = position.count[rules.send_from]
        lift(rules, position, place, pieces)
        put(rules, position, refuge, pieces)
