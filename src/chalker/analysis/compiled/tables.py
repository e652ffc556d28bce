"""Fills in the tables of `Rules` from the plain engine."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from chalker.analysis.compiled.chance import alias_table
from chalker.analysis.compiled.hints import set_hints
from chalker.analysis.compiled.keys import highest_listed_amount
from chalker.analysis.compiled.rules import (
    ALWAYS,
    CLEAR_START,
    ENTER,
    IF_CLEAR,
    IF_OPPONENT,
    NO_DUTY,
    NO_PLACE,
    NONE,
    OFF,
    Place,
    Rules,
)
from chalker.analysis.compiled.structs import Table
from chalker.core.errors import SetupError
from chalker.race import supported
from chalker.race.referee.engine import Engine, engine_for
from chalker.race.spec import OFF as PLAIN_OFF
from chalker.race.spec import RaceSpec
from chalker.race.state import NOWHERE, RESERVE, Piece

MAX_PLACES = 100_000

# Sizes are rounded up to at least these, so that most changes to a rulebook need no new compilation.
_SMALLEST = {
    "seats": 4,
    "routes": 8,
    "cells": 128,
    "places": 512,
    "stacks": 16,
    "branches": 2,
    "throws": 32,
    "dice": 4,
    "values": 8,
    "amounts": 64,
    "words": 2,
    "leaps": 4,
}


def compile_rules(spec: RaceSpec, siblings: tuple[RaceSpec, ...] = ()) -> Rules:
    """The tables have room for the siblings too, so that they all share one compilation."""
    if unknown := spec.keys_beyond(supported.COMPILED):
        raise SetupError(f"the compiled rules do not know {', '.join(unknown)}", reason="unsupported-key")
    builder = _Builder(engine_for(spec))
    needs = [builder.sizes(), *_sizes_of(siblings)]
    sizes = {
        name: max(smallest, *(1 << (need[name] - 1).bit_length() for need in needs))
        for name, smallest in _SMALLEST.items()
    }
    # Tables that lie a power of two apart would all compete for the same few lines of the processor's cache.
    return builder.build(sizes | {"places": sizes["places"] + 16})


def table_sizes(spec: RaceSpec) -> dict[str, int]:
    return _Builder(engine_for(spec)).sizes()


@lru_cache(maxsize=4)
def _sizes_of(specs: tuple[RaceSpec, ...]) -> list[dict[str, int]]:
    return [*map(table_sizes, specs)]


class _Builder:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.spec = spec = engine.spec
        self.homes = [(seat, home) for seat, homes in enumerate(spec.seat_routes) for home in homes]
        self.places = [Place(-1, Piece(-1, -1, RESERVE))]
        for seat, home in self.homes:
            self.places += (Place(seat, piece) for piece in self._pieces_from(home))
            if len(self.places) > MAX_PLACES:
                raise SetupError(
                    f"the seats' routes and shortcuts have more than {MAX_PLACES:,} steps in all, "
                    "which is the limit for simulating and solving"
                )
        self.board_cells = sorted({cell for route in spec.routes for cell in route.cells})
        self.cell_of = {cell: number for number, cell in enumerate(self.board_cells)}
        self.own_cells: dict[int, int] = {}
        """By place, the cell that stands for it on a shared cell."""
        for number, (_, piece) in enumerate(self.places[1:], 1) if engine.track.shared else ():
            if (cell := engine.track.cell(piece)) in engine.track.shared:
                self.own_cells[number] = len(self.board_cells)
                self.board_cells.append(cell)

    def _pieces_from(self, home: int) -> Iterator[Piece]:
        track = self.engine.track
        yield track.borne_off(home)
        yield Piece(home, home, RESERVE)
        for route in track.routes_from(home):
            yield from (Piece(home, route, step) for step in range(len(track.cells[route])))

    def _departures(self, piece: Piece) -> list[Piece]:
        track = self.engine.track
        return [piece] if track.cell(piece) == NOWHERE else track.departures(piece)

    def sizes(self) -> dict[str, int]:
        spec, throws = self.spec, self.engine.throws
        return {
            "seats": len(spec.seats),
            "routes": len(spec.routes),
            "cells": len(self.board_cells) + 2 * len(self.homes) + 1,
            "places": len(self.places) + len(self.homes) + 1,
            "stacks": spec.pieces * max(map(len, spec.seat_routes)),
            "branches": max(len(self._departures(piece)) for _, piece in self.places[1:]),
            "throws": len(throws),
            "dice": max(len(throw.hand) for throw in throws),
            "values": len({value for throw in throws for value in throw.hand}) if spec.throw.holds_several else 1,
            "amounts": max(len(self.engine.outlook.trials), highest_listed_amount(spec) + 1),
            "words": -(-len(spec.cells) // 64),
            "leaps": len(spec.leaps),
        }

    def build(self, sizes: dict[str, int]) -> Rules:
        rules = Rules(sizes)
        rules.spec, rules.sizes, rules.places, rules.board_cells = self.spec, sizes, self.places, self.board_cells
        rules.place_of = {place: number for number, place in enumerate(self.places)}
        rules.copy_keys(self.engine)
        rules.stacks_lie_apart = not self.spec.shared and len(self.homes) == len(self.spec.seats)
        self._set_seats(rules)
        self._set_cells(rules)
        self._set_places(rules)
        self._set_duties(rules)
        self._set_throws(rules)
        self._set_leaps(rules)
        set_hints(rules, self.engine)
        if rules.dead_ends:
            self._set_prospects(rules)
        return rules

    def _set_seats(self, rules: Rules) -> None:
        rules.seats, rules.sides = len(self.spec.seats), len(self.spec.sides)
        rules.next_seat[: rules.seats] = [((seat + 1) % rules.seats, seat) for seat in range(rules.seats)]
        for number, side in enumerate(self.spec.sides):
            rules.side[list(side)], rules.seats_of[number] = number, sum(1 << seat for seat in side)
            rules.listed_before[list(side)] = [-1, *side[:-1]]
        for seat, goal in enumerate(self.engine.track.goals):
            if cells := [self.cell_of[cell] for cell in goal]:
                rules.goal[seat] = cells[0]
                rules.goal[seat, : len(cells)] = cells

    def _set_cells(self, rules: Rules) -> None:
        spec = self.spec
        rules.cells = len(self.board_cells) + 2 * len(self.homes)
        rules.ground[:], rules.jump_to[:], rules.first_step[:] = NONE, NONE, NONE
        rules.exit[:] = spec.bear_off_from is None
        rules.eventful[len(self.board_cells) :] = True
        engine, track = self.engine, self.engine.track
        eventful = (track.eventful - track.shared).union(*track.goals, engine.rethrows, engine.turns_missed_on)
        rules.detours = rules.gated or bool(spec.traps or spec.links)
        for number, cell in enumerate(self.board_cells):
            rules.ground[number], rules.shared[number] = self.cell_of[cell], cell in track.shared
            rules.sheltered[number], rules.trap[number] = cell in track.sheltered, cell in spec.traps
            rules.stop[number], rules.repeats[number] = cell in spec.must_stop, cell in spec.repeat
            rules.earns_throw[number] = cell in engine.rethrows
            rules.skip[number] = engine.turns_missed_on.get(cell, 0)
            rules.exit[number] = spec.bear_off_from is None or cell in spec.bear_off_from
            rules.eventful[number] = cell in eventful
            if jump := track.jumps.get(cell):
                rules.jump_to[number], rules.jump_or_nothing[number] = self._target(jump.target), bool(jump.otherwise)
                rules.jump_when[number] = {None: ALWAYS, "opponent": IF_OPPONENT, "clear": IF_CLEAR}[jump.when]
        for route, visits in enumerate(track.first_step):
            rules.first_step[route, : len(self.board_cells)] = [visits.get(cell, NONE) for cell in self.board_cells]
        if spec.send_back and set(spec.send_back) <= self.cell_of.keys():
            rules.sends_back = True
            rules.send_from, rules.send_to = (self.cell_of[cell] for cell in spec.send_back)

    def _set_places(self, rules: Rules) -> None:
        track, place_of = self.engine.track, rules.place_of
        spare_cells = iter(range(len(self.board_cells), rules.cells))
        rows, branches = [], 1
        for number in range(len(self.places) - 1, NO_PLACE, -1):
            seat, piece = self.places[number]
            home, route, step = piece
            cells, cell = track.cells[route], track.cell(piece)
            ahead = len(cells) - 1 - step
            our_cell = next(spare_cells) if cell == NOWHERE else self.own_cells.get(number, self.cell_of[cell])
            if track.is_off(piece):
                rules.earns_throw[our_cell] = NOWHERE in self.engine.rethrows
            elif track.winds and cell != NOWHERE:
                rules.rejoined[number] = place_of[seat, track.rejoined(piece)]
            reserve, off = place_of[seat, Piece(home, home, RESERVE)], place_of[seat, track.borne_off(home)]
            rows.append((seat, route, step, our_cell, reserve, off, ahead))
            departures = [place_of[seat, departure] for departure in self._departures(piece)]
            rules.branch[number, : len(departures)] = departures
            branches = max(branches, len(departures))
        tables = (rules.seat, rules.route, rules.step, rules.cell, rules.reserve, rules.off, rules.ahead)
        for table, column in zip(tables, zip(*reversed(rows), strict=True), strict=True):
            table[1 : len(self.places)] = column
        rules.branches, rules.cell[NO_PLACE] = branches, rules.cells
        rules.counted[:] = rules.uncounted = len(self.places)

    def _set_duties(self, rules: Rules) -> None:
        rules.duties = len(self.spec.must)
        rules.duty[: rules.duties] = [ENTER if duty == "enter" else CLEAR_START for duty in self.spec.must]
        reserve, always_empty = rules.cell[rules.reserve], rules.cell[NO_PLACE]
        rules.duty_cell[NO_DUTY] = rules.cell
        rules.duty_cell[ENTER] = np.where(rules.step == RESERVE, reserve, always_empty)
        rules.duty_cell[CLEAR_START] = np.where(rules.step == 0, reserve, always_empty)

    def _set_throws(self, rules: Rules) -> None:
        throws, trials = self.engine.throws, self.engine.outlook.trials
        rules.faces_of = {throw.faces: number for number, throw in enumerate(throws) if throw.faces}
        rules.throws = len(throws)
        for number, throw in enumerate(throws):
            rules.chance[number], rules.again[number], rules.banked[number] = throw.chance, throw.again, throw.banked
            rules.faces_thrown[number] = number if throw.faces else NONE
            rules.thrown[number, : len(throw.hand)] = throw.hand
        rules.threshold[: len(throws)], rules.outcome[: len(throws)] = alias_table([throw.chance for throw in throws])
        rules.even_chances = len({throw.chance for throw in throws}) == 1
        rules.amounts = len(trials)
        for number, ((amount,), faces) in enumerate(trials):
            rules.amount[number], rules.faces[number] = amount, rules.faces_of.get(faces, NONE)

    def _set_leaps(self, rules: Rules) -> None:
        """Without those that no piece or throw can use."""
        for source, thrown, target in self.spec.leaps:
            amount, faces = (thrown, NONE) if isinstance(thrown, int) else (0, rules.faces_of.get(thrown, NONE))
            if source in self.cell_of and self._target(target) != NONE:
                leap, rules.leaps = rules.leaps, rules.leaps + 1
                rules.leap_from[leap], rules.leap_to[leap] = self.cell_of[source], self._target(target)
                rules.leap_amount[leap], rules.leap_faces[leap] = amount, faces

    def _target(self, cell: int) -> int:
        return OFF if cell == PLAIN_OFF else self.cell_of.get(cell, NONE)

    def _set_prospects(self, rules: Rules) -> None:
        outlook = self.engine.outlook
        rules.words = -(-len(self.spec.cells) // 64)
        prospects = [outlook.prospects[piece.home][piece] for _, piece in self.places[1:]]
        prospects += [outlook.after_hit[home] for _, home in self.homes]
        for row, prospect in enumerate(prospects, 1):
            rules.finishes[row] = prospect.finishes
            rules.stands[row], rules.lands[row] = _words(rules, prospect.stands), _words(rules, prospect.lands)
        row_of = {home: row for row, home in enumerate(self.homes, len(self.places))}
        rules.after_hit[1 : len(self.places)] = [row_of[seat, piece.home] for seat, piece in self.places[1:]]
        rules.contested[: rules.seats] = [_words(rules, cells) for cells in outlook.contested]
        rules.may_capture[:] = (rules.stands & rules.contested[rules.seat]).any(axis=1)
        rules.unsafe[:] = ~_words(rules, outlook.sheltered)


def _words(rules: Rules, mask: int) -> Table:
    return np.frombuffer(mask.to_bytes(8 * rules.sizes["words"], "little"), "<u8")
