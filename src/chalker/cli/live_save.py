"""A save that is written as the match is played."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from chalker import SaveError
from chalker.cli.files import cannot_save, replace_file
from chalker.core.session import Session
from chalker.disk import sync_to_disk

_LONGEST_JOURNAL = 2 << 20  # Folded in at this size, which keeps any match well inside the limits of a save.


def write_save(file: Path, session: Session[Any]) -> None:
    try:
        replace_file(file, session.save().dumps().encode())
    except OSError as problem:
        raise cannot_save(file, problem) from None


@contextlib.contextmanager
def saving(file: Path, session: Session[Any]) -> Iterator[None]:
    """Put each change on the disk before it takes effect. The caller holds the `claim`."""
    journal = _Journal(file, session)
    session.keep_journal(journal.append)
    try:
        yield
    finally:
        journal.close()
    # The file is whole already. This only folds the journal in, to leave one plain JSON document.
    with contextlib.suppress(SaveError):
        write_save(file, session)


class _Journal:
    def __init__(self, file: Path, session: Session[Any]) -> None:
        self._file, self._session = file, session
        self._stream: BinaryIO | None = None
        self._size = self._fold_at = 0
        self._start_afresh()

    def append(self, record: str) -> None:
        data = record.encode()
        try:
            stream = self._ready_for(len(data))
            unwritten = memoryview(data)
            while unwritten:
                unwritten = unwritten[stream.write(unwritten) :]
            sync_to_disk(stream.fileno())
        except OSError as problem:
            self._drop_unacknowledged()
            raise cannot_save(self._file, problem) from None
        self._size += len(data)

    def _ready_for(self, more: int) -> BinaryIO:
        if self._stream and self._size + more <= self._fold_at and self._is_still_the_file(self._stream):
            return self._stream
        return self._start_afresh()

    def _is_still_the_file(self, stream: BinaryIO) -> bool:
        """False once the save was moved, deleted or replaced, or holds bytes that were never acknowledged."""
        ours = os.fstat(stream.fileno())
        return ours.st_size == self._size and self._file.exists() and os.path.samestat(ours, self._file.stat())

    def _start_afresh(self) -> BinaryIO:
        self.close()
        write_save(self._file, self._session)
        self._stream = self._file.open("ab", buffering=0)
        self._size = self._stream.seek(0, os.SEEK_END)
        self._fold_at = self._size + _LONGEST_JOURNAL
        return self._stream

    def _drop_unacknowledged(self) -> None:
        if self._stream:
            with contextlib.suppress(OSError):
                self._stream.truncate(self._size)

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None
