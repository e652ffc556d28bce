"""A trained player's estimate of each seat's chance of winning, in plain Python.

A seat's hidden units are the sum of its own rows, the mean of its opponents' and, for the middle half of the units,
less its partners'. Their absolute values make its score, and the sides' scores make the chances by a softmax.

A whole row of weights is packed into one long integer, so that Python adds or scales it in one operation.
"""

import struct
from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from chalker.race.computer import inputs as rows
from chalker.race.computer.inputs import WIDTH, Inputs, Threat
from chalker.race.computer.player_file import WEIGHT_SCALE, TrainedPlayer
from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.state import RESERVE, Piece, State

_AMOUNT_SCALE = 1 << 10
_SCORE_SCALE = rows.UNIT / WEIGHT_SCALE / _AMOUNT_SCALE
_LANE = 32
"""Bits. At these scales a lane holds up to 4,096, and a trained unit is far smaller."""
_HALF = struct.Struct(f"<{WIDTH // 2}i")
_SIGNS = sum(1 << (_LANE * lane + _LANE - 1) for lane in range(WIDTH))
"""Adding this to a packed row makes every lane positive, so that none borrows from the next."""
_PLANE = _LANE * WIDTH
_ALL_LANES = (1 << _PLANE) - 1
_MIDDLE_LANES = ((1 << _PLANE // 2) - 1) << _PLANE // 4
_BOTH_SIGNS = _SIGNS | _SIGNS << _PLANE


class _Army(NamedTuple):
    """What follows from one seat's pieces alone."""

    packed: int
    in_turn: int
    """What having the turn adds, not yet scaled."""
    turns: float
    attackers: list[tuple[int, dict[int, Threat]]]
    """For each stack, the pieces that would move and what they can reach."""


class Network:
    def __init__(self, engine: Engine, player: TrainedPlayer) -> None:
        self._engine, self._spec, self._player = engine, engine.spec, player
        self._inputs = Inputs(engine, player.layout)
        self._conditions = player.conditions(engine.spec)
        self._rows = Memo(self._packed_row)
        self._armies = Memo(self._army, limit=1024)
        self._reaches = Memo[Piece, dict[int, Threat]](
            lambda piece: {threat.cell: threat for threat in self._inputs.places[piece].threats}
        )
        self._sides = engine.spec.sides
        self._side_number = [self._sides.index(side) for side in engine.legality.side_of]

    def chances(self, state: State) -> list[float]:
        """By seat, when a throw is due or a move has just been made. Partners have the same chance."""
        packed, guesses = self._describe(state)
        own, as_opponent = [], []
        for each in packed:
            lifted = each + _BOTH_SIGNS
            own.append(lifted & _ALL_LANES)
            as_opponent.append((lifted >> _PLANE) - _SIGNS)
        everyone, scores = sum(as_opponent), []
        for side in self._sides:
            opponents, against, score = len(packed) - len(side) or 1, everyone, 0.0
            for seat in side:
                against -= as_opponent[seat]
            for seat in side:
                hidden = own[seat] - _SIGNS
                for partner in side:
                    if partner != seat:
                        hidden -= (own[partner] & _MIDDLE_LANES) - (_SIGNS & _MIDDLE_LANES)
                score += guesses[seat] + _score(hidden * opponents + against) / opponents
            scores.append(score / len(side))
        if self._engine.outlook.has_dead_ends:
            scores.append(sum(guesses) / len(guesses) - rows.DRAW_HANDICAP)
        best = max(scores)
        # Never quite zero, so that a side far behind still tells its better moves from its worse.
        weights = [exp(max(score - best, -600)) for score in scores]
        total = sum(weights)
        return [weights[side] / total for side in self._side_number]

    def _describe(self, state: State) -> tuple[list[int], list[float]]:
        """By seat, the sum of its rows and the first guess at its score."""
        row, seats = self._rows, len(state.pieces)
        armies = [self._armies[seat, own, state.captured[seat]] for seat, own in enumerate(state.pieces)]
        packed = [army.packed for army in armies]
        risks = self._add_threats(state, armies, packed)
        guesses = []
        for seat, army in enumerate(armies):
            order = (seat - state.turn) % seats
            turns, has_turn = army.turns + order / seats, order == 0
            whole = row[rows.ORDER + min(order, rows.LAST_IN_ORDER)]
            if state.skips and state.skips[seat]:
                turns += state.skips[seat]
                whole += row[rows.SKIPS] * state.skips[seat]
            if has_turn:
                turns += (bool(state.moves) and not state.owed) - sum(state.hand) / self._inputs.pace
                whole += army.in_turn + self._turn_so_far(state)
            root = sqrt(max(turns, 0.0) + 0.5)
            risk = risks[seat] / (2 * root)
            packed[seat] += whole * _AMOUNT_SCALE + self._scaled(rows.RACE, root * rows.RACE_SCALE)
            if risk:
                packed[seat] += self._scaled(rows.RISK + has_turn, risk)
            guesses.append(-rows.RACE_WEIGHT * (root + risk * (rows.FLEEING if has_turn else 1)))
        return packed, guesses

    def _turn_so_far(self, state: State) -> int:
        row = self._rows
        if not (state.hand or state.streak or state.tries):
            return 0
        packed = sum(row[rows.HAND + value % rows.HAND_ROWS] for value in state.hand)
        amounts = bool(state.moves), state.owed, state.streak, state.tries
        for number, amount in zip((rows.MOVING, rows.OWED, rows.STREAK, rows.TRIES), amounts, strict=True):
            if amount:
                packed += row[number] * amount
        return packed

    def _add_threats(self, state: State, armies: Sequence[_Army], packed: list[int]) -> list[float]:
        """Return the turns that each seat can expect to lose by being hit."""
        board, side_number, risks = state.board, self._side_number, [0.0] * len(armies)
        for seat, army in enumerate(armies):
            threat = company = 0.0
            for movers, reach in army.attackers:
                for cell in reach.keys() & board.keys():
                    target, (_, chance, setback) = board[cell], reach[cell]
                    if side_number[target.seat] == side_number[seat]:
                        company += chance
                        continue
                    if self._engine.legality.protection(board, target, movers):
                        continue
                    place, flees = self._inputs.places[target.piece], target.seat == state.turn
                    threat += chance
                    risks[target.seat] += chance * target.size * (setback or place.loss)
                    packed[target.seat] += self._scaled(rows.EXPOSURE + flees, chance)
                    packed[target.seat] += self._scaled(place.row + rows.EXPOSED, chance * rows.FLEEING**flees)
            if threat:
                packed[seat] += self._scaled(rows.THREAT + (seat == state.turn), threat)
            if company:
                packed[seat] += self._scaled(rows.COMPANY + (seat == state.turn), company)
        return risks

    def _army(self, key: tuple[int, tuple[Piece, ...], bool]) -> _Army:
        (seat, own, captured), inputs, row = key, self._inputs, self._rows
        stacks = Counter(piece for piece in own if not self._engine.track.is_off(piece))
        waiting = sum(count for piece, count in stacks.items() if piece.step == RESERVE)
        present = [rows.ALWAYS, *self._conditions, rows.WAITING + min(waiting, rows.MOST_COUNTED)]
        present += [rows.LEFT + min(stacks.total(), rows.MOST_COUNTED), *[rows.FOLLOWS] * (seat in inputs.followers)]
        whole, turns, attackers = sum(map(row.__getitem__, present)), 0.0, []
        for piece, count in stacks.items():
            place, on_board = inputs.places[piece], piece.step != RESERVE
            whole += row[place.row + rows.HELD]
            if count > 1:
                whole += row[place.row + rows.STACKED] * (count - 1)
            turns += place.turns * (1 + (count - 1) * (inputs.passenger if on_board else 1))
            attackers.append((count if on_board and self._spec.stacks_move else 1, self._reaches[piece]))
        packed = whole * _AMOUNT_SCALE
        if inputs.needs_capture and not captured:
            ground = sum(inputs.hunting_grounds[seat, piece] * count for piece, count in stacks.items())
            packed += self._scaled(rows.NEEDS_CAPTURE, 1) + self._scaled(rows.HUNTING_GROUND, sqrt(ground))
        in_turn = sum(row[inputs.places[piece].row + rows.HELD_IN_TURN] for piece in stacks)
        return _Army(packed, in_turn, turns, attackers)

    def _scaled(self, row: int, amount: float) -> int:
        return self._rows[row] * round(amount * _AMOUNT_SCALE)

    def _packed_row(self, row: int) -> int:
        lanes = struct.pack(f"<{2 * WIDTH}i", *self._player.row(row))
        return (int.from_bytes(lanes, "little") ^ _BOTH_SIGNS) - _BOTH_SIGNS


def _score(hidden: int) -> float:
    lanes = (((hidden + _SIGNS) ^ _SIGNS) & _ALL_LANES).to_bytes(2 * _HALF.size, "little")
    adding: int = sum(map(abs, _HALF.unpack_from(lanes)))
    taking: int = sum(map(abs, _HALF.unpack_from(lanes, _HALF.size)))
    return (adding - taking) * _SCORE_SCALE
