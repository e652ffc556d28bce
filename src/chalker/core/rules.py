"""What a game must provide: pure functions from an immutable state and an action to the next state."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from chalker.core.errors import IllegalAction
from chalker.core.handicap import Handicap
from chalker.core.question import Question
from chalker.core.result import Result
from chalker.core.sheet.style import SheetStyle
from chalker.core.stats import StatGroup

Json = dict[str, Any]
State = TypeVar("State")


class Entry(NamedTuple):
    """One logged action: its notation, who made it, and when (Unix seconds), where known."""

    action: str
    player: int | None
    at: float | None


class Rules(Protocol[State]):
    """One configured game between named players. Subclass it to inherit the defaults.

    `apply`, `legal_actions` and `view` must cost the same however long the match has run.
    """

    family: str
    game: str
    title: str = ""
    """The game as its options make it: `701`, though it was started as `X01_501`."""
    players: tuple[str, ...]
    seat_names: tuple[str, ...] = ()
    """What the game calls players who give no names, such as colours. Nobody's form is kept under one."""
    handicap: Handicap | None = None
    stats: StatGroup = StatGroup("other", "Other games")
    revision: int
    """Raised whenever a fix can make an old log replay differently. See `at_revision`."""
    seen_keys: tuple[str, ...]
    """The few keys of the view, at the top or in each player, that a save keeps as the score."""
    computers: frozenset[int] = frozenset()
    """The players whose actions come from `computer_action`."""

    def config(self) -> Json:
        """All that `Family.restore` needs, with no reference to a file. It names players, never numbers them."""

    def at_revision(self, revision: int) -> "Rules[State]":
        """The rules that replay the actions which an earlier revision played. They share `State` with these.

        They must accept those actions and give the same scores and turns. Views and results stay today's.
        """
        return self

    def start(self) -> State: ...

    def read(self, text: str) -> str:
        """The action in its standard spelling, whatever the state.

        Raises UnreadableAction for text that is not in the notation, and IllegalAction for text that is
        plainly meant as an action but can never be one (`T21`).
        """

    def sheet_style(self) -> SheetStyle:
        """How typed sheets of this game are written."""
        return SheetStyle()

    def question(self, state: State, typed: str) -> Question | None:
        """What a scorer should be asked before this text is played. None if nothing, or if it will be refused."""
        return None

    def settle(self, state: State, action: str, draw: Callable[[], float]) -> str:
        """The action as it is logged: shorthand spelt out, and chance decided by one `draw()` in [0, 1)."""
        return action

    def apply(self, state: State, action: str, at: float | None) -> State:
        """The next state, or IllegalAction. `at` can be earlier than the last action's: clocks jump."""

    def turn(self, state: State) -> int | None: ...

    def actor(self, state: State, action: str) -> int | None:
        """Whose action this is, given that it is legal."""
        return self.turn(state)

    def chooses_who_starts(self, action: str) -> bool:
        """Whether a logged action only says who is to play first."""
        return False

    def legal_actions(self, state: State) -> list[str]: ...

    def chances(self, state: State) -> Mapping[str, float]:
        """The outcomes of the chance action that is due, if any, with their probabilities."""
        return {}

    def view(self, state: State) -> Mapping[str, Any]:
        """Fresh JSON data: the family's extension of `core.view.View`."""

    def result(self, state: State) -> Result: ...

    def counts(self, entries: Sequence[Entry], states: Sequence[State]) -> list[Json]:
        """For each player, the numbers that `stats` pools, and any JSON that the family's `describe_form` reads."""
        return [dict(player.get("stats", {})) for player in self.view(states[-1])["players"]]

    def details(self) -> Mapping[str, Any]:
        """What a front end needs that never changes during a match, such as a board's layout."""
        return {}

    def report(self, entries: Sequence[Entry], states: Sequence[State]) -> Json:
        """The course of the match, where `entries[i]` led from `states[i]` to `states[i + 1]`.

        `log` is a list of rows, each with at least `section`, `player` and `text`. `chart` has `title`,
        `x_label`, `y_label` and `series`: for each line, its `player` and its `points` as [x, y].
        """

    def computer_action(self, state: State, rng: Random) -> str:
        """What the computer player whose turn it is does next."""
        raise IllegalAction(f"{self.game} has no computer players")

    def hint(self, state: State) -> Json | None:
        """Advice for the player whose turn it is: `text`, and the `action` to play where there is one."""
        return None
