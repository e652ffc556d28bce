"""Moved."""

from chalker.darts.games.shanghai import *  # noqa: F403
