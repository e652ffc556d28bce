"""All that a club's devices can do. One thread calls these, each inside a transaction."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from chalker.club.roster import Roster
from chalker.core.errors import ChalkerError, IllegalAction
from chalker.core.players import MAX_NAME_LENGTH
from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.host import fixtures, limits
from chalker.host.boards import USUAL_COUNTS, Board, kind_of
from chalker.host.competitions import Competitions
from chalker.host.fixtures import Slot
from chalker.host.keys import LINKS, Caller, Keys
from chalker.host.matches import Matches, card_of, check_writer
from chalker.host.protocol import BoardChoice, Claim, FinishedMatch, MatchCopy, Receipt
from chalker.host.refusal import Refused, field, optional
from chalker.host.store import Store
from chalker.match import Match, session_of


class Club:
    """Each route calls the method of its name, with the caller, the request's body and the parts of its path."""

    def __init__(self, folder: Path, own_files: Sequence[Path] = ()) -> None:
        self.own_files, self._folder = own_files, folder
        self.store = Store(folder)
        self.keys = Keys(self.store)
        self.matches = Matches(self.store, own_files)
        self.competitions = Competitions(self.store, folder, own_files)
        self.sockets = Counter[int | None]()
        """How many each device has open."""
        self.tapped: Board | None = None
        """Set by a change that shows on this board alone."""

    @property
    def name(self) -> str:
        return str(self.store.setting("name", self._folder.resolve().name))

    def boards(self) -> list[Board]:
        """As many as the desk has set, or as a competition calls to, and any other that a device still has."""
        counts = {kind: self.store.setting(f"{kind}s", usual) for kind, usual in USUAL_COUNTS.items()}
        for held in self.competitions.on():
            counts[kind_of(held.view)] = max(counts[kind_of(held.view)], len(held.view["boards"]))
        counted = {Board(kind, number + 1) for kind, count in counts.items() for number in range(count)}
        return sorted(counted | set(map(Board.from_id, self.keys.devices())))

    def _board(self, id: str) -> Board:
        for board in self.boards():
            if board.id == id:
                return board
        raise Refused("unknown", f"the club has no {quote(id)}")

    def list_boards(self, caller: Caller, body: Json) -> Json:
        taken = self.keys.devices()
        choices = [BoardChoice(id=each.id, name=each.name, free=each.id not in taken) for each in self.boards()]
        return {"name": self.name, "boards": choices}

    def claim_board(self, caller: Caller, body: Json, board: str) -> Claim:
        """The device takes over the board's unfinished matches, but none of its finished ones."""
        name = self._board(board).name
        device = self.keys.claim(board, field(body, "ticket", str))
        self.matches.inherit(device)
        return {"key": device.key, "board": board, "name": name}

    def free_board(self, caller: Caller, body: Json, board: str) -> None:
        if caller.role == "device" and caller.board != board:
            raise Refused("not-allowed", "a device can leave only its own board")
        self.keys.revoke_device(self._board(board).id)

    def clear_board(self, caller: Caller, body: Json, board: str) -> None:
        """Its match is kept, and comes back if it is played on."""
        self.matches.clear(self._board(board).id)

    def take_records(self, caller: Caller, body: Json, id: str) -> Receipt:
        row, board = self.matches.find(id), Board.from_id(caller.board)
        if row:
            check_writer(row, caller)
        held = row["records"] if row else 0
        lines = self.matches.new_lines(id, held, field(body, "from", int), field(body, "lines", list))
        if not lines:
            self.tapped = board
            return {"records": held, "note": row["note"] if row else None}
        match = self.matches.extend(row, lines) if row else self.matches.add(id, lines)
        was_shown = (shown := self.matches.on_board(board.id)) is not None and shown["id"] == id
        if not was_shown:
            self.matches.give(id, board.id, caller.device)
            if row and shown and not shown["over"] and match.result().ending != "playing":
                self.matches.give(shown["id"], board.id, shown["device"])  # A late result yields to a match in play.
        self.matches.set_note(id, note := self._tell_competition(match, board, row))
        if row and was_shown and not row["over"] and _headline(row) == _headline(self.matches.known(id)):
            self.tapped = board
        return {"records": held + len(lines), "note": note}

    def _tell_competition(self, match: Match, board: Board, before: sqlite3.Row | None) -> str | None:
        """Returns why the competition does not have the match as it stands, if it does not."""
        if not (mark := session_of(match).fixture):
            return None
        id, slot = mark["competition"], Slot.of(mark)
        try:
            # What kept it out may have passed: a player's last match, on a board that was lagging, say.
            if before is None or (before["note"] and not fixtures.has_known(self.competitions.get(id), match.id)):
                with self.competitions.changing(id) as held:
                    if not self.competitions.is_on(id) and not fixtures.is_played_by(held, slot, match.id):
                        raise IllegalAction("the desk has put the competition away")
                    fixtures.take_up(held, slot, match, board)
            with self.competitions.changing(id) as held:
                if before and before["note"] and not fixtures.is_played_by(held, slot, match.id):
                    return str(before["note"])
                fixtures.follow(held, slot, match, board)
        except ChalkerError as refusal:
            if refusal.reason == "not-yours":
                raise
            return str(refusal)
        return None

    def list_matches(self, caller: Caller, body: Json) -> list[FinishedMatch]:
        return self.matches.finished()

    def copy_match(self, caller: Caller, body: Json, id: str) -> MatchCopy:
        row = self.matches.known(id)
        if caller.role == "device":
            check_writer(row, caller)
        return {"id": id, "lines": self.matches.lines(row)}

    def hand_over(self, caller: Caller, body: Json, id: str) -> None:
        row, board = self.matches.known(id), self._board(field(body, "board", str))
        if row["over"]:
            raise IllegalAction("that match is over", reason="match-over")
        self._give(id, board)
        self.matches.touch(id)
        mark = json.loads(row["fixture"])
        if mark and self.competitions.find(mark["competition"]):
            with self.competitions.changing(mark["competition"]) as held:
                if fixtures.is_played_by(held, Slot.of(mark), id):
                    fixtures.move(held, Slot.of(mark), board)

    def _give(self, id: str, board: Board) -> None:
        holder = self.keys.devices().get(board.id)
        self.matches.give(id, board.id, holder.device if holder else None)

    def record_match(self, caller: Caller, body: Json, id: str) -> None:
        match = self.matches.replayed(self.matches.known(id))
        if not (mark := session_of(match).fixture):
            raise IllegalAction("that match is a friendly", reason="no-fixture")
        slot = Slot.of(mark)
        with self.competitions.changing(mark["competition"]) as held:
            held.competition.record(slot.fixture, match, part=slot.part)
        self.matches.set_note(id, None)

    def add_competition(self, caller: Caller, body: Json) -> Json:
        id = self.competitions.add(field(body, "text", str))
        self.competitions.set_on(id, True)
        return {"id": id}

    def copy_competition(self, caller: Caller, body: Json, id: str) -> Json:
        return self.competitions.get(id).whole()

    def show_competition(self, caller: Caller, body: Json, id: str) -> None:
        self.competitions.set_on(id, field(body, "on", bool))

    def call_competition(self, caller: Caller, body: Json, id: str, call: str) -> object:
        arguments = field(body, "arguments", dict)
        with self.competitions.changing(id) as held:
            if call in ("csv", "sheet"):
                return held.ask(call, arguments)
            # So a request that is repeated does nothing twice, and Undo takes back only what the desk has seen.
            if field(body, "records", int) != len(held.lines):
                raise Refused("changed", "the competition has just changed; look at it, and try again")
            return held.change(call, arguments, self.store.setting("roster"))

    def start_fixture(self, caller: Caller, body: Json, id: str) -> Json:
        slot, board = (
            Slot(field(body, "fixture", str), optional(body, "part", int)),
            self._board(field(body, "board", str)),
        )
        with self.competitions.changing(id) as held:
            save = fixtures.save_for(held, slot)
            match = self.matches.add(str(save.id), [save.dumps()])
            fixtures.start(held, slot, match.id, board)
        self._give(match.id, board)
        return {"id": match.id}

    def set_roster(self, caller: Caller, body: Json) -> None:
        text, now = field(body, "text", str), self.store.setting("roster")
        if now not in (optional(body, "was", str), text):
            raise Refused("changed", "another desk has just changed the roster; try again")
        Roster.loads(text)
        self.store.set("roster", text)

    def set_club(self, caller: Caller, body: Json) -> None:
        if (name := optional(body, "name", str)) is not None:
            if not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
                raise Refused("bad-request", f"a club's name is 1 to {MAX_NAME_LENGTH} characters")
            self.store.set("name", name.strip())
        for setting in (f"{kind}s" for kind in USUAL_COUNTS):
            if (count := optional(body, setting, int)) is not None:
                if not 0 <= count <= limits.BOARDS:
                    raise Refused("bad-request", f"a club has 0 to {limits.BOARDS} {setting}")
                self.store.set(setting, count)

    def revoke_link(self, caller: Caller, body: Json, link: str) -> None:
        """Devices that joined through the board link keep their own keys."""
        for each in LINKS:
            if each == link:
                return self.keys.renew(each)
        raise Refused("unknown", f"the links are {', '.join(LINKS)}, not {quote(link)}")


def _headline(row: sqlite3.Row) -> object:
    """What shows of a match anywhere but on its board."""
    card = card_of(row)
    return card["over"], card["result_text"], card["feats"], row["note"]
