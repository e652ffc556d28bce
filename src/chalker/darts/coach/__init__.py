"""Advice, winning chances and computer players that know how well a player throws.

Skill is `sigma`, the scatter in millimetres. All of it reads shipped tables, and needs only the standard library.
"""

from chalker.darts.coach.advice import Advice, advise
from chalker.darts.coach.chance import leg_chances
from chalker.darts.coach.position import Position
from chalker.darts.coach.scatter import HIGHEST_LEVEL, LOWEST_LEVEL, scatter_for, scatter_so_far
from chalker.darts.coach.throwers import throw_clock, throw_cricket, throw_shanghai, throw_x01

__all__ = [
    "HIGHEST_LEVEL",
    "LOWEST_LEVEL",
    "Advice",
    "Position",
    "advise",
    "leg_chances",
    "scatter_for",
    "scatter_so_far",
    "throw_clock",
    "throw_cricket",
    "throw_shanghai",
    "throw_x01",
]
