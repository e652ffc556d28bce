"""Pushing updates to the open sockets. A slow reader holds up nobody, and skips to the latest of each part.

A message is framed once and written straight to each socket. Sending through ASGI costs several times as much for each.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.frames import Frame, Opcode

from chalker.host.keys import Caller
from chalker.host.updates import Part, Parts

REVOKED = 4401
_MOST_UNREAD_BYTES = 1 << 16
_SECONDS_TO_CATCH_UP = 0.1
_NOTHING: Parts = {}


class Watcher:
    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self.transport = transport
        self.seen = _NOTHING
        """The hub's parts as they were when it was last told."""
        self.revoked = asyncio.Event()

    @property
    def is_leaving(self) -> bool:
        return self.revoked.is_set() or self.transport.is_closing()

    @property
    def can_take_more(self) -> bool:
        return self.transport.get_write_buffer_size() < _MOST_UNREAD_BYTES


class Hub:
    def __init__(self, is_welcome: Callable[[Caller], bool]) -> None:
        self._is_welcome = is_welcome
        self._parts = _NOTHING
        self._watchers: dict[Caller, set[Watcher]] = {}
        """All screens share one key, so what they are due is worked out once."""
        self._telling: asyncio.TimerHandle | None = None

    def watching(self, caller: Caller) -> int:
        return len(self._watchers.get(caller, ()))

    async def serve(self, caller: Caller, socket: WebSocket) -> None:
        """Until its key is revoked, or the socket closes or says anything: it has nothing to say."""
        watcher = Watcher(socket.state.transport)
        self._watchers.setdefault(caller, set()).add(watcher)
        if not self._is_welcome(caller):
            watcher.revoked.set()
        self._tell_soon()
        ends = [asyncio.ensure_future(each) for each in (socket.receive(), watcher.revoked.wait())]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._watchers[caller].discard(watcher)
            if not self._watchers[caller]:
                del self._watchers[caller]
            for end in ends:
                end.cancel()
        if watcher.revoked.is_set():
            with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's word for a socket that has closed.
                await socket.close(REVOKED)

    def publish(self, parts: Parts, *, whole: bool) -> None:
        """`whole` says that any other part has gone, and that keys may have been revoked."""
        self._parts = parts if whole else self._parts | parts
        for caller, watchers in self._watchers.items() if whole else ():
            for watcher in () if self._is_welcome(caller) else watchers:
                watcher.revoked.set()
        if self._watchers:
            self._tell_soon()

    def beat(self) -> None:
        """A page cannot see a socket's pings, so it gets an empty list to show that the host is there."""
        empty = _framed([])
        for watchers in self._watchers.values():
            for watcher in watchers:
                if watcher.can_take_more and watcher.seen is not _NOTHING and not watcher.is_leaving:
                    watcher.transport.write(empty)

    def _tell_soon(self, seconds: float = 0) -> None:
        """All that is published meanwhile goes in one message."""
        loop = asyncio.get_running_loop()
        if self._telling is None or self._telling.when() > loop.time() + seconds:
            if self._telling:
                self._telling.cancel()
            self._telling = loop.call_later(seconds, self._tell)

    def _tell(self) -> None:
        parts, self._telling = self._parts, None
        news: dict[int, tuple[Parts, list[Part]]] = {}
        for caller, watchers in self._watchers.items():
            messages: dict[int, bytes] = {}
            for watcher in watchers:
                if (seen := watcher.seen) is parts or watcher.is_leaving:
                    continue
                if not watcher.can_take_more:
                    self._tell_soon(_SECONDS_TO_CATCH_UP)
                    continue
                if id(seen) not in news:
                    news[id(seen)] = seen, _news(seen, parts)  # Keeping it keeps its id from being used again.
                if id(seen) not in messages:
                    texts = [part.text for part in news[id(seen)][1] if part.is_for(caller)]
                    messages[id(seen)] = _framed(texts) if texts else b""
                watcher.transport.write(messages[id(seen)])
                watcher.seen = parts


def _news(seen: Parts, parts: Parts) -> list[Part]:
    return [part.after(old) for name, part in parts.items() if (old := seen.get(name)) is None or old.text != part.text]


def _framed(texts: list[str]) -> bytes:
    return Frame(Opcode.TEXT, f"[{','.join(texts)}]".encode()).serialize(mask=False)
