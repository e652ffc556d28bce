"""The table file: a prefix, a JSON header, the values, and the solver's own marks. See docs/solve.md."""

import json
import mmap
import os
import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from chalker.analysis.solving.identity import differences
from chalker.analysis.solving.job import Accuracy
from chalker.core.errors import ChalkerError
from chalker.core.rules import Json
from chalker.core.text import printable, reason
from chalker.disk import sync_to_disk

MAGIC = b"CHALKER TABLE\r\n\x1a"
VERSION = 1
_PREFIX = struct.Struct("<16sIII")
"""The magic, the version, the header's length and its CRC-32."""
_PAGE = 4096
_ROOM_TO_FINISH = 100
_LONGEST_HEADER = 1 << 22
_DTYPES = ("<f4", "<f8")

Values = NDArray[Any]


class Header(NamedTuple):
    game: str
    rules: Json
    layout: str
    states: int
    dtype: str
    values: int
    marks: int
    finished: bool = False
    error: float = 1.0
    draws: bool = False
    checksum: int = 0
    """CRC-32 of all that follows the header."""

    @property
    def body_size(self) -> int:
        return self.values * np.dtype(self.dtype).itemsize + 8 * self.marks


class Table(NamedTuple):
    header: Header
    values: Values


def read_table(path: Path) -> Table:
    """Check the whole file, and map it."""
    with _reporting("read", path):
        if not path.exists() and draft_path(path).exists():
            raise _refusal(path, "is unfinished; run the same `chalker solve` again to resume it")
        with _open(path, os.O_RDONLY) as file:
            header, offset = _read_header(file, path)
            if not header.finished:
                raise _refusal(path, "is unfinished; run the same `chalker solve` again to resume it")
            size, expected = os.fstat(file.fileno()).st_size, offset + header.body_size
            if size != expected:
                raise _damaged(path, f"it has {size:,} bytes and should have {expected:,}")
            if _checksum(file, offset) != header.checksum:
                raise _damaged(path, "its values do not match their checksum")
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return Table(header, np.frombuffer(mapped, header.dtype, header.values, offset))


def draft_path(path: Path) -> Path:
    return path.with_name(path.name + ".part")


class Draft:
    """A table being solved, in memory."""

    values: Values
    marks: NDArray[np.uint64]
    """What a solver needs in order to resume. All zero at first, like the values."""
    begun: Header | None = None
    """The header of work that an earlier run left."""

    def lay_out(self, header: Header) -> None:
        self._header = header
        self.values, self.marks = np.zeros(header.values, header.dtype), np.zeros(header.marks, np.uint64)

    def discard(self) -> None:
        self.begun = None
        del self.values, self.marks

    def finish(self, accuracy: Accuracy) -> Table:
        return Table(self._header._replace(finished=True, error=accuracy.error, draws=accuracy.draws), self.values)


