"""Moved."""

from chalker.darts.loading.registry import *  # noqa: F403
