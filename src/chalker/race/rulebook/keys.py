"""The keys that a rulebook may use, as they are spelt."""

TOP = ("title", "slug", "parent", "summary", "text", "engine")
ENGINE = ("plugin", "players", "topology", "plugins", "render", "surface")
TOPOLOGY = ("type", "rows", "cols", "layout", "structure", "params", "nodes", "edges")
PARAMS = ("sides", "nodesPerSide", "diagonals", "intermediatesPerDiagonal")

RULES = (
    "routes",
    "seatRoutes",
    "pieces",
    "start",
    "shortcuts",
    "throw",
    "enterWith",
    "enterAt",
    "bearOff",
    "bearOffFrom",
    "lastStepWith",
    "contact",
    "safe",
    "rethrow",
    "mustStop",
    "sendBack",
    "blockade",
    "blockSize",
    "stack",
    "immunity",
    "whenBlocked",
    "teams",
    "captureRethrow",
    "blockedRethrow",
    "pairsSafe",
    "teamOrder",
    "captureToFinish",
    "mayDecline",
)
START_ALIAS = "setup"
ARTWORK = ("vocabulary", "render", "surface", "artwork", "colors")
"""Other engines' drawing data, which may sit among the rule keys."""

THROW = ("lots", "scores", "dice", "split", "again", "bank", "forfeitAfter")
SEND_BACK = ("from", "to")
SHORTCUT = ("at", "take")
