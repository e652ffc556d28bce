"""Amending an earlier visit, and judging everything after it again.

Visits are replayed whole, each by its own thrower and in its own leg, so no dart can pass to another player.
Darts that now come after the end of their visit, leg or match are set aside. They stay in the history, and count
again if a later mend makes room for them.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from chalker.core.errors import IllegalAction
from chalker.core.text import count_of
from chalker.darts.dart import DARTS_IN_A_VISIT, Dart
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State, Visit
from chalker.darts.interface import Throw, Total
from chalker.darts.notation import Mend

MAX_VISITS_JUDGED_AGAIN = 20_000
_MOST_NOTES = 6


def visits_from(state: State, number: int) -> list[Visit]:
    """That visit and all later ones, oldest first."""
    latest = state.latest.number if state.latest else 0
    if not 1 <= number <= latest:
        raise IllegalAction(f"there is no visit {number} to mend; the match has had {latest}")
    if state.judged_again + latest - number >= MAX_VISITS_JUDGED_AGAIN:
        raise IllegalAction(f"a match's mends may judge at most {MAX_VISITS_JUDGED_AGAIN:,} visits again")
    return list(islice(state.visits_backwards(), latest - number + 1))[::-1]


def apply_mend(referee: Referee, state: State, mend: Mend) -> State:
    old = visits_from(state, mend.visit)
    target = old[0]._replace(throws=_mended_throws(old[0], mend), set_aside=(), mended=True)
    now = _replay(referee, target.before, target, as_typed=mend.throws)
    for visit in old[1:]:
        now = _replay(referee, now, visit)
    if not now.standing.ending:
        if state.leg.bulled_up and not state.leg.begun and not now.leg.begun:
            now = referee.choose_opener(now, state.leg.opener)
        if state.standing.ending == "abandoned":
            now = now._replace(standing=now.standing._replace(ending="abandoned"))
    new = list(islice(now.visits_backwards(), len(old)))[::-1]
    return now._replace(mend_notes=_notes(referee, old, new), judged_again=state.judged_again + len(old))


def _mended_throws(visit: Visit, mend: Mend) -> tuple[Throw, ...]:
    throws = mend.throws
    if mend.dart is not None:
        was = visit.throws + visit.set_aside
        if _is_score(was[0]):
            raise IllegalAction(f"visit {visit.number} is a total; mend all of it, as in mend:{visit.number}=V60")
        if mend.dart > len(was) + 1:
            raise IllegalAction(f"visit {visit.number} has no dart {mend.dart - 1} yet")
        if _is_score(throws[0]):
            raise IllegalAction(f"a total stands for a whole visit, as in mend:{visit.number}={throws[0].name}")
        throws = (*was[: mend.dart - 1], *throws, *was[mend.dart :])
    elif len(throws) > 1 and any(map(_is_score, throws)):
        raise IllegalAction("a total stands for a whole visit, so it cannot go with darts")
    assert len(throws) <= DARTS_IN_A_VISIT
    return throws


def _is_score(throw: Throw) -> bool:
    return isinstance(throw, Total) and throw.points is not None


def _replay(referee: Referee, state: State, visit: Visit, as_typed: Sequence[Throw] = ()) -> State:
    state = _make_way(referee, state, visit)
    waiting = visit.throws + visit.set_aside
    if not _is_due(state, visit):
        unplayed = Visit(state, visit.number, visit.player, visit.slot, visit.opens_leg, set_aside=waiting, ended=True)
        return state._replace(latest=unplayed._replace(mended=visit.mended))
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
    if visit.opens_leg:
        return referee.choose_opener(referee.drop_leg(state) if state.leg.begun else state, visit.slot)
    side = referee.lineup.side_at(visit.slot)
    while state.leg.begun and not state.standing.ending and side not in state.leg.out and state.leg.slot != visit.slot:
        state = referee.pass_turn(state)
    return state


def _is_due(state: State, visit: Visit) -> bool:
    return not state.standing.ending and state.leg.slot == visit.slot and state.leg.begun != visit.opens_leg


def _throw_again(referee: Referee, state: State, throw: Throw) -> State:
    """A total may no longer fit its count of darts. If it now reaches zero where no finish can, it is a bust."""
    if isinstance(throw, Dart):
        return referee.throw(state, throw)
    for total in (throw, Total(throw.points, throw.darts), Total(throw.points)):
        try:
            return referee.throw(state, total)
        except IllegalAction:
            continue
    return referee.throw(state, Total(None))


def _notes(referee: Referee, old: Sequence[Visit], new: Sequence[Visit]) -> tuple[str, ...]:
    """What the players need to know: first the mend itself and what no longer counts, then what it led to."""
    name = referee.lineup.players[new[0].player]
    notes = [f"Visit {new[0].number} ({name}) was {_spell_visit(old[0])} and is now {_spell_visit(new[0])}."]
    pairs = list(zip(old, new, strict=True))
    if aside := [now for was, now in pairs if len(now.set_aside) > len(was.set_aside)]:
        notes.append(f"Set aside, as play had ended before them: {_list_set_aside(referee, aside)}.")
    if restored := [str(now.number) for was, now in pairs if len(now.set_aside) < len(was.set_aside) and now.throws]:
        notes.append(f"Darts that were set aside count again, from visit {restored[0]}.")
    changes = [note for was, now in pairs for note in _changes(referee, was, now, is_last=now is new[-1])]
    if len(changes) > _MOST_NOTES:
        changes[_MOST_NOTES - 1 :] = [f"There are {len(changes) - _MOST_NOTES + 1} more such changes."]
    return (*notes, *changes)


def _changes(referee: Referee, was: Visit, now: Visit, is_last: bool) -> Iterator[str]:
    if not now.throws:
        return
    visit = f"Visit {now.number} ({referee.lineup.players[now.player]})"
    if was.bust != now.bust:
        yield f"{visit} is {'now' if now.bust else 'no longer'} a bust."
    if now.leg_winners and now.leg_winners != was.leg_winners:
        winners = " and ".join(referee.lineup.names[side] for side in now.leg_winners)
        yield f"{visit} now ends the leg, which goes to {winners}."
    elif was.leg_winners and now.leg_winners is None:
        yield f"{visit} no longer ends the leg{', so play goes on' if is_last else ''}."
    if now.opens_leg and (previous := now.before.latest) and previous.throws and previous.leg_winners is None:
        yield f"The leg before visit {now.number} is unfinished, and counts for nobody."


def _list_set_aside(referee: Referee, visits: Sequence[Visit]) -> str:
    listed = [f"{_spell(visit.set_aside)} ({referee.lineup.players[visit.player]})" for visit in visits[:3]]
    return ", ".join(listed) + (f" and {len(visits) - 3} more visits" if len(visits) > 3 else "")


def _spell_visit(visit: Visit) -> str:
    return _spell(visit.throws + visit.set_aside)


def _spell(throws: Sequence[Throw]) -> str:
    return " ".join(throw.name if isinstance(throw, Dart) else _spell_total(throw) for throw in throws)


def _spell_total(total: Total) -> str:
    """In words, because someone who taps totals into the app has never met V40/2@1."""
    words = "bust" if total.points is None else str(total.points)
    if total.darts != DARTS_IN_A_VISIT:
        words += f" in {count_of(total.darts, 'dart')}"
    return words if total.at_double is None else f"{words} with {total.at_double} at a double"
