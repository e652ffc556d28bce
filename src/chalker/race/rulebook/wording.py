"""The rule keys in plain words, so that even a rulebook with no text explains itself."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from chalker.race.spec import OFF, Jump, Leap, RaceSpec, ThrowSpec
from chalker.race.words import listed

_WHEN = {None: "", "opponent": " if an opponent is there", "clear": " if both ends are empty"}
_DUTIES = {"enter": "bring a piece on", "clearStart": "move a piece off your first cell while another waits"}
_BEARING_OFF = {
    "exact": "A piece goes home by an exact throw.",
    "over": "A piece goes home by any throw that is enough.",
    "bounce": "A piece goes home by an exact throw, and counts any steps left over backward.",
    "fill": "Pieces stay on the board: they are home when they fill the last cells of their route.",
}


class Effect(NamedTuple):
    """What one rule does on a cell."""

    name: str
    mark: str
    text: str


class Link(NamedTuple):
    """A jump or a leap."""

    kind: Literal["jump", "leap"]
    source: int
    target: int
    forward: bool
    text: str


def links(spec: RaceSpec) -> Iterator[Link]:
    """Those that lie along some route."""
    for link in spec.links:
        if (forward := _leads_forward(spec, link)) is None:
            continue
        source, target = spec.cells[link.source], "home" if link.target == OFF else f"to {spec.cells[link.target]}"
        if isinstance(link, Jump):
            text = f"A piece that lands on {source} goes {target}{_WHEN[link.when]}."
            text += " Otherwise it cannot land there." if link.when and link.otherwise else ""
        else:
            thrown = link.thrown if isinstance(link.thrown, int) else listed(link.thrown, "and")
            text = f"From {source}, a throw of {thrown} goes {target}."
        yield Link("jump" if isinstance(link, Jump) else "leap", link.source, link.target, forward, text)


def _leads_forward(spec: RaceSpec, link: Jump | Leap) -> bool | None:
    for _, cells in spec.routes:
        if link.source in cells and (link.target == OFF or link.target in cells):
            return link.target == OFF or cells.index(link.target) > cells.index(link.source)
    return None


def _detours(spec: RaceSpec, cell: int) -> Iterator[Effect]:
    for jump in spec.jumps:
        if jump.source == cell and (forward := _leads_forward(spec, jump)) is not None:
            name, mark, way = ("Jump", "up", "ahead") if forward else ("Fall", "down", "back")
            yield Effect(name, mark, f"A piece that lands here goes {way}{_WHEN[jump.when]}.")
    if cell in spec.traps:
        yield Effect("Trap", "bars", "A piece here waits until another player's piece joins it.")
    if turns := dict(spec.skips).get(cell):
        yield Effect("Wait", "hourglass", f"Land here and miss {'a turn' if turns == 1 else f'{turns} turns'}.")
    if cell in spec.repeat:
        yield Effect("Onward", "onward", "A piece that lands here goes as far again.")


def cell_effects(spec: RaceSpec, cell: int) -> Iterator[Effect]:
    """The one that matters most comes first."""
    yield from _detours(spec, cell)
    is_safe = cell in spec.safe and not _everywhere(spec, spec.safe)
    if spec.send_back and cell == spec.send_back.source:
        refuge = spec.cells[spec.send_back.target]
        yield Effect("Setback", "waves", f"A piece that lands here goes back to {refuge}.")
    if cell in spec.must_stop:
        yield Effect("Stop", "stop", "No piece may pass without stopping here.")
    if cell in spec.rethrow and is_safe:
        yield Effect("Rosette", "rosette", "Land here to throw again. A piece here is safe.")
    elif cell in spec.rethrow:
        yield Effect("Another throw", "again", "Land here to throw again.")
    elif is_safe:
        yield Effect("Safe", "shield", "A piece here is safe.")
    if cell in spec.share and not _everywhere(spec, spec.share):
        yield Effect("Shared", "cross", "Any pieces may stand here together.")
    if any(shortcut.at == cell for shortcut in spec.shortcuts):
        yield Effect("Shortcut", "fork", "A piece that stops here may take the shortcut.")
    if spec.send_back and cell == spec.send_back.target:
        source = spec.cells[spec.send_back.source]
        yield Effect("Refuge", "return", f"Pieces come back here from {source}.")
    if spec.bear_off_from and cell in spec.bear_off_from:
        yield Effect("Way out", "flag", "A piece can go home from here.")


def _everywhere(spec: RaceSpec, cells: frozenset[int]) -> bool:
    return len(cells) == len(spec.cells)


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
        if throw.signed is not None:
            yield f"One lot bears a sign. If it alone shows its marked side, the score is {throw.signed}."
    elif len(throw.dice) == 1:
        yield f"Throw a die marked {listed(throw.dice[0], 'and')}."
    else:
        use = "spend them one at a time or added together" if throw.split else "move by their total"
        yield f"Throw {len(throw.dice)} dice, and {use}."
    if min(throw.totals) < 0:
        yield "A score below 0 takes a piece backward."
    if throw.again:
        when = "at once, then spend each score on its own move" if throw.bank else "after moving"
        yield f"On {listed(sorted(throw.again))}, throw again {when}."
        if throw.forfeit_after:
            yield f"{throw.forfeit_after} of those in a row end the turn, and the last is not played."


def duties(spec: RaceSpec) -> str:
    return ", or else ".join(_DUTIES[duty] for duty in spec.must)


def try_in_words(spec: RaceSpec, used: int) -> str:
    return f"try {used + 1} of {spec.tries}"


def entering_amounts(spec: RaceSpec) -> str:
    """Empty if any amount brings a piece on."""
    return "" if spec.enter_with is None else listed(sorted(spec.enter_with), empty="a throw that this game lacks")


def _moving(spec: RaceSpec) -> Iterator[str]:
    if entries := entering_amounts(spec):
        yield f"A piece comes on only with {entries}."
    if spec.enter_at == "first":
        yield "Coming on uses the whole score, and puts the piece on its first cell."
    if spec.blocked_rethrow and not spec.throw.bank:
        yield "A score that earns another throw does so even if no piece can move."
    if spec.tries:
        yield f"With no piece on the board that can move, you have {spec.tries} tries to bring one on."
    yield from (link.text for link in links(spec) if link.kind == "leap")
    if spec.must:
        yield f"If you can, you must {duties(spec)}."
    if spec.when_blocked:
        yield "If no piece can go forward, one goes back to the nearest empty cell."
    yield "You may decline to move." if spec.may_decline else "You must move if you can."


def _meeting(spec: RaceSpec) -> Iterator[str]:
    if _everywhere(spec, spec.share):
        yield "Any pieces may stand together, and none is ever hit."
        return
    result = "the two trade places" if spec.contact == "swap" else "it starts again"
    if _everywhere(spec, spec.safe):
        yield "You cannot land on an opponent."
    else:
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
    yield _BEARING_OFF[spec.bear_off]
    if spec.off_rethrow:
        yield "Bringing a piece home earns another throw."
    if gate := spec.capture_gate:
        instead = "go no further" if gate.loop_to is None else "go round again"
        yield f"Until a seat has hit an opponent, its pieces {instead} after the first {gate.step} cells."
    if spec.last_step_with:
        yield f"From the last cell, {listed(sorted(spec.last_step_with))} also takes it home."
    if spec.capture_to_finish:
        yield "No piece goes home until its seat has hit an opponent."
    if spec.team_order and spec.teams:
        yield "Partners finish in their team's order."
