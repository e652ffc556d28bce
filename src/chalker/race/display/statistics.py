"""What each player has done in a game, and how the game came out."""

from collections import Counter
from collections.abc import Sequence

from chalker.core.result import Ending, Result, Side, ranks
from chalker.core.rules import Entry, Json
from chalker.core.stats import Stat, StatGroup
from chalker.race.display.types import RaceView
from chalker.race.spec import RaceSpec
from chalker.race.state import PASS, State

STATS = StatGroup(
    "race",
    "Race games",
    (
        Stat("throws", "Throws"),
        Stat("average_throw", "Average throw", "rate", count="points", per="throws", format="decimal"),
        Stat("blocked", "Throws with no move", more_is_better=False),
        Stat("moves", "Moves"),
        Stat("hits", "Pieces hit", ranked=True),
        Stat("lost", "Own pieces hit", more_is_better=False),
        Stat("home", "Pieces home"),
        Stat("home_share", "Share of pieces home", "rate", "home", "pieces", 100, "percent", charted=True),
    ),
)
_TALLIES = ("throws", "points", "blocked", "moves", "hits", "lost")


def tallies(entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
    """For each seat, the counts of its actions."""
    counts = [Counter[str]() for _ in states[0].pieces]
    for entry, state in zip(entries, states[1:], strict=True):
        if moved := state.moved:
            counts[moved.seat]["moves"] += 1
            if moved.victim:
                counts[moved.seat]["hits"] += moved.victim.size
                counts[moved.victim.seat]["lost"] += moved.victim.size
        elif entry.action != PASS and (thrown := state.thrown):
            own = counts[thrown.seat]
            own["throws"] += 1
            own["points"] += sum(thrown.throw.values)
            own["blocked"] += thrown.result == "blocked"
    return [{name: own[name] for name in _TALLIES} for own in counts]


def result(spec: RaceSpec, view: RaceView) -> Result:
    """The losers rank by the steps that they had left. A side's points are its pieces home."""
    sides = sorted(tuple(sorted(side)) for side in spec.sides)
    members = [[view["players"][seat] for seat in side] for side in sides]
    won = [side[0] in view["winners"] for side in sides]
    steps = [sum(player["steps_left"] for player in each) for each in members]
    ending: Ending = "drawn" if view["draw"] else "won" if view["over"] else "playing"
    places: Sequence[int | None] = [None] * len(sides)
    if ending == "won":
        places = ranks([(wins, -left) for wins, left in zip(won, steps, strict=True)])
    elif ending == "drawn":
        places = [1] * len(sides)
    return Result(
        "lost" if ending == "drawn" and len(sides) == 1 else ending,
        "games",
        tuple(
            Side(" & ".join(player["name"] for player in each), side, place, int(wins), sum(p["home"] for p in each))
            for side, each, place, wins in zip(sides, members, places, won, strict=True)
        ),
    )
