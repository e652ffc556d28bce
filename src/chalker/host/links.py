"""The three links, as addresses and as QR codes."""

import segno

from chalker.host.keys import LINKS, Keys
from chalker.host.protocol import LinkCard

_PAGES = {"desk": "", "board": "", "screen": "screen.html"}


def link_cards(keys: Keys, site: str) -> list[LinkCard]:
    """A key follows the `#`, which a browser puts in no request and no referrer."""
    addresses = {link: f"{site}{_PAGES[link]}#{link}={keys.of_link(link)}" for link in LINKS}
    return [{"link": link, "address": address, "qr": _rows(address)} for link, address in addresses.items()]


def _rows(address: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(address).matrix]
