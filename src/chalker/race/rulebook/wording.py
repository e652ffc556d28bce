"""The rule keys in plain words, so that even a rulebook with no text explains itself."""

from collections.abc import Iterator
from typing import NamedTuple

from chalker.race.spec import RaceSpec, ThrowSpec
from chalker.race.words import listed


class Effect(NamedTuple):
    """What one rule does on a cell."""

    name: str
    mark: str
    text: str


def cell_effects(spec: RaceSpec, cell: int) -> Iterator[Effect]:
    """The one that matters most comes first."""
    if spec.send_back and cell == spec.send_back.source:
        refuge = spec.cells[spec.send_back.target]
        yield Effect("Trap", "waves", f"A piece that lands here goes back to {refuge}.")
    if cell in spec.must_stop:
        yield Effect("Stop", "stop", "No piece may pass without stopping here.")
    if cell in spec.rethrow and cell in spec.safe:
        yield Effect("Rosette", "rosette", "Land here to throw again. A piece here is safe.")
    elif cell in spec.rethrow:
        yield Effect("Another throw", "again", "Land here to throw again.")
    elif cell in spec.safe:
        yield Effect("Safe", "shield", "A piece here is safe.")
    if any(shortcut.at == cell for shortcut in spec.shortcuts):
        yield Effect("Shortcut", "fork", "A piece that stops here may take the shortcut.")
    if spec.send_back and cell == spec.send_back.target:
        source = spec.cells[spec.send_back.source]
        yield Effect("Refuge", "return", f"Pieces come back here from {source}.")
    if spec.bear_off_from and cell in spec.bear_off_from:
        yield Effect("Way out", "flag", "A piece can go home from here.")


def rules_in_brief(spec: RaceSpec) -> list[str]:
    return [*_goal(spec), *_throwing(spec.throw), *_moving(spec), *_meeting(spec), *_finishing(spec)]


def _goal(spec: RaceSpec) -> Iterator[str]:
    each_route = " on each of its routes" if any(len(homes) > 1 for homes in spec.seat_routes) else ""
    pieces = "one piece" if spec.pieces == 1 else f"{spec.pieces} pieces"
    yield f"Each seat has {pieces}{each_route}. The first {'team' if spec.teams else 'seat'} with all home wins."
    if spec.teams:
        yield "Teams: " + "; ".join(listed((spec.seats[seat] for seat in side), "and") for side in spec.sides) + "."


def _throwing(throw: ThrowSpec) -> Iterator[str]:
    if throw.lots:
        odd = [f"{count} scores {score}" for count, score in enumerate(throw.scores) if count != score]
        lots = "one lot" if throw.lots == 1 else f"{throw.lots} lots"
        yield f"Throw {lots} and count the marked sides" + (f"; {listed(odd, 'and')}." if odd else ".")
    elif len(throw.dice) == 1:
        yield f"Throw a die marked {listed(throw.dice[0], 'and')}."
    else:
        use = "spend them one at a time or added together" if throw.split else "move by their total"
        yield f"Throw {len(throw.dice)} dice, and {use}."
    if throw.again:
        when = "at once, then spend each score on its own move" if throw.bank else "after moving"
        yield f"On {listed(sorted(throw.again))}, throw again {when}."
        if throw.forfeit_after:
            yield f"{throw.forfeit_after} of those in a row end the turn, and the last is not played."


def _moving(spec: RaceSpec) -> Iterator[str]:
    if spec.enter_with is not None:
        yield f"A piece comes on only with {listed(sorted(spec.enter_with))}."
    if spec.enter_at == "first":
        yield "Coming on uses the whole score, and puts the piece on its first cell."
    if spec.blocked_rethrow and not spec.throw.bank:
        yield "A score that earns another throw does so even if no piece can move."
    if spec.when_blocked:
        yield "If no piece can go forward, one goes back to the nearest empty cell."
    yield "You may decline to move." if spec.may_decline else "You must move if you can."


def _meeting(spec: RaceSpec) -> Iterator[str]:
    result = "the two trade places" if spec.contact == "swap" else "it starts again"
    yield f"Land on an opponent and {result}" + (", and you throw again." if spec.capture_rethrow else ".")
    yield {
        None: "You cannot land on your own piece.",
        "share": "Your own pieces may share a cell, and still move one at a time.",
        "together": "Land on your own piece and the two move on as one.",
    }[spec.stack]
    if spec.immunity:
        yield "A stack can be hit only by one at least as large."
    if spec.pairs_safe:
        yield "A piece with a friend just before or behind it is safe."
    if spec.blockade:
        yield f"You cannot pass {spec.blockade} cells in a row that one opponent holds."
    if spec.block_size:
        yield f"You cannot pass or land on {spec.block_size} or more opponents on one cell."


def _finishing(spec: RaceSpec) -> Iterator[str]:
    yield "A piece goes home by " + ("an exact throw." if spec.bear_off == "exact" else "any throw that is enough.")
    if spec.last_step_with:
        yield f"From the last cell, {listed(sorted(spec.last_step_with))} also takes it home."
    if spec.capture_to_finish:
        yield "No piece goes home until its seat has hit an opponent."
    if spec.team_order and spec.teams:
        yield "Partners finish in their team's order."
