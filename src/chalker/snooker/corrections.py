"""Changing the scores and the balls by hand, and what follows from it at once."""

from chalker.snooker.actions import Correction
from chalker.snooker.frame import Frame, drop_out_between_visits, drop_out_in_mid_visit, end_visit, play_on
from chalker.snooker.table import Table


def correct(frame: Frame, correction: Correction) -> Frame:
    scores = tuple(old if new is None else new for old, new in zip(frame.scores, correction.scores, strict=True))
    balls = frame.table.balls if correction.balls is None else correction.balls
    mended = frame._replace(
        scores=scores, table=frame.table.with_balls(balls), respotted=frame.respotted and balls <= 1
    )
    if frame.respotted and not mended.respotted:
        mended = mended._replace(untouched=False)

    if frame.over:
        return play_on(_decide_afresh(frame, mended._replace(potted=False, foul=None)))
    if frame.respotted and len({frame.scores[player] for player in frame.players_in}) == 1:
        return _reconsider_respot(frame, mended)
    if balls == 0:
        return end_visit(mended)
    if frame.potted:
        return drop_out_in_mid_visit(mended)
    # The striker has not begun, so this is the test that the last visit should have ended with.
    return _keep_striker_if_in(drop_out_between_visits(mended))


def _reconsider_respot(frame: Frame, mended: Frame) -> Frame:
    """The last ball has already gone once, so any gap at all now decides."""
    if mended.table.balls > 1:
        return _keep_striker_if_in(_decide_afresh(frame, mended))
    decided = _decide_afresh(frame, mended._replace(table=Table(0)))
    return decided if decided.over else _keep_striker_if_in(decided._replace(table=Table(1)))


def _keep_striker_if_in(frame: Frame) -> Frame:
    if frame.is_in(frame.striker):
        return frame
    return play_on(frame._replace(foul=None, visit=frame.visit + 1))


def _decide_afresh(frame: Frame, mended: Frame) -> Frame:
    places = tuple(place if _stands(frame, mended, player) else None for player, place in enumerate(frame.places))
    return drop_out_between_visits(mended._replace(places=places))


def _stands(frame: Frame, mended: Frame, player: int) -> bool:
    """Whether a player's place survives the correction.

    The points of a re-spotted black can lift second place above first. So once the last ball has gone, first and
    last place are reopened only if the correction changes how that player compares with somebody.
    """
    if player in frame.yielded:
        return True
    last_ball_gone = (frame.table.balls == 0 or frame.respotted) and mended.table.balls == 0
    at_either_end = frame.places[player] in (1, len(frame.places))
    return last_ball_gone and at_either_end and _comparisons(frame, player) == _comparisons(mended, player)


def _comparisons(frame: Frame, player: int) -> list[int]:
    own = frame.scores[player]
    return [(own > score) - (own < score) for score in frame.scores]
