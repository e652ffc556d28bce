"""The keys of a rulebook outside its rules, as they are spelt."""

TOP = ("title", "slug", "parent", "summary", "text", "engine")
ENGINE = ("plugin", "players", "seatings", "houseRules", "topology", "plugins", "render", "surface")
TOPOLOGY = ("type", "rows", "cols", "layout", "structure", "params", "nodes", "edges")
PARAMS = ("sides", "nodesPerSide", "diagonals", "intermediatesPerDiagonal")
ARTWORK = ("vocabulary", "render", "surface", "artwork", "colors")
"""Other engines' drawing data, which may sit among the rule keys."""
