"""Setting a whole position, and reading one off a match."""

from chalker.snooker.actions import Concede, Foul, Position, Word
from chalker.snooker.figures import MAX_BREAK_BALLS, Break, Card
from chalker.snooker.frame import Frame, OpenFoul
from chalker.snooker.state import State, stroke_of
from chalker.snooker.table import Table


def set_position(state: State, position: Position, timed: bool) -> State:
    frame = _frame(state.frame, position)
    moved = state.moved_to(frame, stroke_of(state.frame, position.after), timed)
    cards = tuple(_card(card, player, position, frame) for player, card in enumerate(moved.cards))
    moved = moved._replace(cards=cards, rotation=moved.rotation if position.rotation is None else position.rotation)
    if position.tallies is None:
        return moved
    players = len(cards)
    tallies = tuple(position.tallies[start : start + players] for start in range(0, players * players, players))
    counted = state.counted if tallies == state.tallies else frame.places
    return moved._replace(tallies=tallies, counted=counted if frame.over else None)


def _frame(before: Frame, position: Position) -> Frame:
    places = tuple(place or None for place in position.places)
    placed = {player for player, place in enumerate(places) if place}
    conceding = position.after in (Concede(), Word.WINNER)
    visit_ended = position.striker != before.striker or position.after == Word.END or isinstance(position.after, Foul)
    return Frame(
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
        untouched=position.respot or (position.previous is None and not position.pots),
        respotted=position.respot or (before.respotted and position.balls <= 1),
        yielded=frozenset(each for each in placed if each in before.yielded or (conceding and before.is_in(each))),
    )


def _card(card: Card, player: int, position: Position, frame: Frame) -> Card:
    if player == frame.striker and position.pots and not frame.over:
        card = card._replace(current=Break(sum(position.pots), position.pots[-MAX_BREAK_BALLS:]))
    if position.highs is not None:
        card = card._replace(match=card.match._replace(high_break=position.highs[player]))
    if position.frame_highs is not None:
        card = card._replace(frame=card.frame._replace(high_break=position.frame_highs[player]))
    return card


def position_of(state: State) -> Position:
    frame = state.frame
    current = state.cards[frame.striker].current
    return Position(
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
        highs=tuple(card.match.high_break for card in state.cards),
        frame_highs=tuple(card.frame.high_break for card in state.cards),
        rotation=state.rotation,
    )