class FileDraft(Draft):
    """A table being solved in a mapped file, so whatever has been worked out outlives the process."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path, self._file = path, file
        self._offset = 0

    def take_over(self, rules: Json) -> None:
        """Keep what the file holds, if anything."""
        draft = draft_path(self._path)
        if os.fstat(self._file.fileno()).st_size:
            self.begun, self._offset = _read_header(self._file, draft)
            if differing := differences(self.begun.rules, rules):
                raise _refusal(draft, f"is an unfinished table for other rules ({differing}); use another name")

    def lay_out(self, header: Header) -> None:
        self._header, file = header, self._file
        with _reporting("write", self._path):
            intact = os.fstat(file.fileno()).st_size == self._offset + header.body_size
            if not (intact and self.begun and self.begun._replace(game=header.game) == header):
                self.begun = None
                self._start_afresh()
            self._header = self.begun or header
            self._mapped = mmap.mmap(file.fileno(), 0)
        self.values = np.frombuffer(self._mapped, header.dtype, header.values, self._offset)
        self.marks = np.frombuffer(self._mapped, "<u8", header.marks, self._offset + self.values.nbytes)

    def _start_afresh(self) -> None:
        file = self._file
        self._offset = -(-(_PREFIX.size + len(_encode(self._header)) + _ROOM_TO_FINISH) // _PAGE) * _PAGE
        size = self._offset + self._header.body_size
        file.truncate(0)
        try:
            self._write_header(self._header)
            # Writing through a map to a full disk would kill the process, so claim the space now.
            if sys.platform == "linux":
                os.posix_fallocate(file.fileno(), 0, size)
            else:
                while (missing := size - file.tell()) > 0:
                    file.write(bytes(min(missing, 1 << 22)))
        except OSError:
            file.truncate(0)
            raise

    def discard(self) -> None:
        self._unmap()
        self._file.truncate(0)

    def _unmap(self) -> None:
        super().discard()
        del self._mapped

    def _write_header(self, header: Header) -> None:
        text = _encode(header).ljust(self._offset - _PREFIX.size)
        self._file.seek(0)
        self._file.write(_PREFIX.pack(MAGIC, VERSION, len(text), zlib.crc32(text)) + text)

    def finish(self, accuracy: Accuracy) -> Table:
        header = super().finish(accuracy).header
        with _reporting("write", self._path):
            self._mapped.flush()
            self._unmap()
            self._write_header(header._replace(checksum=_checksum(self._file, self._offset)))
            sync_to_disk(self._file.fileno())
            _release(self._file)
            draft_path(self._path).replace(self._path)
        return read_table(self._path)


@contextmanager
def drafting(path: Path | None, rules: Json, *, resume: bool) -> Iterator[Draft]:
    if path is None:
        yield Draft()
        return
    with _reporting("write", path):
        _require_file(path)
        file = _open(draft_path(path), os.O_RDWR | os.O_CREAT)
    with file:
        _lock(file, path)
        draft = FileDraft(path, file)
        try:
            if resume:
                draft.take_over(rules)
            yield draft
        finally:
            if not file.closed and os.fstat(file.fileno()).st_size == 0:
                _release(file)
                draft_path(path).unlink(missing_ok=True)


def _release(file: BinaryIO) -> None:
    """Windows can neither rename nor delete an open file. Elsewhere it stays open, to keep its lock."""
    if sys.platform == "win32":
        file.close()


def _require_file(path: Path) -> None:
    """A folder, pipe or device must be neither read nor replaced."""
    if path.exists() and not path.is_file():
        raise _refusal(path, "is not a file")


def _open(path: Path, flags: int) -> BinaryIO:
    _require_file(path)
    descriptor = os.open(path, flags | getattr(os, "O_BINARY", 0), 0o666)
    return os.fdopen(descriptor, "rb" if flags == os.O_RDONLY else "r+b", buffering=0)


def _lock(file: BinaryIO, path: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise _refusal(path, "is being solved by another process") from None
        except OSError:
            pass  # Some network drives have no locks.


def _encode(header: Header) -> bytes:
    return json.dumps(header._asdict(), separators=(",", ":")).encode()


def _read_header(file: BinaryIO, path: Path) -> tuple[Header, int]:
    """The header, and where the values start."""
    prefix = file.read(_PREFIX.size)
    if not prefix.startswith(MAGIC):
        raise _refusal(path, "is not a table written by `chalker solve`")
    if len(prefix) < _PREFIX.size:
        raise _damaged(path, "it is cut short")
    _, version, length, checksum = _PREFIX.unpack(prefix)
    if version > VERSION:
        raise _refusal(path, f"is from a newer release (format {version}; this one reads {VERSION}); upgrade Chalker")
    text = file.read(min(length, _LONGEST_HEADER))
    header = _decode(text) if version == VERSION and len(text) == length and zlib.crc32(text) == checksum else None
    if header is None:
        raise _damaged(path, "its header cannot be read")
    return header, _PREFIX.size + length


def _decode(text: bytes) -> Header | None:
    try:
        header = Header(**json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return None
    typed = list(map(type, header)) == [get_origin(kind) or kind for kind in get_type_hints(Header).values()]
    return header if typed and header.dtype in _DTYPES and min(header.values, header.marks) >= 0 else None


def _checksum(file: BinaryIO, offset: int) -> int:
    file.seek(offset)
    checksum = 0
    while block := file.read(1 << 20):
        checksum = zlib.crc32(block, checksum)
    return checksum


@contextmanager
def _reporting(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as problem:
        raise ChalkerError(f"cannot {doing} {printable(str(path))}: {reason(problem)}", code="bad-table") from None


def _refusal(path: Path, why: str) -> ChalkerError:
    return ChalkerError(f"{printable(str(path))} {why}", code="bad-table")


def _damaged(path: Path, how: str) -> ChalkerError:
    return _refusal(path, f"is damaged: {how}. Solve the game again, with --force")
