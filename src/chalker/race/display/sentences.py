"""Throws, moves and the state of play in words."""

from collections.abc import Sequence

from chalker.race.referee.engine import Engine
from chalker.race.state import Moved, State, Thrown
from chalker.race.words import listed

_AFTER_THROW = {"blocked": " and cannot move", "forfeit": " once too often and loses the turn"}
_MOVES = {
    "enter": "enters on {target}",
    "advance": "moves{stack} from {origin} to {target}",
    "back": "moves{stack} back from {origin} to {target}",
    "off": "bears off{stack} from {origin}",
}


def message(players: Sequence[str], state: State) -> str:
    """What has just gone amiss, if anything, and what happens next."""
    if state.winners == ():
        return "A draw: no side can win any more."
    if state.winners:
        names = listed([players[seat] for seat in state.winners], "and")
        return f"{names} {'wins' if len(state.winners) == 1 else 'win'}."
    name, thrown = players[state.turn], state.thrown
    if state.moves:
        return f"{name} to move {state.hand[0] if len(state.hand) == 1 else listed(state.hand, 'and')}."
    again = " again" if thrown and thrown.seat == state.turn else ""
    if thrown and thrown.result in ("blocked", "forfeit"):
        return f"{players[thrown.seat]} {throw_in_words(thrown)}. {name} to throw{again}."
    return f"{name} to throw{again}."


def throw_in_words(thrown: Thrown) -> str:
    return f"threw {thrown.throw.action.removeprefix('throw:')}{_AFTER_THROW.get(thrown.result, '')}"


def move_in_words(engine: Engine, players: Sequence[str], moved: Moved) -> str:
    move, victim, place = moved.move, moved.victim, engine.track.place
    stack = f" {moved.size} pieces" if moved.size > 1 else ""
    parts = [_MOVES[move.kind].format(stack=stack, origin=place(move.piece), target=place(move.target))]
    if move.kind == "advance" and move.target.route != move.piece.route:
        parts[0] += " by the shortcut"
    if victim:
        theirs = f"{players[victim.seat]}'s {'piece' if victim.size == 1 else f'{victim.size} pieces'}"
        parts.append(f"swaps with {theirs}" if moved.swapped_to else f"captures {theirs}")
    if moved.sent_to:
        parts.append(f"is sent back to {place(moved.sent_to)}")
    if engine.earns_throw(moved):
        parts.append("earns another throw")
    return listed(parts, "and")
