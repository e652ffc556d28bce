"""The same chunks on a Dask cluster. Dask plays a lost worker's chunks again, and they come out the same."""

import pickle
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any

from distributed import Client

from chalker._version import __version__
from chalker.analysis.simulation.chunks import Played, new_runner, play_chunk
from chalker.analysis.simulation.job import Job, Runner
from chalker.core.errors import ChalkerError
from chalker.core.text import printable, quote

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 60
"""How long the cluster may be without a worker."""
_CENSUS_SECONDS = 1
_RUNNERS_KEPT = 4

_runners: dict[str, Runner] = {}
_runners_lock = Lock()


def _play_on_worker(job: Job, first_game: int, games: int) -> Played:
    if job.version != __version__:
        raise ChalkerError(f"a worker has Chalker {__version__}, and this is {job.version}: they must be the same")
    with _runners_lock:
        if job.token not in _runners:
            if len(_runners) == _RUNNERS_KEPT:
                del _runners[next(iter(_runners))]
            _runners[job.token] = new_runner(job)
        runner = _runners[job.token]
    return play_chunk(runner, first_game, games)


class Cluster:
    chunk_seconds = 0.5

    def __init__(self, address: str, workers: int | None) -> None:
        self._address, self._workers = address, workers
        self._threads: dict[str, int] = {}
        self._counted_at, self._staffed_at = -float("inf"), time.monotonic()
        self._job: Any = None
        self._closed = False
        with self._explained("cannot reach"):
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)

    def prepare(self, job: Job) -> None:
        while not self._census():
            time.sleep(_CENSUS_SECONDS / 4)
        self._job = job if job.solution is None else self._send(job)
        warm_ups = [self._submit(0, 0, workers=[worker], allow_other_workers=True) for worker in self._threads]
        while not all(warm_up.done() for warm_up in warm_ups):
            self._census()
            time.sleep(0.02)
        for warm_up in warm_ups:
            warm_up.result()

    def _send(self, job: Job) -> Any:
        """A table is too large to go with every chunk. As a task's result it goes once, and outlives any worker."""
        with self._explained("cannot send the table to"), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(pickle.loads, pickle.dumps(job), pure=False)

    def slots(self) -> int:
        threads = max(1, self._census())
        return self._workers or 2 * threads

    def submit(self, first_game: int, games: int) -> Future[Played]:
        return self._submit(first_game, games)

    def _submit(self, first_game: int, games: int, **placement: Any) -> Future[Played]:
        outcome: Future[Played] = Future()

        def settle(task: Any) -> None:
            try:
                with self._explained("the games failed on"):
                    outcome.set_result(self._fetch(task))
            except ChalkerError as problem:
                outcome.set_exception(problem)

        with self._explained("cannot send the games to"):
            task = self._client.submit(_play_on_worker, self._job, first_game, games, pure=False, **placement)
        task.add_done_callback(settle)
        return outcome

    def _fetch(self, task: Any) -> Played:
        """Dask runs the callbacks of all clients on one thread, which must not wait on a client that has closed."""
        while not self._closed:
            with suppress(TimeoutError):
                played: Played = task.result(timeout=_CENSUS_SECONDS)
                return played
        raise ChalkerError("the run was stopped", code="cluster")

    def _census(self) -> int:
        """The cluster's threads, counted now and then: workers come and go."""
        now = time.monotonic()
        if now - self._counted_at >= _CENSUS_SECONDS:
            with self._explained("lost"):
                self._threads, self._counted_at = self._client.nthreads(), now
            if self._threads:
                self._staffed_at = now
            elif now - self._staffed_at > PATIENCE_SECONDS:
                raise ChalkerError(
                    f"the Dask cluster at {quote(self._address)} has had no worker for {PATIENCE_SECONDS} seconds",
                    code="cluster",
                )
        return sum(self._threads.values())

    @contextmanager
    def _explained(self, failure: str) -> Iterator[None]:
        try:
            yield
        except ChalkerError:
            raise
        except Exception as problem:
            cause = printable(str(problem).strip().partition("\n")[0][:300] or type(problem).__name__)
            message = f"{failure} the Dask cluster at {quote(self._address)}: {cause}"
            raise ChalkerError(message, code="cluster") from problem

    def close(self) -> None:
        self._closed = True
        self._client.close(timeout=2)
