"""A rulebook as tables for native code.

A *place* is one (seat, home, route, step). A route's places are consecutive, with the reserve just before a home
route's first, so a move of n is an addition. Each reserve and each heap of borne-off pieces has a cell of its own.
So has each place on a shared cell, so that pieces there never meet; its `ground` is the cell that it stands for.
"""

from typing import Annotated, NamedTuple

import numpy as np

from chalker.analysis.compiled.structs import Flag, Struct, Table
from chalker.race.spec import RaceSpec
from chalker.race.state import Piece

NO_PLACE = 0
NONE, OFF = -1, -2
"""In place of a cell, a step or a throw: none; and, for a jump or leap, off the board."""
ALWAYS, IF_OPPONENT, IF_CLEAR = range(3)
NO_DUTY, ENTER, CLEAR_START = range(3)


class Place(NamedTuple):
    seat: int
    piece: Piece


class Rules(Struct):
    bank: bool
    split: bool
    forfeits: bool
    blocked_rethrow: bool
    may_decline: bool
    limits_entry: bool
    enter_first: bool
    bear_over: bool
    capture_to_finish: bool
    team_order: bool
    shortcuts: bool
    must_stops: bool
    blockades: bool
    blocks: bool
    share: bool
    together: bool
    immunity: bool
    pairs_safe: bool
    swap: bool
    capture_rethrow: bool
    sends_back: bool
    backward: bool
    dead_ends: bool
    detours: bool
    """A move can do more than count forward."""
    bounces: bool
    fills: bool
    gated: bool
    restarts: bool
    skipping: bool
    retries: bool
    dutiful: bool

    strict_turns: int
    forfeit_after: int
    blockade: int
    block_size: int
    send_from: int
    send_to: int
    gate: int
    loop_to: int
    tries: int
    duty: Annotated[Table, np.int64, 2]

    seats: int
    sides: int
    side: Annotated[Table, np.int32, "seats"]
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
    safe: Annotated[Table, Flag, "cells"]
    rethrow: Annotated[Table, Flag, "cells"]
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
    reach: Annotated[Table, np.int32, "places"]
    """The distance to the next cell at which pieces must stop, or else to the route's end."""
    rejoined: Annotated[Table, np.int32, "places"]
    branches: int
    branch: Annotated[Table, np.int32, "places", "branches"]
    """The place itself, then the same cell on each shortcut."""

    throws: int
    chance: Annotated[Table, np.float64, "throws"]
    again: Annotated[Table, Flag, "throws"]
    thrown: Annotated[Table, np.int32, "throws", "dice"]
    """What each throw puts in hand, then zeros."""
    threshold: Annotated[Table, np.int64, "throws"]
    outcome: Annotated[Table, np.uint16, "throws", 2]
    enter_with: Annotated[Table, Flag, "amounts"]
    last_step_with: Annotated[Table, Flag, "amounts"]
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

    # The plain engine's prospects. Sets of cells are bit masks, in the rulebook's own numbering.
    words: int
    unsafe: Annotated[Table, np.uint64, "words"]
    contested: Annotated[Table, np.uint64, "seats", "words"]
    finishes: Annotated[Table, Flag, "places"]
    stands: Annotated[Table, np.uint64, "places", "words"]
    lands: Annotated[Table, np.uint64, "places", "words"]
    after_hit: Annotated[Table, np.int32, "places"]
    """The row of the three tables above that holds what a piece can do once it has been hit."""

    spec: RaceSpec
    sizes: dict[str, int]
    places: list[Place]
    place_of: dict[tuple[int, Piece], int]
    faces_of: dict[tuple[int, ...], int]
    board_cells: list[int]
    """The rulebook's number for each of our cells that is on the board."""
