"""Writes the tables that the coach and `aim` ship. Run as `python -m chalker.analysis.aiming.make_tables`."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.aiming import leg_length, x01
from chalker.analysis.aiming.course import Average, Course, course_of
from chalker.analysis.aiming.named_spots import named_spots, spot_chances
from chalker.analysis.aiming.winning import Policy, VisitSolver, chances_after_visit
from chalker.darts.coach import tables
from chalker.darts.coach.spots import IN_A_SECTOR, SPECIAL
from chalker.darts.coach.tables import OUT_RULES, TOP
from chalker.darts.coach.threat import THREATS
from chalker.darts.finishes import HIGHEST_VISIT

_TAIL_ERROR = 0.004
_RARE = 0.0002
_LEAST_VARIANCE = 1.0


class Level(NamedTuple):
    blocks: dict[str, bytes]
    averages: list[Average]


def make_level(level: int) -> Level:
    sigma = tables.SIGMAS[level]
    stored = spot_chances(sigma)[: len(SPECIAL) + IN_A_SECTOR]
    kept = np.where(stored < _RARE, 0, stored)
    blocks = {tables.block_name("chances", level): np.rint(kept * tables.CHANCE_SCALE).astype("<u2").tobytes()}
    courses = {}
    for out in OUT_RULES:
        aims = named_spots(sigma, out)
        strategy, opening = x01.solve(aims, TOP, out), x01.solve(aims, TOP, out, closed_from=0)
        courses[out] = course_of(strategy.policy, aims.chances, strategy.game)
        plain = _pack_policy(strategy.policy, opening.policy)
        solver = VisitSolver(sigma, out, plain)
        threatened = [solver.best_policy(chances_after_visit(courses[out], threat)) for threat in THREATS]
        blocks[tables.block_name("policy", level, out)] = plain.tobytes()
        blocks[tables.block_name("threats", level, out)] = (np.array(threatened) ^ plain).tobytes()
        blocks[tables.block_name("hazards", level, out)] = _pack_hazards(courses[out])
        blocks[tables.block_name("visits", level, out)] = _pack_visits(courses[out])
    return Level(blocks, courses["double"].averages(tables.MOST_PLAYERS))


def _pack_policy(policy: NDArray[np.int32], opening: NDArray[np.int32]) -> Policy:
    parts = [each[:, darts, 0] for each in (policy, opening) for darts in (1, 2, 3)]
    for darts, scores in tables.BUSTABLE.items():
        scored = np.array(tables.SCORED[darts])
        parts += [policy[score + scored, darts, scored] for score in scores]
    return np.concatenate(parts).astype(np.uint8)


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


def _pack_visits(course: Course) -> bytes:
    starts = np.array([*range(HIGHEST_VISIT + 1), TOP])
    ends, points = course.ends[starts], starts[:, None] - np.arange(TOP + 1)
    ends = ends / np.maximum(ends.sum(axis=1, keepdims=True), 1e-12)
    mean = (ends * points).sum(axis=1)
    variance = np.maximum((ends * points**2).sum(axis=1) - mean**2, _LEAST_VARIANCE)
    return np.column_stack([course.finishes[starts].sum(axis=1), mean, variance]).astype("<f2").tobytes()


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
    coach_file = Path(tables.__file__).with_name(tables.FILE_NAME)
    for path, make in ((coach_file, make_file), (leg_length.FILE, leg_length.make_file)):
        print(f"Wrote {path.write_bytes(make()):,} bytes to {path}")
