"""Moved."""

from chalker.darts.games.around_the_clock import *  # noqa: F403
