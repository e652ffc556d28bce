"""How large a rulebook may be. Each limit is well above any real game, and docs/rulebooks.md lists them."""

FILE_SIZE = 1 << 20
NESTING = 24
VALUES = 50_000
"""Scalars, lists and mappings, with each alias counted as all that it stands for."""
CHARACTERS = 2 << 20
PARENTS = 8

SEATS = 12
GRID_SIDE = 64
CELLS = 4096
EDGES = 8192
ROUTES = 64
ROUTE_LENGTH = 1000
SHORTCUTS = 128
PIECES = 50
LOTS = 16
DICE = 6
FACES = 100
DICE_OUTCOMES = 50_000
"""The product of the dice's numbers of different faces."""
AMOUNT = 1000
NAME_LENGTH = 60
