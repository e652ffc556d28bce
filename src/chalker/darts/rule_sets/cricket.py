"""Moved."""

from chalker.darts.games.cricket import *  # noqa: F403
