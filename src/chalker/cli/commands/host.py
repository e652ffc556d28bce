import json
import re
import sys
from contextlib import ExitStack, closing, suppress
from importlib.util import find_spec
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from chalker import ChalkerError
from chalker.catalogue.games import Catalogue
from chalker.cli.arguments import Presets, preset_sources
from chalker.cli.commands.serve import Certificate, Port, PrivateKey, open_browser, tls_from
from chalker.cli.terminal import console, note, plain
from chalker.core.text import quote

if TYPE_CHECKING:
    from chalker.host.protocol import LinkCard

# Not serve's, so that a browser keeps the club's matches and roster apart from its private ones.
DEFAULT_PORT = 8148

_LIBRARIES = ("ifaddr", "segno", "starlette", "uvicorn", "websockets")
_USES = {
    "desk": "Desk: runs the night. Keep this one to yourself.",
    "board": "Board: picks a board, and scores on it.",
    "screen": "Screen: only watches.",
}
_QR_BORDER = 4
_HALF_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


def host(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the club is kept. It is made if it is new.")],
    address: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Use `127.0.0.1` to serve only this computer.")
    ] = "0.0.0.0",
    port: Port = DEFAULT_PORT,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="A name that devices reach it by. The links use the first."),
    ] = None,
    cert: Certificate = None,
    key: PrivateKey = None,
    presets: Presets = None,
    restore: Annotated[
        Path | None, typer.Option("--restore", metavar="FILE", help="First fill a new FOLDER from a backup.")
    ] = None,
    revoke_desk: Annotated[bool, typer.Option("--revoke-desk", help="First replace the desk's link.")] = False,
    browser: Annotated[bool, typer.Option(help="Open the desk in a browser, if there is one.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the links as one line of JSON.")] = False,
) -> None:
    """Serve a club night: a desk, boards that score, and screens that watch."""
    if missing := [library for library in _LIBRARIES if not find_spec(library)]:
        message = (
            f"this needs Chalker's host extra ({', '.join(missing)} not found). "
            'Install it with: python -m pip install "chalker[host]" (in a checkout: ".[host]")'
        )
        raise ChalkerError(message, code="missing-extra")
    from chalker.host import backup, server
    from chalker.host.club import Club
    from chalker.host.guard import Guard
    from chalker.host.links import link_cards
    from chalker.host.routes import Host
    from chalker.host.worker import Worker
    from chalker.web.site import build_site

    names, tls, sources = [_checked(each) for each in name or ()], tls_from(cert, key), preset_sources(presets)
    app = build_site(sources)
    for warning in app.warnings:
        note(warning)
    with ExitStack() as held, suppress(KeyboardInterrupt):
        listener = held.enter_context(server.listen(address, port))
        club = Club(folder, Catalogue(sources).own_files())
        held.callback(club.store.close)
        if restore:
            note("Restored. Matches: {:,}. Competitions: {:,}.".format(*backup.restore(club, restore)))
        if revoke_desk:
            with club.store.transaction():
                club.keys.renew("desk")
            club.keys.reload()
        worker = held.enter_context(closing(Worker(club)))
        site = server.site_of(listener, address, names, tls=bool(tls))
        cards = link_cards(club.keys, site)
        if as_json:
            print(json.dumps({card["link"]: card["address"] for card in cards}), flush=True)
        else:
            _show(club.name, cards)
        if browser and not as_json:
            open_browser(cards[0]["address"])
        guard = Guard(club.keys, [address, *names, *server.own_names()])
        server.run(Host(worker, guard, app.files, site).application(), listener, tls)


def _checked(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", name):
        raise ChalkerError(f"--name is a name or address alone, such as club.local, not {quote(name)}")
    return name


def _show(club: str, cards: "list[LinkCard]") -> None:
    out = console()
    out.print(plain(f"Hosting {club} (Ctrl+C stops it)", "bold"))
    for card in cards:
        out.print(f"\n{_USES[card['link']]}\n{card['address']}", soft_wrap=True)
        if (sys.stdout.encoding or "").lower().startswith("utf"):
            out.print(_qr_code(card["qr"], in_colour=out.color_system is not None), soft_wrap=True)
    sys.stdout.flush()


def _qr_code(rows: list[str], *, in_colour: bool) -> Text:
    """Two rows to a line. Without colour the light squares are the ones drawn, as suits a dark terminal."""
    width = len(rows) + 2 * _QR_BORDER
    rows = [row.center(width, "0") for row in [""] * _QR_BORDER + rows + [""] * _QR_BORDER]
    rows = [row if in_colour else row.translate(str.maketrans("01", "10")) for row in rows]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="0" * width)
    lines = ("".join(_HALF_BLOCKS[upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs)
    return Text("\n").join(Text(line, "#000000 on #ffffff") for line in lines)
