"""One frame's position, and how the table passes from player to player."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from chalker.snooker.lineup import Lineup, Order
from chalker.snooker.table import BLACK, Table

Places = tuple[int | None, ...]


class Miss(Enum):
    SNOOKERED = "snookered"
    FULL_BALL = "fullball"


class OpenFoul(NamedTuple):
    """A foul that the incoming player has not yet answered."""

    offender: int
    reds_lost: int = 0
    colour_was_due: bool = False
    out_of_turn: bool = False
    miss: Miss | None = None
    on_replay: bool = False
    """The offender was at the table because the balls had been put back."""
    snookers_were_needed: bool = False
    """By either side, before the stroke."""


class LastVisit(NamedTuple):
    """How the order of play stood when a visit ended. The fields are those of `Frame`."""

    order: Order
    striker: int
    due: int
    extra: bool = False


class Frame(NamedTuple):
    """Scores and places are listed by player. Partners have the same."""

    lineup: Lineup
    table: Table
    scores: tuple[int, ...]
    places: Places
    order: Order
    """This round's order of play."""
    striker: int
    due: int
    """Whose place in the round this is: the striker's, or in an extra visit that of the player who asked for it."""
    previous: int | None = None
    """Who had the visit before this one."""
    visit: int = 0
    """Changes whenever a visit ends."""
    extra_visit: bool = False
    potted: bool = False
    """The striker has potted in this visit."""
    foul: OpenFoul | None = None
    misses: int = 0
    """Misses from one position with a full-ball hit available."""
    replaying: bool = False
    """The balls have been put back, and the stroke has yet to be played again."""
    last_visit: LastVisit | None = None
    """Kept until the next stroke, so that a correction can choose the striker again."""
    untouched: bool = True
    """No stroke has been played since the balls were racked or the black was re-spotted."""
    respotted: bool = False
    conceded: frozenset[int] = frozenset()
    """Players whose places came from a concession or forfeit, and so owe nothing to the scores."""

    @property
    def over(self) -> bool:
        return None not in self.places

    @property
    def players_in(self) -> list[int]:
        """In this round's order."""
        return [player for player in self.order if self.places[player] is None]

    @property
    def ranking(self) -> list[int]:
        """One player for each side that is in, lowest score first; level players keep this round's order."""
        sides_in = [player for player in self.order[: self.lineup.side_count] if self.places[player] is None]
        return sorted(sides_in, key=self.scores.__getitem__)

    @property
    def level_on_respot(self) -> bool:
        return self.respotted and len({self.scores[player] for player in self.players_in}) == 1

    @property
    def snookers_needed(self) -> bool:
        """Whether the last side cannot catch the first by potting alone."""
        ranking = self.ranking
        return bool(ranking) and self.snookers_required(ranking[0], ranking[-1]) != 0

    def is_in(self, player: int) -> bool:
        return self.places[player] is None

    def rivals_of(self, player: int) -> list[int]:
        side_of = self.lineup.side_of
        return [rival for rival, place in enumerate(self.places) if place is None and side_of[rival] != side_of[player]]

    def paid_for_foul(self) -> list[int]:
        """Who would get the penalty if the striker fouled now."""
        rivals = self.rivals_of(self.striker)
        if self.lineup.two_sides or len(rivals) < 2 or self.potted:
            return rivals
        return rivals if self.previous is None or self.previous == self.striker else [self.previous]

    def award(self, players: Iterable[int], points: int) -> "Frame":
        scores = list(self.scores)
        for player in players:
            scores[player] += points
        return self._replace(scores=tuple(scores))

    def snookers_required(self, player: int, rival: int) -> int | None:
        """To draw level; None if only the black is left and it is not enough."""
        table = self.table
        within_reach = table.points_for_striker if self.lineup.same_side(player, self.striker) else table.points
        excess = self.scores[rival] - self.scores[player] - within_reach
        if excess <= 0:
            return 0
        return None if table.balls <= 1 else -(-excess // table.least_penalty)


def rack(lineup: Lineup, balls: int, scores: tuple[int, ...], order: Order) -> Frame:
    return Frame(lineup, Table(balls), scores, (None,) * len(order), order, striker=order[0], due=order[0])


def take_places(frame: Frame, *, worst: int | None = None, best: int | None = None) -> Frame:
    """Give one player's side the worst open place and another's the best. A side left alone takes the last one."""
    side_of = frame.lineup.side_of
    of_side = dict(zip(side_of, frame.places, strict=True))
    still_open = [place for place in range(1, len(of_side) + 1) if place not in frame.places]
    if worst is not None:
        of_side[side_of[worst]] = still_open.pop()
    if best is not None:
        of_side[side_of[best]] = still_open.pop(0)
    last = still_open[0] if len(still_open) == 1 else None
    return frame._replace(places=tuple(of_side[side] or last for side in side_of))


def _out_of_reach(frame: Frame) -> tuple[int | None, int | None]:
    """The lowest and the highest scorer, each only if what is on the table cannot close their gap."""
    if frame.table.balls > 1 or len(ranking := frame.ranking) < 2:
        return None, None
    scores = frame.scores
    margin = BLACK if frame.table.only_black else 0
    return (
        ranking[0] if scores[ranking[1]] - scores[ranking[0]] > margin else None,
        ranking[-1] if scores[ranking[-1]] - scores[ranking[-2]] > margin else None,
    )


def drop_out_between_visits(frame: Frame) -> Frame:
    worst, best = _out_of_reach(frame)
    return take_places(frame, worst=worst, best=best)


def drop_out_in_mid_visit(frame: Frame) -> Frame:
    """The striker may always try the black, so must stay in and must still have an opponent."""
    worst, best = (None if player == frame.striker else player for player in _out_of_reach(frame))
    leaving = (worst is not None) + (best is not None)
    if not leaving or len(frame.ranking) - leaving < 2:
        return frame
    return take_places(frame, worst=worst, best=best)


def end_visit(frame: Frame) -> Frame:
    closed = frame._replace(
        table=Table(frame.table.balls),
        previous=frame.striker,
        visit=frame.visit + 1,
        potted=False,
        foul=None,
        replaying=False,
        last_visit=LastVisit(frame.order, frame.striker, frame.due, frame.extra_visit),
        untouched=False,
    )
    return play_on(drop_out_between_visits(closed))


def play_on(frame: Frame) -> Frame:
    """Unless the frame is over, bring the next player to the table, and put the black back if it has gone."""
    if frame.over:
        return frame
    if frame.table.balls == 0:
        frame = frame._replace(table=Table(1), respotted=True, untouched=True)
    order, place = frame.order, frame.order.index(frame.due)
    if frame.extra_visit and frame.is_in(frame.due):
        incoming = frame.due
    elif len(frame.players_in) == 3 and frame.due == order[-1]:
        order = tuple(frame.ranking)
        incoming = order[0]
    else:
        waiting = order[place + 1 :] + order[: place + 1]
        incoming = next(player for player in waiting if frame.is_in(player) and player != frame.striker)
    return frame._replace(order=order, striker=incoming, due=incoming, extra_visit=False)
