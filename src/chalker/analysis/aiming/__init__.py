"""Where to aim at darts, for a given scatter, and how to estimate that scatter."""

from chalker.analysis.aiming.best import Aim, aim
from chalker.analysis.aiming.throws import scatter_from_throws

__all__ = ["Aim", "aim", "scatter_from_throws"]
