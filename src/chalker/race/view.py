"""A state as a scoreboard shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from chalker.core.rules import Json
from chalker.race.effects import foresee
from chalker.race.engine import Engine
from chalker.race.notation import listed
from chalker.race.state import NOWHERE, RESERVE, Moved, Piece, State, Thrown
from chalker.race.throws import marked_lots
from chalker.race.track import Memo


class _Tally(NamedTuple):
    """One seat's pieces, ready to show."""

    pieces: list[list[str | int]]
    homes: list[str]
    reserve: int
    off: int
    steps_left: int


class Viewer:
    """Most of a view is the same as the last one, so its parts are cached and handed out as copies."""

    def __init__(self, engine: Engine, game: str, title: str, players: Sequence[str]) -> None:
        self.engine = engine
        self.spec = engine.spec
        self.game = game
        self.title = title
        self.players = players
        self._routes = [route.name for route in engine.spec.routes]
        self._teams = {seat: number for number, team in enumerate(engine.spec.teams) for seat in team}
        self._moves = Memo(self._describe)
        self._throws = Memo(self._throw)
        self.tallies = Memo(self._tally)

    def view(self, state: State, levels: Sequence[str | None]) -> Json:
        pieces, board, turn, captured, hand, moves, owed, _, _, winners, thrown, moved = state
        spec, track, routes, labels = self.spec, self.engine.track, self._routes, self.spec.cells
        players = [self._player(seat, pieces[seat], level, captured[seat]) for seat, level in enumerate(levels)]
        if not winners:
            for side in spec.sides if winners == () else self.engine.outlook.hopeless_sides(pieces, captured):
                for seat in side:
                    players[seat]["hopeless"] = True
        rule = spec.throw
        return {
            "game": self.game,
            "family": "race",
            "title": self.title,
            "turn": turn if winners is None else None,
            "over": winners is not None,
            "winners": [*(winners or ())],
            "draw": winners == (),
            "phase": "move" if moves else "throw",
            "message": self.message(state),
            "hand": [*hand],
            "owed": owed,
            "can_pass": spec.may_decline and bool(moves),
            "players": players,
            "board": [
                {"cell": labels[cell], "seat": seat, "count": size, "piece": [routes[piece.route], piece.step]}
                for cell, (seat, piece, size) in sorted(board.items())
            ],
            "moves": [self.move(foresee(track, board, turn, move)) for move in moves],
            "last_throw": thrown and self._last_throw(thrown),
            "last_move": moved and self.move(moved),
            "throw_with": {"lots": rule.lots, "scores": [*rule.scores], "dice": [*map(list, rule.dice)]},
        }

    def _player(self, seat: int, own: tuple[Piece, ...], level: str | None, captured: bool) -> Json:
        pieces, homes, reserve, off, steps_left = self.tallies[own]
        return {
            "name": self.players[seat],
            "seat": self.spec.seats[seat],
            "computer": level,
            "team": self._teams.get(seat),
            "pieces": [*map(list.copy, pieces)],
            "homes": homes.copy(),
            "reserve": reserve,
            "off": off,
            "steps_left": steps_left,
            "captured": captured,
            "hopeless": False,
        }

    def _tally(self, own: tuple[Piece, ...]) -> _Tally:
        routes, cells = self._routes, self.engine.track.cells
        pieces: list[list[str | int]] = []
        homes = []
        reserve = off = steps_left = 0
        for home, route, step in own:
            pieces.append([routes[route], step])
            homes.append(routes[home])
            to_go = len(cells[route]) - step
            steps_left += to_go
            reserve += step == RESERVE
            off += not to_go
        return _Tally(pieces, homes, reserve, off, steps_left)

    def message(self, state: State) -> str:
        """What has just gone amiss, if anything, and what happens next."""
        if state.winners == ():
            return "A draw: no side can win any more."
        if state.winners:
            names = listed([self.players[seat] for seat in state.winners], "and")
            return f"{names} {'wins' if len(state.winners) == 1 else 'win'}."
        name, thrown = self.players[state.turn], state.thrown
        if state.moves:
            return f"{name} to move {state.hand[0] if len(state.hand) == 1 else listed(state.hand, 'and')}."
        again = " again" if thrown and thrown.seat == state.turn else ""
        if thrown and thrown.result in ("blocked", "forfeit"):
            return f"{self.players[thrown.seat]} {self.throw_in_words(thrown)}. {name} to throw{again}."
        return f"{name} to throw{again}."

    def throw_in_words(self, thrown: Thrown) -> str:
        text = "threw " + "+".join(map(str, thrown.throw.values))
        if thrown.result == "blocked":
            return f"{text} and cannot move"
        return f"{text} once too often and loses the turn" if thrown.result == "forfeit" else text

    def _throw(self, thrown: Thrown) -> Json:
        rule, throw = self.spec.throw, thrown.throw
        score = sum(throw.values)
        return {
            "seat": thrown.seat,
            "action": throw.action,
            "score": score,
            "lots": None if rule.dice else [lot < marked_lots(rule, score) for lot in range(rule.lots)],
            "dice": list(throw.values) if rule.dice else None,
            "again": throw.again,
            "result": thrown.result,
            "text": self.throw_in_words(thrown),
        }

    def _last_throw(self, thrown: Thrown) -> Json:
        shown = self._throws[thrown].copy()
        faces = "lots" if self.spec.throw.lots else "dice"
        shown[faces] = shown[faces].copy()
        return shown

    def move(self, moved: Moved) -> Json:
        shown = self._moves[moved].copy()
        for key in ("piece", "target", "path", "spent", "effects"):
            shown[key] = shown[key].copy()
        if moved.victim:
            shown["victim"] = shown["victim"].copy()
        return shown

    def _describe(self, moved: Moved) -> Json:
        seat, move, size, victim, swapped_to, sent_to = moved
        track, labels = self.engine.track, self.spec.cells
        happens = {
            "capture": victim and not swapped_to,
            "swap": swapped_to,
            "sent_back": sent_to,
            "home": move.cell == NOWHERE,
            "again": self.engine.earns_throw(moved),
        }
        return {
            "seat": seat,
            "action": move.action,
            "kind": move.kind,
            "piece": self._piece(move.piece),
            "target": self._piece(move.target),
            "count": size,
            "from": track.place(move.piece),
            "to": track.place(move.target),
            "path": [labels[cell] for cell in (*move.crossed, move.cell) if cell != NOWHERE],
            "spent": list(move.spent),
            "effects": [effect for effect, does in happens.items() if does],
            "victim": victim and {"seat": victim.seat, "count": victim.size},
            "sent_to": sent_to and track.place(sent_to),
            "text": self._move_in_words(moved),
        }

    def _piece(self, piece: Piece) -> list[str | int]:
        return [self._routes[piece.route], piece.step]

    def _move_in_words(self, moved: Moved) -> str:
        _, move, size, victim, swapped_to, sent_to = moved
        place = self.engine.track.place
        origin, target = place(move.piece), place(move.target)
        stack = f" {size} pieces" if size > 1 else ""
        parts = [
            {
                "enter": f"enters on {target}",
                "advance": f"moves{stack} from {origin} to {target}",
                "back": f"moves{stack} back from {origin} to {target}",
                "off": f"bears off{stack} from {origin}",
            }[move.kind]
        ]
        if move.kind == "advance" and move.target.route != move.piece.route:
            parts[0] += " by the shortcut"
        if victim:
            theirs = f"{self.players[victim.seat]}'s {'piece' if victim.size == 1 else f'{victim.size} pieces'}"
            parts.append(f"swaps with {theirs}" if swapped_to else f"captures {theirs}")
        if sent_to:
            parts.append(f"is sent back to {place(sent_to)}")
        if self.engine.earns_throw(moved):
            parts.append("earns another throw")
        return listed(parts, "and")
