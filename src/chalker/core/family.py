"""How the catalogue finds, configures and restores a family's games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from chalker.core.options import Option
from chalker.core.rules import Entry, Json, Rules
from chalker.core.scorecard import Scores


@dataclass(frozen=True)
class Setup:
    """A request for a game, with any preset already merged into `options`."""

    base: str | Path
    """One of the family's `names()`, or a user's file with one of its `SUFFIXES`."""
    preset: str | None = None
    """The preset that led here. It names the game, if there is one."""
    options: Mapping[str, object] = field(default_factory=dict)
    """Keys as typed (compare them with `fold`); dotted keys have become nested mappings."""
    players: tuple[str, ...] | None = None
    position: object = None
    document: Mapping[str, object] | None = None
    """A rulebook that was given as a mapping. `base` is then empty."""


@dataclass(frozen=True)
class Description:
    """What a list of games or a start page shows. Each option's default is this game's own value."""

    title: str
    summary: str
    fewest_players: int
    most_players: int
    options: tuple[Option, ...]
    seats: tuple[str, ...] = ()
    group: str = ""
    """The heading that it is listed under, within its family."""
    rules: tuple[str, ...] = ()
    """How to play, in a few lines."""


class Family(Protocol):
    """The module `chalker.<family>.family`. Importing it must be cheap."""

    SUFFIXES: tuple[str, ...]

    def names(self) -> Sequence[str]:
        """The built-in rule sets or rulebooks."""

    def describe(self, setup: Setup) -> Description: ...

    def create(self, setup: Setup) -> Rules[Any]: ...

    def restore(self, game: str, config: Json, players: tuple[str, ...], own_files: Sequence[Path]) -> Rules[Any]:
        """Rules from an untrusted `Rules.config()`. Code may come only from `own_files`, never from a save."""

    def describe_form(self, group: str, counts: Sequence[Json]) -> Json:
        """What Form adds to a group's figures, from one person's `Rules.counts` in each match, oldest first.

        Form draws `note` (sentences), `bars` (a `title`, and `rows` of `label`, `value` and `text`) and `board`
        (a `title`, and `beds`: by dart, such as `D16`, its `attempts` and `hits`). Other keys only reach the JSON.
        """

    def scores(self, view: Any, details: Any) -> Scores:
        """What a television shows of a match, from its `Rules.view` and `Rules.details`."""

    def import_save(self, data: object) -> tuple[Rules[Any], list[Entry]] | None:
        """Another program's save as rules and a log that replays; None if the JSON is not of that kind."""
