"""Rulebooks: from a file, a built-in name or a save to checked rules."""

from chalker.race.rulebook.loader import Rulebook, from_config, load
from chalker.race.rulebook.problems import Problem, RulebookError
from chalker.race.rulebook.sources import BUILT_IN, SUFFIXES

__all__ = ["BUILT_IN", "SUFFIXES", "Problem", "Rulebook", "RulebookError", "from_config", "load"]
