"""Moved."""

from chalker.darts.engine.state import *  # noqa: F403
