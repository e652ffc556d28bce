"""Moved to `chalker.race.display`."""

from chalker.race.display.layout import layout

__all__ = ["layout"]
