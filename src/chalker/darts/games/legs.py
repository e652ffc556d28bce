"""Beat the visit before yours, or lose a life."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chalker.darts import DARTS, Aim, Context, Dart, Display, Option, Outcome, Stat, Total, usual_stats

TITLE = "Legs"
SCORE_LABEL = "Lives"
FEWEST_SIDES = 2
EXTRA_ACTIONS = ("total",)
OPTIONS = (Option("lives", "Lives", "number", 3, lowest=1, highest=99, per_player=True),)
STATISTICS = (
    *usual_stats("average", "best_visit"),
    Stat("lives_lost", "Lives lost", more_is_better=False),
    *usual_stats("darts"),
)


class Player(NamedTuple):
    lives: int
    to_beat: int | None = None


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "Score more with your three darts than the player before you did, or lose a life.",
        "Either way, your total is the next one to beat. The first visit is safe.",
        "With no lives left you are out. The last player in wins.",
    ]


def new_player_state(options: Mapping[str, Any]) -> Player:
    return Player(options["lives"])


def apply_throw(player: Player, dart: Dart, context: Context) -> Outcome:
    return Outcome(player, dart.points)


def apply_total(player: Player, total: Total, context: Context) -> Outcome:
    return Outcome(player, total.of_three_darts())


def after_visit(player: Player, context: Context) -> Outcome:
    total = context.visit_points
    others = tuple(other._replace(to_beat=total) for other in context.others)
    if player.to_beat is None or total > player.to_beat:
        return Outcome(player._replace(to_beat=total), others=others)
    poorer = Player(player.lives - 1, total)
    return Outcome(poorer, out=poorer.lives == 0, others=others, counts={"lives_lost": 1}, call="Life lost")


def public_state(player: Player, context: Context) -> dict[str, Any]:
    note = None
    if context.visit and player.to_beat is not None:
        short = player.to_beat + 1 - context.visit_points
        note = f"Needs {short} more" if short > 0 else "Safe"
    return {"score": player.lives, "to_beat": player.to_beat, "note": note}


def display_state(player: Player, context: Context) -> Display:
    task = ("First visit", "Set a total") if player.to_beat is None else ("To beat", str(player.to_beat))
    return Display(task, (player.lives, context.options["lives"]))


def aim_for(player: Player, context: Context) -> Aim:
    """A life is worth far more than the points that make the next player's task harder."""
    short = 0 if player.to_beat is None else player.to_beat + 1 - context.visit_points
    life = 200 if context.darts_left == 1 else 0
    worth = {dart.name: dart.points + life * (0 < short <= dart.points) for dart in DARTS}
    return Aim(worth, f"Score {short} or more to keep your life" if short > 0 else "Score all you can")
