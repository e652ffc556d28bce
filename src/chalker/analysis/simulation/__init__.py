"""Plays many games of a rulebook, and reports on them."""
