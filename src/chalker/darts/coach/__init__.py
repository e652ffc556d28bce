"""Advice, winning chances and computer players that know how well a player throws.

Skill is `sigma`, the scatter in millimetres. All of it reads shipped tables, and needs only the standard library.
"""

from chalker.darts.coach.advice import advise
from chalker.darts.coach.match_coach import Coach, options_for
from chalker.darts.coach.position import Position
from chalker.darts.coach.scatter import scatter_for
from chalker.darts.coach.winning_chances import leg_chances

__all__ = ["Coach", "Position", "advise", "leg_chances", "options_for", "scatter_for"]
