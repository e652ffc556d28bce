"""Moved."""

from chalker.darts.engine.referee import *  # noqa: F403
