"""A match as a screen shows it, and the best of a night's matches."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from chalker.catalogue.games import family
from chalker.core.save import FixtureMark
from chalker.core.scorecard import Scorecard

_MOST_ROWS = 8


class Honour(TypedDict):
    name: str
    value: int


class Highlight(TypedDict):
    label: str
    rows: list[Honour]


def scorecard(snapshot: Mapping[str, Any], details: Mapping[str, Any], fixture: FixtureMark | None = None) -> Scorecard:
    """From a session's `snapshot()`, its rules' `details()` and its `fixture`. It does not grow with the match."""
    view = snapshot["view"]
    return {
        **family(view["family"]).scores(view, details),
        "id": snapshot["id"],
        "title": view.get("title") or snapshot["title"],
        "competition": fixture["name"] if fixture else None,
        "over": view["over"],
        "result_text": snapshot["result_text"],
        "cursor": snapshot["cursor"],
    }


def highlights(cards: Iterable[Scorecard]) -> list[Highlight]:
    """For each kind of feat in these matches, the players with the most or the highest. The earlier leads a tie."""
    values: dict[str, dict[str, int]] = {}
    for feat in (feat for card in cards for feat in card["feats"]):
        by_name = values.setdefault(feat["label"], {})
        before = by_name.get(feat["name"], 0)
        by_name[feat["name"]] = before + feat["value"] if feat["pool"] == "total" else max(before, feat["value"])
    return [{"label": label, "rows": _best(by_name)} for label, by_name in sorted(values.items())]


def _best(by_name: Mapping[str, int]) -> list[Honour]:
    ranked = sorted(by_name.items(), key=lambda each: -each[1])
    return [{"name": name, "value": value} for name, value in ranked[:_MOST_ROWS]]
