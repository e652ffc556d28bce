"""From a typed move to the legal move that it means, or to the rule that forbids it."""

from chalker.core.errors import IllegalAction
from chalker.race.notation.actions import TypedMove, matching, read_move
from chalker.race.referee.engine import Engine
from chalker.race.rulebook.wording import duties, entering_amounts
from chalker.race.state import Move, Piece, State
from chalker.race.words import listed

_RULES = {
    "enter-with": "a piece enters only with {entries}",
    "past-end": "it would overshoot the end of its route",
    "before-start": "it would go back past the start of its route",
    "gate": "you must capture a piece before you go further",
    "trapped": "it is trapped until another player's piece joins it",
    "jump": "the pieces on the board rule out a jump that way",
    "must": "if you can, you must {duties}",
    "must-stop": "it may not pass a cell where every piece must stop",
    "bear-off-from": "a piece bears off only from {exits}",
    "blockade": "it may not pass {blockade} of an opponent's pieces in a row",
    "block": "it may neither pass nor land on an opponent's block",
    "capture-first": "you must capture a piece before you bear off",
    "team-order": "your partner must bear off every piece first",
    "own-piece": "your own piece is on {cell}",
    "other-way": "your piece on {cell} is at another stage of its journey",
    "partner": "your partner is on {cell}",
    "safe": "the piece on {cell} is on a safe cell",
    "immune": "the stack on {cell} is too big for it to hit",
    "pair": "the piece on {cell} is protected by its neighbour",
    "swap-off-route": "the piece on {cell} cannot be swapped to a cell off its own route",
    "swap-companions": "it cannot swap while your other pieces stay on its cell",
}


def choose_move(engine: Engine, state: State, action: str) -> Move:
    """The one legal move that the action or its shorthand means."""
    track = engine.track
    typed = read_move(track, action)
    movers = [piece for piece in state.pieces[state.turn] if track.place(piece) == typed.place != "off"]
    moves = matching(track, state.turn, typed, state.moves, by_target=not movers and typed.target is None)
    if len(moves) > 1 and typed.target:
        # Spelt out in full, a move stays on its route and pays as written unless it says otherwise.
        moves = [move for move in moves if move.spent == typed.spent] or moves
        moves = [move for move in moves if move.via == move.piece.route] or moves
    if len(moves) == 1:
        return moves[0]
    if moves:
        raise IllegalAction(
            f"{typed} could mean {listed([move.action for move in moves], 'or')}", reason="ambiguous-move"
        )
    reason, words = _why_not(engine, state, typed, movers)
    legal = listed([move.action for move in state.moves], "or")
    raise IllegalAction(f"cannot play {typed}: {words}. You can play {legal}", reason=reason)


def _why_not(engine: Engine, state: State, typed: TypedMove, movers: list[Piece]) -> tuple[str, str]:
    """The refusal's reason, and its words."""
    track = engine.track
    if not movers:
        if typed.place == "off":
            return "no-piece", "a piece that is borne off stays off" if typed.target else "no piece can bear off"
        return "no-piece", f"you have no piece {'waiting to enter' if typed.place == 'in' else f'on {typed.place}'}"
    hand = listed(state.hand, "and")
    spends = [spent for spent in track.spends[state.hand] if typed.pays(spent)]
    if not spends:
        return "not-in-hand", f"you have {hand} to play"
    gated = not state.captured[state.turn]
    faces = state.thrown.throw.faces if state.thrown else ()
    attempts = [
        each for piece in set(movers) for spent in spends for each in track.attempts(piece, spent, gated, faces)
    ]
    meant = matching(track, state.turn, typed, [each for each in attempts if isinstance(each, Move)], by_target=False)
    obstacles = [
        engine.legality.obstacle(state.pieces, state.board, state.captured, state.turn, move) for move in meant
    ]
    # Of a jump's two branches one is always ruled out, so that says least.
    for obstacle, move in sorted(zip(obstacles, meant, strict=True), key=lambda pair: pair[0] == "jump"):
        if obstacle or engine.spec.must:
            return _in_words(engine, obstacle or "must", track.place(move.target))
    barriers = [each for each in attempts if not isinstance(each, Move)]
    if len(barriers) == len(attempts):
        return _in_words(engine, barriers[0], "")
    amounts = listed(sorted({sum(spent) for spent in spends}), "or")
    return "wrong-distance", f"that is not a move of {amounts} along its route"


def _in_words(engine: Engine, rule: str, cell: str) -> tuple[str, str]:
    spec = engine.spec
    return rule, _RULES[rule].format(
        cell=cell,
        duties=duties(spec),
        blockade=spec.blockade,
        entries=entering_amounts(spec) or "a throw forward",
        exits=listed([spec.cells[each] for each in sorted(spec.bear_off_from or ())], empty="no cell"),
    )
