"""Throws, moves and the state of play in words."""

from collections.abc import Iterator, Sequence

from chalker.race.display.names import Naming
from chalker.race.referee.engine import Engine
from chalker.race.rulebook.wording import try_in_words
from chalker.race.state import NOWHERE, Moved, Piece, State, Thrown
from chalker.race.words import listed

_AFTER_THROW = {"blocked": " and cannot move", "forfeit": " once too often and loses the turn"}
_LEGS = {
    "forward": "moves{stack} from {origin} to {target}",
    "back": "moves{stack} back from {origin} to {target}",
    "leap": "leaps{stack} from {origin} to {target}",
    "bounce": "bounces back to {target}",
    "repeat": "goes as far again to {target}",
    "jump": "jumps ahead to {target}",
    "fall": "slides back to {target}",
    "ladder": "climbs a ladder to {target}",
    "snake": "slides down a snake to {target}",
}
_OFF = {
    "forward": "bears off{stack} from {origin}",
    "repeat": "goes as far again to get home",
    "jump": "jumps home",
    "ladder": "climbs a ladder home",
}


def message(engine: Engine, players: Sequence[str], state: State) -> str:
    """What has just gone amiss, if anything, and what happens next."""
    if state.winners == ():
        return "A draw: no side can win any more."
    if state.winners:
        names = listed([players[seat] for seat in state.winners], "and")
        return f"{names} {'wins' if len(state.winners) == 1 else 'win'}."
    name, thrown = players[state.turn], state.thrown
    if state.moves:
        return f"{name} to move {state.hand[0] if len(state.hand) == 1 else listed(state.hand, 'and')}."
    news = ""
    if thrown and thrown.result in ("blocked", "forfeit"):
        news = f"{players[thrown.seat]} {throw_in_words(thrown)}. "
        if _is_held(engine, state, thrown.seat):
            news = f"{players[thrown.seat]} is trapped until another player arrives. "
    for seat in dict.fromkeys(state.skipped) if state.skipped else ():
        missed = state.skipped.count(seat)
        news += f"{players[seat]} misses {'a turn' if missed == 1 else f'{missed} turns'}. "
    if state.tries:
        return f"{news}{name} to throw again: {try_in_words(engine.spec, state.tries)}."
    return f"{news}{name} to throw{' again' if thrown and thrown.seat == state.turn else ''}."


def _is_held(engine: Engine, state: State, seat: int) -> bool:
    """Whether every piece that the seat has still to bring home is trapped."""
    trapped = engine.legality.count_trapped(state.pieces, seat)
    return trapped > 0 and trapped == sum(not engine.track.is_off(piece) for piece in state.pieces[seat])


def throw_in_words(thrown: Thrown) -> str:
    return f"threw {thrown.throw.action.removeprefix('throw:')}{_AFTER_THROW.get(thrown.result, '')}"


def move_in_words(engine: Engine, players: Sequence[str], moved: Moved, naming: Naming) -> str:
    move, victim = moved.move, moved.victim
    parts = [*_legs_in_words(engine, moved, naming)]
    if move.kind == "advance" and move.via != move.piece.route:
        parts[0] += " by the shortcut"
    if victim:
        theirs = f"{players[victim.seat]}'s {'piece' if victim.size == 1 else f'{victim.size} pieces'}"
        parts.append(f"swaps with {theirs}" if moved.swapped_to else f"captures {theirs}")
    if moved.sent_to:
        parts.append(f"is sent back to {_place(engine, moved.sent_to, naming)}")
    if turns := engine.turns_missed_on.get(move.cell):
        parts.append(f"must miss {'a turn' if turns == 1 else f'{turns} turns'}")
    effects = engine.effects(moved)
    if "trap" in effects:
        parts.append("falls into a trap")
    if "again" in effects:
        parts.append("earns another throw")
    return listed(parts, "and")


def _place(engine: Engine, piece: Piece, naming: Naming) -> str:
    cell = engine.track.cell(piece)
    return engine.track.place(piece) if cell == NOWHERE else naming.cells[cell]


def _legs_in_words(engine: Engine, moved: Moved, naming: Naming) -> Iterator[str]:
    move, cells = moved.move, engine.track.cells[moved.move.via]
    stack = f" {moved.size} pieces" if moved.size > 1 else ""
    origin, before = _place(engine, move.piece, naming), move.piece.step
    for leg in move.legs:
        step = leg.steps[-1]
        is_last, is_off = leg is move.legs[-1], step == len(cells)
        target = "the end" if is_off else naming.cells[cells[step]]
        kind: str = leg.kind
        if kind == "jump":
            ahead, back = ("ladder", "snake") if naming.has_ladders and not move.condition else ("jump", "fall")
            kind = back if step < before else ahead
        if is_off and is_last:
            phrase = _OFF.get(kind, _OFF["forward"])
        elif move.origin == NOWHERE and kind == "forward":
            phrase = "enters on {target}"
        else:
            phrase = _LEGS[kind]
        yield phrase.format(stack=stack, origin=origin, target=target)
        before = step
