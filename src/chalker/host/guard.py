"""What is checked before a request reaches the club: its Host and Origin, its key, and its rate."""

import ipaddress
import re
import time
from collections.abc import Hashable, Iterable

from starlette.requests import HTTPConnection

from chalker.core.text import quote
from chalker.host import limits
from chalker.host.keys import Caller, Keys
from chalker.host.protocol import Role
from chalker.host.refusal import Refused

_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)
_MOST_REMEMBERED = 10_000


class Allowance:
    """A token bucket for each asker."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left: dict[Hashable, tuple[float, float]] = {}

    def spend(self, asker: Hashable, amount: float) -> float:
        """Returns what is left, which may be a debt."""
        now = time.monotonic()
        left, then = self._left.pop(asker, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second) - amount
        self._left[asker] = left, now
        if len(self._left) > _MOST_REMEMBERED:
            del self._left[next(iter(self._left))]
        return left

    def admit(self, asker: Hashable) -> None:
        if self.spend(asker, 0) < 1:
            raise Refused("too-fast", "too many requests; wait a moment")
        self.spend(asker, 1)


class Guard:
    def __init__(self, keys: Keys, names: Iterable[str]) -> None:
        self._keys, self._names = keys, {"localhost", *(name.lower() for name in names)}
        self._requests = Allowance(limits.REQUESTS_A_SECOND, limits.REQUESTS_AT_ONCE)
        self._wrong_keys = Allowance(limits.WRONG_KEYS_A_SECOND, limits.WRONG_KEYS_AT_ONCE)

    def check_address(self, request: HTTPConnection) -> None:
        """Another site's page must not reach the host, even by pointing a name of its own at it."""
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        found = _AUTHORITY.fullmatch(host)
        name = (found[1] or found[2]) if found else ""
        if name not in self._names and not _is_address(name):
            raise Refused(
                "bad-host", f"this host does not answer to {quote(name or host)}; start it with that as --name"
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refused("bad-origin", "the host answers only its own pages")

    def admit(self, request: HTTPConnection, key: str, roles: Iterable[Role]) -> Caller:
        self.check_address(request)
        if self._keys.caller(key) is None:
            self._wrong_keys.admit(_address(request))
        caller = self.caller(key)
        self._requests.admit((key, _address(request)))
        if caller.role not in roles:
            raise Refused("not-allowed", f"a {caller.role}'s key may not do that")
        return caller

    def caller(self, key: str) -> Caller:
        if (caller := self._keys.caller(key)) is None:
            raise Refused("bad-key", "this link is wrong, or the desk has revoked it")
        return caller

    def charge(self, request: HTTPConnection, caller: Caller, requests: float) -> None:
        self._requests.spend((caller.key, _address(request)), requests)


def _address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
