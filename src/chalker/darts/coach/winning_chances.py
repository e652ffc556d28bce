"""Each player's chance of winning a leg of X01."""

from collections.abc import Sequence

from chalker.darts.coach.outlook import outlook
from chalker.darts.coach.position import Position
from chalker.darts.finishes import OutRule

_DECIDED = 1e-6
_LEAST_HAZARD = 1e-9


def leg_chances(
    sigmas: Sequence[float], positions: Sequence[Position], turn: int, out: OutRule = "double"
) -> list[float]:
    """By seat, with `turn` at the oche and everyone throwing at their own scatter as the advice would have them."""
    count = len(positions)
    if count == 1:
        return [1.0]
    order = [(turn + later) % count for later in range(count)]
    outlooks = [outlook(sigmas[seat], positions[seat], out) for seat in order]
    first = min(each.certain for each in outlooks)
    # Someone far enough behind never comes into it, so a huge start score costs no more than the leader's finish.
    leader_settles = min(each.certain + len(each.hazards) for each in outlooks)
    stop = min(max(each.certain + len(each.hazards) for each in outlooks), leader_settles + 200)
    rounds = list(zip(*(each.hazards_between(first, stop) for each in outlooks), strict=True))

    chances, undecided = [0.0] * count, 1.0
    for hazards in rounds:
        for seat, hazard in zip(order, hazards, strict=True):
            chances[seat] += undecided * hazard
            undecided *= 1 - hazard
        if undecided < _DECIDED:
            break
    # From here every round is like the last, so what is left is shared as that round's wins are.
    shares, reached = [], 1.0
    for hazard in rounds[-1]:
        shares.append(reached * max(hazard, _LEAST_HAZARD))
        reached *= 1 - hazard
    for seat, share in zip(order, shares, strict=True):
        chances[seat] += undecided * share / sum(shares)
    return chances
