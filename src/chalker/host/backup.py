"""A club as a zip of ordinary saves, laid out as the app's Export all is, and a new club made from either."""

import io
import json
import re
import time
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from chalker.club.competition.rules import FAMILY
from chalker.core.copies import compare
from chalker.core.errors import ChalkerError, SaveError
from chalker.core.json_reader import MAX_SAVE_SIZE, split_document
from chalker.core.rules import Json
from chalker.core.save import is_ours
from chalker.core.text import describe_size, printable, reason
from chalker.host import checking
from chalker.host.club import Club
from chalker.host.keys import Caller
from chalker.host.refusal import field
from chalker.host.store import competition_log, match_log
from chalker.match import Match, session_of

ROSTER = "club/roster.json"
SETTINGS = "club/host.txt"
"""JSON, under a name that the app's import passes over. It holds no key."""
_SAVE = re.compile(r"(?!(?:.*/)?games/)(?:.*/)?[^./][^/]*\.json", re.IGNORECASE)
_SAVES_TO_A_PIECE = 10
_DESK = Caller("desk", "")


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self.written = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.written += data
        return len(data)


class Backup:
    """The club as it stands now, read a piece at a time between taps. Lines are only ever added, so that is sound."""

    def __init__(self, club: Club) -> None:
        store = club.store
        self._store, self._pieces = store, self._zipped()
        self._logs = [
            (f"competitions/{row['id']}.json", competition_log(row["id"]), row["records"])
            for row in reversed(club.competitions.rows())
        ]
        for id, records, changed in store.rows("SELECT id, records, changed FROM matches ORDER BY changed"):
            name = f"{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(changed))}-{id}.json"
            self._logs.append((name, match_log(id), records))
        settings = {
            "name": club.name,
            "boards": store.setting("boards"),
            "tables": store.setting("tables"),
            "on": [row["id"] for row in club.competitions.rows() if row["on"]],
            "on_boards": {row["board"]: row["match"] for row in store.rows("SELECT board, match FROM on_boards")},
            "notes": {row["id"]: row["note"] for row in store.rows("SELECT id, note FROM matches WHERE note NOTNULL")},
        }
        self._texts = {ROSTER: store.setting("roster"), SETTINGS: json.dumps(settings)}

    def next_piece(self) -> bytes:
        """Empty at the end."""
        return next(self._pieces, b"")

    def _zipped(self) -> Iterator[bytes]:
        with zipfile.ZipFile(pipe := _Pipe(), "w", zipfile.ZIP_DEFLATED) as archive:
            for number, (name, log, records) in enumerate(self._logs, 1):
                text = "".join(self._store.lines(log, 0, records))
                archive.writestr(name, f'{{"records":{records - 1},{text[1:]}' if records > 1 else text)
                if number % _SAVES_TO_A_PIECE == 0:
                    yield bytes(pipe.written)
                    pipe.written.clear()
            for name, text in self._texts.items():
                if text:
                    archive.writestr(name, text)
        yield bytes(pipe.written)


def restore(club: Club, file: Path) -> tuple[int, int]:
    """All of it or none, into a club that holds nothing. Returns how many matches and competitions it has."""
    if club.matches.latest() or club.competitions.rows() or club.store.setting("roster"):
        raise ChalkerError("that folder holds a club already; restore into a new one", reason="club-exists")
    place = printable(str(file))
    try:
        with zipfile.ZipFile(file) as archive, club.store.transaction():
            # Last come the settings, which name what the others hold.
            entries = sorted(archive.infolist(), key=lambda entry: entry.filename.endswith(SETTINGS))
            wanted = [each for each in entries if _SAVE.fullmatch(each.filename) or each.filename.endswith(SETTINGS)]
            if not wanted:
                raise SaveError("it holds no saves")
            for entry in wanted:
                place = printable(f"{file}, {entry.filename}")
                if entry.file_size > MAX_SAVE_SIZE:
                    raise SaveError(f"it is larger than the limit of {describe_size(MAX_SAVE_SIZE)}")
                _restore_file(club, entry.filename, archive.read(entry).decode("utf-8-sig"))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise SaveError(f"cannot restore {place}: it is cut short, damaged or not a backup") from None
    except (ChalkerError, OSError) as problem:
        raise SaveError(
            f"cannot restore {place}: {reason(problem) if isinstance(problem, OSError) else problem}"
        ) from None
    return club.store.rows("SELECT count(*) FROM matches")[0][0], len(club.competitions.rows())


def _restore_file(club: Club, name: str, text: str) -> None:
    if name.endswith(ROSTER):
        return club.set_roster(_DESK, {"text": text})
    data, _ = split_document(text)
    if name.endswith(SETTINGS) and isinstance(data, dict):
        _restore_settings(club, data)
    elif is_ours(data) and data.get("family") == FAMILY:
        club.competitions.add(text)
    else:
        _restore_match(club, text)
    return None


def _restore_match(club: Club, text: str) -> None:
    match = Match.loads(text, presets=club.own_files)
    save = session_of(match).save()
    # The very lines that its board has, so that the board can go on with it.
    lines = re.sub(r'^\{"records":\d+,', "{", text).splitlines(keepends=True)
    if not all(map(checking.is_line, lines)) or not lines[0].startswith('{"format":'):
        lines = [match.dumps()]
    if row := club.matches.find(match.id):
        if compare(save, session_of(club.matches.replayed(row)).save()) in ("same", "behind"):
            return
        match = match.copy()  # Both are kept.
        lines = [match.dumps()]
    last_played = max((entry.at or 0 for entry in save.entries), default=time.time())
    club.matches.insert(match, lines, min(last_played, time.time()))


def _restore_settings(club: Club, settings: Json) -> None:
    club.set_club(_DESK, settings)
    for id in field(settings, "on", list):
        club.competitions.set_on(str(id), True)
    for id, note in field(settings, "notes", dict).items():
        club.matches.set_note(id, str(note))
    shown = field(settings, "on_boards", dict)
    for board in club.boards():
        if board.id in shown:
            club.matches.give(club.matches.known(str(shown[board.id]))["id"], board.id, None)
