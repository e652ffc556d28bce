"""Computer players, hints and estimates of who is winning, for any rulebook."""

from chalker.race.computer.players import choose

__all__ = ["choose"]
