"""A position as one array of counts and flags, as a seat sees it: itself first, then the others in order of play."""

from itertools import accumulate, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from chalker.pettingzoo.actions import Values, hand_values, places_of
from chalker.race.referee.engine import MAX_HAND_SIZE, Engine
from chalker.race.state import State

T = TypeVar("T")


class Observations:
    """Holds all that the rest of a game depends on. A part that the rules have no use for is left out."""

    def __init__(self, engine: Engine) -> None:
        spec, rule = engine.spec, engine.spec.throw
        seats = self._seats = len(spec.seats)
        self._places = [_numbered(places_of(engine.track, seat)) for seat in range(seats)]
        self._row = max(map(len, self._places))
        self._values = _numbered(hand_values(engine))
        self._faces = _numbered([throw.faces for throw in engine.throws if throw.faces])
        self._side_of = engine.legality.side_of
        at_once = len(rule.dice) if rule.values_combine else 1
        most_in_hand = MAX_HAND_SIZE + len(rule.dice) + 1 if any(throw.banked for throw in engine.throws) else at_once
        sizes_and_highest = {
            "pieces": (seats * self._row, spec.pieces),
            "hand": (len(self._values), most_in_hand),
            "taken": (len(self._values) if rule.holds_several else 0, most_in_hand),
            "faces": (len(self._faces), 1),
            "owed": (1, 1),
            "streak": (1 if rule.forfeit_after else 0, rule.forfeit_after),
            "seat": (seats, 1),
            "turn": (seats, 1),
            "partners": (seats if spec.teams else 0, 1),
            "captured": (seats if spec.needs_capture else 0, 1),
            "skips": (seats if engine.turns_missed_on else 0, max(engine.turns_missed_on.values(), default=0)),
        }
        used = {name: part for name, part in sizes_and_highest.items() if part[0]}
        sizes, highest = zip(*used.values(), strict=True)
        self.parts = {name: slice(*ends) for name, ends in zip(used, pairwise([0, *accumulate(sizes)]), strict=True)}
        self.highest = np.repeat(highest, sizes).astype(np.float32)

    def of(self, state: State, seat: int, taken: Values) -> NDArray[np.float32]:
        array = np.zeros_like(self.highest)
        part = {name: array[where] for name, where in self.parts.items()}
        order = [*range(seat, self._seats), *range(seat)]
        for row, each in zip(part["pieces"].reshape(self._seats, self._row), order, strict=True):
            for piece in state.pieces[each]:
                row[self._places[each][piece]] += 1
        for name, values in (("hand", state.hand), ("taken", taken)):
            for value in values:
                part[name][self._values[value]] += 1
        # A leap can ask for the dice's faces only in the move that follows the throw.
        if state.moves and not state.moved and state.thrown and (faces := state.thrown.throw.faces):
            part["faces"][self._faces[faces]] = 1
        part["owed"][0] = state.owed
        part["seat"][seat] = 1
        part["turn"][order.index(state.turn)] = state.winners is None
        if "streak" in part:
            part["streak"][0] = state.streak
        if "partners" in part:
            part["partners"][:] = [each in self._side_of[seat] for each in order]
        for name, by_seat in (("captured", state.captured), ("skips", state.skips)):
            if name in part:
                part[name][:] = [by_seat[each] for each in order]
        return array


def _numbered(things: list[T]) -> dict[T, int]:
    return {thing: number for number, thing in enumerate(things)}
