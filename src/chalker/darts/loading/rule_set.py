"""A game's module, as the engine calls it. docs/rule-sets.md says what each name means."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from types import ModuleType
from typing import Any, Literal, Self

from chalker.core.handicap import Handicap
from chalker.core.options import Option
from chalker.core.rules import Json
from chalker.core.stats import Stat
from chalker.darts.dart import Dart
from chalker.darts.interface import Aim, Context, Countdown, Display, Outcome, Total
from chalker.darts.stats import USUAL, usual_stats

Options = Mapping[str, Any]
REQUIRED = ("new_player_state", "apply_throw", "public_state")


@dataclass(frozen=True)
class RuleSet:
    """A hook has its function's name in the module, and any other field its constant's, in lower case."""

    name: str
    """What a save calls it: a registered name, or a file's name."""
    description: str
    title: str

    new_player_state: Callable[[Options], Any]
    apply_throw: Callable[[Any, Dart, Context], Outcome]
    public_state: Callable[[Any, Context], Json]
    apply_total: Callable[[Any, Total, Context], Outcome] | None = None
    after_visit: Callable[[Any, Context], Outcome] | None = None
    end_round: Callable[[Any, Context], Outcome] | None = None
    react: Callable[[Any, Context], Outcome] | None = None
    needs_set_up: Callable[[Any, Context], bool] | None = None
    dart_choices: Callable[[Any, Dart, Context], Mapping[str | None, str]] | None = None
    possible_visits: Callable[[Any, Context], Sequence[Total]] | None = None
    round_names: Callable[[Options], Sequence[str]] | None = None
    aim_for: Callable[[Any, Context], Aim | Countdown] | None = None
    pad_targets: Callable[[Any, Context], Sequence[str] | Mapping[str, str | None]] | None = None
    display_state: Callable[[Any, Context], Display] | None = None
    statistics: Callable[[Mapping[str, int]], Json] | None = None
    summary: Callable[[Options], str] | None = None
    how_to_play: Callable[[Options], Sequence[str]] | None = None
    club_handicap: Callable[[Sequence[Options]], Handicap] | None = None

    options: tuple[Option, ...] = ()
    stats: tuple[Stat, ...] = ()
    score_label: str = "Points"
    round_label: str = "Round"
    visit_unit: tuple[str, str] | None = None
    game_kind: Literal["match", "party", "practice"] = "party"
    fewest_sides: int = 1
    extra_actions: Collection[Literal["total", "bust", "left"]] = ()
    splits_singles: bool = False
    last_dart_counts: bool = False
    lowest_wins: bool = False
    counts_down: bool = False
    own_form_section: bool = False
    built_in: bool = False

    @classmethod
    def from_module(cls, name: str, module: ModuleType) -> Self:
        defined = names_in(module)
        given = {
            **{hook: defined[hook] for hook in HOOKS if callable(defined.get(hook))},
            **{field: defined[field.upper()] for field in CONSTANTS if field.upper() in defined},
        }
        given.setdefault("title", name.removesuffix(".py"))
        given.setdefault("extra_actions", ("total", "bust") if "apply_total" in given else ())
        description = (module.__doc__ or "").strip().partition("\n")[0]
        return cls(name, description, stats=_stats(defined, given.get("statistics")), **given)

    @property
    def visit_count(self) -> str | None:
        """The count that a visit is shown as, if not its points."""
        return self.visit_unit[1].partition(" ")[0] if self.visit_unit else None

    @property
    def is_practice(self) -> bool:
        return self.game_kind == "practice"


HOOKS = tuple(field.name for field in fields(RuleSet) if "Callable" in str(field.type))
CONSTANTS = tuple(
    field.name for field in fields(RuleSet) if field.name not in (*HOOKS, "name", "description", "stats", "built_in")
)


def names_in(module: ModuleType) -> dict[str, Any]:
    """What a module defines, over what the module that it is `BASED_ON` does."""
    base = getattr(module, "BASED_ON", None)
    return (names_in(base) if isinstance(base, ModuleType) and base is not module else {}) | vars(module)


def _stats(defined: Mapping[str, Any], statistics: object) -> tuple[Stat, ...]:
    declared = defined.get("STATISTICS", usual_stats("average", "best_visit", "best_leg", "darts"))
    if not isinstance(declared, Mapping):
        return tuple(declared)
    # A plain label says nothing of pooling. Counts add up, but what `statistics` works out may be a rate.
    unknown = Stat("", "", "mean", format="decimal") if statistics else Stat("", "")
    usual = {key: stat for key, stat in USUAL.items() if not (statistics and key == "hit_rate")}
    return tuple(replace(usual.get(key, unknown), key=key, label=label) for key, label in declared.items())
