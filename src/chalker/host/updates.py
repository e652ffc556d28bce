"""What each kind of watcher is told of the club."""

import json
import sqlite3
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chalker.club.competition.view_types import CompetitionView
from chalker.club.roster import Roster
from chalker.club.scorecards import highlights
from chalker.host.boards import Board, kind_of
from chalker.host.club import Club
from chalker.host.fixtures import CallSheet, matches_in_play
from chalker.host.keys import Caller
from chalker.host.matches import NIGHT_SECONDS, card_of, sides_of
from chalker.host.protocol import BoardUpdate, CompetitionChanges, DutyUpdate, RosterUpdate, Update
from chalker.web.club import people_of

_ONLOOKERS = ("screen", "desk")


class Part(NamedTuple):
    """An update as JSON, and the roles or the one device that it is for."""

    audience: tuple[str | int | None, ...]
    text: str
    follows: str | None = None
    changes: str = ""
    """A shorter update, for a watcher that has the text that this one `follows`."""

    def after(self, seen: "Part | None") -> "Part":
        return Part(self.audience, self.changes) if seen and seen.text == self.follows else self

    def is_for(self, caller: Caller) -> bool:
        return caller.role in self.audience or (caller.device is not None and caller.device in self.audience)


Parts = dict[str, Part]


class Updates:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._sheets: dict[str, CallSheet] = {}
        self._written: dict[str, tuple[CompetitionView, Part]] = {}
        self._awaited: set[str | None] = set()

    def everything(self) -> Parts:
        club = self._club
        boards, devices = club.boards(), club.keys.devices()
        on = {held.competition.id: held for held in club.competitions.on()}
        self._sheets = {id: self._sheets.get(id) or CallSheet() for id in on}
        self._awaited = {match for held in on.values() for match in matches_in_play(held.view)}
        ids = [board.id for board in boards]
        parts = {
            "club": _part(
                (*_ONLOOKERS, "device"), {"type": "club", "name": club.name, "boards": ids, "competitions": list(on)}
            ),
            "roster": _part(("desk", "device"), _roster(club.store.setting("roster"))),
            "highlights": _part(_ONLOOKERS, {"type": "highlights", "highlights": highlights(club.matches.tonight())}),
            "desk": _part(
                ("desk",), {"type": "desk", "competitions": club.competitions.rows(), "matches": club.matches.latest()}
            ),
        }
        self._written = {id: _competition(held.view, self._written.get(id)) for id, held in on.items()}
        for id, held in on.items():
            self._sheets[id].update(held, [board for board in boards if board.id in devices])
            parts[f"competition {id}"] = self._written[id][1]
        for board in boards:
            parts.update(self._of_board(board, devices.get(board.id)))
        return parts

    def of_board(self, board: Board) -> Parts:
        return dict(self._of_board(board, self._club.keys.devices().get(board.id)))

    def _of_board(self, board: Board, device: Caller | None) -> Iterator[tuple[str, Part]]:
        row = self._club.matches.on_board(board.id)
        recent = row if row and row["changed"] > time.time() - NIGHT_SECONDS else None
        shown: BoardUpdate = {
            "type": "board",
            "id": board.id,
            "name": board.name,
            "kind": board.kind,
            "number": board.number,
            "taken": device is not None,
            "online": device is not None and self._club.sockets[device.device] > 0,
            "match": {"card": card_of(recent), "changed": recent["changed"]} if recent else None,
        }
        yield board.id, _part(_ONLOOKERS, shown)
        if device:
            unfinished = recent if recent and not recent["over"] else self._fixture_left_on(board)
            duty: DutyUpdate = {
                "type": "duty",
                "board": board.id,
                "name": board.name,
                "match": unfinished["id"] if unfinished else None,
                "records": unfinished["records"] if unfinished else 0,
                "sides": sides_of(unfinished) if unfinished else [],
                "handed_away": self._club.matches.handed_away(device),
                "calls": [call for sheet in self._sheets.values() for call in sheet.calls.get(board, ())],
            }
            yield f"duty {device.device}", _part((device.device,), duty)

    def _fixture_left_on(self, board: Board) -> sqlite3.Row | None:
        """One that was interrupted, or left on another night, and that its competition still waits for."""
        return next((row for row in self._club.matches.unfinished(board.id) if row["id"] in self._awaited), None)


def _part(audience: tuple[str | int | None, ...], update: Update) -> Part:
    return Part(audience, json.dumps(update, separators=(",", ":")))


def _competition(view: CompetitionView, before: tuple[CompetitionView, Part] | None) -> tuple[CompetitionView, Part]:
    """A league's view is large, so each is written once, and most watchers are sent only what has changed."""
    if before and before[0] is view:
        return before
    part = _part(_ONLOOKERS, {"type": "competition", "kind": kind_of(view), "view": view})
    if before and len(before[0]["fixtures"]) == len(view["fixtures"]):
        part = part._replace(follows=before[1].text, changes=_part(_ONLOOKERS, _changes(before[0], view)).text)
    return view, part


def _changes(old: CompetitionView, new: CompetitionView) -> CompetitionChanges:
    fixtures = enumerate(zip(old["fixtures"], new["fixtures"], strict=True))
    return {
        "type": "changes",
        "id": new["id"],
        "view": {key: value for key, value in new.items() if key != "fixtures" and value != old.get(key)},
        "fixtures": {str(place): now for place, (was, now) in fixtures if was != now},
    }


@lru_cache(maxsize=1)
def _roster(text: str | None) -> RosterUpdate:
    return {"type": "roster", "text": text, "people": people_of(Roster.loads(text)) if text else []}
