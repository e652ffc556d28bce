"""What one match adds to each of its players' form."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from chalker.core.rules import Json
from chalker.darts.coach.scatter import Leg
from chalker.darts.rule_sets.x01 import out_rule
from chalker.match import Match, timeline_of


class Record(NamedTuple):
    """One person in one match. It is small, so a long history need not be held as matches."""

    name: str
    section: str
    """`x01`, `cricket`, `snooker` or `other`."""
    game: str
    at: float | None
    opponents: tuple[str, ...]
    result: str
    """`won`, `lost`, `drawn`, `unfinished`, or `practice` for a game finished alone."""
    counts: Json
    legs: tuple[Leg, ...] = ()


def records_of(match: Match, at: float | None = None) -> list[Record]:
    """One for each person who took part. `at` stands in for the time of a match whose actions have none."""
    timeline, view = timeline_of(match), match.view()
    entries = timeline.entries[: timeline.cursor]
    if not entries:
        return []
    played_at = next((entry.at for entry in reversed(entries) if entry.at is not None), at)
    section = _section(view)
    visits = timeline.report()["visits"] if section == "x01" else []
    records = []
    for seat, player in enumerate(view["players"]):
        if seat in timeline.rules.computers:
            continue
        partners = view["sides"][player["side"]]["players"] if "sides" in view else [seat]
        opponents = tuple(other["name"] for index, other in enumerate(view["players"]) if index not in partners)
        counts = {**player.get("stats", {}), "places": player.get("places", [])}
        # A shared score says nothing of one partner's throwing.
        legs = _legs(visits, seat, timeline.rules.config()["options"], player["name"]) if visits else ()
        result = _result(view, seat) if opponents or not view["over"] else "practice"
        own_legs = tuple(legs) if len(partners) == 1 else ()
        records.append(Record(player["name"], section, view["game"], played_at, opponents, result, counts, own_legs))
    return records


def _section(view: Json) -> str:
    if view["family"] == "darts":
        return {"X01": "x01", "Cricket": "cricket"}.get(view["rule_set"], "other")
    return "snooker" if view["family"] == "snooker" else "other"


def _result(view: Json, seat: int) -> str:
    if not view["over"] or view.get("ending") == "abandoned":
        return "unfinished"
    return "won" if seat in view["winners"] else "lost" if view["winners"] else "drawn"


def _legs(visits: list[Json], seat: int, options: Json, name: str) -> Iterator[Leg]:
    start = options["startScores"].get(name, options["startScore"])
    for _, group in groupby((visit for visit in visits if visit["darts"]), itemgetter("set", "leg")):
        ended = [visit for visit in group if visit["player"] == seat and (visit["thrown"] == 3 or visit["won"])]
        if ended:
            yield Leg((start, *(visit["score"] for visit in ended)), out_rule(options), options["doubleIn"])
