"""What both solvers share: the check for room, progress and threads."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import log10
from threading import Event
from typing import NamedTuple

from chalker.core.errors import ChalkerError

Progress = Callable[[str, float], None]
"""Told the stage, and the fraction of it that is done."""


class Accuracy(NamedTuple):
    error: float
    draws: bool
    """Somewhere the seats' chances do not add up to 1."""


@dataclass
class Job:
    game: str
    workers: int
    memory: int
    report: Progress
    stopping: Event = field(default_factory=Event)
    compile_seconds: float = 0.0
    caveat: str = ""
    """Opens the reason for a refusal."""

    def require_room(self, positions: int, size: int, *, or_more: bool = False) -> None:
        if size > self.memory:
            raise self.too_large(
                f"it has about {_roughly(positions)} positions and needs {_describe_bytes(size)} of memory"
                f"{' or more' * or_more}, "
                f"where {_describe_bytes(self.memory)} is available. Try fewer pieces"
            )

    def too_large(self, why: str) -> ChalkerError:
        return ChalkerError(f"{self.game} is too large to solve: {self.caveat}{why}", code="too-large")

    @contextmanager
    def compiling(self) -> Iterator[None]:
        self.report("Compiling", 0)
        began = time.perf_counter()
        yield
        self.compile_seconds += time.perf_counter() - began

    @contextmanager
    def threads(self) -> Iterator[ThreadPoolExecutor]:
        """A pool that drops its queue, and asks running work to stop, on an error or Ctrl-C."""
        self.stopping.clear()
        pool = ThreadPoolExecutor(self.workers)
        try:
            yield pool
        finally:
            self.stopping.set()
            pool.shutdown(cancel_futures=True)


def _describe_bytes(size: int) -> str:
    if size >= 10**15:
        return f"{_roughly(size // 10**12)} TB"
    for unit, name in ((10**12, "TB"), (10**9, "GB"), (10**6, "MB")):
        if size >= unit:
            return f"{size / unit:.1f} {name}"
    return f"{size / 1000:.1f} kB"


def _roughly(number: int) -> str:
    digits = int(log10(max(number, 1)))
    return f"{round(number, min(0, 2 - digits)):,}" if digits < 15 else f"10^{digits}"
