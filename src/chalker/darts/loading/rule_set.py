"""A rule set's module, as the engine calls it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Self

from chalker.core.options import Option
from chalker.core.rules import Json
from chalker.darts.dart import Dart
from chalker.darts.interface import Aim, Context, Countdown, Outcome, Total

REQUIRED = ("new_player_state", "apply_throw", "public_state")
OPTIONAL = ("end_round", "react", "apply_total", "possible_visits", "statistics", "summary", "aim_for")
_USUAL_STATISTICS = {"average": "Average", "best_visit": "Best visit", "best_leg": "Best leg", "darts": "Darts"}


@dataclass(frozen=True)
class RuleSet:
    name: str
    """What a save calls it: a registered name, or a file's name."""
    title: str
    description: str
    options: tuple[Option, ...]
    stat_labels: Mapping[str, str]
    score_label: str
    new_player_state: Callable[[Mapping[str, Any]], Any]
    apply_throw: Callable[[Any, Dart, Context], Outcome]
    public_state: Callable[[Any, Context], Json]
    end_round: Callable[[Any, Context], Outcome] | None = None
    react: Callable[[Any, Context], Outcome] | None = None
    apply_total: Callable[[Any, Total, Context], Outcome] | None = None
    possible_visits: Callable[[Any, Context], Sequence[Total]] | None = None
    statistics: Callable[[Mapping[str, int]], Json] | None = None
    summary: Callable[[Mapping[str, Any]], str] | None = None
    aim_for: Callable[[Any, Context], Aim | Countdown] | None = None
    counts_down: bool = False

    @classmethod
    def from_module(cls, name: str, module: ModuleType) -> Self:
        return cls(
            name=name,
            title=getattr(module, "TITLE", name.removesuffix(".py")),
            description=(module.__doc__ or "").strip().partition("\n")[0],
            options=getattr(module, "OPTIONS", ()),
            stat_labels=getattr(module, "STATISTICS", _USUAL_STATISTICS),
            score_label=getattr(module, "SCORE_LABEL", "Points"),
            counts_down=getattr(module, "COUNTS_DOWN", False),
            **{hook: getattr(module, hook) for hook in (*REQUIRED, *OPTIONAL) if hasattr(module, hook)},
        )
