"""The spread of a leg's margin: the start that makes a leg of 501 even, over the better player's edge without it.

The edge is in standard deviations, from the share of legs won. Legs are thrown by the computer players.
"""

from bisect import bisect_left, bisect_right
from statistics import NormalDist

from chalker import Match

LEGS = 1500
PAIRS = ((40, 30), (50, 40), (60, 40), (70, 55), (90, 70))


def visits_needed(average: int, start: int) -> list[int]:
    visits = []
    for seed in range(LEGS):
        match = Match("X01_501", ["Ann"], legs_to_win=1, start_score=start, computers=[average], seed=seed)
        while action := match.computer_action():
            match.play(action)
        visits.append((len(match.history()) + 2) // 3)
    return sorted(visits)


def share_won(ours: list[int], theirs: list[int]) -> float:
    """Each throws first in half of the legs, and so wins half of the ties."""
    beaten = sum(2 * len(theirs) - bisect_left(theirs, each) - bisect_right(theirs, each) for each in ours)
    return beaten / (2 * len(ours) * len(theirs))


def main() -> None:
    for better, weaker in PAIRS:
        best = visits_needed(better, 501)
        edge, edge_left = (NormalDist().inv_cdf(share_won(best, visits_needed(weaker, start))) for start in (501, 381))
        spread = (501 - 381) / (edge - edge_left)
        print(f"{better} against {weaker}: even from {501 - edge * spread:.0f}, a spread of {spread:.0f} points")


if __name__ == "__main__":
    main()
