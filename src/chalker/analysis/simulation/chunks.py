"""Shares a job's games out in chunks, to threads here or to a cluster."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import NamedTuple, Protocol

from chalker.analysis.simulation.job import Job, Runner, Tally

_LARGEST_CHUNK = 250_000
_FASTEST_GROWTH = 16
_POLL_SECONDS = 0.2


class Played(NamedTuple):
    tally: Tally
    seconds: float


class Pool(Protocol):
    chunk_seconds: float
    """How long a chunk should take: enough to hide the cost of handing it out."""

    def prepare(self, job: Job) -> None:
        """Compile. The job is then the one that `submit` plays."""

    def slots(self) -> int:
        """How many chunks to keep in flight."""

    def submit(self, first_game: int, games: int) -> Future[Played]: ...

    def close(self) -> None: ...


def new_runner(job: Job) -> Runner:
    if job.is_native:
        from chalker.analysis.simulation.native_runner import NativeRunner

        return NativeRunner(job)
    from chalker.analysis.simulation.plain_runner import PlainRunner

    return PlainRunner(job)


def play_chunk(runner: Runner, first_game: int, games: int) -> Played:
    began = time.perf_counter()
    return Played(runner.play(first_game, games), time.perf_counter() - began)


def play_all(pool: Pool, games: int, report: Callable[[int], None]) -> Played:
    """Chunks grow to suit the speed of play, and shrink at the end. No result depends on where they are cut."""
    began, total = time.perf_counter(), Tally()
    sizes: dict[Future[Played], int] = {}
    handed_out, done, size = 0, 0, 1
    while done < games:
        slots = pool.slots()
        while handed_out < games and len(sizes) < slots:
            chunk = min(size, -(-(games - handed_out) // slots))
            sizes[pool.submit(handed_out, chunk)] = chunk
            handed_out += chunk
        for future in wait(sizes, _POLL_SECONDS, FIRST_COMPLETED).done:
            played, chunk = future.result(), sizes.pop(future)
            total.add(played.tally)
            done += chunk
            fitting = int(chunk * pool.chunk_seconds / max(played.seconds, 1e-6))
            size = max(1, min(fitting, size * _FASTEST_GROWTH, _LARGEST_CHUNK))
            report(done)
    return Played(total, time.perf_counter() - began)


class Threads:
    """Native code releases the GIL, so threads use every core and share one compilation."""

    chunk_seconds = 0.1

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._executor = ThreadPoolExecutor(workers, thread_name_prefix="chalker-simulate")
        self._runner: Runner | None = None
        self._is_native = True

    def prepare(self, job: Job) -> None:
        self._runner, self._is_native = new_runner(job), job.is_native

    def slots(self) -> int:
        return 2 * self._workers if self._is_native else 1

    def submit(self, first_game: int, games: int) -> Future[Played]:
        assert self._runner is not None
        if self._is_native:
            return self._executor.submit(play_chunk, self._runner, first_game, games)
        # A user's policy need not be thread-safe, and in the caller's thread Ctrl-C can interrupt it.
        future: Future[Played] = Future()
        future.set_result(play_chunk(self._runner, first_game, games))
        return future

    def close(self) -> None:
        if self._runner:
            self._runner.stop()
        self._executor.shutdown(cancel_futures=True)
