"""Darts. The names here are all that a rule set needs (docs/rule-sets.md), and all that the built-in games use."""

from chalker.core.errors import IllegalAction, SetupError
from chalker.core.handicap import Handicap
from chalker.core.options import Option
from chalker.core.stats import Stat
from chalker.core.text import count_of
from chalker.darts.dart import BULL, DARTS, DARTS_IN_A_VISIT, Dart
from chalker.darts.finishes import OutRule, checkout_route, is_finishing_dart, lowest_score, possible_totals
from chalker.darts.interface import Aim, Context, Countdown, Display, Outcome, Total
from chalker.darts.stats import usual_stats
from chalker.darts.targets import Target, number_of_round, target

__all__ = [
    "BULL",
    "DARTS",
    "DARTS_IN_A_VISIT",
    "Aim",
    "Context",
    "Countdown",
    "Dart",
    "Display",
    "Handicap",
    "IllegalAction",
    "Option",
    "OutRule",
    "Outcome",
    "SetupError",
    "Stat",
    "Target",
    "Total",
    "checkout_route",
    "count_of",
    "is_finishing_dart",
    "lowest_score",
    "number_of_round",
    "possible_totals",
    "target",
    "usual_stats",
]
