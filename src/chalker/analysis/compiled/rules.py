"""A rulebook as tables for native code.

A *place* is one (seat, home, route, step). A route's places are consecutive, with the reserve just before a home
route's first, so a move of n is an addition. Each reserve and each heap of borne-off pieces has a cell of its own.
So has each place on a shared cell, so that pieces there never meet; its `ground` is the cell that it stands for.
"""

from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.keys import NONE as NONE
from chalker.analysis.compiled.keys import Keys
from chalker.analysis.compiled.structs import Flag, Table
from chalker.race.spec import RaceSpec
from chalker.race.state import Piece

NO_PLACE = 0
OFF = -2
"""In place of a cell, for a jump or leap: off the board."""
ALWAYS, IF_OPPONENT, IF_CLEAR = range(3)
NO_DUTY, ENTER, CLEAR_START = range(3)
AMOUNTS_KEPT = 64
MOST_HANDS_LISTED, MOST_DICE_LISTED = 256, 4
MOST_STACKS_MARKED = 8
SURE, COUNTS, FIRST_DUTY, SECOND_DUTY = range(0, 4 * MOST_STACKS_MARKED, MOST_STACKS_MARKED)
"""The bits that mark a move: it needs no closer look; the count allows it; it meets a duty while a piece is waiting."""


class Place(NamedTuple):
    seat: int
    piece: Piece


