"""The fewest darts that a leg of 501 can be expected to take.

Solving a leg takes longer than finding an aim, so the usual rules' answers are kept in a table by scatter.
"""

import json
from pathlib import Path

import numpy as np

from chalker.analysis.aiming.aims import Aims, whole_board
from chalker.darts.finishes import OutRule

FILE = Path(__file__).with_name("leg_lengths.json")
_SIGMAS = np.geomspace(4, 93, 41)
_NEAREST = 4


def darts_for_501(sigma: float, aims: Aims, out: OutRule, double_in: bool) -> float:
    if out != "double" or double_in or not _SIGMAS[0] <= sigma <= _SIGMAS[-1]:
        return solved(aims, out, double_in)
    distances, darts = np.log(_SIGMAS / sigma), np.log(json.loads(FILE.read_bytes()))
    near = np.argsort(abs(distances))[:_NEAREST]
    return float(np.exp(np.polyfit(distances[near], darts[near], _NEAREST - 1)[-1]))


def solved(aims: Aims, out: OutRule = "double", double_in: bool = False) -> float:
    from chalker.analysis.aiming import x01

    return x01.solve(aims, 501, out, closed_from=501 if double_in else None, bust_costs_visit=False).darts_from(501)


def make_file() -> bytes:
    return json.dumps([round(solved(whole_board(sigma)), 5) for sigma in _SIGMAS]).encode() + b"\n"
