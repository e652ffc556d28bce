"""Laying out brackets. Byes take no room, and a fixture sits midway between those that feed it."""

from chalker.club.competition.draw import Draw, Source, Stage
from chalker.club.competition.state import Fixture
from chalker.club.competition.view_types import BracketView, CellView

_THIRD_PLACE_DROP = 1.75


def past_byes(draw: Draw, fixtures: list[Fixture], source: Source) -> Source:
    """Where a side really comes from."""
    while source.kind == "winner" and (bye := fixtures[source.at]).is_bye:
        source = draw.ties[source.at].sources[bye.sides[1] > bye.sides[0]]
    return source


def brackets_of(draw: Draw, fixtures: list[Fixture], double: bool) -> list[BracketView]:
    stages: dict[str, tuple[Stage, ...]] = {
        "Winners' bracket" if double else "Knockout": ("main", "final"),
        "Losers' bracket": ("losers",),
        "Plate": ("plate",),
    }
    brackets = []
    for title, own in stages.items():
        if indices := [at for at, tie in enumerate(draw.ties) if tie.stage in own and not fixtures[at].is_bye]:
            brackets.append(_lay_out(draw, fixtures, title, indices))
    return brackets


def _lay_out(draw: Draw, fixtures: list[Fixture], title: str, indices: list[int]) -> BracketView:
    rounds, members = list(dict.fromkeys(draw.ties[at].round_id for at in indices)), set(indices)
    cells: dict[int, CellView] = {}
    used = 0

    def place(index: int, parent: str | None) -> float:
        nonlocal used
        tie = draw.ties[index]
        sources = dict.fromkeys(past_byes(draw, fixtures, source) for source in tie.sources)
        rows = [place(at, tie.id) for kind, at in sources if kind in ("winner", "replay") and at in members]
        row = sum(rows) / len(rows) if rows else used
        used += not rows
        cells[index] = {"fixture": tie.id, "column": rounds.index(tie.round_id), "row": row, "next": parent}
        return row

    final = indices[-1]
    row, height = place(final, None), float(used)
    if draw.ties[third := final - 1].stage == "third" and not fixtures[third].is_bye:
        row += _THIRD_PLACE_DROP
        cells[third] = {"fixture": draw.ties[third].id, "column": len(rounds) - 1, "row": row, "next": None}
        height = max(height, row + 1)
    return {"title": title, "rounds": rounds, "rows": height, "cells": [cells[at] for at in sorted(cells)]}
