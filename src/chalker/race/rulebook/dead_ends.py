"""Warnings of the places from which a seat can no longer win."""

from collections.abc import Iterator

from chalker.core.text import quote
from chalker.race.referee.engine import Engine, engine_for
from chalker.race.rulebook.loader import Rulebook
from chalker.race.rulebook.problems import Problem
from chalker.race.rulebook.tree import Node
from chalker.race.state import RESERVE, Piece
from chalker.race.words import listed

_CIRCLE_WORK = 4096
"""Moves times amounts: each position that a move leads to is tried with every amount."""


def dead_ends(rulebook: Rulebook, rules: Node) -> Iterator[Problem]:
    engine = engine_for(rulebook.spec)
    spec = engine.spec
    if not any(engine.outlook.amounts):
        yield rules.get("throw").problem("dead end: every throw scores 0, so no piece can ever move")
        return
    for home in dict.fromkeys(home for homes in spec.seat_routes for home in homes):
        yield from _stuck_pieces(rulebook, rules, engine, home)
    yield from _lonely_traps(rulebook, rules, engine)
    if spec.capture_to_finish:
        yield from _missed_captures(rules.get("captureToFinish"), engine)
    elif spec.capture_gate and (
        never := [quote(seat) for n, seat in enumerate(spec.seats) if not engine.outlook.contested[n]]
    ):
        yield rules.get("captureGate").problem(f"dead end: {listed(never, 'and')} can never capture, and so never pass")
    if engine.start().winners == ():
        yield rules.problem("dead end: no side can win from the starting position, so every game is drawn at once")
    elif engine.goes_round_in_circles(engine.start(), _CIRCLE_WORK // len(engine.outlook.amounts)):
        yield rules.problem("dead end: play can only go round in circles from the start, so every game is drawn")


def _stuck_pieces(rulebook: Rulebook, rules: Node, engine: Engine, home: int) -> Iterator[Problem]:
    spec, outlook = engine.spec, engine.outlook
    if not (stuck := set(outlook.dead_ends(home))):
        return
    reachable = outlook.reachable(home)
    stuck &= reachable
    reserve = Piece(home, home, RESERVE)
    if reserve in stuck and _has_reserve(engine, home):
        enters = any(engine.track.moves(reserve, (amount,)) for amount in outlook.amounts)
        node = rules.get("enterWith") if spec.enter_with is not None and not enters else _route(rules, engine, home)
        fault = "takes a piece from reserve all the way home" if enters else "brings a piece on"
        yield node.problem(f"dead end: on route {quote(spec.routes[home].name)}, no throw ever {fault}")
        return
    for route in sorted({piece.route for piece in stuck - {reserve}}):
        cells = spec.routes[route].cells
        steps = sorted(piece.step for piece in stuck - {reserve} if piece.route == route)
        places = listed(f"step {step}, {rulebook.board.describe(cells[step])}" for step in steps)
        fills = spec.pieces_stay
        may_leave = not fills and (spec.bear_off_from is None or cells[-1] in spec.bear_off_from)
        cure = "; `lastStepWith` or `bearOff: over` would free the last cell"
        advice = cure if steps[-1] == len(cells) - 1 and may_leave else ""
        fault = "takes a piece to its goal" if fills else "bears off a piece"
        yield _route(rules, engine, route).problem(f"dead end: no throw ever {fault} from {places}{advice}")


def _lonely_traps(rulebook: Rulebook, rules: Node, engine: Engine) -> Iterator[Problem]:
    spec, track = engine.spec, engine.track
    if not spec.traps:
        return
    walked = track.cells_by_seat()
    for trap in sorted(spec.traps):
        seats = [quote(seat) for seat, cells in zip(spec.seats, walked, strict=True) if trap in cells]
        if len(seats) == 1:
            cell = rulebook.board.describe(trap)
            yield rules.get("traps").problem(f"dead end: only {seats[0]} comes to {cell}, so no piece there is freed")


def _has_reserve(engine: Engine, home: int) -> bool:
    """Whether a piece starts in reserve, or can be sent there."""
    waiting = any(Piece(home, home, RESERVE) in pieces for pieces in engine.start().pieces)
    return waiting or engine.spec.sends_to_reserve


def _route(rules: Node, engine: Engine, route: int) -> Node:
    return rules.get("routes").get(engine.spec.routes[route].name)


def _missed_captures(node: Node, engine: Engine) -> Iterator[Problem]:
    spec, outlook = engine.spec, engine.outlook
    never, too_late = [], []
    for seat, homes in enumerate(spec.seat_routes):
        ahead = {piece: outlook.prospects[home][piece].stands for home in homes for piece in outlook.reachable(home)}
        playing = [piece for piece in ahead if not engine.track.is_off(piece)]
        past = [piece for piece in playing if not ahead[piece] & outlook.contested[seat]]
        if len(past) == len(playing):
            never.append(quote(spec.seats[seat]))
        elif past:
            first = min(past, key=lambda piece: piece.step)
            too_late.append(f"{quote(spec.seats[seat])} from {engine.track.place(first)} (step {first.step})")
    if never:
        yield node.problem(f"dead end: {listed(never, 'and')} can never capture, and so never finish")
    if too_late:
        yield node.problem(
            "dead end: a seat whose pieces all pass their last chance to capture can never finish, and the game is "
            f"drawn if no side can; that is {listed(too_late, 'and')}"
        )
