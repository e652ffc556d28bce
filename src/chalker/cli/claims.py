"""Being the only process that writes a save, and leaving no lock or draft behind."""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from chalker import SaveError
from chalker.cli.files import DRAFTS, cannot_save
from chalker.folders import saves_folder

_PATIENCE = 0.2
"""Seconds to wait for a process that is only tidying up."""
_STALE_AFTER = 60


@contextlib.contextmanager
def claim(file: Path, *, new: bool, patience: float = _PATIENCE) -> Iterator[None]:
    """Be the only process that writes this save. The system releases the claim if the process dies."""
    real = Path(os.path.realpath(file))
    with contextlib.ExitStack() as held:
        held.enter_context(_exiting_when_terminated())
        try:
            real.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(_locked(real.with_name(f".{real.name}.lock"), patience))
        except Timeout:
            raise SaveError(f"{file} is being played in another window; quit that one first", code="in-use") from None
        except OSError as problem:
            raise cannot_save(file, problem) from None
        if new and real.exists():
            message = f"{file} exists already; choose another name, or go on with `chalker resume`"
            raise SaveError(message, reason="save-exists")
        _clear_leftovers(real.parent)
        yield


@contextlib.contextmanager
def _locked(path: Path, patience: float) -> Iterator[None]:
    if sys.platform == "win32":  # There filelock deletes the file itself.
        with FileLock(path, timeout=patience):
            yield
        return
    while True:
        # The last holder deletes the file, so a lock counts only if the same file was there before and after.
        with path.open("ab") as before, FileLock(path, timeout=patience):
            if _is_at(path, before.fileno()):
                try:
                    yield
                finally:
                    with contextlib.suppress(OSError):
                        path.unlink()
                return


def _is_at(path: Path, descriptor: int) -> bool:
    try:
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except FileNotFoundError:
        return False


def _clear_leftovers(folder: Path) -> None:
    """What killed processes left. Outside our own folder, a lock file may be another program's."""
    is_ours = folder == Path(os.path.realpath(saves_folder()))
    for file in [*folder.glob(DRAFTS), *(folder.glob(".*.json.lock") if is_ours else ())]:
        with contextlib.suppress(OSError):  # Timeout is one.
            if time.time() - file.stat().st_mtime < _STALE_AFTER:
                continue
            if file.suffix == ".lock":
                with _locked(file, 0):
                    pass
            else:
                file.unlink()


@contextlib.contextmanager
def _exiting_when_terminated() -> Iterator[None]:
    """Closing the window or shutting down then tidies up as quitting does."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    with contextlib.ExitStack() as restore:
        for number in numbers:
            if signal.getsignal(number) is signal.SIG_DFL:
                with contextlib.suppress(ValueError):  # Only the main thread may.
                    signal.signal(number, lambda number, _: sys.exit(128 + number))
                    restore.callback(signal.signal, number, signal.SIG_DFL)
        yield
