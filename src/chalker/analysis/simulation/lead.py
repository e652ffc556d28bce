"""How far ahead a side is, in steps: what `greedy` and `search` play for.

Steps alone cannot tell one piece's move from another's. What does is risk: a piece's progress counts only as far as
the piece is likely to keep it, so it pays to bring the leading piece to safety and to stay out of an opponent's reach.
"""

from itertools import accumulate
from math import exp, sqrt
from typing import Annotated

import numpy as np

from chalker.analysis.compiled.landing import is_protected
from chalker.analysis.compiled.position import MOVE, OVER, Position
from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table, new_struct
from chalker.analysis.native import inlined, routine
from chalker.race.computer.distances import Distances
from chalker.race.computer.inputs import FLEEING
from chalker.race.computer.judgement import FIRST_CAPTURE, POST
from chalker.race.referee.engine import Engine, engine_for
from chalker.race.state import RESERVE, Piece

_HAZARD = 0.04
"""The chance of being hit in a turn's worth of steps over cells that an opponent also uses."""
_MOST_HAZARD = 1.0
_IDLING = 0.5
_MOST_THREATS = 16
_LEAST_HUNTING = 1e-3
_WIN = 1e9


class Yardstick:
    pace: float
    """The steps in an average turn."""
    passenger: float
    first_capture: float
    """The steps that it takes to make a capture, where a seat needs one; 0 elsewhere."""
    cost: Annotated[Table, np.float64, "places"]
    """The steps that a piece has still to go, with those that it can expect to go again."""
    loss: Annotated[Table, np.float64, "places"]
    """What a hit there adds to the cost."""
    hunting_ground: Annotated[Table, np.float64, "places"]
    """The share of the contested cells that a piece has still to come to."""
    threats: Annotated[Table, np.int8, "places"]
    threat_cell: Annotated[Table, np.int32, "places", _MOST_THREATS]
    threat_chance: Annotated[Table, np.float32, "places", _MOST_THREATS]
    danger: Annotated[Table, np.float32, "cells"]
    """As `find_danger` left it."""


def new_yardstick(rules: Rules) -> Yardstick:
    engine, stick = engine_for(rules.spec), new_struct(Yardstick, rules.sizes)
    distances, spec, outlook = Distances(engine), rules.spec, engine.outlook
    stick.pace, stick.passenger = distances.pace, distances.passenger
    stick.first_capture = FIRST_CAPTURE * distances.pace if spec.needs_capture else 0
    cell_of = {cell: number for number, cell in reversed(list(enumerate(rules.board_cells)))}
    cost, loss, hunting_ground = stick.cost, stick.loss, stick.hunting_ground
    counts, cells, chances = stick.threats, stick.threat_cell, stick.threat_chance
    for seat, homes in enumerate(spec.seat_routes):
        contested = outlook.contested[seat]
        for home in homes:
            costs = _costs(engine, distances, seat, home)
            after_hit = costs[engine.track.after_capture(home)]
            for piece, steps in costs.items():
                place = rules.place_of[seat, piece]
                cost[place] = steps
                loss[place] = distances.throw if rules.swap else after_hit - steps
                loss[place] += distances.hit_bonus
                if stick.first_capture:
                    hunting_ground[place] = outlook.hunting_ground(seat, piece) / max(1, contested.bit_count())
                reach = distances.threats[piece]
                likeliest = sorted(reach, key=reach.__getitem__, reverse=True)[:_MOST_THREATS]
                counts[place] = count = len(likeliest)
                cells[place, :count] = [cell_of[cell] for cell in likeliest]
                chances[place, :count] = [reach[cell] for cell in likeliest]
    return stick


def _costs(engine: Engine, distances: Distances, seat: int, home: int) -> dict[Piece, float]:
    """For each place from which a piece of this home route has still to move."""
    track, to_go = engine.track, distances.to_go[home]
    exposed = 0 if engine.spec.swaps else engine.outlook.contested[seat]
    posts = distances.posts(seat, track.cells_by_seat())
    exposed_ahead = {
        route: [*accumulate(exposed >> cell & 1 for cell in reversed(track.cells[route]))][::-1]
        for route in track.routes_from(home)
    }
    reserve = Piece(home, home, RESERVE)
    hazard = min(_HAZARD / distances.pace, _MOST_HAZARD / max(1, exposed_ahead[home][0]))
    first, alone = Piece(home, home, 0), distances.to_go_alone[home]
    # While a piece waits to enter, its seat may have no other to move.
    idling = max(0.0, (alone[reserve] - alone[first]) - (to_go[reserve] - to_go[first]))
    costs = {reserve: to_go[reserve] + _IDLING * idling}
    for piece in track.places_on_board(home):
        progress = max(0.0, to_go[first] - to_go[piece])
        survival = exp(-hazard * min(exposed_ahead[piece.route][piece.step], to_go[piece]))
        post = POST * distances.throw / 2 if track.cell(piece) in posts else 0
        costs[piece] = to_go[piece] + progress * (1 - survival) - post
    return costs


@routine
def find_danger(rules: Rules, position: Position, stick: Yardstick, side: int) -> None:
    """Work out, for each cell, the chance that the side's opponents can land there in their next turns."""
    danger = stick.danger
    for cell in range(rules.cells):
        danger[cell] = 0
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat] if rules.side[seat] != side else 0):
            place = position.stacks[seat, stack]
            for threat in range(stick.threats[place]):
                cell = stick.threat_cell[place, threat]
                danger[cell] += (1 - danger[cell]) * stick.threat_chance[place, threat]


@routine
def lead_of(rules: Rules, position: Position, stick: Yardstick, side: int) -> float:
    """Against the average opposing seat. The danger must have been found for this side."""
    if position.phase == OVER:
        return _WIN if position.winner == side else -_WIN
    own, slowest, partners, others = 0.0, -np.inf, 0, 0.0
    for seat in range(rules.seats):
        steps = _steps_to_go(rules, position, stick, seat)
        if rules.side[seat] == side:
            steps += _risk(rules, position, stick, seat)
            own, slowest, partners = own + steps, max(slowest, steps), partners + 1
        else:
            others += steps
    # A team ends with its slowest seat, but any of them may yet become the slowest.
    return others / max(1, rules.seats - partners) - (slowest + own / partners) / 2


@inlined
def _steps_to_go(rules: Rules, position: Position, stick: Yardstick, seat: int) -> float:
    order = seat - position.turn + (rules.seats if seat < position.turn else 0)
    steps, ground = stick.pace * (order / rules.seats + position.skips[seat]), 0.0
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        count = position.count[rules.cell[place]]
        steps += stick.cost[place] * (1 + (count - 1) * (stick.passenger if rules.step[place] >= 0 else 1.0))
        ground += stick.hunting_ground[place] * count
    if stick.first_capture and not position.captured[seat] and position.left[seat] > 0:
        steps += stick.first_capture / sqrt(max(ground / position.left[seat], _LEAST_HUNTING))
    if order == 0:
        steps += stick.pace * (position.phase == MOVE and not position.owed)
        for index in range(position.hand_size):
            steps -= position.hand_value[index] * position.hand_copies[index]
    return float(steps)


@inlined
def _risk(rules: Rules, position: Position, stick: Yardstick, seat: int) -> float:
    """The steps that the seat can expect to lose before its next turn."""
    risk = 0.0
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        cell = rules.cell[place]
        if stick.danger[cell] and not is_protected(rules, position, place, 1):
            risk += stick.danger[cell] * stick.loss[place] * position.count[cell]
    return risk * (FLEEING if seat == position.turn else 1.0)
