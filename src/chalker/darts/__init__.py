"""Darts. The names here are all that a rule set needs (docs/rule-sets.md), and all that the built-in games use."""

from chalker.core.handicap import Handicap
from chalker.core.options import Option
from chalker.core.stats import Stat
from chalker.darts.dart import BULL, DARTS, Dart
from chalker.darts.finishes import checkout_route
from chalker.darts.interface import Aim, Context, Countdown, Display, Outcome, Total
from chalker.darts.stats import usual_stats
from chalker.darts.targets import Target, number_of_round, target

__all__ = [
    "BULL",
    "DARTS",
    "Aim",
    "Context",
    "Countdown",
    "Dart",
    "Display",
    "Handicap",
    "Option",
    "Outcome",
    "Stat",
    "Target",
    "Total",
    "checkout_route",
    "number_of_round",
    "target",
    "usual_stats",
]
