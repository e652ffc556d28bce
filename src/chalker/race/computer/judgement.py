"""An estimate of each seat's chance of winning, from the race and the risk of being hit."""

from math import exp, sqrt

from chalker.race.computer.distances import Distances
from chalker.race.computer.inputs import FLEEING
from chalker.race.referee.engine import Engine
from chalker.race.referee.memo import Memo
from chalker.race.state import RESERVE, Piece, Stack, State

POST = 0.8
"""The worth, in throws, of holding a safe cell on an opponent's route."""
SPREAD = 2.6
"""The lead in turns, over the root of the turns left, that multiplies the odds by e."""
FIRST_CAPTURE = 6
"""The turns that it takes to make a capture, where a seat needs one and all its pieces can still try."""
_NO_CAPTURE_LEFT = 200


class Judgement:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.spec = engine.spec
        self.distances = Distances(engine)
        self._sides = engine.spec.sides
        self._side_number = [self._sides.index(side) for side in engine.legality.side_of]
        routes = [{cell for home in homes for cell in engine.track.cells[home]} for homes in engine.spec.seat_routes]
        self._posts = [self.distances.posts(seat, routes) for seat in range(len(routes))]
        self._races = Memo(self._race)

    def chances(self, state: State) -> list[float]:
        """By seat, for a game that is not over. Partners have the same chance."""
        pace, seats = self.distances.pace, len(state.pieces)
        steps = [self._races[seat, own, state.captured[seat]] for seat, own in enumerate(state.pieces)]
        steps[state.turn] -= sum(state.hand) - (pace if state.moves and not state.owed else 0)
        for seat, missed in enumerate(state.skips):
            steps[seat] += missed * pace
        self._add_risks(state, steps)
        turns = [each / pace + (seat - state.turn) % seats / seats for seat, each in enumerate(steps)]
        by_side = [
            turns[side[0]] if len(side) == 1 else _team_turns([turns[seat] for seat in side]) for side in self._sides
        ]
        soonest = min(by_side)
        spread = SPREAD * sqrt(max(soonest, 0.0) + 0.5)
        # Never quite zero, so that a side far behind still tells its better moves from its worse.
        weights = [exp(max((soonest - each) / spread, -600)) for each in by_side]
        total = sum(weights)
        return [weights[side] / total for side in self._side_number]

    def _race(self, key: tuple[int, tuple[Piece, ...], bool]) -> float:
        seat, own, captured = key
        distances, track = self.distances, self.engine.track
        last = max(own, key=lambda piece: distances.to_go_alone[piece.home][piece])
        steps = distances.to_go_alone[last.home][last] - distances.to_go[last.home][last]
        still_racing = 1 - sum(map(track.is_off, own)) / len(own)
        previous = None
        for piece in own:
            rides = piece == previous and piece.step != RESERVE
            steps += distances.to_go[piece.home][piece] * (distances.passenger if rides else 1)
            if piece != previous and track.cell(piece) in self._posts[seat]:
                steps -= POST * distances.throw * still_racing
            previous = piece
        if self.spec.needs_capture and not captured and own != self.engine.legality.finished[seat]:
            outlook = self.engine.outlook
            chances_left = sum(outlook.hunting_ground(seat, piece) for piece in own)
            share = chances_left / (len(own) * max(1, outlook.contested[seat].bit_count()))
            steps += self.distances.pace * (FIRST_CAPTURE / sqrt(share) if share else _NO_CAPTURE_LEFT)
        return steps

    def _add_risks(self, state: State, steps: list[float]) -> None:
        board, threats, side_number = state.board, self.distances.threats, self._side_number
        escapes: dict[int, float] = {}
        for seat, own in enumerate(state.pieces):
            for piece in dict.fromkeys(own):
                reach = threats[piece]
                for cell in reach.keys() & board.keys():
                    target = board[cell]
                    if side_number[target.seat] != side_number[seat] and self._is_open(state, own.count(piece), target):
                        moves_first = target.seat == state.turn and not state.moves
                        chance = reach[cell] * (FLEEING if moves_first else 1) * escapes.get(cell, 1.0)
                        escapes[cell] = escapes.get(cell, 1.0) - chance
                        steps[target.seat] += chance * self._loss(piece, target)

    def _is_open(self, state: State, attackers: int, target: Stack) -> bool:
        return not self.engine.legality.protection(state.board, target, attackers if self.spec.stacks_move else 1)

    def _loss(self, attacker: Piece, target: Stack) -> float:
        track, (home, route, _) = self.engine.track, target.piece
        to_go = self.distances.to_go[home]
        if self.spec.swaps and attacker.step != RESERVE:
            step = track.first_step[route].get(track.cell(attacker), target.piece.step)
            return target.size * (to_go[Piece(home, route, step)] - to_go[target.piece])
        load = 1 + self.distances.passenger * (target.size - 1)
        return target.size * to_go[Piece(home, home, RESERVE)] - load * to_go[target.piece] + self.distances.hit_bonus


def _team_turns(turns: list[float]) -> float:
    """A team ends with its slowest seat, but any of them may yet become the slowest."""
    return (max(turns) + sum(turns) / len(turns)) / 2
