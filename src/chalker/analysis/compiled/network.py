"""A trained player's estimate of each side's chance of winning. `race/computer/network.py` is the same in Python."""

from math import exp, sqrt
from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.landing import is_protected, movers_at
from chalker.analysis.compiled.position import MOVE, NOBODY, OVER, Position
from chalker.analysis.compiled.rules import NO_PLACE, Rules
from chalker.analysis.compiled.structs import Flag, Table, allocate, layout, new_struct
from chalker.analysis.native import adding, inlined, routine
from chalker.race.computer import inputs as rows
from chalker.race.computer.inputs import MOST_CONDITIONS, MOST_ROWS, MOST_THREATS, WIDTH, Inputs
from chalker.race.computer.player_file import WEIGHT_SCALE, TrainedPlayer
from chalker.race.referee.engine import engine_for
from chalker.race.rulebook.keys.table import RULE_KEYS

ROW = 2 * WIDTH
_OTHER_INPUTS = 20
"""More than a seat can have besides those of its stacks, its hand and the rule keys."""

add_row, add_units, add_half = adding(ROW), adding(WIDTH), adding(WIDTH // 2)


class Facts:
    """`Inputs`, as tables."""

    pace: float
    passenger: float
    needs_capture: bool
    follows: Annotated[Table, Flag, "seats"]
    conditions: int
    condition: Annotated[Table, np.int16, MOST_CONDITIONS]
    row: Annotated[Table, np.int16, "places"]
    turns: Annotated[Table, np.float32, "places"]
    loss: Annotated[Table, np.float32, "places"]
    hunting_ground: Annotated[Table, np.float32, "places"]
    threats: Annotated[Table, np.int8, "places"]
    threat_cell: Annotated[Table, np.int32, "places", MOST_THREATS]
    threat_chance: Annotated[Table, np.float32, "places", MOST_THREATS]
    threat_setback: Annotated[Table, np.float32, "places", MOST_THREATS]


class Sight:
    """A position as the network sees it. It holds all that the network needs, whatever rules it came from."""

    seats: int
    sides: int
    may_draw: bool
    side: Annotated[Table, np.int8, "seats"]
    side_size: Annotated[Table, np.int8, "seats"]
    """By seat."""
    guess: Annotated[Table, np.float32, "seats"]
    lesson: Annotated[Table, np.float32, "outcomes"]
    """In training, the chances that it should have."""
    inputs: int
    ends: Annotated[Table, np.int32, "seats"]
    """Where each seat's inputs end."""
    row: Annotated[Table, np.int16, "inputs"]
    amount: Annotated[Table, np.float32, "inputs"]


class Network:
    """The weights, and room to work. An *outcome* is a side's win or, after the last of those, a draw."""

    weights: Annotated[Table, np.float32, MOST_ROWS * ROW]
    sums: Annotated[Table, np.float32, "seats", ROW]
    hidden: Annotated[Table, np.float32, "seats", WIDTH]
    exposure: Annotated[Table, np.float32, "cells"]
    risk: Annotated[Table, np.float32, "seats"]
    threat: Annotated[Table, np.float32, "seats"]
    company: Annotated[Table, np.float32, "seats"]
    chances: Annotated[Table, np.float64, "outcomes"]
    best_chances: Annotated[Table, np.float64, "outcomes"]
    work: int
    """A measure of the time spent, which is the same on every machine."""


class Mind(NamedTuple):
    """For one thread."""

    facts: Facts
    sight: Sight
    network: Network


def sizes_of(rules: Rules) -> dict[str, int]:
    sizes = rules.sizes
    for_a_seat = 4 * sizes["stacks"] + _OTHER_INPUTS + len(RULE_KEYS)
    return sizes | {"outcomes": sizes["seats"] + 1, "inputs": sizes["seats"] * for_a_seat + sizes["values"]}


def new_sights(rules: Rules, count: int) -> Table:
    return allocate(layout(Sight, sizes_of(rules)), count)


def new_network(rules: Rules) -> Network:
    """Its weights begin on a cache line, so that no vector of them straddles two."""
    dtype = layout(Network, sizes_of(rules))
    memory = allocate(np.uint8, dtype.itemsize + 64)
    network: Network = memory[-memory.ctypes.data % 64 :][: dtype.itemsize].view(dtype)[0]
    return network


def new_mind(rules: Rules, player: TrainedPlayer) -> Mind:
    network, weights = new_network(rules), np.frombuffer(player.weights, "<i2")
    network.weights[: len(weights)] = weights / WEIGHT_SCALE
    return Mind(_facts(rules, player), new_sights(rules, 1)[0], network)


def _facts(rules: Rules, player: TrainedPlayer) -> Facts:
    engine, facts = engine_for(rules.spec), new_struct(Facts, rules.sizes)
    inputs, conditions = Inputs(engine, player.layout), player.conditions(rules.spec)
    facts.pace, facts.passenger, facts.needs_capture = inputs.pace, inputs.passenger, inputs.needs_capture
    facts.follows[list(inputs.followers)] = True
    facts.conditions, facts.condition[: len(conditions)] = len(conditions), conditions
    cell_of = {cell: number for number, cell in reversed(list(enumerate(rules.board_cells)))}
    for number, (seat, piece) in enumerate(rules.places):
        if number == NO_PLACE or engine.track.is_off(piece):
            continue
        facts.row[number], facts.turns[number], facts.loss[number], threats = inputs.places[piece]
        facts.hunting_ground[number] = inputs.hunting_grounds[seat, piece] if inputs.needs_capture else 0
        facts.threats[number] = count = len(threats)
        facts.threat_cell[number, :count] = [cell_of[threat.cell] for threat in threats]
        facts.threat_chance[number, :count] = [threat.chance for threat in threats]
        facts.threat_setback[number, :count] = [threat.setback for threat in threats]
    return facts


@routine
def estimate(rules: Rules, position: Position, facts: Facts, sight: Sight, network: Network) -> None:
    """Set `network.chances`, when a throw is due, a move has just been made or the game is over."""
    if position.phase == OVER:
        winner = rules.sides if position.winner == NOBODY else position.winner
        for outcome in range(rules.sides + 1):
            network.chances[outcome] = outcome == winner
        if position.winner < 0 and not (position.winner == NOBODY and rules.dead_ends):
            # The network has no such outcome in this game, so the sides share it.
            for outcome in range(rules.sides + 1):
                network.chances[outcome] = (outcome < rules.sides) / rules.sides
    else:
        look(rules, position, facts, sight, network)
        think(rules, sight, network)


@routine
def look(rules: Rules, position: Position, facts: Facts, sight: Sight, network: Network) -> None:
    """Fill in the sight."""
    _find_threats(rules, position, facts, network)
    sight.seats, sight.sides, sight.may_draw, sight.inputs = rules.seats, rules.sides, rules.dead_ends, 0
    for seat in range(rules.seats):
        sight.side[seat], sight.side_size[seat] = rules.side[seat], 0
        for other in range(rules.seats):
            sight.side_size[seat] += rules.side[other] == rules.side[seat]
        order = seat - position.turn + (rules.seats if seat < position.turn else 0)
        has_turn = order == 0
        turns = _see_army(rules, position, facts, sight, network, seat) + order / rules.seats + position.skips[seat]
        _see(rules, sight, rows.ORDER + min(order, rows.LAST_IN_ORDER), 1.0)
        _see(rules, sight, rows.SKIPS, float(position.skips[seat]))
        if has_turn:
            turns += _see_turn_so_far(rules, position, facts, sight)
        root = sqrt(max(turns, 0.0) + 0.5)
        risk = network.risk[seat] / (2 * root)
        _see(rules, sight, rows.RACE, root * rows.RACE_SCALE)
        _see(rules, sight, rows.RISK + has_turn, risk)
        _see(rules, sight, rows.THREAT + has_turn, np.float64(network.threat[seat]))
        _see(rules, sight, rows.COMPANY + has_turn, np.float64(network.company[seat]))
        sight.guess[seat] = -rows.RACE_WEIGHT * (root + risk * (rows.FLEEING if has_turn else 1.0))
        sight.ends[seat] = sight.inputs


@inlined
def _see(rules: Rules, sight: Sight, row: int, amount: float) -> None:
    sight.row[sight.inputs], sight.amount[sight.inputs] = row, amount
    sight.inputs += amount != 0


@inlined
def _find_threats(rules: Rules, position: Position, facts: Facts, network: Network) -> None:
    for seat in range(rules.seats):
        network.risk[seat] = network.threat[seat] = network.company[seat] = 0
    for seat in range(rules.seats):
        for stack in range(position.stack_count[seat]):
            origin = position.stacks[seat, stack]
            for threat in range(facts.threats[origin]):
                cell = facts.threat_cell[origin, threat]
                target = position.occupant[cell]
                if target == NO_PLACE:
                    continue
                if rules.side[rules.seat[target]] == rules.side[seat]:
                    network.company[seat] += facts.threat_chance[origin, threat]
                elif not is_protected(rules, position, target, movers_at(rules, position, origin)):
                    chance, setback = facts.threat_chance[origin, threat], facts.threat_setback[origin, threat]
                    network.exposure[cell] += chance
                    network.threat[seat] += chance
                    loss = setback if setback else facts.loss[target]
                    network.risk[rules.seat[target]] += chance * position.count[cell] * loss


@inlined
def _see_army(rules: Rules, position: Position, facts: Facts, sight: Sight, network: Network, seat: int) -> float:
    """Return the turns that the seat's pieces have still to go. This leaves `network.exposure` clear."""
    has_turn = seat == position.turn
    turns, ground, exposure, waiting = 0.0, 0.0, 0.0, 0
    for stack in range(position.stack_count[seat]):
        place = position.stacks[seat, stack]
        cell, row, on_board = rules.cell[place], facts.row[place], rules.step[place] >= 0
        count = position.count[cell]
        _see(rules, sight, row + rows.HELD, 1.0)
        _see(rules, sight, row + rows.HELD_IN_TURN, 1.0 if has_turn else 0.0)
        _see(rules, sight, row + rows.STACKED, count - 1.0)
        _see(rules, sight, row + rows.EXPOSED, network.exposure[cell] * (rows.FLEEING if has_turn else 1.0))
        turns += facts.turns[place] * (1 + (count - 1) * (facts.passenger if on_board else 1.0))
        ground += facts.hunting_ground[place] * count
        exposure += network.exposure[cell]
        waiting += 0 if on_board else count
        network.exposure[cell] = 0
    _see(rules, sight, rows.ALWAYS, 1.0)
    for condition in range(facts.conditions):
        _see(rules, sight, facts.condition[condition], 1.0)
    _see(rules, sight, rows.WAITING + min(waiting, rows.MOST_COUNTED), 1.0)
    _see(rules, sight, rows.LEFT + min(position.left[seat], rows.MOST_COUNTED), 1.0)
    _see(rules, sight, rows.FOLLOWS, float(facts.follows[seat]))
    _see(rules, sight, rows.EXPOSURE + has_turn, exposure)
    if facts.needs_capture and not position.captured[seat]:
        _see(rules, sight, rows.NEEDS_CAPTURE, 1.0)
        _see(rules, sight, rows.HUNTING_GROUND, sqrt(ground))
    return turns


@inlined
def _see_turn_so_far(rules: Rules, position: Position, facts: Facts, sight: Sight) -> float:
    """Return what it adds to the turns still to go."""
    is_moving = position.phase == MOVE
    turns = 1.0 if is_moving and not position.owed else 0.0
    for index in range(position.hand_size):
        value, copies = position.hand_value[index], float(position.hand_copies[index])
        _see(rules, sight, rows.HAND + value % rows.HAND_ROWS, copies)
        turns -= value * copies / facts.pace
    _see(rules, sight, rows.MOVING, 1.0 if is_moving else 0.0)
    _see(rules, sight, rows.OWED, 1.0 if position.owed else 0.0)
    _see(rules, sight, rows.STREAK, float(position.streak))
    _see(rules, sight, rows.TRIES, float(position.tries))
    return turns


@routine
def think(rules: Rules, sight: Sight, network: Network) -> None:
    """Set `network.chances` from the sight."""
    network.work += sight.inputs + 8 * sight.seats
    start, chances = 0, network.chances
    for seat in range(sight.seats):
        for lane in range(ROW):
            network.sums[seat, lane] = 0
        for index in range(start, sight.ends[seat]):
            add_row(network.sums, seat * ROW, network.weights, sight.row[index] * ROW, 0.0, sight.amount[index])
        start = sight.ends[seat]
    # In one loop with the scores, the compiler would take the vectors apart lane by lane, at twice the cost.
    for seat in range(sight.seats):
        _set_hidden(rules, sight, network, seat)
    for outcome in range(sight.sides + 1):
        chances[outcome] = 0
    for seat in range(sight.seats):
        chances[sight.side[seat]] += (sight.guess[seat] + _score(rules, network, seat)) / sight.side_size[seat]
        chances[sight.sides] += (sight.guess[seat] - rows.DRAW_HANDICAP) / sight.seats
    outcomes, best, total = sight.sides + sight.may_draw, -np.inf, 0.0
    for outcome in range(outcomes):
        best = max(best, chances[outcome])
    for outcome in range(sight.sides + 1):
        chances[outcome] = exp(max(chances[outcome] - best, -600.0)) if outcome < outcomes else 0.0
        total += chances[outcome]
    for outcome in range(outcomes):
        chances[outcome] /= total


@inlined
def _set_hidden(rules: Rules, sight: Sight, network: Network, seat: int) -> None:
    hidden, at = network.hidden, seat * WIDTH
    for unit in range(WIDTH):
        hidden[seat, unit] = 0
    add_units(hidden, at, network.sums, seat * ROW, 0.0, 1.0)
    for other in range(sight.seats):
        if sight.side[other] != sight.side[seat]:
            add_units(hidden, at, network.sums, other * ROW + WIDTH, 0.0, 1 / (sight.seats - sight.side_size[seat]))
        elif other != seat:
            add_half(hidden, at + WIDTH // 4, network.sums, other * ROW + WIDTH // 4, 0.0, -1.0)


@inlined
def _score(rules: Rules, network: Network, seat: int) -> float:
    hidden, total = network.hidden, np.float32(0)
    for unit in range(WIDTH // 4):
        # Four at a time, so that few additions wait for the one before.
        first = abs(hidden[seat, unit]) + abs(hidden[seat, unit + WIDTH // 4])
        total += first - (abs(hidden[seat, unit + WIDTH // 2]) + abs(hidden[seat, unit + 3 * WIDTH // 4]))
    return float(total) * rows.UNIT
