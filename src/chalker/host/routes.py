"""Every route, and who may use it. docs/host-protocol.md describes them."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from chalker.core.errors import ChalkerError
from chalker.core.json_reader import split_document
from chalker.core.rules import Json
from chalker.core.text import describe_size
from chalker.host import limits
from chalker.host.backup import Backup
from chalker.host.boards import Board
from chalker.host.club import Club
from chalker.host.guard import Guard
from chalker.host.keys import Caller
from chalker.host.links import link_cards
from chalker.host.pages import SAFETY_HEADERS, Pages
from chalker.host.protocol import LinkCard, Role
from chalker.host.refusal import Refused, body_of, status_of
from chalker.host.worker import Worker

_PRIVATE = {**SAFETY_HEADERS, "Cache-Control": "no-store"}
_METHODS = ["GET", "POST", "PUT", "DELETE", "PATCH", "OPTIONS"]
_SUBPROTOCOL = "chalker"
_CLOSE_CODES_FROM = 4000
_log = logging.getLogger(__name__)

Endpoint = Callable[[Request], Awaitable[Response]]


class Door(NamedTuple):
    method: str
    path: str
    roles: tuple[Role, ...]
    action: Callable[..., object]


class Host:
    """`site` is the address that the links lead to."""

    def __init__(self, worker: Worker, guard: Guard, files: Mapping[str, bytes], site: str) -> None:
        self._worker, self._guard, self._pages, self._site = worker, guard, Pages(files), site
        self._turns = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._last_trouble = ""

    def _doors(self) -> list[Door]:
        return [
            Door("GET", "/api/boards", ("board",), Club.list_boards),
            Door("POST", "/api/boards/{board}/claim", ("board",), Club.claim_board),
            Door("DELETE", "/api/boards/{board}/device", ("desk", "device"), Club.free_board),
            Door("DELETE", "/api/boards/{board}/match", ("desk",), Club.clear_board),
            Door("POST", "/api/matches/{id}/records", ("device",), Club.take_records),
            Door("GET", "/api/matches", ("desk",), Club.list_matches),
            Door("GET", "/api/matches/{id}", ("desk", "device"), Club.copy_match),
            Door("POST", "/api/matches/{id}/hand-over", ("desk",), Club.hand_over),
            Door("POST", "/api/matches/{id}/record", ("desk",), Club.record_match),
            Door("POST", "/api/competitions", ("desk",), Club.add_competition),
            Door("GET", "/api/competitions/{id}", ("desk",), Club.copy_competition),
            Door("PUT", "/api/competitions/{id}", ("desk",), Club.show_competition),
            Door("POST", "/api/competitions/{id}/calls/{call}", ("desk",), Club.call_competition),
            Door("POST", "/api/competitions/{id}/start", ("desk",), Club.start_fixture),
            Door("PUT", "/api/roster", ("desk",), Club.set_roster),
            Door("PUT", "/api/club", ("desk",), Club.set_club),
            Door("GET", "/api/links", ("desk",), self._links),
            Door("POST", "/api/links/{link}/revoke", ("desk",), self._revoke_link),
        ]

    def application(self) -> Starlette:
        routes = [
            *(Route(door.path, self._answering(self._opening(door)), methods=[door.method]) for door in self._doors()),
            Route("/api/backup", self._answering(self._backup)),
            WebSocketRoute("/api/watch", self._watch),
            Route("/{name:path}", self._answering(self._page), methods=_METHODS),
        ]
        return Starlette(routes=routes, lifespan=self._lifespan)

    @asynccontextmanager
    async def _lifespan(self, application: Starlette) -> AsyncIterator[None]:
        clock = asyncio.create_task(self._worker.keep_time())
        yield
        clock.cancel()

    def _answering(self, endpoint: Endpoint) -> Endpoint:
        async def answer(request: Request) -> Response:
            refusal: ChalkerError
            try:
                return await endpoint(request)
            except ChalkerError as problem:
                refusal = problem
            except ClientDisconnect:
                refusal = Refused("bad-request", "the request was cut short")
            except Exception:  # A user's rule set can raise anything, and the host must outlive it.
                _log.exception("a request failed, and changed nothing")
                refusal = Refused("fault", "the host met a fault; its terminal has the details")
            if refusal.reason == "not-stored" and self._last_trouble != str(refusal):
                self._last_trouble = str(refusal)
                _log.warning("%s. Boards keep their records, and send them when it can.", refusal)
            return _json(body_of(refusal), status_of(refusal))

        return answer

    def _opening(self, door: Door) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            caller = self._guard.admit(request, _key_of(request), door.roles)
            text = await self._read(request, caller)
            seconds = 0.0

            def task() -> object:
                nonlocal seconds
                start = time.thread_time()
                try:
                    self._guard.caller(caller.key)  # It may have been revoked while it waited.
                    return door.action(self._worker.club, caller, _parse(text), **request.path_params)
                finally:
                    seconds = time.thread_time() - start

            try:
                # One request of each key at a time, so that no device can fill the worker's queue.
                async with self._turns[caller.key]:
                    answer = await (self._worker.read if door.method == "GET" else self._worker.change)(task)
            finally:
                self._guard.charge(request, caller, seconds * limits.REQUESTS_WORTH_A_SECOND)
            return _json({} if answer is None else answer)

        return endpoint

    async def _read(self, request: Request, caller: Caller) -> bytes:
        limit = limits.DESK_REQUEST_BYTES if caller.role == "desk" else limits.REQUEST_BYTES
        if "transfer-encoding" in request.headers:
            raise Refused("bad-request", "a request gives its Content-Length")
        if (size := int(request.headers.get("content-length", 0))) > limit:
            raise Refused("too-large", f"a request is at most {describe_size(limit)}")
        self._guard.charge(request, caller, size / limit * limits.REQUESTS_WORTH_THE_LARGEST)
        return await request.body()

    def _links(self, club: Club, caller: Caller, body: Json) -> list[LinkCard]:
        return link_cards(club.keys, self._site)

    def _revoke_link(self, club: Club, caller: Caller, body: Json, link: str) -> list[LinkCard]:
        club.revoke_link(caller, body, link)
        return self._links(club, caller, body)

    async def _backup(self, request: Request) -> Response:
        self._guard.admit(request, _key_of(request), ("desk",))
        backup = await self._worker.read(lambda: Backup(self._worker.club))

        async def pieces() -> AsyncIterator[bytes]:
            while piece := await self._worker.read(backup.next_piece):
                yield piece

        return StreamingResponse(pieces(), headers=_PRIVATE, media_type="application/zip")

    async def _page(self, request: Request) -> Response:
        self._guard.check_address(request)
        return await self._pages.answer(request)

    async def _watch(self, socket: WebSocket) -> None:
        """A refusal is a close code, because a page cannot read the status of a failed handshake."""
        offered = socket.scope["subprotocols"]
        with suppress(WebSocketDisconnect):
            await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
            try:
                caller = self._guard.admit(socket, offered[-1] if offered else "", ("desk", "screen", "device"))
                if self._worker.hub.watching(caller) >= limits.WATCHERS[caller.role]:
                    raise Refused("too-many", "too many are watching with this key")
            except Refused as refusal:
                await socket.close(_CLOSE_CODES_FROM + status_of(refusal), refusal.reason)
                return
            await asyncio.gather(self._count_socket(caller, 1), self._worker.hub.serve(caller, socket))
            await self._count_socket(caller, -1)

    async def _count_socket(self, caller: Caller, change: int) -> None:
        def count() -> None:
            self._worker.club.sockets[caller.device] += change
            if self._worker.club.keys.caller(caller.key):
                self._worker.club.tapped = Board.from_id(caller.board)

        if caller.role == "device":
            await self._worker.change(count)


def _key_of(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else ""


def _parse(text: bytes) -> Json:
    with suppress(ChalkerError, UnicodeError):
        body, rest = split_document(text.decode() or "{}")  # It refuses what is too deep before it parses.
        if isinstance(body, dict) and not rest.strip():
            return body
    raise Refused("bad-request", "a request's body is one JSON object")


def _json(data: Any, status: int = 200) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, _PRIVATE, "application/json")
