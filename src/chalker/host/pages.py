"""The app's own files. They hold nothing of the club's, so they need no key."""

import asyncio
import gzip
from collections.abc import Mapping
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response

from chalker.host.refusal import Refused
from chalker.web.server import ALREADY_COMPRESSED, CONTENT_TYPES
from chalker.web.site import POLICY

SAFETY_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Pages:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._compressed: dict[str, asyncio.Task[bytes]] = {}

    async def answer(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self._files or request.method not in ("GET", "HEAD"):
            raise Refused("unknown", "the host has no such page or route")
        body, suffix = self._files[name], PurePosixPath(name).suffix
        headers = {
            **SAFETY_HEADERS,
            "Content-Type": CONTENT_TYPES.get(suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if suffix not in ALREADY_COMPRESSED and "gzip" in request.headers.get("accept-encoding", ""):
            if name not in self._compressed:
                self._compressed[name] = asyncio.create_task(asyncio.to_thread(gzip.compress, body, 4))
            body, headers["Content-Encoding"] = await self._compressed[name], "gzip"
        return Response(body, headers=headers)
