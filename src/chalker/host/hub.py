"""Pushing updates to the open sockets. A slow reader holds up nobody, and skips to the latest of each part."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from chalker.host.keys import Caller
from chalker.host.updates import Parts

REVOKED = 4401


class Watcher:
    def __init__(self, caller: Caller, socket: WebSocket) -> None:
        self.caller, self.socket = caller, socket
        self.unsent: dict[str, str] = {}
        self.due = asyncio.Event()

    async def send_updates(self, is_welcome: Callable[[Caller], bool]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's word for a socket that has closed.
            while await self.due.wait() and is_welcome(self.caller):
                self.due.clear()
                texts, self.unsent = self.unsent.values(), {}
                await self.socket.send_text(f"[{','.join(texts)}]")
            await self.socket.close(REVOKED)


class Hub:
    def __init__(self, is_welcome: Callable[[Caller], bool]) -> None:
        self._is_welcome = is_welcome
        self._parts: Parts = {}
        self._watchers: set[Watcher] = set()

    def watching(self, caller: Caller) -> int:
        return sum(watcher.caller == caller for watcher in self._watchers)

    async def serve(self, caller: Caller, socket: WebSocket) -> None:
        """Until the socket closes, or says anything: it has nothing to say."""
        watcher = Watcher(caller, socket)
        watcher.unsent = {name: part.text for name, part in self._parts.items() if part.is_for(caller)}
        watcher.due.set()
        self._watchers.add(watcher)
        sending = asyncio.create_task(watcher.send_updates(self._is_welcome))
        try:
            await socket.receive()
        finally:
            self._watchers.discard(watcher)
            sending.cancel()

    def publish(self, parts: Parts, *, whole: bool) -> None:
        """`whole` says that any other part has gone, and that keys may have been revoked."""
        changed = {name: part for name, part in parts.items() if self._parts.get(name) != part}
        gone = self._parts.keys() - parts.keys() if whole else set()
        self._parts = parts if whole else self._parts | parts
        for watcher in self._watchers:
            for name in gone:
                watcher.unsent.pop(name, None)
            for name, part in changed.items():
                if part.is_for(watcher.caller):
                    watcher.unsent[name] = part.text
            if watcher.unsent or (whole and not self._is_welcome(watcher.caller)):
                watcher.due.set()

    def beat(self) -> None:
        """A page cannot see a socket's pings, so it gets an empty list to show that the host is there."""
        for watcher in self._watchers:
            watcher.due.set()
