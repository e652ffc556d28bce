"""A match in progress: the log, the state after each action, and a cursor."""

import copy
import hashlib
import random
from collections.abc import Callable, Iterable
from typing import Generic, Self, cast

from chalker.core.errors import IllegalAction, UnreadableAction
from chalker.core.result import Result
from chalker.core.rules import Entry, Json, Rules, State
from chalker.core.text import quote

MAX_ACTIONS = 100_000
MAX_ACTION_LENGTH = 20_000

_64_BITS = 2**64 - 1
_new_tuple = tuple.__new__  # Skips NamedTuple's constructor, which is written in Python.


class Timeline(Generic[State]):
    """Keeps every state, so undo and redo only move the cursor. States share what an action leaves alone."""

    def __init__(self, rules: Rules[State], seed: int | None = None) -> None:
        self.rules = rules
        self.seed = seed
        self._stream = int.from_bytes(hashlib.blake2b(str(seed).encode(), digest_size=8).digest())
        self.entries: list[Entry] = []
        self.revisions: list[int] = []
        """For each entry, the revision of the rules that played it."""
        self.states = [rules.start()]
        self.cursor = 0
        self.before_change: Callable[[Entry | int, State], None] | None = None
        """Told of each new entry or cursor, with the state to come. If it raises, nothing changes."""

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.entries, twin.revisions, twin.states = self.entries[:], self.revisions[:], self.states[:]
        twin.before_change = None
        return twin

    def play(self, text: str, at: float | None) -> str:
        """Log the action in place of any redo tail, and return it as logged."""
        return self.play_under(self.rules, self.rules.revision, text, at)

    def play_under(self, rules: Rules[State], revision: int, text: str, at: float | None) -> str:
        if not isinstance(text, str) or len(text) > MAX_ACTION_LENGTH:
            raise UnreadableAction(f"an action is text of at most {MAX_ACTION_LENGTH:,} characters, not {quote(text)}")
        cursor = self.cursor
        if cursor >= MAX_ACTIONS:
            raise IllegalAction(f"a match holds at most {MAX_ACTIONS:,} actions", reason="match-too-long")
        state = self.states[cursor]
        action = rules.settle(state, rules.read(text.strip()), random.random if self.seed is None else self._draw)
        after = rules.apply(state, action, at)
        entry = _new_tuple(Entry, (action, rules.actor(state, action), at))
        if self.before_change:
            self.before_change(entry, after)
        if cursor < len(self.entries):
            del self.entries[cursor:], self.revisions[cursor:], self.states[cursor + 1 :]
        self.entries.append(entry)
        self.revisions.append(revision)
        self.states.append(after)
        self.cursor = cursor + 1
        return action

    def seek(self, cursor: int) -> bool:
        """Move the cursor; False if it is there already or the log has no such place."""
        if cursor == self.cursor or not 0 <= cursor <= len(self.entries):
            return False
        if self.before_change:
            self.before_change(cursor, self.states[cursor])
        self.cursor = cursor
        return True

    def take_back(self) -> bool:
        """Undo as a person means it: their last action, with the computers' actions after it."""
        place = self.take_back_place()
        return place is not None and self.seek(place)

    def take_back_place(self) -> int | None:
        """Where `take_back` would leave the cursor; None if it has nothing to undo."""
        return self._person_action(range(self.cursor - 1, -1, -1))

    def put_back(self) -> bool:
        """Redo one action, with the computers' actions after it."""
        place = self._person_action(range(self.cursor + 1, len(self.entries)))
        return self.seek(len(self.entries) if place is None else place)

    def _person_action(self, places: Iterable[int]) -> int | None:
        computers = self.rules.computers
        nobody_plays = len(computers) == len(self.rules.players)
        return next((place for place in places if nobody_plays or self.entries[place].player not in computers), None)

    def computer_is_due(self) -> bool:
        return self.rules.turn(self.state) in self.rules.computers

    def computer_action(self) -> str | None:
        if not self.computer_is_due():
            return None
        rng = random.Random(None if self.seed is None else f"{self.seed}:{self.cursor}")
        return self.rules.computer_action(self.state, rng)

    def legal_actions(self) -> list[str]:
        return self.rules.legal_actions(self.states[self.cursor])

    def view(self) -> Json:
        return cast(Json, self.rules.view(self.states[self.cursor]))

    def result(self) -> Result:
        return self.rules.result(self.states[self.cursor])

    def counts(self) -> list[Json]:
        return self.rules.counts(self.entries[: self.cursor], self.states[: self.cursor + 1])

    def report(self) -> Json:
        return self.rules.report(self.entries[: self.cursor], self.states[: self.cursor + 1])

    def _draw(self) -> float:
        """SplitMix64, which can jump straight to any place in its stream. Seeded saves rely on it never changing."""
        bits = (self._stream + self.cursor * 0x9E3779B97F4A7C15) & _64_BITS
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _64_BITS
        return ((bits ^ bits >> 31) >> 11) / 2**53
