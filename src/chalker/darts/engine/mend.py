"""Amending, inserting or removing an earlier visit, and judging everything after it again.

Visits are replayed whole and in their own leg. They keep their throwers, except that a visit put in or taken out moves
the rest of its leg on to whoever was due. Darts that now come after the end of their visit, leg or match are set
aside. They stay in the history, and count again if a later mend makes room for them.
"""

from collections.abc import Sequence
from itertools import islice

from chalker.core.errors import IllegalAction
from chalker.darts.actions import End, Left, Mend, Throw
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.mend_notes import mend_notes
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.interface import Total

MAX_VISITS_JUDGED_AGAIN = 20_000


def visits_from(state: State, number: int) -> list[Visit]:
    """That visit and all later ones, oldest first."""
    latest = state.latest.number if state.latest else 0
    if not 1 <= number <= latest:
        raise IllegalAction(f"there is no visit {number} to mend; the match has had {latest}", reason="no-such-visit")
    if state.judged_again + latest - number >= MAX_VISITS_JUDGED_AGAIN:
        raise IllegalAction(f"a match's mends may judge at most {MAX_VISITS_JUDGED_AGAIN:,} visits again")
    return list(islice(state.visits_backwards(), latest - number + 1))[::-1]


def apply_mend(referee: Referee, state: State, mend: Mend) -> State:
    old = visits_from(state, mend.visit)
    end_of_leg = next((place for place, visit in enumerate(old) if place and visit.opens_leg), len(old))
    if mend.verb == "mend":
        now = _replay_typed(referee, old[0], mend)
        for visit in old[1:end_of_leg]:
            now = _replay(referee, now, visit)
    else:
        now = _deal_again(referee, old[:end_of_leg], mend)
    now = _decide_on_the_bull(referee, now, old[:end_of_leg])
    for visit in old[end_of_leg:]:
        now = _decide_on_the_bull(referee, _replay(referee, now, visit), [visit])
    if not now.standing.ending:
        now = _resume(referee, now, state)
    count = len(old) + (mend.verb == "insert") - (mend.verb == "remove")
    new = list(islice(now.visits_backwards(), count))[::-1]
    return now._replace(mend_notes=mend_notes(referee, mend, old, new), judged_again=state.judged_again + len(old))


def _replay_typed(referee: Referee, visit: Visit, mend: Mend) -> State:
    typed = tuple(throw for throw in mend.throws if not isinstance(throw, Left))
    assert len(typed) == len(mend.throws), "what is left has been settled to a total"
    if mend.dart is not None:
        throws = _with_dart(referee, visit, mend.dart, typed[0])
    elif len(typed) > 1 and any(map(_is_score, typed)):
        raise IllegalAction("a total stands for a whole visit, so it cannot go with darts")
    elif mend.verb == "mend" and referee.judge.revision > 1:
        throws = _keeping_darts_at_double(referee, visit, typed)
    else:
        throws = typed
    visit = visit._replace(throws=throws, set_aside=(), mended=True, revision=referee.judge.revision)
    return _replay(referee, visit.before, visit, as_typed=typed)


def _with_dart(referee: Referee, visit: Visit, place: int, dart: Throw) -> tuple[Throw, ...]:
    was = visit.throws + visit.set_aside
    ending: tuple[Throw, ...] = ()
    if _is_score(was[0]):
        raise IllegalAction(f"visit {visit.number} is a total; mend all of it, as in mend:{visit.number}=V60")
    if _is_score(dart):
        raise IllegalAction(f"a total stands for a whole visit, as in mend:{visit.number}={dart.name}")
    if isinstance(was[-1], End):
        was, ending = was[:-1], (was[-1],)
        if visit.throws and not referee.rule_set.last_dart_counts:
            was += visit.landed[len(was) : place]
    if place > len(was) + 1:
        raise IllegalAction(f"visit {visit.number} has no dart {place - 1} yet")
    if isinstance(dart, End):
        return (*was[: place - 1], dart)
    return (*was[: place - 1], dart, *was[place:], *ending)[:DARTS_IN_A_VISIT]


def _keeping_darts_at_double(referee: Referee, visit: Visit, typed: tuple[Throw, ...]) -> tuple[Throw, ...]:
    """A new total that does not say how many darts were at a double keeps the old one's, if it can have had them."""
    was, now = (visit.throws + visit.set_aside)[-1], typed[-1]
    if not (isinstance(was, Total) and isinstance(now, Total) and now.at_double is None and was.at_double is not None):
        return typed
    kept = (*typed[:-1], now._replace(at_double=was.at_double))
    try:
        _replay(referee, visit.before, visit._replace(throws=kept, set_aside=(), revision=referee.judge.revision), kept)
    except IllegalAction:
        return typed
    return kept