class Rules(Keys):
    detours: bool
    """A move may not end where its count does."""
    sends_back: bool
    send_from: int
    send_to: int
    stacks_lie_apart: bool
    """No two of a seat's stacks are on one cell, or in reserve."""
    duties: int
    duty: Annotated[Table, np.int64, 3]
    """In order of precedence, and then NO_DUTY."""

    seats: int
    sides: int
    side: Annotated[Table, np.int32, "seats"]
    seats_of: Annotated[Table, np.int64, "seats"]
    """By side, a bit for each of its seats."""
    next_seat: Annotated[Table, np.int64, "seats", 2]
    """By whether the seat throws again."""
    listed_before: Annotated[Table, np.int32, "seats"]
    """The partner just before this seat in its team, or -1."""
    goal: Annotated[Table, np.int32, "seats", "stacks"]
    """The cells that each seat has to fill, with the first repeated to the end of the row."""

    cells: int
    ground: Annotated[Table, np.int32, "cells"]
    shared: Annotated[Table, Flag, "cells"]
    trap: Annotated[Table, Flag, "cells"]
    stop: Annotated[Table, Flag, "cells"]
    repeats: Annotated[Table, Flag, "cells"]
    skip: Annotated[Table, np.int8, "cells"]
    jump_to: Annotated[Table, np.int32, "cells"]
    jump_when: Annotated[Table, np.int8, "cells"]
    jump_or_nothing: Annotated[Table, Flag, "cells"]
    eventful: Annotated[Table, Flag, "cells"]
    """Whether a move to the cell can win, or do more than put pieces there."""
    sheltered: Annotated[Table, Flag, "cells"]
    earns_throw: Annotated[Table, Flag, "cells"]
    exit: Annotated[Table, Flag, "cells"]
    first_step: Annotated[Table, np.int16, "routes", "cells"]

    seat: Annotated[Table, np.int32, "places"]
    route: Annotated[Table, np.int32, "places"]
    step: Annotated[Table, np.int32, "places"]
    cell: Annotated[Table, np.int32, "places"]
    reserve: Annotated[Table, np.int32, "places"]
    off: Annotated[Table, np.int32, "places"]
    ahead: Annotated[Table, np.int32, "places"]
    """The cells still to come on the route."""
    counted: Annotated[Table, np.int32, 2, AMOUNTS_KEPT, "places"]
    """The answers that `counting.count` has found so far."""
    uncounted: int
    """A spare place, which stands for the rest."""
    duty_cell: Annotated[Table, np.int32, 3, "places"]
    """A move from the place meets the duty if there are pieces on this cell."""
    rejoined: Annotated[Table, np.int32, "places"]
    branches: int
    branch: Annotated[Table, np.int32, "places", "branches"]
    """The place itself, then the same cell on each shortcut."""

    throws: int
    even_chances: bool
    chance: Annotated[Table, np.float64, "throws"]
    again: Annotated[Table, Flag, "throws"]
    banked: Annotated[Table, Flag, "throws"]
    thrown: Annotated[Table, np.int32, "throws", "dice"]
    """What each throw puts in hand, then zeros."""
    threshold: Annotated[Table, np.int64, "throws"]
    outcome: Annotated[Table, np.uint16, "throws", 2]
    amounts: int
    amount: Annotated[Table, np.int32, "amounts"]
    faces: Annotated[Table, np.int32, "amounts"]
    """With `amount`, the plain engine's trials. Faces are a throw's number if a leap asks for them, or else NONE."""
    faces_thrown: Annotated[Table, np.int32, "throws"]

    leaps: int
    leap_from: Annotated[Table, np.int32, "leaps"]
    leap_amount: Annotated[Table, np.int32, "leaps"]
    leap_faces: Annotated[Table, np.int32, "leaps"]
    leap_to: Annotated[Table, np.int32, "leaps"]

    # What `hints` fills in.
    doorway: Annotated[Table, np.int32, "places"]
    """If this cell is empty, some throw lets a piece at the place move. It is the place's own if none is known."""
    trials_from: Annotated[Table, np.int32, "places"]
    """How many of the trials to make: none after them can move a piece from the place."""
    has_marks: bool
    end_cell: Annotated[Table, np.int32, AMOUNTS_KEPT, "places"]
    """Where the move by each amount from each place ends; a cell that is always empty, if there is no move."""
    marks: Annotated[Table, np.uint32, AMOUNTS_KEPT, "places"]
    """Of that move, before any look at the position. One that a blockade could bar is not sure."""
    marks_kept: Annotated[Table, np.uint32, "seats", "places"]
    """Those that still hold when the seat finds this occupant at the move's end."""
    yard: Annotated[Table, np.int32, "seats"]
    """The cell of the seat's reserve."""

    # What `listed_hands` fills in. Each hand has a row, from 1.
    hand_dealt: Annotated[Table, np.uint8, "throws"]
    hand_size: Annotated[Table, np.uint8, MOST_HANDS_LISTED]
    hand_value: Annotated[Table, np.int32, MOST_HANDS_LISTED, MOST_DICE_LISTED]
    hand_copies: Annotated[Table, np.int32, MOST_HANDS_LISTED, MOST_DICE_LISTED]
    hand_spends: Annotated[Table, np.uint8, MOST_HANDS_LISTED]
    spend_amount: Annotated[Table, np.int32, MOST_HANDS_LISTED, 1 << MOST_DICE_LISTED]
    spend_leaves: Annotated[Table, np.uint8, MOST_HANDS_LISTED, 1 << MOST_DICE_LISTED]

    # The plain engine's prospects. Sets of cells are bit masks, in the rulebook's own numbering.
    words: int
    unsafe: Annotated[Table, np.uint64, "words"]
    contested: Annotated[Table, np.uint64, "seats", "words"]
    finishes: Annotated[Table, Flag, "places"]
    may_capture: Annotated[Table, Flag, "places"]
    """Whether it can still come to a contested cell."""
    stands: Annotated[Table, np.uint64, "places", "words"]
    lands: Annotated[Table, np.uint64, "places", "words"]
    after_hit: Annotated[Table, np.int32, "places"]
    """The row of the tables above that holds what a piece can do once it has been hit."""

    spec: RaceSpec
    sizes: dict[str, int]
    places: list[Place]
    place_of: dict[tuple[int, Piece], int]
    faces_of: dict[tuple[int, ...], int]
    board_cells: list[int]
    """The rulebook's number for each of our cells that is on the board."""
