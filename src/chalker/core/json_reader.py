"""Reads JSON that nobody has vouched for, within limits on its size and depth."""

import contextlib
import json
import re

from chalker.core.errors import SaveError
from chalker.core.text import describe_size, quote

MAX_SAVE_SIZE = 32 << 20
MAX_VALUES = 2_000_000
MAX_DEPTH = 40

_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(set(range(128)) - set(b'[]{}"'))


def split_document(text: str) -> tuple[object, str]:
    """The first JSON value in the text, and what follows it."""
    if not isinstance(text, str):
        raise SaveError(f"a save is text, not {type(text).__name__}")
    if len(text) > MAX_SAVE_SIZE:
        raise SaveError(f"the save is larger than the limit of {describe_size(MAX_SAVE_SIZE)}")
    text = _unquote(text.lstrip("\ufeff \t\r\n"))
    if not text:
        raise SaveError("the save is empty")
    if text[0] not in "[{":
        raise SaveError(f"this is not a save: it starts with {quote(text[:20])}, and a save is JSON")
    _check_shape(text)
    try:
        data, end = DECODER.raw_decode(text)
    except json.JSONDecodeError as problem:
        cause = problem.msg.lower().removesuffix(" at").removesuffix(" starting")
        raise SaveError(
            f"the save is cut short or damaged at line {problem.lineno}, column {problem.colno}: {cause}",
            reason="cut-short",
        ) from None
    except ValueError:
        raise SaveError("the save is damaged: it holds a number that is out of range") from None
    return data, text[end:]


def _check_shape(text: str) -> None:
    """Before parsing: many values cost memory, and deep ones overflow a browser's stack before Python can object."""
    if max(text.count(","), text.count("[") + text.count("{")) > MAX_VALUES:
        raise SaveError(f"the save holds more than the limit of {MAX_VALUES:,} values")
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_SQUARE, _NOT_MARKS).replace(b'""', b"")
    brackets, depth = re.sub(rb'"[^"]*"?', b"", marks), 0
    while depth <= MAX_DEPTH and b"[]" in brackets:
        brackets, depth = brackets.replace(b"[]", b""), depth + 1
    if depth + brackets.count(b"[") > MAX_DEPTH:
        raise SaveError(f"the save is nested more than {MAX_DEPTH} deep")


def _unquote(text: str) -> str:
    """JSON without the quotes and escapes that a browser's console adds to a copied value."""
    if not re.match(r"""["'`][\[{]""", text):
        return text
    mark, inner = text[0], text[1:].rstrip().removesuffix(text[0])
    if mark != '"':
        return re.sub(r"\\([\\'`$])", r"\1", inner)
    with contextlib.suppress(ValueError):
        return str(json.loads(text))
    return inner


def _finite(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError(text)
    return number


DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)
