"""How large a rulebook may be. Each limit is well above any real game, and docs/rulebooks.md lists them."""

FILE_SIZE = 1 << 20
NESTING = 24
VALUES = 50_000
"""Scalars, lists and mappings, with each alias counted as all that it stands for."""
CHARACTERS = 2 << 20
PARENTS = 8

SEATS = 12
HOUSE_RULES = 16
SIDES = 12
NODES_PER_SIDE = 100
CELLS = 4096
EDGES = 8192
ROUTES = 64
HOME_ROUTES = 8
ROUTE_LENGTH = 1000
SHORTCUTS = 128
LINKS = 1000
"""For each of `jumps`, `leaps` and `skips`."""
PIECES = 50
LOTS = 16
DICE = 8
SPLIT_DICE = 6
FACES = 100
DICE_OUTCOMES = 5000
"""Different sets of faces that one throw can show."""
AMOUNT = 1000
RUN = 100
"""For `blockade`, `blockSize`, `forfeitAfter`, `tries` and the turns of a skip."""
NAME_LENGTH = 60
TEXT_LENGTH = 100_000
"""Rules text past this is left out, since every save carries it."""
