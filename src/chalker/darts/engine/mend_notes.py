"""What the players need to know after a mend: the change itself, what no longer counts, and what it led to."""

from collections.abc import Iterator, Sequence

from chalker.core.text import count_of
from chalker.darts.actions import Mend, Throw
from chalker.darts.dart import DARTS_IN_A_VISIT
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import MendNote, Visit
from chalker.darts.interface import Total

_MOST_CHANGES = 6


def mend_notes(referee: Referee, mend: Mend, old: Sequence[Visit], new: Sequence[Visit]) -> tuple[MendNote, ...]:
    """`old` and `new` are the visits from the mended one on, before and after."""
    notes = [MendNote(_the_mend(referee, mend, old, new))]
    if mend.verb == "insert":
        old = [new[0]._replace(set_aside=(), leg_winners=None), *old]
    elif mend.verb == "remove":
        if old[0].leg_winners:
            notes.append(MendNote("It had ended the leg, which is now unfinished.", grave=True))
        old = old[1:]
    pairs = list(zip(old, new, strict=True))
    if moved := [now for was, now in pairs if now.throws and now.player != was.player]:
        goes = "1 later visit goes" if len(moved) == 1 else f"{len(moved):,} later visits go"
        first = f"visit {moved[0].number} is now {referee.lineup.players[moved[0].player]}'s"
        notes.append(MendNote(f"{goes} to whoever was due to throw: {first}."))
    if aside := [now for was, now in pairs if len(now.set_aside) > len(was.set_aside)]:
        notes.append(MendNote(f"Set aside, as play had ended before them: {_list_set_aside(referee, aside)}.", True))
    if restored := [now.number for was, now in pairs if len(now.set_aside) < len(was.set_aside) and now.throws]:
        notes.append(MendNote(f"Darts that were set aside count again, from visit {restored[0]}."))
    changes = [note for was, now in pairs for note in _changes(referee, was, now, is_last=now is new[-1])]
    if len(changes) > _MOST_CHANGES:
        rest = changes[_MOST_CHANGES - 1 :]
        more = MendNote(f"There are {len(rest)} more such changes.", any(note.grave for note in rest))
        changes[_MOST_CHANGES - 1 :] = [more]
    return (*notes, *changes)


def _the_mend(referee: Referee, mend: Mend, old: Sequence[Visit], new: Sequence[Visit]) -> str:
    visit = f"Visit {mend.visit} ({referee.lineup.players[old[0].player]})"
    if mend.verb == "remove":
        return f"{visit} was {_spell_visit(old[0])} and is removed."
    if mend.verb == "insert":
        return f"{visit} is put in as {_spell_visit(new[0])}."
    return f"{visit} was {_spell_visit(old[0])} and is now {_spell_visit(new[0])}."


def _changes(referee: Referee, was: Visit, now: Visit, is_last: bool) -> Iterator[MendNote]:
    if not now.throws:
        return
    visit = f"Visit {now.number} ({referee.lineup.players[now.player]})"
    if was.bust != now.bust:
        yield MendNote(f"{visit} is {'now' if now.bust else 'no longer'} a bust.")
    if now.leg_winners and now.leg_winners != was.leg_winners:
        winners = " and ".join(referee.lineup.names[side] for side in now.leg_winners)
        yield MendNote(f"{visit} now ends the leg, which goes to {winners}.", grave=True)
    elif was.leg_winners and now.leg_winners is None:
        yield MendNote(f"{visit} no longer ends the leg{', so play goes on' if is_last else ''}.", grave=True)
    if now.opens_leg and (previous := now.before.latest) and previous.throws and previous.leg_winners is None:
        yield MendNote(f"The leg before visit {now.number} is unfinished, and counts for nobody.", grave=True)


def _list_set_aside(referee: Referee, visits: Sequence[Visit]) -> str:
    listed = [f"{_spell(visit.set_aside)} ({referee.lineup.players[visit.player]})" for visit in visits[:3]]
    return ", ".join(listed) + (f" and {len(visits) - 3} more visits" if len(visits) > 3 else "")


def _spell_visit(visit: Visit) -> str:
    return _spell(visit.throws + visit.set_aside)


def _spell(throws: Sequence[Throw]) -> str:
    return " ".join(_spell_total(throw) if isinstance(throw, Total) else throw.name for throw in throws)


def _spell_total(total: Total) -> str:
    """In words, because someone who taps totals into the app has never met V40/2@1."""
    words = "bust" if total.points is None else str(total.points)
    if total.darts != DARTS_IN_A_VISIT:
        words += f" in {count_of(total.darts, 'dart')}"
    return words if total.at_double is None else f"{words} with {total.at_double} at a double"
