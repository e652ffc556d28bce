"""All that a scoreboard shows, as plain data (docs/snooker.md lists the keys)."""

from itertools import islice

from chalker.core.rules import Json
from chalker.snooker.actions import Concede, Word
from chalker.snooker.figures import LONGEST_WAIT, Break, Figures
from chalker.snooker.frame import Frame, end_visit
from chalker.snooker.referee import MISSES_TO_FORFEIT
from chalker.snooker.state import Result, State

MAX_FRAMES_SHOWN = 35  # A world final. The bound keeps the cost of a view level; the report has every frame.


def frame_view(state: State) -> Json:
    frame, table, clock = state.frame, state.frame.table, state.clock
    playing = state.in_play
    following = end_visit(frame) if playing else frame
    return {
        "frame": state.frame_number,
        "frame_over": frame.over,
        "balls": table.balls,
        "reds": table.reds,
        "ball_on": table.ball_on if playing else None,
        "remaining": table.points_for_striker if playing else 0,
        "order": frame.players_in,
        "next": following.striker if playing and not following.over else None,
        "foul_pays": frame.paid_for_foul() if playing else [],
        "least_foul": table.least_penalty if playing else None,
        "play_again": playing and frame.extra_visit,
        "asked_by": frame.due if playing and frame.extra_visit else None,
        "foul": _foul_view(frame) if playing else None,
        "misses": frame.misses if playing else 0,
        "miss_warning": playing and frame.misses == MISSES_TO_FORFEIT - 1,
        "respot": "black" if playing and frame.respotted and frame.untouched else state.to_respot,
        "respotted_black": playing and frame.respotted,
        "frames": [_result_view(result) for result in islice(state.results(), MAX_FRAMES_SHOWN)][::-1],
        "clock": {
            "at": clock.at,
            "adjourns_at": None if clock.at is None else clock.at + LONGEST_WAIT,
            "running": playing and clock.frame_start is not None,
            "frame": _rounded(clock.frame_seconds),
            "shot": _rounded(clock.since(clock.last_stroke)) if playing else None,
        },
    }


def player_view(state: State, player: int) -> Json:
    frame, card = state.frame, state.cards[player]
    gaps = [
        {
            "player": rival,
            "lead": frame.scores[player] - frame.scores[rival],
            "snookers": frame.snookers_required(player, rival),
        }
        for rival in (frame.rivals_of(player) if frame.is_in(player) else ())
    ]
    to_the_best = min(gaps, key=lambda gap: gap["lead"] or 0, default={"lead": None, "snookers": 0})
    return {
        "score": frame.scores[player],
        "place": frame.places[player],
        "places": list(state.tallies[player]),
        "lead": to_the_best["lead"],
        "snookers": to_the_best["snookers"],
        "gaps": gaps,
        "break": _break_view(card.current or Break()),
        "last_break": _break_view(card.last),
        "since_pot": _rounded(state.clock.since(card.potted_at)),
        "stats": _figures_view(card.match),
        "frame_stats": _figures_view(card.frame),
    }


def concession_view(frame: Frame, action: Concede | Word) -> Json:
    """`confirm` is set if the player who loses by it does not yet need snookers."""
    ranking = frame.ranking
    if isinstance(action, Concede):
        player = loser = ranking[0] if action.player is None else action.player
        rival = next(each for each in ranking if each != loser)
    else:
        player, rival, loser = ranking[-1], ranking[-1], ranking[-2]
    return {"action": str(action), "player": player, "confirm": frame.snookers_required(loser, rival) == 0}


def _foul_view(frame: Frame) -> Json | None:
    if frame.foul is None:
        return None
    return {"player": frame.foul.offender, "reds": frame.foul.reds_lost, "miss": frame.foul.miss is not None}


def _result_view(result: Result) -> Json:
    return {
        "frame": result.number,
        "scores": list(result.scores),
        "places": list(result.places),
        "high_breaks": list(result.high_breaks),
        "seconds": _rounded(result.seconds),
    }


def _break_view(each: Break) -> Json:
    return {"points": each.points, "balls": list(each.balls)}


def _figures_view(figures: Figures) -> Json:
    return {
        "high_break": figures.high_break,
        "balls_potted": figures.balls_potted,
        "visits": figures.visits,
        "strokes": figures.strokes,
        "fouls": figures.fouls,
        "penalties_given": figures.penalties_given,
        "penalties_received": figures.penalties_received,
        "average_shot_time": _rounded(figures.average_shot_time),
    }


def _rounded(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 3)
