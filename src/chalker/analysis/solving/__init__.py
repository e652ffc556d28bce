"""Exact best play for two-seat race games."""
