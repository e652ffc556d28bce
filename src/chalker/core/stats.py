"""Declared statistics. A match gives plain counts, and a `Stat` says how to make a figure from any number of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

Counts = Mapping[str, Any]
"""One player's numbers in one match, by key. A key that is missing or None adds nothing."""


@dataclass(frozen=True)
class Stat:
    """A figure such as an average or a high break. It is plain data, so it can be stored beside the counts."""

    key: str
    label: str
    pool: Literal["total", "highest", "lowest", "mean", "rate"] = "total"
    """How matches combine. A `rate` is `scale` times the total of `count` over the total of `per`."""
    count: str = ""
    """The key in the counts, if it is not `key`."""
    per: str = ""
    scale: int = 1
    format: Literal["whole", "decimal", "percent"] = "whole"
    more_is_better: bool = True
    charted: bool = False
    """Form draws it match by match."""
    ranked: bool = False
    """The season has a leaderboard for it."""

    def of(self, matches: Iterable[Counts]) -> float | None:
        """The figure over these matches, as if they were one. None if they hold nothing to make it from."""
        key = self.count or self.key
        if self.pool == "rate":
            pooled = list(matches)
            return self._rate(_total(pooled, key), _total(pooled, self.per))
        values: list[float] = [value for counts in matches if (value := counts.get(key)) is not None]
        if self.pool == "total":
            return sum(values)
        if not values:
            return None
        if self.pool == "mean":
            return round(sum(values) / len(values), 2)
        return max(values) if self.pool == "highest" else min(values)

    def of_one(self, counts: Counts) -> float | None:
        value: float | None = counts.get(self.count or self.key)
        if self.pool == "rate":
            return self._rate(value or 0, counts.get(self.per) or 0)
        return (value or 0) if self.pool == "total" else value

    def _rate(self, above: float, below: float) -> float | None:
        return round(self.scale * above / below, 2) if below else None

    def show(self, value: float | None) -> str:
        if value is None:
            return "-"
        return {"whole": f"{value:.0f}", "decimal": f"{value:.2f}", "percent": f"{value:.1f}%"}[self.format]


def _total(matches: Iterable[Counts], key: str) -> float:
    return sum([counts.get(key) or 0 for counts in matches])


@dataclass(frozen=True)
class StatGroup:
    """The statistics of games that are alike enough to pool and to rate together, such as every X01."""

    key: str
    title: str
    stats: tuple[Stat, ...] = ()
    own_section: bool = False
    """Form always gives it a section. Other matches share one, until their game is asked for."""
    practice: bool = False
    """A routine, which is practice however many take part. Any game with one side is practice too."""

    def figures(self, matches: Iterable[Counts]) -> dict[str, float | None]:
        counts = list(matches)
        return {stat.key: stat.of(counts) for stat in self.stats}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return replace(cls(**data), stats=tuple(Stat(**stat) for stat in data["stats"]))

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"stats": [dict(vars(stat)) for stat in self.stats]}
