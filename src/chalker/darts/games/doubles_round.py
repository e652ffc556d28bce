"""Every double in order, then the inner bull, in as few darts as you can."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chalker.darts import Stat, usual_stats
from chalker.darts.games import around_the_clock

BASED_ON = around_the_clock
TITLE = "Doubles round the board"
GAME_KIND = "practice"
OPTIONS = (replace(around_the_clock.RING, default="double"),)
STATISTICS = (
    Stat("best_leg", "Darts taken", "lowest", more_is_better=False, charted=True, ranked=True),
    *usual_stats("hit_rate", "darts"),
)


def summary(options: Mapping[str, Any]) -> str:
    return {"double": TITLE, "treble": "Trebles round the board", "any": "Numbers round the board"}[options["ring"]]
