"""The worker's calls about matches. One match is open at a time."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict

from chalker.catalogue.games import family
from chalker.core.copies import Relation, compare
from chalker.core.errors import SaveError
from chalker.core.json_reader import MAX_SAVE_SIZE, split_document
from chalker.core.players import read_players
from chalker.core.rules import Json
from chalker.core.save import FixtureMark, Save, is_ours, read_save
from chalker.core.session import Session, Snapshot
from chalker.core.text import read_text
from chalker.core.timeline import Timeline
from chalker.match import Match, session_of
from chalker.web.offers import Offer, game_of, labelled_refusals


class MatchSnapshot(Snapshot):
    people: dict[str, str]
    fixture: FixtureMark | None


class _Whole(TypedDict):
    document: str
    details: object
    snapshot: MatchSnapshot


class Calls:
    _session: Session[Any]

    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder, self._own_files = folder, own_files
        self._records: list[str] = []

    def new(self, offer: Offer, players: list[str], options: Json, people: dict[str, str] | None = None) -> _Whole:
        """`people` gives the roster's id for each name that has one."""
        with labelled_refusals(offer):
            session = Session(Timeline(game_of(offer, self._folder).create(options, read_players(players))))
        session.people = people or {}
        return _whole(self._adopt(session))

    def rematch(self) -> _Whole:
        old = self._session.rules
        rules = family(old.family).restore(old.game, old.config(), _next_order(self._session), self._own_files)
        session = Session(Timeline(rules))
        session.people = self._session.people
        return _whole(self._adopt(session))

    def open(self, text: str) -> Json:
        # A replay keeps every state that it makes, so the collector would only slow it down.
        gc.disable()
        try:
            self._adopt(self._load(text))
        finally:
            gc.enable()
        return {"details": self._session.rules.details(), "snapshot": _snapshot(self._session)}

    def convert(self, text: str) -> _Whole:
        """A save of any kind in our own format. The open match stays open."""
        return _whole(self._load(text))

    def read_file(self, file: str) -> Json:
        """An imported file's `text`, and its `family` if it is one of our saves."""
        text = read_text(self._folder / file, MAX_SAVE_SIZE, SaveError)
        data, _ = split_document(text)
        return {"text": text, "family": data.get("family") if is_ours(data) else None}

    def compare(self, text: str, other: str) -> Relation:
        return compare(_read(text), _read(other))

    def play(self, action: str, at: float | None) -> Json:
        self._session.timeline.play(action, at)
        return self._change()

    def enter(self, action: str, at: float | None) -> Json:
        """As `play`, unless the action leaves something open: then only the `question` comes back."""
        question = self._session.question(action)
        return {"question": question} if question else self.play(action, at)

    def computer(self, cursor: int, at: float | None) -> Json:
        """The computer's action, unless an undo has overtaken the request for it."""
        if cursor == self._session.timeline.cursor and (action := self._session.timeline.computer_action()):
            self._session.timeline.play(action, at)
        return self._change()

    def undo(self) -> Json:
        self._session.timeline.take_back()
        return self._change()

    def redo(self) -> Json:
        self._session.timeline.put_back()
        return self._change()

    def preview(self, action: str) -> Json:
        return {"view": self._session.preview(action), "question": self._session.question(action)}

    def report(self) -> Json:
        return self._session.timeline.report()

    def hint(self) -> Json | None:
        return self._session.rules.hint(self._session.timeline.state)

    def _load(self, text: str) -> Session[Any]:
        return session_of(Match.loads(text, presets=self._own_files))

    def _adopt(self, session: Session[Any]) -> Session[Any]:
        self._session = session
        self._records.clear()
        session.keep_journal(self._records.append)
        return session

    def _change(self) -> Json:
        self._session.follow_journal()
        return {"record": self._records.pop() if self._records else None, "snapshot": _snapshot(self._session)}


def _snapshot(session: Session[Any]) -> MatchSnapshot:
    return {**session.snapshot(), "people": dict(session.people), "fixture": session.fixture}


def _whole(session: Session[Any]) -> _Whole:
    return {"document": session.save().dumps(), "details": session.rules.details(), "snapshot": _snapshot(session)}


def _read(text: str) -> Save:
    data, journal = split_document(text)
    if not is_ours(data):
        raise SaveError("the save is damaged")
    return read_save(data, journal)


def _next_order(session: Session[Any]) -> tuple[str, ...]:
    """The players, from the first opponent after the one who started."""
    rules, timeline = session.rules, session.timeline
    players, count = rules.players, len(rules.players)
    if any(name.casefold() == seat.casefold() for name, seat in zip(players, rules.seat_names, strict=False)):
        return players  # Red must not play yellow.
    played = enumerate(timeline.entries[: timeline.cursor])
    opening = next((place for place, entry in played if not rules.chooses_who_starts(entry.action)), 0)
    starter = rules.turn(timeline.states[opening]) or 0
    partners = timeline.result().side_of(starter).players
    following = [(starter + step) % count for step in range(1, count + 1)]
    first = next((seat for seat in following if seat not in partners), following[0])
    return players[first:] + players[:first]
