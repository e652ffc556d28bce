"""Corrections as revision 1 of the rules judged them. Saves replay through this, so its rulings must never change."""

from chalker.snooker.actions import Correction
from chalker.snooker.corrections import comparisons, keep_striker_if_in, with_new_values
from chalker.snooker.frame import Frame, drop_out_between_visits, drop_out_in_mid_visit, end_visit, play_on
from chalker.snooker.table import Table


def correct(frame: Frame, correction: Correction) -> Frame:
    """Unlike today's, it releases no place in mid-frame and sorts no round."""
    corrected = with_new_values(frame, correction)
    if frame.over:
        return play_on(_decide_afresh(frame, corrected._replace(potted=False, foul=None)))
    if frame.level_on_respot:
        if corrected.table.balls > 1:
            return keep_striker_if_in(_decide_afresh(frame, corrected))
        decided = _decide_afresh(frame, corrected._replace(table=Table(0)))
        return decided if decided.over else keep_striker_if_in(decided._replace(table=Table(1)))
    if corrected.table.balls == 0:
        return end_visit(corrected)
    if frame.potted:
        return drop_out_in_mid_visit(corrected)
    return keep_striker_if_in(drop_out_between_visits(corrected))


def _decide_afresh(frame: Frame, corrected: Frame) -> Frame:
    places = (place if _stands(frame, corrected, player) else None for player, place in enumerate(frame.places))
    return drop_out_between_visits(corrected._replace(places=tuple(places)))


def _stands(frame: Frame, corrected: Frame, player: int) -> bool:
    if player in frame.conceded:
        return True
    last_ball_gone = (frame.table.balls == 0 or frame.respotted) and corrected.table.balls == 0
    at_either_end = frame.places[player] in (1, len(frame.places))
    return last_ball_gone and at_either_end and comparisons(frame, player) == comparisons(corrected, player)