def _is_score(throw: Throw) -> bool:
    return isinstance(throw, Total) and throw.points is not None


def _deal_again(referee: Referee, rest_of_leg: Sequence[Visit], mend: Mend) -> State:
    first = rest_of_leg[0]
    if mend.verb == "remove":
        state, slot, set_up, to_deal = first.before, first.slot, first.leg_set_up, rest_of_leg[1:]
    elif not first.throws:
        raise IllegalAction(f"play had ended before visit {first.number}, so no visit can go there")
    else:
        state = _replay_typed(referee, first, mend)
        slot, set_up, to_deal = referee.lineup.after(first.slot), None, rest_of_leg
    for visit in to_deal:
        if state.open_visit:
            state = referee.end_visit(state)
        if _is_running(state) and set_up is None:
            slot = state.leg.slot
        dealt = visit._replace(slot=slot, player=referee.lineup.order[slot], leg_set_up=set_up)
        state = _replay(referee, state, dealt)
        slot, set_up = referee.lineup.after(slot), None
    return state


def _replay(referee: Referee, state: State, visit: Visit, as_typed: Sequence[Throw] = ()) -> State:
    referee = referee.at_revision(visit.revision)
    state = _make_way(referee, state, visit)
    waiting = visit.throws + visit.set_aside
    if not _is_due(state, visit):
        number = state.latest.number + 1 if state.latest else 1
        unplayed = Visit(state, number, visit.player, visit.slot, visit.leg_set_up, visit.revision, set_aside=waiting)
        return state._replace(latest=unplayed._replace(ended=True, mended=visit.mended))
    counted: tuple[Throw, ...] = ()
    for throw in waiting:
        state = referee.throw(state, throw) if throw in as_typed else _throw_again(referee, state, throw)
        counted += (throw,)
        if not state.open_visit:
            break
    assert state.latest
    judged = state.latest._replace(throws=counted, set_aside=waiting[len(counted) :], mended=visit.mended)
    return state._replace(latest=judged)


def _make_way(referee: Referee, state: State, visit: Visit) -> State:
    """Bring the turn to this visit's thrower, if they still have one in this leg."""
    if state.open_visit:
        state = referee.end_visit(state)
    if state.standing.ending:
        return state
    if visit.leg_set_up is not None:
        state = referee.drop_leg(state) if state.leg.begun else state
        return referee.choose_opener(_set_up_as(state, visit.leg_set_up), visit.slot)
    side = referee.lineup.side_at(visit.slot)
    while _is_running(state) and side not in state.leg.out | state.leg.done and state.leg.slot != visit.slot:
        state = referee.pass_turn(state)
    return state


def _is_running(state: State) -> bool:
    return state.leg.begun and not state.leg.at_round_limit and not state.standing.ending


def _is_due(state: State, visit: Visit) -> bool:
    if visit.opens_leg:
        return not state.standing.ending
    return _is_running(state) and state.leg.slot == visit.slot


def _throw_again(referee: Referee, state: State, throw: Throw) -> State:
    """A total may no longer fit its count of darts. If it can no longer have been thrown at all, it is a bust."""
    if not isinstance(throw, Total):
        return referee.throw(state, throw)
    for total in (throw, Total(throw.points, throw.darts), Total(throw.points)):
        try:
            return referee.throw(state, total)
        except IllegalAction:
            continue
    return referee.throw(state, Total(None))


def _decide_on_the_bull(referee: Referee, state: State, were: Sequence[Visit]) -> State:
    """A leg that still reaches the round limit goes to whoever won the bull then."""
    winner = next((visit.leg_winners[0] for visit in were if visit.on_the_bull and visit.leg_winners), None)
    if winner is None or not state.leg.at_round_limit or state.standing.ending or winner in state.leg.out:
        return state
    return referee.win_on_the_bull(state, winner)


def _resume(referee: Referee, now: State, was: State) -> State:
    """Put back what had happened since the last visit."""
    if not was.leg.begun and not now.leg.begun:
        now = _set_up_as(now, was.leg.states)
        if was.leg.bulled_up:
            now = referee.choose_opener(now, was.leg.opener)
        now = now._replace(leg=referee.judge.awaiting_set_up(now.leg))
    if was.standing.conceded_by is not None:
        return referee.concede(now, was.standing.conceded_by)
    return (
        now._replace(standing=now.standing._replace(ending="abandoned")) if was.standing.ending == "abandoned" else now
    )


def _set_up_as(state: State, states: tuple[object, ...]) -> State:
    return state._replace(leg=state.leg._replace(states=states))
