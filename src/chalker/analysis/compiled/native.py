"""Moved to `chalker.analysis.native`."""

from chalker.analysis.native import kernel
from chalker.analysis.native.plain import Function

__all__ = ["Function", "kernel"]
