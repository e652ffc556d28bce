"""The one thread that touches the club, so that neither the engine nor the disk holds up the sockets."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from chalker.host.club import Club
from chalker.host.hub import Hub
from chalker.host.updates import Updates

T = TypeVar("T")

BEAT_SECONDS = 5
_BEATS_TO_A_REFRESH = 60


class Worker:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.hub = Hub(lambda caller: club.keys.caller(caller.key) is not None)
        self._updates = Updates(club)
        self._thread = ThreadPoolExecutor(1)
        self.hub.publish(self._updates.everything(), whole=True)

    async def read(self, task: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(task))

    async def change(self, task: Callable[[], T]) -> T:
        """All of it or none. Watchers and the caller hear of it only once it is on the disk."""
        loop, club = asyncio.get_running_loop(), self.club

        def run() -> T:
            club.tapped = None
            with club.store.transaction():
                answer = task()
            if not (board := club.tapped):
                club.keys.reload()
            parts = self._updates.of_board(board) if board else self._updates.everything()
            loop.call_soon_threadsafe(lambda: self.hub.publish(parts, whole=board is None))
            return answer

        return await self.read(run)

    async def keep_time(self) -> None:
        while True:
            for _ in range(_BEATS_TO_A_REFRESH):
                await asyncio.sleep(BEAT_SECONDS)
                self.hub.beat()
            try:
                await self.change(lambda: None)  # Last night's scores leave the screens.
            except Exception:
                logging.getLogger(__name__).exception("the screens could not be refreshed")

    def close(self) -> None:
        self._thread.shutdown()
        self.club.store.close()
