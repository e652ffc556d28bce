"""Listening: the socket, the address that the links give, and uvicorn within the host's limits."""

import asyncio
import errno
import gc
import ipaddress
import socket
import ssl
import sys
from collections.abc import Sequence
from contextlib import suppress

import h11
import ifaddr
import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from chalker.core.errors import ChalkerError
from chalker.core.text import quote, reason
from chalker.host import limits

_SPARE_FILES = 100
_PING_SECONDS = 5
_PONG_SECONDS = 10


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, ValueError, TypeError) as problem:
        if getattr(problem, "errno", None) == errno.EADDRINUSE:
            raise ChalkerError(f"port {port} is in use. Stop what is using it, or choose another with --port") from None
        raise ChalkerError(f"cannot listen on {quote(address)}, port {port}: {reason(problem)}") from None
    # Connections inherit it. Without it, an answer written in two parts waits for the first one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.listen(limits.CONNECTIONS)
    return listener


def own_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]


def site_of(listener: socket.socket, address: str, names: Sequence[str], *, tls: bool) -> str:
    """Where other devices find the host."""
    bound, port = listener.getsockname()[:2]
    name = names[0] if names else _network_address() if ipaddress.ip_address(bound).is_unspecified else address
    return f"{'https' if tls else 'http'}://{f'[{name}]' if ':' in name else name}:{port}/"


def _network_address() -> str:
    """The likeliest to be on the club's Wi-Fi. Routers use 192.168 or 10; Docker and VPNs tend to use the others."""
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [each for each in own if not each.startswith(("127.", "169.254."))]
    return min(
        usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")), default="localhost"
    )


class _LimitedConnection(H11Protocol):
    """uvicorn alone would keep any number of connections that never finish a request."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [_address_of(each) for each in self.connections]
        from_there = addresses.count(_address_of(self))
        if len(addresses) > limits.CONNECTIONS or from_there > limits.CONNECTIONS_FROM_AN_ADDRESS:
            transport.abort()
        else:
            self._watch_the_clock()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._watch_the_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_the_clock()

    def _watch_the_clock(self) -> None:
        if self not in self.connections or self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            self._stop_the_clock()  # It has become a WebSocket, or its request is whole.
        elif self._deadline is None:
            self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self.transport.abort)

    def _stop_the_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


class _SocketToPushTo(WebSocketsSansIOProtocol):
    """It puts its transport in the request's state, for the hub."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}


def _address_of(connection: object) -> object:
    return (getattr(connection, "client", None) or ("",))[0]


def run(application: Starlette, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
    """Until it is interrupted."""
    _allow_enough_files()
    config = uvicorn.Config(
        application,
        http=_LimitedConnection,
        ws=_SocketToPushTo,
        ws_max_size=1024,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
        ws_per_message_deflate=False,  # It would compress each update once for every screen.
        ssl_context_factory=(lambda *_: tls) if tls else None,
        timeout_keep_alive=limits.REQUEST_SECONDS,
        timeout_graceful_shutdown=2,
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
    )
    config.load()
    gc.freeze()  # A full collection would walk all that has been imported, and hold up every screen meanwhile.
    uvicorn.Server(config).run([listener])


def _allow_enough_files() -> None:
    """A Mac starts with a limit of 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limits.CONNECTIONS + _SPARE_FILES), hard))
