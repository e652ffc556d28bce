"""Changing the scores and the balls by hand, and what follows from it at once."""

from chalker.snooker.actions import Correction
from chalker.snooker.frame import Frame, drop_out_between_visits, drop_out_in_mid_visit, end_visit, play_on
from chalker.snooker.table import Table


def correct(frame: Frame, correction: Correction) -> Frame:
    """The places that the scores decided are released, and then decided again from the new values."""
    corrected = with_new_values(frame, correction)
    if frame.over:
        corrected = corrected._replace(potted=False, foul=None, extra_visit=False)
    elif frame.level_on_respot and corrected.table.balls <= 1:
        corrected = corrected._replace(table=Table(0))  # The last ball has gone once already, so any gap decides.
    elif corrected.table.balls == 0:
        return end_visit(_release_places(frame, corrected))
    elif frame.potted:
        return drop_out_in_mid_visit(_release_places(frame, corrected))

    decided = drop_out_between_visits(_release_places(frame, corrected))
    if decided.over:
        return decided
    if decided.table.balls == 0:
        decided = decided._replace(table=Table(1), respotted=True, untouched=frame.untouched or frame.over)
    if decided.places == frame.places and len(decided.ranking) < 3:
        return decided  # Two sides alternate whatever the scores, and may have drawn lots for who starts.
    return _choose_striker_again(decided)


def with_new_values(frame: Frame, correction: Correction) -> Frame:
    scores = tuple(old if new is None else new for old, new in zip(frame.scores, correction.scores, strict=True))
    balls = frame.table.balls if correction.balls is None else correction.balls
    changed = frame._replace(scores=scores, table=frame.table.with_balls(balls))
    return changed._replace(respotted=False, untouched=False) if frame.respotted and balls > 1 else changed


def _release_places(frame: Frame, corrected: Frame) -> Frame:
    places = (place if _stands(frame, corrected, player) else None for player, place in enumerate(frame.places))
    return corrected._replace(places=tuple(places))


def _stands(frame: Frame, corrected: Frame, player: int) -> bool:
    """Whether a player's place survives the correction.

    A re-spotted black that settles second place can lift it above first, and says nothing about first. So after a
    re-spot the winner's place is reopened only if the correction changes how they compare with somebody.
    """
    if player in frame.conceded:
        return True
    won_before_respot = frame.places[player] == 1 and frame.respotted and corrected.table.balls == 0
    return won_before_respot and comparisons(frame, player) == comparisons(corrected, player)


def comparisons(frame: Frame, player: int) -> list[int]:
    own = frame.scores[player]
    return [(own > score) - (own < score) for score in frame.scores]


def _choose_striker_again(frame: Frame) -> Frame:
    """Pass the table on as if the scores had been right when the last visit ended, which may sort the round."""
    last = frame.last_visit
    if last is None:
        return keep_striker_if_in(frame)
    passed = play_on(frame._replace(order=last.order, striker=last.striker, due=last.due, extra_visit=last.extra))
    still_sent_back = frame.extra_visit and frame.is_in(frame.striker) and passed.striker != frame.striker
    return passed._replace(striker=frame.striker, extra_visit=True) if still_sent_back else passed


def keep_striker_if_in(frame: Frame) -> Frame:
    if frame.is_in(frame.striker):
        return frame
    return play_on(frame._replace(foul=None, visit=frame.visit + 1))
