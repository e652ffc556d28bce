"""Simulating, solving, training and aiming. Each name loads NumPy and Numba when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from chalker.analysis.extras import require as _require

if TYPE_CHECKING:
    from chalker.analysis.aiming import Aim, aim, scatter_from_throws
    from chalker.analysis.reviewing import review
    from chalker.analysis.simulation.api import simulate, sweep
    from chalker.analysis.simulation.result import Simulation
    from chalker.analysis.solving.solution import Solution, open_table, solve
    from chalker.analysis.training.api import Training, train

__all__ = [
    "Aim",
    "Simulation",
    "Solution",
    "Training",
    "aim",
    "open_table",
    "review",
    "scatter_from_throws",
    "simulate",
    "solve",
    "sweep",
    "train",
]

# Importing a submodule binds its name here, so none may share a name with a public function.
_HOMES = {
    "Aim": "aiming",
    "aim": "aiming",
    "scatter_from_throws": "aiming",
    "Simulation": "simulation.result",
    "Solution": "solving.solution",
    "open_table": "solving.solution",
    "review": "reviewing",
    "simulate": "simulation.api",
    "solve": "solving.solution",
    "sweep": "simulation.api",
    "Training": "training.api",
    "train": "training.api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        _require("analysis")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
