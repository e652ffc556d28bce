"""The host's own refusals, and reading a request's fields."""

from typing import Any, TypeVar

from chalker.core.errors import ChalkerError
from chalker.core.rules import Json
from chalker.core.text import quote

T = TypeVar("T")

_STATUS = {
    400: ("bad-request",),
    401: ("bad-key",),
    403: ("not-allowed", "not-yours", "bad-host", "bad-origin"),
    404: ("unknown",),
    409: ("gap", "parted", "taken", "changed", "exists"),
    413: ("too-large",),
    429: ("too-fast", "too-many"),
    500: ("fault",),
    507: ("not-stored",),
}
_BY_THE_ENGINE = 422
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class Refused(ChalkerError):
    code = "refused"

    def __init__(self, reason: str, message: str, **more: object) -> None:
        super().__init__(message, reason=reason)
        self.more = more


def status_of(refusal: ChalkerError) -> int:
    ours = (status for status, reasons in _STATUS.items() if refusal.reason in reasons)
    return next(ours, _BY_THE_ENGINE) if isinstance(refusal, Refused) else _BY_THE_ENGINE


def body_of(refusal: ChalkerError) -> Json:
    return {"reason": refusal.reason, "message": str(refusal), **(refusal.more if isinstance(refusal, Refused) else {})}


def field(body: Json, name: str, kind: type[T]) -> T:
    value: Any = body.get(name)
    if type(value) is not kind:
        raise Refused("bad-request", f"'{name}' must be {_KINDS[kind]}, not {quote(value)}")
    if isinstance(value, str) and value != value.encode(errors="replace").decode():
        raise Refused("bad-request", f"'{name}' is not Unicode text")
    return value


def optional(body: Json, name: str, kind: type[T]) -> T | None:
    return None if body.get(name) is None else field(body, name, kind)
