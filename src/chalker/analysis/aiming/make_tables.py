"""Writes the tables that `chalker.darts.coach` ships. Run as `python -m chalker.analysis.aiming.make_tables`."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming import model, x01
from chalker.analysis.aiming.course import Average, Course, course_of
from chalker.analysis.aiming.kernel import Aims
from chalker.darts.coach import tables
from chalker.darts.coach.spots import BUST, IN_A_SECTOR, SPECIAL, SPOTS
from chalker.darts.coach.tables import OUT_RULES, TOP
from chalker.darts.dart import DARTS, MISS

# A spot must save this many darts to be advised, so that advice does not wander between spots that are as good.
_TO_LEAVE_THE_SCORING_SPOT = 0.004
_TO_LEAVE_THE_MIDDLE = 0.02
_TO_THROW_AWAY = 0.05
_TIE_BREAK = 1e-5
_TAIL_ERROR = 0.004
_RARE = 0.0002


class Level(NamedTuple):
    blocks: dict[str, bytes]
    averages: list[Average]


def named_spots(sigma: float) -> Aims:
    chances = model.chances_at(np.array([spot.x for spot in SPOTS]), np.array([spot.y for spot in SPOTS]), sigma)
    reluctance = np.array([_TO_LEAVE_THE_MIDDLE if spot.detail else _TO_LEAVE_THE_SCORING_SPOT for spot in SPOTS])
    reluctance[[spot is BUST or spot.bed == MISS for spot in SPOTS]] = _TO_THROW_AWAY
    reluctance += _TIE_BREAK * np.arange(len(SPOTS))
    # The scoring spot is used for most of a leg, so a smaller gain earns it a detail.
    points = chances @ model.POINTS
    reluctance[(points / points.max() - reluctance / 4).argmax()] = 0
    hopes = np.array([DARTS.index(spot.bed) for spot in SPOTS], np.int64)
    meant_to_bust = np.array([spot is BUST for spot in SPOTS])
    return Aims(chances, np.arange(len(SPOTS), dtype=np.int64), chances, reluctance, hopes, meant_to_bust, 0)


def make_level(level: int) -> Level:
    aims = named_spots(tables.SIGMAS[level])
    stored = aims.chances[: len(SPECIAL) + IN_A_SECTOR]
    kept = np.where(stored < _RARE, 0, stored)
    blocks = {tables.block_name("chances", level): np.rint(kept * tables.CHANCE_SCALE).astype("<u2").tobytes()}
    courses = {}
    for out in OUT_RULES:
        strategy, opening = x01.solve(aims, TOP, out), x01.solve(aims, TOP, out, closed_from=0)
        courses[out] = course_of(strategy.policy, aims.chances, strategy.game)
        blocks[tables.block_name("policy", level, out)] = _pack_policy(strategy.policy, opening.policy)
        blocks[tables.block_name("hazards", level, out)] = _pack_hazards(courses[out])
    return Level(blocks, courses["double"].averages(tables.MOST_PLAYERS))


def _pack_policy(policy: NDArray[np.int32], opening: NDArray[np.int32]) -> bytes:
    parts = [each[:, darts, 0] for each in (policy, opening) for darts in (1, 2, 3)]
    for darts, scores in tables.BUSTABLE.items():
        scored = np.array(tables.SCORED[darts])
        parts += [policy[score + scored, darts, scored] for score in scores]
    return bytes(np.concatenate(parts).astype(np.uint8))


def _pack_hazards(course: Course) -> bytes:
    """Visit by visit, until one steady chance a visit describes the rest of the leg from every score."""
    unfinished = [(np.arange(TOP + 1) >= course.lowest).astype(np.float64)]
    while unfinished[-1].max() > _TAIL_ERROR / 10:
        unfinished.append(course.ends @ unfinished[-1])
    table = np.array(unfinished)
    visits_to_come = course.visits()
    hazards = []
    for visit, reached in enumerate(table):
        steady = np.divide(reached, visits_to_come, out=np.ones(TOP + 1), where=reached > 1e-9)
        if np.abs(reached * (1 - steady) ** np.arange(len(table) - visit)[:, None] - table[visit:]).max() < _TAIL_ERROR:
            hazards.append(steady)
            break
        hazards.append(1 - np.divide(table[visit + 1], reached, out=np.zeros(TOP + 1), where=reached > 1e-9))
        visits_to_come = visits_to_come - reached
    roots = np.rint(np.sqrt(np.clip(hazards, 0, 1)) * tables.HAZARD_SCALE).astype(np.uint8)
    return bytes(np.diff(roots.ravel(), prepend=np.uint8(0)))


def make_file() -> bytes:
    levels = [make_level(level) for level in range(len(tables.SIGMAS))]
    places, packed = {}, b""
    for level in levels:
        for name, block in level.blocks.items():
            start = len(packed)
            packed += zlib.compress(block, 9)
            places[name] = (start, len(packed))
    averages = [[(round(mean, 2), round(spread, 2)) for mean, spread in level.averages] for level in levels]
    return json.dumps({"averages": averages, "blocks": places}, separators=(",", ":")).encode() + b"\n" + packed


if __name__ == "__main__":
    path = Path(tables.__file__).with_name(tables.FILE_NAME)
    print(f"Wrote {path.write_bytes(make_file()):,} bytes to {path}")
