"""A league table from its results. It knows entrants only by number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

TIE_BREAKS = ("difference", "for", "wins", "headToHead")


class Scoring(NamedTuple):
    """How a table is ranked. A tie-break is one of `TIE_BREAKS`, or the key of a statistic."""

    points: tuple[int, int, int] = (2, 1, 0)
    points_for: int = 0
    tie_breaks: tuple[str, ...] = ("difference", "for")


class Meeting(NamedTuple):
    sides: tuple[int, int]
    score: tuple[int, int]
    winner: int | None
    """0 or 1, as in `sides`; None for a draw."""


@dataclass(slots=True)
class Row:
    entrant: int
    place: int = 1
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0
    rank: tuple[float, ...] = field(default=(), repr=False)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def rank_table(
    entrants: Sequence[int],
    meetings: Sequence[Meeting],
    scoring: Scoring,
    adjustments: Mapping[int, int] | None = None,
    merit: Callable[[str, int], float] | None = None,
) -> list[Row]:
    """The rows, best first; those who are level keep the order of `entrants`.

    `merit(statistic, entrant)` is higher for the better figure.
    """
    rows = _tally(entrants, meetings, scoring)
    for entrant, row in rows.items():
        row.points += (adjustments or {}).get(entrant, 0)
        row.rank = (row.points,)
    for tie_break in scoring.tie_breaks:
        if tie_break == "headToHead":
            among_level = (each for each in meetings if rows[each.sides[0]].rank == rows[each.sides[1]].rank)
            for entrant, mutual in _tally(entrants, among_level, scoring).items():
                rows[entrant].rank += (mutual.points, mutual.difference)
            continue
        for entrant, row in rows.items():
            own = {"difference": row.difference, "for": row.scored, "wins": row.won}
            row.rank += (own[tie_break] if tie_break in own or not merit else merit(tie_break, entrant),)
    ranked: list[Row] = []
    for _, level in groupby(sorted(rows.values(), key=_rank, reverse=True), key=_rank):
        place = len(ranked) + 1
        for row in level:
            row.place = place
            ranked.append(row)
    return ranked


def _rank(row: Row) -> tuple[float, ...]:
    return row.rank


def _tally(entrants: Sequence[int], meetings: Iterable[Meeting], scoring: Scoring) -> dict[int, Row]:
    rows = {entrant: Row(entrant) for entrant in entrants}
    for sides, score, winner in meetings:
        for side, entrant in enumerate(sides):
            row = rows[entrant]
            row.scored += score[side]
            row.conceded += score[1 - side]
            if winner is None:
                row.drawn += 1
            elif winner == side:
                row.won += 1
            else:
                row.lost += 1
    win, draw, loss = scoring.points
    for row in rows.values():
        row.points = win * row.won + draw * row.drawn + loss * row.lost + scoring.points_for * row.scored
    return rows
