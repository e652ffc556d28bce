"""The rule keys that each part of the analysis knows, as `RaceSpec.keys_in_use` writes them.

A fast path declines a rulebook with any other key, and the general code refuses one by name.
"""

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
DETOURS = {
    *("jumps", "leaps", "leaps: faces", "repeat", "traps", "captureGate"),
    *("bearOff: bounce", "bearOff: fill", "throw: negative"),
}
"""These need the compiled rules' slower way of finding where a move ends."""

COMPILED = {
    *FORWARD_ONLY,
    *DETOURS,
    *("contact: swap", "contact: restart", "whenBlocked: backward", "sendBack", "share"),
    *("throw.signed", "skips", "tries", "must", "offRethrow"),
}
"""The compiled rules, and the general solver that is built on them."""
