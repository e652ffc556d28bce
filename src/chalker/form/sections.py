"""The figures of each kind of game. Each is pooled: counts are added up first, and then divided."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chalker.core.rules import Json
from chalker.darts.coach.scatter import average_for, scatter_from_legs
from chalker.form.records import Record

Records = Sequence[Record]
RECENT_LEGS = 100
"""Scatter is estimated from at most this many legs, the latest, since players change."""
_PLACES = ("First", "Second", "Third")


class Figure(NamedTuple):
    key: str
    label: str
    of: Callable[[Records], float | None]
    charted: bool = False


class Section(NamedTuple):
    key: str
    title: str
    figures: tuple[Figure, ...]
    extras: Callable[[Records], Json] = lambda records: {}


def _total(count: str) -> Callable[[Records], int]:
    return lambda records: sum(record.counts.get(count) or 0 for record in records)


def _rate(scale: int, count: str, per: str) -> Callable[[Records], float | None]:
    def rate(records: Records) -> float | None:
        total = _total(per)(records)
        return round(scale * _total(count)(records) / total, 2) if total else None

    return rate


def _best(choose: Callable[[list[int]], int], count: str) -> Callable[[Records], int | None]:
    def best(records: Records) -> int | None:
        values = [record.counts[count] for record in records if record.counts.get(count) is not None]
        return choose(values) if values else None

    return best


def _places(records: Records) -> list[int]:
    places = [0] * max(len(record.counts["places"]) for record in records)
    for record in records:
        for place, frames in enumerate(record.counts["places"]):
            places[place] += frames
    return places


def _frames_won_percent(records: Records) -> float | None:
    places = _places(records)
    return round(100 * places[0] / sum(places), 2) if sum(places) else None


def _x01_extras(records: Records) -> Json:
    attempts: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    for record in records:
        for bed, tried in record.counts.get("doubles", {}).items():
            attempts[bed] += tried["attempts"]
            hits[bed] += tried["hits"]
    doubles = {
        bed: {"attempts": tried, "hits": hits[bed], "rate": round(100 * hits[bed] / tried, 2)}
        for bed, tried in attempts.most_common()
    }
    rows = [
        {"label": bed, "value": each["rate"], "text": f"{each['rate']:.0f}% ({each['hits']} of {each['attempts']})"}
        for bed, each in doubles.items()
    ]
    bars = {"title": "Checkout rate by double", "rows": rows} if rows else None
    return {"doubles": doubles, "bars": bars} | _scatter(records)


def _scatter(records: Records) -> Json:
    legs = [leg for record in records for leg in record.legs][-RECENT_LEGS:]
    if (estimate := scatter_from_legs(legs)) is None:
        return {"scatter": None}
    sigma, low, high = (round(each, 1) for each in estimate)
    level = round(average_for(sigma))
    sample = "1 leg" if len(legs) == 1 else f"the last {len(legs)} legs"
    return {
        "scatter": {"sigma": sigma, "low": low, "high": high, "legs": len(legs), "level": level},
        "note": f"Scatter about {sigma:.0f} mm ({low:.0f} to {high:.0f} at 95% confidence) over {sample}: "
        f"an even match for a {level} average.",
    }


def _snooker_extras(records: Records) -> Json:
    places = _places(records)
    rows = [{"label": label, "value": count, "text": str(count)} for label, count in zip(_PLACES, places, strict=False)]
    return {"places": places, "bars": {"title": "Frames by place", "rows": rows} if sum(places) else None}


_MATCHES = (
    Figure("matches", "Matches", len),
    Figure("won", "Won", lambda records: sum(record.result == "won" for record in records)),
)
_LEGS_AND_DARTS = (Figure("legs_won", "Legs won", _total("legs_won")), Figure("darts", "Darts", _total("darts")))

SECTIONS = (
    Section(
        "x01",
        "X01",
        (
            Figure("average", "Average", _rate(3, "points", "darts"), charted=True),
            Figure("first_nine", "First nine", _rate(3, "first_nine_points", "first_nine_darts"), charted=True),
            Figure("checkout_rate", "Checkout %", _rate(100, "checkouts", "checkout_attempts"), charted=True),
            Figure("highest_finish", "Highest finish", _best(max, "highest_finish")),
            Figure("visits_100", "100+", _total("visits_100")),
            Figure("visits_140", "140+", _total("visits_140")),
            Figure("visits_180", "180s", _total("visits_180")),
            *_MATCHES,
            *_LEGS_AND_DARTS,
        ),
        _x01_extras,
    ),
    Section(
        "cricket",
        "Cricket",
        (Figure("mpr", "Marks per round", _rate(3, "marks", "darts"), charted=True), *_MATCHES, *_LEGS_AND_DARTS),
    ),
    Section(
        "snooker",
        "Snooker",
        (
            Figure("high_break", "High break", _best(max, "high_break"), charted=True),
            Figure("frames_won_rate", "Frames won %", _frames_won_percent, charted=True),
            Figure("frames", "Frames", lambda records: sum(_places(records))),
            Figure("balls_potted", "Balls potted", _total("balls_potted")),
            Figure("fouls", "Fouls", _total("fouls")),
            Figure("matches", "Matches", len),
        ),
        _snooker_extras,
    ),
    Section("other", "Other games", _MATCHES),
)
