"""The public face of the engine."""

import random
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self

from chalker.catalogue.games import FAMILIES, Catalogue, FilePath, PresetSources, family
from chalker.core.copies import id_of
from chalker.core.errors import IllegalAction, SaveError, SetupError
from chalker.core.json_reader import split_document
from chalker.core.options import Option, combine_options
from chalker.core.plain_data import plain_data
from chalker.core.players import read_players
from chalker.core.result import Result
from chalker.core.rules import Entry, Rules
from chalker.core.save import SEED_RANGE, is_ours, is_time, read_save
from chalker.core.session import Session
from chalker.core.text import fold, quote
from chalker.core.timeline import Timeline

_SHUFFLE = Option("shuffle", "Shuffle the start order", "switch", False)


class Match:
    """A game's configuration and a log of actions. Everything else is derived from them.

    `game` is a catalogue name, or a rulebook as a path or a mapping. Any other keyword is one of the game's options,
    and so is each key of `options`; `shuffle=True` draws the start order in any game.
    """

    _session: Session[Any]
    _timeline: Timeline[Any]
    _own_files: list[Path]

    def __init__(
        self,
        game: FilePath | Mapping[str, Any],
        players: Sequence[str] | None = None,
        *,
        position: Mapping[str, Any] | None = None,
        presets: PresetSources = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        **more_options: Any,
    ) -> None:
        game, players, position, seed, options, more_options = plain_data(
            (game, players, position, seed, options, more_options)
        )
        if seed is not None and (type(seed) is not int or seed not in SEED_RANGE):
            raise SetupError(f"seed must be a whole number of at most 128 bits, not {quote(seed)}")
        if not isinstance(options, Mapping | None):
            raise SetupError(f"options must be a mapping, not {quote(options)}")
        given = combine_options(options or {}, more_options)
        shuffle = given.pop(next((key for key in given if fold(key) == _SHUFFLE.name), _SHUFFLE.name), None)
        found = Catalogue(presets).find(game)
        rules = found.create(given, None if players is None else read_players(players), position)
        if _SHUFFLE.read(shuffle, ()):
            rules = found.reorder(rules, tuple(random.Random(seed).sample(rules.players, len(rules.players))))
        own_files = [found.setup.base] if isinstance(found.setup.base, Path) else []
        self._hold(Session(Timeline(rules, seed)), own_files)

    def _hold(self, session: Session[Any], own_files: Sequence[Path]) -> None:
        self._session, self._timeline = session, session.timeline
        self._own_files = [file.absolute() for file in own_files]

    @property
    def id(self) -> str:
        """The same in every save of this match, and different for any other."""
        return self._session.id

    def play(self, action: str, at: float | datetime | Literal["now"] | None = "now") -> str:
        """Play an action, and return it as logged (`throw` comes back as `throw:3`).

        `at` is Unix seconds or a datetime; None logs no time. IllegalAction says why not, and changes nothing.
        """
        return self._timeline.play(action, time.time_ns() // 1_000_000 / 1000 if at == "now" else _seconds(at))

    def undo(self) -> bool:
        """Take back one action; False if there is none."""
        return self._timeline.seek(self._timeline.cursor - 1)

    def redo(self) -> bool:
        """Repeat the action last taken back; False if there is none."""
        return self._timeline.seek(self._timeline.cursor + 1)

    def legal_actions(self) -> list[str]:
        """Actions that `play` accepts now. Visit totals and corrections are not listed."""
        return self._timeline.legal_actions()

    def chances(self) -> dict[str, float]:
        """When a throw is due, each outcome as an action, with its probability."""
        return dict(self._timeline.rules.chances(self._timeline.state))

    def computer_action(self) -> str | None:
        """What the computer would play, if it is a computer player's turn. Pass it to `play`."""
        return self._timeline.computer_action()

    def hint(self) -> dict[str, Any] | None:
        """Advice for the player whose turn it is: `text`, and an `action` where one can be played."""
        return self._timeline.rules.hint(self._timeline.state)

    def view(self) -> dict[str, Any]:
        """All that a scoreboard shows, as plain JSON data."""
        return self._timeline.view()

    def result(self) -> Result:
        """How the match stands or ended, in the same terms for every game."""
        return self._timeline.result()

    def history(self) -> list[dict[str, Any]]:
        """The actions in effect, oldest first, each with its `action`, `player` and `at`."""
        save = self._session.save()
        return [entry._asdict() for entry in save.entries[: save.cursor]]

    def dumps(self) -> str:
        """The whole match as JSON, with its configuration, times and redo tail."""
        return self._session.save().dumps()

    @classmethod
    def loads(cls, text: str, *, presets: PresetSources = None) -> Self:
        """Open a save, ours or Piste on Piste's. `presets` is needed only for a rule set of one's own."""
        data, journal = split_document(text)
        match = cls.__new__(cls)
        if is_ours(data):
            save, catalogue = read_save(data, journal), Catalogue(presets)
            match._hold(Session.open(catalogue.restore(save), save), catalogue.own_files() if presets else [])
            return match
        rules, entries = _import_foreign(data, journal)
        match._hold(Session(Timeline(rules)), [])
        for entry in entries:
            match.play(entry.action, entry.at)
        match._session.id = id_of(replace(match._session.save(), id=None))
        return match

    def copy(self) -> Self:
        """An independent match that stands as this one does, with an id of its own. Nothing is replayed."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self))
        twin._hold(self._session.copy(), self._own_files)
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        added = {key: value for key, value in vars(self).items() if key not in Match.__annotations__}
        return {"save": self.dumps(), "own_files": self._own_files, "added": added}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(Match.loads(state["save"], presets=state["own_files"])), **state["added"])

    def __repr__(self) -> str:
        rules = self._timeline.rules
        return f"<Match {rules.game!r}, players={list(rules.players)!r}, {self._timeline.cursor} actions>"

    def _repr_html_(self) -> str:
        from chalker.match_html import match_html

        return match_html(self._session)


def session_of(match: Match) -> Session[Any]:
    """For Chalker's own front ends."""
    return match._session


def timeline_of(match: Match) -> Timeline[Any]:
    """For Chalker's own analysis and boards, which need the rules and the state behind the view."""
    return match._timeline


def _seconds(at: object) -> float | None:
    seconds = at.timestamp() if isinstance(at, datetime) else at if type(at) is float else plain_data(at)
    if seconds is None or is_time(seconds):
        return seconds
    raise IllegalAction(f"an action's time is Unix seconds or a datetime from 1970 on, not {quote(at)}")


def _import_foreign(data: object, rest: str) -> tuple[Rules[Any], list[Entry]]:
    for name in FAMILIES:
        if imported := family(name).import_save(data):
            if rest.strip():
                raise SaveError(f"the save is damaged: {quote(rest.strip())} follows its end")
            return imported
    raise SaveError("this JSON is not a save of Chalker or of Piste on Piste")
