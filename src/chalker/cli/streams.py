"""Standard streams that are closed, full, or cannot spell a name."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def standard_streams() -> Iterator[None]:
    """Stand in for any that is closed, and raise OSError here, not at exit, if the output could not be written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            # This also takes the free descriptor, which a save would otherwise get, along with any stray output.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name that the terminal cannot spell is no reason to stop.
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as problem:
            silence(sys.stdout.fileno())
            if isinstance(problem, BrokenPipeError):  # The reader has seen enough, as with `| head`.
                sys.exit(1)
            raise


def silence(descriptor: int) -> None:
    """Drop what is still to be written there, or Python tries again at exit and reports the failure."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), descriptor)
