"""Keys that are each sound, but cannot be played together."""

from collections.abc import Iterator
from itertools import takewhile

from chalker.core.text import quote
from chalker.race.referee.routes import Routes
from chalker.race.rulebook import limits
from chalker.race.rulebook.board import Board
from chalker.race.rulebook.keys.table import RULE_KEYS
from chalker.race.rulebook.tree import Node
from chalker.race.spec import OFF, RaceSpec

_IN_WORDS = {"throw: negative": "a negative score", "leaps: faces": "a list of faces in `with`"}


def conflicts(spec: RaceSpec, board: Board, rules: Node) -> Iterator[tuple[Node, str]]:
    in_use = spec.keys_in_use
    for key in RULE_KEYS:
        for own, others in key.excludes.items():
            for other in sorted(in_use.intersection(others)) if own in in_use else ():
                first, second = (_IN_WORDS.get(each, f"`{each}`") for each in (own, other))
                yield rules.get(key.name), f"{first} cannot be used with {second}"
    if spec.contact == "restart":
        for home in sorted({home for homes in spec.seat_routes for home in homes}):
            name, cells = spec.routes[home]
            if cells[0] not in spec.shared:
                cure = f"put {board.describe(cells[0])}, where route {quote(name)} begins, in `share`"
                yield rules.get("contact"), f"`restart` sends pieces to their first cell, so {cure}"
    if spec.bear_off == "fill":
        yield from ((rules.get("bearOff"), fault) for fault in _faults_of_the_goals(spec, board))


def most_pieces(spec: RaceSpec) -> int:
    """Under `bearOff: fill`, as many as the private cells at the end of each home route can hold."""
    if spec.bear_off != "fill":
        return limits.PIECES
    routes, room = Routes(spec), [limits.PIECES]
    walked = routes.cells_by_seat()
    for seat, homes in enumerate(spec.seat_routes):
        private = walked[seat].difference(spec.shared, *walked[:seat], *walked[seat + 1 :])
        room += (len([*takewhile(private.__contains__, reversed(routes.cells[home]))]) for home in homes)
    return min(room)


def _faults_of_the_goals(spec: RaceSpec, board: Board) -> Iterator[str]:
    if any(link.target == OFF for link in spec.links):
        yield "`bearOff: fill` cannot be used with `to: off`"
    routes = Routes(spec)
    walked = routes.cells_by_seat()
    for seat, goal in enumerate(routes.goals):
        whose = f"the goal of {quote(spec.seats[seat])}"
        if any(len(routes.cells[home]) < spec.pieces for home in spec.seat_routes[seat]):
            yield f"{whose} is too short: its route has fewer cells than its {spec.pieces} pieces"
        elif shared := goal & spec.shared:
            yield f"{whose} has a shared cell, {board.describe(min(shared))}"
        elif others := [other for other, cells in enumerate(walked) if other != seat and cells & goal]:
            cell = board.describe(min(walked[others[0]] & goal))
            yield f"{whose} must be its own, but {quote(spec.seats[others[0]])} can walk over {cell}"
