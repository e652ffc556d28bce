"""The rule keys that each fast path and each part of the analysis knows, as `RaceSpec.keys_in_use` writes them.

A fast path declines a rulebook with any other key, and the general code refuses one by name.
"""

LOOKING_ONLY_AHEAD = {
    *("shortcuts", "safe", "rethrow", "mustStop", "enterWith", "enterAt: first", "bearOff: over", "captureRethrow"),
    *("stack: together", "teams", "mayDecline", "throw.again", "throw.bank", "throw.split"),
}
"""With no other key, a piece's future depends on nothing but the cells ahead of it."""

BITMASKS = {
    *("throw.again", "rethrow", "captureRethrow", "safe"),
    *("enterWith", "mustStop", "bearOff: over", "bearOffFrom", "lastStepWith"),
    *("teams", "teamOrder", "immunity: size"),  # These do nothing between two seats' single pieces.
}
LANES = BITMASKS | {"blockedRethrow", "enterAt: first", "blockSize"}

FORWARD_ONLY = LANES | {
    *("throw.split", "throw.bank", "throw.forfeitAfter", "shortcuts", "mayDecline", "start: piled"),
    *("pairsSafe", "stack: share", "stack: together", "blockade", "captureToFinish"),
}
"""With no other key, the solver leaves out the steps of a shortcut before its fork, which no piece can reach."""

MARKED_MOVES = LANES | {
    *("throw.forfeitAfter", "throw.signed", "mayDecline", "start: piled", "skips", "tries", "must", "offRethrow"),
    *("pairsSafe", "stack: share", "stack: together", "blockade", "captureToFinish", "share"),
    *("contact: swap", "contact: restart", "whenBlocked: backward", "sendBack", "repeat"),
    *("bearOff: bounce", "bearOff: fill"),
}
"""With no other key, a stack has at most one move, which only a bar on its way or a piece at its end can prevent."""

DOORWAYS = MARKED_MOVES | FORWARD_ONLY | {"jumps", "leaps", "leaps: faces", "throw: negative"}
"""With no other key, the plain engine's moves on an empty board show which empty cell lets a piece move."""

COMPILED = DOORWAYS | {"traps", "captureGate"}
"""The compiled rules, and the general solver that is built on them."""
