"""The shipped tables, unpacked one skill level at a time. `python -m chalker.analysis.aiming.make_tables` writes them.

The file is one line of JSON, which holds the averages and the place of each block, and then the zlib blocks.
"""

import json
import math
import pkgutil
import struct
import zlib
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple, get_args

from chalker.darts.coach.board import CLOCKWISE, MOST_A_DART
from chalker.darts.coach.position import Position
from chalker.darts.coach.spots import IN_A_SECTOR, SPECIAL
from chalker.darts.dart import DARTS, Dart
from chalker.darts.finishes import HIGHEST_VISIT, OutRule

FILE_NAME = "tables.bin"
TOP = 501
"""The highest score tabulated. Above it there is nothing to do but score."""
MOST_PLAYERS = 8
OUT_RULES: tuple[OutRule, ...] = get_args(OutRule)
_FINEST, _RATIO = 4.0, 1.18
SIGMAS = tuple(_FINEST * _RATIO**level for level in range(20))
"""The scatter of each level."""
CHANCE_SCALE = 65535
HAZARD_SCALE = 255

OPENING = 3 * (TOP + 1)
"""A policy block holds a spot for each darts in hand and score: first once open, and from here before opening."""
BUSTABLE = {1: range(MOST_A_DART + 2), 2: range(2 * MOST_A_DART + 2)}
"""By darts in hand, the scores on which the best spot can depend on where the visit began. They end the block."""
SCORED = {1: range(2 * MOST_A_DART + 1), 2: range(MOST_A_DART + 1)}
_BUSTABLE_FROM = {1: 2 * OPENING, 2: 2 * OPENING + len(BUSTABLE[1]) * len(SCORED[1])}
POLICY_SIZE = _BUSTABLE_FROM[2] + len(BUSTABLE[2]) * len(SCORED[2])
"""A threats block holds one policy for each of `THREATS`, XORed with the plain policy: zeros pack well."""
_VISIT_ROW = struct.Struct("<3e")


class VisitFrom(NamedTuple):
    """What a visit does from one score. A visits block has one for each score up to 180, and one for all above."""

    finishes: float
    mean: float
    """Of its points, if it does not finish."""
    variance: float


class Rung(NamedTuple):
    """A scatter's place on the ladder of levels: `share` of the way from `level` to the next."""

    level: int
    share: float

    @property
    def nearest(self) -> int:
        return self.level + (self.share > 0.5)


def rung_of(sigma: float) -> Rung:
    place = min(max(math.log(sigma / _FINEST, _RATIO), 0), len(SIGMAS) - 1)
    level = min(int(place), len(SIGMAS) - 2)
    return Rung(level, place - level)


def sigma_at(place: float) -> float:
    """The scatter at a level, which need not be whole."""
    return float(_FINEST * _RATIO**place)


@cache
def _file() -> tuple[dict[str, Any], bytes]:
    header, _, blocks = (pkgutil.get_data(__package__, FILE_NAME) or b"").partition(b"\n")
    return json.loads(header), blocks


@cache
def block(kind: str, level: int, out: OutRule | None = None) -> bytes:
    header, blocks = _file()
    start, stop = header["blocks"][block_name(kind, level, out)]
    return zlib.decompress(blocks[start:stop])


def block_name(kind: str, level: int, out: OutRule | None = None) -> str:
    return f"{kind}{level}{out or ''}"


def averages(players: int) -> list[tuple[float, float]]:
    """For each level, its average at 501 double out among that many equals, and that average's spread over one leg."""
    return [by_players[min(players, MOST_PLAYERS) - 1] for by_players in _file()[0]["averages"]]


def spot_index(level: int, out: OutRule, position: Position, threat: int | None = None) -> int:
    """The place in `SPOTS` of the advised spot. `threat` is a place in `THREATS`, or None if nobody threatens."""
    place = place_in_policy(position)
    spot = block("policy", level, out)[place]
    return spot if threat is None else spot ^ block("threats", level, out)[threat * POLICY_SIZE + place]


def place_in_policy(position: Position) -> int:
    darts, score = position.darts, position.score
    if position.opened and score in BUSTABLE.get(darts, ()):
        scored = min(position.began_on - score, SCORED[darts][-1])
        return _BUSTABLE_FROM[darts] + score * len(SCORED[darts]) + scored
    return (0 if position.opened else OPENING) + (darts - 1) * (TOP + 1) + min(score, TOP)


@cache
def hit_chances(level: int, spot: int) -> dict[Dart, float]:
    """The chance of each bed that a dart aimed at `SPOTS[spot]` can hit."""
    # Only the spots of the 20 are stored. Any other number's are those, turned round the board.
    turn = max(spot - len(SPECIAL), 0) // IN_A_SECTOR
    row = struct.Struct(f"<{len(DARTS)}H")
    counts = row.unpack_from(block("chances", level), (spot - turn * IN_A_SECTOR) * row.size)
    total = sum(counts)
    return {_turned(bed, turn): count / total for bed, count in zip(DARTS, counts, strict=True) if count}


def _turned(bed: Dart, sectors: int) -> Dart:
    if bed.number not in CLOCKWISE:
        return bed
    return Dart(CLOCKWISE[(CLOCKWISE.index(bed.number) + sectors) % len(CLOCKWISE)], bed.ring)


def hazards(level: int, out: OutRule, score: int) -> list[float]:
    """From the start of a visit: the chance of finishing in each visit that is reached. The last holds ever after."""
    return [(byte / HAZARD_SCALE) ** 2 for byte in _hazard_bytes(level, out)[score :: TOP + 1]]


@cache
def _hazard_bytes(level: int, out: OutRule) -> bytes:
    # Square roots, to keep small chances fine; stored as steps from one score to the next, which pack better.
    return bytes(total & 255 for total in accumulate(block("hazards", level, out)))


def visit_from(level: int, out: OutRule, score: int) -> VisitFrom:
    row = min(score, HIGHEST_VISIT + 1)
    return VisitFrom(*_VISIT_ROW.unpack_from(block("visits", level, out), row * _VISIT_ROW.size))
