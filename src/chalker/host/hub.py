"""Pushing updates to the open sockets. A slow reader holds up nobody, and skips to the latest of each part."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from chalker.host.keys import Caller
from chalker.host.updates import Parts

REVOKED = 4401


class Watcher:
    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.welcome = socket, True
        self.unsent: dict[str, str] = {}
        self.due = asyncio.Event()

    async def send_updates(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's word for a socket that has closed.
            while await self.due.wait() and self.welcome:
                self.due.clear()
                texts, self.unsent = self.unsent.values(), {}
                await self.socket.send_text(f"[{','.join(texts)}]")
            await self.socket.close(REVOKED)


class Hub:
    def __init__(self, is_welcome: Callable[[Caller], bool]) -> None:
        self._is_welcome = is_welcome
        self._parts: Parts = {}
        self._watchers: dict[Caller, set[Watcher]] = {}
        """All screens share one key, so what they are due is worked out once."""

    def watching(self, caller: Caller) -> int:
        return len(self._watchers.get(caller, ()))

    async def serve(self, caller: Caller, socket: WebSocket) -> None:
        """Until the socket closes, or says anything: it has nothing to say."""
        watcher = Watcher(socket)
        watcher.welcome = self._is_welcome(caller)
        watcher.unsent = {name: part.text for name, part in self._parts.items() if part.is_for(caller)}
        watcher.due.set()
        self._watchers.setdefault(caller, set()).add(watcher)
        sending = asyncio.create_task(watcher.send_updates())
        try:
            await socket.receive()
        finally:
            self._watchers[caller].discard(watcher)
            if not self._watchers[caller]:
                del self._watchers[caller]
            sending.cancel()

    def publish(self, parts: Parts, *, whole: bool) -> None:
        """`whole` says that any other part has gone, and that keys may have been revoked."""
        changed = {name: part for name, part in parts.items() if self._parts.get(name) != part}
        gone = self._parts.keys() - parts.keys() if whole else set()
        self._parts = parts if whole else self._parts | parts
        for caller, watchers in self._watchers.items():
            texts = {name: part.text for name, part in changed.items() if part.is_for(caller)}
            welcome = not whole or self._is_welcome(caller)
            for watcher in watchers:
                for name in gone:
                    watcher.unsent.pop(name, None)
                watcher.unsent.update(texts)
                watcher.welcome &= welcome
                if texts or not welcome:
                    watcher.due.set()

    def beat(self) -> None:
        """A page cannot see a socket's pings, so it gets an empty list to show that the host is there."""
        for watchers in self._watchers.values():
            for watcher in watchers:
                watcher.due.set()
