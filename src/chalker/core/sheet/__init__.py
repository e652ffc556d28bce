"""Typed sheets: a match written down as a list of actions, or as a table with a column for each player."""
