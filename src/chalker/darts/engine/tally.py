"""Running statistics. A rule set adds its own through `Outcome.counts` and its `statistics` function."""

from collections.abc import Mapping
from typing import Any

from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.state import Tally, Visit

_FIRST_NINE_ROUNDS = 3


def add_counts(counts: Mapping[str, int], more: Mapping[str, int]) -> Mapping[str, int]:
    if not (counts and more):
        return counts or more
    return {**counts, **{key: counts.get(key, 0) + count for key, count in more.items()}}


def add_visit(tally: Tally, visit: Visit) -> Tally:
    """A visit in progress counts towards the averages, but is no 100+ until it ends: it might yet bust."""
    early = visit.before.leg.round <= _FIRST_NINE_ROUNDS
    final_points = visit.points if visit.ended else 0
    return Tally(
        darts=tally.darts + visit.darts,
        points=tally.points + visit.points,
        first_nine_darts=tally.first_nine_darts + early * visit.darts,
        first_nine_points=tally.first_nine_points + early * visit.points,
        visits_100=tally.visits_100 + (100 <= final_points < 140),
        visits_140=tally.visits_140 + (140 <= final_points < 180),
        visits_180=tally.visits_180 + (final_points >= 180),
        best_visit=max(tally.best_visit, final_points),
        highest_finish=tally.highest_finish,
        best_leg=tally.best_leg,
        legs_won=tally.legs_won,
        counts=add_counts(tally.counts, visit.counts),
    )


def add_leg_won(tally: Tally, darts: int, finish: int | None) -> Tally:
    """`darts` are the whole side's; `finish` is the winning visit's points, for the player who threw it."""
    return tally._replace(
        legs_won=tally.legs_won + 1,
        best_leg=darts if tally.best_leg is None else min(tally.best_leg, darts),
        highest_finish=tally.highest_finish if finish is None else max(tally.highest_finish or 0, finish),
    )


def figures(tally: Tally) -> dict[str, Any]:
    """The statistics of every darts game. A count whose name starts with `_` is the rule set's private one."""
    common = tally._asdict()
    del common["counts"]
    return {
        "checkout_attempts": 0,
        "mpr": None,
        **{key: count for key, count in tally.counts.items() if not key.startswith("_")},
        "average": _average(tally.points, tally.darts),
        "first_nine": _average(tally.first_nine_points, tally.first_nine_darts),
        **common,
    }


def _average(points: int, darts: int) -> float | None:
    return DARTS_IN_A_VISIT * points / darts if darts else None
