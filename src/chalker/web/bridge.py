"""What the app's worker calls: a request as JSON, answered as JSON. It holds one open match."""

import gc
import json
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalker.catalogue.games import Catalogue, family
from chalker.core.errors import ChalkerError, SaveError, SetupError
from chalker.core.options import combine_options
from chalker.core.players import read_players
from chalker.core.rules import Json
from chalker.core.save import MAX_SAVE_SIZE
from chalker.core.session import Session
from chalker.core.text import read_text
from chalker.core.timeline import Timeline
from chalker.match import Match, session_of
from chalker.web.offers import files_of, game_of, offer_of

if TYPE_CHECKING:
    from chalker.form import Record

_CALLS: dict[str, Callable[..., object]] = {}


def _call(method: Callable[..., object]) -> Callable[..., object]:
    _CALLS[method.__name__] = method
    return method


class Bridge:
    """`folder` holds the user's own files; `own_files` are those of them that a save may need."""

    _session: Session[Any]

    def __init__(self, folder: str, own_files: str = "[]") -> None:
        self._folder = Path(folder)
        self._own_files = [self._folder / name for name in json.loads(own_files)]
        self._records: list[str] = []
        self._form: dict[str, list[Record]] = {}

    def answer(self, name: str, arguments: str) -> str:
        try:
            return json.dumps({"result": _CALLS[name](self, **json.loads(arguments))}, allow_nan=False)
        except ChalkerError as refusal:
            error = {"code": refusal.code, "reason": refusal.reason, "message": self._without_folders(refusal)}
            return json.dumps({"error": error})
        except Exception as fault:  # A user's rule set can raise anything, and the app must outlive it.
            sys.excepthook(type(fault), fault, fault.__traceback__)
            return json.dumps({"error": {"code": "fault", "message": f"{type(fault).__name__}: {fault}"}})

    @_call
    def warm(self, offer: Json) -> None:
        """Import what a game needs before anybody waits for it."""
        Timeline(game_of(offer, self._folder).create({})).view()

    @_call
    def new(self, offer: Json, players: list[str], options: Json) -> Json:
        rules = game_of(offer, self._folder).create(options, read_players(players))
        return self._begin(Timeline(rules))

    @_call
    def rematch(self) -> Json:
        old = self._session.rules
        return self._begin(Timeline(family(old.family).restore(old.game, old.config(), old.players, self._own_files)))

    @_call
    def open(self, text: str) -> Json:
        # A replay keeps every state that it makes, so the collector would only slow it down.
        gc.disable()
        try:
            self._adopt(self._load(text))
        finally:
            gc.enable()
        return {"details": self._session.rules.details(), "snapshot": self._session.snapshot()}

    @_call
    def convert(self, text: str) -> Json:
        """A save of any kind in our own format. The open match stays open."""
        return _whole(self._load(text))

    @_call
    def convert_file(self, file: str) -> Json:
        return _whole(self._load(read_text(self._folder / file, MAX_SAVE_SIZE, SaveError)))

    @_call
    def play(self, action: str, at: float | None) -> Json:
        self._session.timeline.play(action, at)
        return self._change()

    @_call
    def enter(self, action: str, at: float | None) -> object:
        """As `play`, unless the action leaves something open: then only the `question` comes back."""
        question = self._session.question(action)
        return {"question": question} if question else self.play(action, at)

    @_call
    def computer(self, cursor: int, at: float | None) -> Json:
        """The computer's action, unless an undo has overtaken the request for it."""
        if cursor == self._session.timeline.cursor and (action := self._session.timeline.computer_action()):
            self._session.timeline.play(action, at)
        return self._change()

    @_call
    def undo(self) -> Json:
        self._session.timeline.take_back()
        return self._change()

    @_call
    def redo(self) -> Json:
        self._session.timeline.put_back()
        return self._change()

    @_call
    def preview(self, action: str) -> Json:
        return self._session.preview(action)

    @_call
    def report(self) -> Json:
        return self._session.timeline.report()

    @_call
    def hint(self) -> Json | None:
        return self._session.rules.hint(self._session.timeline.state)

    @_call
    def preset(self, offer: Json, name: str, options: Json, players: list[str]) -> Json:
        """An offer under a new name, with these options as its own."""
        game = game_of(offer, self._folder)
        setup = replace(game.setup, preset=name, options=combine_options(game.setup.options, options))
        named = replace(game, name=name, setup=setup)
        named.create({}, read_players(players))
        return offer_of(named, offer["base"] if offer["is_file"] else None)

    @_call
    def rulebook(self, file: str) -> Json:
        """What is wrong with a rulebook that the user has opened and, if it can be played, its offer."""
        from chalker.race.rulebook.check import check

        path = self._folder / file
        if path.suffix.lower() not in family("race").SUFFIXES:
            raise SetupError(f"a rulebook's name must end in one of {', '.join(family('race').SUFFIXES)}")
        verdict = check(path)
        answer: Json = {
            "errors": [self._without_folders(error) for error in verdict.errors],
            "warnings": [self._without_folders(warning) for warning in verdict.warnings],
        }
        if not verdict.errors:
            game = Catalogue().find(path)
            answer["offer"] = offer_of(game, file)
            answer["files"] = [each.relative_to(self._folder).as_posix() for each in files_of(game)]
        return answer

    @_call
    def form_lacks(self, keys: list[str]) -> list[str]:
        """Which saves `form_add` has not been given yet."""
        return [key for key in keys if key not in self._form]

    @_call
    def form_add(self, key: str, text: str, at: float) -> None:
        from chalker.form import records_of

        self._form[key] = records_of(Match.loads(text, presets=self._own_files), at)

    @_call
    def form(self, keys: list[str], player: str | None) -> Json:
        """Everyone in these saves, and the form of the one named or else of the latest to play."""
        from chalker.form import form_of, players_of

        records = [record for key in keys for record in self._form.get(key, ())]
        players = players_of(records)
        return {"players": players, "form": form_of(player or players[0]["name"], records) if players else None}

    def _without_folders(self, message: object) -> str:
        """The worker's folders mean nothing to a user."""
        return str(message).replace(f"{self._folder}/opened/", "").replace(f"{self._folder}/", "")

    def _load(self, text: str) -> Session[Any]:
        return session_of(Match.loads(text, presets=self._own_files))

    def _begin(self, timeline: Timeline[Any]) -> Json:
        self._adopt(Session(timeline))
        return _whole(self._session)

    def _adopt(self, session: Session[Any]) -> None:
        self._session = session
        self._records.clear()
        session.keep_journal(self._records.append)

    def _change(self) -> Json:
        return {"record": self._records.pop() if self._records else None, "snapshot": self._session.snapshot()}


def _whole(session: Session[Any]) -> Json:
    return {"document": session.save().dumps(), "details": session.rules.details(), "snapshot": session.snapshot()}
