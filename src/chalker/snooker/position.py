"""Setting a whole position, and reading one off a match."""

from chalker.snooker.actions import Concede, Foul, SetPosition, Word
from chalker.snooker.frame import Frame, LastVisit, OpenFoul
from chalker.snooker.lineup import ORDERS_OF_THREE, player_before
from chalker.snooker.records import MAX_BREAK_BALLS, Break, PlayerRecord
from chalker.snooker.state import State, stroke_of
from chalker.snooker.table import Table


def set_position(state: State, position: SetPosition, timed: bool) -> State:
    frame = _frame(state.frame, position)
    moved = state.moved_to(frame, stroke_of(state.frame, position.after), timed)
    records = tuple(_record(record, player, position, frame) for player, record in enumerate(moved.records))
    moved = moved._replace(records=records)
    if position.rotation is not None:
        moved = moved._replace(default_order=frame.lineup.order_in_cycle(position.rotation), picked_order=None)
    if position.tallies is None:
        return moved
    places = frame.lineup.side_count
    tallies = tuple(position.tallies[start : start + places] for start in range(0, len(position.tallies), places))
    counted = state.counted if tallies == state.tallies else frame.places
    return moved._replace(tallies=tallies, counted=counted if frame.over else None)


def _frame(before: Frame, position: SetPosition) -> Frame:
    places = tuple(place or None for place in position.places)
    placed = {player for player, place in enumerate(places) if place}
    conceding = position.after in (Concede(), Word.WINNER)
    visit_ended = position.striker != before.striker or position.after == Word.END or isinstance(position.after, Foul)
    return Frame(
        lineup=before.lineup,
        table=Table(position.balls, position.colour_due),
        scores=position.scores,
        places=places,
        order=position.order,
        striker=position.striker,
        due=position.striker if position.asker is None else position.asker,
        previous=position.previous,
        visit=before.visit + (visit_ended or (before.potted and not position.pots)),
        extra_visit=position.asker is not None,
        potted=bool(position.pots),
        foul=None if position.offender is None else OpenFoul(position.offender),
        last_visit=_last_visit(position),
        untouched=position.respot or (position.previous is None and not position.pots),
        respotted=position.respot or (before.respotted and position.balls <= 1),
        conceded=frozenset(each for each in placed if each in before.conceded or (conceding and before.is_in(each))),
    )


def _last_visit(position: SetPosition) -> LastVisit | None:
    """The simplest one that leads to the position."""
    order = position.order
    if all(position.places):
        return LastVisit(order, position.striker, position.striker)
    if position.pots or position.previous is None:
        return None
    due = position.striker if position.asker is None else position.asker
    return LastVisit(order, position.previous, player_before(order, due))


def _record(record: PlayerRecord, player: int, position: SetPosition, frame: Frame) -> PlayerRecord:
    if player == frame.striker and position.pots and not frame.over:
        record = record._replace(current=Break(sum(position.pots), position.pots[-MAX_BREAK_BALLS:]))
    if position.highs is not None:
        record = record._replace(match=record.match._replace(high_break=position.highs[player]))
    if position.frame_highs is not None:
        record = record._replace(frame=record.frame._replace(high_break=position.frame_highs[player]))
    return record


def position_of(state: State) -> SetPosition:
    """For a match of three players."""
    frame = state.frame
    current = state.records[frame.striker].current
    return SetPosition(
        scores=frame.scores,
        balls=frame.table.balls,
        striker=frame.striker,
        order=frame.order,
        places=tuple(place or 0 for place in frame.places),
        colour_due=frame.table.colour_due,
        respot=frame.respotted and frame.untouched,
        previous=frame.previous,
        asker=frame.due if frame.extra_visit else None,
        offender=frame.foul.offender if frame.foul else None,
        pots=current.balls if current else (),
        tallies=tuple(count for counts in state.tallies for count in counts),
        highs=tuple(record.match.high_break for record in state.records),
        frame_highs=tuple(record.frame.high_break for record in state.records),
        rotation=ORDERS_OF_THREE.index(state.start_order),
    )
