"""Moved."""

from chalker.darts.games.x01 import *  # noqa: F403
