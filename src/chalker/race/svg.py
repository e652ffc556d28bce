"""Moved to `chalker.race.display`."""

from chalker.race.display.svg import render

__all__ = ["render"]
