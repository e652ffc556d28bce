"""Setting up a position, from data or from a `set:` action, and checking that it makes sense."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeGuard

from chalker.core.errors import SetupError
from chalker.core.rules import Json
from chalker.core.text import printable, quote, suggest
from chalker.race.referee.track import Track
from chalker.race.rulebook import limits
from chalker.race.state import NOWHERE, RESERVE, Piece, Position

_KEYS = ("turn", "pieces", "captured", "skips", "tries")
_MAX_HOME_GUESSES = 256
_PLACE = re.compile(r"(?P<cell>\w+)(?:\.(?P<route>[\w-]+)(?:\.(?P<step>[0-9]{1,6})(?:\.(?P<home>[\w-]+))?)?)?")


class _Placed(NamedTuple):
    route: int
    step: int
    home: int | None


def read_position(track: Track, data: object) -> Position:
    """A position from `{"turn": 0, "pieces": [[[route, step], ...], ...], "captured": [False, ...]}`."""
    seats = len(track.spec.seats)
    if not isinstance(data, Mapping):
        raise SetupError(f"a position is a mapping with turn, pieces and captured, not {quote(data)}")
    for key in data:
        if key not in _KEYS:
            raise SetupError(f"position: unknown key {quote(key)}; {suggest(str(key), _KEYS)}")
    turn, pieces, captured = data.get("turn", 0), data.get("pieces"), data.get("captured", [False] * seats)
    if type(turn) is not int or not 0 <= turn < seats:
        raise SetupError(f"position: turn must be a seat from 0 to {seats - 1}, not {quote(turn)}")
    if not _is_list(captured) or len(captured) != seats or any(type(flag) is not bool for flag in captured):
        raise SetupError(f"position: captured must be true or false for each of {seats} seats, not {quote(captured)}")
    if not _is_list(pieces) or len(pieces) != seats:
        raise SetupError(f"position: pieces must have a list for each of {seats} seats, not {quote(pieces)}")
    read = tuple(_read_seat(track, seat, own) for seat, own in enumerate(pieces))
    return _checked(track, Position(read, turn, tuple(map(bool, captured)), *_read_waits(track, data)))


def _read_waits(track: Track, data: Mapping[object, object]) -> tuple[tuple[int, ...], int]:
    spec, seats = track.spec, len(track.spec.seats)
    skips, tries = data.get("skips", [0] * seats), data.get("tries", 0)
    counts = [each for each in skips if type(each) is int and 0 <= each <= limits.RUN] if _is_list(skips) else []
    if not _is_list(skips) or not len(skips) == len(counts) == seats:
        wanted = f"a number from 0 to {limits.RUN} for each of {seats} seats"
        raise SetupError(f"position: skips must have {wanted}, not {quote(skips)}")
    if any(counts) and not spec.skips:
        raise SetupError("position: skips must be 0, since no cell of this game makes a seat miss a turn")
    if type(tries) is not int or not 0 <= tries < max(1, spec.tries):
        raise SetupError(f"position: tries must be a number from 0 to {max(1, spec.tries) - 1}, not {quote(tries)}")
    return tuple(counts) if any(counts) else (), tries


def position_data(track: Track, position: Position) -> Json:
    names = [route.name for route in track.spec.routes]
    return {
        "turn": position.turn,
        "pieces": [[[names[route], step, names[home]] for home, route, step in own] for own in position.pieces],
        "captured": list(position.captured),
        **({"skips": list(position.skips)} if position.skips else {}),
        **({"tries": position.tries} if position.tries else {}),
    }


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, list | tuple)


def _fault(track: Track, seat: int, problem: str) -> SetupError:
    return SetupError(f"position: {printable(track.spec.seats[seat])} {problem}")


def _read_seat(track: Track, seat: int, own: object) -> tuple[Piece, ...]:
    wanted = track.spec.pieces * len(track.spec.seat_routes[seat])
    if not _is_list(own) or len(own) != wanted:
        given = len(own) if _is_list(own) else quote(own)
        raise _fault(track, seat, f"must have {wanted} pieces, counting those in reserve and borne off, not {given}")
    return _with_homes(track, seat, [_read_piece(track, seat, piece) for piece in own])


def _read_piece(track: Track, seat: int, piece: object) -> _Placed:
    if not _is_list(piece) or len(piece) not in (2, 3):
        raise _fault(track, seat, f"has {quote(piece)} where a piece's [route, step] should be")
    names = [route.name for route in track.spec.routes]
    route, *home = (_find_route(track, seat, name, names) for name in (piece[0], *piece[2:]))
    step, length = piece[1], len(track.cells[route])
    if type(step) is not int or not RESERVE <= step <= length:
        raise _fault(
            track, seat, f"has a piece at step {quote(step)}; {quote(names[route])} goes from -1 (reserve) to {length}"
        )
    return _Placed(route, step, home[0] if home else None)


def _find_route(track: Track, seat: int, name: object, names: Sequence[str]) -> int:
    if not isinstance(name, str) or name not in names:
        raise _fault(track, seat, f"has a piece on the unknown route {quote(name)}; {suggest(str(name), names)}")
    return names.index(name)


def _with_homes(track: Track, seat: int, placed: Sequence[_Placed]) -> tuple[Piece, ...]:
    """Give each piece a home route, so that none has too many, and put the pieces not mentioned in reserve."""
    homes = track.spec.seat_routes[seat]
    guesses: dict[tuple[int, ...], tuple[Piece, ...]] = {(track.spec.pieces,) * len(homes): ()}
    choices = [(_possible_homes(track, seat, each), each, count) for each, count in _piles(track, placed)]
    for possible, (route, step, _), count in sorted(choices, key=lambda choice: len(choice[0])):
        so_far, guesses = guesses, {}
        for room, pieces in so_far.items():
            for home in possible:
                left = tuple(free - count * (each == home) for each, free in zip(homes, room, strict=True))
                if min(left) >= 0 and len(guesses) < _MAX_HOME_GUESSES:
                    guesses.setdefault(left, pieces + (Piece(home, route, step),) * count)
        if not guesses:
            name = quote(track.spec.routes[possible[0]].name)
            raise _fault(track, seat, f"has more than {track.spec.pieces} pieces from the route {name}")
    room, pieces = next(iter(guesses.items()))
    waiting = (Piece(home, home, RESERVE) for home, free in zip(homes, room, strict=True) for _ in range(free))
    return tuple(sorted((*pieces, *waiting)))


def _piles(track: Track, placed: Sequence[_Placed]) -> Iterator[tuple[_Placed, int]]:
    """The pieces that must have one home route. On a shared cell each may have its own."""
    for each, count in Counter(placed).items():
        is_shared = track.cell(Piece(each.route, each.route, each.step)) in track.shared
        yield from [(each, 1)] * count if is_shared else [(each, count)]


def _possible_homes(track: Track, seat: int, placed: _Placed) -> list[int]:
    route, step, given = placed
    on_board = 0 <= step < len(track.cells[route])
    possible = [
        home
        for home in track.spec.seat_routes[seat]
        if given in (None, home) and (home == route or (on_board and route in track.routes_from(home)))
    ]
    if not possible:
        name = quote(track.spec.routes[route].name)
        where = "on" if on_board else "in reserve or borne off on"
        raise _fault(track, seat, f"cannot have a piece {where} the route {name}")
    return sorted(possible, key=lambda home: home != route)


def _checked(track: Track, position: Position) -> Position:
    spec = track.spec
    standing: dict[int, tuple[int, Piece]] = {}
    for seat, own in enumerate(position.pieces):
        if track.goals[seat] and any(map(track.is_off, own)):
            raise _fault(track, seat, "cannot have a piece borne off: in this game pieces stay on the board")
        for piece in own:
            cell = track.cell(piece)
            if cell != NOWHERE and cell in standing and cell not in track.shared:
                holder, there = standing[cell]
                label = spec.cells[cell]
                if holder != seat:
                    raise _fault(track, seat, f"and {printable(spec.seats[holder])} cannot both be on {label}")
                if spec.stack is None and own.count(piece) > _largest_start_pile(track, seat):
                    raise _fault(track, seat, f"has several pieces on {label}, and pieces do not stack in this game")
                if there != piece:
                    raise _fault(track, seat, f"has pieces on {label} that differ in their route or step")
            standing[cell] = seat, piece
    finished = [track.has_finished(seat, own) for seat, own in enumerate(position.pieces)]
    if sum(all(finished[seat] for seat in side) for side in spec.sides) > 1:
        raise SetupError("position: more than one side has borne off all its pieces")
    return position


def _largest_start_pile(track: Track, seat: int) -> int:
    start = track.spec.start[seat] if track.spec.start else ()
    return max(Counter(cell for cell in start if cell not in track.shared).values(), default=1)


def setup_action(track: Track, position: Position) -> str:
    """The position as `set:TURN/SEAT/SEAT`, which lists the pieces that are not in reserve."""
    seats = (
        "+".join(track.exact_place(seat, piece) for piece in own if piece.step != RESERVE) + "!" * captured
        for seat, (own, captured) in enumerate(zip(position.pieces, position.captured, strict=True))
    )
    return "/".join((f"set:{position.turn + 1}", *seats))


def read_setup(track: Track, action: str) -> Position:
    turn, *seats = action.removeprefix("set:").split("/")
    count = len(track.spec.seats)
    if len(seats) != count or turn not in map(str, range(1, count + 1)):
        raise SetupError(
            f"a set-up is set:, the seat to throw (1 to {count}), then / and the pieces of each of the {count} seats"
        )
    pieces = tuple(
        _with_homes(track, seat, [_read_place(track, seat, text) for text in own.rstrip("!").split("+") if text])
        for seat, own in enumerate(seats)
    )
    return _checked(track, Position(pieces, int(turn) - 1, tuple(own.endswith("!") for own in seats)))


def _read_place(track: Track, seat: int, text: str) -> _Placed:
    found = _PLACE.fullmatch(text)
    if not found or (found["cell"] != "off" and found["cell"] not in track.cell_by_label):
        raise _fault(track, seat, f"has a piece on {quote(text)}, which is not a cell")
    route, home = (
        _find_route(track, seat, name, track.route_labels) if name else None for name in found.group("route", "home")
    )
    if found["cell"] == "off":
        route = track.spec.seat_routes[seat][0] if route is None else route
        return _Placed(route, len(track.cells[route]), home)
    cell = track.cell_by_label[found["cell"]]
    route = track.usual_route(seat, cell) if route is None else route
    if route is None or cell not in track.first_step[route]:
        raise _fault(track, seat, f"has a piece on {quote(text)}, which is off its route")
    step = int(found["step"] or track.first_step[route][cell])
    if track.cell(Piece(route, route, step)) != cell:
        raise _fault(track, seat, f"has a piece on {quote(text)}, but that step is another cell")
    return _Placed(route, step, home)
