"""Visits as scoreboards show them, and what to announce about the latest."""

from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.interface import Total
from chalker.darts.view.result import lone_result, side_names
from chalker.darts.view.types import Announcement, DartsVisit

_IN_WORDS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def describe_visit(referee: Referee, visit: Visit) -> DartsVisit:
    lineup, before, winners = referee.lineup, visit.before, visit.leg_winners
    last = visit.throws[-1] if visit.throws else None
    worth, call = _worth_and_call(referee, visit)
    return {
        "number": visit.number,
        "player": visit.player,
        "set": before.standing.set if referee.distance.sets_to_win else None,
        "leg": before.standing.leg,
        "round": before.leg.round,
        "darts": [throw.name for throw in visit.throws],
        "set_aside": [throw.name for throw in visit.set_aside] if visit.set_aside else [],
        "thrown": visit.darts,
        "at_double": last.at_double if isinstance(last, Total) else None,
        "points": visit.points,
        "marks": visit.counts.get("marks"),
        "score": visit.score,
        "worth": worth,
        "call": call,
        "bust": visit.bust,
        "won": sorted(player for side in winners for player in lineup.sides[side]) if winners else [],
        "mended": visit.mended,
    }


def announcement(referee: Referee, state: State) -> Announcement | None:
    """The biggest thing that the latest visit has brought about. It stands until the next visit begins."""
    visit, standing = state.latest, state.standing
    if not visit or not visit.throws or standing.ending == "abandoned" or standing.conceded_by is not None:
        return None
    if visit.leg_winners:
        return _leg_won(referee, state, visit, visit.leg_winners)
    leg = state.leg if visit.leg_winners is None else visit.after
    if leg and (newly_out := tuple(sorted(leg.out - visit.before.leg.out))):
        several = sum(len(referee.lineup.sides[side]) for side in newly_out) > 1
        text = f"{side_names(referee, newly_out)} {'are' if several else 'is'} out"
        return {"kind": "out", "label": visit.call or "Out", "text": text}
    return {"kind": "call", "label": visit.call, "text": referee.lineup.players[visit.player]} if visit.call else None


def _leg_won(referee: Referee, state: State, visit: Visit, winners: tuple[int, ...]) -> Announcement:
    standing, names = state.standing, side_names(referee, winners)
    label = "On the bull" if visit.on_the_bull else "Game over"
    if visit.won_outright:
        label = visit.call or "Game shot"
    if standing.ending == "won" and standing.leaders == winners:
        return {"kind": "match", "label": label, "text": lone_result(referee, state) or f"Match to {names}"}
    if standing.sets != visit.before.standing.sets:
        return {"kind": "set", "label": label, "text": f"Set to {names}"}
    return {"kind": "leg", "label": label, "text": f"Leg to {names}"}


def _worth_and_call(referee: Referee, visit: Visit) -> tuple[str, str]:
    if visit.bust:
        return "Bust", "Bust"
    if not visit.throws or (referee.rule_set.last_dart_counts and not visit.ended):
        return "", ""
    if (unit := referee.rule_set.visit_unit) and (count := referee.rule_set.visit_count):
        amount = visit.counts.get(count, 0)
        word = unit[amount != 1]
        worth, call = f"{amount} {word}", f"{_IN_WORDS[amount] if 0 <= amount < len(_IN_WORDS) else amount} {word}"
    else:
        amount = visit.points
        worth, call = str(amount), str(amount or "No score")
    if not visit.call:
        return worth, call
    return (worth, f"{call}. {visit.call}") if amount else (visit.call, visit.call)
