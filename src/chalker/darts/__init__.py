"""Darts. The names here are all that a rule set of one's own needs (docs/rule-sets.md)."""

from chalker.core.options import Option
from chalker.darts.dart import Dart
from chalker.darts.finishes import checkout_route
from chalker.darts.interface import Context, Outcome, Total

__all__ = ["Context", "Dart", "Option", "Outcome", "Total", "checkout_route"]
