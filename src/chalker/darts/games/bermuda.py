"""Halve-It from nothing, over thirteen rounds that end on the inner bull."""

from dataclasses import replace

from chalker.darts.games import halve_it

BASED_ON = halve_it
TITLE = "Bermuda"
_TARGETS = ("12", "13", "14", "double", "15", "16", "17", "treble", "18", "19", "20", "bull", "DB")
OPTIONS = (replace(halve_it.TARGETS, default=_TARGETS), replace(halve_it.START_POINTS, default=0), halve_it.ROUND_UP)
