"""Throws, moves and positions as people type them."""
