"""Writing files so that a crash or a full disk leaves either the old one or the new one."""

import contextlib
import os
import secrets
import shutil
import sys
from pathlib import Path

from chalker import ChalkerError
from chalker.core.text import reason


def replace_file(path: Path, data: bytes) -> None:
    """Put `data` at `path` in one step, and wait until it is on the disk. Raises OSError."""
    path = path.resolve()
    draft = path.with_name(f".chalker-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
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
            os.fsync(folder)
        finally:
            os.close(folder)


def write_output(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Write an export to a file, or to standard output for `-`."""
    if str(path) == "-":
        sys.stdout.write(text)
        return
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode(encoding))  # A pipe or a device must not be replaced.
        else:
            replace_file(path, text.encode(encoding))
    except OSError as problem:
        raise ChalkerError(f"cannot write {path}: {reason(problem)}") from None
