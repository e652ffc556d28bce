"""Check out in a few visits to move the target up, or fail and move it down."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chalker.darts import Context, Countdown, Dart, Display, Option, Outcome, Stat, Total, count_of, usual_stats
from chalker.darts.games import x01

HIGHEST_TARGET = 170

TITLE = "121"
GAME_KIND = "practice"
SCORE_LABEL = "Best finish"
EXTRA_ACTIONS = ("total", "bust", "left")
OPTIONS = (
    Option("attempts", "Attempts", "number", 10, lowest=1, highest=999),
    Option("start", "First target", "number", 121, lowest=2, highest=HIGHEST_TARGET),
    Option("visits", "Visits an attempt", "number", 3, lowest=1, highest=99),
)
STATISTICS = (
    *usual_stats("highest_score", "average_score"),
    Stat("success_rate", "Finished %", "rate", "checkouts", "attempts_used", 100, "percent", charted=True),
    *x01.CHECKOUT_STATISTICS,
    *usual_stats("darts"),
)

_DOUBLE_OUT = {"doubleOut": True, "masterOut": False}


class Player(NamedTuple):
    target: int
    left: int
    floor: int
    visits: int = 0
    """Used in this attempt."""
    attempts: int = 0
    best: int = 0


def summary(options: Mapping[str, Any]) -> str:
    words = {
        "start": f"from {options['start']}",
        "attempts": count_of(options["attempts"], "attempt"),
        "visits": f"{count_of(options['visits'], 'visit')} each",
    }
    return ", ".join([TITLE, *(words[each.name] for each in OPTIONS if options[each.name] != each.default)])


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        f"You have {count_of(options['visits'], 'visit')} to finish {options['start']} on a double.",
        "Success raises the next target by 1. Failure lowers it by 1, but never below where you started.",
        "Finish in one visit, and the next target becomes the lowest that you can fall to.",
        f"Your score is the highest target that you finish in {count_of(options['attempts'], 'attempt')}.",
    ]


def new_player_state(options: Mapping[str, Any]) -> Player:
    return Player(target=options["start"], left=options["start"], floor=options["start"])


def apply_throw(player: Player, dart: Dart, context: Context) -> Outcome:
    return _from_x01(player, x01.apply_throw(_score(player), dart, _as_x01(context)))


def apply_total(player: Player, total: Total, context: Context) -> Outcome:
    return _from_x01(player, x01.apply_total(_score(player), total, _as_x01(context)))


def possible_visits(player: Player, context: Context) -> tuple[Total, ...]:
    return x01.possible_visits(_score(player), _as_x01(context))


def after_visit(player: Player, context: Context) -> Outcome:
    if player.left and player.visits + 1 < context.options["visits"]:
        return Outcome(player._replace(visits=player.visits + 1))
    floor, best = player.floor, player.best
    if player.left:
        target, call = max(player.target - 1, floor), "Not finished"
    else:
        target, call = min(player.target + 1, HIGHEST_TARGET), f"{player.target} finished"
        floor, best = floor if player.visits else target, max(best, player.target)
    player = Player(target, target, floor, 0, player.attempts + 1, best)
    return Outcome(player, done=player.attempts == context.options["attempts"], counts={"attempts_used": 1}, call=call)


def public_state(player: Player, context: Context) -> dict[str, Any]:
    attempts, visits = context.options["attempts"], context.options["visits"]
    shown = {"score": player.best, "target": player.left, "progress": player.attempts / attempts}
    if player.attempts == attempts:
        return shown | {"checkout": None, "note": None}
    return shown | {
        "checkout": x01.public_state(_score(player), _as_x01(context))["checkout"],
        "note": f"Attempt {player.attempts + 1} of {attempts}, visit {player.visits + 1} of {visits}",
    }


def display_state(player: Player, context: Context) -> Display:
    return Display(task=("To finish" if player.left == player.target else f"Left of {player.target}", str(player.left)))


def pad_targets(player: Player, context: Context) -> list[str]:
    """Any dart counts, though a low `target` looks like a number on the board."""
    return []


def aim_for(player: Player, context: Context) -> Countdown:
    return Countdown(player.left, "double")


def _score(player: Player) -> x01.Score:
    return x01.Score(player.left, opened=True)


def _as_x01(context: Context) -> Context:
    return context._replace(options=_DOUBLE_OUT)


def _from_x01(player: Player, outcome: Outcome) -> Outcome:
    return outcome._replace(state=player._replace(left=outcome.state.left), won=False, ends_visit=outcome.won)
