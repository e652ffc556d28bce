"""The statistics that the engine counts for every game, for a rule set to pick from."""

from chalker.core.stats import Stat

_USUAL = (
    Stat("average", "Average", "rate", "points", "darts", 3, "decimal", charted=True),
    Stat("first_nine", "First nine", "rate", "first_nine_points", "first_nine_darts", 3, "decimal", charted=True),
    Stat("hit_rate", "Hit %", "rate", "hits", "attempts", 100, "percent", charted=True),
    Stat("points", "Points scored"),
    Stat("visits_100", "100+"),
    Stat("visits_140", "140+"),
    Stat("visits_180", "180s"),
    Stat("best_visit", "Best visit", "highest"),
    Stat("highest_finish", "Highest finish", "highest"),
    Stat("best_leg", "Best leg", "lowest", more_is_better=False),
    Stat("highest_score", "Best score", "highest", charted=True, ranked=True),
    Stat("lowest_score", "Best score", "lowest", more_is_better=False, charted=True, ranked=True),
    Stat("average_score", "Average score", "rate", "final_scores", "legs_played", format="decimal"),
    Stat("legs_won", "Legs won"),
    Stat("darts", "Darts"),
)
USUAL = {stat.key: stat for stat in _USUAL}


def usual_stats(*keys: str) -> tuple[Stat, ...]:
    return tuple(USUAL[key] for key in keys)
