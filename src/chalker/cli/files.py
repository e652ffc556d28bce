"""Users' files: `-` is a standard stream, and a crash or a full disk leaves the old file or the new one."""

import contextlib
import os
import secrets
import shutil
import sys
from pathlib import Path

from chalker import ChalkerError, SaveError
from chalker.cli.outputs import protect
from chalker.core.text import decode, describe_size, read_text, reason
from chalker.disk import sync_to_disk

DRAFTS = ".chalker-*.tmp"


def read_input(path: Path, limit: int) -> str:
    if str(path) != "-":
        return read_text(path, limit)
    if sys.__stdin__ is None:
        raise ChalkerError("standard input is closed; name a file instead")
    data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise ChalkerError(f"standard input is larger than the limit of {describe_size(limit)}")
    return decode(data)


def replace_file(path: Path, data: bytes) -> None:
    """Put `data` at `path` in one step, and wait until it is on the disk. Raises OSError."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(DRAFTS.replace("*", secrets.token_hex(6)))
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            sync_to_disk(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows and some network drives cannot sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync_to_disk(folder)
        finally:
            os.close(folder)


def cannot_save(file: Path, problem: OSError) -> SaveError:
    return SaveError(f"cannot save to {file}: {reason(problem)}", code="not-saved")


def write_output(path: Path, content: str | bytes, encoding: str = "utf-8") -> None:
    """Write an export. `encoding` is for files; standard output is always plain UTF-8."""
    piped = str(path) == "-"
    data = content.encode("utf-8" if piped else encoding) if isinstance(content, str) else content
    if piped:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            protect(path)
            replace_file(path, data)
    except OSError as problem:
        raise ChalkerError(f"cannot write {path}: {reason(problem)}") from None
