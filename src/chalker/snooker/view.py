"""All that a scoreboard shows, as plain data (docs/snooker.md lists the keys)."""

from itertools import islice

from chalker.snooker.actions import Concede, Word
from chalker.snooker.frame import Frame, end_visit
from chalker.snooker.questions import concession_is_early, miss_is_unusual, placed_by
from chalker.snooker.records import LONGEST_WAIT, Break, Totals
from chalker.snooker.referee import MISSES_TO_FORFEIT
from chalker.snooker.state import FrameResult, State
from chalker.snooker.view_types import (
    BreakView,
    ConcessionView,
    FoulView,
    FrameResultView,
    FrameView,
    GapView,
    SnookerPlayerView,
    TotalsView,
)

MAX_FRAMES_SHOWN = 35  # A world final. The bound keeps the cost of a view level; the report has every frame.


def frame_view(state: State) -> FrameView:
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


def player_view(state: State, player: int, name: str, handicap: int) -> SnookerPlayerView:
    frame, record = state.frame, state.records[player]
    rivals = frame.rivals_of(player) if frame.is_in(player) else []
    gaps: list[GapView] = [
        {
            "player": rival,
            "lead": frame.scores[player] - frame.scores[rival],
            "snookers": frame.snookers_required(player, rival),
        }
        for rival in (rivals[:1] if frame.lineup.doubles else rivals)
    ]
    to_the_best = min(gaps, key=lambda gap: gap["lead"], default=None)
    return {
        "name": name,
        "side": frame.lineup.side_of[player],
        "handicap": handicap,
        "score": frame.scores[player],
        "place": frame.places[player],
        "places": list(state.tallies[player]),
        "lead": to_the_best["lead"] if to_the_best else None,
        "snookers": to_the_best["snookers"] if to_the_best else 0,
        "gaps": gaps,
        "break": _break_view(record.current or Break()),
        "last_break": _break_view(record.last),
        "since_pot": _rounded(state.clock.since(record.potted_at)),
        "stats": _totals_view(record.match),
        "frame_stats": _totals_view(record.frame),
    }


def concession_view(frame: Frame, action: Concede | Word) -> ConcessionView:
    return {"action": str(action), "player": placed_by(frame, action), "confirm": concession_is_early(frame, action)}


def _foul_view(frame: Frame) -> FoulView | None:
    if (foul := frame.foul) is None:
        return None
    return {
        "player": foul.offender,
        "reds": foul.reds_lost,
        "miss": foul.miss is not None,
        "confirm_miss": frame.lineup.two_sides and miss_is_unusual(frame),
    }


def _result_view(result: FrameResult) -> FrameResultView:
    return {
        "frame": result.number,
        "scores": list(result.scores),
        "places": [place for place in result.places if place],
        "high_breaks": list(result.high_breaks),
        "seconds": _rounded(result.seconds),
    }


def _break_view(each: Break) -> BreakView:
    return {"points": each.points, "balls": list(each.balls)}


def _totals_view(totals: Totals) -> TotalsView:
    return {
        "high_break": totals.high_break,
        "breaks_50": totals.breaks_50,
        "centuries": totals.centuries,
        "balls_potted": totals.balls_potted,
        "visits": totals.visits,
        "strokes": totals.strokes,
        "fouls": totals.fouls,
        "penalties_given": totals.penalties_given,
        "penalties_received": totals.penalties_received,
        "average_shot_time": _rounded(totals.average_shot_time),
    }


def _rounded(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 3)
