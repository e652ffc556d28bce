"""A small server for the app. It answers from memory, so it can serve nothing else."""

import errno
import gzip
import ipaddress
import socket
import socketserver
import ssl
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from typing import Any

from chalker.core.errors import ChalkerError
from chalker.core.text import printable, quote, reason
from chalker.web.site import POLICY

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
ALREADY_COMPRESSED = {".png", ".woff2", ".zip"}


class AppServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.
    request_queue_size = 128

    def __init__(self, files: Mapping[str, bytes], host: str, port: int, tls: ssl.SSLContext | None = None) -> None:
        self.files, self.host, self.tls = files, host, tls
        self._compressed: dict[str, bytes] = {}
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, ValueError, TypeError, OverflowError) as problem:
            if getattr(problem, "errno", None) == errno.EADDRINUSE:
                raise ChalkerError(
                    f"port {port} is in use, perhaps by another `chalker serve`. Stop that, or choose another with "
                    "--port (a browser keeps separate saves for each port)"
                ) from None
            raise ChalkerError(f"cannot listen on {quote(host)}, port {port}: {reason(problem)}") from None

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return ipaddress.ip_address(self.socket.getsockname()[0]).is_loopback

    @property
    def serves_every_address(self) -> bool:
        return ipaddress.ip_address(self.socket.getsockname()[0]).is_unspecified

    def url(self, host: str | None = None) -> str:
        host = host or ("localhost" if self.serves_every_address else self.host)
        return f"{'https' if self.tls else 'http'}://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"

    def compressed(self, name: str) -> bytes:
        if name not in self._compressed:
            self._compressed[name] = gzip.compress(self.files[name], 4)
        return self._compressed[name]

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        if self.tls:  # The handshake waits for the request's own thread, so that one slow client holds up no other.
            connection = self.tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        return connection, address

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # A browser that hangs up, or distrusts the certificate.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: AppServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_GET(self) -> None:
        if body := self._send_head():
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes | None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        body, suffix = self.server.files[name], PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        over_a_network = not self.server.is_private
        if over_a_network and suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = self.server.compressed(name)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if "/" in name else "no-cache")
        self.send_header("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return body

    def version_string(self) -> str:
        return "Chalker"

    def log_message(self, format: str, *args: Any) -> None:
        pass


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    """`key` may be left out if the certificate's file holds it too."""
    for file in filter(None, (certificate, key)):
        try:
            file.open("rb").close()
        except (OSError, ValueError) as problem:
            raise ChalkerError(f"cannot read {printable(str(file))}: {reason(problem)}") from None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key)
    except OSError:
        files = " and ".join(printable(str(file)) for file in (certificate, key) if file)
        raise ChalkerError(
            f"{files} must hold a certificate (--cert) and its own private key (--key), as PEM"
        ) from None
    return context
