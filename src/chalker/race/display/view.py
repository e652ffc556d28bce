"""A state as a scoreboard shows it."""

from collections.abc import Sequence
from functools import partial

from chalker.core.rules import Json
from chalker.race.referee.effects import foresee
from chalker.race.referee.engine import Engine
from chalker.race.referee.throws import marked_lots
from chalker.race.referee.track import Memo
from chalker.race.state import NOWHERE, RESERVE, Board, Moved, Piece, Pieces, Stack, State, Thrown
from chalker.race.words import listed


class Viewer:
    """Most of a view has been seen before, so each part is built once and handed out as a copy.

    Programs ask for a view after every action, which is why the copying is written out and not left to `deepcopy`.
    """

    def __init__(
        self, engine: Engine, game: str, title: str, players: Sequence[str], levels: Sequence[str | None]
    ) -> None:
        self.engine = engine
        self.spec = spec = engine.spec
        self.players = players
        self._levels = levels
        self._routes = [route.name for route in spec.routes]
        self._teams = {seat: number for number, team in enumerate(spec.teams) for seat in team}
        self._pieces = Memo(self._piece)
        self._seats = [Memo(partial(self._player, seat)) for seat in range(len(players))]
        self._stacks = Memo(self._stack)
        self._moves = Memo(self._describe)
        self._throws = Memo(self._throw)
        self._blank: Json = {
            "game": game,
            "family": "race",
            "title": title,
            "turn": None,
            "over": False,
            "winners": None,
            "draw": False,
            "phase": "throw",
            "message": None,
            "hand": None,
            "owed": False,
            "can_pass": False,
            "players": None,
            "board": None,
            "moves": None,
            "last_throw": None,
            "last_move": None,
            "throw_with": None,
        }

    def view(self, state: State) -> Json:
        pieces, board, turn, captured, hand, moves, owed, _, _, winners, thrown, moved = state
        view, rule = self._blank.copy(), self.spec.throw
        view["message"] = self.message(state)
        view["hand"] = [*hand]
        view["owed"] = owed
        view["players"] = players = self._players(pieces, captured)
        view["board"] = self._board(board)
        view["moves"] = offered = []
        view["throw_with"] = {"lots": rule.lots, "scores": [*rule.scores], "dice": [*map(list, rule.dice)]}
        if winners is None:
            view["turn"], view["winners"] = turn, []
        else:
            view.update(over=True, winners=[*winners], draw=not winners)
        if moves:
            view["phase"], view["can_pass"] = "move", self.spec.may_decline
            for move in moves:
                offered.append(self.move(foresee(self.engine.track, board, turn, move)))
        if thrown:
            view["last_throw"] = shown = self._throws[thrown].copy()
            faces = "lots" if rule.lots else "dice"
            shown[faces] = shown[faces].copy()
        if moved:
            view["last_move"] = self.move(moved)
        if not winners:
            for side in self.spec.sides if winners == () else self.engine.outlook.hopeless_sides(pieces, captured):
                for seat in side:
                    players[seat]["hopeless"] = True
        return view

    def _players(self, pieces: Pieces, captured: tuple[bool, ...]) -> list[Json]:
        players = []
        for seat, own in enumerate(pieces):
            shown = self._seats[seat][own].copy()
            shown["pieces"] = [*map(list.copy, shown["pieces"])]
            shown["homes"] = shown["homes"].copy()
            shown["captured"] = captured[seat]
            players.append(shown)
        return players

    def _player(self, seat: int, own: tuple[Piece, ...]) -> Json:
        routes, cells = self._routes, self.engine.track.cells
        homes = []
        reserve = off = steps_left = 0
        for home, route, step in own:
            homes.append(routes[home])
            to_go = len(cells[route]) - step
            steps_left += to_go
            reserve += step == RESERVE
            off += not to_go
        return {
            "name": self.players[seat],
            "seat": self.spec.seats[seat],
            "computer": self._levels[seat],
            "team": self._teams.get(seat),
            "pieces": [*map(self._pieces.__getitem__, own)],
            "homes": homes,
            "reserve": reserve,
            "off": off,
            "steps_left": steps_left,
            "captured": False,
            "hopeless": False,
        }

    def steps_left(self, state: State, seat: int) -> int:
        return int(self._seats[seat][state.pieces[seat]]["steps_left"])

    def _board(self, board: Board) -> list[Json]:
        stacks = []
        for cell in sorted(board):
            shown = self._stacks[board[cell]].copy()
            shown["piece"] = shown["piece"].copy()
            stacks.append(shown)
        return stacks

    def _stack(self, stack: Stack) -> Json:
        seat, piece, size = stack
        return {"cell": self.engine.track.place(piece), "seat": seat, "count": size, "piece": self._piece(piece)}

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

    def move(self, moved: Moved) -> Json:
        shown = self._moves[moved].copy()
        shown["piece"] = shown["piece"].copy()
        shown["target"] = shown["target"].copy()
        shown["path"] = shown["path"].copy()
        shown["spent"] = shown["spent"].copy()
        shown["effects"] = shown["effects"].copy()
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
