"""Who is asking: the three links' keys, and each board's device with a key of its own."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import NamedTuple, get_args

from chalker.host.protocol import Link, Role
from chalker.host.refusal import Refused
from chalker.host.store import Store

LINKS: tuple[Link, ...] = get_args(Link)
_KEY_BYTES = 16
_TICKET_LENGTHS = range(16, 101)


class Caller(NamedTuple):
    role: Role
    key: str
    device: int | None = None
    board: str = ""


class Keys:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._callers: Mapping[bytes, Caller] = {}
        with store.transaction():
            for link in LINKS:
                if not store.setting(f"{link} key"):
                    self.renew(link)
        self.reload()

    def reload(self) -> None:
        """Put the stored keys into effect. Another thread may be looking one up."""
        links = [Caller(link, self.of_link(link)) for link in LINKS]
        self._callers = {_digest(caller.key): caller for caller in [*links, *self.devices().values()]}

    def caller(self, key: str) -> Caller | None:
        return self._callers.get(_digest(key))

    def of_link(self, link: Link) -> str:
        return str(self._store.setting(f"{link} key"))

    def renew(self, link: Link) -> None:
        self._store.set(f"{link} key", secrets.token_urlsafe(_KEY_BYTES))

    def devices(self) -> dict[str, Caller]:
        """By board."""
        rows = self._store.rows("SELECT * FROM devices")
        return {row["board"]: Caller("device", row["key"], row["id"], row["board"]) for row in rows}

    def claim(self, board: str, ticket: str) -> Caller:
        """The ticket is the device's own secret, so that one whose answer was lost can ask again."""
        if len(ticket) not in _TICKET_LENGTHS:
            raise Refused("bad-request", "a ticket is 16 to 100 random characters")
        hashed = _digest(ticket).hex()
        holder = self._store.row("SELECT ticket FROM devices WHERE board = ?", board)
        if holder is None:
            key = secrets.token_urlsafe(_KEY_BYTES)
            self._store.run("INSERT INTO devices (board, ticket, key) VALUES (?, ?, ?)", board, hashed, key)
        elif holder["ticket"] != hashed:
            raise Refused("taken", "another device has that board; the desk can free it")
        return self.devices()[board]

    def revoke_device(self, board: str) -> None:
        self._store.run("DELETE FROM devices WHERE board = ?", board)


def _digest(key: str) -> bytes:
    """Keys are looked up by digest, so the time that a look-up takes says nothing about them."""
    return hashlib.sha256(key.encode(errors="replace")).digest()
