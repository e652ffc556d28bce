"""Running statistics. A rule set adds its own through `Outcome.counts` and its `statistics` function."""

from collections.abc import Mapping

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
    return tally._replace(
        darts=tally.darts + visit.darts,
        points=tally.points + visit.points,
        first_nine_darts=tally.first_nine_darts + early * visit.darts,
        first_nine_points=tally.first_nine_points + early * visit.points,
        visits_100=tally.visits_100 + (100 <= final_points < 140),
        visits_140=tally.visits_140 + (140 <= final_points < 180),
        visits_180=tally.visits_180 + (final_points >= 180),
        best_visit=max(tally.best_visit, final_points),
        counts=add_counts(tally.counts, visit.counts),
    )


def add_leg_played(tally: Tally, score: float) -> Tally:
    return tally._replace(
        legs_played=tally.legs_played + 1,
        final_scores=tally.final_scores + score,
        highest_score=score if tally.highest_score is None else max(tally.highest_score, score),
        lowest_score=score if tally.lowest_score is None else min(tally.lowest_score, score),
    )


def add_leg_won(tally: Tally, darts: int | None, finish: int | None) -> Tally:
    """`darts` are the whole side's, and `finish` is the thrower's last visit. A leg won on the bull has neither."""
    return tally._replace(
        legs_won=tally.legs_won + 1,
        best_leg=min((each for each in (tally.best_leg, darts) if each is not None), default=None),
        highest_finish=max((each for each in (tally.highest_finish, finish) if each is not None), default=None),
    )
