"""An open log with its id, journal and snapshot: what the library, the terminal and the app's worker each hold."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Generic, Self, TypedDict

from chalker.core.copies import id_of, new_id
from chalker.core.question import Question
from chalker.core.replay import FrozenTimeline, replay, seen_score
from chalker.core.rules import Entry, Json, Rules, State
from chalker.core.save import FixtureMark, Save, journal_record
from chalker.core.timeline import Timeline


class LoggedAction(TypedDict):
    action: str
    player: int | None
    at: float | None


class Snapshot(TypedDict):
    """All that a page needs after a change. Nothing in it grows with the log."""

    id: str
    title: str
    view: Json
    result: Json
    """A `Result`."""
    result_text: str
    legal: list[str]
    chances: dict[str, float]
    last: LoggedAction | None
    cursor: int
    length: int
    can_undo: bool
    computer_due: bool
    only_computers: bool
    seen_keys: list[str]


class Session(Generic[State]):
    def __init__(self, timeline: Timeline[State], id: str | None = None) -> None:
        self.timeline = timeline
        self.id = id or new_id()
        self.people: Mapping[str, str] = {}
        """Roster ids by player's name. A guest has none."""
        self.fixture: FixtureMark | None = None
        self._without_id: Save | None = None

    @classmethod
    def open(cls, rules: Rules[State], save: Save) -> Self:
        session = cls(replay(rules, save), id_of(save))
        session.people, session.fixture = save.people, save.fixture
        session._without_id = save if save.id is None else None
        return session

    def follow_journal(self) -> None:
        """Take the id that the journal now opens with. A save that has none gets it from its first timed action."""
        if self._without_id:
            self.id = id_of(replace(self._without_id, entries=self.timeline.entries))

    @property
    def rules(self) -> Rules[State]:
        return self.timeline.rules

    @property
    def title(self) -> str:
        return self.rules.title or self.rules.game

    @property
    def read_only(self) -> bool:
        return isinstance(self.timeline, FrozenTimeline)

    def copy(self) -> Self:
        """Another match that begins as this one stands. It has an id of its own, no journal and no fixture."""
        twin = copy.copy(self)
        twin.timeline, twin.id, twin.fixture = self.timeline.copy(), new_id(), None
        twin._without_id = None
        return twin

    def save(self) -> Save:
        timeline, rules = self.timeline, self.rules
        if isinstance(timeline, FrozenTimeline):
            return timeline.save
        return Save(
            family=rules.family,
            game=rules.game,
            players=rules.players,
            config=rules.config(),
            revision=rules.revision,
            seed=timeline.seed,
            entries=timeline.entries,
            revisions=timeline.revisions,
            cursor=timeline.cursor,
            seen=seen_score(rules, timeline.state),
            id=self.id,
            people=self.people,
            fixture=self.fixture,
        )

    def keep_journal(self, append: Callable[[str], None]) -> None:
        """Hand `append` the journal record of each change before it takes effect. If it raises, nothing changes."""
        rules = self.rules

        def record(change: Entry | int, state: State) -> None:
            append(journal_record(change, seen_score(rules, state), rules.revision))

        self.timeline.before_change = record

    def question(self, typed: str) -> Question | None:
        """What to ask before this action is played, if it leaves anything open."""
        return None if self.read_only else self.rules.question(self.timeline.state, typed.strip())

    def preview(self, action: str) -> Json:
        """The view that an action would lead to."""
        rules, state = self.rules, self.timeline.state
        return dict(rules.view(rules.apply(state, rules.settle(state, rules.read(action), lambda: 0.0), None)))

    def snapshot(self) -> Snapshot:
        timeline, rules, result = self.timeline, self.rules, self.timeline.result()
        last = timeline.entries[timeline.cursor - 1] if timeline.cursor else None
        return {
            "id": self.id,
            "title": self.title,
            "view": timeline.view(),
            "result": result.to_json(),
            "result_text": str(result),
            "legal": timeline.legal_actions(),
            "chances": dict(rules.chances(timeline.state)),
            "last": {"action": last.action, "player": last.player, "at": last.at} if last else None,
            "cursor": timeline.cursor,
            "length": len(timeline.entries),
            "can_undo": not self.read_only and timeline.take_back_place() is not None,
            "computer_due": timeline.computer_is_due(),
            "only_computers": len(rules.computers) == len(rules.players),
            "seen_keys": list(rules.seen_keys),
        }
