import os
import socket
import ssl
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from chalker import ChalkerError
from chalker.cli.arguments import Presets, preset_sources
from chalker.cli.terminal import note

# A browser keeps saves by port, so this must never change.
DEFAULT_PORT = 8147

Port = Annotated[
    int, typer.Option("--port", min=0, max=65535, metavar="N", help="A browser keeps separate saves for each port.")
]
Certificate = Annotated[
    Path | None,
    typer.Option("--cert", metavar="FILE", help="A PEM certificate. Other devices need HTTPS to work offline."),
]
PrivateKey = Annotated[Path | None, typer.Option("--key", metavar="FILE", help="The certificate's private key.")]


def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Use `0.0.0.0` to serve other devices too.")
    ] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    cert: Certificate = None,
    key: PrivateKey = None,
    presets: Presets = None,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser, if there is one.")] = True,
) -> None:
    """Open the tablet app, with your own presets, rulebooks and rule sets in it."""
    from chalker.web.server import AppServer
    from chalker.web.site import build_site

    tls = tls_from(cert, key)
    app = build_site(preset_sources(presets))
    for warning in app.warnings:
        note(warning)
    with AppServer(app.files, host, port, tls) as server, suppress(KeyboardInterrupt):
        print(f"Chalker is at {server.url()} (Ctrl+C stops it)", flush=True)
        if server.serves_every_address:
            note(f"Other devices: {server.url(socket.gethostname())}, or this computer's address with that port.")
        if not (server.is_private or tls):
            note("Over plain HTTP they need this server for each reload; --cert and --key let them work offline.")
        if browser:
            open_browser(server.url())
        server.serve_forever()


def tls_from(cert: Path | None, key: Path | None) -> ssl.SSLContext | None:
    from chalker.web.server import tls_context

    if key and not cert:
        raise ChalkerError("--key needs --cert, the certificate that it belongs to")
    return tls_context(cert, key) if cert else None


def open_browser(address: str) -> None:
    if _has_desktop():
        # Some launchers wait for the browser, which is waiting for us.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
